"""Where means start.

The loop only goes downhill, so where it ends depends on where it begins. Random points often
put two means in one group and none in another. k-means++ (Arthur and Vassilvitskii, 2007)
prefers points that are far from the means so far, which spreads the means out.
"""

from __future__ import annotations

import math
from bisect import bisect, bisect_left
from collections.abc import Sequence
from itertools import accumulate
from random import Random

from .bookkeeping.distances import Gaps, first_near
from .vector import Means, Vector


def random_numbers(seed: int | None, run: int) -> Random:
    """Return a private generator for one run, so that any run can be repeated alone."""
    return Random(None if seed is None else seed + run)


def first_means(
    start: str | Sequence[Vector], k: int, points: Sequence[Vector], weights: Vector, rng: Random
) -> Means:
    """Return the k means that a run begins with."""
    if start == "random":
        return random_points(k, points, weights, rng)
    if isinstance(start, str):
        return k_means_plus_plus(k, points, weights, rng)
    return list(map(list, start))


def random_points(k: int, points: Sequence[Vector], weights: Vector, rng: Random) -> Means:
    """Return k distinct points, drawn at random."""
    means = []
    chances = weights
    for _ in range(k):
        [mean] = draw(1, points, chances, rng)
        means.append(list(mean))
        chances = [0 if point == mean else chance for point, chance in zip(points, chances)]
    return means


def k_means_plus_plus(k: int, points: Sequence[Vector], weights: Vector, rng: Random) -> Means:
    """Return k points: one at random, then each next one where it helps most.

    Plain k-means++ takes the first point that it draws. Comparing a few is "greedy", and more
    reliable. `gaps` keeps each point's distance to the nearest mean so far.
    """
    gaps = Gaps(points, weights, draw(1, points, weights, rng))
    tries = 2 + int(math.log(k))  # the customary number: 3 for k = 5, and 6 for k = 100
    while len(gaps.means) < k:
        gaps.add(most_helpful(tries, gaps, rng))
    return list(map(list, gaps.means))


def most_helpful(tries: int, gaps: Gaps, rng: Random) -> Vector:
    """Draw a few points, and return the one that would save most as a new mean."""
    # The heart of k-means++: a point's chance is its cost, the squared gap to the nearest mean.
    candidates = draw(tries, gaps.points, gaps.cost, rng)
    savings = list(map(gaps.saving, candidates))
    return candidates[first_near(max(savings), savings)]


def draw(how_many: int, points: Sequence[Vector], chances: Vector, rng: Random) -> list[Vector]:
    """Draw points, each in proportion to its chance.

    Lay the chances end to end, and see in whose stretch a random number falls. This uses only
    `random()`, the one method whose results Python promises never to change.
    """
    totals = list(accumulate(chances))
    last = bisect_left(totals, totals[-1])  # no point after this one has any chance
    return [points[bisect(totals, rng.random() * totals[-1], hi=last)] for _ in range(how_many)]
