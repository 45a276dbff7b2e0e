"""The search for a better start.

The loop can end with two means sharing one group while a third straddles two groups:

    o o o o        o o o        o o o
     ^   ^                 ^

No small move helps, so the loop is stuck. A swap makes a large one: take the mean that is
missed least, and put it where it helps most. Most swaps fail, so each first gets a quick trial
out of sight (see trials.py). The search only proposes: a winner goes to the model's own loop.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import cycle, islice
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from . import seeding
from .bookkeeping.distances import MARGIN, distances, index_of_smallest, picker
from .bookkeeping.gaps import Gaps
from .bookkeeping.ledger import Ledger
from .search.trials import Trials
from .step import Tell
from .vector import Means, Vector

if TYPE_CHECKING:
    from .kmeans import KMeans


class Effort(NamedTuple):
    patience: int  # failed swaps in a row that end the search; at most 3 for each mean
    tries: list[int]  # places to compare for a swap, in turn: few leave more to chance
    worth: float  # a mean stays put if its loss is this many times the cost of any cluster
    hops: bool  # whether a mean also tries other places in its own cluster


ON_SMALL_DATA = Effort(patience=30, tries=[5], worth=math.inf, hops=True)
ON_LARGE_DATA = Effort(patience=24, tries=[12, 3], worth=5, hops=False)


def search(
    model: KMeans, points: Sequence[Vector], weights: Vector, rng: Random, tell: Tell
) -> None:
    """Hand the loop one winning swap after another, until no more is found."""
    trials = Trials(model, points, weights)
    effort = ON_SMALL_DATA if trials.small else ON_LARGE_DATA
    patience = model.swap_patience
    if patience is None:  # random and given starts are textbook k-means: no swaps unless asked
        patience = min(3 * model.k, effort.patience) if model.start == "k-means++" else 0

    searching = patience > 0 and model.k > 1
    while searching and model.cost > 0:
        candidates = proposals(trials.begin(rng), effort, rng)
        start, trial = first_winner(model, trials, islice(candidates, patience))
        before = copy(model)
        if start:
            model.settle(points, weights, start, tell)
        else:  # no swap helps. The last hope is to shift single points
            trial = trials.of_shifts()
            searching = False
        if trial and trial.cost() < model.cost * (1 - MARGIN):  # it got further, by shifts
            model.settle(points, weights, list(map(list, trial.means)), tell)

        if model.cost < before.cost:
            tell("keep")
        elif trial:  # the loop went another way, as a subclass with its own `classify` can
            restore(model, before)
            searching = False


def restore(model: KMeans, earlier: KMeans) -> None:
    """Give the model back the result that a copy of it holds, when a later start did no better."""
    model.means, model.assignments, model.cost = earlier.means, earlier.assignments, earlier.cost
    model.iterations, model.converged = earlier.iterations, earlier.converged
    model.run, model.swaps_tried = earlier.run, earlier.swaps_tried


def first_winner(
    model: KMeans, trials: Trials, candidates: Iterator[tuple[int, Vector]]
) -> tuple[Means, Ledger | None]:
    """Return the start that the first winning swap gives, and its trial. Failures only count."""
    for index, place in candidates:
        model.swaps_tried += 1
        trial = trials.of_swap(index, place)
        if trial:
            start = model.means.copy()
            start[index] = list(place)
            return start, trial
    return [], None


def proposals(ledger: Ledger, effort: Effort, rng: Random) -> Iterator[tuple[int, Vector]]:
    """Yield which mean to move, and where: the least missed first, then the next, and so on."""
    losses, costs = losses_of(ledger.means, ledger.sizes()), ledger.costs()
    too_dear = effort.worth * max(costs) * (1 - MARGIN)
    if not min(losses) < too_dear:
        return

    gaps = Gaps(ledger.points, ledger.weights, ledger.means, ledger.assignments)
    chances = list(map(seeding.chance, ledger.weights, gaps.to_nearest()))
    tries = cycle(effort.tries)
    while True:
        untried = losses.copy()
        while min(untried) < too_dear:
            index = index_of_smallest(untried)
            untried[index] = math.inf
            yield (
                index,
                seeding.most_helpful(seeding.draw(next(tries), ledger.points, chances, rng), gaps),
            )
            if effort.hops and costs[index] > 0:  # a hop redraws the borders
                members = picker(ledger.members[index])
                yield index, seeding.draw(1, members(gaps.points), members(chances), rng)[0]


def losses_of(means: Sequence[Vector], sizes: Vector) -> list[float]:
    """Return how much each mean would be missed: its cluster would merge with the nearest.

    Merging m points with n points, whose means are d apart, adds d² m n / (m + n) to the cost.
    """
    losses = []
    for index, mean in enumerate(means):
        aparts = list(distances(means, mean))
        aparts[index] = math.inf
        other = index_of_smallest(aparts)
        m, n = sizes[index], sizes[other]
        losses.append(m * n / (m + n) * aparts[other] ** 2 if m + n else 0)
    return losses
