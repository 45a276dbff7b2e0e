"""How good is a clustering, and how many clusters are there?

The cost cannot say, since more clusters always cost less. The silhouette (Rousseeuw, 1987)
asks of each point: how much nearer are the points of my own cluster than those of the next?
Where the true groups are known, `compare` counts how well the clusters match them.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from operator import mul
from random import Random
from typing import NamedTuple

from . import checks, vector
from .engine.distances import MARGIN, distances, index_of_largest
from .engine.sampling import Sample, draw_sample
from .fast import FastKMeans
from .step import Listener
from .subsets import picker, spread
from .text.printing import Printed, aligned, in_order, printable, wrapped
from .vector import Vector

__all__ = [
    "SAMPLE",
    "SCALE",
    "Choice",
    "Comparison",
    "choose_k",
    "compare",
    "silhouette",
    "silhouettes",
]

SAMPLE = 2000  # the silhouette compares all pairs, so `choose_k` scores no more points than this
TRAINING_SAMPLE = 10_000  # enough to find up to MAX_K groups
MAX_K = 100
MOST_LABELS_SHOWN = 50

# Kaufman and Rousseeuw's bands, each with the score that it lies over.
SCALE = {"strong": 0.7, "reasonable": 0.5, "weak": 0.25}
RANGES = {
    "strong": f"over {SCALE['strong']}",
    "reasonable": f"between {SCALE['reasonable']} and {SCALE['strong']}",
    "weak": f"between {SCALE['weak']} and {SCALE['reasonable']}",
    "very weak": f"{SCALE['weak']} or less",
}

LONE = "one cluster is a lone outlier"
LUCK = "points without clusters can score as well"
LAST = "it is the last k that was tried"


# The silhouette


def silhouettes(points: Iterable[Vector], assignments: Iterable[Hashable]) -> list[float]:
    """Return each point's score, from -1 (in the wrong cluster) to 1 (far from all others).

    >>> silhouettes([[0], [2], [10]], [0, 0, 1])  # (10 - 2) / 10, (8 - 2) / 8, and a lone point
    [0.8, 0.75, 0.0]
    """
    points = checks.some_points(points)
    assignments = list(assignments)
    checks.one_each(assignments, "assignments", len(points))
    if len(set(assignments)) < 2:
        raise ValueError("a silhouette needs at least 2 clusters, but there is 1")
    [scores] = score_each_point(points, [Clustering(assignments)])
    return scores


def silhouette(points: Iterable[Vector], assignments: Iterable[Hashable]) -> float:
    """Return the average of the points' scores. Near 1, the clusters are tight and far apart."""
    return average(silhouettes(points, assignments))


class Clustering:
    """The assignments of some points, arranged for scoring."""

    def __init__(self, assignments: Sequence[Hashable]) -> None:
        members = defaultdict(list)
        for i, cluster in enumerate(assignments):
            members[cluster].append(i)
        self.assignments = assignments
        self.sizes = Counter(assignments)
        # For each cluster, a function that gets its members' items from a list.
        self.pickers = {cluster: picker(indexes) for cluster, indexes in members.items()}

    def score(self, i: int, to_each_point: list[float]) -> float:
        """Return the silhouette of point i, given its distance to each point."""
        own_cluster = self.assignments[i]
        if self.sizes[own_cluster] == 1:
            return 0.0

        a = 0.0  # the average distance to the other points of its own cluster
        b = math.inf  # the average distance to the points of the nearest other cluster
        for cluster, of_members in self.pickers.items():
            total = sum(of_members(to_each_point))
            if cluster == own_cluster:
                a = total / (self.sizes[cluster] - 1)
            else:
                b = min(b, total / self.sizes[cluster])
        if a == b:  # both can be 0
            return 0.0
        return (b - a) / max(a, b)


def score_each_point(
    points: Sequence[Vector], clusterings: Sequence[Clustering]
) -> list[list[float]]:
    """Return each clustering's scores. Taking all at once, we measure each distance only once."""
    all_scores: list[list[float]] = [[] for _ in clusterings]
    for i, point in enumerate(points):
        to_each_point = list(distances(points, point))
        for clustering, scores in zip(clusterings, all_scores):
            scores.append(clustering.score(i, to_each_point))
    return all_scores


def average(numbers: Sequence[float]) -> float:
    return math.fsum(numbers) / len(numbers)


# Choosing k


