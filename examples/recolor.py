"""Repaint a photo in k colors, with every step in the open.

A pixel is three numbers from 0 to 255: its red, green and blue. So a pixel is a point, and the
mean of many pixels is a color. This is what happens to the first pixel of the cat:

    read       the file begins with a header,       P6 451 300 255
               and then has a byte for each number  143 120 104 143 120 104 141 ...
               three numbers make a point           (143, 120, 104)
    train      k-means finds 5 means, among them    [146.7, 108.3, 79.9]
    round      each mean becomes a color            (147, 108, 80)
    classify   that color is nearest to our pixel   cluster 0
    write      so the new file has these bytes      147 108 80 ...

Read `main` first, then the functions below it. The files are PPM, the simplest image format.
For a PNG file or a large photo, use the command `simplekmeans recolor`, which is much faster.
"""

import argparse
import itertools
import math
import sys
from pathlib import Path
from random import Random
from typing import BinaryIO

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))  # to run with nothing installed

from simplekmeans import TextbookKMeans, files, vector
from simplekmeans.image import Image, write_png

SAMPLE_SIZE = 3000  # enough pixels to find good colors

Color = tuple[int, int, int]  # red, green and blue


def main(source: Path, out: Path, k: int) -> None:
    # 1. Read the photo. Its pixels are our points, row by row from the top left.
    width, height, pixels = read_ppm(source)
    color_count = len(set(pixels))  # a set holds each color once
    print(f"{source.name} has {width} x {height} pixels in {color_count:,} colors")

    # 2. Train: find k means. There cannot be more of them than there are colors.
    k = min(k, color_count)
    model = TextbookKMeans(k)
    model.train(take_sample(pixels, k))

    # 3. Round the means, because a color has only whole numbers. These colors are the palette.
    palette = []
    for red, green, blue in model.means:
        palette.append((round(red), round(green), round(blue)))
    model.means = [list(color) for color in palette]  # from now on, measure to these

    # 4. Classify every pixel, and paint it in the color of its cluster.
    new_pixels = []
    sizes = [0] * k
    for pixel in pixels:
        cluster = model.classify(pixel)
        new_pixels.append(palette[cluster])
        sizes[cluster] += 1

    # 5. Turn the new pixels into bytes, and write them.
    raster = bytearray()
    for red, green, blue in new_pixels:
        raster.append(red)
        raster.append(green)
        raster.append(blue)
    if out.suffix.lower() == ".ppm":
        write_ppm(out, width, height, raster)
    else:  # few programs can show a PPM file, so the library packs the same bytes as PNG
        write_png(out, Image(width, height, bytes(raster)))

    # 6. Tell what we found.
    for cluster in range(k):
        share = sizes[cluster] / len(pixels)
        print(f"cluster {cluster}: {share:6.1%} of the pixels, color {palette[cluster]}")
    print(f"a typical pixel is off by {typical_error(pixels, new_pixels):.1f}")
    print(f"{source.stat().st_size:,} bytes before, {out.stat().st_size:,} in {out}")


def read_ppm(path: Path) -> tuple[int, int, list[Color]]:
    """Return the width, the height and the pixels of a PPM file. Here is a whole file:

    P3                   the kind of file
    2 1                  the width and the height
    255                  the largest number, for full brightness. This ends the header.
    255 0 0  0 0 255     the "raster": a red pixel, and a blue one

    If the kind is P6, the header is the same, but each number of the raster is one byte.
    """
    with open(path, "rb") as file:  # "rb" reads bytes, and b"P6" is two bytes
        kind = file.read(2)
        if kind not in (b"P3", b"P6"):
            raise CannotRead("it is not a color PPM file")
        width = to_number(read_word(file))
        height = to_number(read_word(file))
        largest = to_number(read_word(file))
        if largest != 255:
            raise CannotRead(f"its numbers go up to {largest}, not 255")

        if kind == b"P6":
            raster = file.read()  # all the rest. To Python, each byte is a number from 0 to 255.
        else:
            raster = read_typed_raster(file)

    # Some programs add a line end after the raster, and we drop it. But with one in front of the
    # raster, we could not be sure where the pixels begin.
    needed = 3 * width * height
    if kind == b"P6" and len(raster) == needed + 1 and not raster.startswith(b"\n"):
        raster = raster.removesuffix(b"\n")
    if len(raster) != needed or needed == 0:
        raise CannotRead(f"it has {len(raster)} numbers for {width} x {height} pixels")

    pixels = list(itertools.batched(raster, 3, strict=True))  # three numbers at a time
    return width, height, pixels


