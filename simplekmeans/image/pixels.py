"""The forms in which this folder holds pixels, and the ways from one to another.

    sample   one number of a pixel, such as its red, as a file stores it: in 1 to 16 bits
    depth    how many bits that is
    level    a sample in 8 bits, from 0 to 255
    channel  one level of every pixel: all the reds
    rgb      the three channels in turn: red, green, blue, red, green, blue
    code     a color as one number, 0xRRGGBB. That is quicker to count and to look up than a triple

You will often meet `data.translate(table)`. It replaces each byte b with `table[b]`, many times as
fast as a loop does.
"""

import sys
from array import array
from collections.abc import Iterator, Sequence
from typing import NamedTuple

MAX_PIXELS = 100_000_000
BAND = 16384  # how many pixels to work on at a time, so that memory stays small

type Color = tuple[int, int, int]


class Decoded(NamedTuple):
    """What a file of either format holds."""

    width: int
    height: int
    rgb: bytes
    alpha: bytes | None
    is_first_of_several: bool  # the file has more pictures, as an animation has


def unpack(data: bytes, depth: int, per_row: int) -> Sequence[int]:
    """Return samples of `depth` bits each. High bits come first, and a row begins a new byte.

    >>> list(unpack(bytes([0b01_10_11_00]), depth=2, per_row=3))
    [1, 2, 3]
    """
    if depth == 8:
        return data
    if depth == 16:
        samples = array("H", data)  # two bytes each
        if sys.byteorder == "little":
            samples.byteswap()
        return samples

    by_place = []  # the first sample of every byte, then the second of every byte, and so on
    for shift in reversed(range(0, 8, depth)):
        table = bytes((byte >> shift) % 2**depth for byte in range(256))
        by_place.append(data.translate(table))
    padded_rows = split(interleave(by_place), row_bytes(per_row, depth) * len(by_place))
    return b"".join(row[:per_row] for row in padded_rows)


def row_bytes(samples: int, depth: int) -> int:
    """Return how many bytes a row of samples takes. Its last byte may be only partly used."""
    return (samples * depth + 7) // 8


def to_levels(samples: Sequence[int], maxval: int) -> bytes:
    """Scale samples that run from 0 to `maxval` to the nearest level from 0 to 255."""
    if maxval == 255 and isinstance(samples, bytes):
        return samples
    largest = max(samples)
    if largest > maxval:
        raise ValueError(f"sample {samples.index(largest) + 1} is {largest}, above maxval {maxval}")
    levels = [(sample * 255 + maxval // 2) // maxval for sample in range(maxval + 1)]
    return bytes(map(levels.__getitem__, samples))


def split(data: bytes, size: int) -> Iterator[bytes]:
    """Yield the rows of `data`, which have `size` bytes each."""
    for start in range(0, len(data), size):
        yield data[start : start + size]


def channels_of(rgb: bytes) -> list[bytes]:
    """Return the reds, the greens and the blues."""
    return [rgb[0::3], rgb[1::3], rgb[2::3]]


def interleave(channels: Sequence[bytes]) -> bytes:
    """Take a byte from each channel in turn: RR, GG and BB become RGBRGB."""
    mixed = bytearray(len(channels) * len(channels[0]))
    for place, channel in enumerate(channels):
        mixed[place :: len(channels)] = channel
    return mixed.take_bytes()


def look_up(indexes: bytes, palette: bytes) -> list[bytes]:
    """Return the channels of pixels that are indexes into a palette. Past its end lies black."""
    tables = channels_of(palette.ljust(3 * 256, b"\0"))
    return [indexes.translate(table) for table in tables]


def to_color(code: int) -> Color:
    """Return the red, green and blue of a code.

    >>> to_color(0xFF8001)
    (255, 128, 1)
    """
    return code >> 16 & 255, code >> 8 & 255, code & 255


def bands(rgb: bytes, alpha: bytes | None = None) -> Iterator[array[int]]:
    """Yield the codes of the pixels, a band at a time. Any alpha goes in front: 0xAARRGGBB."""
    for start in range(0, len(rgb) // 3, BAND):
        end = start + BAND
        reds, greens, blues = channels_of(rgb[3 * start : 3 * end])
        alphas = alpha[start:end] if alpha else bytes(len(reds))
        codes = array("I", interleave([blues, greens, reds, alphas]))  # four bytes make a number
        if sys.byteorder == "big":
            codes.byteswap()
        yield codes
