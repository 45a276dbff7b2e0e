"""Images as k-means sees them: every pixel is a point in a space of red, green and blue.

Read image.py first, then palette.py, which calls counting.py and painting.py.
The other files read and write the formats.
"""

from .codes import to_color
from .counting import color_shares, count_colors, merge_similar
from .formats import WRITERS, read_image, write_png
from .image import Image
from .painting import paint, rms_error
from .palette import recolor
from .ppm import read_ppm, write_ppm

__all__ = [
    "WRITERS",
    "Image",
    "color_shares",
    "count_colors",
    "merge_similar",
    "paint",
    "read_image",
    "read_ppm",
    "recolor",
    "rms_error",
    "to_color",
    "write_png",
    "write_ppm",
]
