"""Which points, and which two of their dimensions, a picture shows."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .. import checks
from ..subsets import picker, spread
from ..text.printing import printable
from ..vector import Vector
from .axes import span_of
from .separation import Clustering, best_pair, share_nearest
from .stacks import heights_in_stacks
from .svg import XY
from .ticks import Span

MAX_POINTS = 5000  # beyond this, a picture shows a sample
HOW_TO_PICK = "Pick others with --axes (Python: axes)."


class Source:
    """The checked arguments that every picture of points takes.

    points    in the units that training saw
    original  the same points before they were scaled, or None
    columns   the name of every dimension
    axes      the indexes of the dimensions to draw, or None if they are still to be chosen
    shown     the indexes of the points that are drawn
    """

    def __init__(
        self,
        points: Iterable[Vector],
        names: Sequence[str] | None,
        axes: Sequence[int] | None,
        original: Iterable[Vector] | None = None,
    ) -> None:
        self.points = checks.some_points(points)
        self.dimensions = len(self.points[0])
        self.original = None if original is None else self.checked_original(original)
        self.columns = checks.axis_names(names, self.dimensions)
        self.axes = checked_axes(axes, self.dimensions)
        self.shown = spread(len(self.points), MAX_POINTS)
        self.pick_shown = picker(self.shown)  # from any list that has an item for each point

    def checked_original(self, original: Iterable[Vector]) -> Sequence[Vector]:
        checked = checks.some_points(original, "original")
        checks.one_each(checked, "original points", len(self.points))
        if len(checked[0]) != self.dimensions:
            raise ValueError(
                f"original[0] has {len(checked[0])} coordinates, "
                f"but points[0] has {self.dimensions}"
            )
        return checked

    def checked_means(self, means: Iterable[Vector]) -> Sequence[Vector]:
        checked = checks.points(means, "means")
        if checked:
            checks.points_for(checked, self.points)
        return checked

    def clustering(self, assignments: Sequence[int], means: Sequence[Vector]) -> Clustering | None:
        """Join the shown points to their assignments, if there are clusters to tell apart."""
        if not assignments or len(means) < 2:
            return None
        return Clustering(self.pick_shown(self.points), assignments, means)


def checked_axes(axes: Sequence[int] | None, dimensions: int) -> list[int] | None:
    if axes is None:
        return list(range(dimensions)) if dimensions <= 2 else None
    indexes = list(axes)
    all_exist = all(index in range(dimensions) for index in indexes)
    if len(indexes) not in (1, 2) or not all_exist:
        raise ValueError(f"axes must be two indexes from 0 to {dimensions - 1}, not {axes}")
    return indexes


class Conversion(NamedTuple):
    """From a column in the units of training to the units in which it is drawn."""

    factor: float = 1.0
    offset: float = 0.0

    def apply(self, value: float) -> float:
        return value * self.factor + self.offset


def conversion(scaled: Sequence[Vector], original: Sequence[Vector], axis: int) -> Conversion:
    """Scaling only stretches and slides a column, so its two ends tell how to undo it."""
    before = span_of(point[axis] for point in original)
    after = span_of(point[axis] for point in scaled)
    factor = before.length / after.length if after.length else 1.0
    return Conversion(factor, before.low - after.low * factor)


class View:
    """Where on two axes the points lie. With one column, y is a point's height in its stack.

    axes    the indexes of the one or two dimensions that are drawn
    names   the names of those
    places  the x and y of each point that is shown
    """

    def __init__(
        self, source: Source, clustering: Clustering | None, keep_scaled: bool = False
    ) -> None:
        self.source = source
        self.clustering = clustering
        self.axes = source.axes or (best_pair(clustering) if clustering else [0, 1])
        self.is_line = len(self.axes) == 1
        self.shows_every_dimension = len(set(self.axes)) == source.dimensions
        self.names = [source.columns[axis] for axis in self.axes]

        drawn: Sequence[Vector] = source.points
        self.conversions = [Conversion() for _ in self.axes]
        self.in_training_units = keep_scaled or not source.original
        if source.original and keep_scaled:
            self.names = [f"{name} (scaled)" for name in self.names]
        elif source.original:
            drawn = source.original
            self.conversions = [conversion(source.points, drawn, axis) for axis in self.axes]
        self.places = self.places_of(source.pick_shown(drawn))
        self.top = max(y for _, y in self.places)

    def places_of(self, points: Sequence[Vector]) -> list[XY]:
        xs = [point[self.axes[0]] for point in points]
        if self.is_line:
            return list(zip(xs, heights_in_stacks(xs)))
        ys = [point[self.axes[1]] for point in points]
        return list(zip(xs, ys))

    def place_of_mean(self, center: Vector) -> XY:
        """With one column, a mean lies below the stacks, where it hides no point."""
        x = self.conversions[0].apply(center[self.axes[0]])
        if self.is_line:
            return x, min(0, 1 - self.top / 10)
        return x, self.conversions[1].apply(center[self.axes[1]])

    def spans(self, means: Iterable[Vector]) -> tuple[Span, Span]:
        """Return the spans of x and y that hold the shown points and these means."""
        xs, ys = zip(*self.places, *map(self.place_of_mean, means))
        return span_of(xs), span_of(ys)

    def notes(self, of_classes: bool = False, when: str = "In") -> list[str]:
        """Say what the picture leaves out, and how much it still tells about the groups."""
        notes = [self.what_is_shown("classes" if of_classes else "clusters")]
        if self.clustering and not self.shows_every_dimension:
            notes.append(self.how_well_it_separates(self.clustering, of_classes, when))
        elif not self.in_training_units and not self.is_line:
            notes.append("Training measured distances in scaled units, not in those of the axes.")
        if self.source.axes is None:
            notes.append(HOW_TO_PICK)
        return [note for note in notes if note]

    def how_well_it_separates(self, clustering: Clustering, of_classes: bool, when: str) -> str:
        share = percent(share_nearest(clustering, self.axes))
        columns = "this one" if self.is_line else "these two"
        center = "the mean of their class" if of_classes else "their own mean"
        units = "" if self.in_training_units else ", in scaled units"
        return f"{when} {columns}, {share} of the points are nearest {center}{units}."

    def what_is_shown(self, groups: str) -> str:
        source = self.source
        parts = []
        if source.dimensions > len(self.axes):
            names = printable(" and ".join(source.columns[axis] for axis in self.axes))
            parts.append(f"{len(self.axes)} of {source.dimensions} dimensions: {names}")
        if source.axes is None and self.clustering:
            parts[0] += f", chosen to separate the {groups}"
        if len(source.points) > MAX_POINTS:
            parts.append(f"a sample of {MAX_POINTS:,} of the {len(source.points):,} points")
        if not parts:
            return ""
        return f"Showing {'; '.join(parts)}."


def percent(share: float) -> str:
    """Only all the points make 100%.

    >>> percent(1), percent(0.9998), percent(0.3427)
    ('100%', '99.9%', '34.3%')
    """
    if share == 1:
        return "100%"
    return f"{min(share, 0.999):.1%}"
