"""Each point's gap, its distance to the nearest mean, while means are added one by one.

A new mean can only take points that lie over halfway to it:

    old mean <-- gap --> point      |            new mean
                                 halfway

So each mean keeps its points in order of their gaps, and the close ones are not measured again.
"""

import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import compress
from operator import lt

from ..subsets import members_of
from ..vector import Vector
from .distances import distances, own_gaps


class Gaps:
    """The records, for point i and mean c.

    gap[i]          the distance from point i to its nearest mean
    members[c]      the indexes of the points nearest to mean c, the smallest gap first
    member_gaps[c]  their gaps
    reach[c]        twice the widest of those. A new mean that is farther away takes none of them
    """

    def __init__(
        self,
        points: Sequence[Vector],
        weights: Vector,
        means: Sequence[Vector],
        assignments: Sequence[int] = (),  # if they are known
    ) -> None:
        self.points = list(map(tuple, points))  # `math.dist` is quickest on tuples
        self.weights = weights
        if assignments:
            self.begin(means, assignments)
        else:
            self.begin(means[:1], [0] * len(points))
            for center in means[1:]:
                self.add(center)

    def begin(self, means: Sequence[Vector], assignments: Sequence[int]) -> None:
        self.means = list(map(tuple, means))
        self.gap = list(own_gaps(self.points, self.means, assignments))
        self.members: list[list[int]] = []
        self.member_gaps: list[list[float]] = []
        self.reach: list[float] = []
        for members in members_of(assignments, len(means)):
            self.add_cluster(members)

    def to_nearest(self) -> list[float]:
        """Return each point's gap."""
        return self.gap

    def assignments(self) -> list[int]:
        """Return the index of each point's nearest mean."""
        assignments = [0] * len(self.points)
        for cluster, members in enumerate(self.members):
            for i in members:
                assignments[i] = cluster
        return assignments

    def saving(self, place: Vector) -> float:
        """Return how much the cost would fall with one more mean at this place."""
        place = tuple(place)
        points, weights = self.points, self.weights  # local names are quicker
        saving = 0.0
        for cluster, safe in self.within_reach(place):
            for i, gap in zip(self.members[cluster][safe:], self.member_gaps[cluster][safe:]):
                distance = math.dist(points[i], place)
                if distance < gap:
                    saving += weights[i] * (gap * gap - distance * distance)
        return saving

    def add(self, place: Vector) -> list[int]:
        """Put one more mean at this place. Return the indexes of the points that it takes."""
        place = tuple(place)
        taken = []
        for cluster, safe in self.within_reach(place):
            taken += self.take_from(cluster, safe, place)
        self.means.append(place)
        self.add_cluster(taken)
        return list(taken)

    def within_reach(self, place: Vector) -> Iterator[tuple[int, int]]:
        """Yield each cluster that a mean at this place could take from, and how many are safe."""
        aparts = list(distances(self.means, place))
        is_in_reach = map(lt, aparts, self.reach)
        for cluster in compress(range(len(aparts)), is_in_reach):
            halfway = aparts[cluster] / 2
            yield cluster, bisect(self.member_gaps[cluster], halfway)

    def take_from(self, cluster: int, safe: int, place: Vector) -> list[int]:
        """Remove the members that are nearer to this place than to their mean, and return them."""
        points, gap = self.points, self.gap
        taken = []
        stayed = []
        for i in self.members[cluster][safe:]:
            distance = math.dist(points[i], place)
            if distance < gap[i]:
                gap[i] = distance
                taken.append(i)
            else:
                stayed.append(i)
        self.members[cluster][safe:] = stayed
        self.member_gaps[cluster][safe:] = [gap[i] for i in stayed]
        self.reach[cluster] = reach_of(self.member_gaps[cluster])
        return taken

    def add_cluster(self, members: list[int]) -> None:
        members.sort(key=self.gap.__getitem__)
        gaps = [self.gap[i] for i in members]
        self.members.append(members)
        self.member_gaps.append(gaps)
        self.reach.append(reach_of(gaps))


def reach_of(sorted_gaps: list[float]) -> float:
    return 2 * sorted_gaps[-1] if sorted_gaps else 0
