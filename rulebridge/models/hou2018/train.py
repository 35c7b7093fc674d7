"""Training the two models, and the simpler classifiers that the paper compares them with."""

from collections import Counter
from dataclasses import asdict, dataclass
from itertools import product

import numpy as np
from scipy.sparse import coo_array, csr_array, hstack, vstack
from scipy.special import log_softmax

from rulebridge.core.errors import RulebridgeError
from rulebridge.features import BoolColumn, NumberColumn, Pairs
from rulebridge.features.columns import Groups, Indices, any_of
from rulebridge.features.pool import pool
from rulebridge.models.boosting import tree_parameters
from rulebridge.models.card import store
from rulebridge.models.hou2018.candidates import EntityOptions, SearchScope
from rulebridge.models.hou2018.learners import Fitted, fit_bayes, fit_svm, held_out_rows, minimise
from rulebridge.models.hou2018.mention_graph import Edges, mention_graph
from rulebridge.models.hou2018.model import STATUS_LEARNERS, is_pairwise, status_inputs
from rulebridge.models.job import Parameters, TableJob, best_threshold
from rulebridge.models.linear import Indicators, Linear
from rulebridge.models.trees import import_lightgbm, logistic

MIN_F1 = 0.1  # on held-out data; a stage that is worse would only take mentions away from the later ones


def fit_cascade(job: TableJob) -> Parameters:
    learner = job.spec.choice("learner", STATUS_LEARNERS)
    statuses, bridging = _statuses(job)
    rows = [np.flatnonzero(status != "") for status in statuses]
    names, label = np.unique(np.concatenate([s[r] for s, r in zip(statuses, rows, strict=True)]), return_inverse=True)
    seen = [status_inputs(job.spec, fold.mentions, r) for fold, r in zip(job.examples, rows, strict=True)]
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

    fold = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    stages = _fit_stages(job, matrix, has_label, fold) if job.spec.is_on("cascade") else {}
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


def _statuses(job: TableJob) -> tuple[list[np.typing.NDArray[np.str_]], list[str]]:
    """Each row's label, and the labels that mean bridging: those that mostly anaphors have, the commonest first."""
    statuses = [np.array(list(fold.status), str) for fold in job.examples]
    status, is_anaphor = np.concatenate(statuses), np.concatenate([fold.is_anaphor for fold in job.examples])
    if not is_anaphor.any():
        raise RulebridgeError("no gold anaphor is a mention, so there is nothing to learn from")
    of_anaphors = Counter(status[is_anaphor].tolist()).most_common()
    if bridging := [label for label, count in of_anaphors if label and 2 * count > np.count_nonzero(status == label)]:
        return statuses, bridging
    return [
        np.where(fold.is_anaphor, "bridging", np.where(fold.mentions.is_mention & (own == ""), "other", own))
        for fold, own in zip(job.examples, statuses, strict=True)
    ], ["bridging"]


def _graph(job: TableJob, rows: list[Indices]) -> dict[str, Edges]:
    """The relations between labelled mentions, which are numbered through all folds."""
    edges: dict[str, list[Indices]] = {}
    for fold, own, offset in zip(job.examples, rows, np.cumsum([0, *map(len, rows)]), strict=False):
        number = np.full(len(fold.mentions), -1)
        number[own] = offset + np.arange(len(own))
        for relation, both in mention_graph(fold.mentions).items():
            ends = number[fold.mentions.is_mention][np.array(both)]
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


def _fit_stages(job: TableJob, matrix: csr_array, has_label: BoolColumn, fold: Indices) -> dict[int, Fitted]:
    """A binary classifier for each label with less than an even share, the rarest first, tuned for its F1."""
    counts = has_label.sum(axis=0)
    rare = [label for label in np.argsort(counts, kind="stable").tolist() if counts[label] < counts.mean()]
    if not rare:
        return {}
    is_right = has_label[:, rare]
    settings = job.spec.positive("stage_penalty", float), job.spec.setting("balance", float)
    margins, is_held = np.zeros(is_right.shape), np.zeros(len(fold), bool)
    for held in held_out_rows(job, fold):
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


def _fit_trees(job: TableJob, matrix: csr_array, has_label: BoolColumn) -> list[str]:
    """A single tree for each label, whose leaves hold the label's share."""
    parameters = tree_parameters(job, "tree") | {"objective": "l2", "learning_rate": 1, "min_data_in_leaf": 10}
    lightgbm = import_lightgbm()
    dense = matrix.astype(np.float32).toarray()
    datasets = (lightgbm.Dataset(dense, column) for column in has_label.T)
    return [lightgbm.train(parameters, data, 1).model_to_string() for data in datasets]


