"""`Pairs`, the table that pair features are computed from, and `pool`, which finds each anaphor's candidates."""

from collections.abc import Collection
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulebridge.core.versions import digest
from rulebridge.features.columns import BoolColumn, Groups, Indices, NumberColumn, distinct_pairs, ranges
from rulebridge.features.mentions import MENTION, Mentions

NEARBY = 40  # the mentions just before the anaphor
OPENING = 6  # the document's first mentions
SALIENT = 10  # the most often mentioned entities
STRETCH = 200  # sentences within which salience is counted, so that a novel's chapters have their own
MAX_WINDOW = 1000  # the most candidates that a window holds


class Pairs:
    """One row for each anaphor and candidate, sorted in that order. Both are row numbers of `mentions`."""

    def __init__(self, mentions: Mentions, anaphor: Indices, candidate: Indices) -> None:
        self.mentions, self.anaphor, self.candidate = mentions, anaphor, candidate
        self.lexicon = mentions.lexicon
        self.columns: dict[object, Any] = {}

    def __len__(self) -> int:
        return len(self.anaphor)

    def only(self, keep: BoolColumn | Indices) -> "Pairs":
        return Pairs(self.mentions, self.anaphor[keep], self.candidate[keep])

    @cached_property
    def digest(self) -> str:
        return digest([self.mentions.digest, self.anaphor.tobytes(), self.candidate.tobytes()])

    @cached_property
    def rivals(self) -> Groups:
        """The candidates of one anaphor."""
        return Groups(self.anaphor)

    @cached_property
    def entities(self) -> Groups:
        """The candidates of one anaphor that are mentions of one entity."""
        return Groups(self.anaphor, self.mentions.entity[self.candidate])

    def relative(self, values: NDArray[Any]) -> NumberColumn:
        """Scaled among an anaphor's candidates, from 0 for the lowest to 1 for the highest."""
        lowest, highest = self.rivals.lowest(values), self.rivals.highest(values)
        return np.asarray((values - lowest) / np.where(highest > lowest, highest - lowest, 1))

    def is_highest(self, values: NDArray[Any]) -> BoolColumn:
        return np.asarray(values == self.rivals.highest(values))

    def is_closest(self, which: BoolColumn) -> BoolColumn:
        """True for the closest candidate of this kind."""
        return self.is_highest(np.where(which, self.mentions.head[self.candidate], np.nan))


def pool(
    mentions: Mentions, anaphors: Indices, window: int | None = None, units: Collection[int] = (MENTION,)
) -> Pairs:
    """Pair each anaphor with its candidates: all within `window` sentences, or else the nearby, salient and first."""
    rows = np.flatnonzero(np.isin(mentions.unit, list(units)))
    first = np.searchsorted(mentions.doc[rows], mentions.doc[anaphors])
    stop = np.searchsorted(mentions.start[rows], mentions.start[anaphors])
    if window is None:
        nearby = np.maximum(first, stop - NEARBY)
        stretches = [ranges(nearby, stop), ranges(first, np.minimum(first + OPENING, nearby))]
    else:
        earliest = np.searchsorted(mentions.sentence[rows], mentions.sentence[anaphors] - window)
        stretches = [ranges(np.maximum.reduce([first, earliest, stop - MAX_WINDOW]), stop)]
    parts = [(anaphors[which], rows[position]) for which, position in stretches]
    if window is None and MENTION in units:
        parts.append(_salient(mentions, anaphors))
    anaphor, candidate = distinct_pairs(parts)
    precedes = mentions.end[candidate] <= mentions.start[anaphor]
    return Pairs(mentions, anaphor, candidate).only(precedes & (mentions.entity[anaphor] != mentions.entity[candidate]))


def _salient(mentions: Mentions, anaphors: Indices) -> tuple[Indices, Indices]:
    """Each anaphor with the latest mention of each of the most often mentioned entities."""
    stretch = Groups(mentions.doc, mentions.words.sentence_in_doc[mentions.start] // STRETCH).group
    chains = Groups(stretch, mentions.entity)
    count = chains.total()
    firsts = np.flatnonzero((chains.first() == mentions.index) & (count > 1))
    firsts = firsts[np.lexsort((-count[firsts], stretch[firsts]))]
    first, stop = (np.searchsorted(stretch[firsts], stretch[anaphors] + step) for step in (0, 1))
    which, position = ranges(first, np.minimum(stop, first + SALIENT))
    latest, _ = mentions.chain_around(mentions.entity[firsts[position]], anaphors[which])
    return anaphors[which][latest >= 0], latest[latest >= 0]
