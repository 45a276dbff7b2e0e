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
import re
from array import array
from itertools import chain
from typing import BinaryIO

from .. import files
from . import faults
from .image import Image, require_image
from .samples import interleave, to_8_bits, unpack


def read_ppm(path: files.Path | BinaryIO) -> Image:
    """Read the first image in a PPM, PGM or PBM file, or in a binary stream.

    >>> read_ppm(io.BytesIO(b"P3 2 1 255  255 0 0  0 0 255")).pixels()
    [(255, 0, 0), (0, 0, 255)]
    """
    with files.reading(path) as stream:
        return decode(stream.read(2), stream)


def decode(start: bytes, stream: BinaryIO) -> Image:
    # The header.
    kind = faults.kind_of(start, stream)
    color, bitmap = kind in ("P3", "P6"), kind in ("P1", "P4")
    width = faults.number(read_word(stream), "width")
    height = faults.number(last_word := read_word(stream), "height")
    maxval = 1 if bitmap else faults.number(last_word := read_word(stream), "maxval", most=65535)

    # The raster.
    per_row = 3 * width if color else width  # samples
    depth = 1 if bitmap else 8 if maxval <= 255 else 16  # bits for each sample of a raw file
    size = (per_row * depth + 7) // 8 * height  # bytes
    raster = faults.raster(stream, width, height, size)
    if kind in ("P4", "P5", "P6"):
        faults.check_raw(raster, width, height, size, last_word)
        samples = unpack(raster[:size], depth, per_row)
    else:
        raster = re.sub(rb"#[^\r\n]*", b" ", raster)  # comments
        if bitmap:  # its digits need no spaces between them
            raster = raster.replace(b"0", b"0 ").replace(b"1", b"1 ")
        words = chain.from_iterable(map(bytes.split, io.BytesIO(raster)))
        samples = array("I", map(int, faults.typed(words, per_row * height, bitmap)))

    levels = to_8_bits(samples, maxval)
    if bitmap:
        levels = levels.translate(bytes(range(255, -1, -1)))  # there, 1 is black
    return Image(width, height, levels if color else interleave([levels, levels, levels]))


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
