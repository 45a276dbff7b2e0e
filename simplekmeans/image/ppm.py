"""PPM, an image format simple enough to type, and its gray and black-and-white siblings.

    P3            the kind of file: P3 is color, P2 gray, and P1 a bitmap
    2 1           width and height
    255           maxval, the sample that means full brightness; a bitmap has none
    255 0 0       the raster: the samples, row by row. Here is a red pixel
    0 0 255       and a blue one

These are plain files, whose samples are words. P6, P5 and P4 are raw: their samples are bytes.
"""

from __future__ import annotations

import io
import math
import re
from array import array
from collections.abc import Iterator
from typing import BinaryIO

from .. import files
from . import faults
from .image import Image, require_image
from .samples import interleave, to_8_bits, unpack

NEGATIVE = bytes(range(255, -1, -1))  # turns each level into 255 minus it


def read_ppm(path: files.Path | BinaryIO) -> Image:
    """Read the first image in a PPM, PGM or PBM file, or in a binary stream.

    >>> read_ppm(io.BytesIO(b"P3 2 1 255  255 0 0  0 0 255")).pixels()
    [(255, 0, 0), (0, 0, 255)]
    """
    with files.reading(path) as stream:
        return decode(stream.read(2), stream)


def decode(start: bytes, stream: BinaryIO) -> Image:
    """Read a file whose first two bytes were `start`. The calls to `faults` only check it."""
    # The header.
    kind = faults.known_kind(start, stream)
    color, bitmap = kind in ("P3", "P6"), kind in ("P1", "P4")
    names = ["width", "height"] if bitmap else ["width", "height", "maxval"]
    header = {"maxval": 1}
    for name in names:
        word = read_word(stream)
        faults.check_number(word, name)
        header[name] = int(word)
    width, height, maxval = header["width"], header["height"], header["maxval"]

    # The raster.
    per_row = 3 * width if color else width  # samples
    depth = 8 if maxval <= 255 else 16  # bits for each sample of a raw file
    if bitmap:
        depth = 1
    size = math.ceil(per_row * depth / 8) * height  # raw bytes
    faults.check_size(stream, width, height, size)
    raster = stream.read()
    if kind in ("P4", "P5", "P6"):
        faults.check_raw(raster, width, height, size, word)
        samples = unpack(raster[:size], depth, per_row)
    else:
        words = faults.checked_words(words_of(raster, bitmap), per_row * height, bitmap)
        samples = array("I", map(int, words))

    levels = to_8_bits(samples, maxval)
    if bitmap:
        levels = levels.translate(NEGATIVE)  # there, 1 is black
    return Image(width, height, levels if color else interleave([levels, levels, levels]))


def words_of(raster: bytes, bitmap: bool) -> Iterator[bytes]:
    raster = re.sub(rb"#[^\r\n]*", b" ", raster)  # comments
    if bitmap:  # its digits need no spaces between them
        raster = raster.replace(b"0", b"0 ").replace(b"1", b"1 ")
    for line in io.BytesIO(raster):
        yield from line.split()


def read_word(stream: BinaryIO) -> bytes:
    """Read a word of the header, with the one byte of space that ends it."""
    word = b""
    while len(word) < faults.LONGEST_WORD:
        byte = stream.read(1)
        if byte == b"#":  # a comment counts as the line end that closes it
            while byte not in (b"\n", b"\r", b""):
                byte = stream.read(1)
        word = (word + byte).lstrip()
        if not byte or (word and byte.isspace()):
            break
    return word


def write_ppm(path: files.Path, image: Image) -> None:
    """Write a raw color file."""
    require_image(image)
    files.write(path, b"P6\n%d %d\n255\n" % (image.width, image.height) + image.rgb)
