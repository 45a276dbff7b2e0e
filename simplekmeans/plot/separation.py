"""Which two columns show the clusters best.

Using all the columns, every point is nearest its own mean. Using only two, some points are nearer
to another mean, and the picture looks mixed. The best pair leaves the most points nearest their
own mean.

1,000 columns make half a million pairs, which is too many to try. So only promising columns are
paired, and the pairs compete in rounds: all on a few points, then the better ones on more points.
"""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from ..engine.distances import MARGIN
from ..subsets import picker, spread
from ..vector import Vector

MAX_COLUMNS = 30  # that are paired
POINTS_FOR_A_COLUMN = 200  # enough to tell whether it is promising
POINTS_PER_ROUND = 20_000  # shared among the pairs that are left
ONE_IN = 4  # pairs goes on to the next round


class Clustering(NamedTuple):
    points: Sequence[Vector]
    assignments: Sequence[int]
    means: Sequence[Vector]

    def sample(self, size: int) -> Clustering:
        pick = picker(spread(len(self.points), size))
        return Clustering(pick(self.points), pick(self.assignments), self.means)


def share_nearest(clustering: Clustering, axes: Sequence[int]) -> float:
    """Return the share of the points that, in these columns, are nearest their own mean.

    A tie does not count: otherwise a column in which all values are equal would be perfect.

    >>> two = Clustering([[0, 0], [1, 5], [9, 1], [10, 6]], [0, 0, 1, 1], [[0.5, 2.5], [9.5, 3.5]])
    >>> share_nearest(two, [0]), share_nearest(two, [1])
    (1.0, 0.5)
    """
    means = flattened(clustering.means, axes)
    count = 0
    for point, cluster in zip(flattened(clustering.points, axes), clustering.assignments):
        own_gap = math.dist(point, means[cluster]) * (1 + MARGIN)
        for rival in means[:cluster] + means[cluster + 1 :]:
            if math.dist(point, rival) <= own_gap:
                break
        else:  # no other mean is as near
            count += 1
    return count / len(clustering.points)


def flattened(points: Sequence[Vector], axes: Sequence[int]) -> list[Vector]:
    """Keep only these columns of each point."""
    return list(map(picker(axes), points))


def best_pair(clustering: Clustering) -> list[int]:
    """Return the indexes of two columns. Of equally good pairs, the more promising wins."""
    pairs = list(combinations(promising_columns(clustering), 2))
    while len(pairs) > 1:
        sample = clustering.sample(POINTS_PER_ROUND // len(pairs))
        shares = {pair: share_nearest(sample, pair) for pair in pairs}
        ranking = sorted(pairs, key=shares.__getitem__, reverse=True)
        if len(sample.points) == len(clustering.points):  # another round would say the same
            return sorted(ranking[0])
        winners = set(ranking[: math.ceil(len(pairs) / ONE_IN)])
        pairs = [pair for pair in pairs if pair in winners]
    return sorted(pairs[0])


def promising_columns(clustering: Clustering) -> list[int]:
    """Return the columns in which the means are farthest apart, the most promising first.

    A column with only one value would make a flat picture, so it is used only if it has to be.
    """
    sample = clustering.sample(POINTS_FOR_A_COLUMN)
    own_means = [sample.means[cluster] for cluster in sample.assignments]
    spreads = [spread_of(column) for column in zip(*own_means)]
    ranking = sorted(range(len(spreads)), key=spreads.__getitem__, reverse=True)
    promising = ranking[:MAX_COLUMNS]
    varied = [column for column in promising if varies(clustering.points, column)]
    return varied if len(varied) >= 2 else promising


def varies(points: Sequence[Vector], column: int) -> bool:
    return any(point[column] != points[0][column] for point in points)


def spread_of(values: Vector) -> float:
    center = math.fsum(values) / len(values)
    return math.fsum((value - center) ** 2 for value in values)
