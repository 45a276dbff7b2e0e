"""Repaint a photo in k colors. Each pixel is a point (red, green, blue), and each mean a color.

This program shows every step. For a large photo or many colors, use `simplekmeans recolor`.
"""

import argparse
import math
import sys
from collections import Counter
from pathlib import Path
from random import Random

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))  # to run with nothing installed

from simplekmeans import KMeans, files, vector
from simplekmeans.image import WRITERS, Image, read_image

SAMPLE = 3000  # enough pixels to choose a palette from

Color = tuple[int, int, int]
Counts = dict[Color, float]  # for each color, how many pixels have it


def main(source: str, out: str, k: int) -> None:
    suffix = files.check_output(out, WRITERS, source)  # refuse a bad name before the work

    # 1. Read the pixels, and count how many there are of each color.
    #    A pixel of a logo may be transparent. Its opacity is then below 1, and it counts less.
    photo = read_image(source)
    pixels = photo.without_alpha().pixels()  # "alpha" is the usual name for opacity
    counts: Counts = {}
    for color, opacity in zip(pixels, photo.opacities()):
        if opacity > 0:
            counts[color] = counts.get(color, 0) + opacity
    if not counts:
        raise ValueError(f"{source} has no colors: every pixel is transparent")
    print(f"{Path(source).name} has {len(pixels):,} pixels in {len(counts):,} colors")

    # 2. Train. A color's weight is the number of its pixels.
    k = min(k, len(counts))
    sample = take_sample(counts, k)
    model = KMeans(k, start="random")
    model.train(list(sample.keys()), weights=list(sample.values()))

    # 3. A screen shows only whole numbers, so round the means. They are the palette.
    palette = []
    for red, green, blue in model.means:
        palette.append((round(red), round(green), round(blue)))
    model.means = [list(color) for color in palette]

    # 4. Classify each color once: it becomes the nearest color of the palette.
    new_color = {}
    for color in counts:
        cluster = model.classify(color)
        new_color[color] = palette[cluster]
    print_shares(counts, new_color)
    print_error(counts, new_color)

    # 5. Repaint every pixel, and write the result.
    painted = bytearray()
    for color in pixels:
        painted.extend(new_color.get(color, color))  # a transparent pixel needs no new color
    result = Image(photo.width, photo.height, bytes(painted)).with_alpha(photo.alpha)
    write = WRITERS[suffix]  # write_png or write_ppm
    write(out, result)
    print(f"{Path(source).stat().st_size:,} bytes before, {Path(out).stat().st_size:,} in {out}")


def take_sample(counts: Counts, k: int) -> Counts:
    """Return the counts of some random pixels. Training on all of them would take minutes."""
    if len(counts) <= SAMPLE:
        return counts
    drawn = Random(0).choices(list(counts.keys()), weights=list(counts.values()), k=SAMPLE)
    sample = Counter(drawn)
    if len(sample) < k:  # k clusters need k different points
        return counts
    return dict(sample)


def print_shares(counts: Counts, new_color: dict[Color, Color]) -> None:
    """Print each color of the palette with its share of the pixels, the largest first."""
    total = sum(counts.values())
    shares: dict[Color, float] = {}
    for color, count in counts.items():
        new = new_color[color]
        shares[new] = shares.get(new, 0) + count / total
    for color in sorted(shares, key=lambda color: shares[color], reverse=True):
        print(f"#{bytes(color).hex()} {shares[color]:6.1%}")


def print_error(counts: Counts, new_color: dict[Color, Color]) -> None:
    """Print the root of the mean squared distance (RMS) from a pixel to its new color."""
    cost = 0.0
    for color, count in counts.items():
        cost += count * vector.squared_distance(color, new_color[color])
    error = math.sqrt(cost / sum(counts.values()))
    print(f"a typical pixel is off by {error:.1f} (RMS, in RGB space)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", metavar="IN", nargs="?", default=str(HERE / "data/chelsea.ppm"))
    parser.add_argument("out", metavar="OUT", nargs="?", help="ends in .png or .ppm")
    parser.add_argument("-k", type=int, default=5, help="how many colors (default: 5)")
    args = parser.parse_args()
    if args.out is None:
        args.out = f"{Path(args.source).stem}-{args.k}.png"
    try:
        main(args.source, args.out, args.k)
    except (OSError, ValueError) as error:
        sys.exit(f"recolor.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)  # what a shell reports for Ctrl-C
