"""Which points, and which two of their dimensions, a picture shows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .. import checks
from ..bookkeeping.distances import spread
from ..vector import Vector
from .axes import span_of
from .svg import XY
from .ticks import Span

MAX_POINTS = 5000  # beyond this, a picture shows a sample
ABOVE_THE_LINE = 0.35  # with one axis, the means are drawn at this y, where they hide no point


class View:
    """What a picture shows of the points.

    columns  the name of every dimension
    axes     the indexes of the one or two dimensions that are drawn
    names    the names of those
    shown    the indexes of the points that are drawn
    """

    def __init__(
        self, points: Iterable[Vector], names: Sequence[str] | None, axes: Sequence[int] | None
    ) -> None:
        self.points = checks.some_points(points)
        self.dimensions = len(self.points[0])
        self.columns = checks.axis_names(names, self.dimensions)
        self.axes = checked_axes(axes, self.dimensions)
        self.names = [self.columns[axis] for axis in self.axes]
        self.shown = spread(len(self.points), MAX_POINTS)

    @property
    def is_line(self) -> bool:
        return len(self.axes) == 1

    @property
    def note(self) -> str:
        """Say what the picture leaves out."""
        parts = []
        if self.dimensions > len(self.axes):
            names = " and ".join(self.names)
            parts.append(f"{len(self.axes)} of {self.dimensions} dimensions: {names}")
        if len(self.points) > MAX_POINTS:
            parts.append(f"a sample of {MAX_POINTS:,} of the {len(self.points):,} points")
        if not parts:
            return ""
        return "Showing " + "; ".join(parts)

    def xy(self, point: Vector) -> XY:
        """Return a point's values on the axes. With one axis, it lies on a line."""
        if self.is_line:
            return point[self.axes[0]], 0.0
        return point[self.axes[0]], point[self.axes[1]]

    def mean_xy(self, center: Vector) -> XY:
        if self.is_line:
            return center[self.axes[0]], ABOVE_THE_LINE
        return self.xy(center)

    def spans(self, means: Sequence[Vector]) -> tuple[Span, Span]:
        """Return the spans of x and y that hold all the points and these means."""
        xs, ys = zip(*map(self.xy, [*self.points, *means]))
        return span_of(xs), span_of(ys)

    def checked_means(self, means: Iterable[Vector]) -> Sequence[Vector]:
        checked = checks.points(means, "means")
        if checked:
            checks.points_for(checked, self.points)
        return checked


def checked_axes(axes: Sequence[int] | None, dimensions: int) -> list[int]:
    if axes is None:
        return list(range(min(2, dimensions)))
    indexes = list(axes)
    all_exist = all(index in range(dimensions) for index in indexes)
    if len(indexes) not in (1, 2) or not all_exist:
        raise ValueError(f"axes must be two indexes from 0 to {dimensions - 1}, not {axes}")
    return indexes
