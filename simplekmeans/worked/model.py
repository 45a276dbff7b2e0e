"""A model whose loop is the one on paper, so that a picture or a summary agrees with the work."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ..engine import empty_clusters
from ..kmeans import KMeans
from ..step import Listener
from ..text.narration import Tell, tell_nobody
from ..vector import Means, Vector
from .fraction import total
from .geometry import Distance, Point, exact_point, floats
from .problem import Problem
from .rounds import Loop, Start, run_loop, start_from_groups


class Work(NamedTuple):
    """All that happened in the run that was kept."""

    problem: Problem
    loops: list[Loop]
    kept: int  # the index of the loop that gave the result: the last, unless a swap did not help


class PaperKMeans(KMeans):
    """Seeding, runs and the search are those of `KMeans`. Only the loop differs.

    Train it on the problem's points as floats. Without a `given` start, the options choose one.
    """

    def __init__(self, problem: Problem, k: int, given: Start | None, **options: Any) -> None:
        if given:
            options["start"] = floats(given.means)
        super().__init__(k, **options)
        if problem.distance is Distance.MANHATTAN:
            if self.swap_patience:
                raise ValueError("swaps need straight-line distances, and not Manhattan ones")
            self.swap_patience = 0
        self.problem = problem
        self.given = given
        self.loops_by_run: dict[int, list[Loop]] = defaultdict(list)

    def train(
        self,
        points: Iterable[Vector],
        weights: Iterable[float] | None = None,
        on_step: Listener | None = None,
    ) -> PaperKMeans:
        """End with the exact means, so that they print with the same digits as in the work."""
        if weights is not None:
            raise ValueError("work on paper has no weights")
        super().train(points, on_step=on_step)
        work = self.work()
        self.means = floats(work.loops[work.kept].rounds[-1].means)
        return self

    def settle(
        self,
        points: Sequence[Vector],
        weights: Vector,
        start: Means,
        tell: Tell = tell_nobody,
        first_step: str = "start",
    ) -> None:
        """Run the loop exactly, and then go through its rounds for the listener."""
        loop = run_loop(self.problem, self.exact_start(points, start, first_step), first_step)
        self.loops_by_run[self.run].append(loop)

        self.means = start
        self.assignments = []
        self.cost = math.inf
        self.iterations = 0
        self.converged = False
        tell(first_step)
        last = loop.rounds[-1]
        for this in loop.rounds:
            self.assignments = this.assignments
            self.converged = this is last and loop.converged
            tell("assign")
            if not self.converged:
                self.iterations += 1
                self.means = self.usual_floats(points, weights, this.means)
                tell("move")
        self.cost = float(total(self.problem.costs(last.assignments, last.means)))

    def usual_floats(self, points: Sequence[Vector], weights: Vector, exact: list[Point]) -> Means:
        """Average as `KMeans` does, to the last bit. Then the search tries the same swaps."""
        means = self.move(points, weights)
        for cluster in empty_clusters.find(self.k, self.assignments, weights):
            means[cluster] = floats(exact)[cluster]  # on paper, another point can be the farthest
        return means

    def exact_start(self, points: Sequence[Vector], start: Means, first_step: str) -> Start:
        """Return the exact means that the floats in `start` stand for."""
        if first_step == "shift":  # the means are the averages of the groups nearest to them
            groups = self.problem.assign([exact_point(center) for center in start])
            return start_from_groups(self.problem, groups, self.k)
        if first_step == "start" and self.given:
            return self.given
        means = []
        for cluster, center in enumerate(start):
            if first_step == "swap" and center == self.means[cluster]:  # this mean stays
                means.append(self.last_means()[cluster])
            else:  # seeding and swaps put means on points
                means.append(self.exact_twin(center, points))
        return Start(means, groups=[])

    def last_means(self) -> list[Point]:
        last_loop = self.loops_by_run[self.run][-1]
        return last_loop.rounds[-1].means

    def exact_twin(self, point: Vector, points: Sequence[Vector]) -> Point:
        index = [list(other) for other in points].index(list(point))
        return self.problem.points[index]

    def work(self) -> Work:
        loops = self.loops_by_run[self.run]
        results = [loop.rounds[-1].assignments for loop in loops]
        return Work(self.problem, loops, kept=results.index(self.assignments))
