"""Fitting LightGBM's trees, for the kinds of model that use them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulebridge.core.errors import RulebridgeError
from rulebridge.features import NumberColumn
from rulebridge.features.columns import Groups, Indices
from rulebridge.models.inputs import Inputs, Matrix
from rulebridge.models.job import TableJob
from rulebridge.models.trees import Trees, import_lightgbm

MAX_LEAVES = 131_072  # LightGBM's limit


@dataclass(frozen=True)
class Examples:
    matrix: Matrix
    labels: NDArray[Any]  # whether each row is right, the probability that it is, or the number of its class
    lists: Indices | None = None  # for ranking: the anaphor of each row
    start: NumberColumn | None = None  # for ranking: the scores that the trees add to

    @staticmethod
    def joined(folds: "Sequence[Examples]") -> "Examples":
        lists = [fold.lists + (number << 32) for number, fold in enumerate(folds) if fold.lists is not None]
        matrix, labels = np.vstack([fold.matrix for fold in folds]), np.concatenate([fold.labels for fold in folds])
        starts = [fold.start for fold in folds if fold.start is not None]
        return Examples(
            matrix, labels, np.concatenate(lists) if lists else None, np.concatenate(starts) if starts else None
        )


def tree_parameters(job: TableJob, part: str) -> dict[str, Any]:
    if not 2 <= (leaves := job.spec.setting(name := f"{part}_leaves", int)) <= MAX_LEAVES:
        raise job.spec.settings[name].error(f"the setting '{name}' must be from 2 to {MAX_LEAVES}")
    return {
        "num_leaves": leaves,
        "deterministic": True,
        "num_threads": 1,  # on a busy machine, OpenMP's threads wait for each other many times longer than they work
        "force_col_wise": True,
        "verbose": -1,
    }


def fit_trees(
    job: TableJob, part: str, inputs: Inputs, examples: Examples, derived: Sequence[str] = (), **more: Any
) -> Trees:
    """The settings `PART_trees`, `PART_leaves` and `learning_rate` give the size."""
    if not len(examples.matrix):
        raise RulebridgeError(f"too few gold links to learn the part '{part}' from; they must be in several documents")
    parameters = tree_parameters(job, part) | {
        "objective": "cross_entropy" if examples.lists is None else _softmax_loss(examples.lists, examples),
        "learning_rate": job.spec.positive("learning_rate", float),
        "seed": job.seed,
        "max_bin": 63,
        **more,
    }
    words = [position for position, name in enumerate(inputs.names) if name in inputs.categories]
    lightgbm = import_lightgbm()
    data = lightgbm.Dataset(
        examples.matrix, examples.labels, categorical_feature=words, params={"feature_pre_filter": False}
    )
    size = job.spec.positive(f"{part}_trees", int)
    booster = lightgbm.train(parameters, data, size, callbacks=[lambda state: job.progress(state.iteration / size)])
    return Trees(inputs, booster.model_to_string(), tuple(derived))


def _softmax_loss(lists: Indices, examples: Examples) -> Callable[[NumberColumn, Any], tuple[Any, Any]]:
    """A ranking objective: the log-probability of an anaphor's right candidates, weighted by how sure its link is."""
    group, is_right = np.unique(lists, return_inverse=True)[1], examples.labels > 0
    confidence = Groups(group).highest(examples.labels.astype(float))

    def gradient_and_curvature(scores: NumberColumn, _: Any) -> tuple[Any, Any]:
        weight = np.exp(scores if examples.start is None else scores + examples.start)
        share = weight / np.bincount(group, weight)[group]
        due = weight * is_right / np.bincount(group, weight * is_right)[group]
        return confidence * (share - due), confidence * share * (1 - share)

    return gradient_and_curvature


def fit_with_held_out(
    job: TableJob, fit: Callable[[TableJob, Examples], Trees], examples: Sequence[Examples]
) -> tuple[Trees, list[Trees]]:
    """Trees that learned from everything and, for each fold, trees that have not seen it.

    `examples` has an item for each of `job.examples`.
    """
    subsets = [[*examples[:fold], *examples[fold + 1 :]] for fold in range(len(job.folds))] + [list(examples)]
    trees = [fit(job.step(n / len(subsets), (n + 1) / len(subsets)), Examples.joined(s)) for n, s in enumerate(subsets)]
    return trees[-1], trees[:-1]
