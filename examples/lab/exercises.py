"""What the checker asks, and the wrong answers that it knows. The library gives the right ones."""

from __future__ import annotations

import math
from collections import Counter
from copy import deepcopy
from itertools import accumulate, product
from random import Random
from typing import Any, Callable, NamedTuple

from simplekmeans import KMeans, vector
from simplekmeans.vector import Vector

SIX = [[0, 0], [0, 2], [3, 1], [6, 4], [8, 4], [7, 7]]
Points = list[list[float]]


class Exercise(NamedTuple):
    name: str
    inputs: list[tuple[Any, ...]]
    answer: Callable[..., Any]
    mistakes: Callable[..., list[tuple[Any, str]]]  # for an input: wrong answers, with their hints


def model_with(means: Points, assignments: list[int]) -> KMeans:
    model = KMeans(len(means))
    model.means, model.assignments = means, assignments
    return model


def classify(point: Vector, means: Points) -> int:
    return model_with(means, []).classify(point)


def move(points: Points, assignments: list[int], means: Points) -> Points:
    return model_with(means, assignments).move(points, [1] * len(points))


def train(points: Points, start: Points, moves: int = 300) -> Points:
    return KMeans(len(start), start=start, max_iterations=moves).train(points).means


def distance_mistakes(v: Vector, w: Vector) -> list[tuple[Any, str]]:
    differences = vector.subtract(v, w)
    unsquared = [sum(differences), -sum(differences), sum(map(abs, differences))]
    return [
        *[(total, "There is no square. Square each difference.") for total in unsquared],
        (vector.distance(v, w), "That is the distance itself. Leave out the square root."),
        (differences[-1] ** 2, "That is only the last square. Add each one to the total."),
        (differences[0] ** 2, "That is only the first square. Is `return` inside the loop?"),
        (sum(differences) ** 2, "Square each difference first, and add afterward."),
    ]


def mean_mistakes(points: Points) -> list[tuple[Any, str]]:
    totals = [sum(column) for column in zip(*points)]
    return [
        ([x // len(points) for x in totals], "That is integer division. Use / and not //."),
        (totals, "That is the total. Divide it by the number of points."),
        ([x / len(totals) for x in totals], "Divide by the number of points, not of coordinates."),
        ([x / len(points) for x in accumulate(totals)], "Begin each coordinate's total at 0."),
    ]


def classify_mistakes(point: Vector, means: Points) -> list[tuple[Any, str]]:
    last_nearest = len(means) - 1 - classify(point, means[::-1])
    return [
        (means[classify(point, means)], "That is the mean itself. Return its index."),
        (last_nearest, "The lowest index wins a tie. Compare with < and not with <=."),
        (len(means) - 1, "When you find a nearer mean, remember both its index and its distance."),
    ]


def train_mistakes(points: Points, start: Points) -> list[tuple[Any, str]]:
    early = "The loop is stopping early. Go on until nothing changes."
    same_list = " If the old and new means are the same list, they always look equal."
    return [(train(points, start, n), early + same_list * (n == 1)) for n in range(1, 30)]


SLOW_TO_SETTLE = [[x] for x in range(1, 40)], [[1], [2], [3], [4]]
EXERCISES = [
    Exercise(
        "squared_distance",
        [([1, 2], [4, 6]), ([5], [2]), ([0.5, 0, -1], [0, 2, 1])],
        vector.squared_distance,
        distance_mistakes,
    ),
    Exercise(
        "mean",
        [([[0, 0], [4, 1]],), ([[1, 5], [2, 5], [7, 2]],), ([[1], [2]],), ([[0.5, 2, -3]],)],
        vector.mean,
        mean_mistakes,
    ),
    Exercise(
        "classify",
        [
            ([7], [[0], [9]]),
            ([1, 1], [[9, 9], [5, 1], [3, 4]]),
            ([0], [[9], [1], [5]]),
            ([5], [[4], [6]]),
            ([9e9], [[0], [1e9]]),
        ],
        classify,
        classify_mistakes,
    ),
    Exercise(
        "move",
        [([[1], [2], [8]], [0, 0, 1], [[0], [9]]), (SIX, [2, 2, 0, 1, 0, 1], SIX[:3])],
        move,
        lambda *given: [],
    ),
    Exercise("train", [(SIX, [[0, 0], [3, 1]]), SLOW_TO_SETTLE], train, train_mistakes),
]

# k-means++ draws at random, so the checker compares how often each start comes up.
SEEDING_POINTS, DRAWS = [[0], [1], [4], [6]], 3000
Chance = Callable[[list[float]], float]  # from a point's squared distances to the means so far
SEEDING_MISTAKES: list[tuple[Chance, str]] = [
    (lambda squares: 1, "Every point has the same chance. Favor the far ones."),
    (lambda squares: min(squares) > 0, "Every new point has the same chance. Favor the far ones."),
    (lambda squares: math.sqrt(min(squares)), "There is no square. Use the squared distance."),
    (lambda squares: squares[-1], "Measure to the nearest mean so far, not to the latest."),
    (lambda squares: min(squares) ** 40, "That is always the farthest point. Draw at random."),
]


def expected_shares(chance: Chance = min) -> dict[str, float]:
    """Return the probability of each start of three means."""
    shares = {}
    for start in product(SEEDING_POINTS, repeat=3):
        share = 1 / len(SEEDING_POINTS)
        for drawn in (1, 2):
            chances = [
                chance([vector.squared_distance(point, mean) for mean in start[:drawn]])
                for point in SEEDING_POINTS
            ]
            share *= chances[SEEDING_POINTS.index(start[drawn])] / sum(chances)
        shares[str(list(start))] = share
    return shares


def actual_shares(k_means_plus_plus: Callable[..., Any]) -> dict[str, float]:
    rng, counts = Random(0), Counter[str]()
    for _ in range(DRAWS):
        start = k_means_plus_plus(deepcopy(SEEDING_POINTS), 3, rng)
        counts[str(tidy(start))] += 1
    return {start: count / DRAWS for start, count in counts.items()}


def tidy(value: Any) -> Any:
    """Round, and turn tuples into lists, so that answers which mean the same are equal."""
    if isinstance(value, (list, tuple)):
        return [tidy(item) for item in value]
    if isinstance(value, float):
        return int(value) if value.is_integer() else round(value, 9)
    return value
