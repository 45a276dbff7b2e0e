"""What `scatter` and `text_scatter` make of their arguments."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from ..vector import Vector
from .groups import (
    MAX_CLASSES,
    TOO_MANY_CLASSES,
    Groups,
    are_clusters,
    as_classes,
    as_clusters,
    one_for_each_point,
)
from .separation import Clustering
from .view import Source, View


class Scene:
    """All that a still picture shows.

    clusters  what k-means found, or None
    classes   the known labels, or None
    means     by cluster
    """

    def __init__(
        self,
        source: Source,
        assignments: Iterable[Any],
        means: Iterable[Vector],
        labels: Iterable[Any],
    ) -> None:
        self.source = source
        self.clusters: Groups | None = None
        self.classes: Groups | None = None
        self.means = dict(enumerate(source.checked_means(means)))
        self.remarks: list[str] = []
        self.take_assignments(one_for_each_point(assignments, "assignments", source))
        self.take_labels(one_for_each_point(labels, "labels", source))
        if self.clusters and self.classes and not self.means:  # only the means show the clusters
            self.means = averages(source.pick_shown(source.points), self.clusters.numbers)
        self.view = View(source, self.what_to_separate())

    def take_assignments(self, assignments: list[Any]) -> None:
        if not assignments:
            return
        if are_clusters(assignments, len(self.means)):
            self.clusters = as_clusters(assignments, self.source)
        else:
            self.classes = as_classes(assignments, self.source)

    def take_labels(self, labels: list[Any]) -> None:
        if not labels:
            return
        if self.classes:
            raise ValueError("beside labels, the assignments must be the numbers of clusters")
        classes = as_classes(labels, self.source)
        if len(classes.names) <= MAX_CLASSES:
            self.classes = classes
        else:
            self.remarks.append(TOO_MANY_CLASSES)

    def what_to_separate(self) -> Clustering | None:
        """The view is chosen for the clusters, or else for the classes."""
        groups = self.clusters or self.classes
        if not groups or self.source.dimensions == len(self.source.axes or []):
            return None
        if self.clusters and self.means:
            centers = self.means
        else:
            centers = averages(self.source.pick_shown(self.source.points), groups.numbers)
        index_of = {group: index for index, group in enumerate(centers)}
        assignments = [index_of[group] for group in groups.numbers]
        return self.source.clustering(assignments, list(centers.values()))

    def notes(self) -> list[str]:
        return self.view.notes(of_classes=not self.clusters) + self.remarks


def averages(points: Sequence[Vector], numbers: Sequence[int]) -> dict[int, Vector]:
    """Return the average of each group's points."""
    members = defaultdict(list)
    for point, group in zip(points, numbers):
        members[group].append(point)
    centers: dict[int, Vector] = {}
    for group in sorted(members):
        centers[group] = [math.fsum(column) / len(column) for column in zip(*members[group])]
    return centers
