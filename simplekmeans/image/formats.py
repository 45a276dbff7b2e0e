"""The two formats side by side: reading a file of either, and a writer for each."""

from __future__ import annotations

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
        width, height, rgb = png.decode(start, stream)
        return Image(width, height, rgb)


def write_png(path: files.Path, image: Image) -> None:
    """Write a PNG file, with a palette if the image has few colors."""
    require_image(image)
    files.write(path, png.encode(image.width, image.height, image.rgb))


WRITERS = {".png": write_png, ".ppm": ppm.write_ppm}
