"""What a library adds to the k-means of textbook.py.

    checks      bad input gets an error that names the place          checks.py
    weights     a point of weight 3 counts three times                `move`, `total_cost`
    a listener  `tell("move")` shows a step to whoever asked          `on_step`
    limits      the loop can stop early                               `settle`, `is_at_rest`
    a start     k-means++ spreads the first means out                 seeding.py
    runs        start several times, and keep the lowest cost         `train`
    a search    when the loop is stuck, try a better start            `search`, swaps.py

An iteration is one move, and the assigning that follows it. Inside the loop, the cost never
rises. Assigning cannot raise it, because a point only leaves for a mean at least as near.
Moving cannot raise it, because no place has a smaller sum of squared distances to a group of
points than their mean.

Read `train`, then `settle`, which is the loop, then the methods that it calls.
"""

import math
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, Self

from . import checks, seeding, swaps, vector
from .engine import averages, effort, empty_clusters
from .engine.trials import Limits
from .step import Listener, Snapshot
from .text.narration import Tell, tell_listener, tell_nobody
from .textbook import TextbookKMeans
from .vector import Means, Vector


class KMeans(TextbookKMeans):
    """Find k means with a low cost. It is often the lowest possible, but not always.

    >>> model = KMeans(2, start=[[0], [9]]).train([[1], [2], [8]])
    >>> model.means, model.assignments, model.cost
    ([[1.5], [8.0]], [0, 0, 1], 0.5)
    """

    training = False  # True while `train` is at work, and after it was interrupted
    run = 0  # which run this is
    swaps_tried = 0  # in this run

    def __init__(
        self,
        k: int,
        *,
        start: str | Iterable[Vector] = "k-means++",  # or "random", or a list of k means
        runs: int = 1,  # independent starts; the one with the lowest cost is kept
        swap_patience: int | None = None,  # failed swaps in a row that end the search
        max_iterations: int = 300,
        tolerance: float = 0.0,  # also stop once no mean moves farther than this
        seed: int | None = 0,  # None for different random choices each time
    ) -> None:
        super().__init__(checks.count(k, "k"))
        self.runs = checks.count(runs, "runs")
        self.start: Any = checks.start(start, self.k, self.runs)
        self.swap_patience = checks.count_or_none(swap_patience, "swap_patience")
        self.max_iterations = checks.count(max_iterations, "max_iterations")
        self.tolerance = checks.not_negative(tolerance, "tolerance")
        self.seed: Any = checks.count_or_none(seed, "seed")

        # What `train` finds, beside `means`, `assignments` and `cost`.
        self.iterations = 0
        self.converged = False

    def train(
        self,
        points: Iterable[Vector],
        weights: Iterable[float] | None = None,
        on_step: Listener | None = None,
    ) -> Self:
        """Cluster the points and return this model. `on_step=print` shows every step."""
        points, weights = checks.training_data(points, weights, self.k, self.start)
        tell = tell_listener(on_step, self.snapshot, points, weights, self.wants_sample(points))

        self.training = True
        best = None
        for run in range(self.runs):
            self.run = run
            self.swaps_tried = 0
            rng = seeding.random_numbers(self.seed, run)
            start = self.choose_start(points, weights, rng)
            self.settle(points, weights, start, tell)
            if self.wants_search():
                self.search(points, weights, rng, tell)

            if best is None or self.cost < best.cost:
                best = self.snapshot()
            else:
                self.go_back_to(best)
        self.training = False
        tell("done")
        return self

    def settle(
        self,
        points: Sequence[Vector],
        weights: Vector,
        start: Means,
        tell: Tell = tell_nobody,
        first_step: str = "start",  # or what the search did to find this start; see step.py
    ) -> None:
        """The loop: from the means in `start`, assign and move until nothing changes."""
        self.means = start
        self.assignments = []
        self.cost = math.inf  # it is worked out at the end
        self.iterations = 0
        self.converged = False
        tell(first_step)
        self.assignments = self.assign(points)
        tell("assign")

        earlier_means = []
        while not self.converged and self.iterations < self.max_iterations:
            self.iterations += 1
            earlier_means.append(self.means)
            old_assignments = self.assignments

            self.means = self.move(points, weights)
            tell("move")
            self.assignments = self.assign(points)
            self.converged = self.is_at_rest(old_assignments, earlier_means, weights)
            tell("assign")
        self.cost = self.total_cost(points, weights)

    def assign(self, points: Iterable[Vector]) -> list[int]:
        """Return, for each point, the index of its nearest mean."""
        if not self.training:  # `train` has checked its own points
            points = checks.points_to_classify(self.means, points)
        return super().assign(points)

    def classify(self, point: Vector) -> int:
        """Return the index of the mean nearest to `point`; the lowest index wins a tie."""
        if not self.training:
            point = checks.point_for(self.means, point)
        return super().classify(point)

    def move(self, points: Sequence[Vector], weights: Vector | None = None) -> Means:
        """Return new means: each is the weighted average of the points now assigned to it."""
        if weights is None:
            weights = [1.0] * len(points)
        clusters = zip(self.by_cluster(points), self.by_cluster(weights))

        means = list(self.means)
        empty = []
        for cluster, (members, member_weights) in enumerate(clusters):
            if sum(member_weights) > 0:
                average = vector.mean(members, member_weights)
                means[cluster] = averages.corrected(average, members, member_weights)
            else:
                empty.append(cluster)
        if empty:  # a mean without points is wasted, so it starts again at a far point
            means = empty_clusters.refill(means, empty, points, weights)
        return means

    def is_at_rest(
        self, old_assignments: list[int], earlier_means: list[Means], weights: Vector
    ) -> bool:
        """Tell whether one more iteration would be of no use."""
        if self.assignments == old_assignments:
            return True
        if self.barely_moved(earlier_means[-1], weights):
            return True
        # With exact arithmetic, means never return to an earlier place. With rounding, they can.
        return self.means in earlier_means and not self.has_empty_cluster(weights)

    def barely_moved(self, old_means: Sequence[Vector], weights: Vector) -> bool:
        """Tell whether every mean stayed within `tolerance` and every cluster has a point."""
        for old, new in zip(old_means, self.means):
            if vector.distance(old, new) > self.tolerance:
                return False
        return not self.has_empty_cluster(weights)

    def has_empty_cluster(self, weights: Vector) -> bool:
        for member_weights in self.by_cluster(weights):
            if sum(member_weights) == 0:
                return True
        return False

    def total_cost(self, points: Sequence[Vector], weights: Vector | None = None) -> float:
        """Return the number that k-means lowers, as things stand now."""
        if weights is None:
            return super().total_cost(points)
        cost = 0.0
        for point_cost, weight in zip(self.point_costs(points), weights):
            cost += weight * point_cost
        return cost

    def choose_start(self, points: Sequence[Vector], weights: Vector, rng: Random) -> Means:
        """Return the k means that a run begins with."""
        if self.wants_sample(points):
            return swaps.learn_from_sample(self.k, points, weights, rng, self.limits())
        return seeding.first_means(self.start, self.k, points, weights, rng)

    def wants_sample(self, points: Sequence[Vector]) -> bool:
        """On large data, the default search begins before the loop, on a sample."""
        is_default = self.start == "k-means++" and self.wants_search()
        return is_default and effort.is_worth_a_sample(len(points), self.k)

    def wants_search(self) -> bool:
        """A random or given start is textbook k-means: it gets a search only if you ask."""
        if self.swap_patience is None:
            return bool(self.start == "k-means++")
        return self.swap_patience > 0

    def search(self, points: Sequence[Vector], weights: Vector, rng: Random, tell: Tell) -> None:
        """Run the loop again from each start that the search proposes, while the cost falls."""
        how_hard = effort.effort_for(len(points), after_a_sample=self.wants_sample(points))
        search = swaps.Search(points, weights, rng, self.limits(), how_hard)
        while True:
            proposal = search.propose(self.means, self.assignments, self.cost)
            self.swaps_tried += proposal.swaps_tried
            if proposal.is_empty():
                return

            before = self.snapshot()
            if proposal.swapped_means:
                self.settle(points, weights, proposal.swapped_means, tell, "swap")
            if proposal.trial_beats(self.cost):  # it went further, by shifting single points
                self.settle(points, weights, proposal.trial_means, tell, "shift")

            if self.cost >= before.cost:  # rare: the proposal did not help after all
                self.go_back_to(before)
                return
            tell("keep")

    def limits(self) -> Limits:
        return Limits(self.swap_patience, self.max_iterations, self.tolerance)

    def snapshot(self) -> Snapshot:
        """Return the state of training. Later steps make new lists, so they do not change it."""
        return Snapshot(
            means=self.means,
            assignments=self.assignments,
            cost=self.cost,
            iterations=self.iterations,
            converged=self.converged,
            run=self.run,
            swaps_tried=self.swaps_tried,
        )

    def go_back_to(self, earlier: Snapshot) -> None:
        self.means = earlier.means
        self.assignments = earlier.assignments
        self.cost = earlier.cost
        self.iterations = earlier.iterations
        self.converged = earlier.converged
        self.run = earlier.run
        self.swaps_tried = earlier.swaps_tried

    def __repr__(self) -> str:
        name = f"{type(self).__name__} k={self.k}"
        if not self.means:
            return f"<{name}, not trained>"
        if self.training or self.cost == math.inf:
            return f"<{name}, unfinished, at iteration {self.iterations}>"
        ending = "converged" if self.converged else "not converged"
        return f"<{name}, cost {self.cost:.6g}, {ending} at iteration {self.iterations}>"
