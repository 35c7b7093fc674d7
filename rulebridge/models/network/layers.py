"""The network's four steps as PyTorch modules. Every output is a table of logits, with a column for each choice."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from rulebridge.models.network.inputs import AFTER_HEAD, BEFORE_HEAD, STATUSES, TYPES, WIDTH, PieceWindow

POINTER_HEADS, PAIR_WIDTH, EDGE_WIDTH = 8, 64, 64
SHAPES, PAIR_FEATURES, MENTION_TRAITS, CHAIN_TRAITS = 6, 15, 4, 10 + len(TYPES)
IMPOSSIBLE = -1e4
DROPOUT = 0.15
Outputs = dict[str, Tensor]


def perceptron(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Dropout(DROPOUT), nn.Linear(hidden, outputs))


def no_or_yes(logit: Tensor) -> Tensor:
    return torch.cat([torch.zeros_like(logit), logit], 1)


class WordEncoder(nn.Module):
    """A word's state comes from its first piece and its last, which in a German compound is the head."""

    def __init__(self, transformer: Any) -> None:
        super().__init__()
        self.transformer = transformer
        self.projection = nn.Linear(2 * transformer.config.hidden_size, WIDTH)
        self.shapes = nn.Parameter(0.02 * torch.randn(SHAPES, WIDTH))
        self.norm = nn.LayerNorm(WIDTH)
        self.is_head = perceptron(WIDTH, 128, 1)

    def forward(
        self, pieces: Tensor, first_piece: Tensor, last_piece: Tensor, shape: Tensor, mask: Tensor | None = None
    ) -> Outputs:
        hidden = self.transformer(input_ids=pieces, attention_mask=mask).last_hidden_state.flatten(0, 1)
        projected = self.projection(torch.cat([hidden[first_piece], hidden[last_piece]], 1))
        states = self.norm(projected + functional.embedding(shape, self.shapes))
        return {"states": states, "is_head": self.head_logits(states)}

    def head_logits(self, states: Tensor) -> Tensor:
        return no_or_yes(self.is_head(states))


def stacked(windows: Sequence[PieceWindow], padding: int) -> dict[str, Any]:
    """Several windows as one input of `WordEncoder`."""
    lengths = np.array([len(window.pieces) for window in windows])
    mask = np.arange(lengths.max()) < lengths[:, None]
    pieces, first, last, shape = map(np.concatenate, zip(*windows, strict=True))
    padded = np.full(mask.shape, padding)
    padded[mask] = pieces
    shift = np.repeat(np.arange(len(windows)) * lengths.max(), [len(window.shape) for window in windows])
    return {"pieces": padded, "first_piece": first + shift, "last_piece": last + shift, "shape": shape, "mask": mask}


class SpanFinder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.roles = perceptron(WIDTH, 256, 4 * EDGE_WIDTH)
        self.distance = nn.Parameter(-torch.cat([torch.arange(BEFORE_HEAD), torch.arange(AFTER_HEAD)]).log1p())

    def forward(self, states: Tensor, rows: Tensor, candidates: Tensor) -> Outputs:
        asks_start, asks_end, is_start, is_end = self.roles(states).split(EDGE_WIDTH, 1)
        words = candidates.clamp(min=0)
        starts = (asks_start[rows] @ is_start.T).gather(1, words[:, :BEFORE_HEAD])
        ends = (asks_end[rows] @ is_end.T).gather(1, words[:, BEFORE_HEAD:])
        scores = (torch.cat([starts, ends], 1) / 4 + self.distance).masked_fill(candidates < 0, IMPOSSIBLE)
        return {"start": scores[:, :BEFORE_HEAD], "end": scores[:, BEFORE_HEAD:]}


def pair_features(mention: Tensor, candidate: Tensor) -> Tensor:
    """Distances and matches, from `MentionArrays._columns`."""
    distances = (mention[..., 3:6] - candidate[..., 3:6]).abs().float()
    contains, is_latest = candidate[..., 1:2] > mention[..., 0:1], candidate[..., 2:3] >= mention[..., 3:4]
    is_equal = mention[..., 5:] == candidate[..., 5:]
    near = 1 / (1 + distances[..., ::2])
    return torch.cat([distances.clamp(max=2000).log1p() / 2, near, torch.cat([contains, is_latest, is_equal], 2)], 2)


