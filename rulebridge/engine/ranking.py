"""Chooses antecedents: `where` filters the candidates, `prefer` orders them, and `require` tests the first.

A wide window on a long text gives tens of millions of pairs. Such a pool is ranked block by block, and only each
anaphor's first candidates are kept, so that memory does not grow with the window. Whoever needs other pairs, such as
the right answers or all the candidates of one anaphor, has the blocks ranked again.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from rulebridge.dsl.rules import Antecedent, Extreme, Preference
from rulebridge.engine.conditions import Scope, holds, lines_passed
from rulebridge.features import BoolColumn, Feature, Mentions, NumberColumn, Pairs, WordColumn
from rulebridge.features.columns import Groups, Indices, any_of, run_starts, starts_run
from rulebridge.features.pool import pool, pool_sizes

BLOCK = 100_000  # pairs
MAX_EACH, MAX_WHOLE = 100, 2_000_000  # a pool is large with more pairs than this for each anaphor, or in all
KEPT = 10  # candidates of each anaphor, in a large pool
UNRANKED = -1


@dataclass(frozen=True)
class Ranking:
    """What a rule made of its candidates. The first four columns have a value for each pair."""

    pairs: Pairs  # the whole pool; of a large one, the pairs that were kept
    chosen_before: BoolColumn
    passed: Indices  # how many `where` lines the pair passes
    place: Indices  # in its anaphor's ranking, from 0. UNRANKED if it fails `where`, or its entity has a better mention
    ranked: Indices  # the rows of `pairs` that have a place: by anaphor, best first
    order: Indices  # the same, without the anaphors that `require` refuses
    met: Indices  # for each row of the mentions, how many `require` lines its first candidate passes
    blocks: "Blocks | None" = None  # for a large pool

    @cached_property
    def before_require(self) -> "Ranking":
        return replace(self, order=self.ranked)

    @cached_property
    def rank(self) -> Indices:
        """The place of each row of `order`."""
        return self.place[self.order]

    @property
    def best(self) -> Indices:
        return np.asarray(self.order[self.rank == 0])

    def of(self, anaphor: int) -> Indices:
        """One anaphor's rows of `order`."""
        return self.order[slice(*self._anaphors.searchsorted([anaphor, anaphor + 1]))]

    @cached_property
    def _anaphors(self) -> Indices:
        return self.pairs.anaphor[self.order]

    @property
    def ranked_count(self) -> Indices:
        """For each row of the mentions, how many candidates were ranked, whether or not they were kept."""
        if self.blocks:
            return self.blocks.ranked_count
        return np.bincount(self.pairs.anaphor[self.ranked], minlength=len(self.met))

    def scope(self, rows: Indices) -> Scope:
        return Scope.of_pairs(self.pairs, rows, self.chosen_before[rows])

    def around(self, anaphor: int) -> "Ranking":
        """A ranking that holds all the pairs of this anaphor, with every feature as the rule saw it."""
        return self.blocks.around(anaphor) if self.blocks else self


PairTest = Callable[[Ranking], BoolColumn]  # marks pairs


def rank(antecedent: Antecedent, mentions: Mentions, anaphors: Indices, features: Sequence[Feature[Any]]) -> Ranking:
    """`features` are the pair features whose values must be kept."""
    if not len(anaphors):
        no_pairs, none = Pairs(mentions, anaphors, anaphors), anaphors
        return Ranking(no_pairs, none.astype(bool), none, none, none, none, np.zeros(len(mentions), np.intp))
    if blocks := _blocks(antecedent, mentions, anaphors):
        return Blocks(antecedent, mentions, blocks, features).ranking(lambda block: np.zeros(len(block.pairs), bool))
    return _rank_whole(antecedent, mentions, anaphors, {})


