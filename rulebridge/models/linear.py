"""Linear models over yes/no indicators.

A word input gives an indicator for each word in its value, and a number one for each step (a threshold)
that it reaches:

>>> columns = {"text": WordColumn.of(["the roof", "the door"]), "depth": np.array([1, 3])}
>>> indicators = Indicators.fit([columns], min_count=1)
>>> indicators.values, indicators.matrix(columns).toarray().tolist()
({'text': ['door', 'roof', 'the'], 'depth': [1.0, 3.0]}, [[0.0, 1.0, 1.0, 1.0, 0.0], [1.0, 0.0, 1.0, 1.0, 1.0]])
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy.sparse import csr_array, hstack

from rulebridge.features import Column, NumberColumn, WordColumn
from rulebridge.models.inputs import shown_value
from rulebridge.models.model import Reason, ranked

Columns = Mapping[str, Column]
STEPS = (0, 0.2, 0.4, 0.6, 0.8, 0.95)  # quantiles of the values above the lowest
HIGH = 0.9


@dataclass(frozen=True)
class Indicators:
    values: dict[str, list[Any]]  # for each input, its words or steps

    @classmethod
    def fit(cls, seen: Sequence[Columns], min_count: int, high_only: bool = False) -> "Indicators":
        """With `high_only`, a number has one step, which few rows reach."""
        return cls({name: _values([columns[name] for columns in seen], min_count, high_only) for name in seen[0]})

    def matrix(self, columns: Columns) -> csr_array:
        return hstack([_indicate(columns[name], values) for name, values in self.values.items()], "csr", float)

    @cached_property
    def slices(self) -> dict[str, slice]:
        """Each input's columns in the matrix."""
        stops = np.cumsum([len(values) for values in self.values.values()]).tolist()
        return dict(zip(self.values, map(slice, [0, *stops], stops), strict=False))


def _values(columns: Sequence[Column], min_count: int, high_only: bool) -> list[Any]:
    if isinstance(columns[0], WordColumn):
        counts = Counter(word for column in columns for value in column for word in set(str(value).split()))
        return sorted(word for word, count in counts.items() if count >= min_count)
    if columns[0].dtype == bool:
        return [1]
    numbers = np.concatenate([np.asarray(column, float) for column in columns])
    if not len(numbers := numbers[~np.isnan(numbers)]):
        return []
    higher = numbers[numbers > numbers.min()]
    steps = np.quantile(higher, [HIGH] if high_only else STEPS, method="lower").tolist() if len(higher) else []
    return steps if high_only else sorted({float(numbers.min()), *steps})


def _indicate(column: Column, values: list[Any]) -> csr_array:
    if not isinstance(column, WordColumn):
        return csr_array(column[:, None] >= np.array(values, float))
    number, (used, codes) = {word: n for n, word in enumerate(values)}, np.unique(column.codes, return_inverse=True)
    found = [sorted({number[word] for word in column.words[code].split() if word in number}) for code in used.tolist()]
    words, starts = np.array([n for some in found for n in some], int), np.cumsum([0, *map(len, found)])
    return csr_array((np.ones(len(words), bool), words, starts), shape=(len(used), len(values)))[codes]


@dataclass(frozen=True)
class Linear:
    """Weights for one score, or for several."""

    indicators: Indicators
    weights: NumberColumn  # an indicator a row, a score a column
    bias: NumberColumn
    usual: dict[str, list[float]]  # what each input added to each score in training, on average
    spread: dict[str, list[float]]  # and the standard deviation of that

    @classmethod
    def of(cls, indicators: Indicators, weights: NumberColumn, bias: NumberColumn, seen: csr_array) -> "Linear":
        weights, by_column = weights.round(4), seen.tocsc()
        usual, spread = {}, {}
        for name, own in indicators.slices.items():
            added = by_column[:, own] @ weights[own] if seen.shape[0] else np.zeros((1, len(bias)))
            usual[name], spread[name] = added.mean(axis=0).round(4).tolist(), added.std(axis=0).round(4).tolist()
        return cls(indicators, weights, bias.round(4), usual, spread)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Linear":
        weights, bias = np.array(stored["weights"]).reshape(-1, len(stored["bias"])), np.array(stored["bias"])
        return cls(Indicators(stored["values"]), weights, bias, stored["usual"], stored["spread"])

    def as_json(self) -> dict[str, Any]:
        numbers = {"weights": self.weights.tolist(), "bias": self.bias.tolist()}
        return {"values": self.indicators.values, **numbers, "usual": self.usual, "spread": self.spread}

    def scores(self, matrix: csr_array) -> NumberColumn:
        return np.asarray(matrix @ self.weights + self.bias)

    def importance(self, score: int = 0) -> dict[str, float]:
        return ranked({name: spread[score] for name, spread in self.spread.items()})

    def explain(self, columns: Columns, row: int, score: int = 0) -> list[Reason]:
        """What each input added, beyond what it usually does."""
        one = {name: column[np.array([row])] for name, column in columns.items()}
        added = self.indicators.matrix(one).toarray()[0] * self.weights[:, score]
        return [
            (name, shown_value(one[name]), float(added[own].sum()) - self.usual[name][score])
            for name, own in self.indicators.slices.items()
        ]
