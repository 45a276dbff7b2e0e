"""What the player keeps of the steps that it hears."""

from array import array
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ... import checks
from ...step import Step
from ...vector import Vector
from ..view import Source

MAX_FRAMES = 1000


class Frame(NamedTuple):
    kind: str
    run: int
    round: int  # as on paper: the nth assigning of a run, and the move that follows it
    means: dict[int, Vector]
    assignments: Sequence[int]  # empty while the points have no clusters
    cost: float
    words: str
    stuck: bool  # whether the loop had converged before this swap or shift
    crossed: dict[int, int]  # in a shift: which points cross, and to which cluster


class Recording:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.frames: list[Frame] = []
        self.heard = 0  # steps, with those that got no frame
        self.rounds: Counter[int] = Counter()  # so far, for each run
        self.result: Step | None = None

    def add(self, step: Step) -> None:
        self.check(step)
        self.heard += 1
        self.rounds[step.run] += 1 if step.kind == "assign" else 0
        if step.kind == "done":
            self.result = step
        if step.kind == "done" or self.heard < frame_limit(len(self.source.points)):
            self.frames.append(self.frame_of(step))

    def check(self, step: Step) -> None:
        checks.kind(step, Step, "train")
        if self.result is not None:
            raise ValueError("a Player shows one train: make a new one for the next")
        same_count = len(step.assignments) in (0, len(self.source.points))
        same_dimensions = len(step.means[0]) == self.source.dimensions
        if not (same_count and same_dimensions):
            raise ValueError("the steps come from other points than the player was given")

    def frame_of(self, step: Step) -> Frame:
        return Frame(
            kind=step.kind,
            run=step.run,
            round=self.rounds[step.run],
            means=dict(enumerate(step.means)),
            assignments=array("H", step.assignments),  # a quarter of the memory of a list
            cost=step.cost,
            words=step.describe(),
            stuck=step.stuck,
            crossed=step.crossed,
        )

    def places_of_means(self, run: int | None = None) -> list[Vector]:
        """Return every place where a mean has been: in this run, or else in any."""
        frames = [frame for frame in self.frames if run in (None, frame.run)]
        return [center for frame in frames for center in frame.means.values()]


def frame_limit(point_count: int) -> int:
    """A frame's cost takes a pass over all the points, so many points get fewer frames."""
    return min(MAX_FRAMES, 100 + 10_000_000 // point_count)
