"""What a picture shows: the points, their groups, and one or two of their columns."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from .. import checks
from ..engine.distances import MARGIN
from ..subsets import picker, spread
from ..text.printing import printable
from ..vector import Vector
from .axes import span_of
from .groups import (
    Groups,
    are_clusters,
    as_classes,
    as_clusters,
    averages,
    known_classes,
    one_for_each_point,
)

MAX_POINTS = 5000  # are enough to judge a view by; a picture shows no more places than this

# For choosing the columns.
MAX_COLUMNS = 30  # that are paired
POINTS_FOR_A_COLUMN = 200  # enough to tell whether it is promising
POINTS_PER_ROUND = 20_000  # shared among the pairs that are left
ONE_IN = 4  # pairs goes on to the next round


class Source:
    """The checked arguments that every picture of points takes.

    points    in the units that training saw
    original  the same points before they were scaled, or None
    columns   the name of every dimension
    axes      the indexes of the dimensions to draw, or None if they are still to be chosen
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
        self.shows_every_dimension = len(set(self.axes or [])) == self.dimensions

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


def checked_axes(axes: Sequence[int] | None, dimensions: int) -> list[int] | None:
    if axes is None:
        return list(range(dimensions)) if dimensions <= 2 else None
    indexes = list(axes)
    all_exist = all(index in range(dimensions) for index in indexes)
    if len(indexes) not in (1, 2) or not all_exist:
        raise ValueError(f"axes must be two indexes from 0 to {dimensions - 1}, not {axes}")
    return indexes


class Scene:
    """What `scatter` and `text_scatter` make of their arguments.

    clusters  what k-means found, or None
    classes   the known labels, or None
    means     by cluster
    """

    def __init__(
        self,
        source: Source,
        assignments: Iterable[object],
        means: Iterable[Vector],
        labels: Iterable[object],
    ) -> None:
        self.means = dict(enumerate(source.checked_means(means)))
        assignments = one_for_each_point(assignments, "assignments", len(source.points))
        self.classes, remarks = known_classes(labels, len(source.points))
        self.clusters: Groups | None = None
        if assignments and are_clusters(assignments, len(self.means)):
            self.clusters = as_clusters(assignments)
        elif assignments and self.classes:
            raise ValueError("beside labels, the assignments must be the numbers of clusters")
        elif assignments:
            self.classes = as_classes(assignments)

        if self.clusters and self.classes and not self.means:  # only the means show the clusters
            self.means = averages(source.points, self.clusters.numbers)
        if self.clusters:
            self.view = View(source, self.clusters.numbers, self.means)
        else:
            self.view = View(source, self.classes.numbers if self.classes else [])
        self.notes = self.view.notes(of_classes=not self.clusters) + remarks


class View:
    """The columns that are drawn, and their units.

    Unless the axes are given, they are those that best separate the `groups` of the points.

    axes    the indexes of the one or two dimensions that are drawn
    names   the names of those
    points  in the units in which they are drawn
    """

    def __init__(
        self,
        source: Source,
        groups: Sequence[int] = (),
        means: Mapping[int, Vector] | None = None,  # by default, the averages of the groups
        keep_scaled: bool = False,
    ) -> None:
        self.source = source
        self.grouping = None if source.shows_every_dimension else grouping_of(source, groups, means)
        self.axes = source.axes or (best_pair(self.grouping) if self.grouping else [0, 1])
        self.is_line = len(self.axes) == 1
        self.in_training_units = keep_scaled or not source.original
        units = " (scaled)" if source.original and keep_scaled else ""
        self.names = [source.columns[axis] + units for axis in self.axes]

        self.points = source.points if self.in_training_units else source.original or []
        self.conversions = [conversion(source.points, self.points, axis) for axis in self.axes]

    def values_of_mean(self, center: Vector) -> list[float]:
        """Return a mean's value on each axis."""
        return [to.apply(center[axis]) for axis, to in zip(self.axes, self.conversions)]

    def notes(self, of_classes: bool = False, when: str = "In") -> list[str]:
        """Say what the picture leaves out, and how much it still tells about the groups."""
        notes = self.what_is_shown("classes" if of_classes else "clusters")
        if self.grouping:
            notes.append(self.how_well_it_separates(self.grouping, of_classes, when))
        elif not self.in_training_units and not self.is_line:
            notes.append("Training measured distances in scaled units, not in those of the axes.")
        if self.source.axes is None:
            notes.append("Pick others with --axes (Python: axes).")
        return notes

    def how_well_it_separates(self, grouping: Grouping, of_classes: bool, when: str) -> str:
        share = percent(share_nearest(grouping, self.axes))
        columns = "this one" if self.is_line else "these two"
        center = "the mean of their class" if of_classes else "their own mean"
        units = "" if self.in_training_units else ", in scaled units"
        return f"{when} {columns}, {share} of the points are nearest {center}{units}."

    def what_is_shown(self, groups: str) -> list[str]:
        source = self.source
        if source.dimensions <= len(self.axes):
            return []
        names = printable(" and ".join(source.columns[axis] for axis in self.axes))
        why = f", chosen to separate the {groups}" if self.grouping and not source.axes else ""
        return [f"Showing {len(self.axes)} of {source.dimensions} dimensions: {names}{why}."]


