"""A worked answer. A round is one assigning and the move that follows it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from .. import checks, vector
from ..bookkeeping.distances import MARGIN, members_of
from ..kmeans import KMeans
from ..reporting.printing import coordinates, counted, in_order, number, printable
from ..step import Step
from ..vector import Means, Vector
from .page import Page
from .starts import means_of_groups, named_points

MAX_POINTS, MAX_DISTANCES = 100, 5000  # that are printed


class Round(NamedTuple):
    start: Means  # the means that the round began with
    distances: list[list[float]]  # from each point to each of those
    assignments: list[int]  # the groups chosen from those distances
    means: Means  # the averages of those groups
    cost: float  # of those groups around those averages
    note: str  # what a search did to get this start


def solve(
    points: Iterable[Vector],
    start: Iterable[Any] | None = None,
    names: Iterable[object] | None = None,
    *,
    groups: Sequence[object] | None = None,
    squared: bool = False,
) -> Solution:
    """Work an exercise, from a `start` of means or of points' names, or from first `groups`."""
    points = checks.some_points(points)
    labels, groups = checks.names(names, len(points), "P"), None if groups is None else list(groups)
    if (start is None) == (groups is None):
        raise TypeError("give either start, a list of means or of names, or groups")
    given = means_of_groups(points, groups or []) if start is None else list(start)
    if all(isinstance(item, str) for item in given):
        given = named_points(list(map(str, given)), points, labels)
    steps: list[Step] = []
    KMeans(len(given), start=given).train(points, on_step=steps.append)
    return Solution(points, steps, labels, groups, squared)


class Solution(Page):
    """The rounds of the run that a `train` kept, from the steps that it told."""

    def __init__(
        self,
        points: Sequence[Vector],
        steps: Sequence[Step],
        names: Sequence[str],
        groups: Sequence[object] | None = None,
        squared: bool = False,
    ) -> None:
        self.points = points
        # A bare number as a name would read as a coordinate.
        self.names = [f"#{name}" if name.isdigit() else printable(name) for name in names]
        self.steps = [step for step in steps if step.run == steps[-1].run]
        self.squared = squared
        self.first = [] if groups is None else list(map(in_order(groups).index, groups))

    @cached_property
    def rounds(self) -> list[Round]:
        measure, rounds = vector.squared_distance if self.squared else vector.distance, []
        for before, step, after in zip(self.steps, self.steps[1:], self.steps[2:]):
            if step.kind == "assign":
                moved = after if after.kind == "move" else step
                rows = [[measure(point, mean) for mean in step.means] for point in self.points]
                note = before.describe() if before.kind in ("swap", "shift") else ""
                rounds.append(
                    Round(step.means, rows, step.assignments, moved.means, moved.cost, note)
                )
        return rounds[:1] if len(rounds) == 2 and rounds[0].assignments == self.first else rounds

    def blocks(self) -> list[str | list[list[str]]]:
        done, count = self.steps[-1], sum(step.kind == "assign" for step in self.steps)
        size = len(self.points) * len(done.means) * count
        if len(self.points) > MAX_POINTS or size > MAX_DISTANCES:
            return [
                f"The work is too long to show: {counted(len(self.points), 'point')} and "
                f"{counted(count, 'round')} make {size:,} distances. The limits are "
                f"{MAX_POINTS} points and {MAX_DISTANCES:,} distances."
            ]
        kind = "Squared" if self.squared else "Straight-line"
        blocks: list[Any] = [f"{kind} distances; a * marks the nearest mean."]
        if self.first:
            blocks.append("The first groups:\n" + self.averages(self.first, self.steps[0].means))
        previous = self.first
        for n, now in enumerate(self.rounds, start=1):
            if now.note:
                blocks.append(f"The loop is {now.note}.")
            table, remarks = self.table(now)
            changed = [name for name, a, b in zip(self.names, previous, now.assignments) if a != b]
            if changed:
                remarks.append(f"Changed cluster: {', '.join(changed)}.")
            remarks.append(self.averages(now.assignments, now.means))
            remarks.append(f"Cost, the sum of squared distances to these means: {number(now.cost)}")
            if previous and not changed:
                remarks.append("No point changed cluster, so no mean moves and the loop stops.")
            blocks += [f"Round {n}", table, "\n".join(remarks)]
            previous = now.assignments
        return blocks

    def table(self, now: Round) -> tuple[list[list[str]], list[str]]:
        """Return the table of distances, and a sentence for each tie."""
        ties, decimals = [], 2
        for name, row, chosen in zip(self.names, now.distances, now.assignments):
            tied = [i for i, d in enumerate(row) if d <= row[chosen] * (1 + MARGIN)]
            if len(tied) > 1:
                rule = "the lowest number wins" if chosen == tied[0] else "rounding decides"
                ties.append(
                    f"Tie: {name} is equally near means {' and '.join(map(str, tied))}; "
                    f"{rule}, so it joins {chosen}."
                )
            for gap in (d - row[chosen] for i, d in enumerate(row) if i not in tied):
                decimals = max(decimals, math.ceil(-math.log10(gap)))  # no false tie on paper
        if all(d.is_integer() for row in now.distances for d in row):
            decimals = 0
        table = [
            ["point", *(f"to {i} {spelled(mean, self.points)}" for i, mean in enumerate(now.start))]
        ]
        for name, point, row, chosen in zip(
            self.names, self.points, now.distances, now.assignments
        ):
            cells = [f"{d * (1 + 1e-15):.{decimals}f} " for d in row]  # as on paper, halves go up
            cells[chosen] = cells[chosen].replace(" ", "*")
            table.append([f"{name} {spelled(point)}", *cells])
        return table, ties

    def averages(self, assignments: list[int], means: Means) -> str:
        lines = []
        for i, members in enumerate(members_of(assignments, len(means))):
            points = [self.points[m] for m in members]
            total = spelled([math.fsum(column) for column in zip(*points)], points)
            lines.append(
                f"Cluster {i} = {{{', '.join(self.names[m] for m in members)}}}: "
                f"mean {total} / {len(members)} = {spelled(means[i], points)}"
                if members
                else f"Cluster {i} is empty, so its mean goes to the point farthest from the "
                f"other means: {spelled(means[i])}"
            )
        return "\n".join(lines)


def spelled(point: Vector, members: Sequence[Vector] = ()) -> str:
    return f"({', '.join(coordinates(point, members))})"
