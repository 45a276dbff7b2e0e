"""A scatter plot in ASCII, for terminals and debugger prompts."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterable, Sequence

from .. import files
from ..reporting.printing import is_terminal, printable, say
from ..scores import Choice
from ..step import Listener, Step
from ..vector import Vector
from .groups import Groups, groups_of
from .svg import XY
from .ticks import Span
from .view import View

WIDTH = 60
HEIGHT = 18
SYMBOLS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
CLEAR_SCREEN = "\x1b[H\x1b[J"  # go to the top of the screen, and erase all below


class Text(str):
    """A string that shows as it is at a prompt, without quotes."""

    def __repr__(self) -> str:
        return str(self)

    def save(self, path: files.Path) -> None:
        files.write(path, f"{self}\n".encode())


class Grid:
    """Rows of characters that stand for spans of x and y."""

    def __init__(self, x: Span, y: Span, height: int) -> None:
        self.x = x
        self.y = y
        # A spare column on each side has room for the brackets of a mean.
        self.rows = [[" "] * (WIDTH + 2) for _ in range(height)]

    def put(self, xy: XY, mark: str) -> None:
        """Write a mark of one or three characters, with its middle at this place."""
        x, y = xy
        across = (x - self.x.low) / (self.x.length or 1)
        down = (self.y.high - y) / (self.y.length or 1)
        row = round(down * (len(self.rows) - 1))
        middle = 1 + round(across * (WIDTH - 1))
        first = middle - len(mark) // 2
        self.rows[row][first : first + len(mark)] = mark

    def lines(self, names: Sequence[str]) -> list[str]:
        """Return the rows in a frame, with the name and both ends of each axis that has a name."""
        numbers = [""] * len(self.rows)
        if len(names) == 2:
            numbers[0] = f"{self.y.high:.6g}"
            numbers[-1] = f"{self.y.low:.6g}"
        margin = max(map(len, numbers))
        indent = " " * (margin + 1)
        border = indent + "+" + "-" * (WIDTH + 2) + "+"

        lines = [indent + name for name in names[1:]]
        lines.append(border)
        for number, row in zip(numbers, self.rows):
            lines.append(f"{number.rjust(margin)} |{''.join(row)}|")
        lines.append(border)
        lines.append(f"{indent}  {self.x_axis(names[0])}")
        return lines

    def x_axis(self, name: str) -> str:
        low = f"{self.x.low:.6g}"
        high = f"{self.x.high:.6g}"
        return low + f" {name} ".center(WIDTH - len(low) - len(high)) + high


def text_scatter(
    points: Iterable[Vector],
    assignments: Iterable[object] = (),
    means: Iterable[Vector] = (),
    *,
    names: Sequence[str] | None = None,
    axes: Sequence[int] | None = None,
) -> Text:
    """Draw each point as the number of its cluster, and each mean as that number in brackets."""
    view = View(points, names, axes)
    groups = groups_of(assignments, len(view.points))
    means = view.checked_means(means)

    grid = empty_grid(view, means)
    for index in view.shown:
        mark = symbol(groups.numbers[index]) if groups.numbers else "."
        grid.put(view.xy(view.points[index]), mark)
    for cluster, center in enumerate(means):
        grid.put(view.mean_xy(center), f"[{symbol(cluster)}]")

    lines = [*grid.lines(view.names), view.note, *legend(groups)]
    return Text("\n".join(line for line in lines if line))


def empty_grid(view: View, means: Sequence[Vector]) -> Grid:
    x, y = view.spans(means)
    if view.is_line:  # one row for the means, above one for the points
        _, above = view.mean_xy(view.points[0])
        return Grid(x, Span(0, above), 2)
    return Grid(x, y, HEIGHT)


def symbol(group: int) -> str:
    return SYMBOLS[group % len(SYMBOLS)]


def legend(groups: Groups) -> list[str]:
    if groups.are_clusters:
        return []
    return [f"{symbol(group)} is {printable(name)}" for group, name in groups.names.items()]


def text_k_curves(choice: Choice) -> Text:
    """Draw the cost and the silhouette against k."""
    costs = text_scatter(choice.costs.items(), names=["k", "cost"])
    silhouettes = text_scatter(choice.silhouettes.items(), names=["k", "silhouette"])
    return Text(f"{costs}\n{silhouettes}")


def redraw(
    points: Iterable[Vector],
    *,
    names: Sequence[str] | None = None,
    axes: Sequence[int] | None = None,
    pause: float = 0.4,
) -> Listener:
    """Return a listener that draws each step: in place on a terminal, else one below the other."""
    points = View(points, names, axes).points

    def draw(step: Step) -> None:
        picture = text_scatter(points, step.assignments, step.means, names=names, axes=axes)
        show(f"{picture}\n{step}\n", pause)

    return draw


def show(picture: str, pause: float) -> None:
    """On a terminal, give the reader time to see the last picture, and then replace it."""
    if is_terminal(sys.stdout):
        time.sleep(pause)
        if can_clear_screen():
            print(CLEAR_SCREEN, end="")
    say(picture)


def can_clear_screen() -> bool:
    """The old console of Windows cannot. Its new terminal can, and sets WT_SESSION."""
    return os.name != "nt" or "WT_SESSION" in os.environ
