"""Exercises seldom give the first means as numbers. They name points, or give first groups."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .. import checks, vector
from ..reporting.printing import in_order, listed
from ..vector import Means, Vector


def named_points(
    wanted: Sequence[str], points: Sequence[Vector], names: list[str], rows: Sequence[int] = ()
) -> Means:
    """Return the points with these names or, failing that, these row numbers, from 1."""
    numbers, found = [str(row + 1) for row in rows or range(len(points))], []
    for name in wanted:
        if names.count(name) > 1:
            raise ValueError(f"more than one row is named {name!r}: give its number, from 1")
        if name not in names and name not in numbers:
            raise ValueError(f"no complete row is named {name!r}: there are {listed(names)}")
        if (index := (names if name in names else numbers).index(name)) in found:
            raise ValueError(f"{name!r} is named twice in the start")
        found.append(index)
    return [list(points[index]) for index in found]


def means_of_groups(points: Iterable[Vector], groups: Sequence[object]) -> Means:
    """Return the mean of each group, in the order of their labels."""
    points = checks.some_points(points)
    checks.one_each(groups, "groups", len(points))
    if "" in groups:
        raise ValueError(f"point {groups.index('') + 1} has no first group")
    return [vector.mean([p for p, g in zip(points, groups) if g == it]) for it in in_order(groups)]
