"""Loading a neural model's networks, and averaging their scores."""

from dataclasses import dataclass

import numpy as np
import safetensors.torch
from torch import nn

from rulebridge.features import Mentions, NumberColumn, Pairs
from rulebridge.features.columns import Indices, run_starts
from rulebridge.models.card import Card, Spec
from rulebridge.models.linear import Indicators
from rulebridge.models.neural.adapters import AdaptedNetwork, AdapterInputs
from rulebridge.models.neural.evidence import Evidence, encoder_of
from rulebridge.models.neural.networks import AnaphorNetwork, LinkNetwork, predict
from rulebridge.models.neural.states import States

WEIGHTS = "networks.safetensors"
NETWORKS = {"anaphor": AnaphorNetwork, "link": LinkNetwork, "adapted": AdaptedNetwork}
ANAPHORS_AT_ONCE = 512


@dataclass(frozen=True)
class Ensemble:
    spec: Spec
    evidence: Evidence
    networks: dict[str, list[nn.Module]]

    def anaphor_scores(self, mentions: Mentions, rows: Indices) -> NumberColumn:
        """Log-odds."""
        if not len(rows):
            return np.zeros(0)
        return predict(self.networks["anaphor"], self.evidence.of_anaphors(self._states(mentions), mentions, rows))

    def link_scores(self, pairs: Pairs) -> NumberColumn:
        """Log-probabilities, but for a constant for each anaphor."""
        starts = run_starts(pairs.anaphor)[::ANAPHORS_AT_ONCE]
        runs = np.split(np.arange(len(pairs)), starts)[1:]
        return np.concatenate([np.zeros(0), *(self._link_scores(pairs, rows) for rows in runs)])

    def _link_scores(self, pairs: Pairs, rows: Indices) -> NumberColumn:
        states = self._states(pairs.mentions)
        scores = predict(self.networks["link"], self.evidence.of_pairs(states, pairs, rows))
        if "adapted" not in self.networks:
            return scores
        inputs = AdapterInputs.of(states, pairs.anaphor[rows], pairs.candidate[rows])
        share = self.spec.share("adapters_share")
        return (1 - share) * scores + share * predict(self.networks["adapted"], inputs)

    def _states(self, mentions: Mentions) -> States:
        if (encoder := encoder_of(self.spec)) not in mentions.columns:
            mentions.columns[encoder] = States.of(encoder, mentions)
        states: States = mentions.columns[encoder]
        return states

    @classmethod
    def load(cls, card: Card) -> "Ensemble":
        stored, weights = card.stored("networks"), safetensors.torch.load(card.file(WEIGHTS).read_bytes())
        indicators = {part: Indicators(values) for part, values in stored["indicators"].items()}
        networks = {kind: [NETWORKS[kind](**sizes) for sizes in listed] for kind, listed in stored["sizes"].items()}
        layers = stored["anaphor_layers"]
        evidence = Evidence(indicators, weights.pop("mean"), weights.pop("spread"), layers)
        nn.ModuleDict({kind: nn.ModuleList(listed) for kind, listed in networks.items()}).load_state_dict(weights)
        return cls(card.spec, evidence, networks)
