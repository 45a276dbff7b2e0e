"""What `scatter` and the player both draw on: the chart of a view, with the points' names."""

from __future__ import annotations

from collections.abc import Sequence

from .. import checks
from ..vector import Vector
from . import marks, svg
from .axes import Axis, Chart
from .labels import Sheet
from .looks import radius_for
from .svg import XY
from .view import View

HEIGHT = 450
HEIGHT_OF_A_LINE = 140
MAX_NAMED = 40  # points


class Canvas:
    """A chart that holds the points of a view, and these means.

    background  the frame, grid and axes
    pixels      where each shown point goes
    names       the points' names, drawn
    """

    def __init__(
        self,
        view: View,
        means: Sequence[Vector],
        top: int,
        axis_names: Sequence[str],
        point_names: Sequence[str] | None,
    ) -> None:
        chart = chart_for(view, means, top, axis_names)
        self.view = view
        self.box = chart.box
        self.background = chart.draw()
        self.radius = radius_for(len(view.shown))
        self.pixels = [self.box.pixel(view.xy(view.points[i])) for i in view.shown]
        self.sheet = Sheet()
        self.names: list[str] = []
        if point_names is not None and len(view.points) <= MAX_NAMED:
            self.names = self.sheet.write(self.pixels, checks.names(point_names, len(view.points)))

    def mean_pixels(self, means: Sequence[Vector]) -> list[XY]:
        return [self.box.pixel(self.view.mean_xy(center)) for center in means]

    def mean_marks(self, means: Sequence[Vector]) -> list[str]:
        """Return a cross for each mean, and its number, clear of the names."""
        pixels = self.mean_pixels(means)
        numbers = [str(cluster) for cluster in range(len(means))]
        labels = Sheet(self.sheet.taken).write(pixels, numbers)
        return [*map(marks.cross, pixels), *map(svg.bold, labels)]


def chart_for(view: View, means: Sequence[Vector], top: int, names: Sequence[str]) -> Chart:
    x_span, y_span = view.spans(means)
    x = Axis(names[0], x_span)
    same_scale = view.dimensions == 2
    if view.is_line:
        return Chart(top, HEIGHT_OF_A_LINE, x, Axis("", y_span), same_scale)
    return Chart(top, HEIGHT, x, Axis(names[1], y_span), same_scale)
