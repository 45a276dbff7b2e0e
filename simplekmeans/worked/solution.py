"""A worked answer: the rounds of k-means, printed as a textbook does."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from .. import checks
from ..kmeans import KMeans
from ..reporting.printing import counted, printable
from ..step import Step
from ..vector import Vector
from .page import Block, Heading, Page, Paragraph
from .rounds import Round, rounds_in
from .starts import clusters_of, means_of_groups, means_or_named_points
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
) -> Solution:
    """Work an exercise, from a `start` of means or of points' names, or from first `groups`."""
    points = checks.some_points(points)
    labels = checks.names(names, len(points), "P")
    if start is not None and groups is None:
        means = means_or_named_points(list(start), points, labels)
    elif groups is not None and start is None:
        groups = list(groups)
        means = means_of_groups(points, groups)
    else:
        raise TypeError("give either start, a list of means or of names, or groups")

    steps: list[Step] = []
    KMeans(len(means), start=means).train(points, on_step=steps.append)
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
        kept_run = steps[-1].run
        self.steps = [step for step in steps if step.run == kept_run]
        self.squared = squared
        self.first_clusters = [] if groups is None else clusters_of(groups)

    @cached_property
    def rounds(self) -> list[Round]:
        rounds = rounds_in(self.steps, self.points, self.squared)
        if len(rounds) == 2 and rounds[0].assignments == self.first_clusters:
            return rounds[:1]  # the first groups were final, which one round is enough to show
        return rounds

    def blocks(self) -> list[Block]:
        excuse = self.why_too_long()
        if excuse:
            return [Paragraph([excuse])]

        wording = Wording(self.points, self.names)
        kind = "Squared" if self.squared else "Straight-line"
        blocks: list[Block] = [Paragraph([f"{kind} distances; a * marks the nearest mean."])]
        if self.first_clusters:
            averages = wording.averages(self.first_clusters, self.steps[0].means)
            blocks.append(Paragraph(["The first groups:", *averages]))

        previous = self.first_clusters
        for number, this in enumerate(self.rounds, start=1):
            if this.note:
                blocks.append(Paragraph([f"The loop is {this.note}."]))
            blocks.append(Heading(f"Round {number}", level=3))
            blocks.append(wording.table(this))
            blocks.append(wording.remarks(this, previous))
            previous = this.assignments
        return blocks

    def why_too_long(self) -> str:
        """Return a sentence if the work is past a limit, or else an empty text."""
        k = len(self.steps[-1].means)
        rounds = sum(step.kind == "assign" for step in self.steps)
        distances = len(self.points) * k * rounds
        if len(self.points) <= MAX_POINTS and distances <= MAX_DISTANCES:
            return ""
        return (
            f"The work is too long to show: {counted(len(self.points), 'point')} and "
            f"{counted(rounds, 'round')} make {distances:,} distances. The limits are "
            f"{MAX_POINTS} points and {MAX_DISTANCES:,} distances."
        )
