"""`boosted`, with networks over a pretrained encoder that rank the candidates and join in finding the anaphors.

The other modules here need PyTorch, so they are imported only once a score is asked for.
"""

from collections.abc import Iterable
from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import numpy as np
from scipy.special import logit

from rulebridge.core.errors import RulebridgeError
from rulebridge.features import Feature, Mentions, NumberColumn, Pairs
from rulebridge.features.columns import Indices
from rulebridge.models.boosted import Boosted, possible_anaphors
from rulebridge.models.card import Spec
from rulebridge.models.model import Reason
from rulebridge.models.siblings import softmax
from rulebridge.models.trees import logistic

if TYPE_CHECKING:
    from rulebridge.models.neural.ensemble import Ensemble


def require_extra() -> None:
    if not all(map(find_spec, ("torch", "transformers", "safetensors"))):
        raise RulebridgeError(
            "the neural model needs PyTorch and transformers; install them with: pip install 'rulebridge[neural]'"
        )


class Neural(Boosted):
    keeps_columns = False  # the encoder lies elsewhere, and its own output is kept

    def provides(self) -> Iterable[Feature[Any]]:
        return *super().provides(), self.pair_feature(self.direct)

    @cached_property
    def ensemble(self) -> "Ensemble":
        require_extra()
        from rulebridge.models.neural.ensemble import Ensemble

        return Ensemble.load(self.card)

    def anaphor(self, mentions: Mentions) -> NumberColumn:
        """The probability that the mention is a bridging anaphor; 0 if its entity was mentioned before."""
        by_networks = self.ensemble.anaphor_scores(mentions, possible_anaphors(mentions))
        return blend(self.card.spec, mentions, by_networks, super().anaphor(mentions))

    def direct(self, pairs: Pairs) -> NumberColumn:
        """The networks' probability for this very mention, before its entity's are added up and siblings are heard."""
        return softmax(pairs, self.ensemble.link_scores(pairs)) if len(pairs) else np.zeros(0)

    def _first_scores(self, pairs: Pairs) -> NumberColumn:
        return entity_scores(self._entities(pairs)[1], self.value("direct", pairs))

    def explain(self, table: Mentions | Pairs, row: int) -> list[Reason]:
        """The networks give no reasons, so these are the trees': for the anaphor, and from the siblings."""
        if isinstance(table, Mentions):
            return super().explain(table, row)
        entities, position = self._entities(self.own(table))
        evidence = self._first_ranking(self.own(table))[1][position[[row]]]
        return self.parts["siblings"].explain(entities, position[row], evidence)


def blend(spec: Spec, mentions: Mentions, by_networks: NumberColumn, by_trees: NumberColumn) -> NumberColumn:
    """A probability for each row, from the networks' log-odds for the possible anaphors and the trees' probability."""
    rows, probability, share = possible_anaphors(mentions), np.zeros(len(mentions)), spec.share("trees_share")
    probability[rows] = logistic((1 - share) * by_networks + share * logit(by_trees[rows].clip(1e-9, 1 - 1e-9)))
    return probability


def blend_rankers(spec: Spec, by_networks: NumberColumn, by_adapters: NumberColumn) -> NumberColumn:
    share = spec.share("adapters_share")
    return (1 - share) * by_networks + share * by_adapters


def entity_scores(entity: Indices, probability: NumberColumn) -> NumberColumn:
    """Log-probabilities of entities, from the probabilities of their mentions."""
    return np.asarray(np.log(np.bincount(entity, probability) + 1e-12))


MODEL = Neural
