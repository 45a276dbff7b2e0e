"""Counting an image's colors, which turns a million pixels into a few thousand weighted points."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from .. import checks
from ..text.printing import Printed
from .codes import bands, split_alpha, to_color
from .image import Image, require_image
from .sampling import SAMPLE, choose_pixels
from .transparency import OPAQUE, all_opaque, only_visible

FEW_COLORS = 4096  # so few are quick to count in full, and suggest a drawing rather than a photo
LONGEST_COLUMN = 16  # of printed shares
MOST_PRINTED = 256


def count_colors(image: Image, k: int = 0) -> Counter[int]:
    """Return how many pixels have each color, by the color's code. Clear pixels are left out.

    In a large photo, each pixel of an even sample stands for many, and only rare hues are counted
    in full. All is counted if the sample has few colors, or no more than the `k` that are wanted.
    """
    require_image(image)
    rgb = image.without_alpha().rgb
    alpha = image.alpha
    if alpha is not None:  # clear pixels would take up places in the sample
        rgb, alpha = only_visible(rgb, alpha)
    pixels = len(rgb) // 3
    stride = pixels // SAMPLE
    if stride < 2:
        return count_all(rgb, alpha)

    common, rare = choose_pixels(rgb, stride)
    counts = count_at(rgb, alpha, common)
    if len(counts) <= max(k, FEW_COLORS):
        return count_all(rgb, alpha)
    for code in counts:
        counts[code] *= stride
    counts.update(count_at(rgb, alpha, rare))
    return counts


def count_at(rgb: bytes, alpha: bytes | None, indexes: list[int]) -> Counter[int]:
    """Count only the pixels at these indexes."""
    chosen_rgb = bytearray()
    for index in indexes:
        chosen_rgb += rgb[3 * index : 3 * index + 3]
    chosen_alpha = None if alpha is None else bytes(alpha[index] for index in indexes)
    return count_all(bytes(chosen_rgb), chosen_alpha)


def count_all(rgb: bytes, alpha: bytes | None = None) -> Counter[int]:
    if alpha is not None and not all_opaque(alpha):
        return count_by_opacity(rgb, alpha)
    counts: Counter[int] = Counter()
    for band in bands(rgb):
        counts.update(band)
    return counts


def count_by_opacity(rgb: bytes, alpha: bytes) -> Counter[int]:
    """A pixel counts for as much as can be seen of it. Half transparent, it is half a pixel."""
    alpha_sums: Counter[int] = Counter()
    for band in bands(rgb, alpha):
        for code, count in Counter(band).items():
            pixel_alpha, color = split_alpha(code)
            if pixel_alpha > 0:
                alpha_sums[color] += count * pixel_alpha
    return Counter({color: total / OPAQUE for color, total in alpha_sums.items()})


class Shares(Printed, dict[str, float]):
    """From a color's hex code to its share of the visible pixels, the largest first."""

    def __str__(self) -> str:
        if not self:
            return "no colors: every pixel is transparent"
        cells = [f"{code} {share:6.1%}" for code, share in self.items()]
        shown = cells[:MOST_PRINTED]
        across = 1 if len(shown) <= LONGEST_COLUMN else 4
        lines = []
        for start in range(0, len(shown), across):
            lines.append("    ".join(shown[start : start + across]))
        if len(cells) > len(shown):
            lines.append(f"and {len(cells) - len(shown):,} more")
        return "\n".join(lines)


def color_shares(image: Image) -> Shares:
    """Return the palette of an image, such as one from `recolor`.

    >>> color_shares(Image(1, 1, bytes([255, 128, 0])))
    #ff8000 100.0%
    """
    require_image(image)
    counts = count_all(image.without_alpha().rgb, image.alpha)
    total = math.fsum(counts.values())
    shares = Shares()
    for code, count in counts.most_common():
        shares[f"#{code:06x}"] = count / total
    return shares


def merge_similar(counts: Counter[int], most: int) -> tuple[list[list[float]], list[float]]:
    """Return at most `most` colors, and how many pixels each stands for.

    Color space is cut into cells, as small as `most` allows, and each cell becomes its average.

    >>> image = Image(3, 1, bytes([0, 0, 0, 0, 0, 4, 255, 0, 0]))
    >>> merge_similar(count_colors(image), most=2)
    ([[0.0, 0.0, 2.0], [255.0, 0.0, 0.0]], [2, 1])
    """
    mask = cell_mask(counts, checks.count(most, "most"))
    totals: defaultdict[int, list[float]] = defaultdict(lambda: [0, 0, 0, 0])
    for code, count in counts.items():
        red, green, blue = to_color(code)
        total = totals[code & mask]
        total[0] += red * count
        total[1] += green * count
        total[2] += blue * count
        total[3] += count

    colors = []
    weights = []
    for cell in sorted(totals):
        red_sum, green_sum, blue_sum, weight = totals[cell]
        colors.append([red_sum / weight, green_sum / weight, blue_sum / weight])
        weights.append(weight)
    return colors, weights


def cell_mask(codes: Iterable[int], most: int) -> int:
    """Return the bits of a code that name its cell, such that at most `most` cells have a color.

    Dropping a bit joins the cells in pairs. The lowest bits go first, as they matter least.
    """
    bits = []
    for place in range(8):
        bits += [0x000001 << place, 0x010000 << place, 0x000100 << place]  # of blue, red and green

    mask = 0xFFFFFF
    dropped = 0
    cells = set(codes)
    while len(cells) > most:
        # One bit halves the number of cells at best, so at least this many more must go.
        dropped += math.ceil(math.log2(len(cells) / most))
        mask = sum(bits[dropped:])
        cells = {cell & mask for cell in cells}
    return mask
