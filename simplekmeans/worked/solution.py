"""A worked answer: what a careful student gets with exact fractions, printed as a textbook does."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from .. import checks
from ..text.printing import counted
from ..vector import Means, Vector
from . import starts
from .fraction import total
from .geometry import float_distances, floats
from .model import PaperKMeans, Work
from .page import Block, Heading, Page, Paragraph
from .problem import Problem, distance_for
from .rounds import ExactRound, Loop, start_at, start_from_groups
from .wording import Wording

# Longer work is not printed.
MAX_POINTS = 100
MAX_DISTANCES = 5000


def solve(
    points: Iterable[Vector],
    start: Iterable[Any] | None = None,
    names: Iterable[object] | None = None,
    *,
    groups: Sequence[object] | None = None,
    squared: bool = False,
    manhattan: bool = False,
) -> Solution:
    """Work an exercise, from a `start` of means or of points' names, or from first `groups`.

    >>> solve([[0.2], [0.5]], [[0.1], [0.3]]).rounds[0].assignments  # 0.2 is a true tie
    [0, 1]
    """
    typed = readable_twice(points)
    checked = checks.some_points(typed)
    labels = checks.names(names, len(checked), "P")
    problem = Problem(typed, labels, distance_for(squared, manhattan))

    preface = []
    if start is not None and groups is None:
        means = starts.means_or_named_points(readable_twice(list(start)), typed, labels)
        given = start_at(problem, means)
    elif groups is not None and start is None:
        groups = list(groups)
        clusters = starts.clusters_of(groups, len(checked))
        given = start_from_groups(problem, clusters, k=max(clusters) + 1)
        preface.append(starts.which_group_is_which(groups))
    else:
        raise TypeError("give either start, a list of means or of names, or groups")

    model = PaperKMeans(problem, len(given.means), given)
    model.train(checked)
    return Solution(model.work(), preface)


def readable_twice(rows: Any) -> Any:
    """Rows are read once to check them, and once exactly. A generator can be read only once."""
    if not isinstance(rows, (list, tuple, Iterator)):
        return rows
    return [list(row) if isinstance(row, Iterator) else row for row in rows]


class Round(NamedTuple):
    """A round with its exact numbers given as floats."""

    start: Means  # the means that the round began with
    distances: list[list[float]]  # from each point to each of those
    assignments: list[int]  # the groups chosen from those distances
    means: Means  # the averages of those groups
    cost: float  # of those groups around those averages
    costs: list[float]  # each cluster's part of that


class Solution(Page):
    """The rounds of some work. The sentences of the `preface` are printed before them."""

    def __init__(self, work: Work, preface: Sequence[str] = ()) -> None:
        self.work = work
        self.preface = list(preface)
        self.exact_rounds = [this for loop in work.loops for this in loop.rounds]

    @cached_property
    def rounds(self) -> list[Round]:
        return [in_floats(this, self.work.problem) for this in self.exact_rounds]

    def blocks(self) -> list[Block]:
        blocks: list[Block] = [Paragraph(self.preface)] if self.preface else []
        excuse = self.why_too_long()
        if excuse:
            return [*blocks, Paragraph([excuse])]

        wording = Wording(self.work.problem)
        blocks.append(wording.legend())
        done = 0  # rounds so far
        for loop in self.work.loops:
            if loop.cause != "start":
                blocks.append(wording.new_start(self.exact_rounds[done - 1], loop))
            elif loop.start.groups:
                blocks.append(wording.first_groups(loop.start))
            blocks += blocks_of_loop(loop, wording, first_number=done + 1)
            done += len(loop.rounds)
        return blocks + self.going_back()

    def going_back(self) -> list[Block]:
        """The search tries swaps in floats. After a tie, the exact loop may not gain from one."""
        helpful = self.work.loops[: self.work.kept + 1]
        if len(helpful) == len(self.work.loops):
            return []
        number = sum(len(loop.rounds) for loop in helpful)
        return [Paragraph([f"The cost did not fall, so the result is that of round {number}."])]

    def why_too_long(self) -> str:
        """Return a sentence if the work is past a limit, or else an empty text."""
        points = len(self.work.problem.points)
        if points > MAX_POINTS:
            return too_many_points(points)
        rounds = len(self.exact_rounds)
        distances = points * len(self.exact_rounds[0].means) * rounds
        if distances <= MAX_DISTANCES:
            return ""
        return (
            f"The work is too long to show: {counted(points, 'point')} and "
            f"{counted(rounds, 'round')} make {distances:,} distances, and the limit is "
            f"{MAX_DISTANCES:,}."
        )


def too_many_points(count: int) -> str:
    return f"The work is too long to show: {count:,} points, and the limit is {MAX_POINTS}."


def blocks_of_loop(loop: Loop, wording: Wording, first_number: int) -> list[Block]:
    blocks: list[Block] = []
    previous = loop.start.groups
    for number, this in enumerate(loop.rounds, start=first_number):
        blocks.append(Heading(f"Round {number}", level=3))
        blocks.append(wording.table(this))
        blocks.append(wording.remarks(this, previous))
        previous = this.assignments
    if not loop.converged:
        blocks.append(Paragraph([why_it_repeats(loop, first_number)]))
    return blocks


def why_it_repeats(loop: Loop, first_number: int) -> str:
    history = [this.assignments for this in loop.rounds]
    if history[-1] == loop.start.groups:
        earlier = "the first groups"
    else:
        earlier = f"the groups of round {first_number + history.index(history[-1])}"
    return f"These are {earlier} again. The rounds would repeat forever, so the loop stops here."


def in_floats(this: ExactRound, problem: Problem) -> Round:
    costs = problem.costs(this.assignments, this.means)
    return Round(
        start=floats(this.start),
        distances=float_distances(problem.points, this.start, problem.distance),
        assignments=list(this.assignments),
        means=floats(this.means),
        cost=float(total(costs)),
        costs=list(map(float, costs)),
    )
