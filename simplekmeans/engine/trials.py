"""Trying a start. A trial is the loop, run on a ledger (see fast.py) and often ended early.

It stops as soon as it has won, when it can hardly win any more, or where an earlier trial has
been. Large data is tried on a sample first. Small data gets a second chance, by shifts.
"""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ..step import Snapshot
from ..subsets import picker
from ..vector import Means, Vector
from .distances import MARGIN
from .ledger import Ledger
from .sampling import draw_sample
from .shifts import shift_while_it_pays

SMALL = 1000  # fewer points than this are searched harder
SHIFT_POINTS_PER_MEAN = 300  # in larger clusters, one point changes too little

# What a swap must save in large data. Smaller gains take long to find, and nobody can see them.
LEAST_GAIN = 0.0004  # of the whole cost
LEAST_GAIN_ON_SAMPLE = 0.03  # of an average cluster's cost. Less than that is often just chance

# In small data, a swap that loses by less than this gets a second chance.
CLOSE = 0.25  # of an average cluster's cost

# A trial gives up if its cost must still fall this many times as far as it just did.
GIVE_UP_RATIO_ON_SMALL_DATA = 10
GIVE_UP_RATIO_ON_LARGE_DATA = 3


class Outcome(NamedTuple):
    """Where a trial that won has ended."""

    means: Means
    cost: float


def is_small(points: Sequence[Vector]) -> bool:
    return len(points) < SMALL


def sample_size(k: int) -> int:
    return 1500 + 30 * k


class Trials:
    """Judges starts against the `state` that `begin` was last given."""

    def __init__(
        self, points: Sequence[Vector], weights: Vector, max_iterations: int, tolerance: float
    ) -> None:
        self.points = points
        self.weights = weights
        self.max_iterations = max_iterations
        self.tolerance = tolerance
        self.give_up_ratio = GIVE_UP_RATIO_ON_LARGE_DATA
        if is_small(points):
            self.give_up_ratio = GIVE_UP_RATIO_ON_SMALL_DATA
        self.ledger: Ledger | None = None  # of all the points, once it is needed
        self.sample: Ledger | None = None
        self.visited: set[int] = set()  # the fingerprints of the means that trials have passed

    def begin(self, state: Snapshot, rng: Random) -> Ledger:
        """Return the ledger on which to look for swaps: of a fresh sample, if that saves work."""
        self.state = state
        self.k = len(state.means)
        self.visited.add(fingerprint(state.means))
        if self.ledger:
            self.ledger.assign(state.means)
        if len(self.points) <= 1.5 * sample_size(self.k):
            return self.all_points()
        self.sample = self.settled(self.new_sample(rng))
        return self.sample

    def new_sample(self, rng: Random) -> Ledger:
        state = self.state
        drawn = draw_sample(sample_size(self.k), self.points, self.weights, state, rng)
        of_sample = picker(drawn.indexes)
        points = of_sample(self.points)
        return Ledger(points, drawn.weights, state.means, of_sample(state.assignments))

    def all_points(self) -> Ledger:
        if self.ledger is None:
            state = self.state
            self.ledger = Ledger(self.points, self.weights, state.means, state.assignments)
        return self.ledger

    def settled(self, sample: Ledger) -> Ledger:
        """Let the means fit the sample, so that a swap gets no credit for doing only that.

        If they move far, the sample is not stuck where the model is. No swap would then win on
        it, though the model needs one. In that case the means stay where the model has them.
        """
        after = sample.fork()
        self.run(after, sample.means, goal=0, accept_below=math.inf)  # until it is at rest
        if stays_in_place(sample, after.means):
            return after
        self.visited.clear()  # a swap may lead to the same place
        return sample

    def of_swap(self, cluster: int, place: Vector) -> Outcome | None:
        """Try one mean at a new place: on the sample, if there is one, and then on every point."""
        if self.sample and not self.wins_on(self.sample, cluster, place):
            return None
        trial = self.all_points().fork()
        start = swapped(self.state.means, cluster, place)
        if is_small(self.points):
            return self.with_second_chance(trial, start)
        goal = self.state.cost * (1 - LEAST_GAIN)
        if not self.run(trial, start, goal, accept_below=goal):
            return None
        return outcome_if_below(goal, trial)

    def wins_on(self, sample: Ledger, cluster: int, place: Vector) -> bool:
        start = swapped(sample.means, cluster, place)
        goal = sample.cost() * (1 - LEAST_GAIN_ON_SAMPLE / self.k)
        return self.run(sample.fork(), start, goal, accept_below=goal)

    def with_second_chance(self, trial: Ledger, start: Means) -> Outcome | None:
        """Any gain counts, and a swap that comes close may still win by shifts."""
        goal = self.state.cost * (1 - MARGIN)
        if not self.run(trial, start, goal, accept_below=goal * (1 + CLOSE / self.k)):
            return None
        if trial.cost() >= goal:
            self.shift(trial)
        return outcome_if_below(goal, trial)

    def of_shifts(self) -> Outcome | None:
        """Try shifts alone."""
        if len(self.points) > max(SMALL, SHIFT_POINTS_PER_MEAN * self.k):
            return None
        trial = self.all_points().fork()
        self.shift(trial)
        return outcome_if_below(self.state.cost * (1 - MARGIN), trial)

    def shift(self, trial: Ledger) -> None:
        if self.tolerance == 0:  # a tolerance says that such small steps are not wanted
            shift_while_it_pays(trial, self.max_iterations)

    def run(
        self, ledger: Ledger, start: Sequence[Vector], goal: float, accept_below: float
    ) -> bool:
        """Loop until the cost is below `goal` or at rest. Tell whether it ended low enough."""
        ledger.assign(start)
        cost = math.inf
        for _ in range(self.max_iterations):
            old_means = ledger.means
            old_cost = cost
            any_changed = ledger.assign(ledger.move())
            if not self.is_first_visit(ledger.means):
                return False
            cost = ledger.cost()

            longest_move = max(map(math.dist, old_means, ledger.means))
            is_at_rest = not any_changed or longest_move <= self.tolerance
            is_hopeless = cost - accept_below > self.give_up_ratio * (old_cost - cost)
            if cost < goal or is_at_rest or is_hopeless:
                break
        return cost < accept_below

    def is_first_visit(self, means: Sequence[Vector]) -> bool:
        """From the same means, the loop would only go the same way again."""
        mark = fingerprint(means)
        is_first = mark not in self.visited
        self.visited.add(mark)
        return is_first


def stays_in_place(sample: Ledger, new_means: Sequence[Vector]) -> bool:
    """Tell whether no mean has gone farther than the radius of its cluster."""
    steps = map(math.dist, sample.means, new_means)
    for size, step, cost in zip(sample.sizes(), steps, sample.costs()):
        if size * step**2 > cost * (1 + MARGIN):  # the radius squared is cost / size
            return False
    return True


def fingerprint(means: Sequence[Vector]) -> int:
    """Return a number that stands for these means, in any order."""
    return hash(frozenset(map(tuple, means)))


def swapped(means: Sequence[Vector], cluster: int, place: Vector) -> Means:
    """Return the means, with that of one cluster at a new place."""
    start = list(map(list, means))
    start[cluster] = list(place)
    return start


def outcome_if_below(goal: float, trial: Ledger) -> Outcome | None:
    if trial.cost() >= goal:
        return None
    return Outcome([list(center) for center in trial.means], trial.cost())
