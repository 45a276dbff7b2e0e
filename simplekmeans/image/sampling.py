"""Estimating the colors of a large photo from a sample of its pixels.

A sample can miss a small patch, such as one red berry in a green bush. So color space is cut into
64 hues, and the pixels of any hue that is rare in the sample are all counted.
"""

import re
from collections import Counter

from ..subsets import spread

SAMPLE = 50_000  # pixels enough to choose a photo's palette from
RARE = 8  # a sample with fewer pixels of a hue than this says little about it


def choose_pixels(rgb: bytes, stride: int) -> tuple[list[int], list[int]]:
    """Return the indexes of one in `stride` pixels of common hues, and of all of rare hues."""
    hues = hues_of(rgb)
    sample = spread(len(hues), len(hues) // stride)
    seen = Counter([hues[index] for index in sample])
    hue_is_rare = bytes(seen[hue] < RARE for hue in range(256))
    pixel_is_rare = hues.translate(hue_is_rare)  # 1 or 0 for each pixel

    common = [index for index in sample if not pixel_is_rare[index]]
    rare = [match.start() for match in re.finditer(b"\1", pixel_is_rare)]
    return common, rare


def hues_of(rgb: bytes) -> bytes:
    """Return a byte for each pixel, made of the top two bits of its blue, green and red.

    >>> bin(hues_of(bytes([255, 0, 128]))[0])
    '0b100011'
    """
    top_two_bits = bytes(level >> 6 for level in range(256))
    hues = 0  # one long number, so that a single shift works on every pixel
    for channel in (2, 1, 0):
        hues <<= 2
        hues |= int.from_bytes(rgb[channel::3].translate(top_two_bits), "big")
    return hues.to_bytes(len(rgb) // 3, "big")
