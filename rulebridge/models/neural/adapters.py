"""A ranker that sends the anaphor through the encoder's upper layers again, with low-rank adapters (Hu et al. 2022).

Only the anaphor's head takes this second pass. It attends to the frozen states of its window, so the text is encoded
only once. The head's attention queries then score the candidates.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from rulebridge.features.columns import Indices
from rulebridge.models.neural.states import HEAD, VIEWS, States, grouped

DISTANCES = 12  # steps, each twice as many phrases as the last
WEIGHT_SCALE = 3  # the weights `trust` and `nearness` are stored divided by this


@dataclass(frozen=True)
class AdapterInputs:
    states: States
    anaphors: Indices  # rows of `states`
    candidates: Indices
    anaphor: Tensor  # of each pair, as a place in `anaphors`
    candidate: Tensor

    @classmethod
    def of(cls, states: States, anaphor: Indices, candidate: Indices) -> "AdapterInputs":
        (anaphors, left), (candidates, right) = (np.unique(end, return_inverse=True) for end in (anaphor, candidate))
        return cls(states, anaphors, candidates, torch.from_numpy(left), torch.from_numpy(right))

    def __len__(self) -> int:
        return len(self.anaphor)

    def __getitem__(self, rows: Tensor) -> "AdapterInputs":
        anaphor, candidate = self.anaphor[rows].numpy(), self.candidate[rows].numpy()
        return AdapterInputs.of(self.states, self.anaphors[anaphor], self.candidates[candidate])

    @property
    def distance(self) -> Tensor:
        ours, theirs = (torch.from_numpy(self.states.position[end]) for end in (self.anaphors, self.candidates))
        return (ours[self.anaphor] - theirs[self.candidate]).clamp(1, 2**DISTANCES - 1).log2().long()


class Adapter(nn.Module):
    """A low-rank change to a frozen linear layer."""

    def __init__(self, inputs: int, outputs: int, rank: int) -> None:
        super().__init__()
        self.down, self.up = nn.Linear(inputs, rank, bias=False), nn.Linear(rank, outputs, bias=False)

    def forward(self, frozen: nn.Linear, values: Tensor) -> Tensor:
        return torch.as_tensor(frozen(values) + self.up(self.down(values)))


class AdaptedLayer(nn.Module):
    def __init__(self, size: int, inner: int, heads: int, rank: int) -> None:
        super().__init__()
        self.query, self.mix = Adapter(size, size, rank), Adapter(size, size, rank)
        self.widen, self.narrow = Adapter(size, inner, rank), Adapter(inner, size, rank)
        self.trust = nn.Parameter(torch.zeros(heads, 1))  # the weight of each attention head in ranking

    def forward(self, frozen: Any, state: Tensor, contexts: list[tuple[Indices, Tensor]]) -> tuple[Tensor, Tensor]:
        """The next state, and a weighted sum of the attention queries. A context is a window's anaphors and states.

        The anaphors are few and the tokens many, so the weights of keys and values are applied on the anaphors' side.
        """
        attention, by_head = frozen.attention.self, (len(self.trust), -1)
        query = self.query(attention.query, state).unflatten(1, by_head) / attention.attention_head_size**0.5
        sought = torch.einsum("ahd,hds->ahs", query, attention.key.weight.unflatten(0, by_head))
        found = torch.cat([(sought[own] @ tokens.T).softmax(-1) @ tokens for own, tokens in contexts])
        found = found[np.argsort(np.concatenate([own for own, _ in contexts]))]
        attended = torch.einsum("ahs,hds->ahd", found, attention.value.weight.unflatten(0, by_head)).flatten(1)
        change = self.mix(frozen.attention.output.dense, attended + attention.value.bias)
        state = frozen.attention.output.LayerNorm(state + change)
        inner = frozen.intermediate.intermediate_act_fn(self.widen(frozen.intermediate.dense, state))
        state = frozen.output.LayerNorm(state + self.narrow(frozen.output.dense, inner))
        return state, (sought * self.trust * WEIGHT_SCALE).sum(1)


class AdaptedNetwork(nn.Module):
    def __init__(self, layers: int, size: int, inner: int, heads: int, rank: int, hidden: int) -> None:
        super().__init__()
        self.layers = nn.ModuleList(AdaptedLayer(size, inner, heads, rank) for _ in range(layers))
        self.anaphor, self.candidate = nn.Linear(size, hidden), nn.Linear(len(VIEWS) * size, hidden)
        self.nearness = nn.Parameter(torch.zeros(DISTANCES))
        self.mean, self.spread = nn.Buffer(torch.zeros(len(VIEWS), size)), nn.Buffer(torch.ones(len(VIEWS), size))

    def forward(self, pairs: AdapterInputs) -> Tensor:
        state, sought = self.second_pass(pairs.states, pairs.anaphors)
        theirs = pairs.states.means(pairs.candidates)
        ours = self.anaphor(((state - self.mean[HEAD]) / self.spread[HEAD]).clamp(-6, 6))
        fit = ours @ self.candidate(((theirs[:, :, -1] - self.mean) / self.spread).flatten(1)).T / 20
        scores = (fit + sought @ theirs[:, HEAD].flatten(1).T)[pairs.anaphor, pairs.candidate]
        return torch.as_tensor(scores + WEIGHT_SCALE * self.nearness[pairs.distance])[:, None]

    def second_pass(self, states: States, anaphors: Indices) -> tuple[Tensor, Tensor]:
        """Each anaphor's last state, and its attention queries in all the layers."""
        state, sought = states.means(anaphors, [0])[:, HEAD, 0], []
        groups = grouped(states.window[anaphors])
        for number, (layer, frozen) in enumerate(zip(self.layers, states.encoder.upper, strict=True)):
            contexts = [(own, states.windows[window].framed(number)) for window, own in groups]
            state, seeks = layer(frozen, state, contexts)
            sought.append(seeks)
        return state, torch.cat(sought, 1)
