"""Units and outliers. k-means sees only distances, so the largest numbers decide."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from .. import checks
from ..reporting.printing import aligned, counted
from ..vector import Vector


class Scaled(NamedTuple):
    """Points in new units: each coordinate became (x - offset) / unit."""

    points: list[list[float]]
    offsets: list[float]
    units: list[float]

    def __repr__(self) -> str:
        units = [(f"{offset:.6g}", f"{unit:.6g}") for offset, unit in zip(self.offsets, self.units)]
        rows = [("column", "offset", "unit"), *((str(i), *row) for i, row in enumerate(units))]
        return f"{counted(len(self.points), 'point')} as (x - offset) / unit\n{aligned(rows)}"

    def transform(self, points: Iterable[Vector]) -> list[list[float]]:
        """Put other points into the new units."""
        return [
            [(x - offset) / unit for x, offset, unit in zip(point, self.offsets, self.units)]
            for point in checks.points_for([self.offsets], points)
        ]

    def restore(self, points: Iterable[Vector]) -> list[list[float]]:
        """Put points, such as a model's means, back into the original units."""
        return [
            [x * unit + offset for x, offset, unit in zip(point, self.offsets, self.units)]
            for point in checks.points_for([self.offsets], points)
        ]


def standardize(points: Iterable[Vector]) -> Scaled:
    """Give each column mean 0 and (population) standard deviation 1.

    >>> standardize([[1, 100], [3, 500]]).points
    [[-1.0, -1.0], [1.0, 1.0]]
    """
    points = checks.some_points(points)
    return _scaled(points, map(_mean_and_deviation, zip(*points)))


def min_max(points: Iterable[Vector]) -> Scaled:
    """Make each column run from 0 to 1.

    >>> min_max([[10], [15], [30]]).points
    [[0.0], [0.25], [1.0]]
    """
    points = checks.some_points(points)
    return _scaled(points, ((min(column), max(column) - min(column)) for column in zip(*points)))


def dominant_column(points: Iterable[Vector]) -> int | None:
    """Return the index of a column with over 5 times the variance of the others together."""
    variances = [_mean_and_deviation(column)[1] ** 2 for column in zip(*checks.some_points(points))]
    *others, largest = sorted(variances)
    return variances.index(largest) if 0 < 5 * math.fsum(others) < largest else None


def outliers(points: Iterable[Vector], reach: float = 3.0) -> list[int]:
    """Return the indexes of the points that are far out in some column, by Tukey's rule.

    The middle half of a column's values spans a box. Far out is over `reach` boxes beyond it.

    >>> outliers([[1], [2], [3], [4], [100]])
    [4]
    """
    reach = checks.not_negative(reach, "reach")
    found = set()
    for column in zip(*checks.some_points(points)):
        ordered = sorted(column)
        low, high = _quartile(ordered, 1), _quartile(ordered, 3)
        fence = reach * (high - low)
        found |= {i for i, x in enumerate(column) if not low - fence <= x <= high + fence}
    return sorted(found)


def _quartile(ordered: Vector, quarters: int) -> float:
    """Go that far along the values, and between two if need be, as spreadsheets and R do."""
    index, rest = divmod((len(ordered) - 1) * quarters, 4)
    return ordered[index] + (ordered[index + bool(rest)] - ordered[index]) * rest / 4


def _scaled(points: Iterable[Vector], per_column: Iterable[tuple[float, float]]) -> Scaled:
    offsets, units = zip(*per_column)
    scale = Scaled([], list(offsets), [unit or 1.0 for unit in units])  # a constant becomes 0
    return scale._replace(points=scale.transform(points))


def _mean_and_deviation(column: Vector) -> tuple[float, float]:
    span = max(column) - min(column)
    if span == 0:  # the float mean of 0.1, 0.1, 0.1 is not 0.1
        return column[0], 0.0
    mean = math.fsum(column) / len(column)
    squares = [((x - mean) / span) ** 2 for x in column]  # in spans, lest tiny units square to 0
    return mean, span * math.sqrt(math.fsum(squares) / len(column))
