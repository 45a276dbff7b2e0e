"""How far to trust the best silhouette, in words."""

import math
from collections.abc import Sequence
from operator import mul

from .. import vector
from ..bookkeeping.distances import MARGIN, distances, spread
from ..vector import Vector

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
