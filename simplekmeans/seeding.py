"""Where means start.

The loop only goes downhill, so where it ends depends on where it begins. Random points often
put two means in one group and none in another. k-means++ (Arthur and Vassilvitskii, 2007)
prefers points that are far from the means so far, which spreads the means out.

Here, `gaps` holds each point's distance to its nearest mean so far.
"""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate, compress, repeat
from random import Random

from .vector import Vector

# `math.dist` and `sum` round differently from one Python to the next. Numbers this close,
# in proportion, count as a tie, so that every Python makes the same choice.
MARGIN = 1e-9


def random_numbers(seed: int | None, run: int) -> Random:
    """Return a private generator for one run, so that any run can be repeated alone."""
    return Random(None if seed is None else seed + run)


def first_means(
    start: str | Sequence[Vector], k: int, points: Sequence[Vector], weights: Vector, rng: Random
) -> list[list[float]]:
    """Return the k means that a run begins with."""
    if start == "random":
        return random_points(k, points, weights, rng)
    if isinstance(start, str):
        return k_means_plus_plus(k, points, weights, rng)
    return list(map(list, start))


def random_points(
    k: int, points: Sequence[Vector], weights: Vector, rng: Random
) -> list[list[float]]:
    """Return k distinct points, drawn at random."""
    means = []
    chances = weights
    for _ in range(k):
        [mean] = draw(1, points, chances, rng)
        means.append(list(mean))
        chances = [0 if point == mean else chance for point, chance in zip(points, chances)]
    return means


def k_means_plus_plus(
    k: int, points: Sequence[Vector], weights: Vector, rng: Random
) -> list[list[float]]:
    """Return k points: one at random, then each next one where it helps most.

    With `tries = 1` this is plain k-means++. More tries make it "greedy", and more reliable.
    """
    means = draw(1, points, weights, rng)
    gaps = [math.inf] * len(points)
    tries = 2 + int(math.log(k))  # the customary number: 3 for k = 5, and 6 for k = 100
    while len(means) < k:
        gaps = narrowed(gaps, points, means[-1])
        means.append(most_helpful(tries, points, weights, gaps, rng))
    return [list(mean) for mean in means]


def most_helpful(
    tries: int, points: Sequence[Vector], weights: Vector, gaps: Vector, rng: Random
) -> Vector:
    """Draw a few points, and return the one that would save most as a new mean."""
    # The heart of k-means++: a point's chance is its squared distance to the nearest mean.
    chances = [weight * gap * gap for weight, gap in zip(weights, gaps)]
    candidates = draw(tries, points, chances, rng)
    savings = []
    for candidate in candidates:
        saving = 0.0
        for distance, gap, weight in zip(distances(points, candidate), gaps, weights):
            if distance < gap:
                saving += weight * (gap * gap - distance * distance)
        savings.append(saving)
    return candidates[first_near(max(savings), savings)]


def refill(
    means: Sequence[list[float] | None], points: Sequence[Vector], weights: Vector
) -> list[list[float]]:
    """Replace each None, in order, with the point farthest from the means placed so far.

    >>> refill([[1.0], None], [[0.0], [2.0], [9.0]], [1, 1, 1])
    [[1.0], [9.0]]
    """
    placed = []
    for mean in means:
        if mean is not None:
            placed.append(mean)
    if len(placed) == len(means):
        return placed
    points = list(compress(points, weights))  # a point of weight 0 is never a mean
    gaps = [math.inf] * len(points)
    for mean in placed:
        gaps = narrowed(gaps, points, mean)
    for index in range(len(means)):
        if means[index] is None:
            farthest = points[first_near(max(gaps), gaps)]
            placed.insert(index, list(farthest))
            gaps = narrowed(gaps, points, farthest)
    return placed


def narrowed(gaps: Vector, points: Sequence[Vector], mean: Vector) -> list[float]:
    """Return what the gaps become once there is one more mean."""
    new_gaps = []
    for gap, distance in zip(gaps, distances(points, mean)):
        new_gaps.append(distance if distance < gap else gap)
    return new_gaps


def distances(points: Sequence[Vector], target: Vector) -> Iterator[float]:
    """Yield each point's distance to the target. `math.dist` is a quicker `vector.distance`."""
    return map(math.dist, points, repeat(tuple(target)))


def draw(how_many: int, points: Sequence[Vector], chances: Vector, rng: Random) -> list[Vector]:
    """Draw points, each in proportion to its chance.

    Lay the chances end to end, and see in whose stretch a random number falls. This uses only
    `random()`, the one method whose results Python promises never to change.
    """
    totals = list(accumulate(chances))
    last = totals.index(totals[-1])  # no point after this one has any chance
    return [points[bisect(totals, rng.random() * totals[-1], hi=last)] for _ in range(how_many)]


def first_near(best: float, values: Vector) -> int:
    """Return the index of the first value that ties with `best`."""
    index = 0
    while not math.isclose(values[index], best, rel_tol=MARGIN):
        index += 1
    return index
