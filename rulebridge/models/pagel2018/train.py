"""Training the gradient boosting model of Pagel 2018."""

from functools import partial

import numpy as np
from scipy.spatial import KDTree

from rulebridge.features.columns import BoolColumn, Indices
from rulebridge.features.pool import pool
from rulebridge.models.boosting import Examples, fit_trees, fit_with_held_out
from rulebridge.models.card import store
from rulebridge.models.inputs import Inputs, Table
from rulebridge.models.job import Parameters, TableJob, best_threshold
from rulebridge.models.trees import Trees, logistic

NEIGHBOURS, MADE_UP, KEPT = 5, 2, 2  # SMOTE as R's caret runs it: per positive example, per made-up one


def fit(job: TableJob) -> Parameters:
    rows = [np.flatnonzero(fold.passes_filter) for fold in job.examples]
    window = job.spec.setting("window", int)
    pairs = [pool(fold.mentions, anaphors, window) for fold, anaphors in zip(job.examples, rows, strict=True)]
    tables: dict[str, list[tuple[Table, Indices, BoolColumn]]] = {
        "anaphor": [(fold.mentions, r, fold.is_anaphor[r]) for fold, r in zip(job.examples, rows, strict=True)],
        "link": [(p, np.arange(len(p)), fold.is_right(p)) for fold, p in zip(job.examples, pairs, strict=True)],
    }
    stored, scores = {}, {}
    for step, (name, seen) in enumerate(tables.items()):
        inputs = Inputs.fit(job.spec.inputs_of(name), [(table, r) for table, r, _ in seen], min_count=5)
        examples = [Examples(inputs.matrix(table, r), is_right) for table, r, is_right in seen]
        trees, held_out = fit_with_held_out(job.step(step / 2, (step + 1) / 2), partial(_fit, name, inputs), examples)
        stored[name] = trees.as_json()
        scores[name] = [logistic(t.scores(fold.matrix)) for t, fold in zip(held_out, examples, strict=False)]
    store(job.folder, "trees", stored)

    gold = sum(fold.anaphor_count for fold in job.folds)
    is_anaphor = np.concatenate([fold.is_anaphor[r] for fold, r in zip(job.folds, rows, strict=False)])
    min_anaphor = best_threshold(np.concatenate(scores["anaphor"]), is_anaphor, gold)
    best_scores, hits = [], []
    for number, (fold, table) in enumerate(zip(job.folds, pairs, strict=False)):
        link = scores["link"][number]
        best = np.unique(table.rivals.first(-link))
        best = best[np.isin(table.anaphor[best], rows[number][scores["anaphor"][number] >= min_anaphor])]
        best_scores.append(link[best])
        hits.append(fold.is_right(table)[best])
    return {
        "min_anaphor": min_anaphor,
        "min_link": best_threshold(np.concatenate(best_scores), np.concatenate(hits), gold),
        "max_distance": window,
    }


def _fit(part: str, inputs: Inputs, job: TableJob, examples: Examples) -> Trees:
    examples = smote(examples, job.seed) if job.spec.is_on("smote") else examples
    return fit_trees(job, part, inputs, examples, objective="binary")


def smote(examples: Examples, seed: int) -> Examples:
    """Make up positive examples between neighbouring ones, and thin out the negative ones (Chawla et al. 2002)."""
    random, positive = np.random.default_rng(seed), examples.matrix[examples.labels]
    if len(positive) <= NEIGHBOURS:
        return examples
    points = np.nan_to_num(positive)
    points /= np.maximum(points.std(axis=0), 1e-6)
    neighbours = KDTree(points).query(points, NEIGHBOURS + 1)[1][:, 1:]
    origin = np.repeat(np.arange(len(positive)), MADE_UP)
    start, end = positive[origin], positive[neighbours[origin, random.integers(NEIGHBOURS, size=len(origin))]]
    step = random.random((len(origin), 1), np.float32)
    is_whole = np.all(np.nan_to_num(examples.matrix) % 1 == 0, axis=0)
    made_up = np.where(is_whole, np.where(step < 0.5, start, end), start + step * (end - start))
    negative = random.permutation(examples.matrix[~examples.labels])[: KEPT * len(made_up)]
    matrix = np.vstack([positive, made_up, negative])
    return Examples(matrix, np.arange(len(matrix)) < len(positive) + len(made_up))
