"""Fitting an analyser's network: Adagrad on the likelihood of the right options."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rulebridge.features.columns import BoolColumn, ranges
from rulebridge.models.analyser.scorer import SLOT_BITS, Array, Options, Scorer, selector

WIDTH = 24
BATCH = 256  # decisions
RATE = 0.035
DROPOUT = 0.2
MIN_DECISIONS = 8  # a rarer feature gets no vector
EPOCHS = 4


class LabelledOptions(NamedTuple):
    options: Options
    is_right: BoolColumn  # a row for each option, a column for each output


def fit_scorer(examples: Sequence[LabelledOptions], may_decline: bool, seed: int) -> Scorer:
    """With `may_decline`, "none of these" is one more option, which scores 0. Without, some option must be right."""
    features = np.concatenate([np.hstack([o.own, *(part[rows] for part, rows in o.shared)]) for o, _ in examples])
    is_right = np.concatenate([example.is_right for example in examples])
    is_first = np.concatenate([np.diff(options.decision, prepend=-1) != 0 for options, _ in examples])
    starts = np.flatnonzero(is_first)
    ends = np.append(starts[1:], len(features))
    usable = np.flatnonzero(may_decline | (np.logical_or.reduceat(is_right.any(axis=1), starts)))

    random = np.random.default_rng(seed)
    network = _untrained(features, is_first, is_right.shape[1], random)
    features = network.vector_of_slot[features]
    learner, steps = _Adagrad(network, may_decline), np.arange(0, len(usable), BATCH)
    for epoch in range(EPOCHS):
        order = random.permutation(usable)
        for step in steps:
            decision, rows = ranges(starts[order[step : step + BATCH]], ends[order[step : step + BATCH]])
            # A decision's options lose the same features, so that they stay comparable.
            is_kept = (random.random((BATCH, features.shape[1])) >= DROPOUT)[decision]
            rate = RATE * min(1, 2 * (1 - (epoch + step / len(usable)) / EPOCHS))
            learner.step(features[rows] * is_kept, decision, is_right[rows], rate)
    return Scorer(network.known, network.vectors * np.float32(1 - DROPOUT), network.weights)


def _untrained(features: Array, is_first: BoolColumn, outputs: int, random: np.random.Generator) -> Scorer:
    is_new = is_first[:, None] | (features != np.roll(features, 1, axis=0))
    known = np.flatnonzero(np.bincount(features[is_new], minlength=1 << SLOT_BITS) >= MIN_DECISIONS)
    vectors = random.normal(0, 0.01, (len(known) + 1, WIDTH)).astype(np.float32)
    vectors[0] = 0
    return Scorer(known.astype(np.uint32), vectors, random.normal(0, 0.2, (WIDTH, outputs)).astype(np.float32))


class _Adagrad:
    def __init__(self, network: Scorer, may_decline: bool) -> None:
        self.vectors, self.weights, self.may_decline = network.vectors, network.weights, may_decline
        self.vector_squares, self.weight_squares = np.full_like(self.vectors, 0.1), np.full_like(self.weights, 0.1)

    def step(self, features: Array, decision: Array, is_right: BoolColumn, rate: float) -> None:
        is_used = np.bincount(features.ravel()) > 0
        used = np.flatnonzero(is_used)
        inputs = selector((np.cumsum(is_used) - 1)[features], len(used))
        hidden = np.maximum(inputs @ self.vectors[used], 0)
        errors = self._errors(hidden @ self.weights, decision, is_right)
        gradient = inputs.T @ (errors @ self.weights.T * (hidden > 0))
        self.vector_squares[used] = squares = self.vector_squares[used] + gradient**2
        self.vectors[used] -= np.float32(rate) * gradient / np.sqrt(squares)
        self.vectors[0] = 0
        gradient = hidden.T @ errors
        self.weight_squares += gradient**2
        self.weights -= np.float32(rate) * gradient / np.sqrt(self.weight_squares)

    def _errors(self, scores: Array, decision: Array, is_right: BoolColumn) -> Array:
        """Each option's share of all the odds, less its share of the right options' odds."""
        odds = np.exp(scores.astype(float))
        total, right = (np.bincount(decision, part.sum(axis=1))[decision, None] for part in (odds, odds * is_right))
        return np.asarray(odds / (total + self.may_decline) - odds * is_right / np.maximum(right, 1e-300), np.float32)
