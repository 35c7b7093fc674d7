import pytest

from rulebridge.evaluation.kappa import cohen, fleiss, fleiss_z, observed

# The usual textbook case: 14 raters put 10 subjects in 5 categories.
COUNTS = [
    *([0, 0, 0, 0, 14], [0, 2, 6, 4, 2], [0, 0, 3, 5, 6], [0, 3, 9, 2, 0], [2, 2, 8, 1, 1]),
    *([7, 7, 0, 0, 0], [3, 2, 6, 3, 0], [2, 5, 3, 2, 2], [6, 5, 2, 1, 0], [0, 2, 2, 3, 7]),
]


def test_fleiss():
    items = [tuple(label for label, count in enumerate(row) for _ in range(count)) for row in COUNTS]
    assert (observed(items), fleiss(items)) == pytest.approx((0.378, 0.210), abs=0.001)


def test_cohen_allows_for_each_annotator_s_own_habits():
    items = [("a", "a")] * 25 + [("a", "b")] * 35 + [("b", "a")] * 5 + [("b", "b")] * 35
    assert (cohen(items), fleiss(items)) == pytest.approx(((0.6 - 0.46) / 0.54, (0.6 - 0.505) / 0.495))


def test_with_two_annotators_and_two_labels_z_is_kappa_times_the_root_of_the_items():
    items = [("a", "a")] * 70 + [("a", "b")] * 10 + [("b", "b")] * 20
    assert fleiss_z(items) == pytest.approx(10 * fleiss(items))


@pytest.mark.parametrize("items", [[], [("a", "a")] * 3])
def test_without_variety_there_is_no_kappa(items):
    assert (cohen(items), fleiss(items), fleiss_z(items)) == (None, None, None)
