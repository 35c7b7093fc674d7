"""The small networks on top of the encoder. A model holds one of each kind for every part of its corpus."""

from collections.abc import Sequence
from typing import Protocol, Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import gelu

from rulebridge.features import NumberColumn
from rulebridge.models.neural.evidence import MentionInputs, PairInputs

ROWS_AT_ONCE = 4096


class Rows(Protocol):
    def __len__(self) -> int: ...

    def __getitem__(self, rows: Tensor) -> Self: ...


class AnaphorNetwork(nn.Module):
    """Gives the log-odds of bridging, and beside them scores for the information status, which only help it learn."""

    def __init__(self, vector: int, features: int, statuses: int, hidden: int) -> None:
        super().__init__()
        self.vectors, self.features = nn.Linear(vector, hidden), nn.Linear(features, hidden)
        self.out = nn.Linear(hidden, 1 + statuses)

    def forward(self, mentions: MentionInputs) -> Tensor:
        hidden = self.vectors(mentions.vectors.flatten(1).float()) / 4
        hidden = gelu(hidden + self.features(mentions.features.float()))
        return torch.as_tensor(self.out(hidden))


class LinkNetwork(nn.Module):
    def __init__(self, vector: int, anaphor: int, candidate: int, affinities: int, pair: int, hidden: int) -> None:
        super().__init__()
        self.vectors = nn.ModuleList(nn.Linear(vector, hidden) for _ in range(2))
        self.features = nn.ModuleList(nn.Linear(size, hidden) for size in (anaphor, candidate, pair))
        self.alone = nn.ModuleList(nn.Linear(hidden, hidden) for _ in range(2))
        self.affinities, self.together = nn.Linear(affinities, hidden), nn.Linear(hidden, hidden)
        self.gate, self.out = nn.Linear(hidden, hidden), nn.Linear(hidden, 1)
        self.scale = nn.Buffer(torch.ones(affinities))

    def forward(self, pairs: PairInputs) -> Tensor:
        (ours, anaphor), (theirs, candidate) = self._end(0, pairs.anaphors), self._end(1, pairs.candidates)
        fit = ours.index_select(0, pairs.anaphor) * theirs.index_select(0, pairs.candidate)
        hidden = gelu(
            anaphor.index_select(0, pairs.anaphor)
            + candidate.index_select(0, pairs.candidate)
            + self.together(fit)
            + self.affinities(pairs.affinities * self.scale)
            + self.features[2](pairs.features.float())
        )
        # What counts in a candidate depends on the anaphor: likeness for "another", association for "the roof".
        gate = (1 + torch.tanh(self.gate(anaphor))).index_select(0, pairs.anaphor)
        return torch.as_tensor(self.out(hidden * gate))

    def _end(self, end: int, mentions: MentionInputs) -> tuple[Tensor, Tensor]:
        vector = self.vectors[end](mentions.vectors.flatten(1).float()) / 2
        return vector, self.alone[end](vector) + self.features[end](mentions.features.float())


@torch.no_grad()
def predict(networks: Sequence[nn.Module], inputs: Rows) -> NumberColumn:
    """The networks' mean score for each row."""
    batches = (inputs[rows] for rows in torch.arange(len(inputs)).split(ROWS_AT_ONCE) if len(rows))
    scores = [torch.stack([network(batch)[:, 0] for network in networks]).mean(0) for batch in batches]
    return np.asarray(torch.cat([torch.zeros(0), *scores]).numpy(), float)
