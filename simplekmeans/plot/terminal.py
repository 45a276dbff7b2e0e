"""Pictures in ASCII, for terminals and debugger prompts: one scatter plot, or one for each step."""

import math
import os
import sys
import time
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from .. import files
from ..step import Listener, Step
from ..subsets import picker
from ..text.printing import is_terminal, printable, say, wrapped
from ..vector import Vector
from .axes import Span
from .groups import NO_GROUP, one_for_each_point
from .piles import Piles
from .svg import XY
from .view import Scene, Source, View

WIDTH = 60
HEIGHT = 18
CLEAR_SCREEN = "\x1b[H\x1b[J"  # go to the top of the screen, and erase all below

SMALL_LETTERS = "abcdefghijklmnopqrstuvwxyz"
CLUSTER_SYMBOLS = "0123456789" + SMALL_LETTERS + SMALL_LETTERS.upper()
CLASS_SYMBOLS = SMALL_LETTERS.upper() + SMALL_LETTERS  # a digit would read as a cluster

type Cell = tuple[int, int]  # a row and a column


class Text(str):
    """A string that shows as it is at a prompt, without quotes."""

    def __repr__(self) -> str:
        return str(self)

    def save(self, path: files.Path) -> None:
        files.write(path, f"{self}\n".encode())


def text_scatter(
    points: Iterable[Vector],
    assignments: Iterable[object] = (),
    means: Iterable[Vector] = (),
    *,
    names: Sequence[str] | None = None,
    axes: Sequence[int] | None = None,
    labels: Iterable[object] = (),
    original: Iterable[Vector] | None = None,
) -> Text:
    """Draw each point as the number of its cluster, and each mean as that number in brackets.

    The arguments are those of `scatter`. Known labels get a picture of their own, in letters.
    """
    scene = Scene(Source(points, names, axes, original), assignments, means, labels)
    piles = Piles(scene.view, scene.means.values(), WIDTH - 1)
    lines = []
    if scene.clusters:
        lines += picture(piles, scene.clusters.numbers, scene.means)
    if scene.classes:
        lines += picture(piles, scene.classes.numbers, scene.means, CLASS_SYMBOLS)
        for group, name in scene.classes.names.items():
            lines.append(f"{symbol(group, CLASS_SYMBOLS)} is {name}")
    if not lines:
        lines += picture(piles, [], scene.means)
    lines += map(wrapped, scene.notes + notes_on(piles))
    return Text("\n".join(lines))


def redraw(
    points: Iterable[Vector],
    *,
    names: Sequence[str] | None = None,
    axes: Sequence[int] | None = None,
    pause: float = 0.4,
    wait: bool = False,
) -> Listener:
    """Return a listener that draws each step: in place on a terminal, else one below the other.

    Which two columns separate the clusters is known only at the end. So without `axes` this draws
    the first two, unless it may `wait` until training is done.
    """
    source = Source(points, names, axes)
    must_wait = wait and source.axes is None
    waiting: list[tuple[Sequence[int], dict[int, Vector], str]] = []
    piles: Piles | None = None  # they serve until a mean is off their axes

    def listen(step: Step) -> None:
        nonlocal piles
        assignments = one_for_each_point(step.assignments, "assignments", len(source.points))
        means = dict(enumerate(source.checked_means(step.means)))
        waiting.append((array("H", assignments), means, str(step)))  # an array takes little memory
        if must_wait and step.kind != "done":
            return
        centers = [center for _, each, _ in waiting for center in each.values()]
        if piles is None or not all(map(piles.reach, centers)):
            piles = Piles(View(source, assignments if must_wait else [], means), centers, WIDTH - 1)
        while waiting:
            clusters, means, words = waiting.pop(0)
            # A note on how well the view separates would be untrue of the earlier steps.
            notes = piles.view.what_is_shown("clusters") if waiting else piles.view.notes()
            lines = picture(piles, clusters, means)
            lines += map(wrapped, notes + notes_on(piles))
            show("\n".join([*lines, words, ""]), pause)

    return listen


def show(text: str, pause: float) -> None:
    """On a terminal, give the reader time to see the last picture, and then replace it."""
    if is_terminal(sys.stdout):
        time.sleep(pause)
        if can_clear_screen():
            print(CLEAR_SCREEN, end="")
    say(text)


def can_clear_screen() -> bool:
    """The old console of Windows cannot. Its new terminal can, and sets WT_SESSION."""
    return os.name != "nt" or "WT_SESSION" in os.environ


def picture(
    piles: Piles, groups: Sequence[int], means: Mapping[int, Vector], symbols: str = CLUSTER_SYMBOLS
) -> list[str]:
    """Return the lines of one picture."""
    view = piles.view
    groups = groups or [NO_GROUP] * len(view.points)
    if view.is_line:
        grid = grid_of_stacks(piles)
        counts = count_in_stacks(grid, piles, groups)
    else:
        grid = Grid(piles.x, piles.y)
        counts = count_in_cells(grid, piles, groups)
    for cell, count in counts.items():
        [(commonest, _)] = count.most_common(1)
        grid.put(cell, symbol(commonest, symbols))
    for cluster, center in means.items():
        x, y = piles.place_of_mean(center)
        grid.put(grid.cell((x, 0 if view.is_line else y)), f"[{symbol(cluster, CLUSTER_SYMBOLS)}]")
    if view.is_line:
        return grid.lines(view.names[0], "count" if piles.largest > 1 else "")

    for cell, count in counts.items():
        if piles.has_counts and count.total() > 1:
            grid.put_beside(cell, f"({count.total()})")
    grid.number_the_ends()
    return grid.lines(view.names[0], view.names[1])


