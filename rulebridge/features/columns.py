"""The three kinds of column that a feature can give, and tools for working on whole columns.

>>> heads = WordColumn.of(["roof", "door", "roof"])
>>> (heads.among("roof")).tolist(), Groups(heads.codes).before().tolist()
([True, False, True], [0, 0, 1])
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import count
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
    def of(cls, words: Iterable[str]) -> "WordColumn":
        code_of = defaultdict[str, int](count().__next__)
        codes = np.fromiter(map(code_of.__getitem__, words), np.intp)
        code_of.default_factory = None
        return cls._indexed(codes, list(code_of), code_of)

    @classmethod
    def _indexed(cls, codes: Indices, words: list[str], code_of: dict[str, int]) -> "WordColumn":
        """For callers that have the index of the words at hand, so that it need not be built again."""
        column = cls(codes, words)
        vars(column)["code_of"] = code_of
        return column

    @classmethod
    def joined(cls, columns: Sequence["WordColumn"]) -> "WordColumn":
        """The columns one after the other."""
        code_of = columns[0].code_of.copy()
        codes = [columns[0].codes, *(column._codes_in(code_of) for column in columns[1:])]
        return cls._indexed(np.concatenate(codes), list(code_of), code_of)

    def _codes_in(self, code_of: dict[str, int]) -> Indices:
        """The rows' codes in another index, to which this adds the words that it lacks."""
        words, positions = self.distinct
        return np.array([code_of.setdefault(word, len(code_of)) for word in words], np.intp)[positions]

    @classmethod
    def choose(cls, cases: dict[str, BoolColumn], default: str = "") -> "WordColumn":
        """In each row, the first key whose column is true there."""
        codes = np.full(len(next(iter(cases.values()))), len(cases))
        for code, holds in reversed(list(enumerate(cases.values()))):
            codes[holds] = code
        return cls.of([*cases, default])[codes]

    def __len__(self) -> int:
        return len(self.codes)

    def __iter__(self) -> Iterator[str]:
        return map(self.words.__getitem__, self.codes.tolist())

    def __getitem__(self, rows: Indices | BoolColumn) -> "WordColumn":
        return self._indexed(self.codes[rows], self.words, self.code_of)

    @cached_property
    def code_of(self) -> dict[str, int]:
        return dict(zip(self.words, count(), strict=False))

    def at(self, row: int | np.integer[Any]) -> str:
        return self.words[int(self.codes[row])]

    @cached_property
    def distinct(self) -> tuple[list[str], Indices]:
        """The words that some row holds, and each row's position among them."""
        used = any_of(self.codes, len(self.words)).nonzero()[0]
        positions = np.empty(len(self.words), np.intp)
        positions[used] = np.arange(len(used))
        return list(map(self.words.__getitem__, used.tolist())), positions[self.codes]

    def apply(self, function: Callable[[str], Any], dtype: type = float) -> NDArray[Any]:
        words, positions = self.distinct
        return np.fromiter(map(function, words), dtype, len(words))[positions]

    def test(self, holds: Callable[[str], object]) -> BoolColumn:
        return self.apply(holds, bool)

    def among(self, *words: str) -> BoolColumn:
        return self.is_in(set(words))

    def is_in(self, words: Set[str]) -> BoolColumn:
        codes = list(map(self.code_of.__getitem__, self.code_of.keys() & words))
        return self.codes == codes[0] if len(codes) == 1 else any_of(codes, len(self.words))[self.codes]

    def map(self, function: Callable[[str], str | None]) -> "WordColumn":
        words, positions = self.distinct
        return WordColumn.of([function(word) or "" for word in words])[positions]

    def combined(self, other: "WordColumn", function: Callable[[str, str], str]) -> "WordColumn":
        """`map` for two columns: the function runs once for each distinct pair of words."""
        pairs = Groups(self.codes, other.codes)
        rows = pairs.order[pairs.starts]
        return WordColumn.of(map(function, self[rows], other[rows]))[pairs.group]

    @property
    def known(self) -> BoolColumn:
        return np.asarray(self.codes != self.code_of.get("", -1))

    def equals(self, other: "WordColumn") -> BoolColumn:
        if other.words is self.words:
            return np.asarray(self.known & (self.codes == other.codes))
        return np.asarray(self.known & (self.codes == other.apply(lambda word: self.code_of.get(word, -1), int)))

    def where(self, keep: BoolColumn, other: "WordColumn | None" = None) -> "WordColumn":
        """This column where `keep` holds; elsewhere the other one, or a missing value."""
        code_of = self.code_of.copy()
        others = code_of.setdefault("", len(code_of)) if other is None else other._codes_in(code_of)
        return self._indexed(np.where(keep, self.codes, others), list(code_of), code_of)

    def last_of(self, rows: Indices, owners: Indices, size: int) -> "WordColumn":
        """`rows[i]` belongs to `owners[i]`. For each of `size` owners, the value in its last row, if it has any."""
        last = np.full(size, -1)
        np.maximum.at(last, owners, rows)
        return self[last].where(last >= 0)

    def placed(self, rows: Indices, size: int) -> "WordColumn":
        """A column of `size` rows that has these values in the given rows, and is missing elsewhere."""
        position = np.zeros(size, np.intp)
        position[rows] = np.arange(1, len(rows) + 1)
        return WordColumn.joined([WordColumn.of([""]), self])[position]

    def otherwise(self, other: "WordColumn") -> "WordColumn":
        """This column, with its missing values filled in from the other."""
        return self.where(self.known, other)


