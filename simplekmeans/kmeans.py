"""k-means: assign each point to its nearest mean, move each mean to the middle, repeat.

    point        a list of numbers                                [1, 2]
    k            how many clusters to find                        2
    means        the middle of each cluster                       [[1.0, 1.5], [8.0, 8.0]]
    assignments  for each point, the index of its mean            [0, 0, 1]
    weights      for each point, how many times it counts         [1, 1, 1]
    cost         the sum of weight * squared distance to the mean 0.5
    iteration    one move, and the assigning that follows it
    run          one start, and everything that follows from it

The invariant: inside the loop, the cost never rises. Assigning cannot raise it, because
a point only leaves for a mean at least as near. Moving cannot raise it, because no place
has a smaller sum of squared distances to a group of points than their mean.

Read `train`, then `settle`, which is the loop, then the steps that it calls.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from copy import copy
from operator import attrgetter

from . import checks, rounding, seeding, swaps, vector
from .bookkeeping import empty_clusters
from .step import Listener, Narrator, Tell, silence
from .vector import Means, Vector


class KMeans:
    """Find k means that make the cost as low as it can be.

    >>> model = KMeans(2, start=[[0], [9]]).train([[1], [2], [8]])
    >>> model.means, model.assignments, model.cost
    ([[1.5], [8.0]], [0, 0, 1], 0.5)
    """

    training = False  # True while `train` is at work, and after it was interrupted
    run = swaps_tried = 0  # which run this is, and how many swaps it has tried

    def __init__(
        self,
        k: int,
        *,
        start: str | Iterable[Vector] = "k-means++",  # or "random", or a list of k means
        runs: int = 1,  # independent starts; the cheapest result is kept
        swap_patience: int | None = None,  # failed swaps in a row that end the search
        max_iterations: int = 300,
        tolerance: float = 0.0,  # also stop once no mean moves farther than this
        seed: int | None = 0,  # None for different random choices each time
    ) -> None:
        self.k = checks.count(k, "k")
        self.runs = checks.count(runs, "runs")
        self.start = checks.start(start, self.k, self.runs)
        self.swap_patience = checks.count_or_none(swap_patience, "swap_patience")
        self.max_iterations = checks.count(max_iterations, "max_iterations")
        self.tolerance = checks.not_negative(tolerance, "tolerance")
        self.seed = checks.count_or_none(seed, "seed")

        # What `train` finds. There is no other state: at any breakpoint, look here.
        self.means: Means = []
        self.assignments: list[int] = []
        self.cost = math.inf
        self.iterations = 0
        self.converged = False

    def train(
        self,
        points: Iterable[Vector],
        weights: Iterable[float] | None = None,
        on_step: Listener | None = None,
    ) -> KMeans:
        """Cluster the points and return this model. `on_step=print` shows every step."""
        points, weights = checks.training_data(points, weights, self.k, self.start)
        tell = silence if on_step is None else Narrator(on_step, self, points, weights)

        self.training = True
        results = []
        for run in range(self.runs):
            self.run, self.swaps_tried = run, 0
            rng = seeding.random_numbers(self.seed, run)
            start = seeding.first_means(self.start, self.k, points, weights, rng)
            self.settle(points, weights, start, tell)
            swaps.search(self, points, weights, rng, tell)  # a better start, if found, settles too
            results.append(copy(self))

        best = min(results, key=attrgetter("cost"))
        swaps.restore(self, best)
        self.training = False
        tell("done")
        return self

    def settle(
        self, points: Sequence[Vector], weights: Vector, start: Means, tell: Tell = silence
    ) -> None:
        """The loop: from the means in `start`, assign and move until nothing changes."""
        self.iterations, self.cost, self.converged = 0, math.inf, False  # no cost until the end
        self.means, self.assignments = start, []
        tell("start")
        self.assignments = self.assign(points)
        tell("assign")

        visited = []
        while not self.converged and self.iterations < self.max_iterations:
            self.iterations += 1
            old_means, old_assignments = self.means, self.assignments
            visited.append(old_means)

            self.means = self.move(points, weights)
            tell("move")
            self.assignments = self.assign(points)
            tell("assign")

            at_rest = self.assignments == old_assignments or self.barely_moved(old_means, weights)
            self.converged = at_rest or rounding.led_in_a_circle(self, weights, visited)
        self.cost = self.total_cost(points, weights)

    def assign(self, points: Iterable[Vector]) -> list[int]:
        """Return, for each point, the index of its nearest mean."""
        if not isinstance(points, checks.Points):  # `train` has checked its own
            points = checks.points_for(self.means, points, form=checks.Point)
        assignments = []
        for point in points:
            assignments.append(self.classify(point))
        return assignments

    def classify(self, point: Vector) -> int:
        """Return the index of the mean nearest to `point`; the lowest index wins a tie.

        >>> KMeans(2, start=[[0], [9]]).train([[1], [8]]).classify([7])
        1
        """
        if not isinstance(point, checks.Point):  # `train` has checked its own
            point = checks.point_for(self.means, point)
        distances = []
        for mean in self.means:
            distances.append(vector.squared_distance(point, mean))
        return distances.index(min(distances))

    def move(self, points: Sequence[Vector], weights: Vector) -> Means:
        """Return new means: each is the average of the points now assigned to it."""
        means: Means = []
        for cluster in range(self.k):
            members, member_weights = [], []
            for point, weight, assignment in zip(points, weights, self.assignments):
                if assignment == cluster and weight > 0:
                    members.append(point)
                    member_weights.append(weight)
            if members:
                means.append(vector.mean(members, member_weights))
            else:
                means.append([])  # an empty cluster has no average
        if [] in means:
            means = empty_clusters.refill(
                means, empty_clusters.find(self.k, self.assignments, weights), points, weights
            )
        return means

    def total_cost(self, points: Sequence[Vector], weights: Vector) -> float:
        """Return the number that k-means lowers, as things stand now."""
        cost = 0.0
        for point, weight, assignment in zip(points, weights, self.assignments):
            cost += weight * vector.squared_distance(point, self.means[assignment])
        return cost

    def barely_moved(self, old_means: Sequence[Vector], weights: Vector) -> bool:
        """Tell whether every mean stayed within `tolerance` and every cluster has a point."""
        for old, new in zip(old_means, self.means):
            if vector.distance(old, new) > self.tolerance:
                return False
        return not empty_clusters.find(self.k, self.assignments, weights)

    def __repr__(self) -> str:
        name = f"{type(self).__name__} k={self.k}"
        if not self.means:
            return f"<{name}, not trained>"
        if self.training or self.cost == math.inf:
            return f"<{name}, unfinished, at iteration {self.iterations}>"
        ending = "converged" if self.converged else "not converged"
        return f"<{name}, cost {self.cost:.6g}, {ending} at iteration {self.iterations}>"
