"""What each network learns from, and the loop that fits it."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, fields, is_dataclass
from functools import cached_property
from hashlib import blake2b
from math import ceil
from typing import Generic, TypeVar

import numpy as np
import safetensors.torch
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from rulebridge.core.cache import cached
from rulebridge.models.neural.adapters import Questions
from rulebridge.models.neural.evidence import MentionInputs, PairInputs
from rulebridge.models.neural.networks import Network
from rulebridge.models.neural.states import States

VERSION = "2"  # of the cached networks: raise it with any change to how they learn
MENTIONS_A_STEP, ANAPHORS_A_STEP = 128, 24
STATUS_WEIGHT = 0.3
WARM_UP = 0.1  # of the steps
T = TypeVar("T", PairInputs, Questions)


class _Digestible:
    @cached_property
    def digest(self) -> bytes:
        return _digest(self)


@dataclass(frozen=True)
class MentionExamples(_Digestible):
    inputs: MentionInputs
    is_anaphor: Tensor
    status: Tensor

    def batches(self) -> list[Tensor]:
        return [rows for rows in torch.randperm(len(self.status)).split(MENTIONS_A_STEP) if len(rows)]

    def loss(self, network: Network, rows: Tensor) -> Tensor:
        scores = network(self.inputs[rows])
        loss = binary_cross_entropy_with_logits(scores[:, 0], self.is_anaphor[rows].float(), reduction="sum")
        loss += STATUS_WEIGHT * cross_entropy(scores[:, 1:], self.status[rows], reduction="sum")
        return loss / MENTIONS_A_STEP


@dataclass(frozen=True)
class _RankingExamples(_Digestible, Generic[T]):
    inputs: T
    is_right: Tensor

    def batches(self) -> list[Tensor]:
        """Of the anaphors whose pool holds the answer."""
        anaphor = self.inputs.anaphor
        solvable = anaphor[self.is_right].unique()
        chosen = self._shuffled(solvable).split(ANAPHORS_A_STEP)
        pools = torch.arange(len(anaphor)).split(anaphor.bincount(minlength=1).tolist())
        return [torch.cat([pools[one] for one in some.tolist()]) for some in chosen if len(some)]

    def _shuffled(self, anaphors: Tensor) -> Tensor:
        return anaphors[torch.randperm(len(anaphors))]

    def loss(self, network: Network, rows: Tensor) -> Tensor:
        """Any mention of the right entity will do."""
        inputs = self.inputs[rows]
        scores = network(inputs)[:, 0]
        anaphor, nothing = inputs.anaphor, torch.zeros(len(inputs.anaphors))
        highest = nothing.scatter_reduce(0, anaphor, scores.detach(), "amax", include_self=False)
        weights = (scores - highest[anaphor]).exp() + 1e-20
        every, right = (nothing.index_add(0, anaphor, some) for some in (weights, weights * self.is_right[rows]))
        return (every.log() - right.log()).sum() / ANAPHORS_A_STEP


class PairExamples(_RankingExamples[PairInputs]):
    pass


class QuestionExamples(_RankingExamples[Questions]):
    def _shuffled(self, anaphors: Tensor) -> Tensor:
        """Those of a window stay together, since a step pays for each window that it opens."""
        windows, window = np.unique(self.inputs.states.window[self.inputs.anaphors], return_inverse=True)
        return anaphors[torch.randperm(len(windows))[window][anaphors].argsort(stable=True)]


Examples = MentionExamples | PairExamples | QuestionExamples


def teach(network: Network, parts: Sequence[Examples], epochs: int, rate: float, seed: int) -> None:
    """The result is cached, as the encodings are, so a training that was cut short resumes."""
    torch.manual_seed(seed)
    key: list[str | bytes] = [VERSION, str((epochs, rate, seed)), *map(_digest, network.state_dict().values())]
    weights = cached("network", [*key, *(part.digest for part in parts)], lambda: _fit(network, parts, epochs, rate))
    network.load_state_dict(safetensors.torch.load(weights))


def averaged(networks: Sequence[Network]) -> Network:
    mean, weights = deepcopy(networks[0]), [network.state_dict() for network in networks]
    mean.load_state_dict({name: torch.stack([some[name] for some in weights]).mean(0) for name in weights[0]})
    return mean


def _fit(network: Network, parts: Sequence[Examples], epochs: int, rate: float) -> bytes:
    steps = [step for _ in range(epochs) for step in _epoch(parts)]
    optimiser = torch.optim.AdamW(network.train().parameters(), rate, weight_decay=0.1, fused=True)
    for done, (part, rows) in enumerate(steps):
        rising, falling = (done + 1) / ceil(WARM_UP * len(steps)), (1 - done / len(steps)) / (1 - WARM_UP)
        optimiser.param_groups[0]["lr"] = rate * min(rising, falling)
        optimiser.zero_grad()
        torch.autograd.backward(part.loss(network, rows))
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
    return safetensors.torch.save(network.state_dict())


def _epoch(parts: Sequence[Examples]) -> list[tuple[Examples, Tensor]]:
    steps = [(part, rows) for part in parts for rows in part.batches()]
    return [steps[number] for number in torch.randperm(len(steps)).tolist()]


def _digest(value: object) -> bytes:
    """Of a tensor, of states, or of a dataclass made of them."""
    if isinstance(value, States):
        return value.digest.encode()
    if is_dataclass(value):
        return b"".join(_digest(getattr(value, field.name)) for field in fields(value))
    return blake2b(np.asarray(value).tobytes()).digest()
