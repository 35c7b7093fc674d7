"""How far a share measured on few cases can be trusted.

>>> wilson(8, 10), wilson(0, 0)
((49.0, 94.3), None)
"""

from math import sqrt

Z = 1.959964  # for 95%


def wilson(hits: int, total: int) -> tuple[float, float] | None:
    """Wilson's 95% interval, in percent. Unlike the normal approximation, it holds up for a rule that fired twice."""
    if not total:
        return None
    centre, spread = hits + Z**2 / 2, Z * sqrt(hits * (total - hits) / total + Z**2 / 4)
    low, high = (round(abs(100 * (centre + side * spread) / (total + Z**2)), 1) for side in (-1, 1))
    return low, high
