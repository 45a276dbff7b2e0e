"""Writing names beside points, and numbers beside means.

A label stays inside the chart, and goes where it covers nothing. It touches its mark if no other
mark is near. Otherwise it stands farther off, and a line leads to it. A label that must be shown,
but finds no free place, goes where it covers least.

To know what is free, think of the picture as squared paper, and keep the set of the cells in use.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from . import svg
from .svg import XY

CELL = 3  # pixels
ATTEMPTS = 2  # to place all the names, at each size

# These are in font sizes, so that they suit a small picture as well as a large one.
CLEARLY_FARTHER = 0.6
CLEARANCE = 0.25
NEAR = 3  # other points within this distance make it harder to place a name
LINE_LENGTHS = [0, 0.6, 1.3, 2.2, 3.3, 4.6, 6.2, 8]  # in the order in which they are tried

# The sides of a mark, as (right, down). Numbers try corners first: a trail would read as a minus.
CORNERS = [(1, -1), (-1, -1), (1, 1), (-1, 1)]
STRAIGHT = [(1, 0), (-1, 0), (0, -1), (0, 1)]
BETWEEN = [(1, -0.5), (-1, -0.5), (1, 0.5), (-1, 0.5), (0.5, -1), (-0.5, -1), (0.5, 1), (-0.5, 1)]
SIDES_FOR_NUMBERS = [*CORNERS, *STRAIGHT, *BETWEEN]
SIDES_FOR_NAMES = [*STRAIGHT, *CORNERS, *BETWEEN]

WHITE_EDGE = "stroke='white' stroke-width='4' stroke-linejoin='round' paint-order='stroke'"

type Cell = tuple[int, int]  # a row and a column


class Mark(NamedTuple):
    """A point or a mean in the picture."""

    pixel: XY
    radius: float  # of the room that it takes
    text: str = ""  # to be written beside it


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def cells(self) -> Iterator[Cell]:
        columns = range(round(self.left / CELL), round(self.right / CELL))
        rows = range(round(self.top / CELL), round(self.bottom / CELL))
        return product(rows, columns)

    def holds(self, other: Area) -> bool:
        fits_across = self.left <= other.left and other.right <= self.right
        fits_down = self.top <= other.top and other.bottom <= self.bottom
        return fits_across and fits_down

    def distance_to(self, mark: Mark) -> float:
        x, y = mark.pixel
        across = max(self.left - x, 0, x - self.right)
        down = max(self.top - y, 0, y - self.bottom)
        return math.sqrt(across * across + down * down) - mark.radius


class Label(NamedTuple):
    mark: Mark
    size: int  # of its font
    area: Area
    side: XY
    line_end: XY | None  # if a line leads to it from its mark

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
        text = svg.text(round(x), round(baseline), self.mark.text, anchor)
        drawing = f"<g {WHITE_EDGE} font-size='{self.size}'>{text}</g>"
        if self.line_end:
            line = svg.line_through([self.mark.pixel, self.line_end])
            return svg.stroke(line, svg.PALE_INK) + drawing
        return drawing


class Room:
    """The part of a picture in which labels may stand, and which of its cells are taken."""

    def __init__(self, bounds: Area, taken: Iterable[Cell] = ()) -> None:
        self.bounds = bounds
        self.taken = set(taken)

    def copy(self) -> Room:
        return Room(self.bounds, self.taken)

    def add_marks(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            self.taken.update(square(mark.pixel, mark.radius).cells())

    def add_line(self, start: XY, end: XY) -> None:
        self.taken.update(cells_along(start, end))

    def add_labels(self, labels: Iterable[Label]) -> None:
        for label in labels:
            self.taken.update(label.area.cells())
            if label.line_end:
                self.add_line(label.mark.pixel, label.line_end)

    def write(
        self, marks: Sequence[Mark], rivals: Sequence[Mark], size: int, sides: Sequence[XY]
    ) -> list[Label]:
        """Label each mark that has room, so that no label seems to belong to one of `rivals`."""
        labels = []
        for mark in marks:
            others = [rival for rival in rivals if rival.pixel != mark.pixel]
            for label in self.choices(mark, size, sides):
                if self.is_free(label) and is_plainly_its_own(label, others):
                    self.add_labels([label])
                    labels.append(label)
                    break
        return labels

    def squeeze_in(self, marks: Sequence[Mark], size: int) -> list[Label]:
        """Label marks that found no room, where that covers least. Their lines may cross others."""
        labels = []
        for mark in marks:
            choices = self.choices(mark, size, SIDES_FOR_NUMBERS)
            with_lines = [label for label in choices if label.line_end]
            labels.append(min(with_lines, key=self.cells_covered))
            self.add_labels(labels[-1:])
        return labels

    def choices(self, mark: Mark, size: int, sides: Sequence[XY]) -> Iterator[Label]:
        """Yield the places for a label that are in bounds, the nearest first."""
        x, y = mark.pixel
        width = svg.text_width(mark.text) * size + 2 * CELL
        height = size + CELL
        for length, (right, down) in product(LINE_LENGTHS, sides):
            reach = mark.radius + length * size
            end = (round(x + right * reach, 1), round(y + down * reach, 1))
            left = end[0] - width * (1 - right) / 2
            top = end[1] - height * (1 - down) / 2
            area = Area(left, top, left + width, top + height)
            if self.bounds.holds(area):
                yield Label(mark, size, area, (right, down), end if length else None)

    def is_free(self, label: Label) -> bool:
        """Tell whether a label covers nothing, and its line crosses nothing but its own mark."""
        if not self.taken.isdisjoint(label.area.cells()):
            return False
        if not label.line_end:
            return True
        own_cells = square(label.mark.pixel, label.mark.radius + CELL).cells()
        line = cells_along(label.mark.pixel, label.line_end)
        return self.taken.isdisjoint(line.difference(own_cells))

    def cells_covered(self, label: Label) -> int:
        return len(self.taken.intersection(label.area.cells()))


def label_all(bounds: Area, points: Sequence[Mark], means: Sequence[Mark], size: int) -> str:
    """Draw the name of every point and the number of every mean, however crowded they are."""
    room = Room(bounds)
    room.add_marks([*points, *means])
    numbers = number_means(room, means, size)
    room.add_labels(numbers)
    names = name_points(room, points, means, [size])
    room.add_labels(names)
    names += room.squeeze_in(left_out(points, names), size)
    return draw_labels(names) + svg.bold(draw_labels(numbers))


def draw_labels(labels: Iterable[Label]) -> str:
    return "\n".join(label.draw() for label in labels)


def number_means(
    room: Room, means: Sequence[Mark], size: int, rivals: Sequence[Mark] = ()
) -> list[Label]:
    """Return a label for every mean. None should seem to belong to another, or to a rival."""
    room = room.copy()
    room.add_marks([*means, *rivals])
    labels = room.write(means, [*means, *rivals], size, SIDES_FOR_NUMBERS)
    return labels + room.squeeze_in(left_out(means, labels), size)


def name_points(
    room: Room, points: Sequence[Mark], means: Sequence[Mark], sizes: Sequence[int]
) -> list[Label]:
    """Return labels for as many points as can be, in the first of the font sizes that fits all.

    Points that find no room choose first in the next attempt.
    """
    wanted = [with_its_mean(point, means) for point in points if point.text]
    best: list[Label] = []
    for size in sizes:
        order = most_crowded_first(wanted, NEAR * size)
        for _ in range(ATTEMPTS):
            labels = room.copy().write(order, [*points, *means], size, SIDES_FOR_NAMES)
            best = max(best, labels, key=len)
            if len(best) == len(wanted):
                return best
            order = left_out(order, labels) + [label.mark for label in labels]
    return best


def with_its_mean(point: Mark, means: Sequence[Mark]) -> Mark:
    """A point that lies under a mean shares the room of that mean."""
    radii = [mean.radius for mean in means if mean.pixel == point.pixel]
    return point._replace(radius=max([point.radius, *radii]))


def most_crowded_first(points: Sequence[Mark], near: float) -> list[Mark]:
    """Points in a crowd have the fewest places for a name."""

    def neighbors(point: Mark) -> int:
        return sum(math.dist(point.pixel, other.pixel) < near for other in points)

    return sorted(points, key=neighbors, reverse=True)


def left_out(marks: Sequence[Mark], labels: Sequence[Label]) -> list[Mark]:
    labeled = {(label.mark.pixel, label.mark.text) for label in labels}
    return [mark for mark in marks if (mark.pixel, mark.text) not in labeled]


def is_plainly_its_own(label: Label, others: Sequence[Mark]) -> bool:
    """Without a line, other marks must be clearly farther than its own. With one, not touch it."""
    if label.line_end:
        least = CLEARANCE * label.size
    else:
        least = label.area.distance_to(label.mark) + CLEARLY_FARTHER * label.size
    return all(label.area.distance_to(other) > least for other in others)


def square(pixel: XY, radius: float) -> Area:
    x, y = pixel
    return Area(x - radius, y - radius, x + radius, y + radius)


def cells_along(start: XY, end: XY) -> set[Cell]:
    """Return the cells that a line passes through."""
    across = end[0] - start[0]
    down = end[1] - start[1]
    steps = 1 + int(max(abs(across), abs(down)) / CELL)
    cells = set()
    for step in range(steps + 1):
        x = start[0] + across * step / steps
        y = start[1] + down * step / steps
        cells.add((int(y // CELL), int(x // CELL)))
    return cells
