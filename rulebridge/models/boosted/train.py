"""Training `boosted`. Each later part learns from scores on folds that the earlier parts had not seen."""

from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from scipy.optimize import minimize, minimize_scalar

from rulebridge.features import BoolColumn, NumberColumn, Pairs
from rulebridge.features.discourse import has_given_chains
from rulebridge.features.pool import pool
from rulebridge.models.boosted.model import MEANING, calibration_terms, head_vectors, possible_anaphors, shortlist
from rulebridge.models.boosted.siblings import EVIDENCE, one_per_entity, sibling_evidence, softmax
from rulebridge.models.boosting import Examples, fit_trees, fit_with_held_out
from rulebridge.models.card import store
from rulebridge.models.inputs import Inputs, Matrix
from rulebridge.models.job import Parameters, TableJob
from rulebridge.models.trees import Trees, logistic

LIKELY = 0.2  # from this probability on, a mention's candidates are ranked for setting the thresholds
CAUTIOUS: dict[str, Any] = {
    "feature_fraction": 0.3,
    "lambda_l2": 10,
    "cat_smooth": 30,
    "cat_l2": 30,
    "max_cat_threshold": 12,
}


def fit(job: TableJob) -> Parameters:
    trees: dict[str, Trees] = {}
    trees["anaphor"], anaphor = _fit_anaphors(job.step(0, 0.4))
    rows = [fold.is_anaphor | (held_out >= LIKELY) for fold, held_out in zip(job.folds, anaphor, strict=True)]
    rows += [corpus.is_anaphor for corpus in job.extra]
    pairs = [one_per_entity(pool(t.mentions, np.flatnonzero(r)))[0] for t, r in zip(job.examples, rows, strict=True)]
    if job.spec.inputs.get("shortlist"):
        inputs, examples = _ranking_examples(job, "shortlist", pairs)
        trees["shortlist"] = _fit("shortlist", inputs, job.step(0.4, 0.45), Examples.joined(examples))
        pairs = [table.only(shortlist(job.spec, trees["shortlist"], table)) for table in pairs]
    trees["link"], first = _fit_ranking(job.step(0.45, 0.9), "link", pairs)
    relations = _fit_relations(job.step(0.9, 0.95), pairs, trees)

    job, pairs = replace(job.step(0.95, 1), extra=()), pairs[: len(job.folds)]  # only the folds have held-out scores
    evidence = [sibling_evidence(t, softmax(t, s), p) for t, s, p in zip(pairs, first, anaphor, strict=True)]
    trees["siblings"], second = _fit_ranking(job, "siblings", pairs, evidence, first)
    none = _score_of_none(pairs, second, [fold.is_right(table) for fold, table in zip(job.folds, pairs, strict=True)])
    link = [softmax(table, scores, none) for table, scores in zip(pairs, second, strict=True)]
    calibration, thresholds = _calibrate(job, pairs, anaphor, link)
    parts = {name: part.as_json() for name, part in trees.items()}
    store(job.folder, "trees", {"parts": parts, "none": none, "calibration": calibration, "relations": relations})
    return thresholds


def _fit(part: str, inputs: Inputs, job: TableJob, examples: Examples, **more: Any) -> Trees:
    parameters: dict[str, Any] = CAUTIOUS | {"min_data_in_leaf": job.spec.setting("min_examples", int), **more}
    parameters["extra_trees"] = "random_splits" not in job.spec.settings or job.spec.is_on("random_splits")
    return fit_trees(job, part, inputs, examples, **parameters)


def _fit_anaphors(job: TableJob) -> tuple[Trees, list[NumberColumn]]:
    """Also gives, for each fold, the held-out probability that each row is an anaphor."""
    seen = [(table.mentions, possible_anaphors(table.mentions)) for table in job.examples]
    inputs = Inputs.fit(job.spec.inputs_of("anaphor"), seen, job.spec.setting("min_word_count", int))
    dimensions = job.spec.setting("vector_dimensions", int)
    examples = [
        Examples(np.hstack([inputs.matrix(table, rows), head_vectors(table, rows, dimensions)]), fold.confidence[rows])
        for fold, (table, rows) in zip(job.examples, seen, strict=True)
    ]
    final, held_out = fit_with_held_out(job, partial(_fit, "anaphor", inputs, derived=[MEANING] * dimensions), examples)
    probabilities: list[NumberColumn] = [np.zeros(len(fold.mentions)) for fold in job.folds]
    for number, trees in enumerate(held_out):
        probabilities[number][seen[number][1]] = logistic(trees.scores(examples[number].matrix))
    return final, probabilities


