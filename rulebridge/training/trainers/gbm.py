"""Training the gradient boosting model of Pagel 2018."""

import numpy as np
from scipy.spatial import KDTree

from rulebridge.features.columns import BoolColumn, Indices
from rulebridge.features.pool import pool
from rulebridge.models.card import store
from rulebridge.models.inputs import Inputs, Table
from rulebridge.models.trees import Trees, logistic
from rulebridge.training.trainers import Job, best_threshold
from rulebridge.training.trainers.boosting import Examples, fit_trees, held_out

NEIGHBOURS, MADE_UP, KEPT = 5, 2, 2  # SMOTE as R's caret runs it: per positive example, per made-up one


def fit(job: Job) -> dict[str, float]:
    rows = [job.candidates(part) for part in job.parts]
    window = job.spec.setting("window", int)
    pairs = [pool(part.mentions, anaphors, window) for part, anaphors in zip(job.parts, rows, strict=True)]
    tables: dict[str, list[tuple[Table, Indices, BoolColumn]]] = {
        "anaphor": [(part.mentions, r, part.is_anaphor[r]) for part, r in zip(job.parts, rows, strict=True)],
        "link": [(p, np.arange(len(p)), part.is_right(p)) for part, p in zip(job.parts, pairs, strict=True)],
    }
    stored, scores = {}, {}
    for name, seen in tables.items():
        inputs = Inputs.fit(job.spec.inputs_of(name), [(table, r) for table, r, _ in seen], min_count=5)
        parts = [Examples(inputs.matrix(table, r), is_right) for table, r, is_right in seen]

        def fit_part(examples: Examples, name: str = name, inputs: Inputs = inputs) -> Trees:
            return fit_trees(job, name, inputs, smote(examples, job.seed) if job.spec.is_on("smote") else examples)

        stored[name] = fit_part(Examples.joined(parts)).as_json()
        scores[name] = [logistic(t.scores(p.matrix)) for t, p in zip(held_out(parts, fit_part), parts, strict=True)]
        job.progress(len(stored) / len(tables))
    store(job.folder, "trees", stored)

    gold = sum(part.total for part in job.parts)
    is_anaphor = np.concatenate([is_right for _, _, is_right in tables["anaphor"]])
    min_anaphor = best_threshold(np.concatenate(scores["anaphor"]), is_anaphor, gold)
    best_scores, hits = [], []
    for number, (part, table) in enumerate(zip(job.parts, pairs, strict=True)):
        link = scores["link"][number]
        best = np.unique(table.rivals.first(-link))
        best = best[np.isin(table.anaphor[best], rows[number][scores["anaphor"][number] >= min_anaphor])]
        best_scores.append(link[best])
        hits.append(part.is_right(table)[best])
    return {
        "min_anaphor": min_anaphor,
        "min_link": best_threshold(np.concatenate(best_scores), np.concatenate(hits), gold),
        "max_distance": window,
    }


def smote(examples: Examples, seed: int) -> Examples:
    """Make up positive examples between neighbouring ones, and thin out the negative ones (Chawla et al. 2002)."""
    random, positive = np.random.default_rng(seed), examples.matrix[examples.is_right]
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
    negative = random.permutation(examples.matrix[~examples.is_right])[: KEPT * len(made_up)]
    matrix = np.vstack([positive, made_up, negative])
    return Examples(matrix, np.arange(len(matrix)) < len(positive) + len(made_up))
