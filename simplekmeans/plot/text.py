"""A scatter plot in ASCII, for terminals and debugger prompts."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterable, Sequence

from .. import files
from ..reporting.printing import is_terminal, printable, say
from ..step import Listener, Step
from ..vector import Vector
from .view import View

WIDTH, HEIGHT = 60, 18
SYMBOLS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"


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
) -> Text:
    """Draw each point as the number of its cluster, and each mean as that number in brackets."""
    view = View(points, names, axes)
    assignments, groups, means = view.checked(assignments, means)
    (left, right), (bottom, top) = view.spans(means)
    flat = len(view.axes) == 1
    grid = [[" "] * (WIDTH + 2) for _ in range(2 if flat else HEIGHT)]  # flat: means above points

    def put(point: Vector, mark: str) -> None:
        x, y = view.xy(point)
        column = round((x - left) / (right - left or 1) * (WIDTH - 1)) + (len(mark) == 1)
        row = len(mark) == 1 if flat else round((top - y) / (top - bottom or 1) * (HEIGHT - 1))
        grid[row][column : column + len(mark)] = mark

    for i in view.shown:
        put(view.points[i], SYMBOLS[assignments[i] % len(SYMBOLS)] if assignments else ".")
    for cluster, mean in enumerate(means):
        put(mean, f"[{SYMBOLS[cluster % len(SYMBOLS)]}]")

    labels = {} if flat else {0: f"{top:.6g}", HEIGHT - 1: f"{bottom:.6g}"}
    margin = max(map(len, labels.values()), default=0)
    border = " " * margin + " +" + "-" * (WIDTH + 2) + "+"
    low, high = f"{left:.6g}", f"{right:.6g}"
    lines = [
        *(" " * (margin + 1) + name for name in view.names[1:]),
        border,
        *(f"{labels.get(i, ''):>{margin}} |{''.join(row)}|" for i, row in enumerate(grid)),
        border,
        " " * (margin + 3) + low + f" {view.names[0]} ".center(WIDTH - len(low + high)) + high,
        view.note,
        *(
            f"{SYMBOLS[i % len(SYMBOLS)]} is {printable(g)}"
            for i, g in groups.items()
            if g != f"cluster {i}"
        ),
    ]
    return Text("\n".join(filter(None, lines)))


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
        if is_terminal(sys.stdout):
            time.sleep(pause)
            if os.name != "nt" or "WT_SESSION" in os.environ:  # Windows' old console cannot
                print("\x1b[H\x1b[J", end="")  # go to the top of the screen, and clear it
        say(f"{picture}\n{step}\n")

    return draw
