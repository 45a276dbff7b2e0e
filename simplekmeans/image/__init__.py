"""Images as k-means sees them: every pixel is a point in a space of red, green and blue."""

from .image import Image, to_color
from .painting import paint, rms_error
from .palette import count_colors, merge_similar, recolor
from .png import write_png
from .ppm import read_ppm, write_ppm

WRITERS = {".png": write_png, ".ppm": write_ppm}

__all__ = [
    "WRITERS",
    "Image",
    "count_colors",
    "merge_similar",
    "paint",
    "read_ppm",
    "recolor",
    "rms_error",
    "to_color",
    "write_png",
    "write_ppm",
]
