"""The lab: write k-means yourself, in six short functions, each built on those before it.

Replace each `raise NotImplementedError`, from the top. To see how far you are, run check.py,
which is in this folder. Do not import simplekmeans: it is the answer key.

No function may change the lists that it is given. You may add functions, constants and
experiments of your own. Do not round your answers.
"""

from random import Random

Point = list[float]  # such as [3, 1]; it can have any number of coordinates


def squared_distance(v: Point, w: Point) -> float:
    """1. Square the difference in each coordinate, and add up the squares.

    squared_distance([1, 2], [4, 6]) is 25.
    """
    raise NotImplementedError


def mean(points: list[Point]) -> Point:
    """2. Return the point whose every coordinate is the average of that coordinate.

    mean([[0, 0], [4, 1]]) is [2.0, 0.5].
    """
    raise NotImplementedError


def classify(point: Point, means: list[Point]) -> int:
    """3. Return the index of the nearest mean. The lowest index wins a tie.

    classify([7], [[0], [9]]) is 1.
    """
    raise NotImplementedError


def move(points: list[Point], assignments: list[int], means: list[Point]) -> list[Point]:
    """4. Return a new list of means, each the mean of the points that are assigned to it.

    points[i] is in cluster assignments[i]. In this lab, no cluster is ever empty.

    move([[1], [2], [8]], [0, 0, 1], [[0], [9]]) is [[1.5], [8.0]].
    """
    raise NotImplementedError


def train(points: list[Point], start: list[Point]) -> list[Point]:
    """5. The loop. Begin with the means in `start`. Classify every point, then move the means,
    and repeat until nothing changes. Return the last means.

    If you want limits: a move of less than 0.000001 may count as no change, and 100 rounds are
    enough in this lab.

    train([[0], [2], [3], [10], [12]], [[0], [2]]) is about [[1.67], [11.0]].
    """
    raise NotImplementedError


def k_means_plus_plus(points: list[Point], k: int, rng: Random) -> list[Point]:
    """6. Return k of the points to start from, in the order in which you drew them.

    Draw the first with rng.choice(points). Draw each next one with
    rng.choices(points, weights=chances)[0], where a point's chance is its squared distance
    to the nearest of the means drawn so far.
    """
    raise NotImplementedError
