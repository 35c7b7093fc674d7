"""`lexicon count`: split a corpus into shards, count each on its own, and merge the counts."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import blake2b
from pathlib import Path
from shutil import rmtree

from rulebridge.core.cache import caching, read_checked
from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import decode, suffix
from rulebridge.core.packing import packed, unpacked
from rulebridge.core.progress import Progress, tracked, unshown
from rulebridge.core.versions import code_version, digest, files_version
from rulebridge.core.workers import ALONE, Task, Workers
from rulebridge.features import WordColumn
from rulebridge.formats.chunks import BETWEEN_PASSAGES, Chunk, shards
from rulebridge.lexicon import Counts, Lexicon
from rulebridge.lexicon.counts import save_arrays
from rulebridge.syntax import with_syntax
from rulebridge.training.counts.patterns import Patterns, find_patterns
from rulebridge.training.counts.tables import build_tables


def count_corpus(
    files: Sequence[Path],
    lexicon: Lexicon,
    out: Path,
    workers: Workers = ALONE,
    progress: Progress = unshown,
) -> Counts:
    """Finished shards are kept beside `out` until the end, so that an interrupted count resumes."""
    scratch, version = out.parent / ".counting", _lists_version(lexicon)
    open_lexicon = partial(Lexicon, lexicon.language, lexicon.folder, home=lexicon.home)  # each worker opens its own

    def tasks() -> Iterator[Task[tuple[Path, float]]]:
        seen: set[bytes] = set()
        for shard in shards(files, BETWEEN_PASSAGES):
            chunks = [new for chunk in shard if (new := _without_repeats(chunk, seen))]
            identity = (part for chunk in chunks for part in chunk.identity())
            kept = scratch / digest([code_version(), lexicon.language, version, *identity])
            if chunks:
                count = partial(_count, chunks, open_lexicon, version)
                yield Task((kept, shard[-1].share), count, kept, sum(chunk.load for chunk in chunks))

    counted = []
    with caching(False):  # these parses are never needed again, and would push useful ones out of the cache
        for (kept, share), _ in workers.results(tasks()):
            counted.append(kept)
            progress(share)
    arrays = build_tables(lambda: map(_read_patterns, tracked(counted, "Merging")), lexicon)
    save_arrays(out, arrays)
    rmtree(scratch, ignore_errors=True)
    return Counts(arrays)


def _without_repeats(chunk: Chunk, seen: set[bytes]) -> Chunk | None:
    """A JSONL text counts once. Its repeats become blank lines, so that the others keep their numbers."""
    if suffix(chunk.path) != ".jsonl" or not chunk.data.strip():
        return chunk
    lines = decode(chunk.data, chunk.path).split("\n")
    for number, line in enumerate(lines):
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):  # the reader reports it
            key = blake2b(json.loads(line)["text"].encode(), digest_size=8).digest()
            lines[number] = "" if key in seen else line
            seen.add(key)
    return replace(chunk, data="\n".join(lines).encode()) if any(map(str.strip, lines)) else None


def _count(chunks: list[Chunk], open_lexicon: Callable[[], Lexicon], version: str) -> bytes:
    lexicon = open_lexicon()
    if _lists_version(lexicon) != version:
        raise RulebridgeError("the word lists were edited during the count, or a worker has others; count again")
    readings = [reading for chunk in chunks for reading in chunk.read(lexicon.language)]
    documents = with_syntax([reading.document for reading in readings], lexicon)
    return packed(find_patterns(documents, [reading.gold for reading in readings], lexicon))


def _lists_version(lexicon: Lexicon) -> str:
    return files_version(path for path in lexicon.files() if path.suffix != ".npz")


def _read_patterns(path: Path) -> Patterns:
    if (content := read_checked(path)) is None:
        raise RulebridgeError("this shard's counts could not be kept; is the disk full? Count again", Place(path))
    patterns: Patterns = unpacked(content, Patterns, WordColumn)
    return patterns
