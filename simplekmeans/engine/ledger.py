"""The bookkeeping of FastKMeans and of the search: the loop's answers, from far fewer distances.

KMeans measures every point against every mean in every iteration, mostly to learn that
nothing changed. Three facts let us skip that work. The first two follow from the triangle
inequality: a detour is never shorter than the straight line.

1. A lead lasts (Hamerly, 2010). Say a point's own mean is nearer than any other by `lead`.

       own mean <-- 2 --> point <------- 7 -------> second mean            lead = 5

   An iteration can shrink that lead by no more than the step of its own mean plus the longest
   step of any other. Until such steps add up to the lead, the point needs no look.

2. Far means cannot win (Elkan, 2003). A mean that is `apart` from the point's own mean is
   at least `apart - own` from the point.

       point <-- own --> own mean <--------- apart ---------> other mean

   Above, a mean that is over 2 + 7 apart need not be measured, and its steps do not count.

3. A cluster whose members did not change keeps its mean.

`math.dist` does not round as `vector` does, so each lead is cut by a small margin.
If no lead is left, the call is too close, and `vector` decides.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from operator import mul

from .. import checks
from ..subsets import Picker, members_of, picker
from ..vector import Means, Vector
from . import empty_clusters
from .averages import Columns
from .distances import MARGIN, distances, exactly_nearest
from .gaps import Gaps

MANY_MEANS = 60
TOO_SMALL_TO_SQUARE = 10.0**-checks.DECIMALS

type Rival = tuple[float, int, Vector]  # how far `apart` another mean is, its index, and that mean


class Ledger:
    """What is worth remembering from one iteration to the next.

    Anyone may read `points`, `weights`, `means` and `assignments`. The rest is its own:

    members[c]  the indexes of the points of cluster c, in order
    reach[c]    how far from mean c another mean can be, and still be some member's second
    drift[c]    the most lead that a member of cluster c can have lost so far
    due[i]      the drift at which point i needs another look: 8, for a lead of 5 at a drift of 3
    """

    def __init__(
        self, points: Sequence[Vector], weights: Vector, means: Means, guesses: Sequence[int] = ()
    ) -> None:
        k = len(means)
        self.points = list(map(tuple, points))  # `math.dist` is quickest on tuples
        self.weights = weights
        self.means = list(map(tuple, means))
        self.assignments = list(guesses) or first_guesses(self.points, means)
        self.members = members_of(self.assignments, k)
        self.reach = [0.0] * k
        self.drift = [0.0] * k
        self.due = [-math.inf] * len(points)
        self.known_averages: dict[int, list[float] | None] = {}  # by cluster, while they are true
        self.known_costs: dict[int, float] = {}
        self.look_again(range(k))

    @cached_property
    def columns(self) -> Columns:
        return Columns(self.points, self.weights)

    def fork(self) -> Ledger:
        """Return a ledger that can be changed without changing this one."""
        other = copy(self)
        other.columns = self.columns  # made only once, for all
        other.assignments = self.assignments.copy()
        other.members = self.members.copy()  # each inner list is replaced, and never changed
        other.reach = self.reach.copy()
        other.drift = self.drift.copy()
        other.due = self.due.copy()
        other.known_averages = self.known_averages.copy()
        other.known_costs = self.known_costs.copy()
        return other

    def assign(self, means: Sequence[Vector]) -> bool:
        """Give each point its nearest mean, and tell whether any changed cluster."""
        disturbed = self.follow(list(map(tuple, means)))
        return self.look_again(disturbed)

    def follow(self, means: list[tuple[float, ...]]) -> list[int]:
        """Take note of new means, and return the clusters whose leads their steps may have cut."""
        steps = list(map(math.dist, self.means, means))
        moved = [cluster for cluster in range(len(means)) if means[cluster] != self.means[cluster]]
        moved.sort(key=steps.__getitem__, reverse=True)  # the longest step first
        self.means = means
        for cluster in moved:
            self.known_costs.pop(cluster, None)

        disturbed = []
        for cluster, step in enumerate(steps):
            self.reach[cluster] += step
            lost_lead = step + self.longest_step_near(cluster, moved, steps)
            if lost_lead > 0:
                self.drift[cluster] += lost_lead
                disturbed.append(cluster)
        return disturbed

    def longest_step_near(self, cluster: int, moved: list[int], steps: list[float]) -> float:
        """Return the longest step of another mean. Only its part within reach counts (fact 2)."""
        center = self.means[cluster]
        reach = with_margin(self.reach[cluster])
        longest = 0.0
        for other in moved:
            if steps[other] <= longest:
                break
            if other != cluster:
                within_reach = reach - math.dist(center, self.means[other])
                if within_reach > longest:
                    longest = min(within_reach, steps[other])
        return longest

    def look_again(self, clusters: Sequence[int]) -> bool:
        """Measure the members of these clusters that are due. Tell whether any changed cluster."""
        overdue = {cluster: self.overdue_members(cluster) for cluster in clusters}
        arrivals: dict[int, list[int]] = defaultdict(list)  # by cluster, the points that joined it
        left_clusters = set()
        for cluster, indexes in overdue.items():
            for i in self.measure(indexes, cluster):
                arrivals[self.assignments[i]].append(i)
                left_clusters.add(cluster)
        for cluster in left_clusters.union(arrivals):
            self.update_members(cluster, arrivals[cluster])
        return bool(left_clusters)

    def overdue_members(self, cluster: int) -> list[int]:
        """Return the members whose lead may be used up (fact 1)."""
        due = self.due
        drift = with_margin(self.drift[cluster])
        overdue = [i for i in self.members[cluster] if due[i] <= drift]
        if len(overdue) == len(self.members[cluster]):
            self.reach[cluster] = 0.0  # measuring them all will find the reach again
        return overdue

    def measure(self, indexes: list[int], cluster: int) -> list[int]:
        """Find the nearest mean and the lead of these members. Return those that leave."""
        if not indexes:
            return []
        points = [self.points[i] for i in indexes]
        own_distances = list(distances(points, self.means[cluster]))
        rivals = self.rivals_of(cluster, max(own_distances))

        # Most of the time goes into this loop, and local names are quicker.
        reach, drift, due, dist = self.reach, self.drift, self.due, math.dist
        longer = 1 + MARGIN
        shorter = 1 - MARGIN
        leavers = []
        for i, point, own in zip(indexes, points, own_distances):
            nearest = cluster
            shortest = own
            second = math.inf
            own *= longer
            for apart, index, rival in rivals:
                if apart - own > second:  # fact 2: neither this mean nor a later one matters
                    break
                distance = dist(point, rival)
                if distance < second:
                    if distance < shortest:
                        nearest, shortest, second = index, distance, shortest
                    else:
                        second = distance
            lead = second * shorter - shortest
            if lead <= TOO_SMALL_TO_SQUARE:
                nearest = exactly_nearest(point, self.means)
            due[i] = drift[nearest] + lead
            if shortest + second > reach[nearest]:
                reach[nearest] = shortest + second
            if nearest != cluster:
                self.assignments[i] = nearest
                leavers.append(i)
        return leavers

    def rivals_of(self, cluster: int, radius: float) -> list[Rival]:
        """Return the means that can be first or second for a member within this radius."""
        aparts = list(distances(self.means, self.means[cluster]))
        aparts[cluster] = math.inf
        limit = (2 * radius + min(aparts)) * (1 + MARGIN)
        near = [index for index, apart in enumerate(aparts) if apart <= limit]
        return sorted([(aparts[i], i, self.means[i]) for i in near if i != cluster])

    def update_members(self, cluster: int, joined: list[int]) -> None:
        assignments = self.assignments
        stayed = [i for i in self.members[cluster] if assignments[i] == cluster]
        self.members[cluster] = sorted(stayed + joined)
        self.known_averages.pop(cluster, None)
        self.known_costs.pop(cluster, None)

    def move(self) -> Means:
        """Return what `KMeans.move` would."""
        means = []
        empty = []
        for cluster, center in enumerate(self.means):
            if cluster not in self.known_averages:  # fact 3
                self.known_averages[cluster] = self.columns.average(self.members[cluster])
            average = self.known_averages[cluster]
            if average is None:
                empty.append(cluster)
            means.append(average or list(center))
        if empty:
            means = empty_clusters.refill(means, empty, self.points, self.weights)
        return means

    def costs(self) -> list[float]:
        """Return the cost of each cluster, right to within the margin."""
        for cluster, center in enumerate(self.means):
            if cluster not in self.known_costs:
                of_members = self.picker_for(cluster)
                gaps = list(distances(of_members(self.points), center))
                squares = map(mul, gaps, gaps)
                self.known_costs[cluster] = sum(map(mul, squares, of_members(self.weights)))
        return [self.known_costs[cluster] for cluster in range(len(self.means))]

    def cost(self) -> float:
        return sum(self.costs())

    def sizes(self) -> list[float]:
        """Return the total weight of each cluster."""
        return [self.columns.total_weight(members) for members in self.members]

    def picker_for(self, cluster: int) -> Picker:
        """Return a function that gets this cluster's items from a list with one for each point."""
        return picker(self.members[cluster])

    def leads_in(self, cluster: int) -> Iterator[tuple[int, float, float]]:
        """Yield each member's index, its distance to the mean, and the least its lead can be."""
        members = self.members[cluster]
        own_distances = distances(picker(members)(self.points), self.means[cluster])
        leads = [self.due[i] - self.drift[cluster] for i in members]
        return zip(members, own_distances, leads)


def assign_quickly(points: Sequence[Vector], means: Means) -> list[int]:
    """Return what `KMeans.assign` would."""
    return Ledger(points, [], means).assignments  # only `move` and the costs need weights


def with_margin(distance: float) -> float:
    """Return a little more than the distance, so that rounding cannot have made it too short."""
    return distance * (1 + MARGIN) + TOO_SMALL_TO_SQUARE


def first_guesses(points: Sequence[Vector], means: Means) -> list[int]:
    """Any guess gives the right answer. Among many means, a good one spares a look at most."""
    if len(means) > MANY_MEANS:
        return Gaps(points, [1] * len(points), means).assignments()
    return [0] * len(points)
