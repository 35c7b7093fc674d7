"""`Pairs`, the table that pair features are computed from, and `pool`, which finds each anaphor's candidates."""

from collections.abc import Collection
from functools import cached_property
from itertools import starmap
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

    @property
    def encloses(self) -> BoolColumn:
        """The candidate contains the anaphor, as "a woman who broke the leg" does."""
        return np.asarray(self.mentions.end[self.candidate] > self.mentions.start[self.anaphor])

    @property
    def candidate_end(self) -> Indices:
        """Where distance is measured from: the candidate's end or, if it encloses the anaphor, that of its head."""
        end, inside = self.mentions.end[self.candidate], self.encloses.nonzero()[0]
        end[inside] = self.mentions.head[self.candidate[inside]] + 1
        return end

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
    mentions: Mentions,
    anaphors: Indices,
    window: int | None = None,
    units: Collection[int] = (MENTION,),
    enclosing: bool = False,
) -> Pairs:
    """Pair each anaphor with its candidates: all within `window` sentences, or else the nearby, salient and first."""
    rows, stretches = mentions.rows_of(units), _stretches(mentions, anaphors, window, units)
    parts = [(anaphors[which], rows[position]) for which, position in starmap(ranges, stretches)]
    if window is None and MENTION in units:
        parts.append(_salient(mentions, anaphors))
    anaphor, candidate = distinct_pairs(parts)
    if enclosing:
        fits = np.logical_or(*precedes_or_encloses(mentions, anaphor, candidate))
    else:
        fits = mentions.end[candidate] <= mentions.start[anaphor]
    return Pairs(mentions, anaphor, candidate).only(fits & (mentions.entity[anaphor] != mentions.entity[candidate]))


def precedes_or_encloses(mentions: Mentions, anaphor: Indices, candidate: Indices) -> tuple[BoolColumn, BoolColumn]:
    """Which candidates end before their anaphor, and which are mentions that go on into it from an earlier head."""
    precedes = mentions.end[candidate] <= mentions.start[anaphor]
    return precedes, ~precedes & mentions.is_mention[candidate] & (mentions.head[candidate] < mentions.start[anaphor])


def pool_sizes(mentions: Mentions, anaphors: Indices, window: int | None, units: Collection[int]) -> Indices:
    """About how many candidates each anaphor has, without making the pairs."""
    stretches = _stretches(mentions, anaphors, window, units)
    return np.asarray(sum(np.maximum(stop - start, 0) for start, stop in stretches))


def _stretches(
    mentions: Mentions, anaphors: Indices, window: int | None, units: Collection[int]
) -> list[tuple[Indices, Indices]]:
    """Where each anaphor's runs of candidates start and stop, counted in the rows of these units."""
    if (key := (_stretches, *units)) not in mentions.columns:
        rows = mentions.rows_of(units)
        mentions.columns[key] = mentions.doc[rows], mentions.start[rows], mentions.sentence[rows]
    doc, start, sentence = mentions.columns[key]
    first, stop = doc.searchsorted(mentions.doc[anaphors]), start.searchsorted(mentions.start[anaphors])
    if window is None:
        nearby = np.maximum(first, stop - NEARBY)
        return [(nearby, stop), (first, np.minimum(first + OPENING, nearby))]
    earliest = sentence.searchsorted(mentions.sentence[anaphors] - window)
    return [(np.maximum(np.maximum(first, earliest), stop - MAX_WINDOW), stop)]


def _salient(mentions: Mentions, anaphors: Indices) -> tuple[Indices, Indices]:
    """Each anaphor with the latest mention of each of the most often mentioned entities."""
    if _salient not in mentions.columns:
        stretch = Groups(mentions.doc, mentions.words.sentence_in_doc[mentions.start] // STRETCH).group
        chains = Groups(stretch, mentions.entity)
        count = chains.total()
        firsts = np.flatnonzero((chains.first() == mentions.index) & (count > 1))
        mentions.columns[_salient] = stretch, firsts[np.lexsort((-count[firsts], stretch[firsts]))]
    stretch, firsts = mentions.columns[_salient]
    first, stop = (np.searchsorted(stretch[firsts], stretch[anaphors] + step) for step in (0, 1))
    which, position = ranges(first, np.minimum(stop, first + SALIENT))
    latest, _ = mentions.chain_around(mentions.entity[firsts[position]], anaphors[which])
    return anaphors[which][latest >= 0], latest[latest >= 0]
