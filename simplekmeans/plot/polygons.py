"""Two polygons, each given by its corners.

The region of a mean holds every place that is nearer to it than to any other mean.
The hull of some places is the shape of a rubber band around them.
"""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise

from .svg import XY


def region(index: int, means: Sequence[XY], x: Sequence[float], y: Sequence[float]) -> list[XY]:
    """Return a region's corners. Begin with the whole picture, and let each rival cut off its side.

    >>> region(0, [(1, 1), (3, 1)], (0, 4), (0, 2))
    [(0, 0), (2.0, 0.0), (2.0, 2.0), (0, 2)]
    """
    center = means[index]
    if center in means[:index]:  # the lowest index wins a tie
        return []
    left, right = x
    bottom, top = y
    corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
    nearest_first = sorted(means, key=partial(math.dist, center))
    for rival in nearest_first:
        if is_too_far_to_cut(corners, center, rival):
            break  # and so is every later rival
        corners = cut(corners, center, rival)
    return corners


def is_too_far_to_cut(corners: list[XY], center: XY, rival: XY) -> bool:
    """The border is halfway to the rival, so it misses a polygon that reaches less far."""
    halfway = math.dist(center, rival) / 2
    return all(math.dist(center, corner) < halfway for corner in corners)


def cut(corners: list[XY], center: XY, rival: XY) -> list[XY]:
    """Keep the part of a polygon on the center's side of the line halfway to the rival."""
    kept = []
    for start, end in pairwise(corners + corners[:1]):
        start_beyond = beyond_the_border(start, center, rival)
        end_beyond = beyond_the_border(end, center, rival)
        start_stays = start_beyond <= 0
        end_stays = end_beyond <= 0
        if start_stays:
            kept.append(start)
        if start_stays != end_stays:  # this edge crosses the border, which makes a new corner
            share = start_beyond / (start_beyond - end_beyond)
            kept.append(between(start, end, share))
    return kept


def beyond_the_border(corner: XY, center: XY, rival: XY) -> float:
    """Return a number that is 0 on the border, and grows evenly toward the rival."""
    total = 0.0
    for at_corner, at_center, at_rival in zip(corner, center, rival):
        halfway = (at_center + at_rival) / 2
        total += (at_corner - halfway) * (at_rival - at_center)
    return total


def between(start: XY, end: XY, share: float) -> XY:
    """Return the place that is this share of the way from start to end."""
    x = start[0] + share * (end[0] - start[0])
    y = start[1] + share * (end[1] - start[1])
    return x, y


def hull(places: Iterable[XY]) -> list[XY]:
    """Walk along one side of the places from left to right, and back along the other.

    >>> hull([(0, 0), (4, 0), (1, 1), (0, 4)])
    [(0, 0), (4, 0), (0, 4)]
    """
    from_the_left = sorted(set(places))
    return one_side(from_the_left) + one_side(from_the_left[::-1])[1:-1]


def one_side(places: Sequence[XY]) -> list[XY]:
    """Join the places in order, but skip any that would make a dent."""
    corners: list[XY] = []
    for place in places:
        while len(corners) >= 2 and not turns_left(corners[-2], corners[-1], place):
            corners.pop()
        corners.append(place)
    return corners


def turns_left(a: XY, b: XY, c: XY) -> bool:
    return (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])
