"""The loop as it is done on paper, in exact fractions.

problem  the points as they were typed, their names, and the kind of distance
round    one assigning, and the move that follows it
groups   the cluster of each point, such as [0, 0, 1]; a model calls these `assignments`
"""

import math
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from ..subsets import members_of
from ..vector import Vector
from .exact import ZERO, Fraction, Point, decimals_to_keep, exact_point, square_root, times_ten_to

# Standardizing divides by a square root, which is seldom a fraction. So each column is multiplied
# by a factor that is right to FACTOR_DIGITS, and distances that agree in TIE_DIGITS count as equal.
FACTOR_DIGITS = 50
TIE_DIGITS = 40


class Distance(Enum):
    """The kinds of distance, each with its name in a sentence."""

    STRAIGHT_LINE = "straight-line"
    SQUARED = "squared"
    MANHATTAN = "Manhattan"


def distance_for(squared: bool, manhattan: bool) -> Distance:
    if squared and manhattan:
        raise ValueError("distances can be squared or Manhattan, but not both")
    if manhattan:
        return Distance.MANHATTAN
    return Distance.SQUARED if squared else Distance.STRAIGHT_LINE


class ExactRound(NamedTuple):
    previous: list[int]  # the groups before this round; empty if there were none
    start: list[Point]  # the means that the round began with
    nearest: list[list[int]]  # for each point, its nearest mean, or all that tie
    assignments: list[int]  # the groups chosen by those
    means: list[Point]  # the averages of those groups

    def changed_nothing(self) -> bool:
        return self.assignments == self.previous


class Problem:
    def __init__(
        self,
        points: Iterable[Vector],
        names: Sequence[str],
        distance: Distance,
        standardize: bool = False,
    ) -> None:
        self.names = names
        self.distance = distance
        typed = [exact_point(point) for point in points]
        self.scales = [scale_of(column) for column in zip(*typed)] if standardize else []
        self.points = [self.scaled(point) for point in typed]

    def rounds_from_means(self, means: Iterable[Vector]) -> list[ExactRound]:
        """Begin at means that were typed in the same units as the points."""
        return self.rounds([self.scaled(exact_point(center)) for center in means], groups=[])

    def rounds_from_groups(self, groups: list[int], k: int) -> list[ExactRound]:
        return self.rounds(self.move(groups, k), groups)

    def rounds(self, means: list[Point], groups: list[int]) -> list[ExactRound]:
        """The loop: assign and move, until the groups are ones that we have seen before.

        Those are nearly always the groups of the round before. With Manhattan distances they can
        be older ones. There are only so many ways to form groups, so the loop always ends.
        """
        rounds = []
        seen = []
        while groups not in seen:
            seen.append(groups)
            nearest = self.nearest_means(means)
            new_groups = [tied[0] for tied in nearest]  # the lowest index wins a tie
            new_means = self.move(new_groups, len(means))
            rounds.append(ExactRound(groups, means, nearest, new_groups, new_means))
            groups = new_groups
            means = new_means
        return rounds

    def nearest_means(self, means: Sequence[Point]) -> list[list[int]]:
        """Return for each point its nearest mean or, if there is a tie, all that are as near."""
        rows, _ = measure(self.points, means, self.distance)
        return [self.indexes_of(min(row), row) for row in rows]

    def move(self, groups: list[int], k: int) -> list[Point]:
        """Return each cluster's average. An empty cluster gets a far point, as in `KMeans`."""
        means = {}
        for cluster, members in enumerate(self.by_cluster(groups, k)):
            if members:
                means[cluster] = average(members)
        for cluster in range(k):
            if cluster not in means:
                means[cluster] = self.farthest_from(list(means.values()))
        return [means[cluster] for cluster in range(k)]

    def farthest_from(self, means: Sequence[Point]) -> Point:
        """Return the point that is farthest from its nearest mean. The first wins a tie."""
        rows, _ = measure(self.points, means, self.distance)
        gaps = [min(row) for row in rows]
        farthest = self.indexes_of(max(gaps), gaps)
        return self.points[farthest[0]]

    def indexes_of(self, wanted: int, values: list[int]) -> list[int]:
        margin = wanted // 10**TIE_DIGITS if self.scales else 0
        return [i for i, value in enumerate(values) if abs(value - wanted) <= margin]

    def distances(self, means: Sequence[Point]) -> list[list[Fraction]]:
        """Return a row for each point, with its distance to each mean."""
        rows, denominator = measure(self.points, means, self.distance)
        table = []
        for row in rows:
            values = [Fraction(numerator, denominator) for numerator in row]
            if self.distance is Distance.STRAIGHT_LINE:
                values = [square_root(value) for value in values]
            table.append(values)
        return table

    def costs(self, groups: list[int], means: Sequence[Point]) -> list[Fraction]:
        """Return each cluster's sum of squared distances to its mean."""
        return list(map(cost_of, self.by_cluster(groups, len(means)), means))

    def by_cluster(self, groups: list[int], k: int) -> list[list[Point]]:
        clusters = []
        for members in members_of(groups, k):
            clusters.append([self.points[i] for i in members])
        return clusters

    def scaled(self, point: Point) -> Point:
        if not self.scales:
            return point
        return [(x - offset) * factor for x, (offset, factor) in zip(point, self.scales)]


