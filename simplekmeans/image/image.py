"""An image is a width, a height and three bytes a pixel."""

from __future__ import annotations

from .. import checks
from . import png
from .codes import Color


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
        """A notebook calls this to show the image."""
        return png.encode(self.width, self.height, self.rgb)


def require_image(image: object) -> None:
    checks.kind(image, Image, "read_image")
