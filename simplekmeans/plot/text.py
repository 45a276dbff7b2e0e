"""A scatter plot in ASCII, for terminals and debugger prompts."""

import math
from collections.abc import Iterable, Mapping, Sequence

from .. import files
from ..text.printing import wrapped
from ..vector import Vector
from .grid import HEIGHT, Grid
from .groups import Groups
from .scene import Scene
from .stacks import stacks_of
from .ticks import Span
from .view import Source, View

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
        lines += legend(scene.classes)
    if not lines:
        lines += picture(scene.view, [], scene.means)
    lines += map(wrapped, scene.notes())
    return Text("\n".join(lines))


def picture(
    view: View, groups: Sequence[int], means: Mapping[int, Vector], symbols: str = CLUSTER_SYMBOLS
) -> list[str]:
    """Return the lines of one picture. Points that are in no group are dots."""
    marks = [symbol(group, symbols) for group in groups] or ["."] * len(view.places)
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


def legend(classes: Groups) -> list[str]:
    return [f"{symbol(group, CLASS_SYMBOLS)} is {name}" for group, name in classes.names.items()]
