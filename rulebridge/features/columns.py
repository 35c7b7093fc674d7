"""The three kinds of column that a feature can give, and tools for working on whole columns.

>>> heads = WordColumn.of(["roof", "door", "roof"])
>>> (heads.among("roof")).tolist(), Groups(heads.codes).before().tolist()
([True, False, True], [0, 0, 1])
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count
from typing import Any

import numpy as np
from numpy.typing import NDArray

BoolColumn = NDArray[np.bool_]
NumberColumn = NDArray[np.number[Any]]  # NaN where a value is missing
Indices = NDArray[np.intp]


@dataclass(frozen=True)
class WordColumn:
    """A column of strings. Row i holds `words[codes[i]]`, so a function runs once for each distinct string.

    The empty string is a missing value.
    """

    codes: Indices
    words: list[str]

    @classmethod
    def of(cls, words: Sequence[str]) -> "WordColumn":
        code = defaultdict[str, int](count().__next__)
        return cls(np.fromiter(map(code.__getitem__, words), np.intp, len(words)), list(code))

    @classmethod
    def choose(cls, cases: dict[str, BoolColumn], default: str = "") -> "WordColumn":
        """In each row, the first key whose column is true there."""
        codes = np.select(list(cases.values()), list(range(len(cases))), len(cases))
        return cls.of([*cases, default])[codes]

    def __len__(self) -> int:
        return len(self.codes)

    def __iter__(self) -> Iterator[str]:
        return map(self.words.__getitem__, self.codes.tolist())

    def __getitem__(self, rows: Indices | BoolColumn) -> "WordColumn":
        return WordColumn(self.codes[rows], self.words)

    def at(self, row: int | np.integer[Any]) -> str:
        return self.words[int(self.codes[row])]

    @cached_property
    def _distinct(self) -> tuple[list[str], Indices]:
        used = np.zeros(len(self.words), bool)
        used[self.codes] = True
        return list(compress(self.words, used.tolist())), (np.cumsum(used) - 1)[self.codes]

    def apply(self, function: Callable[[str], Any], dtype: type = float) -> NDArray[Any]:
        words, positions = self._distinct
        return np.fromiter(map(function, words), dtype, len(words))[positions]

    def test(self, holds: Callable[[str], object]) -> BoolColumn:
        return self.apply(holds, bool)

    def among(self, *words: str) -> BoolColumn:
        return self.apply(frozenset(words).__contains__, bool)

    def map(self, function: Callable[[str], str | None]) -> "WordColumn":
        words, positions = self._distinct
        return WordColumn.of([function(word) or "" for word in words])[positions]

    @property
    def known(self) -> BoolColumn:
        return self.codes != self.words.index("") if "" in self.words else np.ones(len(self), bool)

    def equals(self, other: "WordColumn") -> BoolColumn:
        if other.words is self.words:
            return np.asarray(self.known & (self.codes == other.codes))
        code = {word: number for number, word in enumerate(self.words)}
        return np.asarray(self.known & (self.codes == other.apply(lambda word: code.get(word, -1), int)))

    def where(self, keep: BoolColumn, other: "WordColumn | None" = None) -> "WordColumn":
        """This column where `keep` holds; elsewhere the other one, or a missing value."""
        both = WordColumn.of([*self.words, *(other.words if other is not None else [""])])
        return both[np.where(keep, self.codes, len(self.words) + (other.codes if other is not None else 0))]

    def last_of(self, rows: Indices, owners: Indices, size: int) -> "WordColumn":
        """`rows[i]` belongs to `owners[i]`. For each of `size` owners, the value in its last row, if it has any."""
        last = np.full(size, -1)
        np.maximum.at(last, owners, rows)
        return self[last].where(last >= 0)

    def otherwise(self, other: "WordColumn") -> "WordColumn":
        """This column, with its missing values filled in from the other."""
        return self.where(self.known, other)


Column = BoolColumn | NumberColumn | WordColumn


class Groups:
    """Group-by for columns: rows with equal keys form a group. Each method gives every row its group's result."""

    def __init__(self, *keys: NDArray[Any]) -> None:
        combined = np.zeros(len(keys[0]), np.int64)
        for key in keys:
            combined = combined * (int(key.max(initial=0)) + 2) + key + 1
        distinct, self.group = np.unique(combined, return_inverse=True)
        self.size = len(distinct)

    @cached_property
    def order(self) -> Indices:
        return np.argsort(self.group, kind="stable")

    def total(self, values: NDArray[Any] | None = None) -> NDArray[Any]:
        return np.bincount(self.group, values, self.size)[self.group]

    def highest(self, values: NDArray[Any]) -> NDArray[Any]:
        """The group's maximum, ignoring missing values."""
        best = np.full(self.size, np.nan)
        np.fmax.at(best, self.group, values.astype(float))
        return best[self.group]

    def lowest(self, values: NDArray[Any]) -> NDArray[Any]:
        return -self.highest(-values.astype(float))

    def first(self, *keys: NDArray[Any]) -> Indices:
        """The row of the group that sorts first by the keys; without keys, its earliest row."""
        order = np.lexsort((*reversed(keys), self.group)) if keys else self.order
        return order[np.searchsorted(self.group[order], np.arange(self.size))][self.group]

    def before(self, values: NDArray[Any] | None = None) -> NDArray[Any]:
        """The total over the group's earlier rows."""
        values = np.ones(len(self.group), int) if values is None else values
        running = np.empty(len(self.group), np.result_type(values, int))
        running[self.order] = np.cumsum(values[self.order]) - values[self.order]
        return running - running[self.first()]

    def previous(self) -> Indices:
        """The group's row before this one, or -1."""
        rows = np.full(len(self.group), -1)
        follows = self.group[self.order[1:]] == self.group[self.order[:-1]]
        rows[self.order[1:][follows]] = self.order[:-1][follows]
        return rows


def ranges(starts: Indices, stops: Indices) -> tuple[Indices, Indices]:
    """Concatenate `range(starts[i], stops[i])` for all i. Gives each number's i, and the numbers.

    >>> [column.tolist() for column in ranges(np.array([5, 0]), np.array([7, 1]))]
    [[0, 0, 1], [5, 6, 0]]
    """
    lengths = np.maximum(stops - starts, 0)
    which = np.repeat(np.arange(len(starts)), lengths)
    return which, np.arange(len(which)) + (starts - np.cumsum(lengths) + lengths)[which]


def run_starts(numbers: Indices) -> Indices:
    """Where each run of equal numbers begins. None may be negative."""
    return np.flatnonzero(np.diff(numbers, prepend=-1))


def distinct_pairs(found: Sequence[tuple[Indices, Indices]]) -> tuple[Indices, Indices]:
    """Pairs of numbers from several sources, sorted, and each pair once."""
    keys = np.sort(np.concatenate([first << 32 | second for first, second in found]))
    keys = keys[np.diff(keys, prepend=-1) != 0]
    return keys >> 32, keys & 0xFFFFFFFF


def pairs_among(wanted: tuple[Indices, Indices], listed: tuple[Indices, Indices]) -> BoolColumn:
    """Whether each pair of numbers is one of the listed pairs."""
    return np.isin(wanted[0] << 32 | wanted[1], listed[0] << 32 | listed[1])


def chain_ends(following: Indices) -> Indices:
    """From each row, follow the pointers in `following` to a row that points to itself."""
    while not np.array_equal(further := following[following], following):
        following = further
    return following


def any_of(rows: Indices, size: int) -> BoolColumn:
    """A column that is true in these rows."""
    column = np.zeros(size, bool)
    column[rows] = True
    return column
