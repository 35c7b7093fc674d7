"""The gradient boosting model of Pagel 2018: one classifier for anaphors, and one for pairs."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np

from rulebridge.features import Feature, Mentions, NumberColumn, Pairs
from rulebridge.models.job import Parameters, TableJob
from rulebridge.models.model import Model, Reason
from rulebridge.models.trees import Trees, logistic


class Gbm(Model):
    @staticmethod
    def fit(job: TableJob) -> Parameters:
        from rulebridge.models.pagel2018.train import fit

        return fit(job)

    def provides(self) -> Iterable[Feature[Any]]:
        return self.mention_feature(self.anaphor), self.pair_feature(self.link)

    def anaphor(self, mentions: Mentions) -> NumberColumn:
        """The probability that the mention is a bridging anaphor."""
        return self._probability("anaphor", mentions)

    def link(self, pairs: Pairs) -> NumberColumn:
        """The probability that the pair is a bridging link."""
        return self._probability("link", pairs)

    @cached_property
    def parts(self) -> dict[str, Trees]:
        return {name: Trees.from_json(stored) for name, stored in self.card.stored("trees").items()}

    def _probability(self, part: str, table: Mentions | Pairs) -> NumberColumn:
        trees = self.parts[part]
        return logistic(trees.scores(trees.matrix(table, np.arange(len(table)))))

    def importance(self) -> dict[str, dict[str, float]]:
        return {name: trees.importance() for name, trees in self.parts.items()}

    def explain(self, table: Mentions | Pairs, row: int) -> list[Reason]:
        if isinstance(table, Pairs):
            return self.parts["link"].explain(self.own(table), row)
        return self.parts["anaphor"].explain(self.own(table), row)