def _ranking_examples(
    job: TableJob,
    part: str,
    pairs: list[Pairs],
    evidence: list[Matrix] | None = None,
    start: list[NumberColumn] | None = None,
) -> tuple[Inputs, list[Examples]]:
    """The candidates of those anaphors that have a right one. `evidence` has further columns for all the pairs."""
    labels = [fold.is_right(t) * fold.confidence[t.anaphor] for fold, t in zip(job.examples, pairs, strict=True)]
    solvable = [np.flatnonzero(table.rivals.total(label)) for table, label in zip(pairs, labels, strict=True)]
    min_count = 20 * job.spec.setting("min_word_count", int)  # an anaphor's words are in the rows of all its candidates
    inputs = Inputs.fit(job.spec.inputs_of(part), zip(pairs, solvable, strict=True), min_count)
    examples = []
    for n, rows in enumerate(solvable):
        matrix = np.hstack([inputs.matrix(pairs[n], rows), *([evidence[n][rows]] if evidence else ())])
        examples.append(Examples(matrix, labels[n][rows], pairs[n].anaphor[rows], start[n][rows] if start else None))
    return inputs, examples


def _fit_ranking(
    job: TableJob,
    part: str,
    pairs: list[Pairs],
    evidence: list[Matrix] | None = None,
    start: list[NumberColumn] | None = None,
) -> tuple[Trees, list[NumberColumn]]:
    """Also gives, for each fold, the held-out scores of all its pairs. The trees learn what to add to `start`."""
    inputs, examples = _ranking_examples(job, part, pairs, evidence, start)
    final, held_out = fit_with_held_out(
        job, partial(_fit, part, inputs, derived=EVIDENCE if evidence else ()), examples
    )
    scores = []
    for n, trees in enumerate(held_out):
        matrix = trees.matrix(pairs[n], np.arange(len(pairs[n])), evidence[n] if evidence else None)
        scores.append(trees.scores(matrix) + (start[n] if start else 0))
    return final, scores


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
    for fold, table, of_mention, of_pair in zip(job.folds, pairs, anaphor, link, strict=True):
        best = np.unique(table.rivals.first(-of_pair))
        best = best[of_mention[table.anaphor[best]] >= LIKELY]
        rows = table.anaphor[best]
        given_chains = has_given_chains(fold.mentions)[rows]
        columns.append(
            (of_mention[rows], of_pair[best], given_chains, fold.is_anaphor[rows], fold.is_right(table)[best])
        )
    p_anaphor, p_link, given_chains, is_anaphor, is_right = map(np.concatenate, zip(*columns, strict=True))
    is_right &= is_anaphor
    terms, plain_product = calibration_terms(p_anaphor, p_link, given_chains), np.array([1, 1, 0, 0, 0.5, 0])

    def loss(weights: NumberColumn) -> float:
        odds = terms @ weights
        return float(np.sum(np.logaddexp(0, odds) - is_right * odds) + np.sum((weights - plain_product) ** 2))

    weights = minimize(loss, plain_product).x
    score, gold = logistic(terms @ weights), float(sum(fold.anaphor_count for fold in job.folds))
    gold *= job.spec.setting("recall_weight", float) if "recall_weight" in job.spec.settings else 1
    gain = is_right + job.spec.setting("recognition_weight", float) * is_anaphor

    def f1(thresholds: tuple[float, float]) -> float:
        taken = (p_anaphor >= thresholds[0]) & (score >= thresholds[1])
        return float(gain[taken].sum() / (taken.sum() + gold))

    grid = np.array(list(product(np.arange(LIKELY, 0.7, 0.02), np.arange(0, 0.3, 0.01))))
    results = np.array([f1(thresholds) for thresholds in grid])
    min_anaphor, min_score = grid[results >= 0.99 * results.max()].mean(axis=0).round(2).tolist()
    return weights.round(4).tolist(), {"min_anaphor": min_anaphor, "min_score": min_score}


def _fit_relations(job: TableJob, pairs: list[Pairs], trees: dict[str, Trees]) -> list[str]:
    """Adds the part `relation`, if the corpus labels its links, and gives the labels."""
    seen = [(table, np.flatnonzero(fold.is_right(table))) for fold, table in zip(job.examples, pairs, strict=True)]
    relations = (fold.relation[table.anaphor[rows]] for fold, (table, rows) in zip(job.examples, seen, strict=True))
    labels = [str(label) for column in relations for label in column]
    if len(names := sorted(set(labels) - {""})) < 2:
        return []
    inputs = Inputs.fit(job.spec.inputs_of("relation"), seen, job.spec.setting("min_word_count", int))
    matrix = np.vstack([inputs.matrix(table, rows) for table, rows in seen])[np.array(labels) != ""]
    examples = Examples(matrix, np.array([names.index(label) for label in labels if label]))
    multiclass = {"objective": "multiclass", "num_class": len(names), "learning_rate": 0.2}
    trees["relation"] = _fit("relation", inputs, job, examples, **multiclass)
    return names
