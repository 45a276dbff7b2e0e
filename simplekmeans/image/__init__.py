"""Images as k-means sees them: every pixel is a point in a space of red, green and blue."""

from __future__ import annotations

from typing import BinaryIO

from .. import files
from . import png_reader, ppm
from .counting import color_shares, count_colors, merge_similar
from .image import Image, to_color
from .painting import paint, rms_error
from .palette import recolor
from .png import SIGNATURE, write_png
from .ppm import read_ppm, write_ppm

WRITERS = {".png": write_png, ".ppm": write_ppm}
__all__ = ["Image", "WRITERS", "read_image", "read_ppm", "to_color", "write_png", "write_ppm"]
__all__ += ["color_shares", "count_colors", "merge_similar", "paint", "recolor", "rms_error"]


def read_image(path: files.Path | BinaryIO) -> Image:
    """Read a PNG, PPM, PGM or PBM file or binary stream. Its content tells which it is."""
    with files.reading(path) as stream:
        start = stream.read(2)
        return (png_reader.decode if start == SIGNATURE[:2] else ppm.decode)(start, stream)
