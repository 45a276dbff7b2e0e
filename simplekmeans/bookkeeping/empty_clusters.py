"""A cluster can lose all its points. Then it has no average, and its mean needs a new place."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress

from ..vector import Means, Vector
from .distances import Gaps, first_near


def find(k: int, assignments: Sequence[int], weights: Vector) -> list[int]:
    """Return the clusters that are empty. A point of weight 0 is no member."""
    filled = set(compress(assignments, weights))
    return [cluster for cluster in range(k) if cluster not in filled]


def refill(means: Means, points: Sequence[Vector], weights: Vector) -> Means:
    """Replace each [], in order, with the point farthest from the means placed so far.

    >>> refill([[1.0], []], [[0.0], [2.0], [9.0]], [1, 1, 1])
    [[1.0], [9.0]]
    """
    points = list(compress(points, weights))  # a point of weight 0 is never a mean
    gaps = Gaps(points, [1.0] * len(points), list(filter(None, means)))
    refilled = []
    for mean in means:
        if not mean:
            mean = list(points[first_near(max(gaps.gap), gaps.gap)])
            gaps.add(mean)
        refilled.append(mean)
    return refilled
