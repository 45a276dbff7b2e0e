"""Choosing an image's k colors, the quick way. examples/recolor.py does the same in the open.

A photo has hundreds of thousands of pixels, far fewer colors, and only a few thousand that
differ enough to matter. So count the colors, merge the similar ones, and cluster what is
left, each weighted by the pixels it stands for.
"""

from __future__ import annotations

import math

from .. import checks
from ..bookkeeping.distances import own_gaps
from ..fast import FastKMeans
from ..step import Listener
from .counting import SAMPLE, count_colors, merge_similar
from .image import Image
from .painting import paint

MAX_COLORS = 2048


def recolor(image: Image, k: int, on_step: Listener | None = None) -> Image:
    """Return the image in k colors, every pixel given the nearest of them."""
    k = checks.count(k, "k")
    counts = count_colors(image, k)
    if len(counts) <= k:
        return image
    if k > MAX_COLORS:
        raise ValueError(f"k is {k:,}, over the limit of {MAX_COLORS:,} colors")

    # Search widely among a few coarse colors, then polish the answer on many fine ones.
    rough = FastKMeans(k, swap_patience=4 if k <= 100 else 0)  # many colors: swaps gain little
    colors, weights = merge_similar(counts, 1000 + 16 * k)
    rough.train(colors, weights, on_step)

    # A small vivid patch costs little in a large photo, yet the eye misses it at once. So colors
    # that are left far from every mean count for as much as they would in a small one.
    far = max(140, 8 * math.sqrt(rough.cost / sum(weights)))
    lost = [gap > far for gap in own_gaps(colors, rough.means, rough.assignments)]
    if any(lost) and k >= 8:  # with fewer colors, none can be spared
        boost = 1 + sum(weights) // SAMPLE
        weights = [weight * boost if vivid else weight for weight, vivid in zip(weights, lost)]
        rough = FastKMeans(k, start=rough.means, swap_patience=4).train(colors, weights, on_step)

    polished = FastKMeans(k, start=rough.means, max_iterations=15)
    polished.train(*merge_similar(counts, 12_000 + 2 * k), on_step=on_step)
    return paint(image, polished.means)
