"""The groups that points are drawn in: clusters, or known labels such as species."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from .. import checks
from ..reporting.printing import in_order


class Groups(NamedTuple):
    numbers: list[int]  # for each point, the number of its group; empty if there are no groups
    names: dict[int, str]  # for each number, what the legend calls that group
    are_clusters: bool


def groups_of(assignments: Iterable[Any], point_count: int) -> Groups:
    assignments = list(assignments)
    if assignments:
        checks.one_each(assignments, "assignments", point_count)
    if all(map(is_cluster_number, set(assignments))):
        return as_clusters(assignments)
    return as_labels(assignments)


def is_cluster_number(value: Any) -> bool:
    return hasattr(value, "__index__") and value >= 0


def as_clusters(assignments: list[Any]) -> Groups:
    names = {}
    for cluster in sorted(set(assignments)):
        names[int(cluster)] = f"cluster {cluster}"
    return Groups(list(map(int, assignments)), names, are_clusters=True)


def as_labels(values: list[Any]) -> Groups:
    labels = list(map(str, values))
    names = dict(enumerate(in_order(labels)))
    number_of = {name: number for number, name in names.items()}
    return Groups([number_of[label] for label in labels], names, are_clusters=False)
