"""The search for a better start.

The loop can end with two means in one group, while a third mean lies between two groups:

    o o o o        o o o        o o o
     ^   ^                 ^

No small move helps, so the loop is stuck. A swap makes a large one: take the mean that is
needed least, and put it where it helps most. Most swaps fail, so each first gets a quick trial
(see engine/trials.py). The search only proposes. The model decides, by running its own loop.

On large data, all this would take long. A sample has nearly the same means, so the search begins
there, and the model starts from what it found. See `learn_from_sample`.

    loss      about how much the cost would rise without a mean
    saving    how much it would fall at once with one more mean at some place
    patience  how many swaps in a row may fail before the search ends
    shift     single points cross to another cluster; see engine/shifts.py
"""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from . import seeding
from .engine.distances import MARGIN, distances, index_of_largest, index_of_smallest
from .engine.effort import ON_A_SAMPLE, Effort, sample_size
from .engine.gaps import Gaps
from .engine.sampling import draw_sample
from .engine.trials import Limits, Outcome, Trials
from .subsets import members_of, picker
from .vector import Means, Vector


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


class Swap(NamedTuple):
    cluster: int  # whose mean jumps
    place: Vector  # where it jumps to


NOTHING = Outcome(means=[], assignments=[], cost=math.inf)


class Search:
    """The search of one run. It is handed the model's state, and never changes it."""

    def __init__(
        self, points: Sequence[Vector], weights: Vector, rng: Random, limits: Limits, effort: Effort
    ) -> None:
        self.points = list(map(tuple, points))  # `math.dist` is quickest on tuples
        self.weights = weights
        self.rng = rng
        self.patience = limits.swap_patience
        self.effort = effort
        self.trials = Trials(self.points, weights, limits, effort)
        self.is_over = False

    def propose(self, means: Means, assignments: list[int], cost: float) -> Proposal:
        """Return the first swap that wins its trial. If none does, try shifts, and then stop."""
        k = len(means)
        if self.is_over or k == 1 or cost == 0:
            return Proposal(0, [], NOTHING.means, NOTHING.cost)

        now = Outcome(means, assignments, cost)
        gaps = Gaps(self.points, self.weights, means, assignments)
        clusters = members_of(assignments, k)
        losses = losses_of(means, totals(self.weights, clusters))
        swaps = self.promising_swaps(clusters, losses, gaps)

        swaps_tried = 0
        for swap in islice(swaps, self.patience or self.effort.patience(k)):
            swaps_tried += 1
            least_saving = self.effort.least_saving * losses[swap.cluster]
            if least_saving and gaps.saving(swap.place) < least_saving * (1 - MARGIN):
                continue
            start = swapped(means, swap)
            outcome = self.trials.of_swap(now, start)
            if outcome:
                return Proposal(swaps_tried, start, outcome.means, outcome.cost)

        self.is_over = True
        shifted = self.trials.of_shifts(now) or NOTHING
        return Proposal(swaps_tried, [], shifted.means, shifted.cost)

    def promising_swaps(
        self, clusters: list[list[int]], losses: list[float], gaps: Gaps
    ) -> Iterator[Swap]:
        """Yield swaps, the smallest loss first, again and again. Yield none if no loss is small."""
        effort = self.effort
        chances = seeding.all_chances(self.weights, gaps)  # places are drawn as in k-means++
        costs = totals(chances, clusters)  # a point's chance is also its cost
        loss_limit = effort.loss_limit * max(costs) * (1 - MARGIN)
        if not min(losses) < loss_limit:
            return  # the groups lie far apart, and every mean is needed where it is

        def place_inside(cluster: int) -> Vector:
            of_members = picker(clusters[cluster])
            [member] = seeding.draw(1, of_members(self.points), of_members(chances), self.rng)
            return member

        if effort.costliest_first:  # among many clusters, the draws below can all miss that one
            yield Swap(index_of_smallest(losses), place_inside(index_of_largest(costs)))

        tries = cycle(effort.tries)  # `cycle` starts again at the end
        for cluster in cycle(least_loss_first(losses, loss_limit)):
            candidates = seeding.draw(next(tries), self.points, chances, self.rng)
            yield Swap(cluster, seeding.most_helpful(candidates, gaps))
            if effort.inside_own_cluster and costs[cluster] > 0:  # this changes only the borders
                yield Swap(cluster, place_inside(cluster))


def learn_from_sample(
    k: int, points: Sequence[Vector], weights: Vector, rng: Random, limits: Limits
) -> Means:
    """Return the means that k-means++, the loop and the search find on a sample of the points."""
    sample = draw_sample(sample_size(k), points, weights, rng)
    search = Search(picker(sample.indexes)(points), sample.weights, rng, limits, ON_A_SAMPLE)
    if len(set(search.points)) < k:  # most points are the same, and the sample missed the others
        return seeding.k_means_plus_plus(k, points, weights, rng)

    start = seeding.k_means_plus_plus(k, search.points, search.weights, rng)
    while start:
        best = search.trials.settle(start)
        start = search.propose(best.means, best.assignments, best.cost).trial_means
    return best.means


def swapped(means: Means, swap: Swap) -> Means:
    """Return the means, with one of them at its new place."""
    start = list(map(list, means))
    start[swap.cluster] = list(swap.place)
    return start


def totals(values: Vector, clusters: list[list[int]]) -> list[float]:
    """Given a value for each point, return the sum of each cluster's values."""
    return [sum(picker(members)(values)) for members in clusters]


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