Column = BoolColumn | NumberColumn | WordColumn


class Groups:
    """Group-by for columns: rows with equal keys form a group. Each method gives every row its group's result."""

    def __init__(self, *keys: NDArray[Any]) -> None:
        combined = keys[0].astype(np.int64) + 1
        for key in keys[1:]:
            combined = combined * (int(key.max(initial=0)) + 2) + key + 1
        self.order = combined.argsort(kind="stable")  # the rows, group by group
        is_start = starts_run(combined[self.order])
        self.starts = is_start.nonzero()[0]  # where each group begins in `order`
        self.group = np.empty(len(combined), np.intp)
        self.group[self.order] = is_start.cumsum() - 1
        self.size = len(self.starts)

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
        return order[self.starts][self.group]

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
    which = np.arange(len(starts)).repeat(lengths)
    return which, np.arange(len(which)) + (starts - lengths.cumsum() + lengths)[which]


def starts_run(numbers: Indices) -> BoolColumn:
    """Whether each number differs from the one before it."""
    differs = np.ones(len(numbers), bool)
    differs[1:] = numbers[1:] != numbers[:-1]
    return differs


def run_starts(numbers: Indices) -> Indices:
    """Where each run of equal numbers begins."""
    return starts_run(numbers).nonzero()[0]


def distinct_pairs(found: Sequence[tuple[Indices, Indices]]) -> tuple[Indices, Indices]:
    """Pairs of numbers from several sources, sorted, and each pair once."""
    keys = np.sort(np.concatenate([first << 32 | second for first, second in found]))
    keys = keys[starts_run(keys)]
    return keys >> 32, keys & 0xFFFFFFFF


def pairs_among(wanted: tuple[Indices, Indices], listed: tuple[Indices, Indices]) -> BoolColumn:
    """Whether each pair of numbers is one of the listed pairs."""
    keys, known = wanted[0] << 32 | wanted[1], np.sort(listed[0] << 32 | listed[1])
    return np.asarray(known.take(known.searchsorted(keys), mode="clip") == keys if len(known) else keys != keys)


def chain_ends(following: Indices) -> Indices:
    """From each row, follow the pointers in `following` to a row that points to itself."""
    while not np.array_equal(further := following[following], following):
        following = further
    return following


def any_of(rows: Indices | list[int], size: int) -> BoolColumn:
    """A column that is true in these rows."""
    column = np.zeros(size, bool)
    column[rows] = True
    return column
