"""Exact numbers. In floats 0.3 - 0.2 is less than 0.2 - 0.1, but on paper the two are equal.

Python's own `fractions` module is missing from minimal installs, so this is the part that we need.
Numbers are rounded only to be written, by the functions at the end.
"""

import math
import re
from collections.abc import Iterable
from functools import total_ordering
from typing import Any

from ..text.printing import number

DECIMAL = re.compile(r"(-?\d+)\.?(\d*)(?:[eE]([-+]?\d{1,3}))?")  # such as 12, -0.25 or 1.5e-07
ROOT_DIGITS = 60
SHOWN_DIGITS = 6


@total_ordering
class Fraction:
    """A whole number over another, in lowest terms. The denominator must be above 0.

    >>> Fraction(1, 3) + Fraction(1, 6)
    1/2
    """

    def __init__(self, numerator: int, denominator: int = 1) -> None:
        common = math.gcd(numerator, denominator)
        self.numerator = numerator // common
        self.denominator = denominator // common

    def __add__(self, other: Fraction) -> Fraction:
        numerator = self.numerator * other.denominator + other.numerator * self.denominator
        return Fraction(numerator, self.denominator * other.denominator)

    def __neg__(self) -> Fraction:
        return Fraction(-self.numerator, self.denominator)

    def __sub__(self, other: Fraction) -> Fraction:
        return self + -other

    def __mul__(self, other: Fraction) -> Fraction:
        return Fraction(self.numerator * other.numerator, self.denominator * other.denominator)

    def __truediv__(self, count: int) -> Fraction:
        return Fraction(self.numerator, self.denominator * count)

    def __abs__(self) -> Fraction:
        return Fraction(abs(self.numerator), self.denominator)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Fraction):
            return NotImplemented
        return self.numerator == other.numerator and self.denominator == other.denominator

    def __lt__(self, other: Fraction) -> bool:
        return self.numerator * other.denominator < other.numerator * self.denominator

    def __float__(self) -> float:
        return self.numerator / self.denominator

    def __repr__(self) -> str:
        if self.denominator == 1:
            return str(self.numerator)
        return f"{self.numerator}/{self.denominator}"


ZERO = Fraction(0)

type Point = list[Fraction]


def as_typed(value: Any) -> Fraction:
    """Return the number that was meant. For a float, that is the shortest one that gives it.

    >>> as_typed(0.1), as_typed(-2.5e-3), as_typed(7)
    (1/10, -1/400, 7)
    """
    if hasattr(value, "denominator"):  # an int, or one of Python's own fractions
        return Fraction(int(value.numerator), int(value.denominator))
    match = DECIMAL.fullmatch(str(value))
    if match is None:  # it does not print as a number
        return as_typed(float(value))
    whole, decimals, exponent = match.groups(default="0")
    return times_ten_to(int(exponent) - len(decimals), int(whole + decimals))


def exact_point(values: Iterable[Any]) -> Point:
    return [as_typed(value) for value in values]


def floats(rows: Iterable[Iterable[Fraction]]) -> list[list[float]]:
    return [list(map(float, row)) for row in rows]


def times_ten_to(exponent: int, digits: int = 1) -> Fraction:
    """Return digits * 10 ** exponent."""
    if exponent < 0:
        return Fraction(digits, 10**-exponent)
    return Fraction(digits * 10**exponent)


def total(values: Iterable[Fraction]) -> Fraction:
    return sum(values, start=ZERO)


def square_root(value: Fraction) -> Fraction:
    """Return the root exactly if it is a fraction, or else its first ROOT_DIGITS digits or more.

    >>> square_root(Fraction(4, 9))
    2/3
    """
    scale = 10**ROOT_DIGITS
    # The root of a/b is the root of a*b, over b.
    numerator = math.isqrt(value.numerator * value.denominator * scale * scale)
    return Fraction(numerator, value.denominator * scale)


def rounded(value: Fraction, decimals: int) -> Fraction:
    """Round as in school: a half goes up, or for a negative number, away from zero.

    >>> float(rounded(as_typed(0.025), 2)), float(rounded(as_typed(-0.025), 2))
    (0.03, -0.03)
    """
    return times_ten_to(-decimals, rounded_digits(value, decimals))


def rounded_digits(value: Fraction, decimals: int) -> int:
    """Return the rounded value without its decimal point: 233 for 7/3 and two decimals."""
    numerator: int = abs(value.numerator) * 10 ** max(decimals, 0)
    denominator: int = value.denominator * 10 ** max(-decimals, 0)
    digits, rest = divmod(numerator, denominator)
    if 2 * rest >= denominator:
        digits += 1
    return -digits if value.numerator < 0 else digits


def decimals_to_keep(digits: int, value: Fraction) -> int:
    """Return at which decimal to round a value, other than 0, so that it keeps so many digits.

    >>> decimals_to_keep(6, as_typed(12.5))
    4
    """
    exponent = math.floor(math.log10(abs(value.numerator)) - math.log10(value.denominator))
    return digits - 1 - exponent


def with_decimals(value: Fraction, decimals: int) -> str:
    """Write a value with just so many decimals.

    >>> with_decimals(Fraction(1, 40), 2), with_decimals(Fraction(52), 0)
    ('0.03', '52')
    """
    digits = rounded_digits(value, decimals)
    if decimals == 0:
        return str(digits)
    sign = "-" if digits < 0 else ""
    whole, rest = divmod(abs(digits), 10**decimals)
    return f"{sign}{whole}.{rest:0{decimals}}"


def spell(value: Fraction) -> str:
    """Write a value in the form that `number` gives a float.

    >>> spell(Fraction(7, 3)), spell(Fraction(65, 64))
    ('2.33333', '1.01563')
    """
    if value == ZERO:
        return "0"
    if 1e5 <= abs(float(value)) < 1e15:
        return with_decimals(value, 1)
    return number(float(rounded(value, decimals_to_keep(SHOWN_DIGITS, value))))


def spell_point(point: Point) -> str:
    return f"({', '.join(map(spell, point))})"


def as_fractions(point: Point) -> str:
    """Write a point exactly.

    >>> as_fractions([Fraction(7, 3), Fraction(4)])
    '(7/3, 4)'
    """
    return f"({', '.join(map(repr, point))})"
