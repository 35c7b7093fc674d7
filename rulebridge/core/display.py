"""Showing results to people: counts with their nouns, headings for warnings, and links as HTML in a notebook.

>>> counted(1, "link"), counted(1200, "word")
('1 link', '1,200 words')
"""

from collections.abc import Iterable
from html import escape
from itertools import pairwise
from typing import Generic, Protocol, TypeVar

NOTES = {  # headings for the lists in summary.json, the most serious last
    "skipped": "Files passed over",
    "remarks": "Remarks",
    "damage": "Damaged annotation",
    "unwritten": "What a format cannot hold",
    "gone": "Marks whose phrases are not in the input",
    "leftover": "Files in the output folder that are not from this run",
    "unread": "Files or records not read",
}
MAX_ROWS = 200
CONTEXT = 60  # characters on either side of a phrase
ANAPHOR = "background:#ffe08a;color:#000;font-weight:600"
ANTECEDENT = "background:#bfe3ff;color:#000;text-decoration:underline"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


class CharacterSpan(Protocol):
    @property
    def start_char(self) -> int: ...
    @property
    def end_char(self) -> int: ...


class LinkLike(Protocol):
    @property
    def rule(self) -> str: ...
    @property
    def anaphor(self) -> CharacterSpan: ...
    @property
    def antecedent(self) -> CharacterSpan: ...


L = TypeVar("L", bound=LinkLike)


class Links(list[L], Generic[L]):
    """A list of links, which a notebook shows in their context."""

    def __init__(self, links_in_texts: Iterable[tuple[L, str]] = ()) -> None:
        pairs = list(links_in_texts)
        super().__init__(link for link, _ in pairs)
        self._texts = pairs  # each link with its own text, so that the list may be sorted or cut

    def _repr_html_(self) -> str:
        texts = {id(link): text for link, text in self._texts}
        rows = (_row(link, texts[id(link)]) for link in self[:MAX_ROWS] if id(link) in texts)
        legend = f"{_marked('anaphor', ANAPHOR)} → {_marked('antecedent', ANTECEDENT)}"
        count = counted(len(self), "bridging link")
        count += f", of which the first {MAX_ROWS} are shown" * (len(self) > MAX_ROWS)
        return (
            f'<table class="tex2jax_ignore mathjax_ignore"><caption>{count}: {legend}</caption>{"".join(rows)}</table>'
        )


def _row(link: LinkLike, text: str) -> str:
    cell = '<td style="text-align:left">{}</td>'
    return f"<tr>{cell.format(escape(link.rule))}{cell.format(_passage(link, text))}</tr>"


def _passage(link: LinkLike, text: str) -> str:
    ends = ((link.anaphor, ANAPHOR), (link.antecedent, ANTECEDENT))
    edges = sorted({0, len(text), *(edge for end, _ in ends for edge in (end.start_char, end.end_char))})
    pieces = []
    for start, stop in pairwise(edges):
        if style := next((style for end, style in ends if end.start_char <= start < end.end_char), None):
            pieces.append(_marked(text[start:stop], style))
        elif stop - start <= 2 * CONTEXT:
            pieces.append(escape(text[start:stop]))
        else:
            after, before = (
                text[start : start + CONTEXT] * (start > 0),
                text[stop - CONTEXT : stop] * (stop < len(text)),
            )
            pieces.append(escape(f"{after.rpartition(' ')[0]} … {before.partition(' ')[2]}"))
    return "".join(pieces)


def _marked(text: str, style: str) -> str:
    return f'<mark style="{style}">{escape(text)}</mark>'