class Choice(NamedTuple):
    """What `choose_k` found. It prints as a table and a verdict."""

    best_k: int
    doubt: str  # why the evidence for it is not strong, if it is not
    costs: dict[int, float]  # by k, from 1
    silhouettes: dict[int, float]  # by k, from 2
    sampled: bool  # whether the silhouettes come from a sample of the points
    needs_more_ks: bool = False  # whether the best k is the last tried, and a larger one could be
    trained_on_sample: bool = False

    @property
    def strong(self) -> bool:
        return not self.doubt

    @property
    def band(self) -> str:
        """Where the best score lies on the scale: strong, reasonable, weak or very weak."""
        return band_of(self.silhouettes[self.best_k])

    @property
    def suggests_larger_ks(self) -> bool:
        """A larger k may score better, and `choose_k` could try it."""
        return self.needs_more_ks and self.best_k < MAX_K

    def verdict(self) -> str:
        score = self.silhouettes[self.best_k]
        words = f"k = {self.best_k} scores best ({score:.3f}): {weigh(score, self.doubt)}"
        if self.suggests_larger_ks:
            words += "; try larger ones with --max-k (in Python, max_k)"
        return words

    def notes(self) -> list[str]:
        """Say what comes from a sample."""
        notes = []
        if self.trained_on_sample:
            notes.append(
                f"trained on a sample of about {TRAINING_SAMPLE:,} points: costs are estimates"
            )
        if self.sampled:
            notes.append(f"silhouettes are from a sample of about {SAMPLE:,} points")
        return notes

    def __repr__(self) -> str:
        rows = [["k", "cost", "silhouette"]]
        for k, cost in self.costs.items():
            score = f"{self.silhouettes[k]:.3f}" if k > 1 else ""
            rows.append([str(k), f"{cost:.6g}", score])
        return aligned(rows) + "\n" + wrapped(*self.notes(), self.verdict())


def choose_k(
    points: Iterable[Vector],
    max_k: int = 10,
    *,
    seed: int | None = 0,
    on_step: Listener | None = None,
) -> Choice:
    """Cluster with each k up to `max_k`, or as far as the points allow, and score the results."""
    points = checks.some_points(points)
    possible_k = most_clusters(points)
    last_k = min(checks.count(max_k, "max_k", least=2), possible_k)
    if last_k < 2:
        raise ValueError("choosing k needs at least 3 points, 2 of them distinct")
    if last_k > MAX_K:
        raise ValueError(f"choose_k tries every k, so its limit is {MAX_K}: lower max_k")

    training = training_sample(points, seed)
    training_points = checks.points(list(picker(training.indexes)(points)))
    last_k = min(last_k, len(set(training_points)))
    models = {}
    for k in range(1, last_k + 1):
        # A short search is enough: the last hundredth of the cost does not decide between ks.
        model = FastKMeans(k, swap_patience=2, seed=seed)
        models[k] = model.train(training_points, training.weights, on_step)

    costs = {k: model.cost for k, model in models.items()}
    del models[1]  # one cluster has no silhouette
    scores = average_silhouettes(points, training, list(models.values()))
    best_k = 2 + index_of_largest(scores)
    needs_more_ks = best_k == last_k and last_k < possible_k
    sizes = map(sum, models[best_k].by_cluster(training.weights))
    return Choice(
        best_k,
        doubt_about(max(scores), min(sizes), needs_more_ks, points),
        costs,
        silhouettes=dict(zip(models, scores)),
        sampled=len(points) > SAMPLE,
        needs_more_ks=needs_more_ks,
        trained_on_sample=len(training_points) < len(points),
    )


def most_clusters(points: Sequence[Vector]) -> int:
    """Each cluster needs a distinct point, and a silhouette needs two points in a cluster."""
    return min(len(set(points)), len(points) - 1)


def training_sample(points: Sequence[Vector], seed: int | None) -> Sample:
    """Return the points to train on: all, or of very many a sample that includes the outliers."""
    weights = [1.0] * len(points)
    if len(points) <= 1.5 * TRAINING_SAMPLE:
        return Sample(list(range(len(points))), weights)
    return draw_sample(TRAINING_SAMPLE, points, weights, Random(seed))


def average_silhouettes(
    points: Sequence[Vector], training: Sample, models: list[FastKMeans]
) -> list[float]:
    """Score all the models on the same few points, among which is one of every cluster."""
    chosen = set(spread(len(points), SAMPLE))
    for model in models:
        for members in model.by_cluster(training.indexes):
            chosen.update(members[:1])
    scored = checks.points([points[i] for i in sorted(chosen)])
    clusterings = [Clustering(model.assign(scored)) for model in models]
    return [average(scores) for scores in score_each_point(scored, clusterings)]


# How far to trust the best score


def band_of(score: float) -> str:
    for band, least in SCALE.items():
        if score > least + MARGIN:
            return band
    return "very weak"


def doubt_about(
    score: float, smallest_cluster: float, needs_more_ks: bool, points: Sequence[Vector]
) -> str:
    """Return why this score is not strong evidence, or "" if it is."""
    band = band_of(score)
    is_high = band in ("strong", "reasonable")
    if is_high and smallest_cluster == 1:
        return LONE
    if is_high and score <= score_by_luck(points):
        return LUCK
    if needs_more_ks:
        return LAST
    if band == "strong":
        return ""
    return f"that is {RANGES[band]}"


