"""Axes: where a value goes on the picture, and the frame, grid and numbers that show it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from . import svg
from .svg import XY, Block

PADDING = 0.08  # the free share of an axis at each of its ends
MAX_WIDENING = 6  # an axis is never made this many times longer than its data
RIGHT_MARGIN = 30
X_TICK_ROOM = 60  # pixels from one number to the next, at least
Y_TICK_ROOM = 50


class Span(NamedTuple):
    """The lowest and the highest value on an axis."""

    low: float
    high: float

    @property
    def length(self) -> float:
        return self.high - self.low

    def widened(self, margin: float) -> Span:
        return Span(self.low - margin, self.high + margin)


def span_of(values: Iterable[float]) -> Span:
    values = list(values)
    return Span(min(values), max(values))


class Axis(NamedTuple):
    name: str  # a y axis with no name has no numbers either
    span: Span
    whole: bool = False  # whether only whole numbers are written on it
    least: float = -math.inf  # no lower number is written on it


class Chart:
    """An empty chart, as wide as the picture. Its `box` tells where to draw in it."""

    def __init__(self, top: int, height: int, x: Axis, y: Axis, same_scale: bool = False) -> None:
        self.top = top
        self.height = height
        self.x = x
        self.y = y
        self.same_scale = same_scale
        self.y_name = svg.paragraph(0, 0, y.name, height + 60, "middle")

        # The y numbers decide how wide the box is. With one scale, that width in turn decides
        # which numbers there are. So begin with a guess, and then correct it.
        self.set_margins(90, RIGHT_MARGIN)
        self.set_margins(self.left_margin(), RIGHT_MARGIN)

    def set_margins(self, left: int, right: int) -> None:
        width = svg.WIDTH - left - right
        x, y = self.x.span, self.y.span
        self.box = Box(left, self.top, width, self.height, x, y, self.same_scale)

    def left_margin(self) -> int:
        """Return the room that the name and the numbers of the y axis need."""
        longest = max((len(tick.label) for tick in self.y_ticks()), default=1)
        return 24 + self.y_name.height + round(svg.LETTER * longest)

    def y_ticks(self) -> list[Tick]:
        if not self.y_name.drawing:
            return []
        found = ticks(self.box.y, self.box.height // Y_TICK_ROOM, self.y.whole)
        return [tick for tick in found if tick.value >= self.y.least]

    def x_ticks(self) -> list[Tick]:
        """Where long numbers would touch, keep only every second or third."""
        found = ticks(self.box.x, self.box.width // X_TICK_ROOM, self.x.whole)
        found = [tick for tick in found if tick.value >= self.x.least]
        widest = svg.LETTER * max((len(tick.label) + 1 for tick in found), default=0)
        every = 1 + int(widest * len(found) / self.box.width)
        return found[::every]

    def draw(self) -> Block:
        box = self.box
        x_name = svg.paragraph(
            box.left + box.width // 2, box.bottom + 28, self.x.name, box.width, "middle"
        )
        upright = f"translate(0 {box.top + box.height // 2}) rotate(-90)"
        y_name = f"<g transform='{upright}'>{self.y_name.drawing}</g>"
        frame = svg.stroke(f"M{box.left} {box.top}h{box.width}V{box.bottom}H{box.left}z", svg.GRAY)
        parts = [self.grid(), frame, x_name.drawing, y_name, *self.numbers()]
        return Block("\n".join(parts), box.height + 38 + x_name.height)

    def grid(self) -> str:
        box = self.box
        path = ""
        for tick in self.x_ticks():
            path += f"M{box.across(tick.value)} {box.top}V{box.bottom}"
        for tick in self.y_ticks():
            path += f"M{box.left} {box.down(tick.value)}h{box.width}"
        return svg.stroke(path, svg.GRID)

    def numbers(self) -> list[str]:
        box = self.box
        drawn = []
        for tick in self.x_ticks():
            last_place_that_fits = svg.WIDTH - svg.LETTER * len(tick.label) / 2
            x = min(box.across(tick.value), last_place_that_fits)
            drawn.append(svg.text(x, box.bottom + 23, tick.label))
        for tick in self.y_ticks():
            drawn.append(svg.text(box.left - 7, box.down(tick.value) + 7, tick.label, "end"))
        return drawn


class Box:
    """A box on the picture, and the spans of data that it stands for."""

    def __init__(
        self, left: int, top: int, width: int, height: int, x: Span, y: Span, same_scale: bool
    ) -> None:
        self.left = left
        self.top = top
        self.width = width
        self.height = height
        self.right = left + width
        self.bottom = top + height
        self.x = padded(x)
        self.y = padded(y)
        if same_scale:
            self.use_one_scale()

    def use_one_scale(self) -> None:
        """Distance is all that k-means sees, so draw it truly, unless the data would be flat."""
        x_per_pixel = self.x.length / self.width
        y_per_pixel = self.y.length / self.height
        ratio = x_per_pixel / y_per_pixel
        if 1 < ratio < MAX_WIDENING:
            self.y = self.y.widened(self.y.length * (ratio - 1) / 2)
        elif 1 / MAX_WIDENING < ratio < 1:
            self.x = self.x.widened(self.x.length * (1 / ratio - 1) / 2)

    def across(self, x: float) -> float:
        return round(self.left + self.width * (x - self.x.low) / self.x.length, 1)

    def down(self, y: float) -> float:
        return round(self.top + self.height * (self.y.high - y) / self.y.length, 1)

    def pixel(self, xy: XY) -> XY:
        x, y = xy
        return self.across(x), self.down(y)


def padded(span: Span) -> Span:
    """Leave room at both ends, so that no point is on the frame and the length is never 0."""
    if span.length > 0:
        least_that_shows = abs(span.high) * 1e-14  # a smaller margin is lost in rounding
        margin = max(span.length * PADDING, least_that_shows)
    else:
        margin = abs(span.high) / 10 or 1
    return span.widened(margin)


# The round numbers along an axis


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
