"""The round numbers that are written along an axis."""

import math
from typing import NamedTuple


class Span(NamedTuple):
    """The lowest and the highest value on an axis."""

    low: float
    high: float

    @property
    def length(self) -> float:
        return self.high - self.low


class Tick(NamedTuple):
    value: float
    label: str


def ticks(span: Span, most: int, whole: bool = False) -> list[Tick]:
    """Return up to about `most` round values inside the span: only whole numbers, if `whole`.

    >>> [tick.label for tick in ticks(Span(0.05, 1.1), 3)]
    ['0.5', '1.0']
    >>> [tick.label for tick in ticks(Span(-1, 3e9), 2)]
    ['0', '2e9']
    """
    smallest_step = span.length / most
    if whole:
        smallest_step = max(smallest_step, 1)
    step = round_step(smallest_step)
    largest = max(abs(span.low), abs(span.high))

    found = []
    for count in range(math.ceil(span.low / step), math.floor(span.high / step) + 1):
        value = count * step
        found.append(Tick(value, label(value, step, largest)))
    return found


def round_step(smallest: float) -> float:
    """Round up to 1, 2 or 5 times a power of ten."""
    power_of_ten = 10.0 ** math.floor(math.log10(smallest))
    for factor in (1, 2, 5):
        if factor * power_of_ten >= smallest:
            return factor * power_of_ten
    return 10 * power_of_ten


def label(value: float, step: float, largest: float) -> str:
    """Spell a value. The notation depends only on `step` and `largest`, so an axis has just one."""
    first_digit = exponent(largest)
    last_digit = exponent(step)
    is_moderate = -5 < first_digit < 7
    needs_every_digit = last_digit <= 0 < first_digit  # as in 1700000005
    if is_moderate or needs_every_digit:
        decimals = max(0, -last_digit)
        return f"{value:.{decimals}f}"
    if value == 0:
        return "0"
    decimals = max(0, first_digit - last_digit)
    return f"{value / 10.0**first_digit:.{decimals}f}e{first_digit}"


def exponent(value: float) -> int:
    """Return the power of ten of the first digit: 2 for 345, and -1 for 0.5."""
    return math.floor(math.log10(value * 1.001))  # a 0.1 that was rounded down is still 0.1
