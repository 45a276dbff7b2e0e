"""A color as one number, its code: 0xRRGGBB in hexadecimal.

Triples are easier to read. But for millions of pixels, one number each is much smaller, and much
quicker to count and to look up. Where transparency matters, alpha goes in front: 0xAARRGGBB.
"""

import struct
import sys
from array import array
from collections.abc import Iterator, Sequence

Color = tuple[int, int, int]
BAND = 16384  # pixels


def to_code(color: Color) -> int:
    red, green, blue = color
    return red << 16 | green << 8 | blue


def to_color(code: int) -> Color:
    """Return the red, green and blue of a code.

    >>> to_color(0xFF8001)
    (255, 128, 1)
    """
    return code >> 16 & 255, code >> 8 & 255, code & 255


def split_alpha(code: int) -> tuple[int, int]:
    """Return 0xAA and 0xRRGGBB."""
    return code >> 24, code & 0xFFFFFF


def to_codes(rgb: bytes, alpha: bytes | None = None) -> array[int]:
    """Return the code of every pixel, by adding a fourth byte and reading four as one number."""
    padded = bytearray(len(rgb) // 3 * 4)
    padded[0::4] = rgb[2::3]  # the lowest byte first: blue
    padded[1::4] = rgb[1::3]
    padded[2::4] = rgb[0::3]
    if alpha is not None:
        padded[3::4] = alpha
    codes = array("I", padded)
    if sys.byteorder == "big":
        codes.byteswap()
    return codes


def to_rgb(codes: Sequence[int]) -> bytes:
    """Return the red, green and blue of each code."""
    padded = bytearray(struct.pack(f">{len(codes)}I", *codes))
    del padded[0::4]
    return bytes(padded)


def bands(rgb: bytes, alpha: bytes | None = None) -> Iterator[array[int]]:
    """Yield the codes of the pixels a band at a time, which keeps memory small."""
    for start in range(0, len(rgb) // 3, BAND):
        end = start + BAND
        band_alpha = None if alpha is None else alpha[start:end]
        yield to_codes(rgb[3 * start : 3 * end], band_alpha)
