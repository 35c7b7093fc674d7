"""Plain text: one document a file."""

import re
from collections.abc import Iterator
from pathlib import Path

from rulebridge.document import Document
from rulebridge.errors import Place, RulebridgeError
from rulebridge.files import stem
from rulebridge.formats.reading import Reading

NOT_PLAIN = {
    r"%PDF-": "a PDF; save it as plain text",
    r"\{\\rtf": "rich text (RTF); save it as plain text",
    r"(?i)<!doctype html|<html": "a web page; save it as plain text",
    r"<\?xml": "XML; for MMAX2, give the .mmax file or its folder",
}


def recognises(text: str) -> bool:
    return True


def read(text: str, path: Path) -> Iterator[Reading]:
    for start, what in NOT_PLAIN.items():
        if re.match(start, text[:1000].lstrip()):
            raise RulebridgeError(f"this is {what}", Place(path))
    yield Reading(Document(stem(path), text))
