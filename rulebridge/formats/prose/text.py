"""Plain text: one document a file. It is what a file is taken for if no other format fits, so it must be prose."""

import re
from collections.abc import Iterator

from rulebridge.core.document import Document
from rulebridge.core.files import suffix
from rulebridge.formats.format import Format, Source, Start
from rulebridge.formats.reading import Reading

OTHER_OPENINGS = {
    r"\{\\rtf": "rich text (RTF); save it as .docx or plain text",
    r'(\[\s*)?\{\s*"': 'JSON; give one text a line, as {"id": "a", "text": "..."}',
    r"<\?xml|<\w+[^<>\n]*>\s*<\w": "XML, but not TEI; for MMAX2, give the .mmax file or its folder",
    r"(%.*\s+)*\\(documentclass|begin\{|(sub)*section\{|chapter\{)": "LaTeX; give the PDF, or convert it to plain text",
    r"#! ?/": "a program, not prose",
}
CODE_SUFFIXES = re.compile(r"\.(bib|c|cfg|cpp|css|go|h|ini|ipynb|java|js|log|php|py|r|rb|rs|sh|sql|toml|ts|ya?ml)")
WORD = re.compile(r"\W{0,4}[^\W\d_]{1,60}+(?:[-'’.*:/\xad\u0300-\u036f]+[^\W\d_]*+)*+\W{0,4}(?:\[\w+\]\W?)*")
# A line of a program, of a table or of a log.
CODE_LINE = re.compile(r"\t.*\t.*\S\t|[{}]\s*$|\w\(.*\);?$|^\s*[\w.]+ ?= ?\S|^\W?\d{4}-\d\d-\d\d[ T]\d\d:")
SAMPLES, SAMPLE_LENGTH = 5, 4000  # stretches of a text, and their characters
MIN_LINES, MIN_LENGTH = 3, 300  # a text with less of both is too short to judge
MIN_PROSE = 0.4  # the share of a text that must be words, on lines that look like neither code nor a table


def read(source: Source) -> Iterator[Reading]:
    text = source.exact_text
    if source.start == Start():
        for opening, what in OTHER_OPENINGS.items():
            if re.match(opening, text[:1000].lstrip()):
                raise source.error(f"this is {what}")
        if CODE_SUFFIXES.fullmatch(suffix(source.path)) or not _is_prose(text):
            raise source.error("this is neither prose nor a format that rulebridge reads; see docs/formats.md")
    if text.strip():
        yield Reading(Document(source.default_id(), text))


def _is_prose(text: str) -> bool:
    starts = range(0, len(text), max(len(text) // SAMPLES, SAMPLE_LENGTH))
    lines = [line for start in starts for line in text[start : start + SAMPLE_LENGTH].splitlines() if line.strip()]
    tokens = [token for line in lines for token in line.split() if re.search(r"\w", token)]
    prose = (token for line in lines if not CODE_LINE.search(line[:200]) or len(line) > 200 for token in line.split())
    is_short = len(lines) < MIN_LINES and len(text) < MIN_LENGTH
    return is_short or sum(bool(WORD.fullmatch(token)) for token in prose) >= MIN_PROSE * len(tokens)


# A text with no blank line nearby is cut at any line.
PARAGRAPH_END = re.compile(rb"(?s)\n\r?\n|\n(?!.{0,5000}?\n\r?\n)")
FORMAT = Format("text", (".txt",), read, is_annotated=False, between_passages=PARAGRAPH_END)
