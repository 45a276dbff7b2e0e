"""Trying a start out of sight. A trial is the loop, run on a ledger and cut short when it can be.

It stops as soon as it has won, when it is hopeless, or where an earlier trial has been. Large
data is tried on a sample first. Small data gets a second chance, by shifting single points.
All of this is bookkeeping, and builds on ledger.py. The idea of the search is in swaps.py.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from random import Random
from typing import TYPE_CHECKING

from ..bookkeeping.distances import (
    MARGIN,
    distances,
    index_of_smallest,
    own_gaps,
    picker,
)
from ..bookkeeping.ledger import Ledger
from ..vector import Vector

if TYPE_CHECKING:
    from ..kmeans import KMeans

SMALL = 1000  # fewer points than this are searched harder
SAMPLE = 1500  # points, or 50 for each mean
HOPE = 10  # a trial is hopeless if it needs to fall this many times as far as it just did
# These three are shares of an average cluster's cost.
GAIN = 0.001  # in large data, the least that a swap must save
CLOSE = 0.1  # a swap that loses by less on the sample is tried on all the points
NEAR = 0.25  # in small data, a swap that loses by less gets its second chance


class Trials:
    """Judges starts against the model as it stands. A winner is the ledger of its trial."""

    def __init__(self, model: KMeans, points: Sequence[Vector], weights: Vector) -> None:
        self.model, self.points, self.weights = model, points, weights
        self.small = len(points) < SMALL
        self.sample: Ledger | None = None
        self.seen: set[int] = set()  # the hash of every set of means that a trial has passed

    @cached_property
    def ledger(self) -> Ledger:
        """All the points. Where the sample rules out every swap, this is never needed."""
        return Ledger(self.points, self.weights, self.model.means, self.model.assignments)

    def begin(self, rng: Random) -> Ledger:
        """Return the ledger on which to look for swaps: of a fresh sample, if that saves work."""
        model, size = self.model, max(SAMPLE, 50 * self.model.k)
        self.seen.add(hash(frozenset(map(tuple, model.means))))
        if "ledger" in vars(self):  # it has been made, so bring it up to date
            self.ledger.assign(model.means)
        if len(self.points) <= 1.5 * size:
            return self.ledger
        # Half is drawn by cost, lest outliers be missed, and half evenly from each cluster.
        # A point with a chance of 1 in 10 stands for ten.
        points, weights, clusters = [], [], []
        counts = Counter(compress(model.assignments, self.weights))
        gaps = own_gaps(self.points, model.means, model.assignments)
        for point, weight, cluster, gap in zip(self.points, self.weights, model.assignments, gaps):
            evenly = 1 / (model.k * counts[cluster]) if weight else 0
            share = weight * gap * gap / model.cost + evenly
            if rng.random() < (chance := size / 2 * share):
                points.append(point)
                weights.append(weight / min(1, chance))
                clusters.append(cluster)
        self.sample = self.settled(Ledger(points, weights, model.means, clusters))
        return self.sample

    def settled(self, sample: Ledger) -> Ledger:
        """Let the means fit the sample, unless that frees them from where the model is stuck."""
        after = sample.fork()
        self.run(after, sample.means, goal=0, near=math.inf)
        moves = zip(sample.sizes(), map(math.dist, sample.means, after.means), sample.costs())
        if all(size * step**2 <= cost * (1 + MARGIN) for size, step, cost in moves):
            return after  # no mean went farther than its cluster's radius
        self.seen.clear()  # a swap may lead to the same place
        return sample

    def of_swap(self, index: int, place: Vector) -> Ledger | None:
        """Try one mean at a new place: on the sample, if there is one, and then on every point."""
        model = self.model
        if self.sample:
            start, cost = list[Vector](self.sample.means), self.sample.cost()
            start[index] = place
            goal = cost * (1 - GAIN / model.k)
            if not self.run(self.sample.fork(), start, goal, cost * (1 + CLOSE / model.k)):
                return None
        trial, start = self.ledger.fork(), list[Vector](model.means)
        start[index] = place
        goal = model.cost * (1 - (MARGIN if self.small else GAIN / model.k))
        if not self.run(trial, start, goal, goal * (1 + NEAR / model.k) if self.small else goal):
            return None
        if self.small and trial.cost() >= goal:
            self.shift(trial)
        return trial if trial.cost() < goal else None

    def of_shifts(self) -> Ledger | None:
        """Try shifts alone."""
        if len(self.points) > max(SMALL, 300 * self.model.k):  # then one point changes too little
            return None
        trial = self.ledger.fork()
        self.shift(trial)
        return trial if trial.cost() < self.model.cost * (1 - MARGIN) else None

    def run(self, ledger: Ledger, start: Sequence[Vector], goal: float, near: float) -> bool:
        """Loop until the cost is below `goal` or at rest. Tell whether it got below `near`."""
        ledger.assign(start)
        cost = math.inf
        for _ in range(self.model.max_iterations):
            old_means, changed = ledger.means, ledger.assign(ledger.move())
            if (place := hash(frozenset(ledger.means))) in self.seen:
                return False
            self.seen.add(place)
            before, cost = cost, ledger.cost()
            at_rest = max(map(math.dist, old_means, ledger.means)) <= self.model.tolerance
            if not changed or at_rest or cost < goal or cost - near > HOPE * (before - cost):
                break
        return cost < near

    def shift(self, ledger: Ledger) -> None:
        """Shift points for as long as that pays."""
        if self.model.tolerance:  # then steps so small are not wanted
            return
        for _ in range(self.model.max_iterations):
            if not ledger.assign(ledger.move()):
                if not (means := shifted(ledger)):
                    break
                ledger.assign(means)


def shifted(ledger: Ledger) -> list[Vector] | None:
    """Move single points across borders (Hartigan, 1975), and return the means if any moved.

    The loop never sends a point to a farther mean. Yet that can pay, because both means then
    follow: a point at distance d saves d² n / (n - 1) by leaving n points, and costs only
    d² n / (n + 1) where it joins n.
    """
    means, sizes, weights = list[Vector](ledger.means), ledger.sizes(), ledger.weights
    border, due = [], ledger.due
    for members, mean, size, drift in zip(ledger.members, means, sizes, ledger.drift):
        slack = 1 / (min(sizes) or 1) + 1 / (size or 1)  # a point with a longer lead cannot gain
        owns = zip(members, distances(picker(members)(ledger.points), mean))
        border += [i for i, own in owns if due[i] - drift < slack * own * weights[i]]
    moved = False
    for i in sorted(border):
        point, weight, home = ledger.points[i], weights[i], ledger.assignments[i]
        if not 0 < weight < sizes[home] * (1 - MARGIN):
            continue
        prices = [d * d * n / (n + weight) for d, n in zip(distances(means, point), sizes)]
        prices[home] *= (sizes[home] + weight) / (sizes[home] - weight)
        if min(prices) < prices[home] * (1 - MARGIN):
            moved = True
            for cluster, change in (index_of_smallest(prices), weight), (home, -weight):
                sizes[cluster] += change
                pull = change / sizes[cluster]
                means[cluster] = tuple([m + pull * (x - m) for m, x in zip(means[cluster], point)])
    return means if moved else None
