"""A cluster can lose all its points. Then it has no average, and its mean needs a new place."""

from collections.abc import Sequence
from itertools import compress

from ..vector import Means, Vector
from .distances import index_of_largest
from .gaps import Gaps


def find(k: int, assignments: Sequence[int], weights: Vector) -> list[int]:
    """Return the clusters that are empty. A point of weight 0 is no member."""
    filled = set(compress(assignments, weights))
    return [cluster for cluster in range(k) if cluster not in filled]


def refill(
    means: Sequence[Vector], empty: Sequence[int], points: Sequence[Vector], weights: Vector
) -> Means:
    """Give each empty cluster, in order, the point farthest from the means placed so far.

    >>> refill([[1.0], [5.0]], [1], [[0.0], [2.0], [9.0]], [1, 1, 1])
    [[1.0], [9.0]]
    """
    candidates = list(compress(points, weights))  # a point of weight 0 is never a mean
    placed = [center for cluster, center in enumerate(means) if cluster not in empty]
    gaps = Gaps(candidates, [1.0] * len(candidates), placed)
    refilled = [list(center) for center in means]
    for cluster in empty:
        farthest = candidates[index_of_largest(gaps.to_nearest())]
        refilled[cluster] = list(farthest)
        gaps.add(farthest)
    return refilled
