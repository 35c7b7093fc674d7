"""Dividing the input into shards, the units of work that are handed to workers.

A chunk is a whole file, or a stretch of a large one that is cut between two documents. A shard is a list of chunks
that together take a few seconds to resolve.
"""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO

from rulebridge.core import files
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.versions import files_version
from rulebridge.formats import FORMATS, Reading, Source, conll2012, conllu, format_of, read_chunk, read_source
from rulebridge.formats.format import OnError, Start, reraise
from rulebridge.formats.provenance import FILE_REMARK

SHARD_BYTES = 100_000  # bytes of plain text: a few seconds of parsing
ANNOTATED_FACTOR = 30  # this many bytes of a corpus format are as much work as one byte of plain text
MAX_FILES = 200  # in a shard
BLOCK = 2**18  # bytes read at once
LONGEST_CUT = 100  # bytes; one may straddle two blocks
Cuts = Mapping[str, re.Pattern[bytes] | None]  # by the format's name
BETWEEN_DOCUMENTS = {name: format.between_documents for name, format in FORMATS.items()}
BETWEEN_PASSAGES = {name: format.between_passages or format.between_documents for name, format in FORMATS.items()}
NEWDOC = re.compile(rb"\n[ \t]*#[ \t]*newdoc\b")
WORD_LINE = re.compile(rb"(?m)^[ \t]*\d")
ENTITY_FIELDS = re.compile(rb"#[ \t]*global\.Entity\b.*\n")


@dataclass(frozen=True)
class Chunk:
    """A file, or a stretch of one. It holds its bytes, so that a worker needs no access to the file."""

    path: Path
    data: bytes = b""
    reader: str = ""  # the name of its format, if it is not a whole file
    start: Start = Start()  # noqa: RUF009
    load: float = 0.0  # how much of a shard it fills
    share: float = 1.0  # of the input, up to its end
    error: str = ""  # why it could not be read

    def read(self, language: str | None, on_error: OnError = reraise) -> Iterator[Reading]:
        if self.error:
            raise RulebridgeError(self.error)
        source = Source(self.path, self.data, language, self.start, on_error)
        return read_chunk(source, FORMATS[self.reader]) if self.reader else read_source(source)

    def lines(self) -> str:
        last = self.start.line + self.data.rstrip().count(b"\n")
        return f"lines {self.start.line} to {last}"

    def identity(self) -> list[str | bytes]:
        """Everything that its documents depend on, as a cache key."""
        return [repr(replace(self, data=b"", share=0)), self.data, _companions_version(Source(self.path, self.data))]


def _companions_version(source: Source) -> str:
    """A digest of the further files that belong to this one, as in an MMAX2 project."""
    with suppress(RulebridgeError):  # reading it will say what is wrong
        return files_version(format_of(source).companions(source))
    return ""


def shards(paths: Sequence[Path], cuts: Cuts = BETWEEN_DOCUMENTS) -> Iterator[list[Chunk]]:
    """The shards depend on the input alone, so that results do not depend on the number of workers."""
    shard: list[Chunk] = []
    for done, path in enumerate(paths):
        for chunk in _chunks(path, cuts):
            shard.append(replace(chunk, share=(done + chunk.share) / len(paths)))
            if sum(each.load for each in shard) >= 1 or len(shard) == MAX_FILES:
                yield shard
                shard = []
    if shard:
        yield shard


def _chunks(path: Path, cuts: Cuts) -> Iterator[Chunk]:
    try:
        with files.opened(path) as file:
            yield from _cut(file, path, cuts)
    except RulebridgeError as error:
        yield Chunk(path, error=str(error))


def _cut(file: IO[bytes], path: Path, cuts: Cuts) -> Iterator[Chunk]:
    first = file.read(BLOCK)
    format, start, header, reader = format_of(Source(path, first)), Start(), b"", ""
    fields = b""  # a later chunk of CoNLL-U needs the comments that hold for the whole file
    size = SHARD_BYTES * ANNOTATED_FACTOR if format.is_annotated else SHARD_BYTES
    cut = None if b"\0" in first else cuts.get(format.name)  # in UTF-16, a byte is no character
    for data, is_last in _stretches(chain([first], iter(partial(file.read, BLOCK), b"")), cut, size, path):
        reader = reader if is_last else format.name
        with_header = start._replace(line=start.line - header.count(b"\n"))
        share = 1 if is_last else _share_read(file, path)
        yield Chunk(path, header + data, reader, with_header, len(data) / size, share)
        start = start._replace(line=start.line + data.count(b"\n"))
        if format is conll2012.FORMAT:
            start = start._replace(document=start.document + len(conll2012.END_OF_DOCUMENT.findall(data)))
        elif format is conllu.FORMAT and not is_last:
            start = start._replace(document=start.document + _documents(data))
            fields = [fields, *ENTITY_FIELDS.findall(data)][-1]
            header = fields + f"{FILE_REMARK}\n".encode() * (FILE_REMARK.encode() in first)


def _stretches(
    blocks: Iterator[bytes], cut: re.Pattern[bytes] | None, size: int, path: Path
) -> Iterator[tuple[bytes, bool]]:
    """Each ends at the first cut past `size` bytes, and comes with whether it is the last."""
    rest, total = bytearray(), 0
    for block in blocks:
        rest += block
        total += len(block)
        if (total if path == files.STANDARD_INPUT else len(rest)) > files.MAX_FILE:
            raise files.too_large(path)
        while cut and (found := cut.search(rest, max(size, len(rest) - len(block) - LONGEST_CUT))):
            yield bytes(rest[: found.end()]), False
            del rest[: found.end()]
    yield bytes(rest), True


def _documents(data: bytes) -> int:
    """CoNLL-U's documents without an id are named by their number."""
    return sum(bool(WORD_LINE.search(part)) for part in NEWDOC.split(data))


def _share_read(file: IO[bytes], path: Path) -> float:
    """How much of the file has been read, counted in its bytes on disk, which may be compressed."""
    with suppress(OSError, ZeroDivisionError):
        return os.lseek(file.fileno(), 0, os.SEEK_CUR) / path.stat().st_size
    return 0.0
