"""What the player keeps of the steps that it hears."""

from __future__ import annotations

from typing import NamedTuple

from ... import checks
from ...step import Step
from ...vector import Means
from ..view import View

MAX_FRAMES = 1000


class Frame(NamedTuple):
    """One step, cut down to the points that are shown."""

    kind: str
    run: int
    iteration: int
    means: Means
    assignments: list[int]  # empty while the points have no clusters
    cost: float
    words: str
    stuck: bool  # whether the loop had converged before this swap or shift


class Recording:
    def __init__(self, view: View) -> None:
        self.view = view
        self.frames: list[Frame] = []
        self.heard = 0  # steps, with those that got no frame
        self.result: Step | None = None

    def add(self, step: Step) -> None:
        self.check(step)
        self.heard += 1
        if step.kind == "done":
            self.result = step
        if step.kind == "done" or self.heard < frame_limit(len(self.view.points)):
            self.frames.append(self.frame_of(step))

    def check(self, step: Step) -> None:
        checks.kind(step, Step, "train")
        if self.result is not None:
            raise ValueError("a Player shows one train: make a new one for the next")
        same_count = len(step.assignments) in (0, len(self.view.points))
        same_dimensions = len(step.means[0]) == self.view.dimensions
        if not (same_count and same_dimensions):
            raise ValueError("the steps come from other points than the player was given")

    def frame_of(self, step: Step) -> Frame:
        assignments = []
        if step.assignments:
            assignments = [step.assignments[index] for index in self.view.shown]
        return Frame(
            kind=step.kind,
            run=step.run,
            iteration=step.iteration,
            means=step.means,
            assignments=assignments,
            cost=step.cost,
            words=step.describe(),
            stuck=step.stuck,
        )


def frame_limit(point_count: int) -> int:
    """A frame's cost takes a pass over all the points, so many points get fewer frames."""
    return min(MAX_FRAMES, 100 + 10_000_000 // point_count)
