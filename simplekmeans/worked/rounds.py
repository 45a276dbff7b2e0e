"""A round is one assigning and the move that follows it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from .. import vector
from ..step import Step
from ..vector import Means, Vector


class Round(NamedTuple):
    start: Means  # the means that the round began with
    distances: list[list[float]]  # from each point to each of those
    assignments: list[int]  # the groups chosen from those distances
    means: Means  # the averages of those groups
    cost: float  # of those groups around those averages
    note: str  # what a search did to get this start


def rounds_in(steps: Sequence[Step], points: Sequence[Vector], squared: bool) -> list[Round]:
    """Return a round for each step that assigns."""
    rounds = []
    for before, step, after in zip(steps, steps[1:], steps[2:]):
        if step.kind != "assign":
            continue
        moved = after if after.kind == "move" else step
        distances = distance_table(points, step.means, squared)
        note = before.describe() if before.kind in ("swap", "shift") else ""
        rounds.append(Round(step.means, distances, step.assignments, moved.means, moved.cost, note))
    return rounds


def distance_table(points: Sequence[Vector], means: Means, squared: bool) -> list[list[float]]:
    measure = vector.squared_distance if squared else vector.distance
    table = []
    for point in points:
        table.append([measure(point, center) for center in means])
    return table
