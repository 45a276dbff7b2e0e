"""Trying a start. A trial is the loop, run on a ledger (see fast.py) and often ended early.

It stops as soon as it has won, when it can hardly win any more, or where an earlier trial has
been. On small data, a swap that comes close gets a second chance, by shifts.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..vector import Means, Vector
from .distances import MARGIN
from .effort import Effort
from .ledger import Ledger
from .shifts import shift_while_it_pays


class Limits(NamedTuple):
    """The options of the model that the search obeys too."""

    swap_patience: int | None
    max_iterations: int
    tolerance: float


class Outcome(NamedTuple):
    """Where a loop has ended."""

    means: Means
    assignments: list[int]
    cost: float


class Trials:
    """Runs the loop on one set of points, from any start."""

    def __init__(
        self, points: Sequence[Vector], weights: Vector, limits: Limits, effort: Effort
    ) -> None:
        self.points = points
        self.weights = weights
        self.limits = limits
        self.effort = effort
        self.ledger: Ledger | None = None  # making it takes time, and there may be no trial
        self.visited: set[int] = set()  # the fingerprints of the means that trials have passed

    def of_swap(self, now: Outcome, start: Means) -> Outcome | None:
        """Return where the loop from this start has got to, if that is better than `now`."""
        goal = now.cost * (1 - self.effort.least_gain)
        close_enough = goal * (1 + self.effort.close / len(start))
        trial = self.ledger_at(now).fork()
        if not self.run(trial, start, goal, close_enough):
            return None
        if trial.cost() >= goal:
            self.shift(trial)
        return outcome_if_below(goal, trial)

    def of_shifts(self, now: Outcome) -> Outcome | None:
        """Try shifts alone."""
        if len(self.points) > self.effort.shift_limit * len(now.means):
            return None
        trial = self.ledger_at(now).fork()
        self.shift(trial)
        return outcome_if_below(now.cost * (1 - MARGIN), trial)

    def settle(self, start: Means) -> Outcome:
        """Run the whole loop."""
        self.ledger = self.ledger or Ledger(self.points, self.weights, start)
        self.ledger.assign(start)
        for _ in range(self.limits.max_iterations):
            if not self.iterate(self.ledger):
                break
        return outcome_of(self.ledger)

    def ledger_at(self, now: Outcome) -> Ledger:
        """Return the ledger that each trial begins with a copy of."""
        self.ledger = self.ledger or Ledger(self.points, self.weights, now.means, now.assignments)
        self.ledger.assign(now.means)
        self.visited.add(fingerprint(now.means))
        return self.ledger

    def shift(self, trial: Ledger) -> None:
        if self.limits.tolerance == 0:  # a tolerance says that such small steps are not wanted
            shift_while_it_pays(trial, self.limits.max_iterations)

    def run(self, trial: Ledger, start: Means, goal: float, close_enough: float) -> bool:
        """Loop until the cost is below `goal` or at rest. Tell whether it ended close enough."""
        trial.assign(start)
        cost = math.inf
        for _ in range(self.limits.max_iterations):
            goes_on = self.iterate(trial)
            if not self.is_first_visit(trial.means):
                return False
            fall = cost - trial.cost()
            cost = trial.cost()
            is_hopeless = cost - close_enough > self.effort.give_up_ratio * fall
            if cost < goal or is_hopeless or not goes_on:
                break
        return cost < close_enough

    def iterate(self, ledger: Ledger) -> bool:
        """Move and assign once. Tell whether the loop goes on."""
        old_means = ledger.means
        any_changed = ledger.assign(ledger.move())
        longest_move = max(map(math.dist, old_means, ledger.means))
        return any_changed and longest_move > self.limits.tolerance

    def is_first_visit(self, means: Sequence[Vector]) -> bool:
        """From the same means, the loop would only go the same way again."""
        mark = fingerprint(means)
        is_first = mark not in self.visited
        self.visited.add(mark)
        return is_first


def fingerprint(means: Sequence[Vector]) -> int:
    """Return a number that stands for these means, in any order."""
    return hash(frozenset(map(tuple, means)))


def outcome_of(ledger: Ledger) -> Outcome:
    means = [list(center) for center in ledger.means]
    return Outcome(means, ledger.assignments.copy(), ledger.cost())


def outcome_if_below(goal: float, trial: Ledger) -> Outcome | None:
    if trial.cost() >= goal:
        return None
    return outcome_of(trial)
