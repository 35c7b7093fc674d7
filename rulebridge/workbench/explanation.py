"""`rulebridge explain`: what each rule did with one mention, read from the trace of a real run on its document.

This module gathers the facts, and `cli/explanation.py` prints them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from rulebridge.core.document import Document
from rulebridge.core.errors import RulebridgeError, suggest
from rulebridge.core.files import well_formed
from rulebridge.dsl import Rule, declared_language
from rulebridge.dsl.rules import Condition
from rulebridge.engine import NO_RULE, Trace
from rulebridge.engine.conditions import Scope
from rulebridge.engine.ranking import Ranking
from rulebridge.engine.reasons import Absence, pool_absence
from rulebridge.evaluation.answers import Outcome
from rulebridge.evaluation.misses import Misses
from rulebridge.features import Mentions, Pairs
from rulebridge.features.columns import Indices
from rulebridge.formats import Reading
from rulebridge.models.model import Reason
from rulebridge.resolver import Resolver
from rulebridge.workbench.condition_results import ConditionResult, evaluate, value_of
from rulebridge.workbench.phrases import listed, meant_rows, normalised, shown

NOT_TRIED = "not tried"


@dataclass(frozen=True)
class Candidate:
    text: str
    sentences_back: int
    is_expected: bool
    rank: int | None = None  # from 1
    values: tuple[str, ...] = ()  # for each `prefer` line
    stopped_by: ConditionResult | None = None


@dataclass(frozen=True)
class RuleExplanation:
    """What one rule did with the mention."""

    rule: Rule
    result: str
    anaphor: list[ConditionResult]
    pool: int | None = None  # None if the rule did not get as far as candidates
    left: list[int] = field(default_factory=list)  # after each `where` line
    candidates: list[Candidate] = field(default_factory=list)
    required: list[ConditionResult] = field(default_factory=list)  # of the first candidate
    absence: Absence | None = None  # why the expected antecedent is not among the candidates
    reasons: dict[str, list[Reason]] = field(default_factory=dict)


@dataclass(frozen=True)
class Explanation:
    outcome: Outcome
    row: int
    expected: str | None = None  # the antecedent that the user has in mind; by default the gold one
    top: int = 5

    @property
    def mentions(self) -> Mentions:
        return self.outcome.resolution.mentions

    def evaluated(self, conditions: Iterable[Condition]) -> list[ConditionResult]:
        return [evaluate(condition, Scope.of_mentions(self.mentions, np.array([self.row]))) for condition in conditions]

    def by_rule(self) -> Iterator[RuleExplanation]:
        for number, trace in enumerate(self.outcome.resolution.traces):
            explained = RuleExplanation(trace.rule, self._result(number, trace), self.evaluated(trace.rule.anaphor))
            explained.reasons.update(_model_reasons(trace.rule, self.mentions, self.row, "anaphor"))
            if trace.ranking and trace.passed[self.row] == len(trace.rule.anaphor):
                explained = self._with_candidates(explained, trace.ranking.around(self.row).before_require)
            yield explained

    def why_missed(self) -> str:
        """For a gold link that the rules did not make, the same sentence as in the report; otherwise nothing."""
        misses = Misses.of(self.outcome)
        if (link := int(misses.links.number_of_row[self.row])) < 0 or not misses.links.has_antecedent[link]:
            return ""
        why, closest = misses.why(link), misses.rule[link]
        return f"in {self.outcome.resolution.traces[closest].rule.name}, {why}" if why and closest != NO_RULE else why

    def _result(self, number: int, trace: Trace) -> str:
        resolution, rule = self.outcome.resolution, trace.rule
        if not resolution.tried[self.row]:
            return NOT_TRIED
        if (passed := trace.passed[self.row]) < len(rule.anaphor):
            return f"stops at '{rule.anaphor[passed].text}'"
        if line := trace.refusal(self.row):
            return f"refuses its first candidate at '{line.text}'"
        if not trace.fired[self.row]:
            return "finds no antecedent"
        if (winner := resolution.winner[self.row]) not in (number, NO_RULE):
            return f"fires, but {resolution.traces[winner].rule.name} comes first"
        return "wins" if trace.ranking else "blocks"

    def _with_candidates(self, explained: RuleExplanation, ranking: Ranking) -> RuleExplanation:
        """The best candidates and the closest rejected ones; the expected one is among them if the pool holds it."""
        antecedent = explained.rule.antecedent
        assert antecedent
        pool, order = np.flatnonzero(ranking.pairs.anaphor == self.row), ranking.of(self.row).tolist()
        expected = set(pool[np.isin(ranking.pairs.candidate[pool], self.expected_rows)].tolist())
        rejected = pool[ranking.passed[pool] < len(antecedent.where)][::-1].tolist()
        missed = [] if expected & set(order) else sorted(expected, key=lambda pair: (ranking.passed[pair], pair))[-1:]
        ranked = [pair for place, pair in enumerate(order) if place < self.top or pair in expected]
        candidates = []
        for pair in dict.fromkeys([*ranked, *missed, *rejected[: self.top if not order else 0]]):
            row, scope = int(ranking.pairs.candidate[pair]), ranking.scope(np.array([pair]))
            back = int(self.mentions.sentence[self.row] - self.mentions.sentence[row])
            candidate = Candidate(shown(self.mentions, row), back, pair in expected)
            if pair in order:
                values = tuple(value_of(preference, scope) for preference in antecedent.prefer)
                candidates.append(replace(candidate, rank=order.index(pair) + 1, values=values))
            elif ranking.passed[pair] < len(antecedent.where):
                candidates.append(
                    replace(candidate, stopped_by=evaluate(antecedent.where[ranking.passed[pair]], scope))
                )
        if order:
            explained.reasons.update(_model_reasons(explained.rule, ranking.pairs, order[0], "antecedent"))
            explained.required.extend(evaluate(line, ranking.scope(np.array(order[:1]))) for line in antecedent.require)
        absence = None if expected else pool_absence(self.mentions, explained.rule, self.row, self.expected_rows)
        left = [int(np.sum(ranking.passed[pool] > line)) for line in range(len(antecedent.where))]
        return replace(explained, pool=len(pool), left=left, candidates=candidates, absence=absence)

    @cached_property
    def expected_rows(self) -> Indices:
        mentions = self.mentions
        if self.expected is None:
            all_pairs = Pairs(mentions, np.full(len(mentions), self.row), mentions.index)
            return np.flatnonzero(self.outcome.answers.is_right(all_pairs))
        if not (rows := meant_rows(mentions, self.expected)):
            raise RulebridgeError(f"'{self.expected}' is not a mention of this document, so it cannot be an antecedent")
        return np.flatnonzero(np.isin(mentions.entity, mentions.entity[rows]))


def near_misses(by_rule: Iterable[RuleExplanation]) -> list[RuleExplanation]:
    """The rules that took the anaphor but found no antecedent; without any, those that one line kept from it."""
    tried = [explained for explained in by_rule if explained.rule.antecedent and explained.result != NOT_TRIED]
    failures = [sum(not tested.holds for tested in explained.anaphor) for explained in tried]
    return [explained for explained, failed in zip(tried, failures, strict=True) if failed == min(*failures, 1)]


def _model_reasons(rule: Rule, table: Mentions | Pairs, row: int, part: str) -> dict[str, list[Reason]]:
    return {f"{model.name}, on the {part}": found for model in rule.models if (found := model.explain(table, row))}


def typed_text(text: str, resolver: Resolver) -> Reading:
    """A few sentences as a document, in the language of the resolver, of its rule set, or else of the text."""
    declared = declared_language(resolver.home / resolver.rules, resolver.lexicons, resolver.home)
    return Reading(Document("text", well_formed(text), resolver.lang or declared or resolver.language_of(text)))


def in_document(readings: Iterable[Reading], doc: str | None) -> Iterator[Reading]:
    """The one with this id; without an id, all."""
    ids = []
    for reading in readings:
        ids.append(reading.document.id)
        if doc in (None, reading.document.id):
            yield reading
    if doc is not None and doc not in ids:
        raise RulebridgeError(f"the input has no document '{doc}'{suggest(doc, ids)}")


def occurrences(
    phrase: str, readings: Iterable[Reading], resolver: Resolver, gold_anaphors: bool = False
) -> Iterator[tuple[Outcome, int]]:
    """The mentions that the phrase stands for. Only documents that hold it are analysed, and only when asked for."""
    wanted, fault, found = normalised(phrase), f"'{phrase}' does not occur in the text", False
    for reading in readings:
        if wanted and _unhyphenated(wanted) in _unhyphenated(normalised(reading.document.text)):
            outcome = resolver.outcome([reading], gold_anaphors)
            mentions = outcome.resolution.mentions
            for row in meant_rows(mentions, phrase):
                found = True
                yield outcome, row
            if not found:
                near = listed(mentions, [row for row in range(len(mentions)) if wanted in _sentence(mentions, row)])
                fault = f"'{phrase}' is not a mention, so no rule sees it; the mentions there are: {near}"
    if not found:
        raise RulebridgeError(fault)


def _unhyphenated(text: str) -> str:
    """The text may break a word at the end of a line."""
    return text.replace("-", "").replace("\N{SOFT HYPHEN}", "")


def _sentence(mentions: Mentions, row: int) -> str:
    return normalised(mentions.document(row).phrase(*sentence_span(mentions, row)).text)


def sentence_span(mentions: Mentions, row: int) -> tuple[int, int]:
    """In the row's own document."""
    bounds = np.searchsorted(mentions.words.sentence, [mentions.sentence[row], mentions.sentence[row] + 1])
    start, end = (bounds - mentions.words.offsets[mentions.doc[row]]).tolist()
    return start, end
