"""Chooses antecedents: `where` filters the candidates, `prefer` orders them, and `require` tests the first."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from rulebridge.dsl.rules import Antecedent, ChosenBefore, Extreme, Preference, parts_of
from rulebridge.engine.conditions import Scope, holds, lines_passed
from rulebridge.features import BoolColumn, Mentions, NumberColumn, Pairs
from rulebridge.features.columns import Groups, Indices, run_starts
from rulebridge.features.pool import pool


@dataclass(frozen=True)
class Ranking:
    pairs: Pairs  # the whole pool
    chosen_before: BoolColumn  # of each pair
    passed: Indices  # how many `where` lines each pair passes
    order: Indices  # the oracle lists end to end, as rows of `pairs`: by anaphor, best first, an entity once
    ranked: Indices  # the same, with the lists that `require` refuses
    met: Indices  # for each row of the mentions, how many `require` lines its first candidate passes

    @cached_property
    def before_require(self) -> "Ranking":
        return replace(self, order=self.ranked)

    @cached_property
    def rank(self) -> Indices:
        """The place of each row of `order` in its list, from 0."""
        return np.arange(len(self.order)) - np.searchsorted(self._anaphors, self._anaphors)

    @property
    def best(self) -> Indices:
        return np.asarray(self.order[self.rank == 0])

    def of(self, anaphor: int) -> Indices:
        """One anaphor's oracle list."""
        return self.order[slice(*np.searchsorted(self._anaphors, [anaphor, anaphor + 1]))]

    @cached_property
    def _anaphors(self) -> Indices:
        return self.pairs.anaphor[self.order]

    def scope(self, rows: Indices) -> Scope:
        return Scope.of_pairs(self.pairs, rows, self.chosen_before[rows])


def rank(antecedent: Antecedent, mentions: Mentions, anaphors: Indices) -> Ranking:
    pairs = pool(mentions, anaphors, antecedent.window, antecedent.units)
    rows, chosen = np.arange(len(pairs)), np.zeros(len(pairs), bool)
    if any(isinstance(part, ChosenBefore) for line in antecedent.lines for part in parts_of(line)):
        chosen = _chosen_before(antecedent, pairs)
    scope = Scope.of_pairs(pairs, rows, chosen)
    passed, order = _ordered(antecedent, scope)
    entities = Groups(pairs.anaphor[order], mentions.entity[pairs.candidate[order]])
    ranked = order[entities.first() == np.arange(len(order))]
    best, met = scope.only(ranked[run_starts(pairs.anaphor[ranked])]), np.zeros(len(mentions), np.intp)
    met[best.anaphors] = lines_passed(antecedent.require, best)
    return Ranking(pairs, chosen, passed, ranked[met[pairs.anaphor[ranked]] == len(antecedent.require)], ranked, met)


def _ordered(antecedent: Antecedent, scope: Scope) -> tuple[Indices, Indices]:
    passed = lines_passed(antecedent.where, scope)
    rows = np.flatnonzero(passed == len(antecedent.where))
    if not len(rows):
        return passed, rows
    kept, mentions = scope.only(rows), scope.mentions
    closest = [-mentions.end[kept.rows], mentions.start[kept.rows]]  # of two that end together, the outer one
    keys = [kept.anaphors, *(_sort_key(preference, kept) for preference in antecedent.prefer), *closest]
    return passed, rows[np.lexsort(keys[::-1])]


def _sort_key(preference: Preference, scope: Scope) -> NumberColumn:
    """Lower is better; a missing value sorts last."""
    if not isinstance(preference, Extreme):
        return (~holds(preference, scope)).astype(np.int8)
    values = np.asarray(scope.values(preference.operand), float)
    return -values if preference.highest else values


def _chosen_before(antecedent: Antecedent, pairs: Pairs) -> BoolColumn:
    """Each choice depends on the earlier ones. So every pair is ranked twice, as if its entity had been chosen and
    as if not, and one pass through the anaphors then takes the first version that is true."""
    rows, assumed = np.tile(np.arange(len(pairs)), 2), np.repeat([False, True], len(pairs))
    scope = Scope.of_pairs(pairs, rows, assumed)
    order = _ordered(antecedent, scope)[1]
    accepted = lines_passed(antecedent.require, scope.only(order)) == len(antecedent.require)
    anaphors, entities = pairs.anaphor[rows[order]], pairs.mentions.entity[pairs.candidate]
    versions = list(zip(entities[rows[order]].tolist(), assumed[order].tolist(), accepted.tolist(), strict=True))
    starts = run_starts(anaphors).tolist()
    first_chosen_by: dict[int, int] = {}
    for start, stop in zip(starts, [*starts[1:], len(order)], strict=False):
        for entity, was_chosen, is_accepted in versions[start:stop]:
            if was_chosen == (entity in first_chosen_by):
                if is_accepted:
                    first_chosen_by.setdefault(entity, anaphors[start])
                break
    since = np.full(len(pairs.mentions), len(pairs.mentions))
    since[list(first_chosen_by)] = list(first_chosen_by.values())
    return np.asarray(since[entities] < pairs.anaphor)
