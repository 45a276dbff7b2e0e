"""Shifting single points across borders (Hartigan, 1975).

The loop never sends a point to a farther mean. Yet that can lower the cost, because both means
then move. A point at distance d from the mean of n points

    saves  d² n / (n - 1)  if it leaves them, and
    costs  d² n / (n + 1)  if it joins them.

In the clusters {0, 4} and {7}, the point 4 saves 2² * 2/1 = 8 and costs 3² * 1/2 = 4.5.
With weights, n is the weight of the cluster, and 1 is the weight of the point.
"""

import math
from collections.abc import Sequence

from ..vector import Vector
from .distances import MARGIN, distances, index_of_smallest
from .ledger import Ledger

NEIGHBORS = 20  # among more clusters than this, a point tries only so many


def shift_while_it_pays(ledger: Ledger, max_iterations: int) -> None:
    """Run the loop, and shift points whenever it is stuck."""
    for _ in range(max_iterations):
        any_changed = ledger.assign(ledger.move())
        if not any_changed:
            means = means_after_shifts(ledger)
            if means is None:
                return
            ledger.assign(means)


def means_after_shifts(ledger: Ledger) -> list[Vector] | None:
    """Shift each point that gains by it. Return the new means, or None if no point gains."""
    means: list[Vector] = list(ledger.means)
    sizes = ledger.sizes()
    neighbors = [neighbors_of(cluster, means) for cluster in range(len(means))]
    any_shifted = False
    for i in near_a_border(ledger):
        point = ledger.points[i]
        weight = ledger.weights[i]
        home = ledger.assignments[i]
        target = cheapest_cluster(point, weight, home, neighbors[home], means, sizes)
        if target != home:
            any_shifted = True
            means[target] = mean_with(point, weight, means[target], sizes[target])
            means[home] = mean_with(point, -weight, means[home], sizes[home])
            sizes[target] += weight
            sizes[home] -= weight
    return means if any_shifted else None


def near_a_border(ledger: Ledger) -> list[int]:
    """Return the indexes of the points that might gain. The others have too long a lead.

    The two formulas make one distance longer, and the other shorter, by about 1 part in n.
    """
    sizes = ledger.sizes()
    smallest = min(sizes) or 1
    indexes = []
    for cluster, size in enumerate(sizes):
        share = 1 / smallest + 1 / (size or 1)
        for i, own_distance, lead in ledger.leads_in(cluster):
            if lead < share * own_distance * ledger.weights[i]:
                indexes.append(i)
    return sorted(indexes)


def neighbors_of(cluster: int, means: Sequence[Vector]) -> list[int]:
    """Return the clusters that a point of this one may be in next: this one, and those nearest."""
    everyone = range(len(means))
    if len(means) <= NEIGHBORS:
        return list(everyone)
    to_each = list(distances(means, means[cluster]))
    limit = sorted(to_each)[NEIGHBORS] * (1 + MARGIN)
    return [other for other in everyone if to_each[other] <= limit]


def cheapest_cluster(
    point: Vector,
    weight: float,
    home: int,
    choices: list[int],
    means: Sequence[Vector],
    sizes: Vector,
) -> int:
    """Return the cluster in which this point adds least to the cost."""
    is_alone = weight >= sizes[home] * (1 - MARGIN)
    if weight == 0 or is_alone:
        return home
    prices = []
    for cluster in choices:
        d = math.dist(point, means[cluster])
        n = sizes[cluster]
        if cluster == home:
            price_at_home = d * d * n / (n - weight)
            prices.append(price_at_home)
        else:
            prices.append(d * d * n / (n + weight))
    if min(prices) < price_at_home * (1 - MARGIN):
        return choices[index_of_smallest(prices)]
    return home


def mean_with(point: Vector, weight: float, center: Vector, size: float) -> Vector:
    """Return a cluster's mean after a point joins it or, with a negative weight, leaves it.

    >>> mean_with([4], 1, center=[7], size=1)
    (5.5,)
    """
    pull = weight / (size + weight)
    return tuple([old + pull * (x - old) for old, x in zip(center, point)])
