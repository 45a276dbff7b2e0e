"""FastKMeans: the same answer as KMeans, bit for bit, from far fewer distances.

Late in the loop hardly any point changes cluster, yet KMeans measures every point against every
mean. Suppose that a point's own mean is 2 away, and the next is 7 away. If no mean then moves
more than 1, its own is at most 3 away and the others at least 6. There is no need to measure.

A `Ledger` keeps such records. This class only hands `assign` and `move` to it, and
engine/ledger.py tells how it works.
"""

from collections.abc import Iterable, Sequence
from typing import Self

from . import checks
from .engine.distances import own_squares
from .engine.ledger import Ledger, assign_quickly
from .kmeans import KMeans
from .step import Listener
from .text.narration import Tell, tell_nobody
from .vector import Means, Vector


class FastKMeans(KMeans):
    """KMeans with the same loop and search, but a quicker `assign`, `move` and cost."""

    # These two are there only during `train`.
    _points: checks.Points | None = None
    _ledger: Ledger | None = None

    def train(
        self,
        points: Iterable[Vector],
        weights: Iterable[float] | None = None,
        on_step: Listener | None = None,
    ) -> Self:
        self._points = checks.points(points)
        try:
            super().train(self._points, weights, on_step)
        finally:  # the model keeps no data
            self._points = None
            self._ledger = None
        return self

    def settle(
        self,
        points: Sequence[Vector],
        weights: Vector,
        start: Means,
        tell: Tell = tell_nobody,
        first_step: str = "start",
    ) -> None:
        # One ledger serves every run and swap: it treats a new start as a large move.
        if points is self._points and self._ledger is None:
            self._ledger = Ledger(points, weights, start)
        super().settle(points, weights, start, tell, first_step)

    def assign(self, points: Iterable[Vector]) -> list[int]:
        if self._ledger and points is self._points:
            self._ledger.assign(self.means)
            return self._ledger.assignments.copy()
        return assign_quickly(checks.points_for(self.means, points), self.means)

    def move(self, points: Sequence[Vector], weights: Vector | None = None) -> Means:
        if self._ledger and points is self._points:
            return self._ledger.move()
        return super().move(points, weights)

    def point_costs(self, points: Sequence[Vector]) -> list[float]:
        if points is self._points and self.assignments:
            return own_squares(points, self.means, self.assignments)
        return super().point_costs(points)
