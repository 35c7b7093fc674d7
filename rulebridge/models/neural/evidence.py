"""The networks' inputs: the encoder's states for mentions and pairs, and features from the vocabulary."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from rulebridge.features import Mentions, Pairs
from rulebridge.features.columns import Indices
from rulebridge.models.card import Spec
from rulebridge.models.inputs import Table, column_of
from rulebridge.models.linear import Columns, Indicators
from rulebridge.models.neural.encoder import Encoder, load_encoder
from rulebridge.models.neural.states import HEAD, VIEWS, States

MENTIONS_AT_ONCE, PAIRS_AT_ONCE = 4096, 2048


def encoder_of(spec: Spec) -> Encoder:
    return load_encoder(spec.setting("encoder", str), spec.setting("lowest_layer", int), spec.setting("layers", int))


@dataclass(frozen=True)
class MentionInputs:
    vectors: Tensor  # mentions × views × layers × size
    features: Tensor

    def __len__(self) -> int:
        return len(self.features)

    def __getitem__(self, rows: Tensor) -> "MentionInputs":
        return MentionInputs(self.vectors[rows], self.features[rows])


@dataclass(frozen=True)
class PairInputs:
    anaphors: MentionInputs
    candidates: MentionInputs
    anaphor: Tensor  # of each pair, as a row of `anaphors`
    candidate: Tensor
    affinities: Tensor
    features: Tensor

    def __len__(self) -> int:
        return len(self.features)

    def __getitem__(self, rows: Tensor) -> "PairInputs":
        anaphors, anaphor = self.anaphor[rows].unique(return_inverse=True)
        candidates, candidate = self.candidate[rows].unique(return_inverse=True)
        ends = self.anaphors[anaphors], self.candidates[candidates], anaphor, candidate
        return PairInputs(*ends, self.affinities[rows], self.features[rows])


@dataclass(frozen=True)
class Evidence:
    """Makes the inputs, on the scales of the training corpus."""

    indicators: dict[str, Indicators]  # for the inputs `mention`, `candidate` and `pair`
    mean: Tensor  # views × layers × size
    spread: Tensor
    anaphor_layers: list[int]  # whose states the anaphor network takes; the rankers take those of the top layer

    def of_anaphors(self, states: States, mentions: Mentions, rows: Indices) -> MentionInputs:
        return self._of_mentions("mention", states, mentions, rows, self.anaphor_layers)

    def of_pairs(self, states: States, pairs: Pairs, rows: Indices) -> PairInputs:
        """The rows hold all the candidates of their anaphors."""
        (anaphors, anaphor), (candidates, candidate) = (
            np.unique(end[rows], return_inverse=True) for end in (pairs.anaphor, pairs.candidate)
        )
        runs = _runs(rows, PAIRS_AT_ONCE)
        found = [self._affinities(states, pairs.anaphor[run], pairs.candidate[run]) for run in runs]
        similarity, attention = map(torch.cat, zip(*found, strict=True))
        owner = torch.from_numpy(anaphor)
        usual = torch.zeros(len(anaphors), attention.shape[1]).index_add_(0, owner, attention)
        attention -= (usual / owner.bincount()[:, None])[owner]
        return PairInputs(
            self._of_mentions("mention", states, pairs.mentions, anaphors, [-1]),
            self._of_mentions("candidate", states, pairs.mentions, candidates, [-1]),
            owner,
            torch.from_numpy(candidate),
            torch.cat([similarity, attention], 1).half(),
            self._features("pair", pairs, rows),
        )

    def _of_mentions(
        self, part: str, states: States, mentions: Mentions, rows: Indices, layers: list[int]
    ) -> MentionInputs:
        mean, spread = self.mean[:, layers], self.spread[:, layers]
        vectors = [states.means(run, layers).sub_(mean).div_(spread).half() for run in _runs(rows, MENTIONS_AT_ONCE)]
        return MentionInputs(torch.cat(vectors), self._features(part, mentions, rows))

    def _affinities(self, states: States, anaphor: Indices, candidate: Indices) -> tuple[Tensor, Tensor]:
        """How alike the two are in each layer, and how strongly each attention head would lead from one to the other.

        Some heads learned in pretraining to follow just such links, so this takes few examples to put to use.
        """
        (anaphors, left), (candidates, right) = (np.unique(end, return_inverse=True) for end in (anaphor, candidate))
        ours, theirs = states.means(anaphors), states.means(candidates)
        ends = (normalize((end - self.mean) / self.spread, dim=-1).flatten(1, 2) for end in (ours, theirs))
        similarity, attention = _products(*ends)[left, right], []
        for layer, heads in enumerate(upper.attention.self for upper in states.encoder.upper):
            shape = heads.num_attention_heads, heads.attention_head_size
            for own, other in ((heads.query, heads.key), (heads.key, heads.query)):
                target = other(theirs[:, HEAD, layer]).unflatten(-1, shape) / shape[1] ** 0.5
                attention += [_products(own(ours[:, view, layer]).unflatten(-1, shape), target) for view in VIEWS]
        return similarity, torch.cat(attention, -1)[left, right]

    def _features(self, part: str, table: Table, rows: Indices) -> Tensor:
        indicators = self.indicators[part]
        matrix = indicators.matrix(_columns(list(indicators.values), table, rows))
        return torch.from_numpy(matrix.astype(bool).toarray())


def _runs(rows: Indices, size: int) -> list[Indices]:
    return np.split(rows, range(size, len(rows), size))


def _products(left: Tensor, right: Tensor) -> Tensor:
    return torch.einsum("aks,cks->ack", left, right)


def _columns(names: list[str], table: Table, rows: Indices) -> Columns:
    return {name: column_of(name, table, rows) for name in names}
