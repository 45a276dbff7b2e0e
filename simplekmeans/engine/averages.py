"""Averages, column by column: those of `KMeans.move`, bit for bit, but quicker.

Some tables use a huge number such as 1e30 for "no value". With floats, the average of 1e30, 1e30
and 1e30 is wrong by 1e14. That error is larger than every real distance in the table, and the loop
and the search would try to lower it without end. So such an average is `corrected`.
"""

from array import array
from collections.abc import Sequence
from itertools import chain, compress
from operator import mul

from ..subsets import picker
from ..vector import Vector

HUGE = 1e12  # below this, rounding changes an average only in its decimals


class Columns:
    """The points as a column for each coordinate, already multiplied by their weights.

    An `array` keeps a column's numbers side by side in memory, where they are quick to reach.
    """

    def __init__(self, points: Sequence[Vector], weights: Vector) -> None:
        self.points = points
        self.weights = weights
        self.is_weighted = set(weights) != {1}
        dimensions = len(points[0])
        numbers = array("d", list(chain.from_iterable(points)))
        self.columns = [numbers[axis::dimensions] for axis in range(dimensions)]
        if self.is_weighted:
            self.columns = [array("d", map(mul, weights, column)) for column in self.columns]

    def average(self, indexes: Sequence[int]) -> list[float] | None:
        """Return the weighted average of these points, or None if they have no weight."""
        total_weight = self.total_weight(indexes)
        if total_weight == 0:
            return None
        average = [add_in_order(column, indexes) / total_weight for column in self.columns]
        if has_huge_number(average):
            pick = picker(indexes)
            return corrected(average, pick(self.points), pick(self.weights))
        return average

    def total_weight(self, indexes: Sequence[int]) -> float:
        if self.is_weighted:
            return add_in_order(self.weights, indexes)
        return len(indexes)


def add_in_order(numbers: Sequence[float], indexes: Sequence[int]) -> float:
    """Add from left to right, and round after each step, like `vector.mean` and unlike `sum`."""
    total = 0.0
    for i in indexes:
        total += numbers[i]
    return total


def has_huge_number(average: Vector) -> bool:
    return max(map(abs, average)) >= HUGE


def corrected(average: list[float], points: Sequence[Vector], weights: Vector) -> list[float]:
    """If all the points have the same huge number in a coordinate, that is their exact average.

    >>> corrected([0.9999999999999999e30, 2.0], [[1e30, 1], [1e30, 3]], [1, 1])
    [1e+30, 2.0]
    """
    if not has_huge_number(average):
        return average
    counted = list(compress(points, weights))  # this leaves out those with a weight of 0
    exact = list(average)
    for axis, values in enumerate(zip(*counted)):
        if abs(average[axis]) >= HUGE and len(set(values)) == 1:
            exact[axis] = float(values[0])
    return exact
