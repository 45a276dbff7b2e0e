"""Averages, column by column: those of `KMeans.move`, bit for bit, from built-in functions."""

from collections.abc import Sequence
from functools import reduce
from operator import add, itemgetter, mul

from ..vector import Vector
from . import huge_numbers
from .distances import picker


class Columns:
    """The points as a list for each coordinate, already multiplied by their weights."""

    def __init__(self, points: Sequence[Vector], weights: Vector) -> None:
        self.points = points
        self.weights = weights
        self.columns: list[list[float]] = []
        is_weighted = set(weights) != {1}
        dimensions = len(points[0]) if points and weights else 0
        for axis in range(dimensions):
            column = list(map(itemgetter(axis), points))
            if is_weighted:
                column = list(map(mul, weights, column))
            self.columns.append(column)

    def average(self, indexes: Sequence[int]) -> list[float] | None:
        """Return the weighted average of these points, or None if they have no weight."""
        pick = picker(indexes)
        weights = pick(self.weights)
        total_weight = add_in_order(weights)
        if total_weight == 0:
            return None
        average = [add_in_order(pick(column)) / total_weight for column in self.columns]
        if huge_numbers.has_huge_number(average):
            return huge_numbers.corrected(average, pick(self.points), weights)
        return average

    def total_weight(self, indexes: Sequence[int]) -> float:
        return add_in_order(picker(indexes)(self.weights))


def add_in_order(numbers: Sequence[float]) -> float:
    """Add from left to right, and round after each step, as `vector.mean` does."""
    return reduce(add, numbers, 0.0)
