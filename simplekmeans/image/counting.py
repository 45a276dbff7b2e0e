"""Counting an image's colors, which turns a million pixels into a few thousand weighted points."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

from .. import checks
from ..reporting.printing import Printed
from .codes import bands, to_color
from .image import Image, require_image
from .sampling import SAMPLE, choose_pixels

FEW_COLORS = 4096  # so few are quick to count in full, and suggest a drawing rather than a photo
LONGEST_COLUMN = 16  # of printed shares
MOST_PRINTED = 256


def count_colors(image: Image, k: int = 0) -> Counter[int]:
    """Return how many pixels have each color, by the color's code.

    In a large photo, each pixel of an even sample stands for many, and only rare hues are counted
    in full. All is counted if the sample has few colors, or no more than the `k` that are wanted.
    """
    require_image(image)
    stride = image.width * image.height // SAMPLE
    if stride < 2:
        return count_all(image.rgb)

    common, rare = choose_pixels(image.rgb, stride)
    counts = count_at(image.rgb, common)
    if len(counts) <= max(k, FEW_COLORS):
        return count_all(image.rgb)
    for code in counts:
        counts[code] *= stride
    counts.update(count_at(image.rgb, rare))
    return counts


def count_all(rgb: bytes) -> Counter[int]:
    counts: Counter[int] = Counter()
    for band in bands(rgb):
        counts.update(band)
    return counts


def count_at(rgb: bytes, indexes: Iterable[int]) -> Counter[int]:
    """Count only the pixels at these indexes."""
    chosen = [rgb[3 * index : 3 * index + 3] for index in indexes]
    return count_all(b"".join(chosen))


class Shares(Printed, dict[str, float]):
    """From a color's hex code to its share of the pixels, the largest first."""

    def __str__(self) -> str:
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
    pixels = image.width * image.height
    shares = Shares()
    for code, count in count_all(image.rgb).most_common():
        shares[f"#{code:06x}"] = count / pixels
    return shares


def merge_similar(counts: Counter[int], most: int) -> tuple[list[list[float]], list[int]]:
    """Return at most `most` colors, and how many pixels each stands for.

    Color space is cut into cells, as small as `most` allows, and each cell becomes its average.

    >>> image = Image(3, 1, bytes([0, 0, 0, 0, 0, 4, 255, 0, 0]))
    >>> merge_similar(count_colors(image), most=2)
    ([[0.0, 0.0, 2.0], [255.0, 0.0, 0.0]], [2, 1])
    """
    mask = cell_mask(counts, checks.count(most, "most"))
    totals: defaultdict[int, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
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
        red, green, blue, weight = totals[cell]
        colors.append([red / weight, green / weight, blue / weight])
        weights.append(weight)
    return colors, weights


def cell_mask(codes: Iterable[int], most: int) -> int:
    """Return the bits of a code that name its cell, such that at most `most` cells have a color.

    Dropping a bit joins the cells in pairs. The lowest bits go first, as they matter least.
    """
    mask = 0xFFFFFF
    cells = set(codes)
    for place in range(8):
        for lowest_bit in (0x000001, 0x010000, 0x000100):  # of blue, red and green
            if len(cells) <= most:
                return mask
            mask -= lowest_bit << place
            cells = {cell & mask for cell in cells}
    return mask
