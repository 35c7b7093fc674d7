"""Count tables, made from a large text: how each noun is used, which words occur together, and word vectors."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import replacing

Array = NDArray[Any]
FORMAT = 1
PARTS = ("starts", "columns", "counts")  # of a table of pairs
ARRAYS = {"nouns", "slots", "stems", "vectors", "frequency", "common", "with_argument", "bare_definite"}
ARRAYS |= {f"{table}_{part}" for table in ("modifiers", "classes", "links", "verbs") for part in PARTS}
CHUNK = 2048  # pairs of vectors multiplied at once


def class_word(name: str) -> str:
    """Names are counted by class, and the tables spell a class like `<person>`."""
    return f"<{name}>"


def pack(words: list[str]) -> Array:
    return np.frombuffer("\n".join(words).encode(), np.uint8)


def unpack(array: Array) -> list[str]:
    return array.tobytes().decode().split("\n") if len(array) else []


@contextmanager
def stored_arrays(path: Path, message: str) -> Iterator[dict[str, Array]]:
    """A file's arrays. A failure to read them, or to make sense of them in the block, raises `message`."""
    try:
        with path.open("rb") as file:
            arrays = dict(np.load(file, allow_pickle=False))
        yield arrays
    except RulebridgeError:
        raise
    except Exception as error:  # NumPy, zipfile and zlib answer damage with errors of many kinds
        raise RulebridgeError(message, Place(path)) from error


def save_arrays(path: Path, arrays: Mapping[str, Any]) -> None:
    with replacing(path) as scratch:
        np.savez_compressed(scratch, **arrays)


def root_log_likelihood(together: Array, row: Array, column: Array, total: float) -> Array:
    """Dunning's signed root log-likelihood ratio, from a pair's count, its two words' counts and that of all pairs.

    >>> round(float(root_log_likelihood(np.array(10.0), np.array(20.0), np.array(30.0), 1000)), 2)
    6.82
    """
    observed = (together, row - together, column - together, total - row - column + together)
    expected = (row * column, row * (total - column), (total - row) * column, (total - row) * (total - column))
    cells = zip(observed, expected, strict=True)
    ratio = 2 * sum(seen * np.log(np.maximum(seen * total, 1e-9) / np.maximum(due, 1e-9)) for seen, due in cells)
    return np.asarray(np.sign(together * total - row * column) * np.sqrt(np.maximum(ratio, 0)))


class PairTable:
    """How often each pair of words was seen, as compressed sparse rows."""

    def __init__(self, starts: Array, columns: Array, counts: Array) -> None:
        self.starts, self.counts = starts.astype(np.intp), counts
        rows = np.repeat(np.arange(len(starts) - 1), np.diff(self.starts))
        self.row_totals, self.column_totals = np.bincount(rows, counts), np.bincount(columns, counts)
        self.keys, self.total = rows << 32 | columns, float(self.row_totals.sum())

    def association(self, rows: Array, columns: Array) -> Array:
        """The score of each pair; NaN for one never seen, or with an unknown word (-1)."""
        keys, scores = rows << 32 | columns, np.full(len(rows), np.nan)
        if len(self.keys):
            position = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1)
            seen = np.flatnonzero(self.keys[position] == keys)
            scores[seen] = self._scores(position[seen])
        return scores

    def row(self, word: int) -> tuple[Array, Array]:
        """The words seen with this one, and their scores."""
        found = slice(*self.starts[word : word + 2]) if 0 <= word < len(self.starts) - 1 else slice(0)
        return self.keys[found] & 0xFFFFFFFF, self._scores(found)

    def _scores(self, positions: Array | slice) -> Array:
        keys = self.keys[positions]
        totals = self.row_totals[keys >> 32], self.column_totals[keys & 0xFFFFFFFF]
        return root_log_likelihood(self.counts[positions].astype(float), *totals, self.total)


