"""Axes: where a value goes on the picture, and the frame, grid and numbers that show it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from . import svg
from .svg import XY, Block
from .ticks import Span, Tick, ticks

PADDING = 0.08  # the free share of an axis at each of its ends
MAX_WIDENING = 6  # an axis is never made this many times longer than its data
RIGHT_MARGIN = 30
X_TICK_ROOM = 60  # pixels from one number to the next, at least
Y_TICK_ROOM = 50


class Axis(NamedTuple):
    name: str  # a y axis with no name has no numbers either
    span: Span
    whole: bool = False  # whether only whole numbers are written on it
    least: float = -math.inf  # no lower number is written on it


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
            self.y = widened(self.y, ratio)
        elif 1 / MAX_WIDENING < ratio < 1:
            self.x = widened(self.x, 1 / ratio)

    def across(self, x: float) -> float:
        return round(self.left + self.width * (x - self.x.low) / self.x.length, 1)

    def down(self, y: float) -> float:
        return round(self.top + self.height * (self.y.high - y) / self.y.length, 1)

    def pixel(self, xy: XY) -> XY:
        x, y = xy
        return self.across(x), self.down(y)


def span_of(values: Iterable[float]) -> Span:
    values = list(values)
    return Span(min(values), max(values))


def padded(span: Span) -> Span:
    """Leave room at both ends, so that no point is on the frame and the length is never 0."""
    if span.length > 0:
        least_that_shows = abs(span.high) * 1e-14  # a smaller margin is lost in rounding
        margin = max(span.length * PADDING, least_that_shows)
    else:
        margin = abs(span.high) / 10 or 1
    return Span(span.low - margin, span.high + margin)


def widened(span: Span, factor: float) -> Span:
    margin = span.length * (factor - 1) / 2
    return Span(span.low - margin, span.high + margin)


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
