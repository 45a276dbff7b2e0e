"""Made-up points for lessons. The same seed gives the same points, listed group by group."""

from __future__ import annotations

import math
from collections.abc import Iterator
from random import Random

from .. import checks

Points = list[list[float]]


def noise(count: int = 300, *, dimensions: int = 2, seed: int | None = 0) -> Points:
    """Points spread evenly between 0 and 10. There are no clusters, but k-means will find k."""
    rng, axes = Random(seed), range(checks.count(dimensions, "dimensions"))
    return [[10 * rng.random() for _ in axes] for _ in range(checks.count(count, "count"))]


def blobs(
    count: int = 300, k: int = 3, *, spread: float = 1.0, dimensions: int = 2, seed: int | None = 0
) -> Points:
    """k round groups of equal size, their centers at least 8 apart: what k-means is made for."""
    rng, axes = Random(seed), range(checks.count(dimensions, "dimensions"))
    side = 16 * checks.count(k, "k") ** (1 / dimensions)  # room enough for all of them
    centers: Points = []
    while len(centers) < k:
        center = [side * rng.random() for _ in axes]
        if all(math.dist(center, other) >= 8 for other in centers):
            centers.append(center)
    spreads = [checks.not_negative(spread, "spread")] * dimensions
    return _groups(count, [(1, center, spreads) for center in centers], rng)


def rings(count: int = 300, *, seed: int | None = 0) -> Points:
    """One ring inside another. They have the same mean, so no two means can tell them apart."""
    rng, points = Random(seed), []
    bell = _bell_curve(rng)
    for index in range(checks.count(count, "count")):
        radius = (2 if index < count / 3 else 6) + next(bell) * 0.3
        angle = math.tau * rng.random()
        points.append([radius * math.cos(angle), radius * math.sin(angle)])
    return points


def stretched(count: int = 300, *, seed: int | None = 0) -> Points:
    """Two long, thin groups side by side. It is cheaper to cut across both than between them."""
    return _groups(count, [(1, [0, 0], [5, 0.4]), (1, [0, 4], [5, 0.4])], Random(seed))


def unequal_sizes(count: int = 300, *, seed: int | None = 0) -> Points:
    """A group with 29 times the points of its neighbor. It is cheaper to split the large one."""
    return _groups(count, [(29, [0, 0], [1, 1]), (1, [4.2, 0], [0.25, 0.25])], Random(seed))


def unequal_spread(count: int = 300, *, seed: int | None = 0) -> Points:
    """A wide group and a tight one. The border falls halfway, well inside the wide one."""
    return _groups(count, [(1, [0, 0], [2.5, 2.5]), (1, [6, 0], [0.4, 0.4])], Random(seed))


def _groups(count: int, groups: list[tuple[int, list[float], list[float]]], rng: Random) -> Points:
    """Draw from bell curves. A group is its share of the points, its center and its spreads."""
    slots = [group for group in groups for _ in range(group[0])]
    points, bell = [], _bell_curve(rng)
    for index in range(checks.count(count, "count")):
        _, center, spreads = slots[index * len(slots) // count]
        points.append([x + next(bell) * spread for x, spread in zip(center, spreads)])
    return points


def _bell_curve(rng: Random) -> Iterator[float]:
    """Box and Muller's method. Python promises the same `random()` forever, but not `gauss`."""
    while True:
        angle, radius = math.tau * rng.random(), math.sqrt(-2 * math.log(1 - rng.random()))
        yield from (math.cos(angle) * radius, math.sin(angle) * radius)
