"""Repainting an image in k colors, the quick way. examples/recolor.py does the same in the open.

A photo has hundreds of thousands of pixels, far fewer colors, and only a few thousand that differ
enough to matter. So count the colors, merge the similar ones, and cluster what is left, each
weighted by the pixels it stands for. Then paint.
"""

import math
import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, MutableSequence, Sequence
from operator import sub

from .. import checks
from ..engine import empty_clusters
from ..engine.distances import distances, own_gaps
from ..fast import FastKMeans
from ..step import Listener
from ..subsets import spread
from ..text.printing import Printed
from ..vector import Means, Vector
from .image import Image, require_image
from .pixels import Color, bands, interleave, look_up, to_color
lazy from . import transparency

MAX_COLORS = 2048
SMALL_PHOTO = 50_000  # pixels. That many are enough to choose any palette from.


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


# Counting. A sample of the pixels can miss a small patch, such as one red berry in a green bush.
# So color space is cut into 64 hues, and the pixels of a hue that is rare are all counted.

RARE = 8  # a sample with fewer pixels of a hue than this says little about it
FEW_COLORS = 4096  # so few are quick to count in full, and suggest a drawing rather than a photo


def count_colors(image: Image, k: int = 0) -> Counter[int]:
    """Return how many pixels have each color, by the color's code. Clear pixels are left out.

    In a large photo, each pixel of an even sample stands for many, and only rare hues are counted
    in full. All is counted if the sample has few colors, or no more than the `k` that are wanted.
    """
    require_image(image)
    rgb = image.without_alpha().rgb
    alpha = image.alpha
    if alpha is not None:  # clear pixels would take up places in the sample
        rgb, alpha = transparency.only_visible(rgb, alpha)
    pixels = len(rgb) // 3
    if pixels < 2 * SMALL_PHOTO:
        return count_all(rgb, alpha)

    sample_size = min(20_000 + 500 * k, SMALL_PHOTO)  # each mean needs some hundred pixels
    stride = pixels // sample_size
    common, rare = choose_pixels(rgb, stride)
    counts = count_at(rgb, alpha, common)
    if len(counts) <= max(k, FEW_COLORS):
        return count_all(rgb, alpha)
    for code in counts:
        counts[code] *= stride
    counts.update(count_at(rgb, alpha, rare))
    return counts


