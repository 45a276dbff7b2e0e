"""What is in each cluster: how many points, how much of the cost, and which are typical."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from . import checks
from .engine.averages import Columns
from .engine.distances import own_gaps
from .kmeans import KMeans
from .step import Step
from .subsets import members_of, picker
from .text.printing import (
    WIDTH,
    Printed,
    aligned,
    as_name,
    coordinates,
    counted,
    natural,
    number,
    wrapped,
)
from .vector import Vector

FEW = 10  # of more members than this, only the most typical are printed
TYPICAL = 3
FEW_VALUES = 40  # a single column of up to this many is listed by value
SAMPLE = 1000  # members are enough to tell how large a cluster's numbers are
MANY_POINTS = 10_000


class Cluster(NamedTuple):
    size: int
    share: float  # of the cost
    members: list[str]  # by name, the nearest to the mean first


class Summary(Printed, list[Cluster]):
    rows: list[list[str]]  # the cells of its table
    values: list[list[float]] | None = None  # each cluster's, if they are listed in place of names

    def table(self) -> Sequence[Sequence[str]]:
        """Return the rows. If they are too wide, and many columns are the cause, turn them."""
        header = self.rows[0]
        too_wide = len("  ".join(header)) > WIDTH
        if too_wide and len(header) > len(self.rows):
            return list(zip(*self.rows))
        return self.rows

    def member_lines(self) -> list[str]:
        """Return a line for each cluster that names its members, or the most typical ones."""
        lines = []
        for index, cluster in enumerate(self):
            title = f"cluster {index}"
            if self.values:
                shown = map(number, sorted(self.values[index]))
            elif cluster.size > FEW:
                title += ", most typical"
                shown = map(as_name, cluster.members[:TYPICAL])
            else:
                shown = map(as_name, sorted(cluster.members, key=natural))
            lines.append(f"{title}: {', '.join(shown) if cluster.size else 'empty'}")
        return lines

    def __str__(self) -> str:
        return f"{aligned(self.table())}\n{wrapped(*self.member_lines())}"


def summarize(
    model: KMeans | Step,
    points: Iterable[Vector],
    names: Iterable[object] | None = None,
    *,
    columns: Iterable[object] | None = None,
    weights: Iterable[float] | None = None,
    original: Iterable[Vector] | None = None,  # the points before scaling, whose units are shown
) -> Summary:
    """Describe the clusters of a model that was trained on these points."""
    if not isinstance(model, Step):
        checks.kind(model, KMeans, "train")
    points = points_of(model, points)
    shown = points if original is None else points_of(model, original)
    labels = checks.names(names, len(points))
    weights = checks.weights(weights, len(points))
    columns = checks.axis_names(columns, len(points[0]))

    gaps = list(own_gaps(points, model.means, model.assignments))
    costs = [weight * gap * gap for weight, gap in zip(weights, gaps)]
    total_cost = math.fsum(costs)
    nearness = without_last_digits(gaps)

    summary = Summary()
    summary.rows = [["cluster", "size", "of cost", *columns]]
    clusters = members_of(model.assignments, len(model.means))
    centers: Sequence[Vector | None] = model.means
    if original is not None:
        centers = list(map(Columns(shown, weights).average, clusters))
    if is_listed_by_value(labels, len(columns)):
        summary.values = [values_of(members, shown) for members in clusters]
    for index, members in enumerate(clusters):
        pick = picker(members)
        share = math.fsum(pick(costs)) / total_cost if total_cost else 0.0
        nearest_first = sorted(members, key=nearness.__getitem__)
        summary.append(Cluster(len(members), share, [labels[i] for i in nearest_first]))

        cells = coordinates(centers[index] or [], pick(shown)[:SAMPLE]) or ["-"] * len(columns)
        summary.rows.append([str(index), str(len(members)), f"{share:.0%}", *cells])
    return summary


def is_listed_by_value(names: Sequence[str], dimensions: int) -> bool:
    """In a short list of single numbers with no names, a value says more than a row number."""
    return dimensions == 1 and len(names) <= FEW_VALUES and are_row_numbers(names)


def are_row_numbers(names: Sequence[str]) -> bool:
    """Row numbers count up from 1. Some can be missing, but years and IDs are far larger."""
    if not all(name.isdecimal() for name in names):
        return False
    numbers = [float(name) for name in names]
    return numbers == sorted(numbers) and numbers[-1] <= 2 * len(numbers)


def values_of(members: list[int], points: Sequence[Vector]) -> list[float]:
    return [points[i][0] for i in members]


def outcome(model: KMeans, units: str = "") -> str:
    """Say what the cost is, and whether the loop came to its end."""
    ending = "converged"
    if not model.converged:
        ending = f"not converged in {counted(model.iterations, 'iteration')}"
    return f"cost {number(model.cost)}{units}, {ending}"


def points_of(model: KMeans | Step, points: Iterable[Vector]) -> Sequence[Vector]:
    """Check that the model could have been trained on these points."""
    checked = checks.points_for(model.means, points)
    checks.one_each(model.assignments, "assignments", len(checked))
    return checked


def without_last_digits(gaps: list[float]) -> list[float]:
    """Round, so that points that are equally near stay in their order on every machine.

    With many points that would take long.
    """
    if len(gaps) >= MANY_POINTS:
        return gaps
    return [float(f"{gap:.9g}") for gap in gaps]