def _blocks(antecedent: Antecedent, mentions: Mentions, anaphors: Indices) -> list[Indices]:
    """The anaphors of each block; no blocks if the pool is not large.

    Some features compare the anaphors of a document, so a document is cut only if its own pool is large.
    """

    def is_large(pairs: Any, anaphors: Any) -> Any:
        return pairs > np.clip(MAX_EACH * anaphors, BLOCK, MAX_WHOLE)

    if len(anaphors) * len(mentions) <= BLOCK:
        return []
    sizes = pool_sizes(mentions, anaphors, antecedent.window, antecedent.units)
    documents = Groups(mentions.doc[anaphors])
    part = np.where(is_large(documents.total(sizes), documents.total()), documents.before(sizes) // BLOCK, 0)
    if not (part.any() or is_large(sizes.sum(), len(anaphors))):
        return []
    bundle = (sizes.cumsum() - sizes)[documents.first()] // BLOCK  # small documents share a block
    return np.split(anaphors, np.flatnonzero(starts_run(part) | starts_run(bundle))[1:])


class Blocks:
    """A large pool, ranked a few anaphors at a time."""

    def __init__(
        self, antecedent: Antecedent, mentions: Mentions, anaphors: list[Indices], features: Sequence[Feature[Any]]
    ) -> None:
        self.antecedent, self.mentions, self.anaphors, self.features = antecedent, mentions, anaphors, features
        self.first_chosen_by: dict[int, int] = {}
        self.ranked_count = np.zeros(len(mentions), np.intp)

    def around(self, anaphor: int) -> Ranking:
        block = next((block for block in self.anaphors if anaphor <= block[-1]), self.anaphors[-1])
        return _rank_whole(self.antecedent, self.mentions, block, self.first_chosen_by)

    def ranking(self, wanted: PairTest) -> Ranking:
        """Rank every block, and keep each anaphor's first candidates and the wanted pairs."""
        met = np.zeros(len(self.mentions), np.intp)
        parts = list(self._kept(wanted, met))
        anaphor, candidate, chosen, passed, place, *values = map(_joined, zip(*parts, strict=True))
        pairs = Pairs(self.mentions, anaphor, candidate)
        pairs.columns.update(zip(self.features, values, strict=True))
        ranked = np.flatnonzero(place != UNRANKED)
        ranked = ranked[np.lexsort((place[ranked], anaphor[ranked]))]
        order = ranked[met[anaphor[ranked]] == len(self.antecedent.require)]
        return Ranking(pairs, chosen, passed, place, ranked, order, met, self)

    def _kept(self, wanted: PairTest, met: Indices) -> Iterator[list[Any]]:
        for anaphors in self.anaphors:
            block = self.around(anaphors[0])
            pairs = block.pairs
            met[anaphors], self.ranked_count[anaphors] = block.met[anaphors], block.ranked_count[anaphors]
            keep = wanted(block) | ((block.place != UNRANKED) & (block.place < KEPT))
            # For an anaphor with no ranked candidate, one that got furthest shows which line stopped the rule.
            furthest = np.flatnonzero(pairs.is_highest(block.passed) & (self.ranked_count[pairs.anaphor] == 0))
            keep[furthest[run_starts(pairs.anaphor[furthest])]] = True
            columns = (pairs.anaphor, pairs.candidate, block.chosen_before, block.passed, block.place)
            yield [column[keep] for column in (*columns, *(feature(pairs) for feature in self.features))]


def _joined(columns: Sequence[Any]) -> Any:
    return WordColumn.joined(columns) if isinstance(columns[0], WordColumn) else np.concatenate(columns)


def _rank_whole(
    antecedent: Antecedent, mentions: Mentions, anaphors: Indices, first_chosen_by: dict[int, int]
) -> Ranking:
    pairs = pool(mentions, anaphors, antecedent.window, antecedent.units, bool(antecedent.enclosing))
    if isinstance(antecedent.enclosing, Feature):
        pairs = pairs.only(~pairs.encloses | antecedent.enclosing(pairs))
    if antecedent.uses_chosen_before:
        chosen, passed, order = _ordered_in_turn(antecedent, pairs, first_chosen_by)
    else:
        chosen = np.zeros(len(pairs), bool)
        passed, order = _ordered(antecedent, Scope.of_pairs(pairs, np.arange(len(pairs))))
    entities = Groups(pairs.anaphor[order], mentions.entity[pairs.candidate[order]])
    ranked = order[any_of(entities.order[entities.starts], len(order))]  # each entity's best mention
    owners, place = pairs.anaphor[ranked], np.full(len(pairs), UNRANKED)
    place[ranked] = np.arange(len(ranked)) - owners.searchsorted(owners)
    best, met = ranked[starts_run(owners)], np.zeros(len(mentions), np.intp)
    met[pairs.anaphor[best]] = lines_passed(antecedent.require, Scope.of_pairs(pairs, best, chosen[best]))
    return Ranking(pairs, chosen, passed, place, ranked, ranked[met[owners] == len(antecedent.require)], met)


def _ordered(antecedent: Antecedent, scope: Scope) -> tuple[Indices, Indices]:
    """How many `where` lines each pair passes; and those that pass them all, by anaphor and best first."""
    passed = lines_passed(antecedent.where, scope)
    rows = (passed == len(antecedent.where)).nonzero()[0]
    if not len(rows):
        return passed, rows
    kept = scope.only(rows)
    assert kept.pairs is not None
    end = kept.pairs.candidate_end[kept.pair_rows]
    closest = scope.mentions.start[kept.rows] - (end << 32)  # of two that end together, the outer one
    keys = [kept.anaphors, *(_sort_key(preference, kept) for preference in antecedent.prefer), closest]
    return passed, rows[np.lexsort(keys[::-1])]


def _sort_key(preference: Preference, scope: Scope) -> NumberColumn:
    """Lower is better; a missing value sorts last."""
    if not isinstance(preference, Extreme):
        return (~holds(preference, scope)).astype(np.int8)
    values = np.asarray(scope.values(preference.operand), float)
    return -values if preference.highest else values


def _ordered_in_turn(
    antecedent: Antecedent, pairs: Pairs, first_chosen_by: dict[int, int]
) -> tuple[BoolColumn, Indices, Indices]:
    """`_ordered` for a rule with `chosen_before`, where each choice depends on the earlier ones.

    Every pair is ranked in two versions: as if its entity had been chosen, and as if not. One pass through the anaphors
    then takes the first version that is true, and notes in `first_chosen_by` which anaphor first chose each entity.
    """
    size, entities = len(pairs), pairs.mentions.entity[pairs.candidate]
    pair, assumed = np.tile(np.arange(size), 2), np.arange(2 * size) >= size
    scope = Scope.of_pairs(pairs, pair, assumed)
    passed, order = _ordered(antecedent, scope)
    is_accepted = lines_passed(antecedent.require, scope.only(order)) == len(antecedent.require)
    owners, entity, was_chosen = scope.anaphors[order], entities[pair[order]], assumed[order]
    starts = run_starts(owners).tolist()
    for start, stop in zip(starts, [*starts[1:], len(order)], strict=False):
        anaphor = owners.item(start)
        for version in range(start, stop):
            if was_chosen.item(version) == (first_chosen_by.get(entity.item(version), anaphor) < anaphor):
                if is_accepted[version]:
                    first_chosen_by.setdefault(entity.item(version), anaphor)
                break
    since = np.full(len(pairs.mentions), len(pairs.mentions))
    since[list(first_chosen_by)] = list(first_chosen_by.values())
    chosen = since[entities] < pairs.anaphor
    is_true = assumed == chosen[pair]
    return chosen, np.where(chosen, passed[size:], passed[:size]), pair[order[is_true[order]]]
