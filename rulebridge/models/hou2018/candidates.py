"""What the joint model chooses among. An option is an anaphor with one of its candidate entities.

The anaphors are also paired with each other, since two of them may be siblings: anaphors with the same antecedent.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rulebridge.features import BoolColumn, Column, Pairs, WordColumn
from rulebridge.features.columns import Groups, Indices, any_of, ranges
from rulebridge.features.pairs import discourse_scope, sentence_distance
from rulebridge.models.card import Spec
from rulebridge.models.inputs import column_of, feature_of
from rulebridge.models.linear import Columns

JOINT_ANAPHORS = 60  # anaphors that are decided together; a document with more is cut
SIBLINGS, ANYWHERE, NEAR = "siblings", "anywhere", "near"  # the groups of inputs that have a meaning of their own


@dataclass(frozen=True)
class SearchScope:
    """The candidates that an anaphor reaches: those in a window or, without one, in its discourse scope."""

    window: int | None = None
    local_depth: float = 0
    global_share: float = 0

    def holds(self, pairs: Pairs) -> BoolColumn:
        if self.window is not None:
            return np.asarray(sentence_distance(pairs) <= self.window)
        return discourse_scope(pairs, self.local_depth, self.global_share)


class EntityOptions:
    """The options, sorted by anaphor and then by entity. Without coreference, each mention is an entity."""

    def __init__(self, pairs: Pairs, scope: SearchScope) -> None:
        self.pairs, self.of_pair = pairs, pairs.entities.group
        self.closest = np.zeros(pairs.entities.size, np.intp)  # the row of `pairs` with the entity's latest mention
        np.maximum.at(self.closest, self.of_pair, np.arange(len(pairs)))
        self.anaphor, self.entity = pairs.anaphor[self.closest], pairs.mentions.entity[pairs.candidate[self.closest]]
        self._reached = np.flatnonzero(scope.holds(pairs))
        self.in_scope = any_of(self.of_pair[self._reached], len(self))

    def __len__(self) -> int:
        return len(self.closest)

    def inputs(self, spec: Spec) -> Columns:
        """Out of scope, only the inputs under `anywhere` have a value."""
        columns: dict[str, Column] = {"in scope": self.in_scope}
        within = self.pairs.only(self._reached)
        for group in spec.choices("features", spec.inputs.keys() - {SIBLINGS}):
            table, option = (self.pairs, self.of_pair) if group == ANYWHERE else (within, self.of_pair[self._reached])
            for name in spec.inputs_of(group):
                column = self._of_entities(name, table, option)
                columns |= self._nearness(name, column) if group == NEAR else {name: column}
        return columns

    def _of_entities(self, name: str, table: Pairs, option: Indices) -> Column:
        """An entity has the value of its closest mention that has one."""
        column = column_of(name, table, np.arange(len(table))) if len(table) else _empty_column(name)
        rows, closest = np.flatnonzero(_has_value(column)), np.full(len(self), -1)
        np.maximum.at(closest, option[rows], rows)
        if isinstance(column, WordColumn):
            return WordColumn.of([*column.words, ""])[np.append(column.codes, len(column.words))[closest]]
        return np.asarray(closest >= 0 if column.dtype == bool else np.append(column, np.nan)[closest])

    def _nearness(self, name: str, column: Column) -> dict[str, Column]:
        """The inverse distance, where the input holds."""
        cases = {name: _has_value(column)}
        if isinstance(column, WordColumn) and feature_of(name).values:
            cases = {f"{name} {word}": column.among(word) for word in feature_of(name).values}
        nearness = 1 / (1 + sentence_distance(self.pairs)[self.closest])
        return {f"nearness of {case}": np.where(holds, nearness, np.nan) for case, holds in cases.items()}

    @cached_property
    def block(self) -> Indices:
        """For each option, the number of its block: the consecutive anaphors that are decided together."""
        anaphors, which = np.unique(self.anaphor, return_inverse=True)
        doc = self.pairs.mentions.doc[anaphors]
        return Groups(doc, Groups(doc).before() // JOINT_ANAPHORS).group[which]

    @cached_property
    def siblings(self) -> Pairs:
        """Each anaphor with each earlier one of its block."""
        anaphors, first = np.unique(self.anaphor, return_index=True)
        later, earlier = ranges(np.searchsorted(self.block[first], self.block[first]), np.arange(len(anaphors)))
        return Pairs(self.pairs.mentions, anaphors[later], anaphors[earlier])

    def sibling_inputs(self, spec: Spec) -> Columns:
        rows = np.arange(len(self.siblings))
        return {
            name: column_of(name, self.siblings, rows) if len(rows) else _empty_column(name)
            for name in spec.inputs_of(SIBLINGS)
        }

    def agreements(self, siblings: Indices) -> tuple[Indices, Indices, Indices]:
        """For each entity that both anaphors can take: the row of `siblings`, and the two options."""
        later, earlier = self.siblings.anaphor[siblings], self.siblings.candidate[siblings]
        which, option = ranges(np.searchsorted(self.anaphor, later), np.searchsorted(self.anaphor, later, "right"))
        wanted = earlier[which] * len(self.pairs.mentions) + self.entity[option]
        other = np.searchsorted(self._keys, wanted)
        is_shared = self._keys[other] == wanted
        return siblings[which[is_shared]], option[is_shared], other[is_shared]

    @cached_property
    def _keys(self) -> Indices:
        return np.asarray(self.anaphor * len(self.pairs.mentions) + self.entity)


def _has_value(column: Column) -> BoolColumn:
    if isinstance(column, WordColumn):
        return column.known
    return np.asarray(column if column.dtype == bool else ~np.isnan(column), bool)


def _empty_column(name: str) -> Column:
    kind = feature_of(name).kind
    return WordColumn.of([]) if kind == "word" else np.zeros(0, bool if kind == "yes/no" else float)
