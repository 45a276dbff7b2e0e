"""A few weighted points that stand for many, so that a swap can be tried quickly."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import compress
from random import Random

from ..bookkeeping.distances import MARGIN, own_gaps
from ..bookkeeping.ledger import Ledger
from ..step import Snapshot
from ..vector import Vector


def sample_size(k: int) -> int:
    return 1500 + 30 * k


def draw_sample(points: Sequence[Vector], weights: Vector, state: Snapshot, rng: Random) -> Ledger:
    """Draw half of the sample by cost, to include outliers, and half evenly from each cluster.

    A point that is drawn with a chance of 1 in 10 gets ten times its weight.
    """
    k = len(state.means)
    half = sample_size(k) / 2
    counts = Counter(compress(state.assignments, weights))
    gaps = own_gaps(points, state.means, state.assignments)

    drawn_points = []
    drawn_weights = []
    drawn_clusters = []
    for point, weight, cluster, gap in zip(points, weights, state.assignments, gaps):
        share_of_cost = weight * gap * gap / state.cost
        even_share = 1 / (k * counts[cluster]) if weight else 0
        chance = half * (share_of_cost + even_share)
        if rng.random() < chance:
            drawn_points.append(point)
            drawn_weights.append(weight / min(1, chance))
            drawn_clusters.append(cluster)
    return Ledger(drawn_points, drawn_weights, state.means, drawn_clusters)


def stays_in_place(sample: Ledger, new_means: Sequence[Vector]) -> bool:
    """Tell whether no mean has gone farther than the radius of its cluster."""
    steps = own_gaps(new_means, sample.means, range(len(new_means)))
    for size, step, cost in zip(sample.sizes(), steps, sample.costs()):
        if size * step**2 > cost * (1 + MARGIN):  # the radius squared is cost / size
            return False
    return True
