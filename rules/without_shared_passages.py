"""Prints the records of a compressed JSON-lines file that share no run of ten words with those of some other files."""

import json
import lzma
import re
import sys
from pathlib import Path


def passages(record: bytes) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", json.loads(record)["text"].lower())
    return {tuple(words[start : start + 10]) for start in range(len(words) - 9)}


source, *others = sys.argv[1:]
known = {passage for name in others for record in Path(name).read_bytes().splitlines() for passage in passages(record)}
with lzma.open(source) as records:
    sys.stdout.buffer.writelines(record for record in records if known.isdisjoint(passages(record)))
