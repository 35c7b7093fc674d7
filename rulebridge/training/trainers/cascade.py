"""Training the cascaded collective classifier of information status, and the local classifiers that it is held to."""

from collections import Counter

import lightgbm
import numpy as np
from scipy.sparse import coo_array, csr_array, vstack
from scipy.special import log_softmax

from rulebridge.core.errors import RulebridgeError
from rulebridge.features import BoolColumn, NumberColumn
from rulebridge.features.columns import Indices
from rulebridge.models.card import store
from rulebridge.models.cascade import LEARNERS, status_inputs
from rulebridge.models.linear import Indicators, Linear
from rulebridge.models.mention_graph import Edges, mention_graph
from rulebridge.training.trainers import Job, best_threshold
from rulebridge.training.trainers.boosting import tree_parameters
from rulebridge.training.trainers.linear import Fitted, fit_svm, held_out_rows, minimise

MIN_F1 = 0.1  # held out; a stage below it would only take mentions away from the better ones


def fit(job: Job) -> dict[str, float]:
    learner = job.spec.choice("learner", LEARNERS)
    statuses, bridging = _statuses(job)
    rows = [np.flatnonzero(status != "") for status in statuses]
    names, label = np.unique(np.concatenate([s[r] for s, r in zip(statuses, rows, strict=True)]), return_inverse=True)
    seen = [status_inputs(job.spec, part.mentions, r) for part, r in zip(job.parts, rows, strict=True)]
    indicators = Indicators.fit(seen, job.spec.setting("min_count", int))
    matrix, has_label = vstack(list(map(indicators.matrix, seen)), "csr"), label[:, None] == np.arange(len(names))
    job.progress(0.2)

    tables: dict[str, NumberColumn] = {}
    trees = _fit_trees(job, matrix, has_label) if learner == "tree" else []
    last: Fitted = np.zeros((matrix.shape[1], len(names))), np.zeros(len(names))
    if learner == "svm":
        last = fit_svm(matrix, has_label, job.spec.positive("svm_penalty", float), balance=0)
    elif learner == "collective":
        graph = _graph(job, rows) if job.spec.is_on("relations") else {}
        last, tables = fit_collective(matrix, has_label, graph, job.spec.positive("penalty", float))
    job.progress(0.6)

    part = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    stages = _fit_stages(job, matrix, has_label, part) if job.spec.is_on("cascade") else {}
    weights, bias = (np.hstack(columns) for columns in zip(last, *stages.values(), strict=True))
    stored = {
        "labels": names.tolist(),
        "bridging": bridging,
        "stages": names[list(stages)].tolist(),
        "linear": Linear.of(indicators, weights, bias, matrix).as_json(),
        "relations": {relation: table.round(4).tolist() for relation, table in tables.items()},
        "trees": trees,
    }
    store(job.folder, "weights", stored)
    return {}


def _statuses(job: Job) -> tuple[list[np.typing.NDArray[np.str_]], list[str]]:
    """Each row's label, and the labels that mean bridging: those that mostly anaphors have, the commonest first."""
    statuses = [np.array(list(part.status), str) for part in job.parts]
    status, is_anaphor = np.concatenate(statuses), np.concatenate([part.is_anaphor for part in job.parts])
    if not is_anaphor.any():
        raise RulebridgeError("no gold anaphor is a mention, so there is nothing to learn from")
    of_anaphors = Counter(status[is_anaphor].tolist()).most_common()
    if bridging := [label for label, count in of_anaphors if label and 2 * count > np.count_nonzero(status == label)]:
        return statuses, bridging
    return [
        np.where(part.is_anaphor, "bridging", np.where(part.mentions.is_mention & (own == ""), "other", own))
        for part, own in zip(job.parts, statuses, strict=True)
    ], ["bridging"]


