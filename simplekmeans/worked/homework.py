"""From a table and the options of `cluster --show-work` to its model and its worked answer."""

from collections.abc import Sequence
from typing import Any

from ..fast import FastKMeans
from ..kmeans import KMeans
from ..vector import Means, Vector
from .geometry import Distance
from .model import PaperKMeans
from .page import Document, Page, Paragraph
from .problem import Problem
from .rounds import start_at, start_from_groups
from .solution import MAX_POINTS, Solution, too_many_points
from .starts import clusters_of


def model_that_shows_work(
    points: Sequence[Vector],  # in the table's units, like the given means
    names: Sequence[str],
    distance: Distance,
    *,
    standardize: bool,
    means: Means,  # empty if none are given
    groups: Sequence[str],  # the same
    k: int,
    **options: Any,  # those of KMeans
) -> KMeans:
    """Return an exact model. For work that is too long to show, return a quick one."""
    if len(points) > MAX_POINTS:
        if distance is Distance.MANHATTAN:
            raise ValueError(
                f"Manhattan distances are for work that can be shown: up to {MAX_POINTS} points, "
                f"not {len(points):,}"
            )
        return FastKMeans(k, **options)

    problem = Problem(points, names, distance, standardize)
    given = None
    if groups:
        given = start_from_groups(problem, clusters_of(groups, len(points)), k)
    elif means:
        given = start_at(problem, means)
    return PaperKMeans(problem, k, given, **options)


def work_of(model: KMeans) -> Page:
    """Return the worked answer, once the model is trained."""
    if isinstance(model, PaperKMeans):
        return Solution(model.work())
    return Document([Paragraph([too_many_points(len(model.assignments))])])