def read_word(file: BinaryIO) -> bytes:
    """Read the next word, and the one space or line end after it. At the end, return b""."""
    word = b""
    while True:
        byte = file.read(1)
        if byte == b"#":  # a comment: skip to the end of its line
            while byte not in (b"\n", b"\r", b""):
                byte = file.read(1)

        if byte == b"":  # the file has ended
            return word
        if not byte.isspace():
            word += byte
        elif word:  # a space after the word ends it. A space before it is skipped.
            return word


def to_number(word: bytes) -> int:
    """Turn a word such as b"451" into the number 451."""
    if not word.isdigit():
        raise CannotRead("a number is missing, or is not a whole number")
    return int(word)


def read_typed_raster(file: BinaryIO) -> bytes:
    """Read the raster of a P3 file, where each number is a word, and return it as in a P6 file."""
    numbers = []
    word = read_word(file)
    while word:
        number = to_number(word)
        if number > 255:
            raise CannotRead(f"it holds {number}, which is more than 255")
        numbers.append(number)
        word = read_word(file)
    return bytes(numbers)


def take_sample(pixels: list[Color], k: int) -> list[Color]:
    """Return some random pixels. All of them would give nearly the same means, but take long."""
    if len(pixels) <= SAMPLE_SIZE:
        return pixels
    sample = Random(0).sample(pixels, SAMPLE_SIZE)  # with the seed 0, it is the same each time
    if len(set(sample)) < k:  # k clusters need k different points, so add one of every color
        sample += sorted(set(pixels))
    return sample


def write_ppm(path: Path, width: int, height: int, raster: bytearray) -> None:
    """Write a P6 file: the header as text, and then the bytes."""
    header = f"P6\n{width} {height}\n255\n"
    path.write_bytes(header.encode() + raster)


def typical_error(pixels: list[Color], new_pixels: list[Color]) -> float:
    """Return how far a typical pixel is from its new color: the root of the cost per pixel."""
    cost = 0.0
    for old, new in zip(pixels, new_pixels):
        cost += vector.squared_distance(old, new)
    return math.sqrt(cost / len(pixels))


# No pixel passes through the code below. It reads the command line, and reports errors.


class CannotRead(Exception):
    """`read_ppm` does not guess. It stops at any file that is not exactly as it expects."""


def quoted(path: Path, stand_in: str) -> str:
    """Spell a path for a command. If a shell would take a part of it as code, give the stand-in."""
    name = path.absolute().as_posix()
    if name.isprintable() and set(name).isdisjoint('"$`\\!%\u201c\u201d\u201e'):
        return f'"{name}"'
    return stand_in


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Repaint a photo in k colors.")
    parser.add_argument("source", metavar="IN", nargs="?", help="a PPM file (default: the cat)")
    parser.add_argument("out", metavar="OUT", nargs="?", help="the result, ending in .png or .ppm")
    parser.add_argument("-k", type=int, default=5, help="how many colors (default: 5)")
    args = parser.parse_args()
    source = Path(args.source or HERE / "data/chelsea.ppm")
    out = Path(args.out or f"{source.stem}-{args.k}.png")
    try:
        files.check_output(str(out), [".png", ".ppm"], source)  # never write over the photo
        main(source, out, args.k)
    except CannotRead as reason:
        names = quoted(source, "IN") + " " + quoted(out, "OUT")
        sys.exit(
            f"recolor.py cannot read {source.name!r}: {reason}. In the project's folder, try: "
            f"python3 -m simplekmeans recolor {names} -k {args.k}"
        )
    except (OSError, ValueError) as error:
        sys.exit(f"recolor.py: {error}")
