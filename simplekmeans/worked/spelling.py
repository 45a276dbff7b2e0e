"""Writing exact numbers. They are rounded here, and nowhere before."""

from ..text.printing import number
from .fraction import ZERO, Fraction, decimals_to_keep, rounded, rounded_digits
from .geometry import Point

DIGITS = 6


def with_decimals(value: Fraction, decimals: int) -> str:
    """Write a value with just so many decimals.

    >>> with_decimals(Fraction(1, 40), 2), with_decimals(Fraction(52), 0)
    ('0.03', '52')
    """
    digits = rounded_digits(value, decimals)
    sign = "-" if digits < 0 else ""
    whole, rest = divmod(abs(digits), 10**decimals)
    if decimals == 0:
        return f"{sign}{whole}"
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
    return number(float(rounded(value, decimals_to_keep(DIGITS, value))))


def spell_point(point: Point) -> str:
    return f"({', '.join(map(spell, point))})"


def spell_as_fractions(point: Point) -> str:
    """Write a point exactly.

    >>> spell_as_fractions([Fraction(7, 3), Fraction(4)])
    '(7/3, 4)'
    """
    parts = [repr(x).removesuffix("/1") for x in point]
    return f"({', '.join(parts)})"
