"""All of k-means: assign each point to its nearest mean, move each mean to the middle, repeat.

    point        a list of numbers                      [1, 2]
    k            how many clusters to find              2
    means        the middle of each cluster             [[1.0, 1.5], [8.0, 8.0]]
    center       one of the means                       [8.0, 8.0]
    assignments  for each point, the index of its mean  [0, 0, 1]
    cost         the sum of the squared distances from  0.5
                 the points to their means, or "SSE"

This file needs only vector.py. Read `train` first, then the methods that it calls.
"""

import math
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, Self

from .vector import Means, Vector, mean, squared_distance  # in your own copy, delete the dot


class TextbookKMeans:
    """k-means as a book gives it. Without a `start`, it begins at k of the points.

    >>> model = TextbookKMeans(2, start=[[0], [9]]).train([[1], [2], [8]])
    >>> model.means, model.assignments, model.classify([7])
    ([[1.5], [8.0]], [0, 0, 1], 1)
    >>> model.cost  # 0.5 * 0.5 + 0.5 * 0.5 + 0
    0.5
    """

    cost = math.inf  # until `train` ends; before that, call `total_cost`

    def __init__(self, k: int, start: Sequence[Vector] | None = None, seed: int = 0) -> None:
        if start is not None and len(start) != k:
            raise ValueError(f"k is {k}, but start has {len(start)} means")
        self.k = k
        self.start = start
        self.seed = seed
        self.means: Means = [] if start is None else copy_of(start)
        self.assignments: list[int] = []

    def train(self, points: Sequence[Vector]) -> Self:
        """Assign and move until no point changes cluster. Return this model."""
        self.cost = math.inf
        self.means = self.first_means(points)
        self.assignments = self.assign(points)

        # With exact arithmetic, only the last assignments can come again. Rounding can bring
        # back earlier ones, so we remember them all, and the loop always ends.
        seen = []
        while self.assignments not in seen:
            seen.append(self.assignments)
            self.means = self.move(points)
            self.assignments = self.assign(points)
        self.cost = self.total_cost(points)
        return self

    def assign(self, points: Iterable[Vector]) -> list[int]:
        """Return, for each point, the index of its nearest mean."""
        assignments = []
        for point in points:
            assignments.append(self.classify(point))
        return assignments

    def classify(self, point: Vector) -> int:
        """Return the index of the mean nearest to `point`; the lowest index wins a tie."""
        point = as_floats(point)
        distances = []
        for center in self.means:
            distances.append(squared_distance(point, center))
        if not distances:
            raise ValueError("the model has no means yet: call train(points) first")
        if not math.isfinite(sum(distances)):
            raise ValueError(f"a number is NaN or too large, in {point} or in {self.means}")
        return distances.index(min(distances))

    def move(self, points: Sequence[Vector]) -> Means:
        """Return new means: each is the average of the points now assigned to it."""
        means = []
        for center, members in zip(self.means, self.by_cluster(points)):
            if members:
                means.append(mean(copy_of(members)))
            else:
                means.append(center)  # an empty cluster's mean stays where it is
        return means

    def total_cost(self, points: Sequence[Vector]) -> float:
        """Return the number that k-means lowers, as things stand now."""
        cost = 0.0
        for point_cost in self.point_costs(points):
            cost += point_cost
        return cost

    def point_costs(self, points: Sequence[Vector]) -> list[float]:
        """Return, for each point, its squared distance to the mean that it is assigned to."""
        if len(points) != len(self.assignments):
            raise ValueError(f"{len(self.assignments)} points are assigned, not {len(points)}")
        costs = []
        for point, assignment in zip(points, self.assignments):
            costs.append(squared_distance(as_floats(point), self.means[assignment]))
        return costs

    def by_cluster(self, items: Sequence[Any]) -> list[list[Any]]:
        """Given an item for each point, such as the point itself, return each cluster's items."""
        clusters: list[list[Any]] = []
        for _ in range(self.k):
            clusters.append([])
        for item, assignment in zip(items, self.assignments):
            clusters[assignment].append(item)
        return clusters

    def first_means(self, points: Sequence[Vector]) -> Means:
        """Return the given start, or else k different points, drawn at random."""
        distinct = set()
        for i in range(len(points)):
            distinct.add(tuple(points[i]))
        if not 1 <= self.k <= len(distinct):
            raise ValueError(f"cannot make {self.k} clusters from {len(distinct)} distinct points")
        if self.start is not None:
            return copy_of(self.start)
        return copy_of(Random(self.seed).sample(sorted(distinct), self.k))


def copy_of(vectors: Sequence[Vector]) -> Means:
    """Return the vectors as new lists of floats, so that the caller's lists stay as they are."""
    copies = []
    for v in vectors:
        copies.append(as_floats(v))
    return copies


def as_floats(v: Vector) -> list[float]:
    """Return v as Python's own floats. A small type such as NumPy's float16 rounds too much."""
    floats = []
    for coordinate in v:
        if isinstance(coordinate, str):
            raise TypeError(f"{v!r} holds text, but a point is a list of numbers")
        floats.append(float(coordinate))
    return floats
