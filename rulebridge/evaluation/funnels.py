"""A rule's funnel: its lines in the order in which they apply, and how many of them each mention passes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rulebridge.core.errors import Place
from rulebridge.dsl import Rule
from rulebridge.dsl.rules import Extreme, Line, Preference
from rulebridge.engine import Trace
from rulebridge.engine.conditions import Scope, holds
from rulebridge.engine.ranking import Ranking
from rulebridge.engine.reasons import Absence, pool_absence, sentence
from rulebridge.evaluation.answers import Answers
from rulebridge.features import BoolColumn, NumberColumn, Pairs
from rulebridge.features.columns import Indices

# Where a gold link can be lost, in order. The first two lie before every rule.
STAGES = ("mention", "filter", "anaphor", "pool", "where", "prefer", "require", "precedence")


class Step(NamedTuple):
    stage: str
    text: str
    line: int = 0  # in the rule's file; 0 for something that the engine does for every rule
    failure: str = ""  # a sentence on a gold link that is lost here


def written_steps(stage: str, lines: Iterable[Line]) -> list[Step]:
    return [Step(stage, line.text, line.place.line or 1, sentence(stage, line.text, line.place)) for line in lines]


def steps(rule: Rule) -> list[Step]:
    def implied(stage: str, text: str, place: Place, kind: str = "") -> Step:
        return Step(stage, text, 0, sentence(kind or stage, text, place))

    middle, place = [], rule.node.place
    if antecedent := rule.antecedent:
        middle = [
            implied("pool", "there are candidates", place),
            *written_steps("where", antecedent.where),
            *written_steps("prefer", antecedent.prefer),
            implied("prefer", "a tie goes to the closest", rule.node.keywords()["antecedent"].place, "tie"),
            *written_steps("require", antecedent.require),
        ]
    return [*written_steps("anaphor", rule.anaphor), *middle, implied("precedence", "no earlier rule fires", place)]


def preference_values(line: Preference, scope: Scope) -> BoolColumn | NumberColumn:
    if isinstance(line, Extreme) and len(scope):
        return np.asarray(scope.values(line.operand), float)
    return np.zeros(0) if isinstance(line, Extreme) else holds(line, scope)


@dataclass(frozen=True)
class Funnel:
    """For each row of the mentions, how many of one rule's steps it passes, or NOT_TRIED.

    The last step, precedence, is left to the caller. So a funnel stays true while other rules change.
    """

    answers: Answers
    trace: Trace

    @cached_property
    def steps(self) -> list[Step]:
        return steps(self.trace.rule)

    @cached_property
    def right_rank(self) -> Indices:
        """The first right place in the rule's ranking, also where `require` refuses it."""
        ranking = self.trace.ranking
        return self.answers.right_rank(replace(self.trace, ranking=ranking and ranking.before_require))

    @cached_property
    def of_mention(self) -> Indices:
        """With any candidate."""
        ranking = self.trace.ranking
        rows = ranking.pairs.anaphor[ranking.before_require.best] if ranking else np.flatnonzero(self.trace.fired)
        return self._finished(self._through_where(slice(None)), rows)

    @cached_property
    def of_answer(self) -> Indices:
        """With a right candidate. It passes a line of `prefer` by being level there with the one ranked first."""
        ranking, antecedent, answers = self.trace.ranking, self.trace.rule.antecedent, self.answers
        if ranking is None or antecedent is None:
            return self.of_mention
        is_right = answers.is_right(ranking.pairs)
        passed = self._through_where(is_right)
        right = np.flatnonzero(is_right & (ranking.passed == len(antecedent.where)))
        anaphors = ranking.pairs.anaphor[right]
        np.maximum.at(passed, anaphors, passed[anaphors] + _lines_level(antecedent.prefer, ranking, right))
        return self._finished(passed, np.flatnonzero(self.right_rank == 0))

    @cached_property
    def absences(self) -> dict[int, Absence]:
        """For each gold anaphor that meets the rule's conditions and has no right candidate, why it has none."""
        mentions, rule, found = self.answers.mentions, self.trace.rule, {}
        is_lost = self.answers.is_anaphor & (self.of_answer == len(rule.anaphor))
        for row in np.flatnonzero(is_lost).tolist() if rule.antecedent else ():
            rows = np.arange(*mentions.doc.searchsorted([mentions.doc[row], mentions.doc[row] + 1]))
            right = rows[self.answers.is_right(Pairs(mentions, np.full(len(rows), row), rows))]
            found[row] = pool_absence(mentions, rule, row, right)
        return found

    def survivors(self, won: Indices) -> Indices:
        """Before the first step and after each: mentions, gold anaphors, and those that still have their answer."""
        gold = won[self.answers.is_anaphor[won]]
        last = len(won), len(gold), np.count_nonzero(self.of_answer[gold] == len(self.steps) - 1)
        return np.vstack([self._survivors, np.array(last, np.intp)])

    @cached_property
    def _survivors(self) -> Indices:
        is_gold = self.answers.is_anaphor
        columns = (self.of_mention, self.of_mention[is_gold], self.of_answer[is_gold])
        stopped = [np.bincount(column + 1, minlength=len(self.steps) + 1)[1:] for column in columns]
        return np.cumsum(np.transpose(stopped)[::-1], axis=0)[::-1]

    def _through_where(self, which: BoolColumn | slice) -> Indices:
        passed = self.trace.passed.copy()
        if ranking := self.trace.ranking:
            reached = len(self.trace.rule.anaphor) + 1 + ranking.passed[which]
            np.maximum.at(passed, ranking.pairs.anaphor[which], reached)
        return passed

    def _finished(self, passed: Indices, rows: Indices) -> Indices:
        """Take the rows that are past `prefer` through `require`."""
        before = sum(step.stage not in ("require", "precedence") for step in self.steps)
        met = self.trace.ranking.met[rows] if self.trace.ranking else 0
        passed[rows] = before + met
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
