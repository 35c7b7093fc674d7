"""A beam search for the most profitable rule. Each step adds one condition, and chooses the ranking anew."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rulebridge.features import BoolColumn, NumberColumn
from rulebridge.features.columns import Indices
from rulebridge.workbench.proposing.bits import Bits, BitTable, blocks, first_is_right, preferring

MAX_CONDITIONS = 6
MAX_PREFERENCES = 2  # yes/no lines of `prefer`, before the last line
PREFERENCES = (
    *("same_head", "same_compound_head", "same_type", "same_role", "is_more_general", "modifies_same_noun"),
    *("is_part_of", "in_frame", "has_top_connectivity", "is_subject", "is_name", "is_given", "in_headline"),
    *("not is_pronoun", "not is_speaker_or_hearer", "not is_embedded", "number is plural"),
    *("sentence_distance <= 0", "sentence_distance <= 1", "sentence_distance <= 2"),
)
# An unfinished rule is judged as if each condition still to come left only this share of its links, and all the right
# ones. Each guess fills a part of the beam, so that it holds both broad and narrow rules.
SHARES_LEFT = (0.6, 0.75, 0.9)
BEAM_PART = 4
MAX_CHILDREN = 2  # of one rule in a part of the beam, so that the beam stays varied


class Draft(NamedTuple):
    """A rule as lines of text."""

    anaphor: tuple[str, ...]
    where: tuple[str, ...]
    prefer: tuple[str, ...]


@dataclass(frozen=True)
class State:
    """A rule as columns of the table, and the rows on which it fires."""

    conditions: tuple[int, ...]
    preferences: tuple[int, ...]
    ranking: str
    rows: Indices


class RuleSearch:
    def __init__(self, table: BitTable, line_cost: float) -> None:
        """`line_cost` is the profit that each line must earn."""
        self.table, self.cost = table, line_cost
        self.preferences = [n for n, text in enumerate(table.texts) if n >= table.first_where and text in PREFERENCES]

    def best(self, usable: BoolColumn, precision: float) -> Draft | None:
        """The rule with the highest profit on these mentions, if any has one."""
        rows = np.flatnonzero(usable[self.table.mention])
        beam, best, best_profit = [self._state((), rows)], tuple[int, ...](), 0.0
        for size in range(1, MAX_CONDITIONS + 1):
            right, linked = np.array([self._counts(state) for state in beam]).transpose(1, 0, 2)
            lines = size + np.array([[len(state.preferences)] for state in beam])
            profit = right - precision * linked - self.cost * lines
            if profit.max() > best_profit:
                parent, column = divmod(int(profit.argmax()), profit.shape[1])
                best, best_profit = (*beam[parent].conditions, column), profit.max()
            is_open = (right - self.cost * (lines + 1) > best_profit) & (linked < linked[:, :1])
            shares = (share ** (MAX_CONDITIONS - size) for share in SHARES_LEFT)
            promises = [np.where(is_open, right - precision * linked * share, -np.inf) for share in shares]
            if size == MAX_CONDITIONS or not (beam := self._next_beam(beam, promises)):
                break
        return self._draft(self._revised(best, rows, precision)) if best else None

    def _next_beam(self, beam: list[State], promises: list[NumberColumn]) -> list[State]:
        """Two rules that promise exactly the same are taken to be one."""
        chosen: dict[float, tuple[int, int]] = {}
        for promise in promises:
            parents: list[int] = []
            for place in np.argsort(-promise, axis=None, kind="stable").tolist():
                parent, column = divmod(place, promise.shape[1])
                if len(parents) == BEAM_PART or promise[parent, column] == -np.inf:
                    break
                key = round(float(promises[0][parent, column]), 3)
                if key not in chosen and (len(beam) == 1 or parents.count(parent) < MAX_CHILDREN):
                    chosen[key] = parent, column
                    parents.append(parent)
        return [
            self._state((*beam[parent].conditions, column), beam[parent].rows) for parent, column in chosen.values()
        ]

    def _revised(self, conditions: tuple[int, ...], rows: Indices, precision: float) -> State:
        """Drop or replace each condition in turn, since later ones may have made it a poor choice."""
        state = self._state(conditions, rows)
        for column in conditions:
            others = tuple(other for other in state.conditions if other != column)
            right, linked = self._counts(State(others, state.preferences, state.ranking, self._firing(others, rows)))
            profit = right - precision * linked
            profit[0] += self.cost
            profit[column] += self.cost / 3  # a replacement must be clearly better
            state = self._state((*others, int(profit.argmax())), rows)
        return state

    def _counts(self, state: State) -> tuple[NumberColumn, NumberColumn]:
        """For each condition that could be added: the right links, and all links."""
        passing, ranked, weight = self.table.passing, self.table.ranked[state.ranking], self.table.weight
        right, linked = np.zeros((2, passing.shape[1]))
        rows, left = state.rows, _left(passing, state.conditions, state.rows)
        for block in blocks(len(rows)):
            linked += weight[rows[block]] @ (passing[rows[block]] & left[block] != 0)
        rows, left = self._solvable(state.conditions, state.rows, state.ranking)
        for block in blocks(len(rows)):
            table = ranked[rows[block]]
            narrowed = table[:, :-1] & left[block]
            for column in state.preferences:
                narrowed = preferring(narrowed, table[:, column, None])
            right += weight[rows[block]] @ first_is_right(narrowed, table[:, -1:])
        return right, linked

    def _solvable(self, conditions: tuple[int, ...], rows: Indices, ranking: str) -> tuple[Indices, Bits]:
        """The rows in which a right candidate passes the conditions, and all the candidates that pass there."""
        ranked, rows = self.table.ranked[ranking], rows[rows < self.table.anaphors]
        left = _left(ranked, conditions, rows)
        is_solvable = left[:, 0] & ranked[rows, -1] != 0
        return rows[is_solvable], left[is_solvable]

    def _firing(self, conditions: tuple[int, ...], rows: Indices) -> Indices:
        return np.asarray(rows[_left(self.table.passing, conditions, rows)[:, 0] != 0])

    def _state(self, conditions: tuple[int, ...], rows: Indices) -> State:
        """These conditions with the ranking that suits them best."""
        rows = self._firing(conditions, rows)
        tried = {ranking: self._preferences(conditions, rows, ranking) for ranking in self.table.ranked}
        ranking = max(tried, key=lambda name: tried[name][0])
        return State(tuple(filter(None, conditions)), tried[ranking][1], ranking, rows)

    def _preferences(self, conditions: tuple[int, ...], rows: Indices, ranking: str) -> tuple[float, tuple[int, ...]]:
        """The yes/no lines that pay for themselves before this ranking, and the right links less their cost."""
        rows, left = self._solvable(conditions, rows, ranking)
        ranked, columns, chosen = self.table.ranked[ranking], [0, *self.preferences], tuple[int, ...]()
        options, right = ranked[rows[:, None], columns], ranked[rows, -1:]
        for size in range(MAX_PREFERENCES):
            narrowed = preferring(left, options)
            values = self.table.weight[rows] @ first_is_right(narrowed, right) - self.cost * (size + 1)
            values[0] += self.cost
            if not (best := int(values.argmax())):
                break
            left, chosen = narrowed[:, best, None], (*chosen, columns[best])
        return float(values.max()), chosen

    def _draft(self, state: State) -> Draft:
        texts, first_where = self.table.texts, self.table.first_where
        anaphor = tuple(texts[column] for column in state.conditions if column < first_where)
        where = tuple(texts[column] for column in state.conditions if column >= first_where)
        return Draft(anaphor, where, (*(texts[column] for column in state.preferences), state.ranking))


def _left(table: Bits, conditions: tuple[int, ...], rows: Indices) -> Bits:
    """The candidates that pass all the conditions, as a table with one column."""
    return np.asarray(np.bitwise_and.reduce(table[rows[:, None], [0, *conditions]], axis=1, keepdims=True))
