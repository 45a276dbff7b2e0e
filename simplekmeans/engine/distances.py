"""Measuring many distances quickly, for the code that works out of sight.

`math.dist` is a quicker `vector.distance`, but like `sum` it rounds differently, and not alike on
every machine. So numbers within MARGIN of each other, in proportion, count as a tie.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from operator import sub

from ..vector import Vector, squared_distance

MARGIN = 1e-9


def distances(points: Iterable[Vector], target: Vector) -> Iterator[float]:
    """Yield each point's distance to the target."""
    return map(math.dist, points, repeat(tuple(target)))


def own_gaps(
    points: Iterable[Vector], means: Sequence[Vector], assignments: Iterable[int]
) -> Iterator[float]:
    """Yield each point's distance to its own mean."""
    own_means = map(means.__getitem__, assignments)
    return map(math.dist, points, own_means)


def own_squares(
    points: Iterable[Vector], means: Sequence[Vector], assignments: Iterable[int]
) -> list[float]:
    """Return what `point_costs` would, bit for bit, with no list or call for each point."""
    squares = []
    for point, cluster in zip(points, assignments):
        total = 0.0
        for difference in map(sub, point, means[cluster]):
            total += difference * difference
        squares.append(total)
    return squares


def exactly_nearest(point: Vector, means: Sequence[Vector]) -> int:
    """Return what `classify` would, by its arithmetic, but without hitting a breakpoint in it."""
    squares = [squared_distance(point, center) for center in means]
    return squares.index(min(squares))


def index_of_largest(values: Vector) -> int:
    """Return the index of the largest value. The lowest index wins a tie."""
    return _first_that_ties(max(values), values)


def index_of_smallest(values: Vector) -> int:
    """Return the index of the smallest value. The lowest index wins a tie."""
    return _first_that_ties(min(values), values)


def _first_that_ties(best: float, values: Vector) -> int:
    low = best - abs(best) * MARGIN
    high = best + abs(best) * MARGIN
    for index, value in enumerate(values):
        if low <= value <= high:
            return index
    raise ValueError(f"{best} is not among the values")
