"""`data.standardize` for fractions, so that a tie in the table's units is still a tie after it.

Standardizing divides by a square root, which is seldom a fraction. So each column is multiplied
by a factor that is right to DIGITS digits, and distances that agree in TIE_DIGITS count as equal.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .fraction import ZERO, Fraction, decimals_to_keep, square_root, times_ten_to
from .geometry import Point, average, cost_of

DIGITS = 50
TIE_DIGITS = 40


class Scaling(NamedTuple):
    offsets: Point
    factors: Point

    def apply(self, point: Point) -> Point:
        columns = zip(point, self.offsets, self.factors)
        return [(x - offset) * factor for x, offset, factor in columns]


def standardizing(points: Sequence[Point]) -> Scaling:
    """Return the scaling that gives each column mean 0 and standard deviation 1."""
    offsets = average(points)
    factors = []
    for column, offset in zip(zip(*points), offsets):
        squares = cost_of([[x] for x in column], [offset])
        variance = squares * Fraction(1, len(points))
        factors.append(factor_for(variance))
    return Scaling(offsets, factors)


def factor_for(variance: Fraction) -> Fraction:
    """Return 1 over the standard deviation. Its last digit is rounded up, so halves still go up."""
    if variance == ZERO:  # all values are the same, and become 0
        return Fraction(1)
    factor = square_root(Fraction(variance.denominator, variance.numerator))
    decimals = decimals_to_keep(DIGITS, factor)
    shifted = factor * times_ten_to(decimals)
    digits, rest = divmod(shifted.numerator, shifted.denominator)
    if rest:
        digits += 1
    return times_ten_to(-decimals, digits)
