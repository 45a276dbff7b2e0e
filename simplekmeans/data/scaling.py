"""Units and outliers. k-means sees only distances, so the largest numbers decide."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .. import checks
from ..text.printing import aligned, counted
from ..vector import Vector

DOMINANT_RATIO = 5


class Scaled(NamedTuple):
    """Points in new units: each coordinate became (x - offset) / unit."""

    points: list[list[float]]
    offsets: list[float]
    units: list[float]

    def __repr__(self) -> str:
        rows = [["column", "offset", "unit"]]
        for index, (offset, unit) in enumerate(zip(self.offsets, self.units)):
            rows.append([str(index), f"{offset:.6g}", f"{unit:.6g}"])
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
    centers = []
    deviations = []
    for column in _columns(points):
        center, deviation = _mean_and_deviation(column)
        centers.append(center)
        deviations.append(deviation)
    return _scaled(points, centers, deviations)


def min_max(points: Iterable[Vector]) -> Scaled:
    """Make each column run from 0 to 1.

    >>> min_max([[10], [15], [30]]).points
    [[0.0], [0.25], [1.0]]
    """
    points = checks.some_points(points)
    lows = []
    spans = []
    for column in _columns(points):
        lows.append(min(column))
        spans.append(max(column) - min(column))
    return _scaled(points, lows, spans)


def dominant_column(points: Iterable[Vector]) -> int | None:
    """Return the index of a column with over 5 times the variance of the others together."""
    variances = []
    for column in _columns(checks.some_points(points)):
        _, deviation = _mean_and_deviation(column)
        variances.append(deviation**2)
    *others, largest = sorted(variances)
    if 0 < DOMINANT_RATIO * math.fsum(others) < largest:
        return variances.index(largest)
    return None


def outliers(points: Iterable[Vector], reach: float = 3.0) -> list[int]:
    """Return the indexes of the points that are far out in some column, by Tukey's rule.

    The middle half of a column's values lies between two quartiles. A value is far out if it is
    beyond them by more than `reach` times the distance between them.

    >>> outliers([[1], [2], [3], [4], [100]])
    [4]
    """
    reach = checks.not_negative(reach, "reach")
    found = set()
    for column in _columns(checks.some_points(points)):
        ordered = sorted(column)
        low = _quartile(ordered, 1)
        high = _quartile(ordered, 3)
        margin = reach * (high - low)
        for index, x in enumerate(column):
            if x < low - margin or x > high + margin:
                found.add(index)
    return sorted(found)


def _columns(points: Sequence[Vector]) -> Iterator[list[float]]:
    for axis in range(len(points[0])):
        yield [point[axis] for point in points]


def _quartile(ordered: Vector, quarters: int) -> float:
    """Return the value at that many quarters of the way. It can lie between two, as in R."""
    index, rest = divmod((len(ordered) - 1) * quarters, 4)
    if rest == 0:
        return ordered[index]
    step = ordered[index + 1] - ordered[index]
    return ordered[index] + step * rest / 4


def _scaled(points: Iterable[Vector], offsets: list[float], units: list[float]) -> Scaled:
    units = [unit or 1.0 for unit in units]  # a constant column must not be divided by 0
    scale = Scaled([], offsets, units)
    return Scaled(scale.transform(points), offsets, units)


def _mean_and_deviation(column: Vector) -> tuple[float, float]:
    span = max(column) - min(column)
    if span == 0:  # the float mean of 0.1, 0.1, 0.1 is not 0.1
        return column[0], 0.0
    center = math.fsum(column) / len(column)
    # Divide by the span first, because the square of a tiny number would be rounded to 0.
    squares = [((x - center) / span) ** 2 for x in column]
    return center, span * math.sqrt(math.fsum(squares) / len(column))
