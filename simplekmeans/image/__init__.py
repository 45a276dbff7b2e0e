"""Images as k-means sees them: every pixel is a point in a space of red, green and blue.

Read examples/recolor.py first, which does the whole job in plain code. Then:

    image.py         `Image`, and the functions that read and write one
    recoloring.py    choosing k colors and painting with them, quickly
    ppm.py, png.py   the two file formats
    transparency.py  pixels that are not opaque
    pixels.py        the forms that the other files hold pixels in
"""

from .image import WRITERS, Image, read_image, read_ppm, write_png, write_ppm
from .pixels import to_color
from .recoloring import color_shares, count_colors, merge_similar, paint, recolor, rms_error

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
