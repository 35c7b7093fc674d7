"""Joint decisions, in place of a Markov logic engine.

Each item takes one of its choices. A choice has a score, and two choices may earn a bonus by being taken together.
Here the second item gives up its own best choice for the bonus:

>>> bonus = coo_array(([2.0], ([0], [3])), shape=(4, 4))
>>> best_choices(np.array([0, 0, 1, 1]), np.array([3.0, 0, 1, 0]), bonus).tolist()
[True, False, False, True]
"""

from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array, hstack

from rulebridge.features import BoolColumn, NumberColumn
from rulebridge.features.columns import Groups, Indices, any_of, run_starts

ROUNDS = 10  # of pruning
BLOCK = 4000  # bonuses in one integer program; a component of items with more is cut
BRANCHES = 50  # for one program; unlike a time limit, this gives the same answer on every machine


class _Bonuses(NamedTuple):
    """The bonuses, each listed from both ends, sorted."""

    choice: Indices
    other: Indices
    bonus: NumberColumn

    def only(self, keep: BoolColumn | Indices) -> "_Bonuses":
        return _Bonuses(self.choice[keep], self.other[keep], self.bonus[keep])


def best_choices(item: Indices, score: NumberColumn, bonus: coo_array) -> BoolColumn:
    """The choices with the highest total. `item` is sorted; bonuses are positive, and join different items."""
    both_ways = (bonus + bonus.T).tocsr().sorted_indices().tocoo()
    bonuses = _Bonuses(both_ways.row.astype(np.intp), both_ways.col.astype(np.intp), both_ways.data)
    items, score = Groups(item), score.astype(float)
    for _ in range(ROUNDS):
        score[_is_beaten(items, score, bonuses)] = -np.inf
        is_open = np.isfinite(score)
        is_settled = is_open & (items.total(is_open) == 1)
        score += np.bincount(bonuses.choice, bonuses.bonus * is_settled[bonuses.other], len(score))
        is_open &= ~is_settled
        if (keep := is_open[bonuses.choice] & is_open[bonuses.other]).all():
            break
        bonuses = bonuses.only(keep)
    taken = items.first(-score) == np.arange(len(score))
    if len(bonuses.choice):
        block = _blocks(items, bonuses)
        bonuses = bonuses.only(block[bonuses.choice] == block[bonuses.other])
        open_choices = np.flatnonzero(is_open & (items.total(any_of(bonuses.choice, len(score))) > 0))
        for choices, own in zip(_split(block[open_choices]), _split(block[bonuses.choice]), strict=True):
            if (found := _solve(open_choices[choices], items.group, score, bonuses.only(own))) is not None:
                taken[open_choices[choices]] = found
    return np.asarray(taken)


def _is_beaten(items: Groups, score: NumberColumn, bonuses: _Bonuses) -> BoolColumn:
    """Whether the item's best-scoring choice is as good, whatever the other items take (dead-end elimination)."""
    size, favourite = len(score), items.first(-score)
    keys, wanted = bonuses.choice * size + bonuses.other, favourite[bonuses.choice] * size + bonuses.other
    found = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    lead = np.maximum(bonuses.bonus - np.where(keys[found] == wanted, bonuses.bonus[found], 0), 0)
    starts = run_starts(bonuses.choice * size + items.group[bonuses.other])
    at_best = np.bincount(bonuses.choice[starts], np.maximum.reduceat(lead, starts), size)
    return np.asarray((score + at_best <= score[favourite]) & (favourite != np.arange(size)))


def _blocks(items: Groups, bonuses: _Bonuses) -> Indices:
    """For each choice, its integer program. Small connected components share one, and a huge one is cut up."""
    from scipy.sparse.csgraph import connected_components

    ends = items.group[bonuses.choice], items.group[bonuses.other]
    component = connected_components(coo_array((bonuses.bonus, ends), shape=(items.size, items.size)))[1]
    load = np.bincount(ends[0], minlength=items.size) // 2
    component_load = np.bincount(component, load).astype(int)
    shared = ((np.cumsum(component_load) - component_load) // BLOCK)[component]
    is_huge = (component_load > BLOCK)[component]
    return Groups(shared, is_huge, is_huge * (Groups(component).before(load) // BLOCK)).group[items.group]


def _split(keys: Indices) -> list[Indices]:
    order = np.argsort(keys, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(keys) else []


def _solve(choices: Indices, item: Indices, score: NumberColumn, bonuses: _Bonuses) -> BoolColumn | None:
    """An integer program, with a variable for each choice and each bonus."""
    from scipy.optimize import LinearConstraint, milp

    bonuses = bonuses.only(bonuses.choice < bonuses.other)
    size, count = len(choices), len(bonuses.bonus)
    own, other = np.concatenate([bonuses.choice, bonuses.other]), np.concatenate([bonuses.other, bonuses.choice])
    # Of a choice's bonuses to one other item at most one pays, and only if the choice is taken.
    sides = Groups(own, item[other])
    owner = np.empty(sides.size, np.intp)
    owner[sides.group] = np.searchsorted(choices, own)
    takes = _ones(np.arange(sides.size), owner, size)
    pays = _ones(sides.group, np.tile(np.arange(count), 2), count)
    one_each = _ones(Groups(item[choices]).group, np.arange(size), size + count)
    result = milp(
        -np.concatenate([score[choices], bonuses.bonus]),
        constraints=[LinearConstraint(one_each, 1, 1), LinearConstraint(hstack([-takes, pays]), ub=0)],
        integrality=np.arange(size + count) < size,
        options={"node_limit": BRANCHES, "mip_rel_gap": 0},
    )
    return None if result.x is None else np.asarray(result.x[:size] > 0.5)


def _ones(rows: Indices, columns: Indices, width: int) -> coo_array:
    return coo_array((np.ones(len(rows)), (rows, columns)), shape=(rows.max() + 1, width))
