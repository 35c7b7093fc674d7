"""Spreadsheets as CSV: read as a document a row, from a column of texts, and written as a link a row."""

import csv
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from io import StringIO
from typing import Any

from rulebridge.core.document import Document, Span
from rulebridge.core.files import MAX_FILE, suffix
from rulebridge.formats.format import CONFIDENCE, MENTIONS, STATUS, Format, Source
from rulebridge.formats.jsonl import record_id
from rulebridge.formats.reading import Reading
from rulebridge.formats.writing import Annotation, one_line

SUFFIXES = (".csv", ".tsv")
DELIMITERS = ",;\t|"
TEXT_COLUMNS = ("text", "fulltext", "texts", "content", "body", "volltext", "inhalt")  # the first that is there
ID_COLUMNS = ("id", "docid", "documentid", "textid", "doc", "name")
MAX_TITLE_LINES = 20
STRAY_QUOTE = re.compile(r'(?:^|\t)"(?:[^"\t]|"")*+"[^"\t\n]')
COLUMNS = (
    *("doc", "anaphor", "antecedent", "relation", "rule", "score", "sentence"),
    *(f"{end}_{edge}" for end in ("anaphor", "antecedent") for edge in ("start", "end", "start_char", "end_char")),
)
HEADER = "\ufeff" + ",".join(COLUMNS) + "\r\n"  # without the byte-order mark, Excel garbles umlauts
FORMULA = ("=", "+", "-", "@")
CONTEXT = 60  # words of the anaphor's sentence, on either side


def recognises(source: Source) -> object:
    return suffix(source.path) in SUFFIXES and _header(source.opening)


def read(source: Source) -> Iterator[Reading]:
    if not (header := _header(source.opening)):
        raise source.error(f"a table needs a header that calls one column '{TEXT_COLUMNS[0]}'", 1)
    skipped, delimiter, names = header
    text_column = next(names.index(name) for name in TEXT_COLUMNS if name in names)
    id_column = next((names.index(name) for name in ID_COLUMNS if name in names), None)
    for line, row in _records(source, skipped + 1, delimiter):
        if len(names) == 1:  # a spreadsheet that separates with semicolons leaves commas unquoted
            row = [delimiter.join(row)]
        row += [""] * (len(names) - len(row))
        name = record_id("" if id_column is None else row[id_column].strip(), source, line)
        if "".join(row[len(names) :]).strip():
            source.on_error(
                source.error(f"this row has more cells than the header; put a text with '{delimiter}' in quotes", line)
            )
        elif not row[text_column].strip():
            source.on_error(source.error(f"the row '{name}' has no text", line))
        else:
            yield Reading(Document(name, row[text_column]), line=line, is_extracted=True)


def _header(opening: str) -> tuple[int, str, list[str]] | None:
    """How many lines stand above the header, its delimiter, and its names."""
    for number, line in enumerate(opening.split("\n")[:MAX_TITLE_LINES]):
        delimiter = max(DELIMITERS, key=line.count)
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        names = [re.sub(r"[\s_-]", "", cell.lower()) for cell in cells]
        if set(names) & set(TEXT_COLUMNS):
            return number, delimiter, names
    return None


def _records(source: Source, skipped: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold anything, each with the line on which it starts."""
    csv.field_size_limit(MAX_FILE)
    lines = [f"{line}\n" for line in source.text.split("\n")[skipped:]]
    # Programs that separate with tabs often do not quote, and then a text may start with a quotation mark.
    is_unquoted = delimiter == "\t" and any(STRAY_QUOTE.search(line) for line in lines)
    quoting: Any = csv.QUOTE_NONE if is_unquoted else csv.QUOTE_MINIMAL
    rows, line = (
        csv.reader(lines, delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=True),
        skipped + 1,
    )
    try:
        for row in rows:
            if "".join(row).strip():
                yield line, row
            line = skipped + rows.line_num + 1
    except csv.Error:
        raise source.error(
            "a quotation mark in this row is never closed, or stands in the middle of a cell", line
        ) from None


def write(annotations: Sequence[Annotation], original: Source | None = None) -> str:
    """The rows, without the header: the links of all files go into one table."""
    table = StringIO()
    csv.writer(table, quoting=csv.QUOTE_NONNUMERIC).writerows(row for each in annotations for row in _rows(each))
    return table.getvalue()


def _rows(annotation: Annotation) -> Iterator[list[object]]:
    document = annotation.document
    for bridge in annotation.bridges:
        anaphor, antecedent = document.phrase(*bridge.anaphor), document.phrase(*bridge.antecedent)
        texts = (document.id, anaphor.text, antecedent.text, bridge.relation, bridge.rule)
        sentence = _as_text(_sentence(document, bridge.anaphor))
        yield [*map(_as_text, texts), bridge.score, sentence, *anaphor[:4], *antecedent[:4]]


def _sentence(document: Document, span: Span) -> str:
    sentence = document.words.sentence
    start, end = bisect_left(sentence, sentence[span[0]]), bisect_right(sentence, sentence[span[1] - 1])
    return document.phrase(max(start, span[0] - CONTEXT), min(end, span[1] + CONTEXT)).text


def _as_text(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the text as a formula."""
    text = one_line(text)
    return f"'{text}" if text.startswith(FORMULA) else text


FORMAT = Format(
    "csv", SUFFIXES, read, recognises, write=write, cannot_hold=(MENTIONS, STATUS, CONFIDENCE), is_annotated=False
)
