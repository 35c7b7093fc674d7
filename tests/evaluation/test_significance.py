import numpy as np
import pytest
from scipy.stats import binomtest, permutation_test

from rulebridge.evaluation.significance import mcnemar, randomisation


@pytest.mark.parametrize(("first", "second"), [(0, 5), (12, 4), (7, 7), (300, 360)])
def test_mcnemar_is_the_exact_binomial_test(first, second):
    assert mcnemar(first, second) == pytest.approx(binomtest(first, first + second).pvalue)


@pytest.mark.parametrize(("documents", "tolerance"), [(8, 1e-9), (40, 0.03)])
def test_randomisation_agrees_with_scipy(documents, tolerance):
    random, gold = np.random.default_rng(1), 6 * documents
    counts = np.cumsum(random.integers(5, size=(2 * documents, 2)), axis=1)  # hits, and hits plus wrong links

    def f1(rows):
        hits, links = np.moveaxis(counts[rows.astype(int)].sum(axis=-2), -1, 0)
        return 2 * hits / (links + gold)

    rows = np.split(np.arange(2 * documents), 2)
    expected = permutation_test(
        rows,
        lambda a, b, axis: abs(f1(a) - f1(b)),
        permutation_type="samples",
        alternative="greater",
        random_state=random,
    )
    assert randomisation(*np.split(counts, 2), gold) == pytest.approx(expected.pvalue, abs=tolerance)


def test_equal_systems_do_not_differ():
    counts = np.array([[1, 2], [0, 3]])
    assert randomisation(counts, counts, 5) == 1
