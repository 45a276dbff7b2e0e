"""The search for a better start.

The loop can end with two means in one group, while a third mean lies between two groups:

    o o o o        o o o        o o o
     ^   ^                 ^

No small move helps, so the loop is stuck. A swap makes a large one: take the mean that is
needed least, and put it where it helps most. Most swaps fail, so each first gets a quick trial
(see engine/trials.py). The search only proposes. The model decides, by running its own loop.

    loss      about how much the cost would rise without a mean
    patience  how many swaps in a row may fail before the search ends
    shift     single points cross to another cluster; see engine/shifts.py
    ledger    points, means and assignments, with records that make the loop fast; see fast.py
"""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from . import seeding
from .engine.distances import MARGIN, distances, index_of_largest, index_of_smallest
from .engine.gaps import Gaps
from .engine.ledger import Ledger
from .engine.trials import Outcome, Trials, is_small, swapped
from .step import Snapshot
from .vector import Means, Vector

SWAPS_PER_MEAN = 3  # the default patience is this many for each mean, up to `most_patience`


class Effort(NamedTuple):
    most_patience: int
    tries: list[int]  # how many places to compare for each swap, in turn
    loss_limit: float  # never swap a mean whose loss is this times the largest cluster cost
    inside_own_cluster: bool  # whether a mean also tries other places among its own points
    costliest_first: bool  # whether the first swap goes into the cluster with the highest cost


ON_SMALL_DATA = Effort(
    most_patience=30, tries=[5], loss_limit=math.inf, inside_own_cluster=True, costliest_first=False
)
ON_LARGE_DATA = Effort(
    most_patience=20, tries=[12, 3], loss_limit=5, inside_own_cluster=False, costliest_first=True
)


class Swap(NamedTuple):
    cluster: int  # whose mean jumps
    place: Vector  # where it jumps to


class Proposal(NamedTuple):
    """Starts for the model's loop. A list is empty if the search found no such start."""

    swaps_tried: int
    swapped_means: Means  # the model's means, after a swap that won its trial
    trial_means: Means  # where the trial ended, after any shifts
    trial_cost: float

    def is_empty(self) -> bool:
        return not self.swapped_means and not self.trial_means

    def trial_beats(self, cost: float) -> bool:
        return self.trial_cost < cost * (1 - MARGIN)


NOTHING = Outcome(means=[], cost=math.inf)


class Search:
    """The search of one run. It is handed the model's state, and never changes it."""

    def __init__(
        self,
        points: Sequence[Vector],
        weights: Vector,
        rng: Random,
        patience: int | None,
        max_iterations: int,
        tolerance: float,
    ) -> None:
        self.rng = rng
        self.patience = patience
        self.effort = ON_SMALL_DATA if is_small(points) else ON_LARGE_DATA
        self.trials = Trials(points, weights, max_iterations, tolerance)
        self.is_over = False

    def propose(self, state: Snapshot) -> Proposal:
        """Return the first swap that wins its trial. If none does, try shifts, and then stop."""
        k = len(state.means)
        if self.is_over or k == 1 or state.cost == 0:
            return Proposal(0, [], NOTHING.means, NOTHING.cost)
        patience = self.patience or min(SWAPS_PER_MEAN * k, self.effort.most_patience)

        ledger = self.trials.begin(state, self.rng)
        swaps_tried = 0
        for swap in islice(promising_swaps(ledger, self.effort, self.rng), patience):
            swaps_tried += 1
            outcome = self.trials.of_swap(swap.cluster, swap.place)
            if outcome:
                start = swapped(state.means, swap.cluster, swap.place)
                return Proposal(swaps_tried, start, outcome.means, outcome.cost)

        self.is_over = True
        shifted = self.trials.of_shifts() or NOTHING
        return Proposal(swaps_tried, [], shifted.means, shifted.cost)


def promising_swaps(ledger: Ledger, effort: Effort, rng: Random) -> Iterator[Swap]:
    """Yield swaps, the smallest loss first, again and again. Yield none if no loss is small."""
    losses = losses_of(ledger.means, ledger.sizes())
    costs = ledger.costs()
    loss_limit = effort.loss_limit * max(costs) * (1 - MARGIN)
    if not min(losses) < loss_limit:
        return  # the groups lie far apart, and every mean is needed where it is

    # New places are drawn as k-means++ draws them.
    gaps = Gaps(ledger.points, ledger.weights, ledger.means, ledger.assignments)
    chances = seeding.all_chances(ledger.weights, gaps)

    def place_inside(cluster: int) -> Vector:
        of_members = ledger.picker_for(cluster)
        [member] = seeding.draw(1, of_members(ledger.points), of_members(chances), rng)
        return member

    if effort.costliest_first:  # among many clusters, the draws below can all miss that one
        yield Swap(index_of_smallest(losses), place_inside(index_of_largest(costs)))

    tries = cycle(effort.tries)  # `cycle` starts again at the end
    for cluster in cycle(least_loss_first(losses, loss_limit)):
        candidates = seeding.draw(next(tries), ledger.points, chances, rng)
        yield Swap(cluster, seeding.most_helpful(candidates, gaps))

        if effort.inside_own_cluster and costs[cluster] > 0:  # this changes only the borders
            yield Swap(cluster, place_inside(cluster))


def least_loss_first(losses: list[float], loss_limit: float) -> Iterator[int]:
    """Yield the clusters whose loss is under the limit, in order of their loss."""
    remaining = losses.copy()
    while min(remaining) < loss_limit:
        cluster = index_of_smallest(remaining)
        remaining[cluster] = math.inf
        yield cluster


def losses_of(means: Sequence[Vector], sizes: Vector) -> list[float]:
    """Estimate each mean's loss. Without it, its cluster would merge with the nearest one."""
    losses = []
    for cluster, center in enumerate(means):
        to_others = list(distances(means, center))
        to_others[cluster] = math.inf
        nearest = index_of_smallest(to_others)
        losses.append(cost_of_merging(sizes[cluster], sizes[nearest], to_others[nearest]))
    return losses


def cost_of_merging(m: float, n: float, distance: float) -> float:
    """Return the rise in cost when m points merge with n, whose means are this far apart.

    >>> cost_of_merging(1, 1, 4)  # each point ends 2 from the new mean
    8.0
    """
    if m + n == 0:
        return 0
    return m * n / (m + n) * distance**2
