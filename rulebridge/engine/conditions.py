"""Evaluates conditions. Each is tested on many mentions or pairs at once, and gives a yes/no column."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from time import thread_time
from typing import Any, cast

import numpy as np
import regex

from rulebridge.core.errors import RulebridgeError
from rulebridge.dsl.rules import ChosenBefore, Condition, Group, Nested, Operand, Test
from rulebridge.features import BoolColumn, Column, Mentions, Pairs, WordColumn
from rulebridge.features.columns import Groups, Indices, any_of, ranges
from rulebridge.features.form import head
from rulebridge.lexicon import WordList, fold

COMPARE: dict[str, Callable[[Any, Any], BoolColumn]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "is": operator.eq,
}
OPPOSITE = {"is not": "is", "not in": "in"}
PATTERN_SECONDS, SECONDS_A_WORD = 0.5, 0.0002  # of processor time


@dataclass(frozen=True)
class Scope:
    """The rows that a condition is tested on: mentions, or candidates together with their anaphors."""

    mentions: Mentions
    rows: Indices
    anaphors: Indices
    pairs: Pairs | None = None
    pair_rows: Indices | None = None
    chosen_before: BoolColumn | None = None

    @classmethod
    def of_mentions(cls, mentions: Mentions, rows: Indices) -> "Scope":
        return cls(mentions, rows, rows)

    @classmethod
    def of_pairs(cls, pairs: Pairs, rows: Indices, chosen_before: BoolColumn | None = None) -> "Scope":
        return cls(pairs.mentions, pairs.candidate[rows], pairs.anaphor[rows], pairs, rows, chosen_before)

    def __len__(self) -> int:
        return len(self.rows)

    def only(self, keep: Indices) -> "Scope":
        pair_rows = None if self.pair_rows is None else self.pair_rows[keep]
        chosen = None if self.chosen_before is None else self.chosen_before[keep]
        return Scope(self.mentions, self.rows[keep], self.anaphors[keep], self.pairs, pair_rows, chosen)

    def values(self, operand: Operand) -> Column:
        table, rows = self.rows_for(operand)
        return cast(Column, operand.feature(table)[rows])

    def rows_for(self, operand: Operand) -> tuple[Mentions | Pairs, Indices]:
        """The table that holds an operand's column, and the scope's rows in it."""
        if operand.feature.of_pairs:
            assert self.pairs is not None and self.pair_rows is not None
            return self.pairs, self.pair_rows
        return self.mentions, self.anaphors if operand.of_anaphor else self.rows

    def plain_values(self, operand: Operand) -> list[bool | float | str | None]:
        """The values as Python's own, with None for a missing one."""
        column = self.values(operand) if len(self) else np.empty(0)
        if isinstance(column, WordColumn):
            return [word or None for word in column]
        return [None if value != value else value for value in column.tolist()]


def lines_passed(conditions: tuple[Condition, ...], scope: Scope) -> Indices:
    """How many lines each row passes before the first one that it fails."""
    passed, alive = np.zeros(len(scope), np.intp), np.arange(len(scope))
    for number, condition in enumerate(conditions, 1):
        if not len(alive):
            break
        alive = alive[holds(condition, scope if len(alive) == len(passed) else scope.only(alive))]
        passed[alive] = number
    return passed


def holds(condition: Condition, scope: Scope) -> BoolColumn:
    if not len(scope.rows):
        return np.zeros(0, bool)
    match condition:
        case Test():
            return _passes(condition, scope)
        case Group(quantifier="all of"):
            return np.asarray(lines_passed(condition.conditions, scope) == len(condition.conditions))
        case Group():
            some = _any_holds(condition.conditions, scope)
            return np.asarray(some if condition.quantifier == "any of" else ~some)
        case Nested():
            return _holds_for_related(condition, scope)
        case ChosenBefore():
            return np.zeros(len(scope), bool) if scope.chosen_before is None else scope.chosen_before


def _any_holds(conditions: tuple[Condition, ...], scope: Scope) -> BoolColumn:
    """A later line is tested only where the earlier ones failed."""
    some = holds(conditions[0], scope)
    for condition in conditions[1:]:
        some, undecided = some.copy(), (~some).nonzero()[0]
        some[undecided] = holds(condition, scope.only(undecided))
    return some


def related_to(condition: Nested, scope: Scope) -> tuple[Indices, Scope]:
    """The phrases that a relation leads to and, for each, the position in the scope that it comes from."""
    mentions, rows, anaphors = scope.mentions, scope.anaphors if condition.of_anaphor else scope.rows, scope.anaphors
    if condition.relation.needs_words:
        rows, anaphors = mentions.rows_with_words(rows), mentions.rows_with_words(anaphors)
        mentions = mentions.with_words
    sources, targets = condition.relation.compute(mentions)
    which, position = ranges(sources.searchsorted(rows), sources.searchsorted(rows, "right"))
    return which, Scope(mentions, targets[position], anaphors[which])


def _holds_for_related(condition: Nested, scope: Scope) -> BoolColumn:
    which, related = related_to(condition, scope)
    # Each pair is tested once; otherwise relations inside relations would multiply the rows at every level.
    alike = Groups(related.anaphors, related.rows) if condition.names_anaphor else Groups(related.rows)
    passed = lines_passed(condition.conditions, related.only(alike.order[alike.starts]))[alike.group]
    return any_of(which[passed == len(condition.conditions)], len(scope))


def _passes(test: Test, scope: Scope) -> BoolColumn:
    """A missing value fails every comparison, also `is not`."""
    column = scope.values(test.operand)
    if not test.operator:
        return np.asarray(column, bool)
    other = scope.values(test.value) if isinstance(test.value, Operand) else None
    known = _is_known(column) if other is None else _is_known(column) & _is_known(other)
    if test.operator == "has":
        return known
    if isinstance(column, WordColumn):
        fits = _words_fit(test, column, other, scope)
    elif isinstance(test.value, tuple):
        fits = np.isin(column, test.value)
    else:
        fits = COMPARE[OPPOSITE.get(test.operator, test.operator)](column, test.value if other is None else other)
    return known & (~fits if test.operator in OPPOSITE else fits)


def _is_known(column: Column) -> BoolColumn:
    return column.known if isinstance(column, WordColumn) else ~np.isnan(column)


def _words_fit(test: Test, column: WordColumn, other: Column | None, scope: Scope) -> BoolColumn:
    value: Any = test.value
    if isinstance(other, WordColumn):
        return column.equals(other)
    feature, (table, rows) = test.operand.feature, scope.rows_for(test.operand)
    if isinstance(value, WordList):
        return scope.mentions.head_in(value)[rows] if feature is head else column.test(value.holds)
    if not isinstance(value, str):
        return _matches(test, value, column)
    if (fold, feature) not in table.columns:  # many lines test the same feature
        table.columns[fold, feature] = feature(table).map(fold)
    return cast(WordColumn, table.columns[fold, feature])[rows].among(value)


def _matches(test: Test, pattern: regex.Pattern, column: WordColumn) -> BoolColumn:
    """All the words share one time limit, so that a pattern which is only fairly slow on each is stopped too."""
    deadline = thread_time() + PATTERN_SECONDS

    def search(word: str) -> object:
        nonlocal deadline
        deadline += SECONDS_A_WORD
        if (left := deadline - thread_time()) <= 0:
            raise TimeoutError
        return pattern.search(word, timeout=left)

    try:
        return column.test(search)
    except (TimeoutError, MemoryError):
        raise RulebridgeError("this regular expression is too slow; simplify its repetitions", test.place) from None
