"""Pictures in ASCII, for terminals and debugger prompts: one scatter plot, or one for each step."""

import math
import os
import sys
import time
from array import array
from collections.abc import Iterable, Mapping, Sequence

from .. import files
from ..step import Listener, Step
from ..text.printing import is_terminal, printable, say, wrapped
from ..vector import Vector
from .axes import Span
from .groups import one_for_each_point
from .piles import stacks_of
from .svg import XY
from .view import Scene, Source, View

WIDTH = 60
HEIGHT = 18
CLEAR_SCREEN = "\x1b[H\x1b[J"  # go to the top of the screen, and erase all below

SMALL_LETTERS = "abcdefghijklmnopqrstuvwxyz"
CLUSTER_SYMBOLS = "0123456789" + SMALL_LETTERS + SMALL_LETTERS.upper()
CLASS_SYMBOLS = SMALL_LETTERS.upper() + SMALL_LETTERS  # a digit would read as a cluster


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
    lines = []
    if scene.clusters:
        lines += picture(scene.view, scene.clusters.numbers, scene.means)
    if scene.classes:
        lines += picture(scene.view, scene.classes.numbers, scene.means, CLASS_SYMBOLS)
        for group, name in scene.classes.names.items():
            lines.append(f"{symbol(group, CLASS_SYMBOLS)} is {name}")
    if not lines:
        lines += picture(scene.view, [], scene.means)
    lines += map(wrapped, scene.notes)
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

    def listen(step: Step) -> None:
        assignments = one_for_each_point(step.assignments, "assignments", len(source.points))
        means = dict(enumerate(source.checked_means(step.means)))
        waiting.append((array("H", assignments), means, str(step)))  # an array takes little memory
        if must_wait and step.kind != "done":
            return
        view = View(source, assignments, means) if must_wait else View(source)
        while waiting:
            clusters, means, words = waiting.pop(0)
            # A note on how well the view separates would be untrue of the earlier steps.
            notes = view.what_is_shown("clusters") if waiting else view.notes()
            lines = [*picture(view, clusters, means), *map(wrapped, notes), words, ""]
            show("\n".join(lines), pause)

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
    view: View, groups: Sequence[int], means: Mapping[int, Vector], symbols: str = CLUSTER_SYMBOLS
) -> list[str]:
    """Return the lines of one picture. Points that are in no group are dots."""
    marks = ["."] * len(view.places)
    if groups:
        marks = [symbol(group, symbols) for group in view.source.pick_shown(groups)]
    mean_marks = [f"[{symbol(cluster, CLUSTER_SYMBOLS)}]" for cluster in means]
    mean_places = [view.place_of_mean(center) for center in means.values()]
    x, y = view.spans(means.values())

    if view.is_line:
        grid = stacked(view, x, marks)
        mean_places = [(across, 0) for across, _ in mean_places]
        y_name = "count" if view.top > 1 else ""
    else:
        grid = Grid(x, y)
        grid.number_the_ends()
        for place, mark in zip(view.places, marks):
            grid.put(place, mark)
        y_name = view.names[1]
    for place, mark in zip(mean_places, mean_marks):
        grid.put(place, mark)
    return grid.lines(view.names[0], y_name)


def stacked(view: View, x: Span, marks: Sequence[str]) -> Grid:
    """Draw one column. Row 0 is for the means, and in tall stacks a row holds several points."""
    rows = min(int(view.top), HEIGHT - 1)
    grid = Grid(x, Span(0, rows), rows + 1)
    if view.top > 1:
        grid.numbers[0] = f"{view.top:g}"
        grid.numbers[-2] = "1"
    values = [value for value, _ in view.places]
    for stack in stacks_of(values):
        left_edge = values[stack[0]]
        for height, index in enumerate(stack, start=1):
            row = math.ceil(height * rows / view.top)
            grid.put((left_edge, row), marks[index])
    return grid


def symbol(group: int, symbols: str) -> str:
    return symbols[group % len(symbols)]


class Grid:
    """Rows of characters that stand for spans of x and y."""

    def __init__(self, x: Span, y: Span, height: int = HEIGHT) -> None:
        self.x = x
        self.y = y
        # A spare column on each side has room for the brackets of a mean.
        self.rows = [[" "] * (WIDTH + 2) for _ in range(height)]
        self.numbers = [""] * height  # what stands to the left of each row

    def put(self, xy: XY, mark: str) -> None:
        """Write a mark of one or three characters, with its middle at this place."""
        x, y = xy
        across = (x - self.x.low) / (self.x.length or 1)
        down = (self.y.high - y) / (self.y.length or 1)
        row = round(down * (len(self.rows) - 1))
        middle = 1 + round(across * (WIDTH - 1))
        first = middle - len(mark) // 2
        self.rows[row][first : first + len(mark)] = mark

    def number_the_ends(self) -> None:
        self.numbers[0] = f"{self.y.high:.6g}"
        self.numbers[-1] = f"{self.y.low:.6g}"

    def margin(self) -> int:
        return max(map(len, self.numbers))

    def lines(self, x_name: str, y_name: str, margin: int = 0) -> list[str]:
        """Return the rows in a frame, with the names of the axes."""
        margin = max(margin, self.margin())
        indent = " " * (margin + 1)
        border = indent + "+" + "-" * (WIDTH + 2) + "+"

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
        return low + f" {name} ".center(WIDTH - len(low) - len(high)) + high
