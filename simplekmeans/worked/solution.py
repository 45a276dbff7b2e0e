"""A worked answer: what a careful student gets with exact fractions, printed as a textbook does."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from .. import checks
from ..subsets import members_of
from ..summary import is_listed_by_value
from ..text.printing import as_name, counted
from ..vector import Means, Vector
from . import first_means
from .exact import (
    ZERO,
    Fraction,
    Point,
    floats,
    spell,
    spell_point,
    times_ten_to,
    total,
    with_decimals,
)
from .page import Block, Heading, Page, PageTable, Paragraph
from .rounds import Distance, ExactRound, Problem, distance_for, measure

# Longer work is not printed.
MAX_POINTS = 100
MAX_DISTANCES = 5000

DECIMALS = 2  # of a distance, unless it takes more to see which mean is nearest
ABOUT_MANHATTAN = (
    "The means are still averages, and the cost is still the sum of squared straight-line "
    "distances. So the cost may rise from one round to the next."
)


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

    if start is not None and groups is None:
        means = first_means.means_or_named_points(readable_twice(list(start)), typed, labels)
        k = checks.count(len(means), "k")
        checks.training_data(checked, None, k, checks.points(means))
        return Solution(problem, [Loop("start", problem.rounds_from_means(means))])
    if groups is not None and start is None:
        groups = list(groups)
        clusters = first_means.clusters_of(groups, len(checked))
        k = max(clusters) + 1
        checks.training_data(checked, None, k, start="groups")  # are there k distinct points?
        loop = Loop("start", problem.rounds_from_groups(clusters, k))
        return Solution(problem, [loop], preface=first_means.which_group_is_which(groups))
    raise TypeError("give either start, a list of means or of names, or groups")


def readable_twice(rows: Any) -> Any:
    """Rows are read once to check them, and once exactly. A generator can be read only once."""
    if not isinstance(rows, (list, tuple, Iterator)):
        return rows
    return [list(row) if isinstance(row, Iterator) else row for row in rows]


class Loop(NamedTuple):
    cause: str  # "start", or "swap" or "shift" if the search found its start
    rounds: list[ExactRound]


class Round(NamedTuple):
    """A round with its exact numbers given as floats."""

    start: Means  # the means that the round began with
    distances: list[list[float]]  # from each point to each of those
    assignments: list[int]  # the groups chosen from those distances
    means: Means  # the averages of those groups
    cost: float  # of those groups around those averages
    costs: list[float]  # each cluster's part of that


class Solution(Page):
    """The rounds of one loop or more. A `preface` is printed before them, and a `closing` after."""

    def __init__(self, problem: Problem, loops: list[Loop], preface: str = "") -> None:
        self.problem = problem
        self.loops = loops
        self.preface = preface
        self.closing = ""
        self.exact_rounds = [this for loop in loops for this in loop.rounds]
        self.names = [as_name(name) for name in problem.names]

    @cached_property
    def rounds(self) -> list[Round]:
        return [in_floats(this, self.problem) for this in self.exact_rounds]

    def blocks(self) -> list[Block]:
        blocks: list[Block] = [Paragraph([self.preface])] if self.preface else []
        excuse = self.why_too_long()
        if excuse:
            return [*blocks, Paragraph([excuse])]

        blocks.append(self.legend())
        done = 0  # rounds so far
        for cause, rounds in self.loops:
            first = rounds[0]
            if cause != "start":
                blocks.append(self.new_start(cause, self.exact_rounds[done - 1], first))
            elif first.previous:
                averages = self.averages(first.previous, first.start)
                blocks.append(Paragraph(["The first groups:", *averages]))
            for number, this in enumerate(rounds, start=done + 1):
                blocks.append(Heading(f"Round {number}", level=3))
                blocks.append(self.table(this))
                blocks.append(self.remarks(number))
            if not rounds[-1].changed_nothing():
                blocks.append(why_it_repeats(rounds, done))
            done += len(rounds)
        if self.closing:
            blocks.append(Paragraph([self.closing]))
        return blocks

    def why_too_long(self) -> str:
        """Return a sentence if the work is past a limit, or else an empty text."""
        points = len(self.names)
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

    def legend(self) -> Paragraph:
        kind = self.problem.distance
        lines = [f"{kind.value.capitalize()} distances; a * marks the nearest mean."]
        if kind is Distance.MANHATTAN:
            lines.append(ABOUT_MANHATTAN)
        return Paragraph(lines)

    def table(self, this: ExactRound) -> PageTable:
        """A row for each point, with its distance to each mean."""
        header = ["point"]
        for cluster, center in enumerate(this.start):
            header.append(f"to {cluster} {spell_point(center)}")

        distances = self.problem.distances(this.start)
        decimals = decimals_for(distances, this.nearest)
        rows = [header]
        for title, row, chosen in zip(self.row_titles, distances, this.assignments):
            cells = [title]
            for cluster, distance in enumerate(row):
                mark = "*" if cluster == chosen else " "
                cells.append(with_decimals(distance, decimals) + mark)
            rows.append(cells)
        return PageTable(rows)

    @cached_property
    def row_titles(self) -> list[str]:
        points = map(spell_point, self.problem.points)
        return [f"{name} {point}" for name, point in zip(self.names, points)]

    def remarks(self, number: int) -> Paragraph:
        """What follows from the table of a round. Rounds are numbered from 1."""
        this = self.exact_rounds[number - 1]
        before = this.previous
        if not before and number > 1:  # after a swap, the points still have their old groups
            before = self.exact_rounds[number - 2].assignments

        lines = []
        for name, nearest in zip(self.names, this.nearest):
            if len(nearest) > 1:
                lines.append(
                    f"Tie: {name} is equally near means {' and '.join(map(str, nearest))}; "
                    f"the lowest number wins, so it joins {nearest[0]}."
                )
        changed = [self.names[i] for i in differences(before, this.assignments)]
        if changed:
            lines.append(f"Changed cluster: {', '.join(changed)}.")
        lines += self.averages(this.assignments, this.means)
        lines.append(f"Cost, the sum of squared distances to these means: {self.cost(this)}")
        if this.changed_nothing():
            lines.append("No point changed cluster, so no mean moves and the loop stops.")
        return Paragraph(lines)

    def averages(self, groups: list[int], means: list[Point]) -> list[str]:
        """A line for each cluster, with how its mean is found, and its cost."""
        names = self.names
        if is_listed_by_value(self.problem.names, len(means[0])):
            names = [spell(x) for [x] in self.problem.points]
        costs = self.problem.costs(groups, means)

        lines = []
        for cluster, members in enumerate(members_of(groups, len(means))):
            center = means[cluster]
            if members:
                listed = ", ".join(names[i] for i in members)
                added = [x * Fraction(len(members)) for x in center]
                lines.append(
                    f"Cluster {cluster} = {{{listed}}}: mean {spell_point(added)} / {len(members)} "
                    f"= {spell_point(center)}; cost {spell(costs[cluster])}"
                )
            else:
                lines.append(
                    f"Cluster {cluster} is empty, so its mean goes to the point farthest from the "
                    f"other means: {spell_point(center)}"
                )
        return lines

    def cost(self, this: ExactRound) -> str:
        return spell(total(self.problem.costs(this.assignments, this.means)))

    def new_start(self, cause: str, stuck: ExactRound, first: ExactRound) -> Paragraph:
        """Say what the search did between the last round of one loop and the first of the next."""
        opening = f"The loop is stuck at cost {self.cost(stuck)}, so"
        phrases = []
        if cause == "swap":
            for cluster in differences(stuck.means, first.start):
                old = spell_point(stuck.means[cluster])
                new = spell_point(first.start[cluster])
                phrases.append(f"mean {cluster} jumps from {old} to {new}")
            return Paragraph([f"{opening} {', '.join(phrases)}."])
        for i in differences(stuck.assignments, first.previous):
            phrases.append(f"{self.names[i]} crosses to cluster {first.previous[i]}")
        averages = self.averages(first.previous, first.start)
        return Paragraph([f"{opening} {', '.join(phrases)} and the means follow:", *averages])


def differences[T](before: list[T], after: list[T]) -> list[int]:
    """Return the indexes at which two lists differ."""
    return [i for i, (old, new) in enumerate(zip(before, after)) if old != new]


def decimals_for(distances: list[list[Fraction]], nearest_means: list[list[int]]) -> int:
    """Whole distances need no decimals. Others get so many that no close call looks like a tie."""
    if all(distance.denominator == 1 for row in distances for distance in row):
        return 0
    decimals = DECIMALS
    for row, nearest in zip(distances, nearest_means):
        others = [distance for cluster, distance in enumerate(row) if cluster not in nearest]
        if others:
            lead = min(others) - row[nearest[0]]
            while ZERO < lead < times_ten_to(-decimals):
                decimals += 1
    return decimals


def why_it_repeats(rounds: list[ExactRound], rounds_before: int) -> Paragraph:
    history = [this.previous for this in rounds]
    index = history.index(rounds[-1].assignments)
    earlier = f"the groups of round {rounds_before + index}" if index else "the first groups"
    return Paragraph(
        [f"These are {earlier} again. The rounds would repeat forever, so the loop stops here."]
    )


def too_many_points(count: int) -> str:
    return f"The work is too long to show: {count:,} points, and the limit is {MAX_POINTS}."


def in_floats(this: ExactRound, problem: Problem) -> Round:
    """There is no limit on the points here, so their roots are taken in floats, which is quick."""
    rows, denominator = measure(problem.points, this.start, problem.distance)
    distances = []
    for row in rows:
        values = [numerator / denominator for numerator in row]
        if problem.distance is Distance.STRAIGHT_LINE:
            values = [math.sqrt(value) for value in values]
        distances.append(values)
    costs = problem.costs(this.assignments, this.means)
    return Round(
        start=floats(this.start),
        distances=distances,
        assignments=list(this.assignments),
        means=floats(this.means),
        cost=float(total(costs)),
        costs=list(map(float, costs)),
    )
