"""A rule's funnel: its lines in the order in which they apply, and how many of them each mention passes."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rulebridge.dsl import Rule
from rulebridge.dsl.rules import Extreme, Line, Preference
from rulebridge.engine import Trace
from rulebridge.engine.conditions import Scope, holds
from rulebridge.engine.ranking import Ranking
from rulebridge.evaluation.answers import Outcome
from rulebridge.features import BoolColumn, NumberColumn
from rulebridge.features.columns import Indices

# Where a gold link can be lost, in order. The first two lie before every rule.
STAGES = ("mention", "filter", "anaphor", "pool", "where", "prefer", "require", "precedence")


class Step(NamedTuple):
    stage: str
    text: str
    is_written: bool = False  # a line of the rule, rather than something that the engine does for every rule


def steps(rule: Rule) -> list[Step]:
    def written(stage: str, lines: tuple[Line, ...]) -> list[Step]:
        return [Step(stage, line.text, True) for line in lines]

    middle = []
    if antecedent := rule.antecedent:
        window = antecedent.window
        pool = "nearby, salient and opening phrases" if window is None else f"sentence distance up to {window}"
        middle = [
            Step("pool", f"the pool: {pool}"),
            *written("where", antecedent.where),
            *written("prefer", antecedent.prefer),
            Step("prefer", "the last tie goes to the closest"),
            *written("require", antecedent.require),
        ]
    return [*written("anaphor", rule.anaphor), *middle, Step("precedence", "no earlier rule fires")]


def preference_values(line: Preference, scope: Scope) -> BoolColumn | NumberColumn:
    if isinstance(line, Extreme) and len(scope):
        return np.asarray(scope.values(line.operand), float)
    return np.zeros(0) if isinstance(line, Extreme) else holds(line, scope)


@dataclass(frozen=True)
class Funnel:
    """For each row of the mentions, how many of one rule's steps it passes, or NOT_TRIED."""

    outcome: Outcome
    number: int

    @property
    def trace(self) -> Trace:
        return self.outcome.resolution.traces[self.number]

    @cached_property
    def steps(self) -> list[Step]:
        return steps(self.trace.rule)

    @cached_property
    def right_rank(self) -> Indices:
        """The first right place in the rule's ranking, also where `require` refuses it."""
        ranking = self.trace.ranking
        if ranking and len(ranking.ranked) > len(ranking.order):
            return self.outcome.answers.right_rank(replace(self.trace, ranking=ranking.before_require))
        return self.outcome.right_ranks[self.number]

    @cached_property
    def of_mention(self) -> Indices:
        """With any candidate."""
        ranking = self.trace.ranking
        rows = ranking.pairs.anaphor[ranking.before_require.best] if ranking else np.flatnonzero(self.trace.fired)
        return self._finished(self._through_where(slice(None)), rows)

    @cached_property
    def of_answer(self) -> Indices:
        """With a right candidate. It passes a line of `prefer` by being level there with the one ranked first."""
        ranking, antecedent, answers = self.trace.ranking, self.trace.rule.antecedent, self.outcome.answers
        if ranking is None or antecedent is None:
            return self.of_mention
        is_right = answers.is_right(ranking.pairs)
        passed = self._through_where(is_right)
        right = np.flatnonzero(is_right & (ranking.passed == len(antecedent.where)))
        anaphors = ranking.pairs.anaphor[right]
        np.maximum.at(passed, anaphors, passed[anaphors] + _lines_level(antecedent.prefer, ranking, right))
        return self._finished(passed, np.flatnonzero(self.right_rank == 0))

    def survivors(self) -> Indices:
        """Before the first step and after each: mentions, gold anaphors, and those that still have their answer."""
        is_gold = self.outcome.answers.is_anaphor
        columns = (self.of_mention, self.of_mention[is_gold], self.of_answer[is_gold])
        stopped = [np.bincount(column + 1, minlength=len(self.steps) + 2)[1:] for column in columns]
        return np.cumsum(np.transpose(stopped)[::-1], axis=0)[::-1]

    def _through_where(self, which: BoolColumn | slice) -> Indices:
        passed = self.trace.passed.copy()
        if ranking := self.trace.ranking:
            reached = len(self.trace.rule.anaphor) + 1 + ranking.passed[which]
            np.maximum.at(passed, ranking.pairs.anaphor[which], reached)
        return passed

    def _finished(self, passed: Indices, rows: Indices) -> Indices:
        """Take the rows that are past `prefer` through `require` and precedence."""
        before = sum(step.stage not in ("require", "precedence") for step in self.steps)
        met = self.trace.ranking.met[rows] if self.trace.ranking else 0
        passed[rows] = before + met + (self.outcome.resolution.winner[rows] == self.number)
        return passed


def _lines_level(prefer: tuple[Preference, ...], ranking: Ranking, rows: Indices) -> Indices:
    """For these pairs, how many lines it takes until one tells them from their anaphor's first candidate."""
    best = ranking.before_require.best
    rivals = best[np.searchsorted(ranking.pairs.anaphor[best], ranking.pairs.anaphor[rows])]
    level, count = np.ones(len(rows), bool), np.zeros(len(rows), np.intp)
    for line in prefer:
        ours, theirs = (preference_values(line, ranking.scope(side)) for side in (rows, rivals))
        level &= (ours == theirs) | (np.isnan(ours) & np.isnan(theirs))
        count += level
    return count
