"""Agreement beyond chance. Each item is a tuple with one label from each annotator.

>>> items = [("a", "a")] * 20 + [("a", "b")] * 5 + [("b", "a")] * 10 + [("b", "b")] * 15
>>> round(cohen(items), 3), round(fleiss(items), 3), cohen([("a", "a")])
(0.4, 0.394, None)
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import sqrt

Items = Sequence[tuple[Hashable, ...]]


def observed(items: Items) -> float | None:
    """The share of pairs of annotators that agree."""
    agreeing = sum(count * (count - 1) for item in items for count in Counter(item).values())
    return agreeing / (len(items) * len(items[0]) * (len(items[0]) - 1)) if items else None


def cohen(items: Items) -> float | None:
    """For two annotators. Chance agreement comes from each one's own distribution of labels."""
    first, second = (Counter(item[side] for item in items) for side in (0, 1))
    return _corrected(items, sum(first[label] * second[label] for label in first) / max(len(items), 1) ** 2)


def fleiss(items: Items) -> float | None:
    return _corrected(items, sum(share**2 for share in _shares(items)))


def fleiss_z(items: Items) -> float | None:
    """Fleiss' kappa in standard errors of what chance would give."""
    if (kappa := fleiss(items)) is None:
        return None
    shares, raters = _shares(items), len(items[0])
    spread = sum(share * (1 - share) for share in shares)
    skew = sum(share * (1 - share) * (1 - 2 * share) for share in shares)
    return kappa * spread / sqrt(2 * (spread**2 - skew) / (len(items) * raters * (raters - 1)))


def _shares(items: Items) -> list[float]:
    counts = Counter(label for item in items for label in item)
    return [count / counts.total() for count in counts.values()]


def _corrected(items: Items, chance: float) -> float | None:
    """None where there is no item, or only one label."""
    seen = observed(items)
    return None if seen is None or chance == 1 else (seen - chance) / (1 - chance)
