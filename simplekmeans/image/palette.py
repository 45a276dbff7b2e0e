"""Choosing an image's k colors, the quick way. examples/recolor.py does the same in the open.

A photo has hundreds of thousands of pixels, far fewer colors, and only a few thousand that
differ enough to matter. So count the colors, merge the similar ones, and cluster what is
left, each weighted by the pixels it stands for.
"""

import math
from collections import Counter

from .. import checks
from ..engine.distances import own_gaps
from ..fast import FastKMeans
from ..step import Listener
from ..vector import Means
from .counting import count_colors, merge_similar
from .image import Image
from .painting import paint
from .sampling import SAMPLE

MAX_COLORS = 2048
SWAP_PATIENCE = 4
MOST_COLORS_TO_SWAP = 100  # with more, swaps gain little
FEWEST_COLORS_TO_SPARE = 8  # with fewer, none can be spared for a small patch

# A color is vivid if its distance from its mean is more than both of these:
VIVID_DISTANCE = 140
VIVID_RATIO = 8  # times that of a typical pixel


def recolor(image: Image, k: int, on_step: Listener | None = None) -> Image:
    """Return the image in k colors, every pixel given the nearest of them. Transparency stays."""
    k = checks.count(k, "k")
    counts = count_colors(image, k)
    if len(counts) <= k:
        return image
    if k > MAX_COLORS:
        raise ValueError(f"k is {k:,}, over the limit of {MAX_COLORS:,} colors")
    means = rough_means(counts, k, on_step)
    means = refined_means(counts, means, on_step)
    del counts  # painting needs the memory
    return paint(image, means)


def rough_means(counts: Counter[int], k: int, on_step: Listener | None) -> Means:
    """Search for good means among a few coarse colors, where searching is cheap."""
    colors, weights = merge_similar(counts, most=1000 + 16 * k)
    patience = SWAP_PATIENCE if k <= MOST_COLORS_TO_SWAP else 0
    model = FastKMeans(k, swap_patience=patience)
    model.train(colors, weights, on_step)

    vivid = vivid_colors(model, colors, weights)
    if vivid and k >= FEWEST_COLORS_TO_SPARE:
        model = FastKMeans(k, start=model.means, swap_patience=SWAP_PATIENCE)
        model.train(colors, boosted(weights, vivid), on_step)
    return model.means


def vivid_colors(model: FastKMeans, colors: Means, weights: list[float]) -> list[int]:
    """Return the indexes of the colors that are far from every mean."""
    typical = math.sqrt(model.cost / math.fsum(weights))
    far = max(VIVID_DISTANCE, VIVID_RATIO * typical)
    gaps = own_gaps(colors, model.means, model.assignments)
    return [index for index, gap in enumerate(gaps) if gap > far]


def boosted(weights: list[float], vivid: list[int]) -> list[float]:
    """Let the vivid colors count for as much as they would in a small photo.

    Losing a small vivid patch costs little in a large photo, but people notice it at once.
    """
    boost = 1 + math.fsum(weights) // SAMPLE
    new_weights = list(weights)
    for index in vivid:
        new_weights[index] *= boost
    return new_weights


def refined_means(counts: Counter[int], means: Means, on_step: Listener | None) -> Means:
    """Improve the means with a few iterations on many fine colors."""
    k = len(means)
    colors, weights = merge_similar(counts, most=12_000 + 2 * k)
    model = FastKMeans(k, start=means, max_iterations=15)
    model.train(colors, weights, on_step)
    return model.means
