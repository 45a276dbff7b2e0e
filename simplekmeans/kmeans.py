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
from operator import attrgetter

from . import checks, seeding, swaps, vector
from .step import Listener, Reporter, Result
from .vector import Vector


class KMeans:
    """Find k means that make the cost as low as it can be.

    >>> model = KMeans(2, start=[[0], [9]]).train([[1], [2], [8]])
    >>> model.means, model.assignments, model.cost
    ([[1.5], [8.0]], [0, 0, 1], 0.5)
    """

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

        # What `train` finds.
        self.means: list[list[float]] = []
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
        report = Reporter(on_step, total_cost, points, weights)
        patience = swaps.choose_patience(self.swap_patience, self.start)

        results = []
        for run in range(self.runs):
            rng = seeding.random_numbers(self.seed, run)
            start = seeding.first_means(self.start, self.k, points, weights, rng)
            report.start(run, start)
            result = self.settle(points, weights, report, start)
            result = swaps.search(result, self.settle, points, weights, patience, rng, report)
            results.append(result)

        best = min(results, key=attrgetter("cost"))
        self.means, self.assignments, self.cost = best.means, best.assignments, best.cost
        self.iterations, self.converged = best.iterations, best.converged
        report.done(results.index(best), best)
        return self

    def settle(
        self, points: Sequence[Vector], weights: Vector, report: Reporter, start: list[list[float]]
    ) -> Result:
        """The loop: from the means in `start`, assign and move until nothing changes."""
        self.means = start
        self.assignments = self.assign(points)
        iteration = 0
        report("assign", iteration, self.means, self.assignments)

        converged = False
        while not converged and iteration < self.max_iterations:
            iteration += 1
            old_means, old_assignments = self.means, self.assignments

            self.means = self.move(points, weights)
            report("move", iteration, self.means, self.assignments)

            self.assignments = self.assign(points)
            report("assign", iteration, self.means, self.assignments)

            converged = self.assignments == old_assignments or self.barely_moved(old_means, weights)

        cost = total_cost(points, weights, self.means, self.assignments)
        return Result(self.means, self.assignments, cost, iteration, converged)

    def assign(self, points: Iterable[Vector]) -> list[int]:
        """Return, for each point, the index of its nearest mean."""
        points = checks.points_for(self.means, points)
        assignments = []
        for point in points:
            assignments.append(self.classify(point))
        return assignments

    def classify(self, point: Vector) -> int:
        """Return the index of the mean nearest to `point`; the lowest index wins a tie.

        >>> KMeans(2, start=[[0], [9]]).train([[1], [8]]).classify([7])
        1
        """
        point = checks.point_for(self.means, point)
        distances = []
        for mean in self.means:
            distances.append(vector.squared_distance(point, mean))
        return distances.index(min(distances))

    def move(self, points: Sequence[Vector], weights: Vector) -> list[list[float]]:
        """Return new means: each is the average of the points now assigned to it."""
        means: list[list[float] | None] = []
        for cluster in range(self.k):
            members, member_weights = [], []
            for point, weight, assignment in zip(points, weights, self.assignments):
                if assignment == cluster and weight > 0:
                    members.append(point)
                    member_weights.append(weight)
            if members:
                means.append(vector.mean(members, member_weights))
            else:
                means.append(None)  # an empty cluster has no average
        return seeding.refill(means, points, weights)  # puts a far-off point in place of each None

    def barely_moved(self, old_means: Sequence[Vector], weights: Vector) -> bool:
        """Tell whether every mean stayed within `tolerance` and every cluster has a point."""
        for old, new in zip(old_means, self.means):
            if vector.distance(old, new) > self.tolerance:
                return False
        occupied = set()
        for assignment, weight in zip(self.assignments, weights):
            if weight > 0:
                occupied.add(assignment)
        return len(occupied) == self.k

    def __repr__(self) -> str:
        name = f"{type(self).__name__} k={self.k}"
        if self.iterations == 0:
            return f"<{name}, not trained>"
        ending = "converged" if self.converged else "not converged"
        return f"<{name}, cost {self.cost:.6g}, {ending} at iteration {self.iterations}>"


def total_cost(
    points: Sequence[Vector], weights: Vector, means: Sequence[Vector], assignments: list[int]
) -> float:
    """Return the number that k-means lowers.

    >>> total_cost([[1], [2], [8]], [1, 1, 1], [[0], [9]], [0, 0, 1])  # 1 + 4 + 1
    6.0
    """
    cost = 0.0
    for point, weight, assignment in zip(points, weights, assignments):
        cost += weight * vector.squared_distance(point, means[assignment])
    return cost
