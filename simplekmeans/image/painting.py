"""Giving every pixel its nearest palette color: `classify`, millions of times over.

Two things make that cheap. Pixels repeat, so answers are remembered. And if color space is cut
into small cells, only a few palette colors, often just one, can be nearest anywhere in a cell.
"""

from __future__ import annotations

import math
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import chain
from operator import sub

from .. import checks
from ..bookkeeping import empty_clusters
from ..bookkeeping.distances import distances
from ..vector import Vector
from .image import Color, Image, bands, require_image, to_code, to_color, to_rgb
from .samples import interleave

CELL_MASK = 0xF8F8F8  # turns a color's code into that of the darkest corner of its 8x8x8 cell
CELL_DIAGONAL = 12.13  # from corner to corner: 7 * sqrt(3), rounded up


def paint(image: Image, means: Sequence[Vector]) -> Image:
    """Round the means to colors, and give every pixel the nearest of them.

    >>> paint(Image(2, 1, bytes([9, 9, 9, 200, 0, 0])), [[0.4, 0, 0], [254.6, 0, 0]]).pixels()
    [(0, 0, 0), (255, 0, 0)]
    """
    require_image(image)
    palette = [rounded(mean) for mean in checks.some_points(means, "means")]
    while True:
        result, used = paint_with(image, palette)
        if len(used) == len(palette):
            return result
        # Rounding left a mean without pixels: an empty cluster, and it gets the usual cure.
        colors = [to_color(code) for code in dict.fromkeys(chain.from_iterable(bands(image)))]
        if len(colors) < len(palette):
            return result
        unused = [i for i in range(len(palette)) if i not in used]
        palette = [
            rounded(mean)
            for mean in empty_clusters.refill(palette, unused, colors, [1] * len(colors))
        ]


def paint_with(image: Image, palette: list[Color]) -> tuple[Image, set[int]]:
    """Return the painted image, and the indexes of the palette colors that it uses."""
    points = [tuple(map(float, color)) for color in palette]
    used = set()
    # A slot for every possible color holds 1 + the index of its answer, or 0 while that is unknown.
    known = bytearray(256**3) if len(palette) < 256 else array("I", [0]) * 256**3

    @cache
    def contenders(cell: int) -> list[tuple[int, int, int, int]]:
        center = tuple(level + 3.5 for level in to_color(cell))
        gaps = list(distances(points, center))
        # Leaving the center, one distance grows and another shrinks by half a diagonal at most.
        reach = min(gaps) + CELL_DIAGONAL
        return [(i, *palette[i]) for i, distance in enumerate(gaps) if distance <= reach]

    def classify(code: int) -> int:
        choices = contenders(code & CELL_MASK)
        best = choices[0][0]
        if len(choices) > 1:
            red, green, blue = to_color(code)
            least = 3 * 256**2
            for index, r, g, b in choices:
                r, g, b = r - red, g - green, b - blue
                squared_distance = r * r + g * g + b * b
                if squared_distance < least:
                    best, least = index, squared_distance
        used.add(best)
        known[code] = best + 1
        return best + 1

    painted, codes = [], [0, *map(to_code, palette)]
    tables = [to_rgb(codes)[channel::3].ljust(256) for channel in range(3)]
    for band in bands(image):
        answers = [known[code] or classify(code) for code in band]
        if len(palette) < 256:
            painted.append(interleave(list(map(bytes(answers).translate, tables))))
        else:
            painted.append(to_rgb([codes[answer] for answer in answers]))
    return Image(image.width, image.height, b"".join(painted)), used


def rounded(mean: Vector) -> Color:
    if len(mean) != 3 or not all(0 <= round(level) <= 255 for level in mean):
        raise ValueError(f"a color is three numbers from 0 to 255, not {list(mean)}")
    return round(mean[0]), round(mean[1]), round(mean[2])


def rms_error(before: Image, after: Image) -> float:
    """Return how far a typical pixel moved in color space: the root of the cost per pixel.

    >>> rms_error(Image(1, 1, bytes([0, 0, 0])), Image(1, 1, bytes([3, 4, 0])))
    5.0
    """
    require_image(before)
    require_image(after)
    if (before.width, before.height) != (after.width, after.height):
        raise ValueError(f"the images differ in size: {before} and {after}")
    cost = sum(change * change for change in map(sub, before.rgb, after.rgb))
    return math.sqrt(cost / (before.width * before.height))
