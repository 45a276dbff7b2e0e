"""Which points, and which two of their dimensions, a picture shows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from .. import checks
from ..bookkeeping.distances import spread
from ..reporting.printing import in_order
from ..vector import Vector

MAX_POINTS = 5000  # beyond this, a picture shows a sample

XY = tuple[float, float]
Span = tuple[float, float]


class View:
    def __init__(
        self, points: Iterable[Vector], names: Sequence[str] | None, axes: Sequence[int] | None
    ) -> None:
        self.points = checks.some_points(points)
        count, self.dimensions = len(self.points), len(self.points[0])
        self.columns = checks.axis_names(names, self.dimensions)
        self.axes = list(range(min(2, self.dimensions)) if axes is None else axes)
        if len(self.axes) not in (1, 2) or not set(self.axes) <= set(range(self.dimensions)):
            raise ValueError(
                f"axes must be two indexes from 0 to {self.dimensions - 1}, not {axes}"
            )
        self.names = [self.columns[axis] for axis in self.axes]
        self.shown = spread(count, MAX_POINTS)

        notes = []
        if self.dimensions > len(self.axes):
            notes.append(
                f"{len(self.axes)} of {self.dimensions} dimensions: {' and '.join(self.names)}"
            )
        if count > MAX_POINTS:
            notes.append(f"a sample of {MAX_POINTS:,} of the {count:,} points")
        self.note = "Showing " + "; ".join(notes) if notes else ""

    def xy(self, point: Vector) -> XY:
        """Project a point onto the picture's plane. With one axis, it lies on a line."""
        return point[self.axes[0]], point[self.axes[1]] if len(self.axes) == 2 else 0.0

    def mean_xy(self, mean: Vector) -> XY:
        """On a line, a mean floats a little above the points, where it hides none."""
        return self.xy(mean) if len(self.axes) == 2 else (mean[self.axes[0]], 0.35)

    def spans(self, means: Sequence[Vector]) -> tuple[Span, Span]:
        """Return the lowest and highest x, and the same for y."""
        xs, ys = zip(*map(self.xy, [*self.points, *means]))
        return (min(xs), max(xs)), (min(ys), max(ys))

    def checked(
        self, assignments: Iterable[Any], means: Iterable[Vector]
    ) -> tuple[list[int], dict[int, str], Sequence[Vector]]:
        """Return each point's group as a number, each group's name, and means that fit."""
        if groups := list(assignments):
            checks.one_each(groups, "assignments", len(self.points))
        if all(hasattr(group, "__index__") and group >= 0 for group in set(groups)):
            names = {int(group): f"cluster {group}" for group in sorted(set(groups))}
        else:  # known labels, such as species
            names = dict(enumerate(in_order(groups := list(map(str, groups)))))
            groups = list(map({name: i for i, name in names.items()}.get, groups))
        if checked := checks.points(means, "means"):
            checks.points_for(checked, self.points)
        return list(map(int, groups)), names, checked