def choose_pixels(rgb: bytes, stride: int) -> tuple[list[int], list[int]]:
    """Return the indexes of one in `stride` pixels of common hues, and of all of rare hues."""
    hues = hues_of(rgb)
    sample = spread(len(hues), len(hues) // stride)
    seen = Counter([hues[index] for index in sample])
    hue_is_rare = bytes(seen[hue] < RARE for hue in range(256))
    pixel_is_rare = hues.translate(hue_is_rare)  # 1 or 0 for each pixel

    common = [index for index in sample if not pixel_is_rare[index]]
    rare = [match.start() for match in re.finditer(b"\1", pixel_is_rare)]
    return common, rare


def hues_of(rgb: bytes) -> bytes:
    """Return a byte for each pixel, made of the top two bits of its blue, green and red.

    >>> bin(hues_of(bytes([255, 0, 128]))[0])
    '0b100011'
    """
    top_two_bits = bytes(level >> 6 for level in range(256))
    hues = 0  # one long number, so that a single shift works on every pixel
    for channel in (2, 1, 0):
        hues <<= 2
        hues |= int.from_bytes(rgb[channel::3].translate(top_two_bits))
    return hues.to_bytes(len(rgb) // 3)


def count_at(rgb: bytes, alpha: bytes | None, indexes: list[int]) -> Counter[int]:
    """Count only the pixels at these indexes."""
    chosen_rgb = b"".join([rgb[3 * index : 3 * index + 3] for index in indexes])
    chosen_alpha = None if alpha is None else bytes(alpha[index] for index in indexes)
    return count_all(chosen_rgb, chosen_alpha)


def count_all(rgb: bytes, alpha: bytes | None = None) -> Counter[int]:
    if alpha is not None and not transparency.all_opaque(alpha):
        return transparency.count_by_opacity(rgb, alpha)
    counts: Counter[int] = Counter()
    for band in bands(rgb):
        counts.update(band)
    return counts


# Merging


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


# Training. The means are rounded in the end, so steps of much less than one level are of no use.

ROUGH_TOLERANCE = 1.0
FINE_TOLERANCE = 0.2
SWAP_PATIENCE = 4
MOST_COLORS_TO_SWAP = 100  # with more, swaps gain little
FEWEST_COLORS_TO_SPARE = 8  # with fewer, none can be spared for a small patch

# A color is vivid if its distance from its mean is more than both of these:
VIVID_DISTANCE = 140
VIVID_RATIO = 8  # times that of a typical pixel


def rough_means(counts: Counter[int], k: int, on_step: Listener | None) -> Means:
    """Search for good means among a few coarse colors, where searching is cheap."""
    colors, weights = merge_similar(counts, most=1000 + 16 * k)
    patience = SWAP_PATIENCE if k <= MOST_COLORS_TO_SWAP else 0
    model = FastKMeans(k, swap_patience=patience, tolerance=ROUGH_TOLERANCE)
    model.train(colors, weights, on_step)

    # Losing a small vivid patch costs little in a large photo, but people notice it at once.
    # So it counts for as much as it would in a small photo.
    vivid = vivid_colors(model, colors, weights)
    if vivid and k >= FEWEST_COLORS_TO_SPARE:
        boost = 1 + math.fsum(weights) // SMALL_PHOTO
        for index in vivid:
            weights[index] *= boost
        model = FastKMeans(
            k, start=model.means, swap_patience=SWAP_PATIENCE, tolerance=ROUGH_TOLERANCE
        )
        model.train(colors, weights, on_step)
    return model.means


def vivid_colors(model: FastKMeans, colors: Means, weights: list[float]) -> list[int]:
    """Return the indexes of the colors that are far from every mean."""
    typical = math.sqrt(model.cost / math.fsum(weights))
    far = max(VIVID_DISTANCE, VIVID_RATIO * typical)
    gaps = own_gaps(colors, model.means, model.assignments)
    return [index for index, gap in enumerate(gaps) if gap > far]


def refined_means(counts: Counter[int], means: Means, on_step: Listener | None) -> Means:
    """Improve the means with a few iterations on many fine colors."""
    k = len(means)
    colors, weights = merge_similar(counts, most=min(2000 + 160 * k, 12_000 + 2 * k))
    model = FastKMeans(k, start=means, max_iterations=15, tolerance=FINE_TOLERANCE)
    model.train(colors, weights, on_step)
    return model.means


# Painting is `classify`, millions of times. Two things make that cheap. Pixels repeat, so answers
# are remembered. And if color space is cut into small cubes, only a few palette colors, often
# just one, can be nearest anywhere in a cube.

ALL_COLORS = 256**3
CUBE_MASK = 0xF8F8F8  # turns a color's code into that of the darkest corner of its 8x8x8 cube
CUBE_DIAGONAL = 12.13  # from corner to corner: 7 * sqrt(3), rounded up

type Candidate = tuple[int, int, int, int]  # a palette color's number, red, green and blue


def paint(image: Image, means: Sequence[Vector]) -> Image:
    """Round the means to colors, and give every pixel the nearest of them. Transparency stays.

    >>> paint(Image(2, 1, bytes([9, 9, 9, 200, 0, 0])), [[0.4, 0, 0], [254.6, 0, 0]]).pixels()
    [(0, 0, 0), (255, 0, 0)]
    """
    require_image(image)
    palette = [rounded(center) for center in checks.some_points(means, "means")]
    rgb = image.without_alpha().rgb
    if image.alpha is not None:
        rgb = transparency.only_visible_colors(rgb, image.alpha)
    rgb = paint_using_all(rgb, palette)
    return Image(image.width, image.height, rgb).with_alpha(image.alpha)


def rounded(center: Vector) -> Color:
    levels = [round(level) for level in center]
    if len(levels) != 3 or min(levels) < 0 or max(levels) > 255:
        raise ValueError(f"a color is three numbers from 0 to 255, not {list(center)}")
    red, green, blue = levels
    return red, green, blue


def paint_using_all(rgb: bytes, palette: list[Color]) -> bytes:
    """A palette color that gets no pixel is an empty cluster. Refill it, and paint again."""
    painted, unused = Painter(palette).paint(rgb)
    if not unused:
        return painted
    colors = [to_color(code) for code in count_all(rgb)]
    while unused and len(colors) >= len(palette):
        refilled = empty_clusters.refill(palette, unused, colors, [1] * len(colors))
        palette = [rounded(center) for center in refilled]
        painted, unused = Painter(palette).paint(rgb)
    return painted


class Painter:
    """Paints with one palette. It numbers the colors from 1, as 0 means "not known"."""

    def __init__(self, palette: list[Color]) -> None:
        self.palette = palette
        self.points = [tuple(map(float, color)) for color in palette]  # floats measure faster
        self.used: set[int] = set()  # the numbers that were an answer
        self.candidates: dict[int, list[Candidate]] = {}  # by cube

        # The answer for every possible code. For a large photo, a dict would be larger and slower.
        self.known: MutableSequence[int]
        if len(palette) < 256:
            self.known = bytearray(ALL_COLORS)
        else:
            self.known = array("I", [0]) * ALL_COLORS  # four bytes each

    def paint(self, rgb: bytes) -> tuple[bytes, list[int]]:
        """Return the painted pixels, and the indexes of the palette colors that no pixel got."""
        known = self.known
        by_number = [bytes(3), *map(bytes, self.palette)]
        painted = bytearray()
        for band in bands(rgb):
            numbers = [known[code] or self.classify(code) for code in band]
            if len(by_number) <= 256:  # the same as below, but three times as fast
                painted += interleave(look_up(bytes(numbers), b"".join(by_number)))
            else:
                painted += b"".join([by_number[number] for number in numbers])
        unused = [index for index in range(len(self.palette)) if index + 1 not in self.used]
        return painted.take_bytes(), unused

    def classify(self, code: int) -> int:
        """Work out the number of the nearest palette color, and remember it."""
        cube = code & CUBE_MASK
        candidates = self.candidates.get(cube)
        if candidates is None:
            candidates = self.find_candidates(cube)
            self.candidates[cube] = candidates
        if len(candidates) == 1:
            number = candidates[0][0]
        else:
            number = nearest_of(candidates, code)
        self.known[code] = number
        self.used.add(number)
        return number

    def find_candidates(self, cube: int) -> list[Candidate]:
        """Return the palette colors that could be the nearest somewhere in this cube.

        Away from the center, one distance grows and another shrinks by half a diagonal at most.
        """
        center = [level + 3.5 for level in to_color(cube)]
        gaps = list(distances(self.points, center))
        reach = min(gaps) + CUBE_DIAGONAL
        return [(i + 1, *self.palette[i]) for i, gap in enumerate(gaps) if gap <= reach]


def nearest_of(candidates: list[Candidate], code: int) -> int:
    """Return the number of the candidate nearest to this color. The first wins a tie."""
    red, green, blue = to_color(code)
    best = 0
    least = 3 * 256**2  # more than any squared distance
    for number, other_red, other_green, other_blue in candidates:
        red_step = red - other_red
        green_step = green - other_green
        blue_step = blue - other_blue
        squared_distance = red_step * red_step + green_step * green_step + blue_step * blue_step
        if squared_distance < least:
            best = number
            least = squared_distance
    return best


# Describing the result

LONGEST_COLUMN = 16  # of printed shares
MOST_PRINTED = 256


class Shares(Printed, dict[str, float]):
    """From a color's hex code to its share of the visible pixels, the largest first."""

    def __str__(self) -> str:
        if not self:
            return "no colors: every pixel is transparent"
        entries = [f"{code} {share:6.1%}" for code, share in self.items()]
        shown = entries[:MOST_PRINTED]
        across = 1 if len(shown) <= LONGEST_COLUMN else 4
        lines = []
        for start in range(0, len(shown), across):
            lines.append("    ".join(shown[start : start + across]))
        if len(entries) > len(shown):
            lines.append(f"and {len(entries) - len(shown):,} more")
        return "\n".join(lines)


def color_shares(image: Image) -> Shares:
    """Return the palette of an image, such as one from `recolor`.

    >>> color_shares(Image(1, 1, bytes([255, 128, 0])))
    #ff8000 100.0%
    """
    require_image(image)
    counts = count_all(image.without_alpha().rgb, image.alpha)
    total = math.fsum(counts.values())
    return Shares({f"#{code:06x}": count / total for code, count in counts.most_common()})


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
    visible = before.width * before.height
    if before.alpha and after.alpha:
        visible = sum(1 for alphas in zip(before.alpha, after.alpha) if any(alphas))
    return math.sqrt(cost / visible)
