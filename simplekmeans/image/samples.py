"""A sample is one number of a pixel. PPM and PNG store samples in 1 to 16 bits; we want 8."""

from __future__ import annotations

import sys
from array import array
from collections.abc import Sequence


def unpack(data: bytes, depth: int, per_row: int) -> Sequence[int]:
    """Return samples of `depth` bits each. High bits come first, and a row begins a new byte.

    >>> list(unpack(bytes([0b01_10_11_00]), depth=2, per_row=3))
    [1, 2, 3]
    """
    if depth == 8:
        return data
    if depth == 16:
        wide = array("H", data)
        if sys.byteorder == "little":
            wide.byteswap()
        return wide
    shifts = range(8 - depth, -1, -depth)
    tables = [bytes((byte >> shift) % 2**depth for byte in range(256)) for shift in shifts]
    samples = interleave([data.translate(table) for table in tables])
    padded = per_row + -per_row % len(tables)
    return b"".join(samples[start : start + per_row] for start in range(0, len(samples), padded))


def to_8_bits(samples: Sequence[int], maxval: int) -> bytes:
    """Scale samples that run from 0 to `maxval` to the nearest level from 0 to 255."""
    if maxval == 255 and isinstance(samples, bytes):
        return samples
    if (largest := max(samples)) > maxval:
        raise ValueError(f"sample {samples.index(largest) + 1} is {largest}, above maxval {maxval}")
    levels = [(sample * 255 + maxval // 2) // maxval for sample in range(maxval + 1)]
    return bytes(map(levels.__getitem__, samples))


def interleave(channels: Sequence[bytes]) -> bytes:
    """Take a byte from each channel in turn: RR, GG and BB become RGBRGB."""
    mixed = bytearray(len(channels) * len(channels[0]))
    for place, channel in enumerate(channels):
        mixed[place :: len(channels)] = channel
    return bytes(mixed)
