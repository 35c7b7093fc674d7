"""A neural model's networks, and their files."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import safetensors.torch
from torch import nn

from rulebridge.features import Mentions, NumberColumn, Pairs
from rulebridge.features.columns import Indices, run_starts
from rulebridge.models.card import Card, Spec, store
from rulebridge.models.linear import Indicators
from rulebridge.models.neural import blend_rankers
from rulebridge.models.neural.adapters import AdaptedNetwork, Questions
from rulebridge.models.neural.evidence import Evidence, encoder_of
from rulebridge.models.neural.networks import AnaphorNetwork, LinkNetwork, Network, predict
from rulebridge.models.neural.states import States

WEIGHTS = "networks.safetensors"
NETWORKS = {"anaphor": AnaphorNetwork, "link": LinkNetwork, "adapted": AdaptedNetwork}
ANAPHORS_AT_ONCE = 512


@dataclass(frozen=True)
class Ensemble:
    spec: Spec
    evidence: Evidence
    networks: dict[str, list[Network]]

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
        questions = Questions.of(states, pairs.anaphor[rows], pairs.candidate[rows])
        return blend_rankers(self.spec, scores, predict(self.networks["adapted"], questions))

    def _states(self, mentions: Mentions) -> States:
        if (encoder := encoder_of(self.spec)) not in mentions.columns:
            mentions.columns[encoder] = States.of(encoder, mentions)
        states: States = mentions.columns[encoder]
        return states

    def save(self, folder: Path) -> None:
        weights = {name: tensor.half() for name, tensor in self._as_module().state_dict().items()}
        scales = {"mean": self.evidence.mean, "spread": self.evidence.spread}
        (folder / WEIGHTS).write_bytes(safetensors.torch.save(weights | scales))
        indicators = {part: found.values for part, found in self.evidence.indicators.items()}
        sizes = {kind: [network.sizes for network in networks] for kind, networks in self.networks.items()}
        store(
            folder,
            "networks",
            {"indicators": indicators, "sizes": sizes, "anaphor_layers": self.evidence.anaphor_layers},
        )

    @classmethod
    def load(cls, card: Card) -> "Ensemble":
        stored, weights = card.stored("networks"), safetensors.torch.load(card.file(WEIGHTS).read_bytes())
        indicators = {part: Indicators(values) for part, values in stored["indicators"].items()}
        networks = {kind: [NETWORKS[kind](**sizes) for sizes in listed] for kind, listed in stored["sizes"].items()}
        layers = stored.get("anaphor_layers", [-1])  # as in the models of 0.1.0
        ensemble = cls(card.spec, Evidence(indicators, weights.pop("mean"), weights.pop("spread"), layers), networks)
        ensemble._as_module().load_state_dict(weights)
        return ensemble

    def _as_module(self) -> nn.Module:
        return nn.ModuleDict({kind: nn.ModuleList(networks) for kind, networks in self.networks.items()})
