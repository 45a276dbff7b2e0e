"""How good is a clustering, and how many clusters are there?

The cost cannot say, since more clusters always cost less. The silhouette (Rousseeuw, 1987)
asks of each point: how much nearer are the points of my own cluster than those of the next?
Where the true groups are known, `compare` sets the clusters against them.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from operator import mul
from typing import NamedTuple

from . import checks, vector
from .bookkeeping.distances import (
    MARGIN,
    distances,
    index_of_largest,
    members_of,
    picker,
    spread,
)
from .fast import FastKMeans
from .reporting.printing import Printed, aligned, in_order, printable, wrapped
from .step import Listener
from .vector import Vector

SAMPLE = 2000  # the silhouette compares all pairs, so `choose_k` scores no more points than this
MAX_K = 100
SCALE = {"strong": 0.7, "reasonable": 0.5, "weak": 0.25}  # Kaufman and Rousseeuw's: over these
LONE, LUCK = "one cluster is a lone outlier", "points without clusters can score as well"


def silhouette(points: Iterable[Vector], assignments: Iterable[Hashable]) -> float:
    """Return the mean score, from -1 (in the wrong cluster) to 1 (tight, far-apart clusters).

    >>> round(silhouette([[0], [2], [10]], [0, 0, 1]), 4)  # (8/10 + 6/8 + 0) / 3
    0.5167
    """
    points, assignments = checks.some_points(points), list(assignments)
    checks.one_each(assignments, "assignments", len(points))
    if len(set(assignments)) < 2:
        raise ValueError("a silhouette needs at least 2 clusters, but there is 1")
    return _silhouettes(points, [assignments])[0]


def _silhouettes(
    points: Sequence[Vector], clusterings: Sequence[Sequence[Hashable]]
) -> list[float]:
    """Score several clusterings at once, so that each distance is measured only once."""
    groups = []
    for assignments in clusterings:
        number = {name: i for i, name in enumerate(dict.fromkeys(assignments))}
        members = members_of(map(number.__getitem__, assignments), len(number))
        groups.append({name: (picker(m), len(m)) for name, m in zip(number, members)})

    totals = [0.0] * len(clusterings)
    for i, point in enumerate(points):
        row = list(distances(points, point))
        for c, (assignments, clusters) in enumerate(zip(clusterings, groups)):
            averages = {name: sum(pick(row)) / size for name, (pick, size) in clusters.items()}
            if (size := clusters[assignments[i]][1]) > 1:  # a lone point scores 0
                own = averages.pop(assignments[i]) * size / (size - 1)  # leaving itself out
                next_best = min(averages.values())
                totals[c] += (next_best - own) / (max(own, next_best) or 1)
    return [total / len(points) for total in totals]


class Choice(NamedTuple):
    """What `choose_k` found. It prints as a table and a verdict."""

    best_k: int
    doubt: str  # why the evidence for it is not strong, if it is not
    costs: dict[int, float]  # by k, from 1
    silhouettes: dict[int, float]  # by k, from 2
    sampled: bool  # whether the silhouettes come from a sample of the points

    @property
    def strong(self) -> bool:
        return not self.doubt

    def verdict(self) -> str:
        score = self.silhouettes[self.best_k]
        word, reason = ("weak", self.doubt) if self.doubt in (LONE, LUCK) else _on_the_scale(score)
        return f"k = {self.best_k} scores best ({score:.3f}): {word} evidence, as {reason}"

    def __repr__(self) -> str:
        scores = {k: f"{score:.3f}" for k, score in self.silhouettes.items()}
        rows = [(str(k), f"{cost:.6g}", scores.get(k, "")) for k, cost in self.costs.items()]
        note = [f"silhouettes are from a sample of about {SAMPLE:,} points"] * self.sampled
        return aligned([("k", "cost", "silhouette"), *rows]) + "\n" + wrapped(*note, self.verdict())


def _on_the_scale(score: float) -> tuple[str, str]:
    top = ""
    for word, least in SCALE.items():
        if score > least + MARGIN:
            return word, f"that is between {least} and {top}" if top else f"that is over {least}"
        top = str(least)
    return "very weak", f"that is {top} or less"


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
    if max_k > MAX_K:
        raise ValueError(f"choose_k tries every k, so its limit is {MAX_K}: lower max_k")

    # A short search will do: the last hundredth of the cost does not decide between ks.
    models = [FastKMeans(k, swap_patience=2, seed=seed) for k in range(1, max_k + 1)]
    clusterings = [model.train(points, on_step=on_step).assignments for model in models][1:]
    one_of_each = {found.index(c) for found in clusterings for c in set(found)}  # even a tiny one
    pick = picker(sorted(one_of_each.union(spread(len(points), SAMPLE))))
    scores = _silhouettes(pick(points), list(map(pick, clusterings)))

    best = index_of_largest(scores)
    word, doubt = _on_the_scale(scores[best])
    if word in ("strong", "reasonable"):
        if min(Counter(clusterings[best]).values()) == 1:
            doubt = LONE
        elif scores[best] <= _luck(points):
            doubt = LUCK
        elif word == "strong":
            doubt = ""
    costs = {model.k: model.cost for model in models}
    return Choice(best + 2, doubt, costs, dict(enumerate(scores, start=2)), len(points) > SAMPLE)


def _luck(points: Sequence[Vector]) -> float:
    """Return a score that even noise seldom beats. It does better when thin, and when sparse."""
    sample = [points[i] for i in spread(len(points), 100)]
    middle = vector.mean(sample)
    unit = max(distances(sample, middle)) or 1
    arrows = [[(x - m) / unit for x, m in zip(point, middle)] for point in sample]
    # In d directions of equal spread, the average squared cosine between two arrows is 1 / d.
    overlaps = sum(sum(map(mul, v, w)) ** 2 for v in arrows for w in arrows)
    thinness = overlaps / (sum(vector.dot(v, v) for v in arrows) or 1) ** 2
    return float(0.63 * thinness**0.6 + 0.8 / math.sqrt(len(points) + 3))  # fitted by simulation


class Comparison(Printed):
    """What `compare` found. `counts[cluster, label]` is how many points have both."""

    def __init__(self, assignments: Sequence[Hashable], labels: Sequence[Hashable]) -> None:
        self.counts = Counter(zip(assignments, labels))
        # Purity: the share of the points that have their cluster's commonest label.
        commonest = {cluster: n for (cluster, _), n in reversed(self.counts.most_common())}
        self.purity = sum(commonest.values()) / len(labels)
        # Adjusted Rand (Hubert and Arabie, 1985): the pairs of points that are together in both,
        # on a scale from what chance gives, 0, to the most there could be, 1.
        both, by_cluster, by_label = (
            sum(math.comb(n, 2) for n in counts.values())
            for counts in (self.counts, Counter(assignments), Counter(labels))
        )
        pairs, chance = math.comb(len(labels), 2), by_cluster * by_label
        most = (by_cluster + by_label) * pairs - 2 * chance
        self.adjusted_rand = 2 * (both * pairs - chance) / most if most else 1.0

    def __str__(self) -> str:
        clusters, labels = map(in_order, zip(*self.counts))
        rows = [["cluster", *(printable(str(label)) or "(none)" for label in labels)]]
        rows += [[str(c), *(str(self.counts[c, label]) for label in labels)] for c in clusters]
        table = aligned(rows) if len(labels) <= 50 else f"{len(labels):,} labels: too many to show"
        return f"{table}\npurity {self.purity:.3f}, adjusted Rand index {self.adjusted_rand:.3f}"


def compare(assignments: Iterable[Hashable], labels: Iterable[Hashable]) -> Comparison:
    """Set clusters against known labels, such as species, that k-means never saw."""
    assignments = list(assignments)
    labels = [label if label == label else "" for label in labels]  # NaN equals no other NaN
    checks.one_each(labels, "labels", len(assignments))
    if not labels:
        raise ValueError("there are no points to compare")
    return Comparison(assignments, labels)
