"""How good is a clustering, and how many clusters are there?

The cost cannot say, since more clusters always cost less. The silhouette (Rousseeuw, 1987)
asks of each point: how much nearer are the points of my own cluster than those of the next?
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from . import checks, seeding
from .fast import FastKMeans
from .step import Listener
from .vector import Vector

SAMPLE = 2000  # the silhouette compares all pairs, so `choose_k` scores no more points than this
STRONG = 2 / 3  # a few hundred points of noise score less than this
FEW, CONTROLS = 200, 19  # fewer points can reach it by luck, so they must also beat this much noise


def silhouette(points: Iterable[Vector], assignments: Iterable[Hashable]) -> float:
    """Return the mean score, from -1 (in the wrong cluster) to 1 (tight, far-apart clusters).

    >>> round(silhouette([[0], [2], [10]], [0, 0, 1]), 4)  # (8/10 + 6/8 + 0) / 3
    0.5167
    """
    points, assignments = checks.some_points(points), list(assignments)
    checks.one_each(assignments, "assignments", len(points))
    clusters: dict[Hashable, list[Vector]] = {}
    for point, cluster in zip(points, assignments):
        clusters.setdefault(cluster, []).append(point)
    if len(clusters) < 2:
        raise ValueError("a silhouette needs at least 2 clusters, but there is 1")

    scores = []
    for members in clusters.values():
        others = [other for other in clusters.values() if other is not members]
        for member in members if len(members) > 1 else []:  # a lone point scores 0
            own = sum(seeding.distances(members, member)) / (len(members) - 1)
            next_best = min(sum(seeding.distances(other, member)) / len(other) for other in others)
            if own != next_best:
                scores.append((next_best - own) / max(own, next_best))
    return math.fsum(scores) / len(points)


class Choice(NamedTuple):
    """What `choose_k` found. Print it for a table and a verdict."""

    best_k: int
    doubt: str  # why the evidence for it is weak, if it is
    costs: dict[int, float]  # by k, from 1
    silhouettes: dict[int, float]  # by k, from 2
    sampled: bool  # whether the silhouettes come from a sample of the points

    @property
    def strong(self) -> bool:
        return not self.doubt

    def verdict(self) -> str:
        best = f"k = {self.best_k} scores best ({self.silhouettes[self.best_k]:.3f})"
        if self.strong:
            return f"{best}: strong evidence, as that is 2/3 or more"
        return f"{best}: weak evidence, as {self.doubt}"

    def __str__(self) -> str:
        lines = [f"{'k':>3}  {'cost':>12}  silhouette"]
        for k, cost in self.costs.items():
            score = f"{self.silhouettes[k]:12.3f}" if k > 1 else ""
            lines.append(f"{k:3}  {cost:12.6g}{score}")
        if self.sampled:
            lines.append(f"silhouettes are from a sample of about {SAMPLE:,} points")
        return "\n".join([*lines, self.verdict()])


def choose_k(
    points: Iterable[Vector],
    max_k: int = 10,
    *,
    seed: int | None = 0,
    on_step: Listener | None = None,
) -> Choice:
    """Cluster with each k up to `max_k`, or as far as the points allow, and score the results."""
    points = checks.some_points(points)
    max_k = min(checks.count(max_k, "max_k", least=2), len(set(points)), len(points) - 1)
    if max_k < 2:
        raise ValueError("choosing k needs at least 3 points, 2 of them distinct")

    sample = set(Random(seed).sample(range(len(points)), min(len(points), SAMPLE)))
    costs, silhouettes, smallest = {}, {}, {}
    for k in range(1, max_k + 1):
        model = FastKMeans(k, seed=seed).train(points, on_step=on_step)
        costs[k], smallest[k] = model.cost, min(Counter(model.assignments).values())
        if k > 1:
            one_of_each = set(map(model.assignments.index, set(model.assignments)))
            scored = sorted(sample | one_of_each)  # lest the sample miss a small cluster
            silhouettes[k] = silhouette(
                [points[i] for i in scored], [model.assignments[i] for i in scored]
            )

    scores = list(silhouettes.values())
    best_k = 2 + seeding.first_near(max(scores), scores)
    doubt = ""
    if max(scores) < STRONG - seeding.MARGIN:
        doubt = "that is under 2/3"
    elif smallest[best_k] == 1:
        doubt = "one cluster is a lone outlier"
    elif len(points) < FEW and _noise_reaches(max(scores), points, max_k, Random(seed)):
        doubt = "so few random points can score as well"
    return Choice(best_k, doubt, costs, silhouettes, len(points) > SAMPLE)


def _noise_reaches(score: float, points: Sequence[Vector], max_k: int, rng: Random) -> bool:
    """Tell whether as many points, strewn evenly over the same box, ever score as well."""
    sides = [max(column) - min(column) for column in zip(*points)]
    for _ in range(CONTROLS):
        noise = [[side / max(sides) * rng.random() for side in sides] for _ in points]
        for k in range(2, max_k + 1):
            if silhouette(noise, FastKMeans(k, swap_patience=2).train(noise).assignments) >= score:
                return True
    return False
