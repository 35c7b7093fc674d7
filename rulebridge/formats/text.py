"""Plain text: one document a file."""

import re
from collections.abc import Iterator

from rulebridge.core.document import Document
from rulebridge.formats.format import Format, Source, Start
from rulebridge.formats.reading import Reading

NOT_PLAIN = {
    r"%PDF-": "a PDF; save it as plain text",
    r"\{\\rtf": "rich text (RTF); save it as plain text",
    r"(?i)<!doctype html|<html": "a web page; save it as plain text",
    r'(\[\s*)?\{\s*"': 'JSON; give one text a line, as {"id": "a", "text": "..."}',
    r"<\?xml": "XML; for MMAX2, give the .mmax file or its folder",
}


def read(source: Source) -> Iterator[Reading]:
    text = source.exact_text
    for opening, what in NOT_PLAIN.items():
        if source.start == Start() and re.match(opening, text[:1000].lstrip()):
            raise source.error(f"this is {what}")
    if text.strip():
        yield Reading(Document(source.default_id(), text))


# A text with no blank line nearby is cut at any line.
PARAGRAPH_END = re.compile(rb"(?s)\n\r?\n|\n(?!.{0,5000}?\n\r?\n)")
FORMAT = Format("text", (".txt",), read, is_annotated=False, between_passages=PARAGRAPH_END)
