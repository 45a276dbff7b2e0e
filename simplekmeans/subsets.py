"""Some of the points, by their indexes: those of a cluster, or a few that stand for all."""

from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from random import Random
from typing import Any

type Picker = Callable[[Sequence[Any]], Sequence[Any]]


def members_of(assignments: Iterable[int], k: int) -> list[list[int]]:
    """Return the indexes of each cluster's points."""
    members: list[list[int]] = [[] for _ in range(k)]
    for i, cluster in enumerate(assignments):
        members[cluster].append(i)
    return members


def picker(indexes: Sequence[int]) -> Picker:
    """Return a quick function that gets the items at these indexes from any list.

    >>> picker([0, 2])("abc")
    ('a', 'c')
    """
    if len(indexes) > 1:
        return itemgetter(*indexes)
    return lambda items: [items[i] for i in indexes]  # itemgetter returns one item with no tuple


def spread(count: int, most: int) -> Sequence[int]:
    """Return up to `most` indexes below `count`: one by chance from each of as many stretches.

    Taking every nth index instead could miss every point of a pattern that repeats.
    """
    if count <= most:
        return range(count)
    rng = Random(0)
    length = count // most
    indexes = []
    for stretch in range(most):
        first = stretch * count // most
        indexes.append(first + int(rng.random() * length))
    return indexes
