"""Made-up points for lessons. The same seed gives the same points, listed group by group."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from .. import checks

BLOB_DISTANCE = 8  # the least distance between the centers of two blobs


class Group(NamedTuple):
    center: list[float]
    spreads: list[float]  # the standard deviation along each axis
    share: int = 1  # a group with a share of 2 gets twice as many points


def noise(count: int = 300, *, dimensions: int = 2, seed: int | None = 0) -> list[list[float]]:
    """Points spread evenly between 0 and 10. There are no clusters, but k-means will find k."""
    dimensions = checks.count(dimensions, "dimensions")
    count = checks.count(count, "count")
    rng = Random(seed)
    return [_point_in_cube(10, dimensions, rng) for _ in range(count)]


def blobs(
    count: int = 300, k: int = 3, *, spread: float = 1.0, dimensions: int = 2, seed: int | None = 0
) -> list[list[float]]:
    """k round groups of equal size, their centers at least 8 apart: what k-means is made for."""
    dimensions = checks.count(dimensions, "dimensions")
    k = checks.count(k, "k")
    spreads = [checks.not_negative(spread, "spread")] * dimensions
    rng = Random(seed)
    side = 2 * BLOB_DISTANCE * k ** (1 / dimensions)  # of a cube with room for all of them
    groups: list[Group] = []
    while len(groups) < k:
        center = _point_in_cube(side, dimensions, rng)
        if all(math.dist(center, other.center) >= BLOB_DISTANCE for other in groups):
            groups.append(Group(center, spreads))
    return _draw(count, groups, rng)


def rings(count: int = 300, *, seed: int | None = 0) -> list[list[float]]:
    """One ring inside another. They have the same mean, so no two means can tell them apart."""
    rng = Random(seed)
    bell = _bell_curve(rng)
    points = []
    for index in range(checks.count(count, "count")):
        ring_radius = 2 if index < count / 3 else 6
        radius = ring_radius + next(bell) * 0.3
        angle = math.tau * rng.random()
        points.append([radius * math.cos(angle), radius * math.sin(angle)])
    return points


def stretched(count: int = 300, *, seed: int | None = 0) -> list[list[float]]:
    """Two long, thin groups side by side. It is cheaper to cut across both than between them."""
    lower = Group(center=[0, 0], spreads=[5, 0.4])
    upper = Group(center=[0, 4], spreads=[5, 0.4])
    return _draw(count, [lower, upper], Random(seed))


def unequal_sizes(count: int = 300, *, seed: int | None = 0) -> list[list[float]]:
    """A group with 29 times the points of its neighbor. It is cheaper to split the large one."""
    large = Group(center=[0, 0], spreads=[1, 1], share=29)
    small = Group(center=[4.2, 0], spreads=[0.25, 0.25])
    return _draw(count, [large, small], Random(seed))


def unequal_spread(count: int = 300, *, seed: int | None = 0) -> list[list[float]]:
    """A wide group and a tight one. The border falls halfway, well inside the wide one."""
    wide = Group(center=[0, 0], spreads=[2.5, 2.5])
    tight = Group(center=[6, 0], spreads=[0.4, 0.4])
    return _draw(count, [wide, tight], Random(seed))


def _point_in_cube(side: float, dimensions: int, rng: Random) -> list[float]:
    return [side * rng.random() for _ in range(dimensions)]


def _draw(count: int, groups: list[Group], rng: Random) -> list[list[float]]:
    """Draw the points of each group from a bell curve around its center."""
    shares = []  # each group, as many times as its share
    for group in groups:
        shares += [group] * group.share
    bell = _bell_curve(rng)
    points = []
    for index in range(checks.count(count, "count")):
        group = shares[index * len(shares) // count]
        points.append([x + next(bell) * spread for x, spread in zip(group.center, group.spreads)])
    return points


def _bell_curve(rng: Random) -> Iterator[float]:
    """Box and Muller's method. Python promises the same `random()` forever, but not `gauss`."""
    while True:
        angle = math.tau * rng.random()
        radius = math.sqrt(-2 * math.log(1 - rng.random()))
        yield math.cos(angle) * radius
        yield math.sin(angle) * radius
