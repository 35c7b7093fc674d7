"""A module for each kind of model, named after it, with a function `fit(job) -> parameters`.

`fit` writes the model's weights into `job.folder`, and gives values for the parameters of the rule that uses it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rulebridge.evaluation.answers import Answers
from rulebridge.features import BoolColumn, NumberColumn
from rulebridge.features.columns import Indices
from rulebridge.models.card import Spec


@dataclass(frozen=True)
class Job:
    spec: Spec
    parts: Sequence[Answers]  # the corpus, split so that no document or story is in two parts
    folder: Path
    seed: int
    candidates: Callable[[Answers], Indices]  # the mentions that pass the recipe's own filter
    progress: Callable[[float], None]


def best_threshold(scores: NumberColumn, is_hit: BoolColumn | NumberColumn, gold: int) -> float:
    """The threshold with the best F1 over held-out scores, smoothed so that no lucky spot decides."""
    order = np.argsort(-scores, kind="stable")
    f1 = np.cumsum(is_hit[order], dtype=float) / (np.arange(1, len(order) + 1) + gold)
    near_best = scores[order][f1 >= 0.98 * f1.max(initial=0)]
    return round(float(np.median(near_best)), 3) if len(near_best) else 0.5