class Conversion(NamedTuple):
    """From a column in the units of training to the units in which it is drawn."""

    factor: float = 1.0
    offset: float = 0.0

    def apply(self, value: float) -> float:
        return value * self.factor + self.offset


def conversion(scaled: Sequence[Vector], original: Sequence[Vector], axis: int) -> Conversion:
    """Scaling only stretches and slides a column, so its two ends tell how to undo it."""
    if scaled is original:
        return Conversion()
    before = span_of(point[axis] for point in original)
    after = span_of(point[axis] for point in scaled)
    factor = before.length / after.length if after.length else 1.0
    return Conversion(factor, before.low - after.low * factor)


def percent(share: float) -> str:
    """Only all the points make 100%.

    >>> percent(1), percent(0.9998), percent(0.3427)
    ('100%', '99.9%', '34.3%')
    """
    if share == 1:
        return "100%"
    return f"{min(share, 0.999):.1%}"


# Which two columns show the groups best
#
# Using all the columns, every point is nearest its own mean. Using only two, some points are nearer
# to another mean, and the picture looks mixed. The best pair leaves the most points nearest their
# own mean.


class Grouping(NamedTuple):
    points: Sequence[Vector]
    assignments: Sequence[int]
    means: Sequence[Vector]

    def sample(self, size: int) -> Grouping:
        pick = picker(spread(len(self.points), size))
        return Grouping(pick(self.points), pick(self.assignments), self.means)


def grouping_of(
    source: Source, groups: Sequence[int], means: Mapping[int, Vector] | None
) -> Grouping | None:
    """Return a sample of the points with their groups, if there are groups to tell apart."""
    if not groups:
        return None
    points, groups, _ = Grouping(source.points, groups, []).sample(MAX_POINTS)
    means = means or averages(points, groups)
    if len(means) < 2:
        return None
    index_of = {group: index for index, group in enumerate(means)}
    return Grouping(points, [index_of[group] for group in groups], list(means.values()))


def best_pair(grouping: Grouping) -> list[int]:
    """Return the indexes of two columns. Of equally good pairs, the more promising wins.

    1,000 columns make half a million pairs, which is too many to try. So only promising columns are
    paired, and the pairs compete in rounds: all on a few points, then the better ones on more.
    """
    pairs = list(combinations(promising_columns(grouping), 2))
    while len(pairs) > 1:
        sample = grouping.sample(POINTS_PER_ROUND // len(pairs))
        shares = {pair: share_nearest(sample, pair) for pair in pairs}
        ranking = sorted(pairs, key=shares.__getitem__, reverse=True)
        if len(sample.points) == len(grouping.points):  # another round would say the same
            return sorted(ranking[0])
        winners = set(ranking[: math.ceil(len(pairs) / ONE_IN)])
        pairs = [pair for pair in pairs if pair in winners]
    return sorted(pairs[0])


def promising_columns(grouping: Grouping) -> list[int]:
    """Return the columns in which the means are farthest apart, the most promising first.

    A column with only one value would make a flat picture, so it is used only if it has to be.
    """
    sample = grouping.sample(POINTS_FOR_A_COLUMN)
    own_means = [sample.means[cluster] for cluster in sample.assignments]
    spreads = [spread_of(column) for column in zip(*own_means)]
    ranking = sorted(range(len(spreads)), key=spreads.__getitem__, reverse=True)
    promising = ranking[:MAX_COLUMNS]
    varied = [column for column in promising if varies(grouping.points, column)]
    return varied if len(varied) >= 2 else promising


def share_nearest(grouping: Grouping, axes: Sequence[int]) -> float:
    """Return the share of the points that, in these columns, are nearest their own mean.

    A tie does not count: otherwise a column in which all values are equal would be perfect.

    >>> two = Grouping([[0, 0], [1, 5], [9, 1], [10, 6]], [0, 0, 1, 1], [[0.5, 2.5], [9.5, 3.5]])
    >>> share_nearest(two, [0]), share_nearest(two, [1])
    (1.0, 0.5)
    """
    flatten = picker(axes)
    means = list(map(flatten, grouping.means))
    count = 0
    for point, cluster in zip(map(flatten, grouping.points), grouping.assignments):
        to_its_own = math.dist(point, means[cluster]) * (1 + MARGIN)
        for rival in means[:cluster] + means[cluster + 1 :]:
            if math.dist(point, rival) <= to_its_own:
                break
        else:  # no other mean is as near
            count += 1
    return count / len(grouping.points)


def varies(points: Sequence[Vector], column: int) -> bool:
    return any(point[column] != points[0][column] for point in points)


def spread_of(values: Vector) -> float:
    center = math.fsum(values) / len(values)
    return math.fsum((value - center) ** 2 for value in values)
