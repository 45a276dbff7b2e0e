"""FastKMeans: the same answer as KMeans, bit for bit. `ledger.py` tells how it skips the work."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from . import checks
from .bookkeeping.ledger import Ledger
from .kmeans import KMeans
from .step import Listener, Tell, silence
from .vector import Means, Vector


class FastKMeans(KMeans):
    """KMeans with the same loop, seeding and search, but a quicker `assign` and `move`."""

    _points: checks.Points | None = None  # these two are there only during `train`
    _ledger: Ledger | None = None

    def train(
        self,
        points: Iterable[Vector],
        weights: Iterable[float] | None = None,
        on_step: Listener | None = None,
    ) -> FastKMeans:
        self._points, self._ledger = checks.points(points), None
        try:
            super().train(self._points, weights, on_step)
        finally:
            self._points = self._ledger = None
        return self

    def settle(
        self, points: Sequence[Vector], weights: Vector, start: Means, tell: Tell = silence
    ) -> None:
        # One ledger serves every run and swap: to it, a new start is just a very long step.
        if points is self._points and self._ledger is None:
            self._ledger = Ledger(points, weights, start)
        super().settle(points, weights, start, tell)

    def assign(self, points: Iterable[Vector]) -> list[int]:
        if self._ledger and points is self._points:
            self._ledger.assign(self.means)
            return self._ledger.assignments.copy()
        return Ledger(checks.points_for(self.means, points), [], self.means).assignments

    def move(self, points: Sequence[Vector], weights: Vector) -> Means:
        if self._ledger and points is self._points:
            return self._ledger.move()
        return super().move(points, weights)
