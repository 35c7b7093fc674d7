"""Antecedent selection together with the clustering of sibling anaphors (Hou et al. 2018, section 5).

The constraints of the paper's table 10 say that two anaphors are siblings exactly if they take the same entity. So
the clustering follows from the choices, and a sibling formula is a bonus for agreeing.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.sparse import coo_array

from rulebridge.features import Feature, Mentions, NumberColumn, Pairs
from rulebridge.features.columns import Groups, run_starts
from rulebridge.features.vocabulary import once
from rulebridge.models.card import Spec
from rulebridge.models.decoding import best_choices
from rulebridge.models.linear import Columns, Linear
from rulebridge.models.model import Model, Reason, ranked, strongest_first
from rulebridge.models.options import Options, Scope
from rulebridge.models.trees import logistic

LEARNERS = ("loglinear", "svm", "bayes")
TIE_BREAK = 1e-5  # for each step by which a candidate is closer; the weights have four decimals
MIN_BONUS = 0.01


def is_pairwise(spec: Spec) -> bool:
    """Whether each pair is judged alone. Only the log-linear model compares candidates, and looks beyond the scope."""
    return spec.choice("learner", LEARNERS) != "loglinear"


def sibling_support(options: Options, score: NumberColumn, affinity: NumberColumn) -> NumberColumn:
    """Find the best choices for all anaphors together, and give the bonus that each option then gets from the others.

    `affinity` is what each row of `options.siblings` earns by agreeing.
    """
    support, tied = np.zeros(len(options)), np.flatnonzero(affinity >= MIN_BONUS)
    stretch = options.stretch[np.searchsorted(options.anaphor, options.siblings.anaphor[tied])]
    for start, stop in pairwise([*run_starts(stretch), len(tied)]):
        first, end = np.searchsorted(options.stretch, [stretch[start], stretch[start] + 1])
        sibling, option, other = options.agreements(tied[start:stop])
        bonus = coo_array((affinity[sibling], (option - first, other - first)), shape=(end - first, end - first))
        taken = best_choices(options.anaphor[first:end], score[first:end], bonus)
        support[first:end] = (bonus + bonus.T).tocsr() @ taken
    return support


@dataclass(frozen=True)
class _Decision:
    options: Options
    inputs: Columns
    score: NumberColumn
    support: NumberColumn


class Joint(Model):
    def provides(self) -> Iterable[Feature[Any]]:
        return [self.pair_feature(self.link)]

    def link(self, pairs: Pairs) -> NumberColumn:
        """How likely the candidate's entity is, from 0 to 1, given what the document's other anaphors take."""
        decision = once(self._decision)(pairs)
        options, total = decision.options, decision.score + decision.support
        if is_pairwise(self.card.spec):
            return np.where(options.in_scope, logistic(total), np.nan)[options.of_pair]
        rivals = Groups(options.anaphor)
        odds = np.exp(total - rivals.highest(total))
        return np.asarray((odds / rivals.total(odds))[options.of_pair])

    @cached_property
    def stored(self) -> dict[str, Any]:
        return dict(self.card.stored("weights"))

    @cached_property
    def parts(self) -> dict[str, Linear]:
        return {part: Linear.from_json(self.stored[part]) for part in ("link", "siblings") if part in self.stored}

    def _decision(self, pairs: Pairs) -> _Decision:
        options = Options(pairs, Scope(**self.stored["scope"]))
        inputs = options.inputs(self.card.spec)
        distance = np.searchsorted(pairs.anaphor, options.anaphor, "right") - options.closest
        score = self._score("link", inputs) - TIE_BREAK * distance
        if "siblings" not in self.parts:
            return _Decision(options, inputs, score, np.zeros(len(options)))
        affinity = self._score("siblings", options.sibling_inputs(self.card.spec))
        return _Decision(options, inputs, score, sibling_support(options, score, affinity))

    def _score(self, part: str, inputs: Columns) -> NumberColumn:
        return self.parts[part].scores(self.parts[part].indicators.matrix(inputs))[:, 0]

    def importance(self) -> dict[str, dict[str, float]]:
        """A sibling formula counts by the bonus that it gives on average."""
        parts = {"link": self.parts["link"].importance()}
        if siblings := self.parts.get("siblings"):
            parts["siblings"] = ranked({name: usual[0] for name, usual in siblings.usual.items()})
        return parts

    def explain(self, table: Mentions | Pairs, row: int) -> list[Reason]:
        if isinstance(table, Mentions):
            return []
        decision = once(self._decision)(self.own(table))
        option = int(decision.options.of_pair[row])
        siblings = ("siblings take this entity", "yes", float(decision.support[option]))
        return strongest_first([*self.parts["link"].explain(decision.inputs, option), siblings])


MODEL = Joint
