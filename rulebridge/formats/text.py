"""Plain text: one document a file."""

from collections.abc import Iterator
from pathlib import Path

from rulebridge.document import Document
from rulebridge.formats.reading import Reading


def recognises(text: str) -> bool:
    return True


def read(text: str, path: Path) -> Iterator[Reading]:
    yield Reading(Document(path.stem, text))
