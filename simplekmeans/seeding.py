"""Where means start.

The loop can only lower the cost, so where it ends depends on where it begins. Random points often
put two means in one group and none in another. k-means++ (Arthur and Vassilvitskii, 2007)
prefers points that are far from the means so far, which spreads the means out.

    gap     a point's distance to the nearest mean so far
    chance  how likely a point is to be drawn, in proportion to the chances of the others
"""

import math
from bisect import bisect, bisect_left
from collections.abc import Sequence
from itertools import accumulate
from random import Random

from .engine.distances import index_of_largest
from .engine.gaps import Gaps
from .vector import Means, Vector


def random_numbers(seed: int | None, run: int) -> Random:
    """Return a private generator for one run, so that any run can be repeated alone."""
    if seed is None:
        return Random()
    return Random(seed + run)


def first_means(
    start: str | Sequence[Vector], k: int, points: Sequence[Vector], weights: Vector, rng: Random
) -> Means:
    """Return the k means that a run begins with."""
    if isinstance(start, str):
        if start == "random":
            return random_points(k, points, weights, rng)
        return k_means_plus_plus(k, points, weights, rng)
    return [list(center) for center in start]


def random_points(k: int, points: Sequence[Vector], weights: Vector, rng: Random) -> Means:
    """Return k different points, drawn at random."""
    means = []
    chances = list(weights)
    for _ in range(k):
        [drawn] = draw(1, points, chances, rng)
        means.append(list(drawn))
        for i, point in enumerate(points):
            if point == drawn:
                chances[i] = 0  # so that it is not drawn again
    return means


def k_means_plus_plus(k: int, points: Sequence[Vector], weights: Vector, rng: Random) -> Means:
    """Return k points: one at random, then each next one far from those before it.

    Plain k-means++ takes the first point that it draws. Here we draw a few and take the best.
    That is called "greedy" k-means++, and it makes a bad start rarer.
    """
    tries = 2 + int(math.log(k))  # the usual number: 3 for k = 5, and 6 for k = 100
    [first] = draw(1, points, weights, rng)
    means = [list(first)]

    gaps = Gaps(points, weights, means)
    chances = all_chances(weights, gaps)
    while len(means) < k:
        candidates = draw(tries, points, chances, rng)
        best = most_helpful(candidates, gaps)
        means.append(list(best))
        now_nearer = gaps.add(best)
        gap_of_point = gaps.to_nearest()
        for i in now_nearer:
            chances[i] = chance(weights[i], gap_of_point[i])
    return means


def chance(weight: float, gap: float) -> float:
    """The formula of k-means++: a point that is twice as far away is four times as likely.

    This is also what the point adds to the cost. A point that is already a mean has no chance.
    """
    return weight * gap * gap


def all_chances(weights: Vector, gaps: Gaps) -> list[float]:
    chances = []
    for weight, gap in zip(weights, gaps.to_nearest()):
        chances.append(chance(weight, gap))
    return chances


def most_helpful(candidates: Sequence[Vector], gaps: Gaps) -> Vector:
    """Return the candidate that, as one more mean, would lower the cost most."""
    savings = [gaps.saving(candidate) for candidate in candidates]
    return candidates[index_of_largest(savings)]


def draw(how_many: int, points: Sequence[Vector], chances: Vector, rng: Random) -> list[Vector]:
    """Draw points, each in proportion to its chance.

    Lay the chances end to end on a line, and see in which of them a random number falls. This
    uses only `random()`, the one method whose results Python promises never to change.
    """
    ends = list(accumulate(chances))  # the chances 1, 3, 2 end at 1, 4, 6
    total = ends[-1]
    last = bisect_left(ends, total)  # no point after this one has any chance
    drawn = []
    for _ in range(how_many):
        index = bisect(ends, rng.random() * total, hi=last)
        drawn.append(points[index])
    return drawn
