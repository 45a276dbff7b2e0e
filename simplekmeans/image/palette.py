"""Choosing an image's k colors.

A photo has hundreds of thousands of pixels, far fewer colors, and only a few thousand that
differ enough to matter. So count the colors, merge the similar ones, and cluster what is
left, each weighted by the pixels it stands for.
"""

from __future__ import annotations

from collections import Counter
from random import Random

from .. import checks
from ..fast import FastKMeans
from ..step import Listener
from .image import Image, require_image, to_codes, to_color
from .painting import paint

SAMPLE = 50_000  # pixels enough to choose a photo's palette from
FEW_COLORS = 4096
LOW_BITS_FIRST = [channel << bit for bit in range(8) for channel in (0x010000, 0x000001, 0x000100)]


def recolor(image: Image, k: int, on_step: Listener | None = None) -> Image:
    """Return the image in k colors, every pixel given the nearest of them."""
    k = checks.count(k, "k")
    counts = count_colors(image, k)
    if len(counts) <= k:
        return image

    # Search widely among a few coarse colors, then polish the answer on many fine ones.
    rough = FastKMeans(k, swap_patience=min(8, 100 // k))  # many colors: swaps gain little
    rough.train(*merge_similar(counts, 1000 + 16 * k), on_step=on_step)
    polished = FastKMeans(k, start=rough.means, max_iterations=15)
    polished.train(*merge_similar(counts, 12_000 + 2 * k), on_step=on_step)
    return paint(image, polished.means)


def count_colors(image: Image, k: int = 0) -> Counter[int]:
    """Return how many pixels have each color, by the color's code.

    Of a large photo, only an evenly spread sample is counted. Every pixel is counted if the
    sample has few colors, or no more than the `k` that are wanted, as then each one matters.
    """
    require_image(image)
    codes = to_codes(image.rgb)
    counts: Counter[int] = Counter()
    stride = len(codes) // SAMPLE
    if stride > 1:
        random = Random(0).random  # a fixed stride could fall in step with a pattern
        starts = range(0, len(codes) - stride + 1, stride)
        counts = Counter([codes[start + int(random() * stride)] for start in starts])
    if len(counts) <= max(k, FEW_COLORS):
        counts = Counter(codes)
    return counts


def merge_similar(counts: Counter[int], most: int) -> tuple[list[list[float]], list[int]]:
    """Return at most `most` colors, and how many pixels each stands for.

    Color space is cut into cells, as small as `most` allows, and each cell becomes its average.

    >>> image = Image(3, 1, bytes([0, 0, 0, 0, 0, 4, 255, 0, 0]))
    >>> merge_similar(count_colors(image), most=2)
    ([[0.0, 0.0, 2.0], [255.0, 0.0, 0.0]], [2, 1])
    """
    most = checks.count(most, "most")
    mask = 0xFFFFFF  # the bits of a code that name its cell
    cells = set(counts)
    for bit in LOW_BITS_FIRST:
        if len(cells) <= most:
            break
        mask -= bit  # forgetting a bit joins the cells in pairs
        cells = {cell & mask for cell in cells}

    totals = {cell: [0, 0, 0, 0] for cell in sorted(cells)}
    for code, count in counts.items():
        red, green, blue = to_color(code)
        total = totals[code & mask]
        total[0] += red * count
        total[1] += green * count
        total[2] += blue * count
        total[3] += count
    colors = [[red / n, green / n, blue / n] for red, green, blue, n in totals.values()]
    return colors, [total[3] for total in totals.values()]
