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
from typing import TYPE_CHECKING

from . import seeding
from .distances import MARGIN, Gaps, distances, first_near
from .ledger import Ledger, picker
from .step import Tell
from .trials import Trials
from .vector import Vector

if TYPE_CHECKING:
    from .kmeans import KMeans

# Each pair is for large data, and for small.
PATIENCE = 24, 30  # failed swaps in a row that end the search; at most 3 for each mean
TRIES = (12, 3), (5,)  # places to compare for a swap, in turn: few leave more to chance
WORTH = 5, math.inf  # a mean stays put if its loss is this many times the cost of any cluster


def search(
    model: KMeans, points: Sequence[Vector], weights: Vector, rng: Random, tell: Tell
) -> int:
    """Swap until too many swaps in a row have failed, and return how many were tried."""
    trials, patience = Trials(model, points, weights), model.swap_patience
    if patience is None:  # random and given starts are textbook k-means: no swaps unless asked
        patience = min(3 * model.k, PATIENCE[trials.small]) if model.start == "k-means++" else 0

    tried, searching = 0, patience > 0 and model.k > 1
    while searching and model.cost > 0:
        before = copy(model)
        for index, place in islice(proposals(trials.begin(rng), trials.small, rng), patience):
            tried += 1
            if winner := trials.of_swap(index, place):
                start = model.means.copy()
                start[index] = list(place)
                model.settle(points, weights, start, tell)
                break
        else:
            searching, winner = False, trials.of_shifts()  # no swap helps, but single points may
        if winner and winner.cost() < model.cost * (1 - MARGIN):  # its trial shifted points
            model.settle(points, weights, list(map(list, winner.means)), tell)

        if model.cost < before.cost:
            tell("keep")
        elif winner:  # the loop went another way, as a subclass with its own `classify` can
            model.go_back_to(before)
            searching = False
    return tried


def proposals(ledger: Ledger, small: bool, rng: Random) -> Iterator[tuple[int, Vector]]:
    """Yield which mean to move, and where: the least missed first, then the next, and so on."""
    sizes, losses = ledger.sizes(), []
    for index, (mean, size) in enumerate(zip(ledger.means, sizes)):
        # Without a mean of its own, a cluster would merge with the nearest. That has a price.
        aparts = list(distances(ledger.means, mean))
        aparts[index] = math.inf
        other = first_near(min(aparts), aparts)
        losses.append(size * sizes[other] / (size + sizes[other] or 1) * aparts[other] ** 2)
    costs = ledger.costs()
    too_dear = WORTH[small] * max(costs) * (1 - MARGIN)
    if not min(losses) < too_dear:
        return

    gaps = Gaps(ledger.points, ledger.weights, ledger.means, ledger.assignments)
    tries = cycle(TRIES[small])
    while True:
        untried = losses.copy()
        while min(untried) < too_dear:
            index = first_near(min(untried), untried)
            untried[index] = math.inf
            yield index, seeding.most_helpful(next(tries), gaps, rng)
            if small and costs[index] > 0:  # a hop within its own cluster redraws the borders
                members = picker(ledger.members[index])
                yield index, seeding.draw(1, members(gaps.points), members(gaps.cost), rng)[0]
