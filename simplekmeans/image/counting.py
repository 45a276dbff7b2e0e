"""Counting an image's colors, which turns a million pixels into a few thousand weighted points."""

from __future__ import annotations

import re
from collections import Counter

from .. import checks
from ..bookkeeping.distances import spread
from ..reporting.printing import Printed
from .image import Image, bands, require_image, to_codes, to_color

SAMPLE = 50_000  # pixels enough to choose a photo's palette from
FEW_COLORS = 4096
RARE = 8  # a sample with fewer pixels of a hue than this says little about it
LOW_BITS_FIRST = [channel << bit for bit in range(8) for channel in (0x000001, 0x010000, 0x000100)]


def count_colors(image: Image, k: int = 0) -> Counter[int]:
    """Return how many pixels have each color, by the color's code.

    In a large photo, each pixel of an even sample stands for many, and only rare hues are counted
    in full. All is counted if the sample has few colors, or no more than the `k` that are wanted.
    """
    require_image(image)
    rgb, pixels = image.rgb, image.width * image.height
    if (stride := pixels // SAMPLE) < 2:
        return count_all(image)

    def count(indexes: list[int]) -> Counter[int]:
        return Counter(to_codes(b"".join([rgb[3 * i : 3 * i + 3] for i in indexes])))

    number = 0  # with a byte for each pixel's hue: the top two bits of red, green and blue
    for c in range(3):
        top_bits = bytes(level >> 6 << 2 * c for level in range(256))
        number |= int.from_bytes(rgb[c::3].translate(top_bits), "big")
    hues, sample = number.to_bytes(pixels, "big"), spread(pixels, pixels // stride)
    seen = Counter(map(hues.__getitem__, sample))
    is_rare = hues.translate(bytes(seen[hue] < RARE for hue in range(256)))

    counts = count([i for i in sample if not is_rare[i]])
    if len(counts) <= max(k, FEW_COLORS):
        return count_all(image)
    counts = Counter({code: stride * found for code, found in counts.items()})
    counts.update(count([match.start() for match in re.finditer(b"\1", is_rare)]))
    return counts


def count_all(image: Image) -> Counter[int]:
    counts: Counter[int] = Counter()
    for band in bands(image):
        counts.update(band)
    return counts


class Shares(Printed, dict[str, float]):
    """From a color's hex code to its share of the pixels, the largest first."""

    def __str__(self) -> str:
        cells = [f"{code} {share:6.1%}" for code, share in self.items()]
        across = 1 if len(cells) <= 16 else 4
        lines = ["    ".join(cells[i : i + across]) for i in range(0, len(cells[:256]), across)]
        return "\n".join(lines + [f"and {len(cells) - 256:,} more"] * (len(cells) > 256))


def color_shares(image: Image) -> Shares:
    """Return the palette of an image, such as one from `recolor`.

    >>> color_shares(Image(1, 1, bytes([255, 128, 0])))
    #ff8000 100.0%
    """
    require_image(image)
    pixels = image.width * image.height
    return Shares((f"#{code:06x}", n / pixels) for code, n in count_all(image).most_common())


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
