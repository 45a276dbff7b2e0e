"""An image is a width, a height and three bytes a pixel."""

from __future__ import annotations

import struct
import sys
from array import array
from collections.abc import Iterator, Sequence

from .. import checks

Color = tuple[int, int, int]
BAND = 16384  # pixels


class Image:
    """`rgb` holds red, green and blue for each pixel, row by row from the top left.

    >>> Image(2, 1, bytes([255, 0, 0, 0, 0, 255])).pixels()
    [(255, 0, 0), (0, 0, 255)]
    """

    def __init__(self, width: int, height: int, rgb: bytes) -> None:
        self.width = checks.count(width, "width")
        self.height = checks.count(height, "height")
        if not isinstance(rgb, (bytes, bytearray, memoryview)):
            raise TypeError(f"rgb must be bytes, three a pixel, not {type(rgb).__name__}")
        self.rgb = bytes(rgb)
        needed = 3 * self.width * self.height
        if len(self.rgb) != needed:
            raise ValueError(f"{width}x{height} pixels need {needed} bytes, not {len(self.rgb)}")

    def pixels(self) -> list[Color]:
        """Return (red, green, blue) for each pixel."""
        return list(zip(self.rgb[0::3], self.rgb[1::3], self.rgb[2::3]))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Image) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"<Image {self.width}x{self.height}>"

    def _repr_png_(self) -> bytes:
        from .png import encode  # it imports this file

        return encode(self)


def require_image(image: object) -> None:
    checks.kind(image, Image, "read_image")


# Triples are for reading. For millions of pixels, one number each is much smaller, and much
# quicker to count and look up. We call it the color's code: 0xRRGGBB in hexadecimal.


def to_code(color: Color) -> int:
    red, green, blue = color
    return red << 16 | green << 8 | blue


def to_color(code: int) -> Color:
    return code >> 16 & 255, code >> 8 & 255, code & 255


def to_codes(rgb: bytes) -> array[int]:
    """Return the code of every pixel, by adding a fourth byte and reading four as one number."""
    padded = bytearray(len(rgb) // 3 * 4)
    for channel in range(3):
        padded[2 - channel :: 4] = rgb[channel::3]
    codes = array("I", padded)
    if sys.byteorder == "big":
        codes.byteswap()
    return codes


def to_rgb(codes: Sequence[int]) -> bytes:
    """Undo `to_codes`."""
    padded = bytearray(struct.pack(f">{len(codes)}I", *codes))
    del padded[0::4]
    return bytes(padded)


def bands(image: Image) -> Iterator[array[int]]:
    """Yield the codes of an image a band at a time, which keeps memory small."""
    for start in range(0, len(image.rgb), 3 * BAND):
        yield to_codes(image.rgb[start : start + 3 * BAND])
