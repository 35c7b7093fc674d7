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


class Network(nn.Module):
    """`sizes` are the arguments that it was made with."""

    def __init__(self, **sizes: int) -> None:
        super().__init__()
        self.sizes = sizes

    def drop(self, values: Tensor, share: float) -> Tensor:
        """Dropout with one mask for all rows, since drawing one for each takes longer than the layer."""
        values = values.float()
        return values * ((torch.rand(values.shape[1]) >= share) / (1 - share)) if self.training else values


class AnaphorNetwork(Network):
    """Gives the log-odds of bridging, and beside them scores for the information status, which only help it learn."""

    def __init__(self, vector: int, features: int, statuses: int, hidden: int) -> None:
        super().__init__(vector=vector, features=features, statuses=statuses, hidden=hidden)
        self.vectors, self.features = nn.Linear(vector, hidden), nn.Linear(features, hidden)
        self.out = nn.Linear(hidden, 1 + statuses)

    @classmethod
    def for_inputs(cls, mentions: MentionInputs, statuses: int, hidden: int) -> "AnaphorNetwork":
        return cls(mentions.vectors.shape[1:].numel(), mentions.features.shape[1], statuses, hidden)

    def forward(self, mentions: MentionInputs) -> Tensor:
        hidden = self.vectors(self.drop(mentions.vectors.flatten(1), 0.4)) / 4
        hidden = gelu(hidden + self.features(self.drop(mentions.features, 0.1)))
        return torch.as_tensor(self.out(self.drop(hidden, 0.2)))


class LinkNetwork(Network):
    def __init__(self, vector: int, anaphor: int, candidate: int, affinities: int, pair: int, hidden: int) -> None:
        super().__init__(
            vector=vector, anaphor=anaphor, candidate=candidate, affinities=affinities, pair=pair, hidden=hidden
        )
        self.vectors = nn.ModuleList(nn.Linear(vector, hidden) for _ in range(2))
        self.features = nn.ModuleList(nn.Linear(size, hidden) for size in (anaphor, candidate, pair))
        self.alone = nn.ModuleList(nn.Linear(hidden, hidden) for _ in range(2))
        self.affinities, self.together = nn.Linear(affinities, hidden), nn.Linear(hidden, hidden)
        self.gate, self.out = nn.Linear(hidden, hidden), nn.Linear(hidden, 1)
        self.scale = nn.Buffer(torch.ones(affinities))

    @classmethod
    def for_inputs(cls, seen: Sequence[PairInputs], hidden: int) -> "LinkNetwork":
        pairs = max(seen, key=len)
        columns = pairs.anaphors.features, pairs.candidates.features, pairs.affinities, pairs.features
        anaphor, candidate, affinities, pair = (some.shape[1] for some in columns)
        network = cls(pairs.anaphors.vectors.shape[1:].numel(), anaphor, candidate, affinities, pair, hidden)
        network.scale.copy_(0.5 / (pairs.affinities.float().std(0, correction=0) + 1e-2))
        return network

    def forward(self, pairs: PairInputs) -> Tensor:
        (ours, anaphor), (theirs, candidate) = self._end(0, pairs.anaphors), self._end(1, pairs.candidates)
        fit = ours.index_select(0, pairs.anaphor) * theirs.index_select(0, pairs.candidate)
        hidden = gelu(
            anaphor.index_select(0, pairs.anaphor)
            + candidate.index_select(0, pairs.candidate)
            + self.together(self.drop(fit, 0.2))
            + self.affinities(self.drop(pairs.affinities * self.scale, 0.1))
            + self.features[2](self.drop(pairs.features, 0.1))
        )
        # What counts in a candidate depends on the anaphor: likeness for "another", association for "the roof".
        gate = (1 + torch.tanh(self.gate(anaphor))).index_select(0, pairs.anaphor)
        return torch.as_tensor(self.out(self.drop(hidden * gate, 0.2)))

    def _end(self, end: int, mentions: MentionInputs) -> tuple[Tensor, Tensor]:
        vector = self.vectors[end](self.drop(mentions.vectors.flatten(1), 0.7)) / 2
        return vector, self.alone[end](self.drop(vector, 0.2)) + self.features[end](self.drop(mentions.features, 0.1))


@torch.no_grad()
def predict(networks: Sequence[Network], inputs: Rows) -> NumberColumn:
    """The networks' mean score for each row."""
    batches = (inputs[rows] for rows in torch.arange(len(inputs)).split(ROWS_AT_ONCE) if len(rows))
    scores = [torch.stack([network.eval()(batch)[:, 0] for network in networks]).mean(0) for batch in batches]
    return np.asarray(torch.cat([torch.zeros(0), *scores]).numpy(), float)
