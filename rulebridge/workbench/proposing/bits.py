"""Which candidates pass which conditions, packed so that a search can try a thousand conditions at once.

An anaphor's pool has fewer than 64 candidates, so those that pass a condition fit in one 64-bit number, and conditions
combine by bitwise `and`. A rule fires where a bit is left. With the bits in the order of its ranking, the rule is right
where the lowest bit that is left belongs to a right candidate.

>>> left, right = np.array([0b0110, 0b0110], np.uint64), np.array([0b0010, 0b0100], np.uint64)
>>> first_is_right(left, right).tolist(), preferring(left, np.uint64(0b1100)).tolist()
([True, False], [4, 4])
"""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulebridge.core.progress import tracked
from rulebridge.dsl.rules import Operand
from rulebridge.engine.conditions import Scope, holds
from rulebridge.features import BoolColumn, all_features
from rulebridge.features.columns import Groups, Indices
from rulebridge.features.pool import pool
from rulebridge.workbench.proposing.conditions import MAX_EXAMPLES, ShortConditions
from rulebridge.workbench.proposing.study import Study

Bits = NDArray[np.uint64]
WIDTH = 64
BLOCK = 32  # rows that are worked on at once, so that they stay in the processor's cache
MAX_OTHERS = 12_000  # mentions that are no anaphors; of more, a sample is taken and weighted
RANKED_BY = ("recent_mentions", "chain_length", "argument_fit", "similarity", "connectivity")  # highest first


class BitTable:
    """A row for each sampled mention, the gold anaphors first, and a column for each condition.

    The first column, the empty condition, holds the whole pool. `ranked` has the gold anaphors' rows again for each
    ranking, with the bits in its order and the right candidates as a last column.
    """

    def __init__(self, study: Study, short: ShortConditions, rows: BoolColumn, seed: int) -> None:
        mentions, random = study.mentions, np.random.default_rng(seed)
        gold, others = (np.flatnonzero(rows & (study.answers.is_anaphor == wanted)) for wanted in (True, False))
        sample = [random.permutation(gold)[:MAX_EXAMPLES], random.permutation(others)[:MAX_OTHERS]]
        self.mention, self.anaphors = np.concatenate(sample), len(sample[0])
        weights = [len(whole) / max(len(part), 1) for whole, part in zip((gold, others), sample, strict=True)]
        self.weight = np.repeat(weights, list(map(len, sample))).astype(np.float32)

        pairs, row_of = pool(mentions, np.sort(self.mention)), np.zeros(len(mentions), np.intp)
        row_of[self.mention] = np.arange(len(self.mention))
        self._row, self._bit = row_of[pairs.anaphor], Groups(pairs.anaphor).before()
        self._value, self._firsts = np.uint64(1) << self._bit.astype(np.uint64), np.flatnonzero(self._bit == 0)
        of_pairs, of_mentions = (
            Scope.of_pairs(pairs, np.arange(len(pairs))),
            Scope.of_mentions(mentions, mentions.index),
        )
        everyone = self._packed(np.ones(len(pairs), bool))
        columns = [everyone, *(everyone * holds(line, of_mentions)[self.mention] for line in short.of_anaphor)]
        self.first_where = len(columns)
        columns += [self._packed(holds(line, of_pairs)) for line in tracked(short.of_pair, "Testing candidates")]
        columns += [self._packed(holds(line, of_mentions)[pairs.candidate]) for line in short.of_candidate]
        self.texts = ["", *(line.text for line in (*short.of_anaphor, *short.of_pair, *short.of_candidate))]
        self.passing: Bits = np.stack(columns, axis=1)

        right = self._packed(study.answers.is_right(pairs))
        table = np.column_stack([self.passing[: self.anaphors], right[: self.anaphors]])
        closest = (mentions.start[pairs.candidate], -mentions.end[pairs.candidate])
        self.ranked = {"closest": self._reordered(table, closest)}
        for name in tracked(RANKED_BY, "Ranking candidates"):
            values = np.asarray(of_pairs.values(Operand(all_features()[name])), float)
            self.ranked[f"highest {name}"] = self._reordered(table, (*closest, -values))

    def _packed(self, passes: BoolColumn) -> Bits:
        packed = np.zeros(len(self.mention), np.uint64)
        packed[self._row[self._firsts]] = np.add.reduceat(self._value * passes, self._firsts)
        return packed

    def _reordered(self, table: Bits, keys: tuple[NDArray[Any], ...]) -> Bits:
        """The last key sorts first."""
        order: Indices = np.lexsort((*keys, self._row))[: np.count_nonzero(self._row < self.anaphors)]
        source = np.full((self.anaphors, WIDTH), WIDTH - 1, np.uint64)  # no pool reaches the last bit
        source[self._row[order], Groups(self._row[order]).before()] = self._bit[order]
        reordered, bits = np.zeros_like(table), range(int(self._bit.max(initial=0)) + 1)
        for rows, bit in product(blocks(len(table)), bits):
            reordered[rows] |= (table[rows] >> source[rows, bit, None] & 1) << np.uint64(bit)
        return reordered


def blocks(size: int) -> list[slice]:
    return [slice(start, start + BLOCK) for start in range(0, size, BLOCK)]


def first_is_right(left: Bits, right: Bits) -> BoolColumn:
    return np.asarray(left & -left & right != 0)


def preferring(left: Bits, preferred: Bits) -> Bits:
    """The candidates that also meet a line of `prefer`; all of them, if none does."""
    both = left & preferred
    return np.where(both != 0, both, left)
