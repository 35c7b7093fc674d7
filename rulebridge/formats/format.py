r"""What a file format is: one `Format` record, with its reader and perhaps a writer.

A reader is given a `Source` and yields a `Reading` for each document. This one takes each line for a text:

>>> from rulebridge.core.document import Document
>>> def read(source):
...     for number, line in source.lines():
...         yield Reading(Document(f"line-{number}", line))
>>> lines = Format("lines", (".lines",), read)
>>> [reading.document.id for reading in lines.read(Source(Path("a.lines"), b"A house.\nThe roof."))]
['line-1', 'line-2']

To add a format, write such a record and list it in `registry.py`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import decode, read_bytes, stem
from rulebridge.formats.reading import Reading
from rulebridge.formats.writing import Annotation

OPENING = 20_000  # bytes at the start of a file, by which its format is recognised
MENTIONS, STATUS, CONFIDENCE = "mentions and chains", "information status", "the confidence of links"


OnError = Callable[[RulebridgeError], None]


def reraise(error: RulebridgeError) -> None:
    raise error


class Start(NamedTuple):
    """Where a chunk of a file begins: the numbers of its first line and of its first document."""

    line: int = 1
    document: int = 1


@dataclass(frozen=True)
class Source:
    """The bytes of a file, or of a chunk of one."""

    path: Path
    data: bytes
    language: str | None = None  # if the user named it
    start: Start = Start()  # noqa: RUF009
    on_error: OnError = reraise  # is told of a record that cannot be read; if it returns, the reader goes on

    @classmethod
    def of(cls, path: Path, language: str | None = None, on_error: OnError = reraise) -> "Source":
        return cls(path, read_bytes(path), language, on_error=on_error)

    @cached_property
    def exact_text(self) -> str:
        """The text with its line ends as they are, for formats whose offsets point into the file."""
        return decode(self.data, self.path, self.start.line)

    @cached_property
    def text(self) -> str:
        """The text with a line feed at the end of each line."""
        return _with_line_feeds(self.exact_text)

    @cached_property
    def opening(self) -> str:
        """The start of the text. It may end in the middle of a character, and the file may be binary."""
        encoding = "utf-16" if self.data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        return _with_line_feeds(self.data[:OPENING].decode(encoding, "replace"))

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line, with its number in the file."""
        return enumerate(self.text.split("\n"), self.start.line)

    def default_id(self, number: int = 1) -> str:
        """The name of the file's document with this number, if it has no id of its own."""
        return stem(self.path) if number == 1 else f"{stem(self.path)}-{number}"

    def error(self, message: str, line: int | None = None) -> RulebridgeError:
        return RulebridgeError(message, Place(self.path, line))


# Given some documents, and the file they came from if that is in the same format, gives the text of the new file.
Writer = Callable[[Sequence[Annotation], Source | None], str]


@dataclass(frozen=True, eq=False)
class Format:
    name: str  # as `--write` and `--to` take it
    suffixes: tuple[str, ...]  # of the files that are read from a folder; output gets the first
    read: Callable[[Source], Iterator[Reading]]
    recognises: Callable[[Source], object] = lambda source: False  # by the content alone
    write: Writer | None = None
    cannot_hold: tuple[str, ...] = ()  # layers of annotation that are lost in writing it
    holds_one_document: bool = False  # so that several documents are written to a file each
    is_annotated: bool = True  # so that a byte of it is far less work than a byte of text that must be parsed
    between_documents: re.Pattern[bytes] | None = None  # where a large file may be cut
    between_passages: re.Pattern[bytes] | None = None  # the same, for work that needs no whole documents
    companions: Callable[[Source], list[Path]] = lambda source: []  # other files that the reader opens


def _with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