def _graph(job: Job, rows: list[Indices]) -> dict[str, Edges]:
    """The relations between labelled mentions, which are numbered through all parts."""
    edges: dict[str, list[Indices]] = {}
    for part, own, offset in zip(job.parts, rows, np.cumsum([0, *map(len, rows)]), strict=False):
        number = np.full(len(part.mentions), -1)
        number[own] = offset + np.arange(len(own))
        for relation, both in mention_graph(part.mentions).items():
            ends = number[part.mentions.is_mention][np.array(both)]
            edges.setdefault(relation, []).append(ends[:, (ends >= 0).all(axis=0)])
    return {relation: tuple(np.hstack(ends)) for relation, ends in edges.items()}


def fit_collective(
    matrix: csr_array, has_label: BoolColumn, graph: dict[str, Edges], penalty: float
) -> tuple[Fitted, dict[str, NumberColumn]]:
    """By pseudo-likelihood: each mention's label is made likely given the true labels of its neighbours."""
    size, width = has_label.shape
    edges = [coo_array((np.ones(len(ends[0])), ends), shape=(size, size)).tocsr() for ends in graph.values()]
    neighbours = [(csr_array(joined @ has_label), csr_array(joined.T @ has_label)) for joined in edges]

    def unpacked(flat: NumberColumn) -> tuple[NumberColumn, NumberColumn, NumberColumn]:
        bias, weights, tables = np.split(flat.reshape(-1, width), [1, 1 + matrix.shape[1]])
        return weights, bias[0], tables.reshape(-1, width, width)

    def packed(slope: NumberColumn) -> NumberColumn:
        tables = [(second.T @ slope).T + first.T @ slope for second, first in neighbours]
        return np.vstack([slope.sum(axis=0), matrix.T @ slope, *tables]).ravel()

    def loss(flat: NumberColumn) -> tuple[float, NumberColumn]:
        weights, bias, tables = unpacked(flat)
        scores = matrix @ weights + bias
        for (second, first), table in zip(neighbours, tables, strict=True):
            scores += second @ table.T + first @ table
        likelihood = log_softmax(scores, axis=1)
        return -float(likelihood[has_label].sum()), packed(np.exp(likelihood) - has_label)

    weights, bias, tables = unpacked(minimise(loss, packed(np.ones((size, width))), penalty))
    return (weights, bias), dict(zip(graph, tables, strict=True))


def _fit_stages(job: Job, matrix: csr_array, has_label: BoolColumn, part: Indices) -> dict[int, Fitted]:
    """A binary classifier for each label with less than an even share, the rarest first, tuned for its F1."""
    counts = has_label.sum(axis=0)
    rare = [label for label in np.argsort(counts, kind="stable").tolist() if counts[label] < counts.mean()]
    if not rare:
        return {}
    is_right = has_label[:, rare]
    settings = job.spec.positive("stage_penalty", float), job.spec.setting("balance", float)
    margins, is_held = np.zeros(is_right.shape), np.zeros(len(part), bool)
    for held in held_out_rows(job, part):
        weights, bias = fit_svm(matrix[~held], is_right[~held], *settings)
        margins[held], is_held[held] = matrix[held] @ weights + bias, True
    weights, bias = fit_svm(matrix, is_right, *settings)
    stages = {}
    for number, label in enumerate(rare):
        margin, is_hit = margins[is_held, number], is_right[is_held, number]
        threshold = best_threshold(margin, is_hit, int(is_hit.sum()))
        says_yes = margin >= threshold
        if 2 * (says_yes & is_hit).sum() > MIN_F1 * (says_yes.sum() + is_hit.sum()):
            stages[label] = weights[:, [number]], bias[[number]] - threshold
    return stages


def _fit_trees(job: Job, matrix: csr_array, has_label: BoolColumn) -> list[str]:
    """A single tree for each label, whose leaves hold the label's share."""
    parameters = tree_parameters(job, "tree") | {"objective": "l2", "learning_rate": 1, "min_data_in_leaf": 10}
    dense = matrix.astype(np.float32).toarray()
    datasets = (lightgbm.Dataset(dense, column) for column in has_label.T)
    return [lightgbm.train(parameters, data, 1).model_to_string() for data in datasets]
