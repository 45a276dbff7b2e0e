"""The loop as it is done on paper. A round is one assigning and the move that follows it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..vector import Vector
from .geometry import Point
from .problem import Problem


class Start(NamedTuple):
    means: list[Point]
    groups: list[int]  # whose averages these means are; empty if the start is not from groups


class ExactRound(NamedTuple):
    start: list[Point]  # the means that the round began with
    assignments: list[int]  # the groups chosen by those
    means: list[Point]  # the averages of those groups


class Loop(NamedTuple):
    cause: str  # "start", or "swap" or "shift" if the search found its start
    start: Start
    rounds: list[ExactRound]
    converged: bool  # False if the rounds would repeat forever


def start_at(problem: Problem, means: Iterable[Vector]) -> Start:
    return Start([problem.place(center) for center in means], groups=[])


def start_from_groups(problem: Problem, groups: Sequence[int], k: int) -> Start:
    return Start(problem.move(list(groups), k), list(groups))


def run_loop(problem: Problem, start: Start, cause: str) -> Loop:
    """Assign and move until the groups are ones that we have seen before.

    Those are nearly always the groups of the round before. With Manhattan distances they can be
    older ones. There are only so many ways to form groups, so the loop always ends.
    """
    rounds = []
    means = start.means
    seen = [start.groups]
    while True:
        assignments = problem.assign(means)
        new_means = problem.move(assignments, len(means))
        rounds.append(ExactRound(means, assignments, new_means))
        if assignments in seen:
            return Loop(cause, start, rounds, converged=assignments == seen[-1])
        seen.append(assignments)
        means = new_means
