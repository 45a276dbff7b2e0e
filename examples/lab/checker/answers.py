"""Comparing an answer with the right one. Types do not matter, and neither does rounding."""

from collections.abc import Mapping
from typing import Any

from .cases import Case

# Enough for 32-bit floats, which have about seven digits, and for rounding to nine decimals.
RELATIVE_TOLERANCE = 2e-6
DISTANCE_TOLERANCE = 1e-4  # subtracting two close numbers loses some of their digits
ABSOLUTE_TOLERANCE = 1e-9
MOST_SHOWN = 300  # characters


class Other:
    """Something in an answer that is neither a number nor a list. It equals nothing."""

    def __init__(self, value: object) -> None:
        self.words = repr(value)[:MOST_SHOWN]

    def __repr__(self) -> str:
        return self.words


def plain(value: Any) -> Any:
    """Return a copy in which each kind of number is a float, and each kind of sequence a list."""
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays
        value = value.tolist()
    if value is None:
        return None
    if isinstance(value, (str, bytes, Mapping, type)):
        return Other(value)
    if hasattr(value, "__len__") and hasattr(value, "__getitem__"):
        return [plain(item) for item in value]
    if hasattr(value, "__float__") and not isinstance(value, complex):
        return float(value)
    return Other(value)


def copied(value: Any) -> Any:
    if isinstance(value, list):
        return [copied(item) for item in value]
    return value


def numbers_in(value: Any) -> list[float]:
    if not isinstance(value, list):
        return [value]
    numbers = []
    for item in value:
        numbers += numbers_in(item)
    return numbers


def largest(value: Any) -> float:
    return max(abs(number) for number in numbers_in(value))


def tolerance_for(case: Case) -> float:
    if case.exercise == "classify":
        return ABSOLUTE_TOLERANCE
    if case.exercise == "squared_distance":
        return ABSOLUTE_TOLERANCE + DISTANCE_TOLERANCE * float(case.expected)
    return tolerance_among(case.arguments[0])


def tolerance_among(points: list[list[float]]) -> float:
    return ABSOLUTE_TOLERANCE + RELATIVE_TOLERANCE * largest(points)


def is_close(actual: Any, expected: Any, tolerance: float) -> bool:
    """Compare a plain answer with a number, or with lists of numbers."""
    if not isinstance(expected, list):
        return isinstance(actual, float) and abs(actual - expected) <= tolerance
    if not isinstance(actual, list) or len(actual) != len(expected):
        return False
    return all(is_close(a, e, tolerance) for a, e in zip(actual, expected))


def shown(value: Any) -> str:
    """Write an answer as a student would: 2 for 2.0, and without the digits of rounding."""
    if isinstance(value, list):
        return "[" + ", ".join(map(shown, value)) + "]"
    if isinstance(value, float):
        return f"{value:.9g}"
    return repr(value)
