"""Turning a model's list of inputs into a matrix.

An input is a feature's name. For pairs it may be `anaphor.NAME`, or `relative NAME`: how far the candidate's value
is below the best among the anaphor's candidates.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulebridge.core.errors import Problems, RulebridgeError, suggest
from rulebridge.core.yamlio import Node
from rulebridge.features import Column, Feature, Mentions, Pairs, WordColumn, all_features
from rulebridge.features.columns import Indices

Matrix = NDArray[np.float32]
Table = Mentions | Pairs


def feature_of(name: str) -> Feature[Any]:
    return all_features()[_bare(name)]


def _bare(name: str) -> str:
    return name.removeprefix("relative ").removeprefix("anaphor.")


def check_inputs(listed: Node, problems: Problems) -> list[str]:
    """A line may list several inputs, with commas between them."""
    names = {name.strip(): line for line in listed.sequence() for name in line.text.split(",") if name.strip()}
    for name, line in names.items():
        if _bare(name) not in all_features():
            hint = suggest(_bare(name), all_features()) or "; is the plug-in that adds it installed?"
            problems.add(line.error(f"this model needs the feature '{_bare(name)}', which is missing{hint}"))
        elif name.startswith("relative ") and feature_of(name).kind == "word":
            problems.add(line.error(f"'{_bare(name)}' is a word, so it cannot be relative"))
    return list(names)


def column_of(name: str, table: Table, rows: Indices) -> Column:
    feature = feature_of(name)
    if isinstance(table, Mentions) and (feature.of_pairs or name != feature.name):
        raise RulebridgeError(f"the input '{name}' needs a candidate; it cannot describe a mention alone")
    if name.startswith("relative ") and isinstance(table, Pairs):
        values = np.asarray(column_of(name.removeprefix("relative "), table, np.arange(len(table))), float)
        return np.asarray((values - table.rivals.highest(values))[rows])
    if isinstance(table, Pairs) and not feature.of_pairs:
        return column_of(
            feature.name, table.mentions, (table.candidate if name == feature.name else table.anaphor)[rows]
        )
    column: Column = feature(table)[rows]
    return column


def shown(name: str, table: Table, row: int) -> str:
    """An input's value in one row, for a reader."""
    return shown_value(column_of(name, table, np.array([row])))


def shown_value(column: Column) -> str:
    if isinstance(column, WordColumn):
        return column.at(0) or "–"
    if column.dtype == bool:
        return "yes" if column[0] else "no"
    return "–" if np.isnan(column[0]) else f"{column[0]:.3g}"


@dataclass(frozen=True)
class Inputs:
    names: list[str]
    categories: dict[str, list[str]]  # for each word input, the words that were frequent enough to learn from

    @classmethod
    def fit(cls, names: list[str], seen: Iterable[tuple[Table, Indices]], min_count: int, most: int = 250) -> "Inputs":
        counts = {name: Counter[str]() for name in names if feature_of(name).kind == "word"}
        for table, rows in seen:
            for name, counter in counts.items():
                counter.update(filter(None, map(str, column_of(name, table, rows))))
        frequent = {name: [word for word, n in c.most_common(most) if n >= min_count] for name, c in counts.items()}
        return cls(names, frequent)

    def matrix(self, table: Table, rows: Indices) -> Matrix:
        """A word becomes its number among the categories; a rare or missing one, NaN."""
        matrix = np.empty((len(rows), len(self.names)), np.float32, order="F")
        for position, name in enumerate(self.names if len(rows) else ()):
            column = column_of(name, table, rows)
            if isinstance(column, WordColumn):
                numbers = {word: number for number, word in enumerate(self.categories[name])}
                column = column.apply(lambda word, numbers=numbers: numbers.get(word, np.nan))  # type: ignore[misc]
            matrix[:, position] = column
        return matrix
