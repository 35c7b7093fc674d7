"""Fitting an analyser's network: Adagrad on the likelihood of the right options."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rulebridge.features.columns import BoolColumn, ranges
from rulebridge.models.analysers.network import SLOT_BITS, Array, Network, Options, selector

WIDTH = 24
BATCH = 256  # questions
RATE = 0.035
DROPOUT = 0.2
MIN_QUESTIONS = 8  # a rarer clue gets no vector
EPOCHS = 4


class Examples(NamedTuple):
    options: Options
    is_right: BoolColumn  # a row for each option, a column for each output


def fit(examples: Sequence[Examples], may_decline: bool) -> Network:
    """With `may_decline`, "none of these" is one more option, which scores 0. Without, some option must be right."""
    clues = np.concatenate([np.hstack([o.own, *(part[rows] for part, rows in o.shared)]) for o, _ in examples])
    is_right = np.concatenate([example.is_right for example in examples])
    is_first = np.concatenate([np.diff(options.question, prepend=-1) != 0 for options, _ in examples])
    starts = np.flatnonzero(is_first)
    ends = np.append(starts[1:], len(clues))
    usable = np.flatnonzero(may_decline | (np.logical_or.reduceat(is_right.any(axis=1), starts)))

    random = np.random.default_rng(0)
    network = _untrained(clues, is_first, is_right.shape[1], random)
    clues = network.vector_of_slot[clues]
    learner, steps = _Learner(network, may_decline), np.arange(0, len(usable), BATCH)
    for epoch in range(EPOCHS):
        order = random.permutation(usable)
        for step in steps:
            question, rows = ranges(starts[order[step : step + BATCH]], ends[order[step : step + BATCH]])
            # A question's options lose the same clues, so that they stay comparable.
            is_kept = (random.random((BATCH, clues.shape[1])) >= DROPOUT)[question]
            rate = RATE * min(1, 2 * (1 - (epoch + step / len(usable)) / EPOCHS))
            learner.step(clues[rows] * is_kept, question, is_right[rows], rate)
    return Network(network.known, network.vectors * np.float32(1 - DROPOUT), network.weights)


def _untrained(clues: Array, is_first: BoolColumn, outputs: int, random: np.random.Generator) -> Network:
    is_new = is_first[:, None] | (clues != np.roll(clues, 1, axis=0))
    known = np.flatnonzero(np.bincount(clues[is_new], minlength=1 << SLOT_BITS) >= MIN_QUESTIONS)
    vectors = random.normal(0, 0.01, (len(known) + 1, WIDTH)).astype(np.float32)
    vectors[0] = 0
    return Network(known.astype(np.uint32), vectors, random.normal(0, 0.2, (WIDTH, outputs)).astype(np.float32))


class _Learner:
    def __init__(self, network: Network, may_decline: bool) -> None:
        self.vectors, self.weights, self.may_decline = network.vectors, network.weights, may_decline
        self.vector_squares, self.weight_squares = np.full_like(self.vectors, 0.1), np.full_like(self.weights, 0.1)

    def step(self, clues: Array, question: Array, is_right: BoolColumn, rate: float) -> None:
        is_used = np.bincount(clues.ravel()) > 0
        used = np.flatnonzero(is_used)
        inputs = selector((np.cumsum(is_used) - 1)[clues], len(used))
        hidden = np.maximum(inputs @ self.vectors[used], 0)
        errors = self._errors(hidden @ self.weights, question, is_right)
        gradient = inputs.T @ (errors @ self.weights.T * (hidden > 0))
        self.vector_squares[used] = squares = self.vector_squares[used] + gradient**2
        self.vectors[used] -= np.float32(rate) * gradient / np.sqrt(squares)
        self.vectors[0] = 0
        gradient = hidden.T @ errors
        self.weight_squares += gradient**2
        self.weights -= np.float32(rate) * gradient / np.sqrt(self.weight_squares)

    def _errors(self, scores: Array, question: Array, is_right: BoolColumn) -> Array:
        """Each option's share of all the odds, less its share of the right options' odds."""
        odds = np.exp(scores.astype(float))
        total, right = (np.bincount(question, part.sum(axis=1))[question, None] for part in (odds, odds * is_right))
        return np.asarray(odds / (total + self.may_decline) - odds * is_right / np.maximum(right, 1e-300), np.float32)
