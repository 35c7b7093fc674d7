"""A table of links for a spreadsheet."""

import csv
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from io import StringIO

from rulebridge.core.document import Document, Span
from rulebridge.formats.format import CONFIDENCE, MENTIONS, STATUS, Format, Source
from rulebridge.formats.reading import Reading
from rulebridge.formats.writing import Annotation, one_line

COLUMNS = (
    *("doc", "anaphor", "antecedent", "relation", "rule", "score", "sentence"),
    *(f"{end}_{edge}" for end in ("anaphor", "antecedent") for edge in ("start", "end", "start_char", "end_char")),
)
HEADER = "\ufeff" + ",".join(COLUMNS) + "\r\n"  # without the byte-order mark, Excel garbles umlauts
FORMULA = ("=", "+", "-", "@")
CONTEXT = 60  # words of the anaphor's sentence, on either side


def read(source: Source) -> Iterator[Reading]:
    raise source.error("a table is no input; save its texts as plain text or JSON lines")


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


FORMAT = Format("csv", (".csv",), read, write=write, cannot_hold=(MENTIONS, STATUS, CONFIDENCE), is_annotated=False)
