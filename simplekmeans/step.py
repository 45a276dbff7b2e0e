"""What training tells its listener: a `Step` for each thing that happens.

start   the first means of a run are placed
assign  every point goes to its nearest mean
move    every mean goes to the middle of its points
swap    one mean jumps elsewhere, and the loop runs again; then comes one of:
keep    the cost fell, so the swap stays
undo    it did not, so the means go back
done    the result, equal to the trained model
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import partial
from operator import ne
from typing import Callable

from . import vector
from .vector import Vector

TINY = 12  # with up to this many points, a printed step lists the means and assignments


class Result:
    """Where one loop ended."""

    def __init__(
        self,
        means: list[list[float]],
        assignments: list[int],
        cost: float,
        iterations: int,
        converged: bool,
    ) -> None:
        self.means = means
        self.assignments = assignments
        self.cost = cost
        self.iterations = iterations
        self.converged = converged

    def __repr__(self) -> str:
        return f"<Result: cost {self.cost:.6g} at iteration {self.iterations}>"


class Step:
    """A snapshot of training.

    At a start or a swap no point is assigned yet: `assignments` is empty and `cost` is infinite.
    """

    def __init__(
        self,
        kind: str,
        run: int,
        iteration: int,
        means: Sequence[Vector],
        assignments: Sequence[int],
        cost: float | Callable[[], float],
    ) -> None:
        self.kind = kind
        self.run = run
        self.iteration = iteration
        self.means = [list(mean) for mean in means]
        self.assignments = list(assignments)
        self._cost = cost
        self._old_means = self.means
        self._old_assignments: list[int] = []

    @property
    def cost(self) -> float:
        """The cost, worked out when first asked for, so that a progress bar costs nothing."""
        if callable(self._cost):
            self._cost = self._cost()
        return self._cost

    def describe(self) -> str:
        """Say in a few words what happened."""
        if self.kind == "start":
            return f"run {self.run} begins with {_counted(len(self.means), 'mean')}"
        if self.kind == "assign" and not self._old_assignments:
            return f"{_counted(len(self.assignments), 'point')} joined the nearest mean"
        if self.kind == "assign":
            changed = sum(map(ne, self._old_assignments, self.assignments))
            return f"{_counted(changed, 'point')} changed cluster"
        if self.kind == "keep":
            return "the cost fell, so the swap stays"
        if self.kind == "undo":
            return "the cost did not fall, so the means go back"
        if self.kind == "done":
            return f"the result comes from run {self.run}"
        shifts = list(map(vector.distance, self._old_means, self.means))
        if self.kind == "swap":
            return f"mean {shifts.index(max(shifts))} jumps {max(shifts):.4g} to try a new place"
        return f"the longest move was {max(shifts):.4g}"

    def __str__(self) -> str:
        text = f"{self.kind:<6} {self.iteration:>2}: {self.describe()}"
        if self.assignments:
            text += f"; cost {self.cost:.6g}"
        tiny = len(self.assignments or self._old_assignments or self.means) <= TINY
        if tiny and self.kind != "assign" and len(self.means[0]) <= TINY:
            means = ("[" + ", ".join(f"{x:.6g}" for x in mean) + "]" for mean in self.means)
            text += f"\n           means {', '.join(means)}"
        if tiny and self.kind in ("assign", "done"):
            text += f"\n           assignments {self.assignments}"
        return text

    def __repr__(self) -> str:
        return f"<Step {self.kind}, run {self.run}, iteration {self.iteration}>"

    def __iter__(self) -> Iterator[object]:
        return iter((self.kind, self.run, self.iteration, self.means, self.assignments, self.cost))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Step) and tuple(self) == tuple(other)


Listener = Callable[[Step], object]


class Reporter:
    """Makes the steps of one `train` and hands them to the listener, if there is one."""

    def __init__(
        self,
        listener: Listener | None,
        total_cost: Callable[..., float],
        points: Sequence[Vector],
        weights: Vector,
    ) -> None:
        if listener is not None and not callable(listener):
            raise TypeError(f"on_step must be a function such as print, not {listener!r}")
        self.listener = listener
        self.cost_of = partial(total_cost, points, weights)
        self.run = 0
        self.means: list[list[float]] = []
        self.assignments: list[int] = []

    def __call__(
        self, kind: str, iteration: int, means: list[list[float]], assignments: list[int]
    ) -> None:
        if self.listener is None:
            return
        step = Step(kind, self.run, iteration, means, assignments, math.inf)
        if assignments:
            step._cost = partial(self.cost_of, step.means, step.assignments)
        step._old_means, step._old_assignments = self.means, self.assignments
        self.means, self.assignments = step.means, step.assignments or self.assignments
        self.listener(step)

    def start(self, run: int, means: list[list[float]]) -> None:
        self.run, self.assignments = run, []
        self("start", 0, means, [])

    def done(self, run: int, best: Result) -> None:
        self.run = run
        self("done", best.iterations, best.means, best.assignments)


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
