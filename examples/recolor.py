"""Repaint a photo in k colors. Each pixel is a point (red, green, blue), each mean a color.

Every step is in the open here. For large photos or many colors, `simplekmeans recolor` is quicker.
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

SAMPLE = 3000  # pixels enough to choose a palette from


def main(source: str, out: str, k: int) -> None:
    suffix = files.check_output(out, WRITERS, source)  # refuse a bad name before the work

    # 1. Read the pixels, and count how many there are of each color.
    photo = read_image(source)
    pixels = photo.pixels()
    counts = Counter(pixels)
    print(f"{Path(source).name} has {len(pixels):,} pixels in {len(counts):,} colors")

    # 2. Train. A color's weight is the number of its pixels. Of many colors, a sample will do.
    model = KMeans(min(k, len(counts)))
    sample = counts
    if len(counts) > SAMPLE:
        sample = Counter(Random(0).choices(pixels, k=SAMPLE))
        for color in list(counts)[:k]:  # add k different colors, in case the sample has fewer
            sample[color] += 1
    model.train(list(sample.keys()), weights=list(sample.values()))

    # 3. A screen shows only whole levels, so round the means. They are the palette.
    palette = []
    for red, green, blue in model.means:
        palette.append(bytes([round(red), round(green), round(blue)]))
    model.means = [list(color) for color in palette]

    # 4. Classify each color once: it becomes the nearest color of the palette.
    new_color = {}
    shares = [0.0] * model.k
    cost = 0.0
    for color, count in counts.items():
        cluster = model.classify(list(color))
        new_color[color] = palette[cluster]
        shares[cluster] += count / len(pixels)
        cost += count * vector.squared_distance(color, model.means[cluster])
    for share, rgb in sorted(zip(shares, palette), reverse=True):
        print(f"#{rgb.hex()} {share:6.1%}")
    print(f"a typical pixel is off by {math.sqrt(cost / len(pixels)):.1f} (RMS, in RGB space)")

    # 5. Repaint every pixel, and write the result.
    painted = bytearray()
    for pixel in pixels:
        painted += new_color[pixel]
    write = WRITERS[suffix]  # write_png or write_ppm
    write(out, Image(photo.width, photo.height, bytes(painted)))
    print(f"{Path(source).stat().st_size:,} bytes before, {Path(out).stat().st_size:,} in {out}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", metavar="IN", nargs="?", default=str(HERE / "data/chelsea.ppm"))
    parser.add_argument("out", metavar="OUT", nargs="?", help="ends in .png or .ppm")
    parser.add_argument("-k", type=int, default=5, help="how many colors (default: 5)")
    args = parser.parse_args()
    try:
        main(args.source, args.out or f"{Path(args.source).stem}-{args.k}.png", args.k)
    except (OSError, ValueError) as error:
        sys.exit(f"recolor.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
