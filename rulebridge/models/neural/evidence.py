"""What the encoder has to say about mentions and pairs, and the vocabulary's features, as inputs for the networks."""

from collections.abc import Sequence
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

VIEWS = HEAD, WHOLE = range(2)  # of a mention: its head, and all its words
PAIRS_AT_ONCE = 2048
STATISTICS_FROM = 2000  # mentions of each table


def encoder_of(spec: Spec) -> Encoder:
    return load_encoder(spec.setting("encoder", str), spec.setting("lowest_layer", int), spec.setting("layers", int))


class States:
    """The encoder's states for the mentions of a table: mentions × views × layers × size."""

    def __init__(self, encoder: Encoder, mentions: Mentions) -> None:
        self.encoder, self.mentions = encoder, mentions
        rows = np.flatnonzero(mentions.is_mention)
        self.values = torch.zeros(len(rows) + 1, len(VIEWS), *encoder.shape, dtype=torch.float16)
        self._place = np.full(len(mentions), len(rows))  # a clause or a word has no states
        self._place[rows] = np.arange(len(rows))
        outline = mentions.head, mentions.begin, mentions.end
        bounds = np.searchsorted(mentions.doc[rows], np.arange(len(mentions.documents) + 1))
        for doc, document in enumerate(mentions.documents):
            own = slice(bounds[doc], bounds[doc + 1])
            head, begin, end = (word[rows[own]] - mentions.words.offsets[doc] for word in outline)
            starts = np.array(document.words.start_char, np.intp)[np.column_stack([head, begin])]
            ends = np.array(document.words.end_char, np.intp)[np.column_stack([head, end - 1])]
            encoder.read(document.text, starts, ends, self.values[own])

    def __getitem__(self, rows: Indices) -> Tensor:
        return self.values[self._place[rows]]

    def top(self, rows: Indices) -> Tensor:
        return self.values[self._place[rows], :, -1]


@dataclass(frozen=True)
class MentionInputs:
    vectors: Tensor  # mentions × views × size
    features: Tensor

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

    @classmethod
    def fit(cls, spec: Spec, states: Sequence[States], seen: dict[str, list[tuple[Table, Indices]]]) -> "Evidence":
        indicators = {
            part: Indicators.fit(
                [_columns(spec.inputs_of(part), *some) for some in tables], spec.setting("min_word_count", int)
            )
            for part, tables in seen.items()
        }
        sample = torch.cat([some.values[: -1 : len(some.values) // STATISTICS_FROM + 1] for some in states]).float()
        return cls(indicators, sample.mean(0), sample.std(0, correction=0) + 1e-3)

    def of_mentions(self, states: States, rows: Indices, part: str = "mention") -> MentionInputs:
        vectors = (states.top(rows) - self.mean[:, -1]).div_(self.spread[:, -1]).half()
        return MentionInputs(vectors, self._features(part, states.mentions, rows))

    def of_pairs(self, states: States, pairs: Pairs, rows: Indices) -> PairInputs:
        """The rows hold all the candidates of their anaphors."""
        (anaphors, anaphor), (candidates, candidate) = (
            np.unique(end[rows], return_inverse=True) for end in (pairs.anaphor, pairs.candidate)
        )
        runs = np.split(rows, range(PAIRS_AT_ONCE, len(rows), PAIRS_AT_ONCE))
        found = [self._affinities(states, pairs.anaphor[run], pairs.candidate[run]) for run in runs]
        similarity, attention = map(torch.cat, zip(*found, strict=True))
        owner = torch.from_numpy(anaphor)
        usual = torch.zeros(len(anaphors), attention.shape[1]).index_add_(0, owner, attention)
        attention -= (usual / owner.bincount()[:, None])[owner]
        return PairInputs(
            self.of_mentions(states, anaphors),
            self.of_mentions(states, candidates, "candidate"),
            owner,
            torch.from_numpy(candidate),
            torch.cat([similarity, attention], 1).half(),
            self._features("pair", pairs, rows),
        )

    def _affinities(self, states: States, anaphor: Indices, candidate: Indices) -> tuple[Tensor, Tensor]:
        """How alike the two are in each layer, and how strongly each attention head would lead from one to the other.

        Some heads learned in pretraining to follow just such links, so this takes few examples to put to use.
        """
        (anaphors, left), (candidates, right) = (np.unique(end, return_inverse=True) for end in (anaphor, candidate))
        ours, theirs = states[anaphors].float(), states[candidates].float()
        ends = (normalize((end - self.mean) / self.spread, dim=-1).flatten(1, 2) for end in (ours, theirs))
        similarity, attention = _products(*ends)[left, right], []
        for layer, heads in enumerate(states.encoder.attention):
            shape = heads.num_attention_heads, heads.attention_head_size
            for own, other in ((heads.query, heads.key), (heads.key, heads.query)):
                target = other(theirs[:, HEAD, layer]).unflatten(-1, shape) / shape[1] ** 0.5
                attention += [_products(own(ours[:, view, layer]).unflatten(-1, shape), target) for view in VIEWS]
        return similarity, torch.cat(attention, -1)[left, right]

    def _features(self, part: str, table: Table, rows: Indices) -> Tensor:
        indicators = self.indicators[part]
        matrix = indicators.matrix(_columns(list(indicators.values), table, rows))
        return torch.from_numpy(matrix.astype(bool).toarray())


def _products(left: Tensor, right: Tensor) -> Tensor:
    return torch.einsum("aks,cks->ack", left, right)


def _columns(names: list[str], table: Table, rows: Indices) -> Columns:
    return {name: column_of(name, table, rows) for name in names}
