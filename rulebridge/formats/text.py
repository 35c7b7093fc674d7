"""Plain text: one document a file."""

import re
from collections.abc import Iterator
from pathlib import Path

from rulebridge.core.document import Document
from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import stem, suffix
from rulebridge.formats.reading import TOP, Reading, Start

NOT_PLAIN = {
    r"%PDF-": "a PDF; save it as plain text",
    r"\{\\rtf": "rich text (RTF); save it as plain text",
    r"(?i)<!doctype html|<html": "a web page; save it as plain text",
    r'(\[\s*)?\{\s*"': 'JSON; give one text a line, as {"id": "a", "text": "..."}',
    r"<\?xml": "XML; for MMAX2, give the .mmax file or its folder",
}


def recognises(text: str) -> bool:
    return True


def read(text: str, path: Path, start: Start = TOP) -> Iterator[Reading]:
    if suffix(path) == ".csv":
        raise RulebridgeError("a table is no input; save its texts as plain text or JSON lines", Place(path))
    for opening, what in NOT_PLAIN.items():
        if start == TOP and re.match(opening, text[:1000].lstrip()):
            raise RulebridgeError(f"this is {what}", Place(path))
    if text.strip():
        yield Reading(Document(stem(path), text))