# As on paper, fractions first get a common denominator. The rest is work with whole numbers,
# which Python does exactly, and about ten times as quickly as work with fractions.


def over_common_denominator(points: Sequence[Point]) -> tuple[list[list[int]], int]:
    """Return the numerators of each point, and the denominator that they all share.

    >>> over_common_denominator([[Fraction(1, 2)], [Fraction(2, 3)]])
    ([[3], [4]], 6)
    """
    denominators = {x.denominator for point in points for x in point}
    common = math.lcm(*denominators)
    rows = []
    for point in points:
        rows.append([x.numerator * (common // x.denominator) for x in point])
    return rows, common


def average(points: Sequence[Point]) -> Point:
    rows, denominator = over_common_denominator(points)
    return [Fraction(sum(column), denominator * len(rows)) for column in zip(*rows)]


def measure(
    points: Sequence[Point], means: Sequence[Point], kind: Distance
) -> tuple[list[list[int]], int]:
    """Return the numerators of each point's distances to the means, and their denominator.

    Straight-line distances are given as their squares, which can be compared with no root.
    """
    power = 1 if kind is Distance.MANHATTAN else 2
    rows, denominator = over_common_denominator([*means, *points])
    centers = rows[: len(means)]
    table = []
    for point in rows[len(means) :]:
        table.append([sum_of_powers(point, center, power) for center in centers])
    return table, denominator**power


def sum_of_powers(v: list[int], w: list[int], power: int) -> int:
    result = 0
    for a, b in zip(v, w):
        result += abs(a - b) ** power
    return result


def cost_of(points: Sequence[Point], center: Point) -> Fraction:
    """Return the sum of the squared distances from the points to the center."""
    rows, denominator = measure(points, [center], Distance.SQUARED)
    return Fraction(sum(square for [square] in rows), denominator)


def scale_of(column: Sequence[Fraction]) -> tuple[Fraction, Fraction]:
    """Return what standardizes a column: its mean, and 1 over its standard deviation."""
    values = [[x] for x in column]
    [mean] = average(values)
    variance = cost_of(values, [mean]) / len(values)
    if variance == ZERO:  # all values are the same, and become 0
        return mean, Fraction(1)
    factor = square_root(Fraction(variance.denominator, variance.numerator))
    decimals = decimals_to_keep(FACTOR_DIGITS, factor)
    shifted = factor * times_ten_to(decimals)
    digits, rest = divmod(shifted.numerator, shifted.denominator)
    if rest:  # round the factor up, so that a half still rounds up after it
        digits += 1
    return mean, times_ten_to(-decimals, digits)
