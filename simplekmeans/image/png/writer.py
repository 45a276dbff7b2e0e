"""Writing PNG, where few colors really make a small file.

With a palette, a pixel is stored as the index of its color: 1 bit for 2 colors, 2 bits for 4,
4 bits for 16 and 8 bits for 256, instead of 24. zlib then compresses what repeats.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterable

from ..codes import bands, to_rgb
from ..samples import pack, split
from .chunks import make_chunk
from .filters import NO_FILTER
from .header import DEPTHS, INDEXED, RGB, Header, make_header

LARGEST_PALETTE = 256


def encode(width: int, height: int, rgb: bytes) -> bytes:
    """Return the bytes of a PNG file."""
    palette = find_palette(rgb)
    if palette is None:
        head = make_header(Header(width, height, 8, RGB))
        rows = split(rgb, 3 * width)
    else:
        depth = smallest_depth(len(palette))
        head = make_header(Header(width, height, depth, INDEXED))
        head += make_chunk(b"PLTE", to_rgb(palette))
        indexes = to_indexes(rgb, palette)
        rows = (pack(row, depth) for row in split(indexes, width))
    return head + make_chunk(b"IDAT", compress(rows)) + make_chunk(b"IEND", b"")


def find_palette(rgb: bytes) -> list[int] | None:
    """Return the codes of the colors in order, or None if there are too many for a palette."""
    codes: set[int] = set()
    for band in bands(rgb):
        codes.update(band)
        if len(codes) > LARGEST_PALETTE:
            return None
    return sorted(codes)


def smallest_depth(colors: int) -> int:
    """Return the fewest bits that PNG allows for an index among this many colors."""
    return min(depth for depth in DEPTHS[INDEXED] if colors <= 2**depth)


def to_indexes(rgb: bytes, palette: list[int]) -> bytes:
    """Return each pixel's place in the palette."""
    index_of = {code: index for index, code in enumerate(palette)}
    indexes = []
    for band in bands(rgb):
        indexes.append(bytearray([index_of[code] for code in band]))
    return b"".join(indexes)


def compress(rows: Iterable[bytes]) -> bytes:
    data = bytearray()
    for row in rows:
        data.append(NO_FILTER)
        data += row
    return zlib.compress(data)
