"""Arithmetic on vectors, which here are plain lists of numbers.

k-means needs two things from geometry: how far apart two points are
(`squared_distance`) and where the middle of a group is (`mean`).
Every function returns something new and leaves its arguments alone.
"""

import math
from collections.abc import Sequence

type Vector = Sequence[float]
type Means = list[list[float]]  # a vector for each cluster


def add(v: Vector, w: Vector) -> list[float]:
    """Return v + w, coordinate by coordinate.

    >>> add([1, 2], [10, 20])
    [11, 22]
    """
    if len(v) != len(w):
        raise _different_lengths(v, w)
    result = []
    for i in range(len(v)):
        result.append(v[i] + w[i])
    return result


def subtract(v: Vector, w: Vector) -> list[float]:
    """Return v - w, the step that leads from w to v.

    >>> subtract([4, 6], [1, 2])
    [3, 4]
    """
    if len(v) != len(w):
        raise _different_lengths(v, w)
    result = []
    for i in range(len(v)):
        result.append(v[i] - w[i])
    return result


def scale(c: float, v: Vector) -> list[float]:
    """Return v with every coordinate multiplied by c.

    >>> scale(3, [1, 2])
    [3, 6]
    """
    result = []
    for coordinate in v:
        result.append(c * coordinate)
    return result


def mean(vectors: Sequence[Vector], weights: Sequence[float] | None = None) -> list[float]:
    """Return the average of the vectors. A vector of weight 3 counts three times.

    >>> mean([[0, 0], [4, 2]])
    [2.0, 1.0]
    >>> mean([[0, 0], [4, 2]], weights=[1, 3])
    [3.0, 1.5]
    """
    weights = _checked_weights(vectors, weights)

    total = [0.0] * len(vectors[0])
    total_weight = 0.0
    for v, weight in zip(vectors, weights):
        total = add(total, scale(weight, v))
        total_weight += weight

    average = []
    for coordinate in total:
        average.append(coordinate / total_weight)
    return average


def squared_distance(v: Vector, w: Vector) -> float:
    """Return the square of the distance from v to w: Pythagoras without the root.

    >>> squared_distance([4, 6], [1, 2])  # 3*3 + 4*4
    25.0
    """
    total = 0.0
    for difference in subtract(v, w):
        total += difference * difference
    return total


def distance(v: Vector, w: Vector) -> float:
    """Return the straight-line distance from v to w.

    >>> distance([4, 6], [1, 2])
    5.0
    """
    return math.sqrt(squared_distance(v, w))


def dot(v: Vector, w: Vector) -> float:
    """Return the sum of the products of matching coordinates.

    >>> dot([1, 2], [10, 20])
    50.0
    """
    if len(v) != len(w):
        raise _different_lengths(v, w)
    total = 0.0
    for i in range(len(v)):
        total += v[i] * w[i]
    return total


def magnitude(v: Vector) -> float:
    """Return the length of v as an arrow: its distance from the origin.

    >>> magnitude([3, 4])
    5.0
    """
    return math.sqrt(dot(v, v))


def _checked_weights(vectors: Sequence[Vector], weights: Sequence[float] | None) -> Sequence[float]:
    """Return a weight for each vector, or raise an error if there can be no average."""
    if len(vectors) == 0:
        raise ValueError("there are no vectors to average")
    if weights is None:
        return [1.0] * len(vectors)
    if len(weights) != len(vectors):
        raise ValueError(f"there are {len(weights)} weights for {len(vectors)} vectors")
    for weight in weights:
        if not 0 <= weight < math.inf:
            raise ValueError(f"a weight is {weight}, but must be finite and 0 or more")
    if not any(weights):
        raise ValueError("there is no mean when every weight is 0")
    return weights


def _different_lengths(v: Vector, w: Vector) -> ValueError:
    return ValueError(f"the vectors have different lengths, {len(v)} and {len(w)}")
