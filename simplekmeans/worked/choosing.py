"""Choosing the points of an exercise, so that all students get about equally hard ones.

Teachers have handed exercises out by their seeds. So nothing here may ever change which points a
seed gets: not the order of the draws, and not the tests, which are made in floats.
"""

from random import Random

from .. import vector
from ..textbook import TextbookKMeans
from ..vector import Means, Vector

GRID = 10  # coordinates are the whole numbers below this
ROUNDS = 3
CLEAR_LEAD = 0.1  # of the nearest mean over the next, so that rounding cannot change a group


def choose_points(seed: int | str, how_many: int, k: int) -> list[list[int]]:
    """Draw points until they make a good exercise, when the first k are the start."""
    rng = Random(seed)
    while True:
        points = [draw_point(rng) for _ in range(how_many)]
        if are_distinct(points) and takes_clear_rounds(points, k):
            return points


def draw_point(rng: Random) -> list[int]:
    """Use only `random()`, whose numbers Python promises never to change."""
    x = int(GRID * rng.random())
    y = int(GRID * rng.random())
    return [x, y]


def are_distinct(points: list[list[int]]) -> bool:
    return len(set(map(tuple, points))) == len(points)


def takes_clear_rounds(points: list[list[int]], k: int) -> bool:
    """Tell whether the loop takes just ROUNDS rounds, with no close call and no empty cluster."""
    model = TextbookKMeans(k, start=points[:k])
    for number in range(1, ROUNDS + 1):
        if any(is_close_call(point, model.means) for point in points):
            return False
        assignments = model.assign(points)
        if len(set(assignments)) < k:
            return False
        if assignments == model.assignments:
            return number == ROUNDS
        model.assignments = assignments
        model.means = model.move(points)
    return False


def is_close_call(point: Vector, means: Means) -> bool:
    nearest, second, *_ = sorted(vector.distance(point, center) for center in means)
    return second - nearest <= CLEAR_LEAD
