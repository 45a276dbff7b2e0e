"""PPM, an image format simple enough to type, and its gray and black-and-white siblings.

    P3            the kind of file: P3 is color, P2 gray, and P1 a bitmap
    2 1           width and height
    255           maxval, the sample that means full brightness; a bitmap has none
    255 0 0       the raster: the samples, row by row. Here is a red pixel
    0 0 255       and a blue one

These are plain files, whose samples are words. P6, P5 and P4 are raw: their samples are bytes.
"""

import io
import re
from array import array
from collections.abc import Iterator, Sequence
from typing import BinaryIO, NamedTuple

from .. import files
from . import faults, ppm_checks
from .image import Image, require_image
from .samples import interleave, row_bytes, to_8_bits, unpack

BITMAP = (b"P1", b"P4")
GRAY = (b"P2", b"P5")
COLOR = (b"P3", b"P6")
RAW = (b"P4", b"P5", b"P6")

UTF_8_MARK = b"\xef\xbb\xbf"  # Windows editors put it in front of a text
NEGATIVE = bytes(255 - level for level in range(256))


class Header(NamedTuple):
    kind: bytes
    width: int
    height: int
    maxval: int
    last_space: bytes  # the one byte between the header and the raster


def read_ppm(path: files.Path | BinaryIO) -> Image:
    """Read the first image in a PPM, PGM or PBM file, or in a binary stream.

    >>> read_ppm(io.BytesIO(b"P3 2 1 255  255 0 0  0 0 255")).pixels()
    [(255, 0, 0), (0, 0, 255)]
    """
    with files.reading(path) as stream:
        return decode(stream.read(2), stream)


def write_ppm(path: files.Path, image: Image) -> None:
    """Write a raw color file. PPM has no transparency, so the image lies on white."""
    require_image(image)
    header = f"P6\n{image.width} {image.height}\n255\n"
    files.write(path, header.encode() + image.rgb)


def decode(start: bytes, stream: BinaryIO) -> Image:
    """Read a file whose first two bytes were `start`."""
    header = read_header(start, stream)
    samples = read_samples(header, stream)
    levels = to_8_bits(samples, header.maxval)
    if header.kind in BITMAP:
        levels = levels.translate(NEGATIVE)  # in a bitmap, 1 is black
    if header.kind not in COLOR:
        levels = interleave([levels, levels, levels])
    return Image(header.width, header.height, levels)


def read_header(start: bytes, stream: BinaryIO) -> Header:
    kind = read_kind(start, stream)
    width = ppm_checks.number(read_word(stream), "width")
    word = read_word(stream)
    height = ppm_checks.number(word, "height")
    maxval = 1
    if kind not in BITMAP:
        word = read_word(stream)
        maxval = ppm_checks.number(word, "maxval")
    return Header(kind, width, height, maxval, last_space=word[-1:])


def read_kind(start: bytes, stream: BinaryIO) -> bytes:
    if start == UTF_8_MARK[:2]:
        stream.read(1)  # the rest of the mark
        start = stream.read(2)
    if start not in BITMAP + GRAY + COLOR:
        raise ValueError(faults.what_it_is(start + stream.read(10)))
    return start


def read_word(stream: BinaryIO) -> bytes:
    """Read a word of the header, with the one byte of space that ends it."""
    byte = read_byte(stream)
    while byte.isspace():
        byte = read_byte(stream)
    word = byte
    while byte and not byte.isspace() and len(word) < ppm_checks.LONGEST_WORD:
        byte = read_byte(stream)
        word += byte
    return word


def read_byte(stream: BinaryIO) -> bytes:
    """Read a byte of the header. A comment counts as the line end that closes it."""
    byte = stream.read(1)
    if byte == b"#":
        while byte not in (b"\n", b"\r", b""):
            byte = stream.read(1)
    return byte


def read_samples(header: Header, stream: BinaryIO) -> Sequence[int]:
    per_row = 3 * header.width if header.kind in COLOR else header.width
    depth = raw_depth(header)
    raw_size = row_bytes(per_row, depth) * header.height
    ppm_checks.size(stream, header.width, header.height, raw_size)

    raster = stream.read()
    if header.kind not in RAW:
        return plain_samples(raster, header.kind, per_row * header.height)
    ppm_checks.raw_raster(raster, header.width, header.height, raw_size, header.last_space)
    return unpack(raster[:raw_size], depth, per_row)


def raw_depth(header: Header) -> int:
    """Return how many bits a sample takes in a raw file."""
    if header.kind in BITMAP:
        return 1
    return 8 if header.maxval <= 255 else 16


def plain_samples(raster: bytes, kind: bytes, count: int) -> Sequence[int]:
    raster = re.sub(rb"#[^\r\n]*", b" ", raster)  # comments
    if kind in BITMAP:  # its digits need no spaces between them
        raster = raster.replace(b"0", b"0 ").replace(b"1", b"1 ")
    words = words_of(raster)
    samples = array("I", ppm_checks.typed_samples(words, count))
    if kind not in BITMAP:  # the format allows anything after a bitmap
        ppm_checks.no_more_samples(words, count)
    return samples


def words_of(raster: bytes) -> Iterator[bytes]:
    """Split a line at a time. A list of all the words would take much more memory."""
    for line in io.BytesIO(raster):
        yield from line.split()
