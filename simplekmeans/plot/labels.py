"""Writing names beside points, and numbers beside means.

A label stays inside the chart, and covers nothing. It touches its mark if no other mark is near.
Otherwise it stands farther off, and a line leads to it.

To know what is free, think of the picture as squared paper, and keep the set of the cells in use.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from . import svg
from .svg import XY

# All in pixels.
CELL = 3
CLEARLY_FARTHER = 14
CLEARANCE = 5
AWAY_FROM_MEANS = 20

# Where to try a label, in order: how far from its mark, and on which side (right, down).
GAPS = [0, 12, 26, 44, 66, 92, 124, 160]
STRAIGHT = [(1, 0), (-1, 0), (0, -1), (0, 1)]
CORNERS = [(1, -1), (-1, -1), (1, 1), (-1, 1)]
BETWEEN = [(1, -0.5), (-1, -0.5), (1, 0.5), (-1, 0.5), (0.5, -1), (-0.5, -1), (0.5, 1), (-0.5, 1)]
SIDES_FOR_NAMES = [*STRAIGHT, *CORNERS, *BETWEEN]
SIDES_FOR_NUMBERS = [*CORNERS, *STRAIGHT, *BETWEEN]  # a trail to its left would read as a minus

WHITE_EDGE = "stroke='white' stroke-width='4' stroke-linejoin='round' paint-order='stroke'"

Cell = tuple[int, int]


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def cells(self) -> Iterator[Cell]:
        columns = range(round(self.left / CELL), round(self.right / CELL))
        rows = range(round(self.top / CELL), round(self.bottom / CELL))
        return product(columns, rows)

    def holds(self, other: Area) -> bool:
        fits_across = self.left <= other.left and other.right <= self.right
        fits_down = self.top <= other.top and other.bottom <= self.bottom
        return fits_across and fits_down

    def distance_to(self, pixel: XY) -> float:
        x, y = pixel
        across = max(self.left - x, 0, x - self.right)
        down = max(self.top - y, 0, y - self.bottom)
        return math.sqrt(across * across + down * down)


def square(pixel: XY, radius: float) -> Area:
    x, y = pixel
    return Area(x - radius, y - radius, x + radius, y + radius)


class Marks(NamedTuple):
    """The points, or the means, that get labels."""

    pixels: Sequence[XY]
    radius: int  # of the room that each takes
    sides: Sequence[XY]  # on which to try their labels
    means: Sequence[XY] = ()  # that their labels must not seem to belong to

    def is_beside_a_mean(self, area: Area) -> bool:
        return any(area.distance_to(pixel) < AWAY_FROM_MEANS for pixel in self.means)

    def is_only_beside(self, area: Area, own: XY) -> bool:
        """A label needs no line if every other mark is clearly farther from it than its own."""
        return self.nearest_other(area, own) > area.distance_to(own) + CLEARLY_FARTHER

    def is_clear(self, area: Area, own: XY) -> bool:
        """Even with a line, a label that touched another mark would seem to belong to that."""
        return self.nearest_other(area, own) > self.radius + CLEARANCE

    def nearest_other(self, area: Area, own: XY) -> float:
        others = [pixel for pixel in self.pixels if pixel != own]
        return min(map(area.distance_to, others), default=math.inf)


class Label(NamedTuple):
    text: str
    size: int  # of its font
    area: Area
    side: XY
    line: tuple[XY, XY] | None  # from its mark

    def draw(self) -> str:
        """The width of the area is an estimate, so the text keeps to the end nearest the mark."""
        right, _ = self.side
        if right == 1:
            x, anchor = self.area.left + CELL, "start"
        elif right == -1:
            x, anchor = self.area.right - CELL, "end"
        else:
            x, anchor = (self.area.left + self.area.right) / 2, "middle"
        baseline = self.area.bottom - self.size / 4
        text = svg.text(round(x), round(baseline), self.text, anchor)
        drawing = f"<g {WHITE_EDGE} font-size='{self.size}'>{text}</g>"
        if self.line:
            return svg.stroke(svg.line_through(self.line), svg.PALE_INK) + drawing
        return drawing


class Sheet:
    """The part of a picture in which labels may stand, and which of its cells are taken."""

    def __init__(self, bounds: Area, lines_may_cross: bool = False) -> None:
        self.bounds = bounds
        self.lines_may_cross = lines_may_cross
        self.taken: set[Cell] = set()

    def copy(self) -> Sheet:
        sheet = Sheet(self.bounds, self.lines_may_cross)
        sheet.taken = self.taken.copy()
        return sheet

    def add_marks(self, pixels: Iterable[XY], radius: int) -> None:
        for pixel in pixels:
            self.taken.update(square(pixel, radius).cells())

    def add_label(self, label: Label) -> None:
        self.taken.update(label.area.cells())
        if label.line:
            self.taken.update(cells_along(*label.line))

    def write(self, marks: Marks, texts: Mapping[int, str], size: int) -> dict[int, Label]:
        """Place each text beside the mark with its index. Leave out any that has no room."""
        self.add_marks(marks.pixels, marks.radius)
        labels = {}
        for index, text in texts.items():
            label = self.find_room(marks, marks.pixels[index], text, size)
            if label:
                self.add_label(label)
                labels[index] = label
        return labels

    def find_room(self, marks: Marks, pixel: XY, text: str, size: int) -> Label | None:
        width = svg.text_width(text) * size + 2 * CELL
        for gap, side in product(GAPS, marks.sides):
            reach = marks.radius + gap
            anchor = (pixel[0] + side[0] * reach, pixel[1] + side[1] * reach)
            area = beside(anchor, side, width, size + CELL)
            if not self.is_free(area) or marks.is_beside_a_mean(area):
                continue
            if gap == 0 and marks.is_only_beside(area, pixel):
                return Label(text, size, area, side, None)
            if gap > 0 and self.can_lead(pixel, anchor, marks) and marks.is_clear(area, pixel):
                return Label(text, size, area, side, (pixel, anchor))
        return None

    def is_free(self, area: Area) -> bool:
        return self.bounds.holds(area) and self.taken.isdisjoint(area.cells())

    def can_lead(self, pixel: XY, end: XY, marks: Marks) -> bool:
        """Tell whether a line from a mark would cross nothing once it has left that mark."""
        if self.lines_may_cross:
            return True
        own_cells = square(pixel, marks.radius + CELL).cells()
        return self.taken.isdisjoint(cells_along(pixel, end).difference(own_cells))


def beside(anchor: XY, side: XY, width: float, height: float) -> Area:
    """Return an area that touches the anchor, and lies on that side of it."""
    right, down = side
    left = anchor[0] - width * (1 - right) / 2
    top = anchor[1] - height * (1 - down) / 2
    return Area(left, top, left + width, top + height)


def cells_along(mark: XY, end: XY) -> set[Cell]:
    """Return the cells that a line passes through."""
    steps = math.ceil(max(abs(end[0] - mark[0]), abs(end[1] - mark[1])) / CELL)
    cells: set[Cell] = set()
    for step in range(steps + 1):
        x = mark[0] + (end[0] - mark[0]) * step / steps
        y = mark[1] + (end[1] - mark[1]) * step / steps
        cells.add((int(x // CELL), int(y // CELL)))
    return cells
