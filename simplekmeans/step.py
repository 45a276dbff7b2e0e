"""What training tells its listener: a `Step` for each thing that happens on the way to the answer.

start   the first means of a run are placed
assign  every point goes to its nearest mean
move    every mean goes to the middle of its points
swap    the loop was stuck, so one mean jumps elsewhere, and the loop runs again
shift   the loop was stuck, so single points cross a border, and the loop runs again
keep    that lowered the cost
done    the result, equal to the trained model
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from copy import copy
from functools import partial
from operator import ne
from typing import TYPE_CHECKING, Callable

from . import vector
from .bookkeeping import empty_clusters
from .bookkeeping.distances import exactly_nearest
from .reporting.printing import coordinates, counted, listed
from .vector import Vector

if TYPE_CHECKING:
    from .kmeans import KMeans

TINY = 12  # with up to this many points and coordinates, a printed step lists what changed


class Step:
    """A snapshot of training. Until points are assigned, `cost` is infinite."""

    def __init__(
        self,
        kind: str,
        run: int,
        iteration: int,
        means: Sequence[Vector],
        assignments: Sequence[int],
        cost: float | Callable[[], float],
        words: str = "",
        details: Sequence[str] = (),
    ) -> None:
        self.kind, self.run, self.iteration = kind, run, iteration
        self.means = [list(mean) for mean in means]
        self.assignments = list(assignments)
        self._cost, self._words, self._details = cost, words or kind, details

    @property
    def cost(self) -> float:
        """The cost, worked out when first asked for, so that a progress bar costs nothing."""
        if callable(self._cost):
            self._cost = self._cost()
        return self._cost

    def describe(self) -> str:
        """Say in a few words what happened."""
        return self._words

    def __str__(self) -> str:
        cost = f"; cost {self.cost:.6g}" if self.assignments and self.kind != "keep" else ""
        line = f"{self.kind:<6} {self.iteration:>2}: {self.describe()}{cost}"
        return "\n           ".join([line, *self._details])

    def __repr__(self) -> str:
        return f"<Step {self.kind}, run {self.run}, iteration {self.iteration}>"

    def __iter__(self) -> Iterator[object]:
        return iter((self.kind, self.run, self.iteration, self.means, self.assignments, self.cost))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Step) and tuple(self) == tuple(other)


Listener = Callable[[Step], object]
Tell = Callable[[str], None]


def all_of(listeners: Sequence[Listener]) -> Listener | None:
    """Return one listener that calls each of these, or None if there are none."""
    if not listeners:
        return None

    def call_each(step: Step) -> None:
        for listener in listeners:
            listener(step)

    return call_each


def silence(kind: str) -> None:
    """What `tell` does when nobody listens."""


class Narrator:
    """The `tell` that hands a listener a snapshot of the model, with words for what changed."""

    def __init__(
        self, listener: Listener, model: KMeans, points: Sequence[Vector], weights: Vector
    ) -> None:
        if not callable(listener):
            raise TypeError(f"on_step must be a function such as print, not {listener!r}")
        self.listener, self.model, self.points, self.weights = listener, model, points, weights
        self.tiny = max(len(points), len(points[0])) <= TINY
        self.before = copy(model)  # the model at the last step
        self.stuck_at: list[float] = []  # the costs at which the loop stuck, since the last "keep"
        self.story: dict[int, list[str]] = {}  # the kinds of step that each run has had

    def __call__(self, kind: str) -> None:
        now = copy(self.model)  # a snapshot, as training replaces lists and never edits them
        if kind == "start" and now.run in self.story:
            kind = "swap" if sum(map(ne, self.before.means, now.means)) == 1 else "shift"
            self.stuck_at.append(self.before.total_cost(self.points, self.weights))
        self.story.setdefault(now.run, []).append(kind)
        words, details = self.describe(kind, self.before, now), []
        if self.tiny:
            if kind not in ("assign", "keep"):
                details.append("means " + ", ".join(self.place(now, i) for i in range(now.k)))
            if kind in ("assign", "done"):
                details.append(f"assignments {now.assignments}")
        if kind in ("start", "keep"):
            self.stuck_at = []
        self.before = now
        measure = partial(now.total_cost, self.points, self.weights)
        cost = measure if now.assignments and now.cost == math.inf else now.cost
        self.listener(
            Step(kind, now.run, now.iterations, now.means, now.assignments, cost, words, details)
        )

    def describe(self, kind: str, before: KMeans, now: KMeans) -> str:
        if kind == "start":
            return f"run {now.run} begins with {counted(now.k, 'mean')}"
        if kind == "assign" and not before.assignments:
            return f"{counted(len(self.points), 'point')} joined the nearest mean"
        if kind == "assign":
            changed = sum(map(ne, before.assignments, now.assignments))
            return f"{counted(changed, 'point')} changed cluster"
        if kind == "move":
            words = f"the longest move was {max(map(vector.distance, before.means, now.means)):.4g}"
            empty = listed(
                list(map(str, empty_clusters.find(now.k, now.assignments, self.weights)))
            )
            return f"{words}; empty cluster {empty} restarts at a far point" if empty else words
        if kind == "keep":
            old, new = self.stuck_at[0], now.cost
            digits = next(n for n in range(6, 18) if f"{old:.{n}g}" != f"{new:.{n}g}")
            return f"the cost fell from {old:.{digits}g} to {new:.{digits}g}"
        if kind == "done":
            words = "the loop has converged" if now.converged else "max_iterations ended the loop"
            if now.swaps_tried:
                story = self.story[now.run]
                words += f"; {counted(now.swaps_tried, 'swap')} tried, "
                words += f"{story.count('swap') or 'none'} helped"
                words += ", but a shift did" if "shift" in story and "swap" not in story else ""
            return words if now.runs == 1 else f"run {now.run} was the cheapest; {words}"
        stuck = f"{'stopped' if before.iterations == now.max_iterations else 'stuck'} at cost "
        stuck += f"{self.stuck_at[-1]:.6g}, so"
        if kind == "swap":
            i = list(map(ne, before.means, now.means)).index(True)
            return f"{stuck} mean {i} jumps from {self.place(before, i)} to {self.place(now, i)}"
        words = f"{stuck} {self.crossers(before, now)} and the means follow"
        return f"{words}, which completes the swap" if len(self.stuck_at) > 1 else words

    def crossers(self, before: KMeans, now: KMeans) -> str:
        """Name the points that a shift took to another cluster, if the data is tiny."""
        words = []
        for point, home in zip(self.points, before.assignments) if self.tiny else ():
            if (new := exactly_nearest(point, now.means)) != home:
                words.append(f"[{listed(coordinates(point))}] crosses to cluster {new}")
        return ", ".join(words) or "single points cross a border"

    def place(self, model: KMeans, cluster: int) -> str:
        members = [p for p, a in zip(self.points, model.assignments) if a == cluster]
        return f"[{listed(coordinates(model.means[cluster], members), TINY)}]"
