"""Writing PNG, where few colors really make a small file.

With a palette, a pixel is stored as the index of its color: 1 bit for 2 colors, 2 bits for 4,
4 bits for 16 and 8 bits for 256, instead of 24. zlib then compresses what repeats.
"""

import zlib
from collections.abc import Iterable

from ..codes import bands, split_alpha, to_rgb
from ..samples import interleave, pack, split
from .chunks import make_chunk
from .filters import NO_FILTER
from .header import DEPTHS, INDEXED, RGB, RGB_ALPHA, Header, make_header

LARGEST_PALETTE = 256


def encode(width: int, height: int, rgb: bytes, alpha: bytes | None) -> bytes:
    """Return the bytes of a PNG file."""
    palette = find_palette(rgb, alpha)
    if palette is not None:
        chunks = with_palette(width, height, rgb, alpha, palette)
    elif alpha is None:
        chunks = make_header(Header(width, height, 8, RGB))
        chunks += pixel_chunk(split(rgb, 3 * width))
    else:
        rgba = interleave([rgb[0::3], rgb[1::3], rgb[2::3], alpha])
        chunks = make_header(Header(width, height, 8, RGB_ALPHA))
        chunks += pixel_chunk(split(rgba, 4 * width))
    return chunks + make_chunk(b"IEND", b"")


def find_palette(rgb: bytes, alpha: bytes | None) -> list[int] | None:
    """Return the codes of the pixels in order, or None if there are too many for a palette.

    A color needs one entry for each alpha that it has.
    """
    codes: set[int] = set()
    for band in bands(rgb, alpha):
        codes.update(band)
        if len(codes) > LARGEST_PALETTE:
            return None
    return sorted(codes)


def with_palette(
    width: int, height: int, rgb: bytes, alpha: bytes | None, palette: list[int]
) -> bytes:
    depth = smallest_depth(len(palette))
    chunks = make_header(Header(width, height, depth, INDEXED))
    chunks += make_chunk(b"PLTE", to_rgb(palette))
    if alpha is not None:
        alphas = [split_alpha(code)[0] for code in palette]
        chunks += make_chunk(b"tRNS", bytes(alphas))
    indexes = to_indexes(rgb, alpha, palette)
    return chunks + pixel_chunk(pack(row, depth) for row in split(indexes, width))


def smallest_depth(colors: int) -> int:
    """Return the fewest bits that PNG allows for an index among this many colors."""
    return min(depth for depth in DEPTHS[INDEXED] if colors <= 2**depth)


def to_indexes(rgb: bytes, alpha: bytes | None, palette: list[int]) -> bytes:
    """Return each pixel's place in the palette."""
    index_of = {code: index for index, code in enumerate(palette)}
    indexes = []
    for band in bands(rgb, alpha):
        indexes.append(bytearray([index_of[code] for code in band]))
    return b"".join(indexes)


def pixel_chunk(rows: Iterable[bytes]) -> bytes:
    compressor = zlib.compressobj()
    compressed = [compressor.compress(bytes([NO_FILTER]) + row) for row in rows]
    compressed.append(compressor.flush())
    return make_chunk(b"IDAT", b"".join(compressed))