def count_in_cells(grid: Grid, piles: Piles, groups: Sequence[int]) -> dict[Cell, Counter[int]]:
    """Return how many points of each group are in each cell."""
    found: dict[Cell, list[int]] = defaultdict(list)
    for place, members in piles.all:
        found[grid.cell(place)].extend(members)
    return {cell: Counter(picker(found[cell])(groups)) for cell in found}


def count_in_stacks(grid: Grid, piles: Piles, groups: Sequence[int]) -> dict[Cell, Counter[int]]:
    """The same for one column, where points fill the cells of their stack from the bottom."""
    per_row = points_per_row(piles)
    counts = {}
    for (x, _), members in piles.all:
        in_order = sorted(picker(members)(groups))
        for below in range(0, len(members), per_row):
            counts[grid.cell((x, below + per_row))] = Counter(in_order[below : below + per_row])
    return counts


def points_per_row(piles: Piles) -> int:
    return math.ceil(piles.largest / (HEIGHT - 1))


def grid_of_stacks(piles: Piles) -> Grid:
    """Stacks stand a whole number of columns apart, so that no blank column looks like a dip."""
    per_row = points_per_row(piles)
    rows = math.ceil(piles.largest / per_row)
    grid = Grid(piles.x, Span(0, rows * per_row), rows + 1)  # the bottom row is for the means
    if piles.spacing:
        stacks = piles.x.length / piles.spacing
        grid.set_width(stacks * max(1, (WIDTH - 1) // stacks))
    if piles.largest > 1:
        grid.numbers[0] = str(rows * per_row)
        grid.numbers[-2] = str(per_row)
    return grid


def notes_on(piles: Piles) -> list[str]:
    """Say what one symbol stands for, unless that is one point."""
    if piles.view.is_line and points_per_row(piles) > 1:
        return [*piles.notes, f"Each symbol is for up to {points_per_row(piles):,} points."]
    if not piles.view.is_line and piles.largest > 1:
        shared = (
            f"Up to {piles.largest:,} points share a place, which shows the symbol of most of them."
        )
        return [*piles.notes, shared]
    return piles.notes


def nearest(value: float) -> int:
    """Round a half up always, even one that is a little less in floats."""
    return math.floor(value + 0.501)


def symbol(group: int, symbols: str) -> str:
    return "." if group == NO_GROUP else symbols[group % len(symbols)]


class Grid:
    """Rows of characters that stand for spans of x and y."""

    def __init__(self, x: Span, y: Span, height: int = HEIGHT) -> None:
        self.x = x
        self.y = y
        self.numbers = [""] * height  # what stands to the left of each row
        self.set_width(WIDTH - 1)

    def set_width(self, columns: float) -> None:
        """Put this many columns between the ends of x. One more on each side is for brackets."""
        self.columns = columns
        self.rows = [[" "] * (nearest(columns) + 3) for _ in self.numbers]

    def cell(self, place: XY) -> Cell:
        x, y = place
        across = (x - self.x.low) / (self.x.length or 1)
        down = (self.y.high - y) / (self.y.length or 1)
        return nearest(down * (len(self.rows) - 1)), 1 + nearest(across * self.columns)

    def put(self, cell: Cell, mark: str) -> None:
        """Write a mark of one or three characters, with its middle in this cell."""
        row, middle = cell
        first = middle - len(mark) // 2
        self.rows[row][first : first + len(mark)] = mark

    def put_beside(self, cell: Cell, text: str) -> None:
        """Write to the right of a mark, or else to its left, if that touches no other."""
        row, column = cell
        line = "".join(self.rows[row])
        mark = 2 if line[column + 1] == "]" else 1  # how far from its middle a mark ends
        for first in (column + mark, column - mark - len(text) + 1):
            blank_from = first if first > column else first - 1
            if blank_from >= 0 and line.startswith(" " * (len(text) + 1), blank_from):
                self.rows[row][first : first + len(text)] = text
                return

    def number_the_ends(self) -> None:
        self.numbers[0] = f"{self.y.high:.6g}"
        self.numbers[-1] = f"{self.y.low:.6g}"

    def margin(self) -> int:
        return max(map(len, self.numbers))

    def lines(self, x_name: str, y_name: str, margin: int = 0) -> list[str]:
        """Return the rows in a frame, with the names of the axes."""
        margin = max(margin, self.margin())
        indent = " " * (margin + 1)
        border = indent + "+" + "-" * len(self.rows[0]) + "+"

        lines = [indent + printable(y_name)] if y_name else []
        lines.append(border)
        for number, row in zip(self.numbers, self.rows):
            lines.append(f"{number.rjust(margin)} |{''.join(row)}|")
        lines.append(border)
        lines.append(f"{indent}  {self.x_axis(printable(x_name))}")
        return lines

    def x_axis(self, name: str) -> str:
        low = f"{self.x.low:.6g}"
        high = f"{self.x.high:.6g}"
        return low + f" {name} ".center(len(self.rows[0]) - 2 - len(low) - len(high)) + high
