"""Escaping a local minimum.

The loop can end with two means sharing one group while a third straddles two groups:

    o o o o        o o o        o o o
     ^   ^                 ^

No small move helps, so the loop is stuck. A swap makes a large one: take the mean that is
missed least, put it where it helps most, and run the loop again. Keep it if the cost fell.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import Callable

from . import seeding
from .step import Reporter, Result
from .vector import Vector

PATIENCE = 16  # failed swaps in a row that end the search, unless the caller says otherwise
TRIES = 8  # places to compare for a swap


def choose_patience(asked: int | None, start: object) -> int:
    """Random and given starts are textbook k-means: they get swaps only when asked."""
    if asked is not None:
        return asked
    return PATIENCE if start == "k-means++" else 0


def search(
    best: Result,
    loop: Callable[..., Result],  # KMeans.settle
    points: Sequence[Vector],
    weights: Vector,
    patience: int,
    rng: Random,
    report: Reporter,
) -> Result:
    """Swap until `patience` swaps in a row have failed, and return the cheapest result."""
    failures = 0
    starts = proposals(best, points, weights, rng)
    while failures < patience and len(best.means) > 1 and best.cost > 0:
        start = next(starts)
        report("swap", 0, start, [])
        result = loop(points, weights, report, start)
        if result.cost < best.cost * (1 - seeding.MARGIN):
            best, failures = result, 0
            starts = proposals(best, points, weights, rng)
            report("keep", best.iterations, best.means, best.assignments)
        else:
            failures += 1
            report("undo", best.iterations, best.means, best.assignments)
    return best


def proposals(
    best: Result, points: Sequence[Vector], weights: Vector, rng: Random
) -> Iterator[list[list[float]]]:
    """Yield the means with one of them moved: the least missed first, then the next, and so on."""
    means = [tuple(mean) for mean in best.means]
    gaps = []
    cost_without = [best.cost] * len(means)
    for point, weight, cluster in zip(points, weights, best.assignments):
        # Without its mean, a point would go to the second nearest.
        nearest, second = sorted(seeding.distances(means, point))[:2]
        cost_without[cluster] += weight * (second * second - nearest * nearest)
        gaps.append(nearest)

    tries = TRIES
    while True:
        untried = cost_without.copy()
        for _ in means:
            least_missed = seeding.first_near(min(untried), untried)
            untried[least_missed] = math.inf
            start = best.means.copy()
            start[least_missed] = list(seeding.most_helpful(tries, points, weights, gaps, rng))
            yield start
        tries = 1  # every mean has failed at a promising place, so now leave it to chance
