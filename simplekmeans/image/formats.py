"""The two formats side by side: reading a file of either, and a writer for each."""

from typing import BinaryIO

from .. import files
from . import png, ppm
from .image import Image, require_image


def read_image(path: files.Path | BinaryIO) -> Image:
    """Read a PNG, PPM, PGM or PBM file or binary stream. Its content tells which it is."""
    with files.reading(path) as stream:
        start = stream.read(2)
        if start != png.SIGNATURE[:2]:
            return ppm.decode(start, stream)
        width, height, rgb, alpha = png.decode(start, stream)
        return Image(width, height, rgb).with_alpha(alpha)


def write_png(path: files.Path, image: Image) -> None:
    """Write a PNG file, with a palette if the image has few colors."""
    require_image(image)
    own_rgb = image.without_alpha().rgb
    files.write(path, png.encode(image.width, image.height, own_rgb, image.alpha))


WRITERS = {".png": write_png, ".ppm": ppm.write_ppm}
