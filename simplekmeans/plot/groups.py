"""The groups that points are drawn in: clusters, or known classes such as species."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any, NamedTuple

from .. import checks
from ..text.printing import as_name, in_order, printable
from .view import Source

MAX_CLASSES = 50  # that `labels` may have; more could not be told apart
TOO_MANY_CLASSES = f"The labels are not drawn, as there are over {MAX_CLASSES} different ones."


class Groups(NamedTuple):
    numbers: Sequence[int]  # for each point that is shown, the number of its group
    names: dict[int, str]  # by number, in the order of the legend
    sizes: dict[int, int]  # by number, counting also the points that are not shown


def one_for_each_point(values: Iterable[Any], name: str, source: Source) -> list[Any]:
    """Return a list with a value for each point, or an empty one."""
    values = list(values)
    if values:
        checks.one_each(values, name, len(source.points))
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


def as_clusters(assignments: Sequence[Any], source: Source) -> Groups:
    numbers = list(map(int, assignments))
    sizes = Counter(numbers)
    names = {cluster: f"cluster {cluster}" for cluster in sorted(sizes)}
    return Groups(source.pick_shown(numbers), names, sizes)


def as_classes(labels: Sequence[Any], source: Source) -> Groups:
    texts = list(map(str, labels))
    number_of = {text: number for number, text in enumerate(in_order(texts))}
    numbers = [number_of[text] for text in texts]
    names = {number: class_name(text) for text, number in number_of.items()}
    return Groups(source.pick_shown(numbers), names, Counter(numbers))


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
        sizes={new_number[group]: size for group, size in classes.sizes.items()},
    )
