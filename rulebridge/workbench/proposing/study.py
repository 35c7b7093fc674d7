"""The gold corpus that proposals are tried on, and the evidence for one proposal.

A change raises F1 if the links that it adds are right more often than half of F1, or those that it removes less
often. So a change is weighed by its *profit*: its right links, less that break-even precision for each of its links.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

import numpy as np
from scipy.special import bdtrc

from rulebridge.dsl import Loader, Rule, RuleSet
from rulebridge.engine import apply_rule, passing_filter
from rulebridge.evaluation.answers import Answers
from rulebridge.features import BoolColumn, NumberColumn, Pairs
from rulebridge.features.columns import Groups, Indices

NO_LINK = -1
MIN_PRECISION = 0.1  # however low F1 is, a rule that is right less often than this is of no use to a reader
MIN_CHANCE = 0.05  # a generous guess at the precision of a rule that knows nothing
SIGNIFICANCE = 0.05
FIRST_SIGNIFICANCE = 0.002  # a search tests many rules, so the first sign that the labels mean anything must be strong
MIN_DOCUMENTS = 3
MIN_SHARE_OF_FOLDS = 0.6
CASES = 3


@dataclass(frozen=True)
class Decisions:
    """What some rules do to each mention. A blocking rule fires without a link."""

    fired: BoolColumn
    antecedent: Indices  # a row of the mentions, or NO_LINK
    is_right: BoolColumn

    @property
    def is_linked(self) -> BoolColumn:
        return np.asarray(self.antecedent != NO_LINK)

    def then(self, later: "Decisions") -> "Decisions":
        """The first rule that fires wins."""
        antecedent = np.where(self.fired, self.antecedent, later.antecedent)
        return Decisions(self.fired | later.fired, antecedent, np.where(self.fired, self.is_right, later.is_right))

    def profit(self, precision: float) -> NumberColumn:
        return np.asarray(self.is_right - precision * self.is_linked)


class Change(NamedTuple):
    """How many right and wrong links a proposal adds or, if negative, removes."""

    right: int
    wrong: int

    def __str__(self) -> str:
        return f"{self.right:+} right, {self.wrong:+} wrong"


@dataclass(frozen=True)
class ProposalEvidence:
    gain: float  # in points of resolution F1, on the held-out documents
    held_out: Change
    overall: Change
    documents: int  # in which the proposal helps
    folds: int  # likewise
    cases: list[str]


class Study:
    def __init__(self, answers: Answers, folds: Sequence[int], loader: Loader, rule_set: RuleSet) -> None:
        """`folds` gives each document's fold, from 0."""
        self.answers, self.mentions, self.loader = answers, answers.mentions, loader
        self.fold = np.array(folds)[self.mentions.doc]
        self.gold = np.bincount(folds, [len(gold.links) if gold else 0 for gold in answers.golds])
        self.folds = range(len(self.gold))
        self.tried = passing_filter(rule_set.anaphor, self.mentions)
        self._applied: dict[Rule, Decisions] = {}

    def decisions(self, *rules: Rule) -> Decisions:
        """What these rules do, in this order."""
        for rule in rules:
            if rule not in self._applied:
                trace = apply_rule(rule, self.mentions, self.tried)
                links = self.linking(trace.ranking.pairs.only(trace.ranking.best) if trace.ranking else None)
                self._applied[rule] = Decisions(trace.fired, links.antecedent, links.is_right)
        return reduce(Decisions.then, (self._applied[rule] for rule in rules), self.linking(None))

    def linking(self, pairs: Pairs | None) -> Decisions:
        """The decisions that make just these links."""
        antecedent, is_right = np.full(len(self.mentions), NO_LINK), np.zeros(len(self.mentions), bool)
        if pairs:
            antecedent[pairs.anaphor], is_right[pairs.anaphor] = pairs.candidate, self.answers.is_right(pairs)
        return Decisions(antecedent != NO_LINK, antecedent, is_right)

    def counts(self, decisions: Decisions, folds: Collection[int]) -> tuple[int, int, int]:
        """The right links, all links, and the gold links."""
        rows, gold = np.isin(self.fold, list(folds)), self.gold[list(folds)]
        return int(decisions.is_right[rows].sum()), int(decisions.is_linked[rows].sum()), int(gold.sum())

    def f1(self, decisions: Decisions, folds: Collection[int]) -> float:
        right, linked, gold = self.counts(decisions, folds)
        return 2 * right / max(linked + gold, 1)

    def break_even(self, decisions: Decisions) -> float:
        return max(self.f1(decisions, self.folds) / 2, MIN_PRECISION)

    def beats_guessing(self, decisions: Decisions, rows: BoolColumn, level: float = SIGNIFICANCE) -> bool:
        """Whether the links in these rows are right more often than if the gold antecedents were random mentions.

        A link to an entity with a long chain would then be right quite often.
        """
        mentions, rows = self.mentions, rows & decisions.is_linked
        earlier = Groups(mentions.doc).before(mentions.is_mention)[rows]
        of_entity = mentions.chains.before()[decisions.antecedent[rows]] + 1
        chance = np.clip(of_entity / np.maximum(earlier, 1), MIN_CHANCE, 1).sum() / max(len(earlier), 1)
        right = int(decisions.is_right[rows].sum())
        return beats_chance(right, len(earlier) - right, chance, level)

    def evidence(self, before: Decisions, after: Decisions, held_out: Collection[int]) -> ProposalEvidence | None:
        """None unless the change helps in the held-out folds, in most folds, and in several documents."""
        precision = self.break_even(before)
        profit = after.profit(precision) - before.profit(precision)
        by_fold, by_document = np.bincount(self.fold, profit, len(self.gold)), np.bincount(self.mentions.doc, profit)
        folds, documents = int((by_fold > 0).sum()), int((by_document > 0).sum())
        gain = 100 * (self.f1(after, held_out) - self.f1(before, held_out))
        is_widespread = documents >= MIN_DOCUMENTS and folds >= MIN_SHARE_OF_FOLDS * len(self.gold)
        if gain <= 0 or by_fold[list(held_out)].sum() <= 0 or not is_widespread:
            return None

        def change(folds: Collection[int]) -> Change:
            right, linked, _ = np.subtract(self.counts(after, folds), self.counts(before, folds)).tolist()
            return Change(right, linked - right)

        cases = self._cases(before, after, profit > 0, held_out)
        return ProposalEvidence(gain, change(held_out), change(self.folds), documents, folds, cases)

    def _cases(self, before: Decisions, after: Decisions, helps: BoolColumn, held_out: Collection[int]) -> list[str]:
        """Links that the change adds or removes, each from another document, the held-out ones first."""
        rows = np.flatnonzero(helps)
        rows = rows[np.unique(self.mentions.doc[rows], return_index=True)[1]]
        rows = rows[np.argsort(~np.isin(self.fold[rows], list(held_out)), kind="stable")][:CASES]
        antecedents = np.where(after.is_right, after.antecedent, before.antecedent)
        phrase, document = self.mentions.phrase, self.mentions.document
        return [f"{phrase(row).text} → {phrase(antecedents[row]).text} ({document(row).id})" for row in rows.tolist()]


def beats_chance(right: int, wrong: int, chance: float, level: float = SIGNIFICANCE) -> bool:
    """A binomial test: guessing would hardly give so many right links.

    >>> beats_chance(4, 6, 0.05), beats_chance(4, 60, 0.05)
    (True, False)
    """
    return right > 0 and bool(bdtrc(right - 1, right + wrong, chance) < level)
