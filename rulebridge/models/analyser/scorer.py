"""The small network that makes each of an analyser's decisions, by picking one of several options.

An option is described by features, such as its head word or the pair of a relation and a distance. Each is hashed to a
vector; their sum goes through a ReLU and is weighted to give the option's score. That is a sparse matrix product, and
many times faster than decision trees over the same features.

A feature's hash depends on its place in its list. So that stored analysers keep working, add new ones at the end.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from rulebridge.features.columns import BoolColumn, Indices, WordColumn, run_starts

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Array = NDArray[Any]
HashedFeature = Array | tuple[Array, ...]  # a column of whole numbers, or several that count as one
SLOT_BITS = 21
MIXER = np.uint32(0x9E3779B1)
CHUNK = 4096  # rows scored at once, so that they stay in the processor's cache


def hashed(column: WordColumn, salt: str = "") -> Array:
    """A number for each word that is the same in every run."""
    seed = crc32(salt.encode())
    return column.apply(lambda word: crc32(word.encode(errors="replace"), seed), np.uint32)


def slots(name: str, features: Sequence[HashedFeature]) -> Array:
    """A column of slots for each feature. `name` keeps them apart from another list's features with the same values."""
    columns = []
    for number, feature in enumerate(features):
        mixed: Any = np.uint32(crc32(f"{name} {number}".encode()))
        for column in feature if isinstance(feature, tuple) else (feature,):
            mixed = (mixed ^ (mixed >> 15) ^ column.astype(np.uint32, copy=False)) * MIXER
        columns.append(mixed >> (32 - SLOT_BITS))
    return np.stack(columns, axis=1)


def magnitude(counts: Array) -> Array:
    """Counts in ever wider bands.

    >>> magnitude(np.array([0, 1, 2, 3, 4, 5, 8, 100])).tolist()
    [0, 2, 3, 4, 4, 5, 6, 13]
    """
    return np.asarray(2 * np.log2(np.abs(counts).astype(np.float32) + 1.01), np.intp)


@dataclass(frozen=True)
class Options:
    """A row for each option; those of one decision follow each other."""

    decision: Indices
    own: Array  # slots
    shared: Sequence[tuple[Array, Indices]] = ()  # slots that many options have in common, and each option's row

    def __getitem__(self, keep: BoolColumn) -> "Options":
        return Options(self.decision[keep], self.own[keep], [(features, rows[keep]) for features, rows in self.shared])


@dataclass(frozen=True)
class Scorer:
    known: Array  # the slots that have a vector
    vectors: Array  # the first is zero, and stands for all other slots
    weights: Array  # a column for each output

    @cached_property
    def vector_of_slot(self) -> Array:
        table = np.zeros(1 << SLOT_BITS, np.min_scalar_type(len(self.known)))
        table[self.known] = np.arange(1, len(self.known) + 1)
        return table

    def scores(self, options: Options) -> Array:
        shared = [(self._sums(features), rows) for features, rows in options.shared]
        scores = np.empty((len(options.decision), self.weights.shape[1]), np.float32)
        for start in range(0, len(scores), CHUNK):
            chunk = slice(start, start + CHUNK)
            hidden = self._sums(options.own[chunk])
            for sums, rows in shared:
                hidden += sums.take(rows[chunk], axis=0)
            scores[chunk] = np.maximum(hidden, 0, out=hidden) @ self.weights
        return scores

    def _sums(self, features: Array) -> Array:
        return np.asarray(selector(self.vector_of_slot.take(features), len(self.vectors)) @ self.vectors)


def selector(rows: Array, size: int) -> "csr_array":
    """The sparse matrix that sums, for each line of `rows`, those rows of a matrix."""
    from scipy.sparse import csr_array  # slow to import, and analysed input needs no network

    bounds = np.arange(0, rows.size + 1, rows.shape[1], dtype=np.int32)
    return csr_array((np.ones(rows.size, np.float32), rows.ravel().astype(np.int32), bounds), (len(rows), size))


def best(decision: Indices, scores: Array) -> Indices:
    """The row of each decision's best option; the last one in a tie."""
    starts = run_starts(decision)
    highest = np.repeat(np.maximum.reduceat(scores, starts), np.diff(starts, append=len(scores)))
    return np.asarray(np.maximum.reduceat(np.where(scores == highest, np.arange(len(scores)), -1), starts))
