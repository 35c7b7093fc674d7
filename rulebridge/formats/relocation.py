"""Finding a phrase again after its text was edited. report/static/relocation.js does the same in the browser.

>>> edit = Edit("We bought a house. The roof leaks.", "News. We bought a house. The roof leaks.")
>>> edit.is_same_document, edit.find(Quote(19, 27, "The roof"))
(True, Quote(start_char=25, end_char=33, text='The roof'))
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from os.path import commonprefix
from typing import NamedTuple

CONTEXT = 200  # characters that are compared on each side of a phrase
LEAST_CONTEXT = 8  # so many of them must be as they were
SMALL_EDIT = 10  # new pairs of neighbouring words


class Quote(NamedTuple):
    start_char: int
    end_char: int
    text: str


def occurrences(phrase: str, text: str) -> Iterator[int]:
    at = text.find(phrase) if phrase else -1
    while at >= 0:
        yield at
        at = text.find(phrase, at + 1)


class Edit:
    """An old and a new text. White space is ignored, so that lines may be wrapped or ended in another way."""

    def __init__(self, old: str, new: str) -> None:
        self.old, self.new = old, new

    @cached_property
    def _word_pairs(self) -> list[set[tuple[str, str]]]:
        return [set(pairwise(text.split())) for text in (self.old, self.new)]

    @cached_property
    def is_same_document(self) -> bool:
        """Whether half of the old text is still there, so that the new one is more than a namesake."""
        if self.old == self.new:
            return True
        old, new = self._word_pairs
        return bool(old) and 2 * len(old & new) >= len(old)

    @property
    def adds_little(self) -> bool:
        return self.old == self.new or len(self._word_pairs[1] - self._word_pairs[0]) <= SMALL_EDIT

    @cached_property
    def _squeezed(self) -> list[tuple[str, list[int]]]:
        """Each text without its white space, and where each remaining character stood."""
        texts = self.old, self.new
        return [("".join(text.split()), [found.start() for found in re.finditer(r"\S", text)]) for text in texts]

    def find(self, quote: Quote) -> Quote | None:
        """The occurrence with the most similar context, unless that fits another of the old text's even better."""
        if self.old == self.new:
            return quote
        (old, old_places), (new, new_places) = self._squeezed
        start, end = (bisect_left(old_places, edge) for edge in (quote.start_char, quote.end_char))
        at = _best_match(old, start, end - start, new)
        if at is None or _best_match(new, at, end - start, old) != start:
            return None
        first, stop = new_places[at], new_places[at + end - start - 1] + 1
        is_whole = _touches_letters(self.new, first, stop) == _touches_letters(self.old, *quote[:2])
        return Quote(first, stop, self.new[first:stop]) if is_whole else None


def _best_match(source: str, start: int, length: int, target: str) -> int | None:
    def sides(text: str, at: int) -> tuple[str, str]:
        return text[max(at - CONTEXT, 0) : at][::-1], text[at + length : at + length + CONTEXT]

    phrase, context = source[start : start + length], sides(source, start)
    ordinal = sum(at < start for at in occurrences(phrase, source))  # decides between repeated passages
    matches = [
        (sum(map(_shared_length, context, sides(target, at))), -abs(nth - ordinal), at)
        for nth, at in enumerate(occurrences(phrase, target))
    ]
    return max(matches)[2] if matches and max(matches)[0] >= LEAST_CONTEXT else None


def _touches_letters(text: str, start: int, end: int) -> tuple[bool, bool]:
    return text[start - 1 : start].isalnum(), text[end : end + 1].isalnum()


def _shared_length(one: str, other: str) -> int:
    return len(commonprefix([one, other]))  # noqa: RUF071
