"""Distances and averages of points whose coordinates are fractions.

As on paper, the fractions first get a common denominator. The rest is work with whole numbers,
which Python does exactly, and much more quickly than work with fractions.
"""

import math
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Any, NamedTuple

from .fraction import Fraction, as_typed, square_root

Point = list[Fraction]


class Distance(Enum):
    """The kinds of distance, each with its name in a sentence."""

    STRAIGHT_LINE = "straight-line"
    SQUARED = "squared"
    MANHATTAN = "Manhattan"


class Numerators(NamedTuple):
    """A table of fractions that all have the same denominator."""

    rows: list[list[int]]
    denominator: int


def exact_point(numbers: Iterable[Any]) -> Point:
    return [as_typed(number) for number in numbers]


def floats(points: Iterable[Point]) -> list[list[float]]:
    return [list(map(float, point)) for point in points]


def over_common_denominator(points: Sequence[Point]) -> Numerators:
    """Write all coordinates over one denominator.

    >>> over_common_denominator([[Fraction(1, 2)], [Fraction(2, 3)]])
    Numerators(rows=[[3], [4]], denominator=6)
    """
    denominators = {x.denominator for point in points for x in point}
    common = math.lcm(*denominators)
    rows = []
    for point in points:
        rows.append([x.numerator * (common // x.denominator) for x in point])
    return Numerators(rows, common)


def sum_of(points: Sequence[Point]) -> Point:
    rows, denominator = over_common_denominator(points)
    return [Fraction(sum(column), denominator) for column in zip(*rows)]


def average(points: Sequence[Point]) -> Point:
    rows, denominator = over_common_denominator(points)
    return [Fraction(sum(column), denominator * len(rows)) for column in zip(*rows)]


def compare(points: Sequence[Point], means: Sequence[Point], kind: Distance) -> Numerators:
    """Return a row for each point, with a number for each mean. The nearest has the smallest.

    Straight-line distances are compared by their squares, which need no root.
    """
    rows, denominator = over_common_denominator([*means, *points])
    centers = rows[: len(means)]
    if kind is Distance.MANHATTAN:
        measure = manhattan_distance
    else:
        measure = squared_distance
        denominator *= denominator
    table = []
    for point in rows[len(means) :]:
        table.append([measure(point, center) for center in centers])
    return Numerators(table, denominator)


def squared_distance(v: list[int], w: list[int]) -> int:
    result = 0
    for a, b in zip(v, w):
        difference = a - b
        result += difference * difference
    return result


def manhattan_distance(v: list[int], w: list[int]) -> int:
    result = 0
    for a, b in zip(v, w):
        result += abs(a - b)
    return result


def distances(
    points: Sequence[Point], means: Sequence[Point], kind: Distance
) -> list[list[Fraction]]:
    """Return each point's distance to each mean."""
    rows, denominator = compare(points, means, kind)
    table = []
    for row in rows:
        values = [Fraction(numerator, denominator) for numerator in row]
        if kind is Distance.STRAIGHT_LINE:
            values = [square_root(value) for value in values]
        table.append(values)
    return table


def float_distances(
    points: Sequence[Point], means: Sequence[Point], kind: Distance
) -> list[list[float]]:
    """Return `distances` as floats, which is quick also for long tables."""
    rows, denominator = compare(points, means, kind)
    table = []
    for row in rows:
        values = [numerator / denominator for numerator in row]
        if kind is Distance.STRAIGHT_LINE:
            values = [math.sqrt(value) for value in values]
        table.append(values)
    return table


def cost_of(points: Sequence[Point], center: Point) -> Fraction:
    """Return the sum of the squared distances from the points to the center."""
    rows, denominator = compare(points, [center], Distance.SQUARED)
    return Fraction(sum(square for [square] in rows), denominator)
