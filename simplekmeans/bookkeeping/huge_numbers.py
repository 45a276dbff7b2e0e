"""Averages of huge numbers, such as the 1e30 that some tables use for "no value".

With floats, the average of 1e30, 1e30 and 1e30 is wrong by 1e14. That error is then larger than
every real distance in the table, and the loop and the search try to lower it without end.
"""

from collections.abc import Sequence
from itertools import compress

from ..vector import Vector

HUGE = 1e12  # below this, rounding changes an average only in its decimals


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
