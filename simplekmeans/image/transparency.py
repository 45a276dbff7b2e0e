"""Working with pixels that are not all opaque.

    alpha    a byte for each pixel: 255 is opaque, 0 is clear (wholly transparent)
    soft     a pixel between the two, as on the smooth edge of a logo
    visible  a pixel that is not clear

Pixels of one kind mostly come in long runs, which a regular expression finds quickly.
"""

import re
from collections import Counter
from functools import cache
from itertools import compress

from .pixels import bands, interleave

OPAQUE = 255
WHITE = bytes([255, 255, 255])

CLEAR_RUN = re.compile(rb"\x00+")
SOFT_RUN = re.compile(rb"[\x01-\xfe]+")
VISIBLE_PIXEL = re.compile(rb"[^\x00]")


def all_opaque(alpha: bytes) -> bool:
    return alpha.count(OPAQUE) == len(alpha)


def fill_clear(rgb: bytes, alpha: bytes, color: bytes) -> bytes:
    """Give every clear pixel this color."""
    filled = bytearray(rgb)
    for run in CLEAR_RUN.finditer(alpha):
        start, end = run.span()
        filled[3 * start : 3 * end] = color * (end - start)
    return filled.take_bytes()


def blend_soft_with_white(rgb: bytes, alpha: bytes) -> bytes:
    """Give every soft pixel the color that it shows on a white page.

    >>> list(blend_soft_with_white(bytes([255, 0, 0]), alpha=bytes([51])))
    [255, 204, 204]
    """
    table = blend_table()
    blended = bytearray(rgb)
    for run in SOFT_RUN.finditer(alpha):
        start, end = run.span()
        for channel in range(3):
            places = slice(3 * start + channel, 3 * end, 3)
            pairs = zip(alpha[start:end], rgb[places])
            blended[places] = [table[opacity][level] for opacity, level in pairs]
    return blended.take_bytes()


@cache
def blend_table() -> list[list[int]]:
    """Work out every blend once: the average of a level and white, weighted by alpha."""
    table = []
    for alpha in range(256):
        white = 255 * (OPAQUE - alpha)
        table.append([round((level * alpha + white) / OPAQUE) for level in range(256)])
    return table


def only_visible(rgb: bytes, alpha: bytes) -> tuple[bytes, bytes]:
    """Return `rgb` and `alpha` without the clear pixels."""
    channels = [bytes(compress(rgb[channel::3], alpha)) for channel in range(3)]
    return interleave(channels), alpha.replace(b"\0", b"")


def only_visible_colors(rgb: bytes, alpha: bytes) -> bytes:
    """Give the clear pixels the color of a visible one, so that they add no color of their own."""
    visible = VISIBLE_PIXEL.search(alpha)
    if visible is None:
        return rgb
    start = 3 * visible.start()
    return fill_clear(rgb, alpha, rgb[start : start + 3])


def count_by_opacity(rgb: bytes, alpha: bytes) -> Counter[int]:
    """Count the colors by their codes. Half transparent, a pixel counts as half a pixel."""
    alpha_sums: Counter[int] = Counter()
    for band in bands(rgb, alpha):
        for code, count in Counter(band).items():
            opacity, color = divmod(code, 2**24)  # 0xAA and 0xRRGGBB
            if opacity > 0:
                alpha_sums[color] += count * opacity
    return Counter({color: total / OPAQUE for color, total in alpha_sums.items()})
