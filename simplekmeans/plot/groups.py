"""The groups that points are drawn in: clusters, or known classes such as species."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any, NamedTuple

from .. import checks, vector
from ..text.printing import as_name, in_order, printable
from ..vector import Vector

NO_GROUP = -1  # the number of the points that are in none
MAX_CLASSES = 50  # that `labels` may have; more could not be told apart


class Groups(NamedTuple):
    numbers: Sequence[int]  # for each point, the number of its group
    names: dict[int, str]  # by number, in the order of the legend


def one_for_each_point(values: Iterable[Any], name: str, point_count: int) -> list[Any]:
    """Return a list with a value for each point, or an empty one."""
    if not isinstance(values, Iterable):
        raise TypeError(f"{name} must be a list with a value for each point, not {values!r}")
    values = list(values)
    if values:
        checks.one_each(values, name, point_count)
    return values


def are_clusters(assignments: Sequence[Any], mean_count: int) -> bool:
    """Clusters are numbered from 0, and if there are means, each cluster has one."""
    for value in set(assignments):
        is_whole = hasattr(value, "__index__") and not isinstance(value, bool)
        if not is_whole or value < 0:
            return False
        if mean_count and value >= mean_count:
            return False
    return True


def as_clusters(assignments: Sequence[Any]) -> Groups:
    numbers = list(map(int, assignments))
    return Groups(numbers, {cluster: f"cluster {cluster}" for cluster in sorted(set(numbers))})


def as_classes(labels: Sequence[Any]) -> Groups:
    texts = list(map(str, labels))
    number_of = {text: number for number, text in enumerate(in_order(texts))}
    names = {number: class_name(text) for text, number in number_of.items()}
    return Groups([number_of[text] for text in texts], names)


def known_classes(labels: Iterable[Any], point_count: int) -> tuple[Groups | None, list[str]]:
    """Return the classes of the argument `labels`, if they can be drawn, and any note on them."""
    labels = one_for_each_point(labels, "labels", point_count)
    if not labels:
        return None, []
    classes = as_classes(labels)
    if len(classes.names) > MAX_CLASSES:
        return None, [f"The labels are not drawn, as there are over {MAX_CLASSES} different ones."]
    return classes, []


def class_name(label: str) -> str:
    """A bare number would read as a cluster or a mean.

    >>> class_name("Gentoo"), class_name("3"), class_name("")
    ('Gentoo', 'class 3', '(none)')
    """
    name = printable(label)
    is_number = as_name(name) != name
    if is_number:
        return f"class {name}"
    return name or "(none)"


def numbered_like(clusters: Sequence[int], classes: Groups) -> Groups:
    """Give each class the number, and so the look, of the cluster that it shares most points with.

    Then a picture of the classes differs from one of the clusters only where the two disagree.
    """
    new_number: dict[int, int] = {}
    for (group, cluster), _ in Counter(zip(classes.numbers, clusters)).most_common():
        if group not in new_number and cluster not in new_number.values():
            new_number[group] = cluster
    unused = (number for number in count() if number not in new_number.values())
    for group in classes.names:
        if group not in new_number:
            new_number[group] = next(unused)
    return Groups(
        numbers=[new_number[group] for group in classes.numbers],
        names={new_number[group]: name for group, name in classes.names.items()},
    )


def averages(points: Iterable[Vector], numbers: Iterable[int]) -> dict[int, Vector]:
    """Return the average of each group's points."""
    members: dict[int, list[Vector]] = {}
    for point, group in zip(points, numbers):
        members.setdefault(group, []).append(point)
    return {group: vector.mean(members[group]) for group in sorted(members)}
