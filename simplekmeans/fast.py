"""FastKMeans: the same answer as KMeans, bit for bit, from far fewer distances.

KMeans measures every point against every mean in every iteration, mostly to learn that
nothing changed. Three facts let us skip that work. The first two follow from the triangle
inequality: a detour is never shorter than the straight line.

1. A lead lasts (Hamerly, 2010). Say a point's own mean is nearer than any other by `lead`.

       own mean <-- 2 --> point <------- 7 -------> second mean            lead = 5

   An iteration can shrink that lead by no more than the step of its own mean plus the longest
   step of any other. Until such steps add up to the lead, the point needs no look.

2. Far means cannot win (Elkan, 2003). A mean that is `apart` from the point's own mean is
   at least `apart - own` from the point.

       point <-- own --> own mean <--------- apart ---------> other mean

   So try the other means in order of `apart`, and stop when that bound is too large.

3. A cluster whose members did not change keeps its mean.

`math.dist` does not round as `vector` does, so each lead is cut by a safety margin.
If no lead is left, the call is too close, and plain `classify` decides.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Callable

from . import checks, seeding
from .kmeans import KMeans
from .seeding import MARGIN
from .step import Listener, Reporter, Result
from .vector import Vector

TOO_SMALL_TO_SQUARE = 10.0**-checks.DECIMALS


class FastKMeans(KMeans):
    """KMeans with the same loop, seeding and swaps, but a quicker `assign` and `move`."""

    _ledger: Ledger | None = None  # there is one only during `train`

    def train(
        self,
        points: Iterable[Vector],
        weights: Iterable[float] | None = None,
        on_step: Listener | None = None,
    ) -> FastKMeans:
        try:
            super().train(points, weights, on_step)
        finally:
            self._ledger = None
        return self

    def settle(
        self, points: Sequence[Vector], weights: Vector, report: Reporter, start: list[list[float]]
    ) -> Result:
        # One ledger serves every run and swap: to it, a new start is just a very long step.
        self._ledger = self._ledger or Ledger(points, weights, start)
        return super().settle(points, weights, report, start)

    def assign(self, points: Iterable[Vector]) -> list[int]:
        points = checks.points_for(self.means, points)
        ledger = self._ledger
        if ledger is None or ledger.points is not points:
            ledger = Ledger(points, [], self.means)  # new points start from a blank page
        return ledger.assign(self.means, self.classify)

    def move(self, points: Sequence[Vector], weights: Vector) -> list[list[float]]:
        if self._ledger is None:
            return super().move(points, weights)
        return seeding.refill(self._ledger.averages(), points, weights)


class Ledger:
    """What FastKMeans remembers from one iteration to the next.

    drift[c]    the most lead that a point of cluster c can have lost since training began
    due[i]      the drift of its cluster at which point i needs another look
    members[c]  the indexes of the points of cluster c, in order

    A point that has a lead of 5 when its cluster's drift is 3 is due at 8.
    """

    def __init__(self, points: Sequence[Vector], weights: Vector, means: Sequence[Vector]) -> None:
        self.points = points
        self.weights = weights
        self.weighted_columns = [
            [weight * x for weight, x in zip(weights, column)] for column in zip(*points)
        ]
        self.means = means
        self.drift = [0.0] * len(means)
        self.known_averages: dict[int, list[float] | None] = {}

        # At first every point is in cluster 0, and overdue.
        self.assignments = [0] * len(points)
        self.members = [list(range(len(points)))] + [[] for _ in means[1:]]
        self.due = [-math.inf] * len(points)

    def assign(self, means: Sequence[Vector], classify: Callable[[Vector], int]) -> list[int]:
        """Return each point's nearest mean, looking only at points whose lead has run out."""
        self.follow(means)
        points, due, drift, assignments = self.points, self.due, self.drift, self.assignments
        arrivals: dict[int, list[int]] = {}  # for each cluster that changed, who joined it

        for cluster, members in enumerate(self.members):
            now = drift[cluster] * (1 + MARGIN) + TOO_SMALL_TO_SQUARE
            overdue = [i for i in members if due[i] <= now]  # fact 1
            if not overdue:
                continue
            mean, others = self.means[cluster], self.neighbors(cluster)
            for i in overdue:
                nearest, lead = nearest_and_lead(points[i], cluster, mean, others)
                if lead <= TOO_SMALL_TO_SQUARE:
                    nearest = classify(points[i])
                due[i] = drift[nearest] + lead
                if nearest != cluster:
                    assignments[i] = nearest
                    arrivals.setdefault(nearest, []).append(i)
                    arrivals.setdefault(cluster, [])

        for cluster, joined in arrivals.items():
            stayed = [i for i in self.members[cluster] if assignments[i] == cluster]
            self.members[cluster] = sorted(stayed + joined)
            self.known_averages.pop(cluster, None)
        return assignments.copy()

    def follow(self, means: Sequence[Vector]) -> None:
        """Take note of new means, and add their steps to each cluster's drift."""
        steps = list(map(math.dist, self.means, means))
        *_, second_longest, longest = sorted([0.0, *steps])
        for cluster, step in enumerate(steps):
            self.drift[cluster] += step + (second_longest if step == longest else longest)
        self.means = [tuple(mean) for mean in means]  # `math.dist` is quickest on tuples

    def neighbors(self, cluster: int) -> list[tuple[float, int, Vector]]:
        """Return (apart, index, mean) for the other means, the nearest first."""
        apart = seeding.distances(self.means, self.means[cluster])
        others = list(zip(apart, range(len(self.means)), self.means))
        del others[cluster]
        return sorted(others)

    def averages(self) -> list[list[float] | None]:
        """Return what `vector.mean` would for each cluster, or None for an empty one."""
        for cluster, members in enumerate(self.members):
            if cluster not in self.known_averages:  # fact 3
                weight = add_up(self.weights, members)
                totals = [add_up(column, members) for column in self.weighted_columns]
                self.known_averages[cluster] = [x / weight for x in totals] if weight else None
        return [self.known_averages[cluster] for cluster in range(len(self.members))]


def nearest_and_lead(
    point: Vector, cluster: int, mean: Vector, others: list[tuple[float, int, Vector]]
) -> tuple[int, float]:
    """Return the index of the point's nearest mean, and by how much it beats the second."""
    own = math.dist(point, mean)
    nearest, shortest, second_shortest = cluster, own, math.inf
    own *= 1 + MARGIN
    for apart, index, other in others:
        if apart - own > second_shortest:  # fact 2: neither this mean nor a later one matters
            break
        distance = math.dist(point, other)
        if distance < shortest:
            nearest, shortest, second_shortest = index, distance, shortest
        elif distance < second_shortest:
            second_shortest = distance
    return nearest, second_shortest * (1 - MARGIN) - shortest


def add_up(column: Vector, members: list[int]) -> float:
    """Add left to right, as `vector.mean` does. From Python 3.12, `sum` rounds differently."""
    total = 0.0
    for i in members:
        total += column[i]
    return total