class Counts:
    """Nouns are numbered from the most frequent down. The file holds plain arrays; docs/lexicons.md lists them."""

    FILE = "counts.npz"

    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self.arrays = arrays
        self.tables: dict[str, PairTable] = {}
        self.typical: dict[tuple[str, int], Array] = {}

    @classmethod
    def load(cls, path: Path) -> "Counts":
        with stored_arrays(path, "damaged tables; make them again with 'rulebridge lexicon count'") as arrays:
            if arrays["format"] > FORMAT:
                raise RulebridgeError("these tables need a newer rulebridge", Place(path))
            return cls(arrays | {name: arrays[name] for name in ARRAYS})  # none may be missing

    @classmethod
    def empty(cls) -> "Counts":
        """Tables that know no word. They hold one placeholder, so that the index of an unknown noun, -1, is valid."""
        arrays = {name: np.zeros(1, int) for name in ARRAYS} | {name: pack([]) for name in ("slots", "stems")}
        arrays |= {name: np.zeros(0, int) for name in ARRAYS if name.endswith(("_columns", "_counts"))}
        return cls(arrays | {"nouns": pack([class_word("none")]), "vectors": np.zeros((0, 1))})

    @cached_property
    def nouns(self) -> list[str]:
        return unpack(self.arrays["nouns"])

    @cached_property
    def noun_ids(self) -> dict[str, int]:
        return {noun: number for number, noun in enumerate(self.nouns)}

    @cached_property
    def slot_ids(self) -> dict[str, int]:
        return {slot: number for number, slot in enumerate(unpack(self.arrays["slots"]))}

    @cached_property
    def stems(self) -> frozenset[str]:
        """The words that can begin a compound."""
        return frozenset(unpack(self.arrays["stems"]))

    def knows(self, noun: str) -> bool:
        """Whether this is a common noun more often than a name."""
        return noun in self.noun_ids and bool(2 * self.arrays["common"][self.noun_ids[noun]] > self.frequency_of(noun))

    def slot_id(self, slot: str) -> int:
        return self.slot_ids.get(slot, -1)

    def frequency_of(self, noun: str) -> int:
        return int(self.arrays["frequency"][self.noun_ids[noun]]) if noun in self.noun_ids else 0

    @cached_property
    def argument_ratio(self) -> Array:
        return self._share_of_common("with_argument")

    @cached_property
    def definite_ratio(self) -> Array:
        return self._share_of_common("bare_definite")

    def _share_of_common(self, name: str) -> Array:
        common = self.arrays["common"]
        return np.asarray(self.arrays[name] / np.where(common > 0, common, np.nan))

    def table(self, name: str) -> PairTable:
        if name not in self.tables:
            self.tables[name] = PairTable(*(self.arrays[f"{name}_{part}"] for part in PARTS))
        return self.tables[name]

    @cached_property
    def vectors(self) -> Array:
        """Unit vectors. The last row, for nouns too rare to have one, is NaN."""
        return np.ascontiguousarray(_unit(np.pad(self.arrays["vectors"], [(0, 1), (0, 0)]).astype(np.float32)))

    def vector_ids(self, nouns: Array) -> Array:
        return np.where(nouns < len(self.vectors) - 1, nouns, -1)

    def similarity(self, first: Array, second: Array) -> Array:
        return _cosines(self.vectors, self.vector_ids(first), self.vectors, self.vector_ids(second))

    def neighbours(self, noun: int) -> tuple[Array, Array]:
        """The other nouns that have a vector, and their similarity to this one."""
        scores = self.vectors @ self.vectors[self.vector_ids(np.array(noun))]
        others = np.flatnonzero(~np.isnan(scores) & (np.arange(len(scores)) != noun))
        return others, scores[others]

    def fit(self, table: str, rows: Array, columns: Array) -> Array:
        """How similar each column's word is to the words that the table typically has with the row's word."""
        distinct, position = np.unique(rows, return_inverse=True)
        typical = np.array([self._typical(table, row) for row in distinct.tolist()]).reshape(-1, self.vectors.shape[1])
        return _cosines(typical, position, self.vectors, self.vector_ids(columns))

    def _typical(self, table: str, word: int) -> Array:
        if (table, word) not in self.typical:
            columns, scores = self.table(table).row(word)
            vectors = np.nan_to_num(self.vectors[self.vector_ids(columns)])
            self.typical[table, word] = _unit(np.maximum(scores, 0).astype(np.float32) @ vectors)
        return self.typical[table, word]


def _unit(vectors: Array) -> Array:
    length = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.where(length > 0, length, np.float32("nan")))


def _cosines(left: Array, left_rows: Array, right: Array, right_rows: Array) -> Array:
    chunks = (slice(start, start + CHUNK) for start in range(0, len(left_rows), CHUNK))
    parts = [
        np.einsum("ij,ij->i", left.take(left_rows[chunk], 0), right.take(right_rows[chunk], 0)) for chunk in chunks
    ]
    return np.concatenate([*parts, []])
