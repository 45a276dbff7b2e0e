"""A few weighted points that stand for many."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress
from random import Random
from typing import NamedTuple

from ..step import Snapshot
from ..vector import Vector
from .distances import own_gaps


class Sample(NamedTuple):
    indexes: list[int]  # of the points that were drawn
    weights: list[float]  # how much each of them stands for


def draw_sample(
    size: int, points: Sequence[Vector], weights: Vector, state: Snapshot, rng: Random
) -> Sample:
    """Draw about `size` points: half by cost, to include outliers, and half evenly by cluster.

    A point that is drawn with a chance of 1 in 10 gets ten times its weight.
    """
    k = len(state.means)
    counts = Counter(compress(state.assignments, weights))
    gaps = own_gaps(points, state.means, state.assignments)

    sample = Sample([], [])
    for i, (weight, cluster, gap) in enumerate(zip(weights, state.assignments, gaps)):
        share_of_cost = weight * gap * gap / state.cost
        even_share = 1 / (k * counts[cluster]) if weight else 0
        chance = size / 2 * (share_of_cost + even_share)
        if rng.random() < chance:
            sample.indexes.append(i)
            sample.weights.append(weight / min(1, chance))
    return sample
