"""From `tell("move")` in the loop to the `Step` that a listener gets, with its words."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from operator import ne

from .. import vector
from ..engine import empty_clusters
from ..engine.ledger import assign_quickly
from ..step import Listener, Snapshot, Step
from ..vector import Means, Vector
from .printing import coordinates, counted, listed

TINY = 12  # with up to this many points and coordinates, a printed step lists what changed

type Tell = Callable[[str], None]  # it is called with the kind of step that has just happened


def tell_nobody(kind: str) -> None:
    """What `tell` does when nobody listens."""


def tell_listener(
    listener: Listener | None,
    snapshot: Callable[[], Snapshot],
    points: Sequence[Vector],
    weights: Vector,
    from_sample: bool,  # whether each run's first means are learned from a sample
) -> Tell:
    """Return the `tell` for one `train`."""
    if listener is None:
        return tell_nobody
    if not callable(listener):
        raise TypeError(f"on_step must be a function such as print, not {listener!r}")
    narrator = Narrator(points, weights, snapshot(), from_sample)

    def tell(kind: str) -> None:
        listener(narrator.next_step(kind, snapshot()))

    return tell


def from_groups(
    listener: Listener | None, groups: list[int], points: Sequence[Vector]
) -> Listener | None:
    """Return the listener for a model that starts at the means of these first groups, if any.

    The model knows only those means. On paper, the points are in clusters from the start.
    """
    if listener is None or not groups:
        return listener

    def listen(step: Step) -> None:
        if step.kind == "start":
            cost = partial(cost_of, points, [1.0] * len(points), step.means, groups)
            words = f"the loop begins with {counted(len(step.means), 'group')} and their means"
            details = [*step.details, f"assignments {groups}"] if step.details else []
            step = Step("start", step.run, 0, step.means, groups, cost, words, details)
        elif step.kind == "assign" and step.changed is None:
            step.changed = count_changed(groups, step.assignments)
            step.words = describe_changed(step.changed)
        listener(step)

    return listen


def count_changed(before: Sequence[int], after: Sequence[int]) -> int:
    return sum(map(ne, before, after))


def describe_changed(changed: int) -> str:
    return f"{counted(changed, 'point')} changed cluster"


def cost_of(
    points: Sequence[Vector], weights: Vector, means: Means, assignments: Sequence[int]
) -> float:
    cost = 0.0
    for point, weight, cluster in zip(points, weights, assignments):
        cost += weight * vector.squared_distance(point, means[cluster])
    return cost


class Narrator:
    """Makes each step by comparing the model `now` with the model `before`."""

    def __init__(
        self, points: Sequence[Vector], weights: Vector, first: Snapshot, from_sample: bool
    ) -> None:
        self.points = points
        self.weights = weights
        self.from_sample = from_sample
        self.is_tiny = len(points) <= TINY and len(points[0]) <= TINY
        self.before = first
        self.now = first
        self.clusters: list[int] = []  # of the points, as the steps so far have told them
        self.stuck_costs: list[float] = []  # where the loop was stuck, since the last "keep"
        self.kinds_by_run: dict[int, list[str]] = defaultdict(list)

    def next_step(self, kind: str, now: Snapshot) -> Step:
        self.before = self.now
        self.now = now
        self.kinds_by_run[now.run].append(kind)
        is_jump = kind in ("swap", "shift")
        if is_jump:
            self.stuck_costs.append(self.cost_at(self.before))

        changed = None
        crossed = {}
        if kind == "assign" and self.clusters:
            changed = count_changed(self.clusters, now.assignments)
        if kind == "shift":
            self.clusters = assign_quickly(self.points, now.means)
            crossed = self.find_crossers()
        elif kind != "swap":  # which moves a mean, and no point
            self.clusters = now.assignments

        words = self.describe(kind, changed, crossed)
        if kind in ("start", "keep"):
            self.stuck_costs = []
        return Step(
            kind,
            now.run,
            now.iterations,
            now.means,
            now.assignments,
            partial(self.cost_at, now),
            words,
            self.details(kind),
            changed=changed,
            stuck=is_jump and self.before.converged,
            crossed=crossed,
        )

    def cost_at(self, state: Snapshot) -> float:
        """Return the cost, which inside the loop the model has not worked out."""
        if state.cost < math.inf or not state.assignments:
            return state.cost
        return cost_of(self.points, self.weights, state.means, state.assignments)

    def find_crossers(self) -> dict[int, int]:
        crossed = {}
        for i, cluster in enumerate(self.clusters):
            if cluster != self.before.assignments[i]:
                crossed[i] = cluster
        return crossed

    def describe(self, kind: str, changed: int | None, crossed: dict[int, int]) -> str:
        if kind == "start":
            return self.describe_start()
        if kind == "assign":
            return self.describe_assign(changed)
        if kind == "move":
            return self.describe_move()
        if kind == "swap":
            return self.describe_swap()
        if kind == "shift":
            return self.describe_shift(crossed)
        if kind == "keep":
            return self.describe_keep()
        return self.describe_done()

    def describe_start(self) -> str:
        who = f"run {self.now.run}" if self.now.run else "the loop"  # it may be the only run
        words = f"{who} begins with {counted(len(self.now.means), 'mean')}"
        if self.from_sample:
            words += ", learned from a sample of the points"
        return words

    def describe_assign(self, changed: int | None) -> str:
        if changed is None:
            return f"{counted(len(self.points), 'point')} joined the nearest mean"
        return describe_changed(changed)

    def describe_move(self) -> str:
        longest = max(map(vector.distance, self.before.means, self.now.means))
        words = f"the longest move was {longest:.4g}"
        empty = empty_clusters.find(len(self.now.means), self.now.assignments, self.weights)
        if empty:
            numbers = listed([str(cluster) for cluster in empty])
            words += f"; empty cluster {numbers} restarts at a far point"
        return words

    def describe_swap(self) -> str:
        has_moved = list(map(ne, self.before.means, self.now.means))
        cluster = has_moved.index(max(has_moved))
        old = self.spell_mean(self.before, cluster)
        new = self.spell_mean(self.now, cluster)
        return f"{self.describe_reason()}, so mean {cluster} jumps from {old} to {new}"

    def describe_shift(self, crossed: dict[int, int]) -> str:
        crossings = []
        if self.is_tiny:
            for i, cluster in crossed.items():
                point = listed(coordinates(self.points[i]))
                crossings.append(f"[{point}] crosses to cluster {cluster}")
        who = ", ".join(crossings) or "single points cross a border"
        words = f"{self.describe_reason()}, so {who} and the means follow"
        if len(self.stuck_costs) > 1:
            words += ", which completes the swap"
        return words

    def describe_reason(self) -> str:
        """Say why there is a swap or a shift."""
        cost = f"cost {self.stuck_costs[-1]:.6g}"
        previous_kind = self.kinds_by_run[self.now.run][-2]
        if previous_kind == "keep":
            return f"{cost} can fall further"
        return f"stuck at {cost}" if self.before.converged else f"stopped at {cost}"

    def describe_keep(self) -> str:
        """Give as many digits as it takes to show the fall."""
        for digits in range(6, 18):
            old = f"{self.stuck_costs[0]:.{digits}g}"
            new = f"{self.now.cost:.{digits}g}"
            if old != new:
                break
        return f"the cost fell from {old} to {new}"

    def describe_done(self) -> str:
        parts = []
        if len(self.kinds_by_run) > 1:
            parts.append(f"run {self.now.run} was the cheapest")
        if self.now.converged:
            parts.append("the loop has converged")
        else:
            parts.append("the loop stopped without converging")
        if self.now.swaps_tried:
            parts.append(f"{counted(self.now.swaps_tried, 'swap')} tried, {self.what_helped()}")
        return "; ".join(parts)

    def what_helped(self) -> str:
        kinds = self.kinds_by_run[self.now.run]
        if "swap" in kinds:
            return f"{kinds.count('swap')} helped"
        if "shift" in kinds:
            return "none helped, but a shift did"
        return "none helped"

    def details(self, kind: str) -> list[str]:
        """For tiny data, list whatever this kind of step changes."""
        if not self.is_tiny:
            return []
        lines = []
        if kind not in ("assign", "keep"):
            means = [self.spell_mean(self.now, cluster) for cluster in range(len(self.now.means))]
            lines.append("means " + ", ".join(means))
        if kind in ("assign", "done"):
            lines.append(f"assignments {self.now.assignments}")
        return lines

    def spell_mean(self, state: Snapshot, cluster: int) -> str:
        members = []
        for point, assignment in zip(self.points, state.assignments):
            if assignment == cluster:
                members.append(point)
        return f"[{listed(coordinates(state.means[cluster], members), TINY)}]"
