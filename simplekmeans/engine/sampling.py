"""A few weighted points that stand for many."""

import math
from collections.abc import Sequence
from itertools import compress
from operator import mul
from random import Random
from typing import NamedTuple

from .. import vector
from ..subsets import spread
from ..vector import Vector
from .distances import MARGIN, distances


class Sample(NamedTuple):
    indexes: list[int]  # of the points that were drawn
    weights: list[float]  # how much each of them stands for


def draw_sample(size: int, points: Sequence[Vector], weights: Vector, rng: Random) -> Sample:
    """Draw about `size` points. One that had a chance of 1 in 10 gets ten times its weight.

    A third of the chances is spread evenly, a third by weight, and a third by the cost of a point
    in one large cluster. So the sample misses neither a heavy point nor a small, far group.
    """
    indexes = list(compress(range(len(points)), weights))  # a point of weight 0 is never drawn
    middle = vector.mean([points[indexes[i]] for i in spread(len(indexes), 100)])
    gaps = list(distances(points, middle))
    costs = list(map(mul, weights, map(mul, gaps, gaps)))

    even_chance = size / 3 / len(indexes)
    total_weight = sum(weights)
    total_cost = sum(costs) or math.inf  # with no cost at all, each point's share of it is 0

    sample = Sample([], [])
    for i in indexes:
        chance = even_chance + size / 3 * (weights[i] / total_weight + costs[i] / total_cost)
        one_in = math.ceil((1 - MARGIN) / chance)  # a whole number is the same on every machine
        if rng.random() * one_in < 1:
            sample.indexes.append(i)
            sample.weights.append(weights[i] * one_in)
    return sample
