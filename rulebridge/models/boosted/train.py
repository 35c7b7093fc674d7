"""Training `boosted`. Each later part learns from scores on folds that the earlier parts had not seen."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from scipy.optimize import minimize, minimize_scalar

from rulebridge.features import BoolColumn, NumberColumn, Pairs
from rulebridge.features.discourse import has_given_chains
from rulebridge.features.pool import pool
from rulebridge.models.boosted.model import MEANING, calibration_terms, head_vectors, possible_anaphors
from rulebridge.models.boosted.siblings import EVIDENCE, one_per_entity, sibling_evidence, softmax
from rulebridge.models.boosting import Examples, fit_trees, held_out
from rulebridge.models.card import store
from rulebridge.models.inputs import Inputs, Matrix
from rulebridge.models.job import Parameters, TableJob
from rulebridge.models.trees import Trees, logistic

LIKELY = 0.2  # from this probability on, a mention's candidates are ranked for setting the thresholds
CAUTIOUS: dict[str, Any] = {
    "extra_trees": True,  # random thresholds, which small corpora overfit less
    "feature_fraction": 0.3,
    "lambda_l2": 10,
    "cat_smooth": 30,
    "cat_l2": 30,
    "max_cat_threshold": 12,
}


def fit(job: TableJob) -> Parameters:
    trees: dict[str, Trees] = {}
    trees["anaphor"], anaphor = _fit_anaphors(job)
    job.progress(0.3)
    pairs = [one_per_entity(table)[0] for table in _likely_pools(job, anaphor)]
    right = [fold.is_right(table) for fold, table in zip(job.examples, pairs, strict=True)]
    trees["link"], first = _fit_ranking(job, "link", pairs, right)
    job.progress(0.8)
    return _fit_later_parts(job, trees, pairs, anaphor, first)


def _likely_pools(job: TableJob, anaphor: list[NumberColumn]) -> list[Pairs]:
    """For each fold, the candidates of its gold anaphors and of the mentions that are likely to be taken for one."""
    rows = [np.flatnonzero(fold.is_anaphor | (p >= LIKELY)) for fold, p in zip(job.examples, anaphor, strict=True)]
    return [pool(fold.mentions, some) for fold, some in zip(job.examples, rows, strict=True)]


def _fit_later_parts(
    job: TableJob, trees: dict[str, Trees], pairs: list[Pairs], anaphor: list[NumberColumn], first: list[NumberColumn]
) -> Parameters:
    """Siblings, calibration and relations, from held-out probabilities of anaphors and scores of a first ranking."""
    right = [fold.is_right(table) for fold, table in zip(job.examples, pairs, strict=True)]
    evidence = [sibling_evidence(t, softmax(t, s), p) for t, s, p in zip(pairs, first, anaphor, strict=True)]
    trees["siblings"], second = _fit_ranking(job, "siblings", pairs, right, evidence, first)
    none = _score_of_none(pairs, second, right)
    link = [softmax(table, scores, none) for table, scores in zip(pairs, second, strict=True)]
    calibration, thresholds = _calibrate(job, pairs, anaphor, link)
    relations = _fit_relations(job, pairs, right, trees)
    parts = {name: part.as_json() for name, part in trees.items()}
    store(job.folder, "trees", {"parts": parts, "none": none, "calibration": calibration, "relations": relations})
    return thresholds


def _fitter(
    job: TableJob, part: str, inputs: Inputs, derived: Sequence[str] = (), **more: Any
) -> Callable[[Examples], Trees]:
    parameters: dict[str, Any] = CAUTIOUS | {"min_data_in_leaf": job.spec.setting("min_examples", int), **more}
    return partial(fit_trees, job, part, inputs, derived=derived, **parameters)


def _fit_anaphors(job: TableJob) -> tuple[Trees, list[NumberColumn]]:
    seen = [(fold.mentions, possible_anaphors(fold.mentions)) for fold in job.examples]
    inputs = Inputs.fit(job.spec.inputs_of("anaphor"), seen, job.spec.setting("min_word_count", int))
    dimensions = job.spec.setting("vector_dimensions", int)
    examples = [
        Examples(np.hstack([inputs.matrix(table, rows), head_vectors(table, rows, dimensions)]), fold.is_anaphor[rows])
        for fold, (table, rows) in zip(job.examples, seen, strict=True)
    ]
    fit_one, probabilities = _fitter(job, "anaphor", inputs, [MEANING] * dimensions), list[NumberColumn]()
    for (table, rows), part, trees in zip(seen, examples, held_out(examples, fit_one), strict=True):
        probabilities.append(np.zeros(len(table)))
        probabilities[-1][rows] = logistic(trees.scores(part.matrix))
    return fit_one(Examples.joined(examples)), probabilities


def _fit_ranking(
    job: TableJob,
    part: str,
    pairs: list[Pairs],
    right: list[BoolColumn],
    evidence: list[Matrix] | None = None,
    start: list[NumberColumn] | None = None,
) -> tuple[Trees, list[NumberColumn]]:
    """Learns from the anaphors whose pool holds the answer, and scores all."""
    solvable = [np.flatnonzero(table.rivals.total(is_right)) for table, is_right in zip(pairs, right, strict=True)]
    inputs = Inputs.fit(
        job.spec.inputs_of(part), zip(pairs, solvable, strict=True), 20 * job.spec.setting("min_word_count", int)
    )
    matrices = [inputs.matrix(table, np.arange(len(table))) for table in pairs]
    matrices = [np.hstack(both) for both in zip(matrices, evidence, strict=True)] if evidence else matrices
    start = start or [np.zeros(len(table)) for table in pairs]
    examples = [Examples(matrices[n][r], right[n][r], pairs[n].anaphor[r], start[n][r]) for n, r in enumerate(solvable)]
    fit_one = _fitter(job, part, inputs, EVIDENCE if evidence else ())
    scores = [start[n] + trees.scores(matrices[n]) for n, trees in enumerate(held_out(examples, fit_one))]
    return fit_one(Examples.joined(examples)), scores


def _score_of_none(pairs: list[Pairs], scores: list[NumberColumn], right: list[BoolColumn]) -> float:
    """The likeliest score for "no candidate is right", so that the best of a few poor ones does not look certain."""
    strengths, solved = [], []
    for table, of_pair, is_right in zip(pairs, scores, right, strict=True):
        rows = np.unique(table.rivals.first())
        strengths.append(np.log(table.rivals.total(np.exp(of_pair)))[rows])
        solved.append(table.rivals.total(is_right)[rows] > 0)
    strength, is_solved = np.concatenate(strengths), np.concatenate(solved)

    def loss(none: float) -> float:
        return float(np.sum(np.logaddexp(strength, none) - np.where(is_solved, strength, none)))

    return round(float(minimize_scalar(loss, bounds=(-20, 20)).x), 3)


def _calibrate(
    job: TableJob, pairs: list[Pairs], anaphor: list[NumberColumn], link: list[NumberColumn]
) -> tuple[list[float], dict[str, float]]:
    """From held-out probabilities: the weights of `calibration_terms`, and the rule's two thresholds."""
    columns = []
    for fold, table, of_mention, of_pair in zip(job.examples, pairs, anaphor, link, strict=True):
        best = np.unique(table.rivals.first(-of_pair))
        best = best[of_mention[table.anaphor[best]] >= LIKELY]
        rows = table.anaphor[best]
        given_chains = has_given_chains(fold.mentions)[rows]
        columns.append(
            (of_mention[rows], of_pair[best], given_chains, fold.is_anaphor[rows], fold.is_right(table)[best])
        )
    p_anaphor, p_link, given_chains, is_anaphor, is_right = map(np.concatenate, zip(*columns, strict=True))
    terms, plain_product = calibration_terms(p_anaphor, p_link, given_chains), np.array([1, 1, 0, 0, 0.5, 0])

    def loss(weights: NumberColumn) -> float:
        odds = terms @ weights
        return float(np.sum(np.logaddexp(0, odds) - is_right * odds) + np.sum((weights - plain_product) ** 2))

    weights = minimize(loss, plain_product).x
    score, gold = logistic(terms @ weights), float(sum(fold.anaphor_count for fold in job.examples))
    gold *= job.spec.setting("recall_weight", float) if "recall_weight" in job.spec.settings else 1
    gain = is_right + job.spec.setting("recognition_weight", float) * is_anaphor

    def f1(thresholds: tuple[float, float]) -> float:
        taken = (p_anaphor >= thresholds[0]) & (score >= thresholds[1])
        return float(gain[taken].sum() / (taken.sum() + gold))

    grid = np.array(list(product(np.arange(LIKELY, 0.6, 0.02), np.arange(0, 0.3, 0.01))))
    results = np.array([f1(thresholds) for thresholds in grid])
    min_anaphor, min_score = grid[results >= 0.99 * results.max()].mean(axis=0).round(2).tolist()
    return weights.round(4).tolist(), {"min_anaphor": min_anaphor, "min_score": min_score}


def _fit_relations(job: TableJob, pairs: list[Pairs], right: list[BoolColumn], trees: dict[str, Trees]) -> list[str]:
    """Adds the part `relation`, if the corpus labels its links, and gives the labels."""
    seen = [(table, np.flatnonzero(is_right)) for table, is_right in zip(pairs, right, strict=True)]
    labels = [
        str(label)
        for fold, (table, rows) in zip(job.examples, seen, strict=True)
        for label in fold.relation[table.anaphor[rows]]
    ]
    if len(names := sorted(set(labels) - {""})) < 2:
        return []
    inputs = Inputs.fit(job.spec.inputs_of("relation"), seen, job.spec.setting("min_word_count", int))
    matrix = np.vstack([inputs.matrix(table, rows) for table, rows in seen])[np.array(labels) != ""]
    classes = np.array([names.index(label) for label in labels if label])
    fit_one = _fitter(job, "relation", inputs, objective="multiclass", num_class=len(names), learning_rate=0.2)
    trees["relation"] = fit_one(Examples(matrix, classes))
    return names
