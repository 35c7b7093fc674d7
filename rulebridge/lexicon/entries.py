"""Reading the entries of a word list from its lines, as people type or export them.

A line may hold several entries, with commas between them. Frequencies, line numbers and bullets are left out:

>>> entries(["1. Dach 412", "2. Tür, Tor 97"])
['dach', 'tür', 'tor']

A number is taken for such a column only if most lines have one, since it may also be part of an entry:

>>> entries(["Formel 1", "Fußball", "Tennis"])
['formel 1', 'fussball', 'tennis']
"""

import re
import unicodedata
from collections.abc import Iterable

NUMBER = r"""[("]?\d[\d.,']*+(?:[eE][-+]?\d+)?%?[)"]?"""
COLUMNS = (  # a bullet; a number before the word; numbers after it
    re.compile(r"^[-*•–]\s+"),
    re.compile(rf"^{NUMBER}(?:\s*[;,:|]\s*|\s+)(?=\S)|^\d+[.)](?=\D)"),
    re.compile(rf"(?<=[^\s;,:|=])(?:[\s;,:|=]++{NUMBER})++[\s;,]*$|[\t;]{NUMBER}[\t;].*"),
)
CELL_BORDER = re.compile(r"[\t;]|,(?! )")
MAX_LINE = 500  # characters; a longer line is no row of a table


def fold(text: str) -> str:
    """The spelling in which words are compared.

    >>> fold("Stra\\u00dfe") == fold("STRASSE")
    True
    """
    return text.lower() if text.isascii() else unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def entries(lines: Iterable[str]) -> list[str]:
    """The folded entries of a list."""
    rows = [line.strip() for line in lines if line.strip()]
    for column in COLUMNS:
        rows = _without(column, rows)
    return split_at_commas("\n".join(rows))


def split_at_commas(text: str) -> list[str]:
    return [" ".join(entry.split()) for entry in re.split(r",(?!\d)|\n", fold(text)) if entry.strip()]


def _without(column: re.Pattern[str], rows: list[str]) -> list[str]:
    """The rows without a column that most of them have. In a table, the word is the first of the remaining cells."""
    cut = [column.sub("", row, count=1) if len(row) <= MAX_LINE else row for row in rows]
    changed = [row for row, rest in zip(rows, cut, strict=True) if row != rest]
    is_table = any(map(CELL_BORDER.search, changed))
    has_header = is_table and rows[0] == cut[0] and bool(CELL_BORDER.search(rows[0]))
    if 2 * len(changed) <= len(rows) - has_header or (len(rows) == 1 and not is_table):
        return rows
    return [re.split("[\t;]", row)[0].strip('"') for row in cut[has_header:]]