@dataclass(frozen=True)
class _OptionTable:
    """The options of all folds, end to end."""

    options: list[EntityOptions]
    indicators: Indicators
    matrix: csr_array
    is_right: BoolColumn
    is_open: BoolColumn  # whether the model may choose it
    fold: Indices
    anaphor: Indices

    @classmethod
    def of(cls, job: TableJob, pools: list[Pairs], scope: SearchScope) -> "_OptionTable":
        options = [EntityOptions(pairs, scope) for pairs in pools]
        seen = [own.inputs(job.spec) for own in options]
        indicators = Indicators.fit(seen, job.spec.setting("min_count", int))
        right = [any_of(o.of_pair[p.is_right(o.pairs)], len(o)) for p, o in zip(job.examples, options, strict=True)]
        is_open = np.concatenate([own.in_scope for own in options]) | (not is_pairwise(job.spec))
        fold = np.repeat(np.arange(len(options)), list(map(len, options)))
        anaphor = Groups(fold, np.concatenate([own.anaphor for own in options])).group
        matrix = vstack(list(map(indicators.matrix, seen)), "csr")
        return cls(options, indicators, matrix, np.concatenate(right), is_open, fold, anaphor)

    def best(self, scores: NumberColumn, among: BoolColumn) -> Indices:
        """Each anaphor's option with the highest score; of equal ones, the closest."""
        rows, closest = np.flatnonzero(among), np.concatenate([options.closest for options in self.options])
        return rows[np.unique(Groups(self.anaphor[rows]).first(-scores[rows], -closest[rows]))]


def fit_joint(job: TableJob) -> Parameters:
    scopes, finds_anaphors = _scopes(job), job.spec.choice("anaphors", ("gold", "all")) == "all"
    if is_pairwise(job.spec) and job.spec.is_on("siblings"):
        raise job.spec.settings["siblings"].error("siblings need 'learner: loglinear'; set siblings to no")
    if finds_anaphors and not is_pairwise(job.spec):
        raise job.spec.settings["anaphors"].error("only the learners svm and bayes can tell anaphors from the rest")
    anaphors = [
        np.flatnonzero(fold.passes_filter) if finds_anaphors else np.flatnonzero(fold.is_anaphor)
        for fold in job.examples
    ]
    pools = [pool(fold.mentions, rows, scopes[0].window) for fold, rows in zip(job.examples, anaphors, strict=True)]
    if not any(fold.is_right(pairs).any() for fold, pairs in zip(job.examples, pools, strict=True)):
        raise RulebridgeError("no gold antecedent is among the candidates, so there is nothing to learn from")

    hits = []
    for scope in scopes if len(scopes) > 1 else ():
        hits.append(_held_out_choices(job, _OptionTable.of(job, pools, scope))[1].sum())
        job.progress(len(hits) / (len(scopes) + 1))
    scope = scopes[int(np.argmax(hits or [0]))]
    examples = _OptionTable.of(job, pools, scope)
    if job.spec.is_on("siblings"):
        parts = _fit_with_siblings(job, examples)
    else:
        parts = {"link": Linear.of(examples.indicators, *_fit_local(job, examples, examples.is_open), examples.matrix)}
    store(job.folder, "weights", {"scope": asdict(scope)} | {name: part.as_json() for name, part in parts.items()})
    if not finds_anaphors:
        return {}
    scores, is_hit, gold = _held_out_choices(job, examples)
    max_distance = {} if scope.window is None else {"max_distance": scope.window}
    return {"min_link": best_threshold(logistic(scores), is_hit, gold), **max_distance}


def _scopes(job: TableJob) -> list[SearchScope]:
    """A window, or the discourse scopes to choose among."""
    spec = job.spec
    if (candidates := spec.setting("candidates", str)).isdecimal():
        return [SearchScope(window=int(candidates))]
    if candidates != "scope":
        raise spec.settings["candidates"].error("the setting 'candidates' is 'scope' or a number of sentences")
    grid = []
    for name in ("local_depth", "global_share"):
        try:
            grid.append([float(value) for value in spec.setting(name, str).split(",")])
        except ValueError:
            raise spec.settings[name].error(f"the setting '{name}' is a number, or several with commas") from None
    return [SearchScope(None, *values) for values in product(*grid)]


