"""The predictions of a LightGBM model, several times faster than its own and without importing it.

This is QuickScorer (Lucchese et al. 2015). A tree's leaves are the bits of a number, from left to right, and a split
that sends a row to the right rules out the leaves to its left. So each value of an input has a mask for each tree,
and the row ends in the first leaf that all its masks leave standing.
"""

from collections import defaultdict
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
MAX_LEAVES = 64
CHUNK = 256  # rows scored at once, so that their masks stay in the processor's cache
IS_CATEGORICAL, MISSING_GOES_LEFT, HAS_MISSING = 1, 2, 8  # bits of LightGBM's decision_type


class Split(NamedTuple):
    tree: int
    left_leaves: int
    kind: int
    threshold: float
    categories: int  # a bit for each one that goes left


class Forest:
    def __init__(self, text: str) -> None:
        head, *trees = (
            dict(line.split("=", 1) for line in block.splitlines() if "=" in line)
            for block in text.partition("end of trees")[0].split("\nTree=")
        )
        self.classes, self.gains = int(head["num_class"]), np.zeros(int(head["max_feature_idx"]) + 1)
        self.splits: dict[int, list[Split]] = defaultdict(list)  # by input
        leaves = [self._add(number, tree) for number, tree in enumerate(trees)]
        self.width = max(map(len, leaves))
        self.values = np.array([values + [0.0] * (self.width - len(values)) for values in leaves])

    def _add(self, number: int, tree: dict[str, str]) -> list[float]:
        """Note a tree's splits, and give its leaves' values from left to right."""
        inputs, kinds, lefts, rights, bounds, words = (
            list(map(int, tree.get(name, "").split()))
            for name in (
                "split_feature",
                "decision_type",
                "left_child",
                "right_child",
                "cat_boundaries",
                "cat_threshold",
            )
        )
        thresholds, values, gains = (
            list(map(float, tree[name].split())) for name in ("threshold", "leaf_value", "split_gain")
        )
        np.add.at(self.gains, inputs, gains)
        leaves: list[float] = []

        def visit(node: int) -> None:
            if node < 0:
                return leaves.append(values[~node])
            first = len(leaves)
            visit(lefts[node])
            own = words[slice(*bounds[int(thresholds[node]) :][:2])] if kinds[node] & IS_CATEGORICAL else []
            categories = sum(word << 32 * place for place, word in enumerate(own))
            split = Split(number, (1 << len(leaves)) - (1 << first), kinds[node], thresholds[node], categories)
            self.splits[inputs[node]].append(split)
            return visit(rights[node])

        visit(0 if inputs else -1)
        return leaves

    @cached_property
    def _tables(self) -> dict[int, tuple[Array, Array]]:
        return {column: self._table(splits) for column, splits in self.splits.items()}

    def _table(self, splits: list[Split]) -> tuple[Array, Array]:
        """The upper ends of an input's ranges of values, and the masks for each range; the last is for NaN."""
        if splits[0].kind & IS_CATEGORICAL:
            ends = np.array([*range(-1, size := max(split.categories.bit_length() for split in splits)), np.inf])
            goes_left = np.array(
                [[0, *(split.categories >> bit & 1 for bit in range(size)), 0, 0] for split in splits], bool
            )
        else:
            thresholds = np.array([split.threshold for split in splits])
            ends = np.array(sorted({*thresholds.tolist(), np.inf}))
            missing = [
                bool(split.kind & MISSING_GOES_LEFT) if split.kind & HAS_MISSING else split.threshold >= 0
                for split in splits
            ]
            goes_left = np.column_stack([ends <= thresholds[:, None], missing])
        ruled_out = np.zeros((len(self.values), len(ends) + 1), self._mask)
        for split, is_left in zip(splits, goes_left, strict=True):
            ruled_out[split.tree, ~is_left] |= split.left_leaves
        return ends, np.ascontiguousarray(~ruled_out.T)

    @property
    def _mask(self) -> np.dtype[Any]:
        return np.min_scalar_type((1 << self.width) - 1)

    def scores(self, matrix: Array) -> Array:
        """Log-odds; a column for each class, if there are several."""
        found = [
            (masks, np.searchsorted(ends, matrix[:, column]).astype(np.int16))
            for column, (ends, masks) in self._tables.items()
        ]
        scores, trees = np.empty((len(matrix), self.classes)), len(self.values)
        firsts = np.arange(trees)[:, None] * self.width - 1
        for start in range(0, len(matrix), CHUNK):
            chunk = slice(start, start + CHUNK)
            standing = ~np.zeros((len(scores[chunk]), trees), self._mask)
            for masks, ranges in found:
                standing &= masks.take(ranges[chunk], axis=0)
            leaves = np.bitwise_count(standing ^ (standing - 1)).T + firsts
            scores[chunk] = self.values.take(leaves).reshape(trees // self.classes, self.classes, -1).sum(axis=0).T
        return scores if self.classes > 1 else scores[:, 0]
