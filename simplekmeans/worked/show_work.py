"""The model of `cluster --show-work`. Its loop is the one on paper.

So the summary, the trace and the pictures, which all come from the model, agree with the work.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, Self

from ..engine import empty_clusters
from ..fast import FastKMeans
from ..kmeans import KMeans
from ..step import Listener
from ..text.narration import Tell, tell_nobody
from ..vector import Means, Vector
from .exact import Point, exact_point, floats, total
from .first_means import clusters_of
from .page import Block, Page, Paragraph
from .rounds import Distance, ExactRound, Problem
from .solution import MAX_POINTS, Loop, Solution, too_many_points


def model_that_shows_work(
    points: Sequence[Vector],  # in the table's units, like the given means
    names: Sequence[str],
    distance: Distance,
    *,
    standardize: bool,
    means: Means,  # empty if none are given
    groups: Sequence[str],  # the same
    k: int,
    **options: Any,  # those of KMeans
) -> KMeans:
    """Return an exact model. For work that is too long to show, return a quick one."""
    if len(points) > MAX_POINTS:
        if distance is Distance.MANHATTAN:
            raise ValueError(
                f"Manhattan distances are for work that can be shown: up to {MAX_POINTS} points, "
                f"not {len(points):,}"
            )
        return FastKMeans(k, **options)

    problem = Problem(points, names, distance, standardize)
    given = []
    if groups:
        given = problem.rounds_from_groups(clusters_of(groups, len(points)), k)
    elif means:
        given = problem.rounds_from_means(means)
    return PaperKMeans(problem, k, given, **options)


def work_of(model: KMeans) -> Page:
    """Return the worked answer, once the model is trained."""
    if isinstance(model, PaperKMeans):
        return model.solution()
    return TooManyPoints(len(model.assignments))


class TooManyPoints(Page):
    def __init__(self, count: int) -> None:
        self.count = count

    def blocks(self) -> list[Block]:
        return [Paragraph([too_many_points(self.count)])]


class PaperKMeans(KMeans):
    """Seeding, runs and the search are those of `KMeans`. Only the loop differs.

    Train it on the problem's points as floats. `given` holds the rounds from a given start. If it
    is empty, the options choose a start.
    """

    def __init__(self, problem: Problem, k: int, given: list[ExactRound], **options: Any) -> None:
        if given:
            options["start"] = floats(given[0].start)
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
    ) -> Self:
        """End with the exact means, so that they print with the same digits as in the work."""
        if weights is not None:
            raise ValueError("work on paper has no weights")
        super().train(points, on_step=on_step)
        self.means = floats(self.helpful_rounds()[-1].means)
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
        rounds = self.rounds_from(start, points, first_step)
        self.loops_by_run[self.run].append(Loop(first_step, rounds))

        self.means = start
        self.assignments = []
        self.cost = math.inf
        self.iterations = 0
        self.converged = False
        tell(first_step)
        for this in rounds:
            self.assignments = this.assignments
            self.converged = this.changed_nothing()
            tell("assign")
            if not self.converged:
                self.iterations += 1
                self.means = self.usual_floats(points, weights, this.means)
                tell("move")
        self.cost = float(total(self.problem.costs(self.assignments, rounds[-1].means)))

    def usual_floats(self, points: Sequence[Vector], weights: Vector, exact: list[Point]) -> Means:
        """Average as `KMeans` does, to the last bit. Then the search tries the same swaps."""
        means = self.move(points, weights)
        for cluster in empty_clusters.find(self.k, self.assignments, weights):
            means[cluster] = floats(exact)[cluster]  # on paper, another point can be the farthest
        return means

    def rounds_from(self, start: Means, points: Sequence[Vector], cause: str) -> list[ExactRound]:
        """Run the loop from the exact means that the floats in `start` stand for."""
        if cause == "start" and self.given:
            return self.given
        if cause == "shift":  # the means are the averages of the groups nearest to them
            nearest = self.problem.nearest_means([exact_point(center) for center in start])
            return self.problem.rounds_from_groups([tied[0] for tied in nearest], self.k)
        places = [list(point) for point in points]
        means = []
        for cluster, center in enumerate(start):
            if cause == "swap" and center == self.means[cluster]:  # this mean stays
                last_loop = self.loops_by_run[self.run][-1]
                means.append(last_loop.rounds[-1].means[cluster])
            else:  # seeding and swaps put means on points
                means.append(self.problem.points[places.index(list(center))])
        return self.problem.rounds(means, groups=[])

    def helpful_rounds(self) -> list[ExactRound]:
        """Return the rounds that led to the result.

        The search tries swaps in floats. After a tie, the exact loop may not gain from one.
        """
        rounds = []
        for loop in self.loops_by_run[self.run]:
            rounds += loop.rounds
            if rounds[-1].assignments == self.assignments:
                break
        return rounds

    def solution(self) -> Solution:
        """Return all that happened in the run that was kept."""
        solution = Solution(self.problem, self.loops_by_run[self.run])
        helpful = len(self.helpful_rounds())
        if helpful < len(solution.exact_rounds):
            solution.closing = f"The cost did not fall, so the result is that of round {helpful}."
        return solution