class Pointer(nn.Module):
    """Gives each mention a vector, and scores the earlier mentions that it may point to."""

    def __init__(self, words: int, traits: int) -> None:
        super().__init__()
        self.of_words = nn.Sequential(nn.Dropout(DROPOUT), nn.Linear(words * WIDTH, WIDTH))
        self.of_traits = nn.Linear(traits, WIDTH)
        self.mixer, self.norm = perceptron(WIDTH, WIDTH, WIDTH), nn.LayerNorm(WIDTH)
        self.query, self.key = nn.Linear(WIDTH, WIDTH + PAIR_WIDTH), nn.Linear(WIDTH, WIDTH + PAIR_WIDTH)
        self.pair, self.score = nn.Linear(POINTER_HEADS + 1 + PAIR_FEATURES, PAIR_WIDTH), nn.Linear(PAIR_WIDTH, 1)

    def forward(
        self, words: Tensor, traits: Tensor, columns: Tensor, rows: Tensor, candidates: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """For the mentions in `rows`: their vectors, a vector for each pair, and each pair's score."""
        vectors = self.of_words(words.flatten(1)) + self.of_traits(traits)
        vectors = self.norm(vectors + self.mixer(vectors))
        earlier, own = candidates.clamp(min=0), vectors[rows]
        queries, as_anaphor = self.query(own).split([WIDTH, PAIR_WIDTH], 1)
        keys, as_candidate = self.key(vectors).split([WIDTH, PAIR_WIDTH], 1)
        queries, keys = (each.reshape(-1, POINTER_HEADS, WIDTH // POINTER_HEADS) for each in (queries, keys))
        products = queries.permute(1, 0, 2) @ keys.permute(1, 2, 0)
        matches = products.gather(2, earlier[None].expand(POINTER_HEADS, -1, -1)).permute(1, 2, 0) / 7
        heads = functional.normalize(words[:, 0], dim=1)
        likeness = 3 * (heads[rows] @ heads.T).gather(1, earlier)[..., None]
        features = torch.cat([matches, likeness, pair_features(columns[rows][:, None], columns[earlier])], 2)
        pairs = (self.pair(features) + as_anaphor[:, None] + functional.embedding(earlier, as_candidate)).relu()
        scores = 3 * self.score(pairs)[..., 0] + matches.sum(2) / 2
        return own, pairs, scores.float().masked_fill(candidates < 0, IMPOSSIBLE)


class CoreferenceFinder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pointer, self.labels = Pointer(3, MENTION_TRAITS), perceptron(WIDTH, 128, len(TYPES))

    def forward(self, words: Tensor, traits: Tensor, columns: Tensor, rows: Tensor, candidates: Tensor) -> Outputs:
        """The first column of `previous` is for a new entity, and the rest are for the candidates."""
        vectors, _, scores = self.pointer(words, traits, columns, rows, candidates)
        labels = self.labels(vectors).float()
        return {"previous": torch.cat([4 + labels[:, :1], scores], 1), "type": labels[:, 1:]}


class BridgingFinder(nn.Module):
    def __init__(self, relations: int) -> None:
        super().__init__()
        self.pointer = Pointer(4, MENTION_TRAITS + CHAIN_TRAITS)
        self.evidence = nn.Sequential(nn.Linear(WIDTH + PAIR_WIDTH + 2, 256), nn.GELU(), nn.Dropout(DROPOUT))
        self.status, self.relation = nn.Linear(256, 1 + len(STATUSES)), nn.Linear(256, relations)

    def forward(self, words: Tensor, traits: Tensor, columns: Tensor, rows: Tensor, candidates: Tensor) -> Outputs:
        """A mention is more likely an anaphor if it has a good antecedent, so its labels see the ranking."""
        vectors, pairs, scores = self.pointer(words, traits, columns, rows, candidates)
        shares = scores.softmax(1)
        fit = [scores.amax(1, keepdim=True).clamp(min=-10) / 4, shares.amax(1, keepdim=True)]
        evidence = self.evidence(torch.cat([vectors, (shares[:, None] @ pairs)[:, 0], *fit], 1))
        status = self.status(evidence)
        return {
            "antecedent": scores,
            "is_anaphor": no_or_yes(status[:, :1] - 2),
            "status": status[:, 1:],
            "relation": self.relation(evidence),
        }


class Layers(nn.Module):
    def __init__(self, transformer: Any, relations: int) -> None:
        super().__init__()
        self.encoder, self.spans = WordEncoder(transformer), SpanFinder()
        self.coreference, self.bridging = CoreferenceFinder(), BridgingFinder(relations)
