"""The two halves of a round, assigning and moving, in exact arithmetic."""

from collections.abc import Iterable, Sequence

from ..subsets import members_of
from ..vector import Vector
from . import geometry
from .fraction import Fraction
from .geometry import Distance, Point
from .scaling import TIE_DIGITS, standardizing


class Problem:
    """The points as they were typed, their names, and the kind of distance between them."""

    def __init__(
        self,
        points: Iterable[Vector],
        names: Sequence[str],
        distance: Distance,
        standardize: bool = False,
    ) -> None:
        self.names = names
        self.distance = distance
        self.points = [geometry.exact_point(point) for point in points]
        self.scaling = standardizing(self.points) if standardize else None
        if self.scaling:
            self.points = [self.scaling.apply(point) for point in self.points]

    def place(self, numbers: Vector) -> Point:
        """Return a place that was typed, such as a first mean, in the units of the points."""
        point = geometry.exact_point(numbers)
        return self.scaling.apply(point) if self.scaling else point

    def nearest_means(self, means: Sequence[Point]) -> list[list[int]]:
        """Return for each point its nearest mean or, if there is a tie, all that are as near."""
        rows = geometry.compare(self.points, means, self.distance).rows
        return [self.equal_to(min(row), row) for row in rows]

    def assign(self, means: Sequence[Point]) -> list[int]:
        """Return the index of each point's nearest mean. The lowest index wins a tie."""
        return [nearest[0] for nearest in self.nearest_means(means)]

    def move(self, assignments: list[int], k: int) -> list[Point]:
        """Return each cluster's average. An empty cluster gets a far point, as in `KMeans`."""
        means = {}
        for cluster, members in enumerate(self.by_cluster(assignments, k)):
            if members:
                means[cluster] = geometry.average(members)
        for cluster in range(k):
            if cluster not in means:
                means[cluster] = self.farthest_from(list(means.values()))
        return [means[cluster] for cluster in range(k)]

    def farthest_from(self, means: Sequence[Point]) -> Point:
        """Return the point that is farthest from its nearest mean. The first wins a tie."""
        rows = geometry.compare(self.points, means, self.distance).rows
        gaps = [min(row) for row in rows]
        farthest = self.equal_to(max(gaps), gaps)
        return self.points[farthest[0]]

    def costs(self, assignments: list[int], means: Sequence[Point]) -> list[Fraction]:
        """Return each cluster's sum of squared distances to its mean."""
        clusters = self.by_cluster(assignments, len(means))
        return [geometry.cost_of(members, center) for members, center in zip(clusters, means)]

    def by_cluster(self, assignments: list[int], k: int) -> list[list[Point]]:
        clusters = []
        for members in members_of(assignments, k):
            clusters.append([self.points[i] for i in members])
        return clusters

    def equal_to(self, wanted: int, values: list[int]) -> list[int]:
        """Return the indexes of the values that equal this one. See scaling.py for the margin."""
        if not self.scaling:
            return [i for i, value in enumerate(values) if value == wanted]
        margin = wanted // 10**TIE_DIGITS
        return [i for i, value in enumerate(values) if abs(value - wanted) <= margin]


def distance_for(squared: bool, manhattan: bool) -> Distance:
    if squared and manhattan:
        raise ValueError("distances can be squared or Manhattan, but not both")
    if manhattan:
        return Distance.MANHATTAN
    return Distance.SQUARED if squared else Distance.STRAIGHT_LINE
