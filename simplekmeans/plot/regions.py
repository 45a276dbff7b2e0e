"""The region of a mean: every place that is nearer to it than to any other mean."""

from __future__ import annotations

import math
from collections.abc import Sequence

from .view import XY, Span


def region(index: int, means: Sequence[XY], x: Span, y: Span) -> list[XY]:
    """Return a region's corners. Begin with the whole picture, and let each rival cut off its side.

    >>> region(0, [(1, 1), (3, 1)], (0, 4), (0, 2))
    [(0, 0), (2.0, 0.0), (2.0, 2.0), (0, 2)]
    """
    mean = means[index]
    if mean in means[:index]:  # the lowest index wins a tie
        return []
    corners = [(x[0], y[0]), (x[1], y[0]), (x[1], y[1]), (x[0], y[1])]
    for rival in sorted(means, key=lambda rival: math.dist(mean, rival)):
        if all(2 * math.dist(mean, corner) < math.dist(mean, rival) for corner in corners):
            break  # this rival, and each later one, is too far to cut anything
        corners = cut(corners, mean, rival)
    return corners


def cut(corners: list[XY], mean: XY, rival: XY) -> list[XY]:
    """Keep the part of a polygon on the mean's side of the line halfway to the rival."""

    def beyond(corner: XY) -> float:
        return sum((c - (m + r) / 2) * (r - m) for c, m, r in zip(corner, mean, rival))

    kept = []
    for a, b in zip(corners, corners[1:] + corners[:1]):
        if beyond(a) <= 0:
            kept.append(a)
        if (beyond(a) <= 0) != (beyond(b) <= 0):  # the edge from a to b crosses the line
            t = beyond(a) / (beyond(a) - beyond(b))
            kept.append((a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1])))
    return kept
