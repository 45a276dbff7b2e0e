"""Painting an image with a palette, and measuring how much that changed it."""

import io
import math
from collections.abc import Sequence
from operator import sub

from .. import checks
from ..engine import empty_clusters
from ..vector import Vector
from .codes import Color, bands, to_code, to_color, to_rgb
from .counting import count_all
from .image import Image, require_image
from .nearest import Nearest
from .samples import interleave
from .transparency import only_visible_colors


def paint(image: Image, means: Sequence[Vector]) -> Image:
    """Round the means to colors, and give every pixel the nearest of them. Transparency stays.

    >>> paint(Image(2, 1, bytes([9, 9, 9, 200, 0, 0])), [[0.4, 0, 0], [254.6, 0, 0]]).pixels()
    [(0, 0, 0), (255, 0, 0)]
    """
    require_image(image)
    palette = [rounded(center) for center in checks.some_points(means, "means")]
    rgb = image.without_alpha().rgb
    if image.alpha is not None:
        rgb = only_visible_colors(rgb, image.alpha)
    painted = Image(image.width, image.height, paint_using_all(rgb, palette))
    return painted.with_alpha(image.alpha)


def paint_using_all(rgb: bytes, palette: list[Color]) -> bytes:
    """A palette color that gets no pixel is an empty cluster. Refill it, and paint again."""
    painted, unused = paint_with(rgb, palette)
    if not unused:
        return painted
    colors = [to_color(code) for code in count_all(rgb)]
    if len(colors) < len(palette):  # too few to use the whole palette
        return painted
    while unused:
        refilled = empty_clusters.refill(palette, unused, colors, [1] * len(colors))
        palette = [rounded(center) for center in refilled]
        painted, unused = paint_with(rgb, palette)
    return painted


def paint_with(rgb: bytes, palette: list[Color]) -> tuple[bytes, list[int]]:
    """Return the painted pixels, and the indexes of the palette colors that no pixel got."""
    nearest = Nearest(palette)
    codes = [0] + [to_code(color) for color in palette]  # by number, which counts from 1
    painted = io.BytesIO()
    for band in bands(rgb):
        numbers = nearest.classify_all(band)
        painted.write(look_up(numbers, codes))
    return painted.getvalue(), nearest.unused()


def look_up(numbers: list[int], codes: list[int]) -> bytes:
    """Return the red, green and blue of `codes[number]`, for each number."""
    if len(codes) > 256:
        return to_rgb([codes[number] for number in numbers])
    # The same, three times as fast, for numbers that fit in a byte.
    small_numbers = bytearray(numbers)
    colors = to_rgb(codes).ljust(3 * 256, b"\0")
    return interleave([small_numbers.translate(colors[channel::3]) for channel in range(3)])


def rounded(center: Vector) -> Color:
    levels = [round(level) for level in center]
    if len(levels) != 3 or min(levels) < 0 or max(levels) > 255:
        raise ValueError(f"a color is three numbers from 0 to 255, not {list(center)}")
    red, green, blue = levels
    return red, green, blue


def rms_error(before: Image, after: Image) -> float:
    """Return how far a typical pixel moved in color space: the root of the cost per pixel.

    The images are compared as they look on white. A pixel that is clear in both is left out.

    >>> rms_error(Image(1, 1, bytes([0, 0, 0])), Image(1, 1, bytes([3, 4, 0])))
    5.0
    """
    require_image(before)
    require_image(after)
    if (before.width, before.height) != (after.width, after.height):
        raise ValueError(f"the images differ in size: {before} and {after}")
    cost = sum(change * change for change in map(sub, before.rgb, after.rgb))
    if cost == 0:  # there may be no visible pixels to divide by
        return 0.0
    return math.sqrt(cost / visible_in_either(before, after))


def visible_in_either(first: Image, second: Image) -> int:
    if first.alpha is None or second.alpha is None:
        return first.width * first.height
    return sum(1 for one, other in zip(first.alpha, second.alpha) if one > 0 or other > 0)
