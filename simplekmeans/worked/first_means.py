"""The ways in which an exercise gives its first means: as numbers, as points, or as groups."""

from collections.abc import Iterable, Sequence
from typing import Any

from .. import checks, vector
from ..subsets import members_of
from ..text.printing import as_name, counted, in_order, listed, printable
from ..vector import Means, Vector


def means_or_named_points(start: list[Any], points: Sequence[Vector], names: list[str]) -> Means:
    """Return the means of a start that holds either means or the names of points."""
    if all(isinstance(item, str) for item in start):
        return named_points([str(name) for name in start], points, names)
    checks.points(start, "start")
    return start


def named_points(
    wanted: Sequence[str],
    points: Sequence[Vector],
    names: list[str],
    numberings: Sequence[list[str]] = (),
) -> Means:
    """Return the points with these names or, failing that, these numbers.

    Each of the `numberings` has a number for every point. With none, the points count from 1.
    """
    numberings = numberings or [[str(i + 1) for i in range(len(points))]]
    found = []
    for name in wanted:
        index = index_of(name, names, numberings)
        if index in found:
            raise ValueError(f"{name!r} is named twice in the start")
        found.append(index)
    return [list(points[index]) for index in found]


def index_of(name: str, names: list[str], numberings: Sequence[list[str]]) -> int:
    for labels in (names, *numberings):
        if labels.count(name) > 1:
            cure = "give the means themselves" if name.isdecimal() else "give its number"
            raise ValueError(f"more than one row is named {name!r}: {cure}")
        if name in labels:
            return labels.index(name)
    shown = [as_name(other) for other in names]
    if name in shown:  # such as #6
        return index_of(names[shown.index(name)], names, numberings)
    raise ValueError(f"no complete row is named {name!r}: there are {listed(shown)}")


def clusters_of(groups: Sequence[object], point_count: int) -> list[int]:
    """Number the groups from 0, in the order of their labels.

    >>> clusters_of(["b", "a", "b"], 3)
    [1, 0, 1]
    """
    checks.one_each(groups, "groups", point_count)
    if "" in groups:
        raise ValueError(f"point {groups.index('') + 1} has no first group")
    cluster_of = {label: cluster for cluster, label in enumerate(in_order(groups))}
    return [cluster_of[label] for label in groups]


def which_group_is_which(groups: Sequence[object]) -> str:
    """Say which group becomes which cluster. Books count groups from 1, and we count from 0.

    >>> which_group_is_which([2, 1, 2])
    'Group "1" becomes cluster 0, group "2" becomes cluster 1.'
    """
    phrases = []
    for cluster, label in enumerate(in_order(groups)):
        phrases.append(f'"{printable(str(label))}" becomes cluster {cluster}')
    return f"Group {', group '.join(phrases)}."


def means_of_groups(points: Iterable[Vector], groups: Sequence[object]) -> Means:
    """Return the mean of each group, in the order of their labels."""
    points = checks.some_points(points)
    clusters = clusters_of(groups, len(points))
    means = []
    for members in members_of(clusters, max(clusters) + 1):
        means.append(vector.mean([points[i] for i in members]))
    return means


def means_in_columns(means: Means, columns: Sequence[str]) -> Means:
    """Return the means, if each has a number for each of a table's columns."""
    for index, center in enumerate(means):
        if len(center) != len(columns):
            found = counted(len(center), "number")
            raise ValueError(f"mean {index} has {found}, but the columns are {listed(columns)}")
    return means
