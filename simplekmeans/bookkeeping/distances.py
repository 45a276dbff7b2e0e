"""Measuring many distances quickly, for the code that works out of sight.

`math.dist` is a quicker `vector.distance`, but like `sum` it rounds differently from one Python
to the next. So numbers within MARGIN of each other, in proportion, count as a tie.
"""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, repeat
from operator import lt
from random import Random

from ..vector import Vector, squared_distance

MARGIN = 1e-9


def distances(points: Iterable[Vector], target: Vector) -> Iterator[float]:
    """Yield each point's distance to the target."""
    return map(math.dist, points, repeat(tuple(target)))


def own_gaps(
    points: Iterable[Vector], means: Sequence[Vector], assignments: Iterable[int]
) -> Iterator[float]:
    """Yield each point's distance to its own mean."""
    return map(math.dist, points, map(means.__getitem__, assignments))


def exactly_nearest(point: Vector, means: Sequence[Vector]) -> int:
    """Return what `KMeans.classify` would, by its arithmetic, without a stop in kmeans.py."""
    squares = [squared_distance(point, mean) for mean in means]
    return squares.index(min(squares))


def first_near(best: float, values: Vector) -> int:
    """Return the index of the first value that ties with `best`."""
    slack = abs(best) * MARGIN
    low, high = best - slack, best + slack
    for index, value in enumerate(values):
        if low <= value <= high:
            return index
    raise ValueError(f"{best} is not among the values")


def members_of(assignments: Iterable[int], k: int) -> list[list[int]]:
    """Return the indexes of each cluster's points."""
    members: list[list[int]] = [[] for _ in range(k)]
    for i, cluster in enumerate(assignments):
        members[cluster].append(i)
    return members


def spread(count: int, most: int) -> Sequence[int]:
    """Return up to `most` indexes below `count`: one by chance from each of as many stretches."""
    if count <= most:
        return range(count)
    random = Random(0).random  # a fixed stride could fall in step with a pattern
    return [i * count // most + int(random() * (count // most)) for i in range(most)]


class Gaps:
    """Each point's `gap` to its nearest mean, and its `cost`, as means are added one by one.

    A new mean can only take points that lie over halfway to it. So each mean keeps its points
    in order of their gaps, and the close ones are never measured again.
    """

    def __init__(
        self,
        points: Sequence[Vector],
        weights: Vector,
        means: Sequence[Vector],
        assignments: Sequence[int] = (),  # if they are known
    ) -> None:
        self.points, self.weights = list(map(tuple, points)), weights
        self.means = list(map(tuple, means if assignments else means[:1]))
        assignments = assignments or [0] * len(points)
        self.gap = list(own_gaps(self.points, self.means, assignments))
        self.cost = [weight * gap * gap for weight, gap in zip(weights, self.gap)]
        self.groups: list[tuple[list[int], list[float]]] = []  # members, and their gaps
        self.reach: list[float] = []  # twice the widest of those
        for members in members_of(assignments, len(self.means)):
            self.add_group(members)
        for mean in means[len(self.means) :]:
            self.add(mean)

    def add_group(self, members: list[int]) -> None:
        members.sort(key=self.gap.__getitem__)
        self.groups.append((members, [self.gap[i] for i in members]))
        self.reach.append(2 * self.gap[members[-1]] if members else 0)

    def within_reach(self, place: Vector) -> Iterator[tuple[int, int]]:
        """Yield each group that a mean at this place could take from, and how many are safe."""
        aparts = list(distances(self.means, place))
        for group in compress(range(len(aparts)), map(lt, aparts, self.reach)):
            yield group, bisect(self.groups[group][1], aparts[group] / 2)

    def saving(self, place: Vector) -> float:
        """Return how much the cost would fall with one more mean at this place."""
        points, weights, place, saving = self.points, self.weights, tuple(place), 0.0
        for group, safe in self.within_reach(place):
            members, gaps = self.groups[group]
            for i, gap in zip(members[safe:], gaps[safe:]):
                if (distance := math.dist(points[i], place)) < gap:
                    saving += weights[i] * (gap * gap - distance * distance)
        return saving

    def add(self, mean: Vector) -> None:
        points, gap, mean, taken = self.points, self.gap, tuple(mean), []
        for group, safe in self.within_reach(mean):
            (members, gaps), stayed = self.groups[group], []
            for i in members[safe:]:
                if (distance := math.dist(points[i], mean)) < gap[i]:
                    gap[i], self.cost[i] = distance, self.weights[i] * distance * distance
                    taken.append(i)
                else:
                    stayed.append(i)
            members[safe:], gaps[safe:] = stayed, [gap[i] for i in stayed]
            self.reach[group] = 2 * gaps[-1] if gaps else 0
        self.means.append(mean)
        self.add_group(taken)
