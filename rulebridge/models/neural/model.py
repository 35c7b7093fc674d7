"""`boosted`, with networks over a pretrained encoder that rank the candidates and join in finding the anaphors.

The other modules here need PyTorch, so they are imported only once a score is asked for.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from scipy.special import logit

from rulebridge.features import Feature, Mentions, NumberColumn, Pairs
from rulebridge.models.boosted.model import Boosted, possible_anaphors
from rulebridge.models.boosted.siblings import softmax
from rulebridge.models.model import Model, Reason, require_pytorch
from rulebridge.models.trees import logistic

if TYPE_CHECKING:
    from rulebridge.models.neural.ensemble import Ensemble


class Neural(Boosted):
    is_large = True
    keeps_columns = False  # the encoder is outside the model's folder; its states are cached instead
    fit = staticmethod(Model.fit)

    def provides(self) -> Iterable[Feature[Any]]:
        return *super().provides(), self.pair_feature(self.direct)

    @cached_property
    def ensemble(self) -> "Ensemble":
        require_pytorch(f"the model '{self.name}'")
        from rulebridge.models.neural.ensemble import Ensemble

        return Ensemble.load(self.card)

    def anaphor(self, mentions: Mentions) -> NumberColumn:
        """The probability that the mention is a bridging anaphor; 0 if its entity was mentioned before."""
        rows, probability = possible_anaphors(mentions), super().anaphor(mentions)
        by_trees, share = logit(probability[rows].clip(1e-9, 1 - 1e-9)), self.card.spec.share("trees_share")
        probability[rows] = logistic((1 - share) * self.ensemble.anaphor_scores(mentions, rows) + share * by_trees)
        return probability

    def direct(self, pairs: Pairs) -> NumberColumn:
        """The networks' probability for this one mention, before the adjustment for what nearby anaphors chose."""
        return softmax(pairs, self.ensemble.link_scores(pairs)) if len(pairs) else np.zeros(0)

    def _first_scores(self, pairs: Pairs) -> NumberColumn:
        """The log-probability of each entity, from the probabilities of its mentions."""
        return np.asarray(np.log(np.bincount(self._entities(pairs)[1], self.value("direct", pairs)) + 1e-12))

    def explain(self, table: Mentions | Pairs, row: int) -> list[Reason]:
        """The networks give no reasons, so these are the trees': for the anaphor, and from the siblings."""
        if isinstance(table, Mentions):
            return super().explain(table, row)
        entities, position = self._entities(self.own(table))
        evidence = self._first_ranking(self.own(table))[1][position[[row]]]
        return self.parts["siblings"].explain(entities, position[row], evidence)
