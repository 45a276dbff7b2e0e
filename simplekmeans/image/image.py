"""An image is a width, a height and three bytes a pixel. Some pixels may be transparent."""

from functools import cached_property
from typing import BinaryIO

from .. import checks, files
from .pixels import Color, Decoded, channels_of
lazy from . import png, ppm, transparency


class Image:
    """`rgb` holds red, green and blue for each pixel, row by row from the top left.

    >>> Image(2, 1, bytes([255, 0, 0, 0, 0, 255])).pixels()
    [(255, 0, 0), (0, 0, 255)]

    If some pixels are transparent, `rgb` is how the image looks on a white page.
    """

    is_first_of_several = False  # whether it was read from a file that has more pictures

    # Only `with_alpha` sets these. In an opaque image they are None.
    alpha: bytes | None = None  # a byte for each pixel: 0 is transparent, and 255 is opaque
    _own_colors: Image | None = None

    def __init__(self, width: int, height: int, rgb: bytes) -> None:
        self.width = checks.count(width, "width")
        self.height = checks.count(height, "height")
        self.rgb = self._checked(rgb, "rgb", per_pixel=3)

    @cached_property
    def rgb(self) -> bytes:
        """With transparency, `rgb` is worked out at its first use. Recoloring never needs it."""
        return transparency.blend_soft_with_white(self.without_alpha().rgb, self.alpha or b"")

    def pixels(self) -> list[Color]:
        """Return (red, green, blue) for each pixel."""
        return list(zip(*channels_of(self.rgb)))

    def opacities(self) -> list[float]:
        """Return a number for each pixel, from 0 for transparent to 1 for opaque."""
        if self.alpha is None:
            return [1] * (self.width * self.height)
        fractions = [level / 255 for level in range(256)]
        return [fractions[level] for level in self.alpha]

    def with_alpha(self, alpha: bytes | None) -> Image:
        """Return an image with the same colors, and this transparency.

        >>> red = Image(2, 1, bytes([255, 0, 0, 255, 0, 0]))
        >>> red.with_alpha(bytes([51, 0])).pixels()
        [(255, 204, 204), (255, 255, 255)]
        """
        opaque = self.without_alpha()
        if alpha is None:
            return opaque
        alpha = self._checked(alpha, "alpha", per_pixel=1)
        if transparency.all_opaque(alpha):
            return opaque

        # Files hide any color under a clear pixel. We keep none, so what looks equal is equal.
        own_rgb = transparency.fill_clear(opaque.rgb, alpha, transparency.WHITE)
        image = Image(self.width, self.height, own_rgb)
        image.alpha = alpha
        image._own_colors = Image(self.width, self.height, own_rgb)
        del image.rgb  # until it is asked for
        return image

    def without_alpha(self) -> Image:
        """Return an opaque image in which each pixel has its own color, not mixed with white.

        A wholly transparent pixel has no color of its own, and is white.
        """
        return self._own_colors or self

    def _checked(self, data: bytes, name: str, per_pixel: int) -> bytes:
        if not isinstance(data, (bytes, bytearray, memoryview)):
            raise TypeError(f"{name} must be bytes, {per_pixel} a pixel, not {type(data).__name__}")
        data = bytes(data)
        needed = per_pixel * self.width * self.height
        if len(data) != needed:
            size = f"{self.width}x{self.height}"
            raise ValueError(f"{name}: {size} pixels need {needed} bytes, not {len(data)}")
        return data

    def _content(self) -> tuple[int, int, bytes, bytes | None]:
        return self.width, self.height, self.without_alpha().rgb, self.alpha

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Image) and self._content() == other._content()

    def __repr__(self) -> str:
        if self.alpha is None:
            return f"<Image {self.width}x{self.height}>"
        return f"<Image {self.width}x{self.height}, with transparency>"

    def _repr_png_(self) -> bytes:
        """Return the image as a PNG file. A notebook calls this to show it."""
        return png.encode(*self._content())


def require_image(image: object) -> None:
    checks.kind(image, Image, "read_image")


def read_image(path: files.Path | BinaryIO) -> Image:
    """Read a PNG, PPM, PGM or PBM file or binary stream. Its content tells which it is."""
    with files.reading(path) as stream:
        start = stream.read(2)
        if start == b"\x89P":  # how a PNG file begins
            return to_image(png.decode(start, stream))
        return to_image(ppm.decode(start, stream))


def read_ppm(path: files.Path | BinaryIO) -> Image:
    """Read the first image in a PPM, PGM or PBM file, or in a binary stream.

    >>> from io import BytesIO
    >>> read_ppm(BytesIO(b"P3 2 1 255  255 0 0  0 0 255")).pixels()
    [(255, 0, 0), (0, 0, 255)]
    """
    with files.reading(path) as stream:
        return to_image(ppm.decode(stream.read(2), stream))


def to_image(decoded: Decoded) -> Image:
    image = Image(decoded.width, decoded.height, decoded.rgb).with_alpha(decoded.alpha)
    image.is_first_of_several = decoded.is_first_of_several
    return image


def write_png(path: files.Path, image: Image) -> None:
    """Write a PNG file, with a palette if the image has few colors."""
    require_image(image)
    files.write(path, image._repr_png_())


def write_ppm(path: files.Path, image: Image) -> None:
    """Write a raw color file. PPM has no transparency, so the image lies on white."""
    require_image(image)
    files.write(path, ppm.encode(image.width, image.height, image.rgb))


WRITERS = {".png": write_png, ".ppm": write_ppm}