def _held_out_choices(job: TableJob, examples: _OptionTable) -> tuple[NumberColumn, BoolColumn, int]:
    """The score of each held-out anaphor's best option, whether that is right, and the number of gold anaphors."""
    scores, gold = np.full(len(examples.fold), np.nan), 0
    for held, fold in zip(held_out_rows(job, examples.fold), job.examples, strict=False):
        weights, bias = _fit_local(job, examples, examples.is_open & ~held)
        scores[held], gold = (examples.matrix[held] @ weights + bias)[:, 0], gold + fold.anaphor_count
    best = examples.best(scores, examples.is_open & ~np.isnan(scores))
    return scores[best], examples.is_right[best], gold


def _fit_local(job: TableJob, examples: _OptionTable, rows: BoolColumn) -> Fitted:
    matrix, is_right, learner = examples.matrix[rows], examples.is_right[rows], job.spec.setting("learner", str)
    if learner == "bayes":
        return fit_bayes(matrix, is_right)
    if learner == "svm":
        return fit_svm(matrix, is_right[:, None], job.spec.positive("svm_penalty", float), balance=1)
    weights = fit_ranker(matrix, is_right, examples.anaphor[rows], job.spec.positive("penalty", float))
    return weights[:, None], np.zeros(1)


def _fit_with_siblings(job: TableJob, examples: _OptionTable) -> dict[str, Linear]:
    """Each anaphor's antecedent is made likely given what the local model chooses for the others.

    Given their true antecedents instead, the model would trust siblings far more than they deserve in a run.
    """
    scores = examples.matrix @ _fit_local(job, examples, examples.is_open)[0]
    is_chosen = any_of(examples.best(scores[:, 0], examples.is_open), len(scores))
    seen = [options.sibling_inputs(job.spec) for options in examples.options]
    indicators = Indicators.fit(seen, job.spec.setting("min_count", int), high_only=True)  # else any two are siblings
    formulas = list(map(indicators.matrix, seen))
    agreeing = [
        _agreements(options, is_chosen[examples.fold == number]) @ formulas[number]
        for number, options in enumerate(examples.options)
    ]
    matrix, width = hstack([examples.matrix, vstack(agreeing, "csr")], "csr"), examples.matrix.shape[1]
    lowest = np.where(np.arange(matrix.shape[1]) < width, -np.inf, 0)  # table 11 has positive weights only
    penalty = job.spec.positive("penalty", float)
    weights = fit_ranker(matrix, examples.is_right, examples.anaphor, penalty, lowest)[:, None]
    return {
        "link": Linear.of(examples.indicators, weights[:width], np.zeros(1), examples.matrix),
        "siblings": Linear.of(indicators, weights[width:], np.zeros(1), vstack(formulas, "csr")),
    }


def _agreements(options: EntityOptions, is_chosen: BoolColumn) -> csr_array:
    """For each option, the pairs of anaphors in which the other one has chosen this entity."""
    sibling, option, other = options.agreements(np.arange(len(options.siblings)))
    values = np.concatenate([is_chosen[other], is_chosen[option]]).astype(float)
    ends = np.concatenate([option, other]), np.tile(sibling, 2)
    return coo_array((values, ends), shape=(len(options), len(options.siblings))).tocsr()


def fit_ranker(
    matrix: csr_array, is_right: BoolColumn, anaphor: Indices, penalty: float, lowest: NumberColumn | float = -np.inf
) -> NumberColumn:
    """Weights that make an anaphor's right options likely among its options. `anaphor` is sorted."""
    rows = np.flatnonzero(Groups(anaphor).total(is_right) > 0)
    matrix, is_right = matrix[rows], is_right[rows]
    starts, group = np.unique(anaphor[rows], return_index=True, return_inverse=True)[1:]

    def loss(weights: NumberColumn) -> tuple[float, NumberColumn]:
        scores = matrix @ weights
        odds = np.exp(np.maximum(scores - np.maximum.reduceat(scores, starts)[group], -500))
        total, right = np.bincount(group, odds), np.bincount(group, odds * is_right)
        return float(np.log(total / right).sum()), matrix.T @ (odds / total[group] - odds * is_right / right[group])

    return minimise(loss, matrix.power(2).T @ (1 / np.bincount(group)[group]), penalty, lowest)
