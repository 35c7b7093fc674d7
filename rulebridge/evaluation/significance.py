"""Whether a difference between two systems on the same documents could be chance. Both tests are two-sided.

>>> mcnemar(1, 9), mcnemar(0, 0)
(0.021484375, 1.0)
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

TRIALS = 10_000
CHUNK = 250  # trials at once, which bounds the memory


def mcnemar(only_first: int, only_second: int) -> float:
    """The exact test, on how many items just one of the systems gets right."""
    from scipy.special import bdtr

    total = only_first + only_second
    return min(1.0, round(2 * float(bdtr(min(only_first, only_second), total, 0.5)), 15)) if total else 1.0


def randomisation(first: NDArray[Any], second: NDArray[Any], gold: int) -> float:
    """How often F1 differs as much when the systems swap documents at random. A row is a document's hits and links.

    Where few documents differ, every way to swap them is tried, and the p-value is exact.
    """
    shifts = (second - first)[(second != first).any(axis=1)]

    def gap(moved: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(np.abs(_f1(first.sum(axis=0) + moved, gold) - _f1(second.sum(axis=0) - moved, gold)))

    seen, is_exact = gap(np.zeros((1, 2))) - 1e-12, len(shifts) < TRIALS.bit_length()
    as_large = np.concatenate([gap(swaps @ shifts) >= seen for swaps in _swaps(len(shifts), is_exact)])
    return float(as_large.mean() if is_exact else (as_large.sum() + 1) / (len(as_large) + 1))


def _f1(counts: NDArray[Any], gold: int) -> NDArray[Any]:
    return np.asarray(2 * counts[:, 0] / np.maximum(counts[:, 1] + gold, 1))


def _swaps(documents: int, every: bool) -> Iterator[NDArray[Any]]:
    random = np.random.default_rng(0)
    if every:
        yield np.arange(2**documents)[:, None] >> np.arange(documents) & 1
    else:
        yield from (random.integers(2, size=(CHUNK, documents)) for _ in range(TRIALS // CHUNK))