def weigh(score: float, doubt: str) -> str:
    """Say how strong the evidence is, and why."""
    if doubt in (LONE, LUCK):
        return f"weak evidence, as {doubt}"
    band = band_of(score)
    by_score = f"{band} evidence, as that is {RANGES[band]}"
    if doubt != LAST:
        return by_score
    if band in ("strong", "reasonable"):
        return f"no answer yet, as {LAST}"
    return f"{by_score}, and {LAST}"


def score_by_luck(points: Sequence[Vector]) -> float:
    """Return a score that noise seldom beats. Noise scores higher in few directions, or few points.

    The four numbers in the formula were fitted to simulated noise.
    """
    return float(0.63 / directions_of(points) ** 0.6 + 0.8 / math.sqrt(len(points) + 3))


def directions_of(points: Sequence[Vector]) -> float:
    """Return in how many directions the points spread: 1 along a line, 2 over a disk, and so on.

    Draw an arrow from the middle to each point. In d directions of equal spread, the average
    squared cosine of the angle between two arrows is 1 / d.

    >>> directions_of([[1, 0], [0, 1], [-1, 0], [0, -1]])
    2.0
    """
    sample = [points[i] for i in spread(len(points), 100)]
    middle = vector.mean(sample)
    longest = max(distances(sample, middle))
    if longest == 0:
        return math.inf
    # Short arrows keep the fourth powers below within what a float can hold.
    arrows = [vector.scale(1 / longest, vector.subtract(point, middle)) for point in sample]
    squared_lengths = sum(vector.dot(v, v) for v in arrows)
    squared_overlaps = 0.0
    for v in arrows:
        for w in arrows:
            squared_overlaps += sum(map(mul, v, w)) ** 2
    return squared_lengths**2 / squared_overlaps


# Comparing with known labels


class Comparison(Printed):
    """What `compare` found. `counts[cluster, label]` is how many points have both."""

    def __init__(self, assignments: Sequence[Hashable], labels: Sequence[Hashable]) -> None:
        self.counts = Counter(zip(assignments, labels))
        self.purity = purity(self.counts)
        self.adjusted_rand = adjusted_rand(assignments, labels)

    @property
    def rows(self) -> list[list[str]]:
        """The cells of the table of clusters against labels, or none if it would be too wide."""
        clusters = in_order(cluster for cluster, _ in self.counts)
        labels = in_order(label for _, label in self.counts)
        if len(labels) > MOST_LABELS_SHOWN:
            return []
        headings = [printable(str(label)) or "(none)" for label in labels]
        rows = [["cluster", *headings]]
        for cluster in clusters:
            counts = [str(self.counts[cluster, label]) for label in labels]
            rows.append([str(cluster), *counts])
        return rows

    def verdict(self) -> str:
        return f"purity {self.purity:.3f}, adjusted Rand index {self.adjusted_rand:.3f}"

    def __str__(self) -> str:
        rows = self.rows
        if rows:
            return f"{aligned(rows)}\n{self.verdict()}"
        labels = {label for _, label in self.counts}
        return f"{len(labels):,} labels: too many to show\n{self.verdict()}"


def compare(assignments: Iterable[Hashable], labels: Iterable[Hashable]) -> Comparison:
    """Compare clusters with known labels, such as species, that k-means never saw."""
    assignments = list(assignments)
    labels = [label if label == label else "" for label in labels]  # NaN equals no other NaN
    checks.one_each(labels, "labels", len(assignments))
    if not labels:
        raise ValueError("there are no points to compare")
    return Comparison(assignments, labels)


def purity(counts: Counter[tuple[Hashable, Hashable]]) -> float:
    """Return the share of the points that have the most common label of their cluster."""
    most_common: dict[Hashable, int] = defaultdict(int)
    for (cluster, _), count in counts.items():
        most_common[cluster] = max(most_common[cluster], count)
    return sum(most_common.values()) / sum(counts.values())


def adjusted_rand(assignments: Sequence[Hashable], labels: Sequence[Hashable]) -> float:
    """Count the pairs of points that share both cluster and label (Hubert and Arabie, 1985).

    The index is 0 for as many pairs as chance gives, and 1 for the most there could be.
    """
    all_pairs = math.comb(len(labels), 2)
    same_cluster = pairs_of_equals(assignments)
    same_label = pairs_of_equals(labels)
    same_in_both = pairs_of_equals(zip(assignments, labels))

    # Each of these is multiplied by 2 * all_pairs, so that it stays a whole number.
    found = 2 * all_pairs * same_in_both
    by_chance = 2 * same_cluster * same_label
    most = all_pairs * (same_cluster + same_label)
    if most == by_chance:  # in both, all points are together, or every point is alone
        return 1.0
    return (found - by_chance) / (most - by_chance)


def pairs_of_equals(values: Iterable[Hashable]) -> int:
    return sum(math.comb(count, 2) for count in Counter(values).values())
