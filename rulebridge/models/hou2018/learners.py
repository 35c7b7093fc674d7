"""The linear learners that both models use: an L-BFGS optimiser, a support vector machine and naive Bayes."""

from collections.abc import Callable, Iterator

import numpy as np
from scipy.optimize import Bounds, minimize
from scipy.sparse import csr_array

from rulebridge.features import BoolColumn, NumberColumn
from rulebridge.features.columns import Indices
from rulebridge.models.job import TableJob

MAX_STEPS, TOLERANCE = 200, 1e-5
ENOUGH_HELD_OUT = 1000  # this many held-out anaphors are enough to choose a setting by

Loss = Callable[[NumberColumn], tuple[float, NumberColumn]]  # gives its gradient too
Fitted = tuple[NumberColumn, NumberColumn]  # weights and bias


def minimise(loss: Loss, uses: NumberColumn, penalty: float, lowest: NumberColumn | float = -np.inf) -> NumberColumn:
    """The weights with the least loss under an L2 penalty.

    `uses` says how many examples each weight affects. Scaling by it saves most of the steps, since a rare word and
    a common class otherwise differ in curvature by orders of magnitude.
    """
    scale = 1 / np.sqrt(0.1 * uses + penalty)

    def objective(scaled: NumberColumn) -> tuple[float, NumberColumn]:
        weights = scaled * scale
        value, gradient = loss(weights)
        return value + penalty / 2 * float(weights @ weights), (gradient + penalty * weights) * scale

    options = {"maxiter": MAX_STEPS, "ftol": TOLERANCE}
    bounds = Bounds(lowest / scale) if np.isfinite(lowest).any() else None
    found = minimize(objective, np.zeros(len(uses)), jac=True, method="L-BFGS-B", bounds=bounds, options=options)
    return np.asarray(found.x * scale)


def fit_svm(matrix: csr_array, is_right: BoolColumn, penalty: float, balance: float) -> Fitted:
    """A linear SVM with squared hinge loss for each column of `is_right`.

    A missed positive example costs the ratio of negative to positive ones, raised to the power `balance`.
    """
    positive, width = is_right.sum(axis=0), is_right.shape[1]
    cost = np.where(is_right, ((len(is_right) - positive + 1) / (positive + 1)) ** balance, 1)
    sign = np.where(is_right, 1.0, -1.0)

    def loss(flat: NumberColumn) -> tuple[float, NumberColumn]:
        weights = flat.reshape(-1, width)
        shortfall = np.maximum(1 - sign * (matrix @ weights[1:] + weights[0]), 0)
        slope = -2 * cost * sign * shortfall
        return float((cost * shortfall**2).sum()), np.vstack([slope.sum(axis=0), matrix.T @ slope]).ravel()

    uses = 10 * np.vstack([cost.sum(axis=0), matrix.T @ cost]).ravel()
    weights = minimise(loss, uses, penalty).reshape(-1, width)
    return weights[1:], weights[0]


def fit_bayes(matrix: csr_array, is_right: BoolColumn) -> Fitted:
    """Naive Bayes with add-one smoothing, as log-odds."""
    yes, no = ((matrix.T @ which + 1) / (which.sum() + 2) for which in (1.0 * is_right, 1.0 - is_right))
    absent, prior = np.log((1 - yes) / (1 - no)), np.log((is_right.sum() + 1) / ((~is_right).sum() + 1))
    return (np.log(yes / no) - absent)[:, None], np.array([prior + absent.sum()])


def held_out_rows(job: TableJob, fold: Indices) -> Iterator[BoolColumn]:
    """The rows of one fold after another, until enough anaphors have been held out."""
    anaphors = 0
    for number, table in enumerate(job.examples):
        if anaphors < ENOUGH_HELD_OUT:
            anaphors += table.anaphor_count
            yield fold == number
