"""What is in each cluster: how many points, how much of the cost, and which are typical."""

from __future__ import annotations

import math
from collections.abc import Iterable
from operator import mul
from typing import NamedTuple

from . import checks
from .bookkeeping.distances import members_of, own_gaps, picker
from .kmeans import KMeans
from .reporting.printing import WIDTH, Printed, aligned, coordinates, natural, printable, wrapped
from .step import Step
from .vector import Vector

FEW = 10  # of more members than this, only the three most typical are printed


class Cluster(NamedTuple):
    size: int
    share: float  # of the cost
    members: list[str]  # by name, the nearest to the mean first


class Summary(Printed, list[Cluster]):
    rows: list[list[str]]  # the cells of its table

    def __str__(self) -> str:
        turned = list(zip(*self.rows))
        wide = len(turned) > len(self.rows) and len("  ".join(self.rows[0])) > WIDTH
        lines = []
        for i, (size, _, members) in enumerate(self):
            if size > FEW:
                typical, shown = ", most typical", members[:3]
            else:
                typical, shown = "", sorted(members, key=natural)
            lines.append(f"cluster {i}{typical}: {printable(', '.join(shown)) or 'empty'}")
        return f"{aligned(turned if wide else self.rows)}\n{wrapped(*lines)}"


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
    points = checks.points_for(model.means, points)
    shown = points if original is None else checks.points_for(model.means, original)
    for each in (points, shown):
        checks.one_each(model.assignments, "assignments", len(each))
    labels, weights = checks.names(names, len(points)), checks.weights(weights, len(points))
    gaps = list(own_gaps(points, model.means, model.assignments))
    costs = [weight * gap * gap for weight, gap in zip(weights, gaps)]
    total = math.fsum(costs) or 1
    # Rounded, so that points that are equally near stay in their order on every Python.
    gaps = [float(f"{gap:.9g}") for gap in gaps] if len(gaps) < 10_000 else gaps

    summary = Summary()
    summary.rows = [["cluster", "size", "of cost", *checks.axis_names(columns, len(points[0]))]]
    for i, members in enumerate(members_of(model.assignments, len(model.means))):
        pick, mean = picker(members), model.means[i]
        if original is not None:
            own = pick(weights)
            mean = [
                math.fsum(map(mul, own, xs)) / (sum(own) or math.nan) for xs in zip(*pick(shown))
            ]
        share, cells = math.fsum(pick(costs)) / total, coordinates(mean, pick(shown)[:1000])
        typical = [labels[m] for m in sorted(members, key=gaps.__getitem__)]
        summary.append(Cluster(len(members), share, typical))
        summary.rows.append(
            [str(i), str(len(members)), f"{share:.0%}", *(cells or "-" * len(points[0]))]
        )
    return summary
