"""Training the joint model of antecedent selection, and the pairwise models that it is held to."""

from dataclasses import asdict, dataclass
from itertools import product

import numpy as np
from scipy.sparse import coo_array, csr_array, hstack, vstack

from rulebridge.core.errors import RulebridgeError
from rulebridge.features import BoolColumn, NumberColumn, Pairs
from rulebridge.features.columns import Groups, Indices, any_of
from rulebridge.features.pool import pool
from rulebridge.models.card import store
from rulebridge.models.joint import is_pairwise
from rulebridge.models.linear import Indicators, Linear
from rulebridge.models.options import Options, Scope
from rulebridge.models.trees import logistic
from rulebridge.training.trainers import Job, best_threshold
from rulebridge.training.trainers.linear import Fitted, fit_bayes, fit_svm, held_out_rows, minimise


@dataclass(frozen=True)
class _Examples:
    """The options of all parts, end to end."""

    options: list[Options]
    indicators: Indicators
    matrix: csr_array
    is_right: BoolColumn
    is_open: BoolColumn  # whether the model may choose it
    part: Indices
    anaphor: Indices

    @classmethod
    def of(cls, job: Job, pools: list[Pairs], scope: Scope) -> "_Examples":
        options = [Options(pairs, scope) for pairs in pools]
        seen = [own.inputs(job.spec) for own in options]
        indicators = Indicators.fit(seen, job.spec.setting("min_count", int))
        right = [any_of(o.of_pair[p.is_right(o.pairs)], len(o)) for p, o in zip(job.parts, options, strict=True)]
        is_open = np.concatenate([own.in_scope for own in options]) | (not is_pairwise(job.spec))
        part = np.repeat(np.arange(len(options)), list(map(len, options)))
        anaphor = Groups(part, np.concatenate([own.anaphor for own in options])).group
        matrix = vstack(list(map(indicators.matrix, seen)), "csr")
        return cls(options, indicators, matrix, np.concatenate(right), is_open, part, anaphor)

    def best(self, scores: NumberColumn, among: BoolColumn) -> Indices:
        """Each anaphor's option with the highest score; of equal ones, the closest."""
        rows, closest = np.flatnonzero(among), np.concatenate([options.closest for options in self.options])
        return rows[np.unique(Groups(self.anaphor[rows]).first(-scores[rows], -closest[rows]))]


def fit(job: Job) -> dict[str, float]:
    scopes, finds_anaphors = _scopes(job), job.spec.choice("anaphors", ("gold", "all")) == "all"
    if is_pairwise(job.spec) and job.spec.is_on("siblings"):
        raise job.spec.settings["siblings"].error("siblings need 'learner: loglinear'; set siblings to no")
    if finds_anaphors and not is_pairwise(job.spec):
        raise job.spec.settings["anaphors"].error("only the learners svm and bayes can tell anaphors from the rest")
    anaphors = [job.candidates(part) if finds_anaphors else np.flatnonzero(part.is_anaphor) for part in job.parts]
    pools = [pool(part.mentions, rows, scopes[0].window) for part, rows in zip(job.parts, anaphors, strict=True)]
    if not any(part.is_right(pairs).any() for part, pairs in zip(job.parts, pools, strict=True)):
        raise RulebridgeError("no gold antecedent is among the candidates, so there is nothing to learn from")

    hits = []
    for scope in scopes if len(scopes) > 1 else ():
        hits.append(_held_out_choices(job, _Examples.of(job, pools, scope))[1].sum())
        job.progress(len(hits) / (len(scopes) + 1))
    scope = scopes[int(np.argmax(hits or [0]))]
    examples = _Examples.of(job, pools, scope)
    if job.spec.is_on("siblings"):
        parts = _fit_joint(job, examples)
    else:
        parts = {"link": Linear.of(examples.indicators, *_fit_local(job, examples, examples.is_open), examples.matrix)}
    store(job.folder, "weights", {"scope": asdict(scope)} | {name: part.as_json() for name, part in parts.items()})
    if not finds_anaphors:
        return {}
    scores, is_hit, gold = _held_out_choices(job, examples)
    max_distance = {} if scope.window is None else {"max_distance": scope.window}
    return {"min_link": best_threshold(logistic(scores), is_hit, gold), **max_distance}


def _scopes(job: Job) -> list[Scope]:
    """A window, or the discourse scopes to choose among."""
    spec = job.spec
    if (candidates := spec.setting("candidates", str)).isdecimal():
        return [Scope(window=int(candidates))]
    if candidates != "scope":
        raise spec.settings["candidates"].error("the setting 'candidates' is 'scope' or a number of sentences")
    grid = []
    for name in ("local_depth", "global_share"):
        try:
            grid.append([float(value) for value in spec.setting(name, str).split(",")])
        except ValueError:
            raise spec.settings[name].error(f"the setting '{name}' is a number, or several with commas") from None
    return [Scope(None, *values) for values in product(*grid)]


def _held_out_choices(job: Job, examples: _Examples) -> tuple[NumberColumn, BoolColumn, int]:
    """The score of each held-out anaphor's best option, whether that is right, and the number of gold anaphors."""
    scores, gold = np.full(len(examples.part), np.nan), 0
    for held, part in zip(held_out_rows(job, examples.part), job.parts, strict=False):
        weights, bias = _fit_local(job, examples, examples.is_open & ~held)
        scores[held], gold = (examples.matrix[held] @ weights + bias)[:, 0], gold + part.total
    best = examples.best(scores, examples.is_open & ~np.isnan(scores))
    return scores[best], examples.is_right[best], gold


def _fit_local(job: Job, examples: _Examples, rows: BoolColumn) -> Fitted:
    matrix, is_right, learner = examples.matrix[rows], examples.is_right[rows], job.spec.setting("learner", str)
    if learner == "bayes":
        return fit_bayes(matrix, is_right)
    if learner == "svm":
        return fit_svm(matrix, is_right[:, None], job.spec.positive("svm_penalty", float), balance=1)
    weights = fit_ranker(matrix, is_right, examples.anaphor[rows], job.spec.positive("penalty", float))
    return weights[:, None], np.zeros(1)


def _fit_joint(job: Job, examples: _Examples) -> dict[str, Linear]:
    """Each anaphor's antecedent is made likely given what the local model chooses for the others.

    Given their true antecedents instead, the model would trust siblings far more than they deserve in a run.
    """
    scores = examples.matrix @ _fit_local(job, examples, examples.is_open)[0]
    is_chosen = any_of(examples.best(scores[:, 0], examples.is_open), len(scores))
    seen = [options.sibling_inputs(job.spec) for options in examples.options]
    indicators = Indicators.fit(seen, job.spec.setting("min_count", int), high_only=True)  # or all would be siblings
    formulas = list(map(indicators.matrix, seen))
    agreeing = [
        _agreements(options, is_chosen[examples.part == number]) @ formulas[number]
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


def _agreements(options: Options, is_chosen: BoolColumn) -> csr_array:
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
