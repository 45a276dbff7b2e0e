"""What training tells its listener: a `Step` for each thing that happens on the way to the answer.

start   the first means of a run are placed
assign  every point goes to its nearest mean
move    every mean goes to the middle of its points
swap    the loop was stuck, so one mean jumps elsewhere, and the loop runs again
shift   the loop was stuck, so single points cross a border, and the loop runs again
keep    that lowered the cost
done    the result, equal to the trained model
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from .vector import Means, Vector


class Snapshot(NamedTuple):
    """The state of a model at one moment. Others are handed this, and never the model."""

    means: Means
    assignments: list[int]
    cost: float
    iterations: int
    converged: bool
    run: int
    swaps_tried: int


class Step:
    """One step of training. Until points are assigned, `cost` is infinite.

    changed  for "assign": how many points changed cluster, or None if they had none before.
             A point that crossed in a shift is counted there, and not here again
    stuck    for "swap" and "shift": whether the loop before it had converged
    crossed  for "shift": the index of each point that crosses a border, and its new cluster
    """

    def __init__(
        self,
        kind: str,
        run: int,
        iteration: int,
        means: Sequence[Vector],
        assignments: Sequence[int],
        cost: float | Callable[[], float],
        words: str = "",
        details: Sequence[str] = (),  # more lines to print
        *,
        changed: int | None = None,
        stuck: bool = False,
        crossed: Mapping[int, int] | None = None,
    ) -> None:
        self.kind = kind
        self.run = run
        self.iteration = iteration
        self.means = [list(center) for center in means]
        self.assignments = list(assignments)
        self.changed = changed
        self.stuck = stuck
        self.crossed = dict(crossed or {})
        self._cost = cost
        self.words = words or kind
        self.details = details

    @property
    def cost(self) -> float:
        """The cost. It is worked out when first asked for, since many listeners never ask."""
        if callable(self._cost):
            self._cost = self._cost()
        return self._cost

    def describe(self) -> str:
        """Say in a few words what happened."""
        return self.words

    def __str__(self) -> str:
        line = f"{self.kind:<6} {self.iteration:>2}: {self.describe()}"
        if self.assignments and self.kind != "keep":  # the words of "keep" give the cost
            line += f"; cost {self.cost:.6g}"
        return "\n           ".join([line, *self.details])

    def __repr__(self) -> str:
        return f"<Step {self.kind}, run {self.run}, iteration {self.iteration}>"

    def __iter__(self) -> Iterator[object]:
        return iter((self.kind, self.run, self.iteration, self.means, self.assignments, self.cost))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Step) and tuple(self) == tuple(other)


type Listener = Callable[[Step], object]


def all_of(listeners: Sequence[Listener]) -> Listener | None:
    """Return one listener that calls each of these, or None if there are none."""
    if not listeners:
        return None

    def call_each(step: Step) -> None:
        for listener in listeners:
            listener(step)

    return call_each
