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

`math.dist` does not round as `vector` does, so each lead is cut by a safety margin.
If no lead is left, the call is too close, and `vector` decides.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from copy import copy
from functools import partial, reduce
from operator import add, itemgetter, mul
from typing import Any

from .. import checks
from ..vector import Means, Vector
from . import empty_clusters
from .distances import MARGIN, distances, exactly_nearest, members_of, picker
from .gaps import Gaps

MANY = 60  # means
TOO_SMALL_TO_SQUARE = 10.0**-checks.DECIMALS
# Add left to right, as `vector.mean` does. From Python 3.12, `sum` rounds differently.
add_up: Any = sum if sum([1e16, 1.0, 1.0]) == 1e16 else partial(reduce, add)


class Ledger:
    """What is worth remembering from one iteration to the next.

    members[c]  the indexes of the points of cluster c, in order
    reach[c]    how far from mean c another mean can be, and still be some member's second
    drift[c]    the most lead that a member of cluster c can have lost so far
    due[i]      the drift at which point i needs another look: 8, for a lead of 5 at a drift of 3
    """

    def __init__(
        self, points: Sequence[Vector], weights: Vector, means: Means, guesses: Sequence[int] = ()
    ) -> None:
        self.points, self.weights = list(map(tuple, points)), weights
        self.columns = [list(map(itemgetter(j), self.points)) for j in range(len(means[0]))]
        if set(weights) != {1}:
            self.columns = [list(map(mul, weights, column)) for column in self.columns]
        self.means = list(map(tuple, means))
        self.assignments = list(guesses) or [0] * len(points)
        if not guesses and len(means) > MANY:  # a good guess spares a look at most of the means
            self.assignments = Gaps(points, [1] * len(points), means).assignments()
        self.members = members_of(self.assignments, len(means))
        self.reach, self.drift = [0.0] * len(means), [0.0] * len(means)
        self.due = [-math.inf] * len(points)
        self.averages: dict[int, list[float]] = {}  # by cluster, while they hold
        self.known_costs: dict[int, float] = {}
        self.assign(means, everyone=True)

    def fork(self) -> Ledger:
        """Return a ledger that can be written in without changing this one."""
        other = copy(self)
        for name in "assignments members reach drift due averages known_costs".split():
            setattr(other, name, getattr(self, name).copy())
        return other

    def assign(self, means: Sequence[Vector], everyone: bool = False) -> bool:
        """Give each point its nearest mean, and tell whether any changed cluster."""
        shaken = self.follow(list(map(tuple, means)))
        due, assignments = self.due, self.assignments
        arrivals: dict[int, list[int]] = {}  # for each cluster that changed, who joined it
        overdue = {}
        for cluster in range(len(means)) if everyone else shaken:
            now = self.drift[cluster] * (1 + MARGIN) + TOO_SMALL_TO_SQUARE
            overdue[cluster] = [i for i in self.members[cluster] if due[i] <= now]  # fact 1
            if len(overdue[cluster]) == len(self.members[cluster]):
                self.reach[cluster] = 0.0
        for cluster, indexes in overdue.items():
            for i in self.look_at(indexes, cluster) if indexes else ():
                arrivals.setdefault(assignments[i], []).append(i)
                arrivals.setdefault(cluster, [])

        for cluster, joined in arrivals.items():
            stayed = [i for i in self.members[cluster] if assignments[i] == cluster]
            self.members[cluster] = sorted(stayed + joined)
            self.averages.pop(cluster, None)
            self.known_costs.pop(cluster, None)
        return bool(arrivals)

    def follow(self, means: list[tuple[float, ...]]) -> list[int]:
        """Take note of new means, and return the clusters whose leads their steps may have cut."""
        steps = list(map(math.dist, self.means, means))
        moved = [cluster for cluster, mean in enumerate(means) if mean != self.means[cluster]]
        moved.sort(key=steps.__getitem__, reverse=True)
        self.means, shaken = means, []
        for cluster, (mean, step) in enumerate(zip(means, steps)):
            self.reach[cluster] += step
            reach = self.reach[cluster] * (1 + MARGIN) + TOO_SMALL_TO_SQUARE
            threat = 0.0
            for other in moved:
                if steps[other] <= threat:
                    break
                if other != cluster:  # fact 2: only the part of a step within reach counts
                    within = reach - math.dist(mean, means[other])
                    if within > threat:
                        threat = min(within, steps[other])
            if step or threat:
                self.drift[cluster] += step + threat
                shaken.append(cluster)
        for cluster in moved:
            self.known_costs.pop(cluster, None)
        return shaken

    def look_at(self, indexes: list[int], cluster: int) -> Iterator[int]:
        """Find the nearest mean and the lead of these members, and yield those that leave."""
        means, reach, drift, due, dist = self.means, self.reach, self.drift, self.due, math.dist
        points = [self.points[i] for i in indexes]
        owns = list(distances(points, means[cluster]))
        aparts = list(distances(means, means[cluster]))
        aparts[cluster] = math.inf
        limit = (2 * max(owns) + min(aparts)) * (1 + MARGIN)
        near = [j for j, apart in enumerate(aparts) if apart <= limit]
        others = sorted([(aparts[j], j, means[j]) for j in near if j != cluster])
        longer, shorter = 1 + MARGIN, 1 - MARGIN

        for i, point, own in zip(indexes, points, owns):
            nearest, shortest, second = cluster, own, math.inf
            own *= longer
            for apart, index, other in others:
                if apart - own > second:  # fact 2: neither this mean nor a later one matters
                    break
                distance = dist(point, other)
                if distance < second:
                    if distance < shortest:
                        nearest, shortest, second = index, distance, shortest
                    else:
                        second = distance
            lead = second * shorter - shortest
            if lead <= TOO_SMALL_TO_SQUARE:
                nearest = exactly_nearest(point, means)
            due[i] = drift[nearest] + lead
            if shortest + second > reach[nearest]:
                reach[nearest] = shortest + second
            if nearest != cluster:
                self.assignments[i] = nearest
                yield i

    def move(self) -> Means:
        """Return what `KMeans.move` would."""
        for cluster, members in enumerate(self.members):
            if cluster not in self.averages:  # fact 3
                pick = picker(members)
                weight = add_up(pick(self.weights), 0.0)
                totals = [add_up(pick(column), 0.0) for column in self.columns]
                self.averages[cluster] = [total / weight for total in totals] if weight else []
        means = [self.averages[cluster] for cluster in range(len(self.means))]
        empty = [cluster for cluster, center in enumerate(means) if not center]
        return empty_clusters.refill(means, empty, self.points, self.weights) if empty else means

    def costs(self) -> list[float]:
        """Return the cost of each cluster, right to within the margin."""
        for cluster, members in enumerate(self.members):
            if cluster not in self.known_costs:
                pick = picker(members)
                gaps = list(distances(pick(self.points), self.means[cluster]))
                self.known_costs[cluster] = sum(map(mul, map(mul, gaps, gaps), pick(self.weights)))
        return [self.known_costs[cluster] for cluster in range(len(self.means))]

    def cost(self) -> float:
        return sum(self.costs())

    def sizes(self) -> list[float]:
        """Return the total weight of each cluster."""
        return [add_up(picker(members)(self.weights), 0.0) for members in self.members]
