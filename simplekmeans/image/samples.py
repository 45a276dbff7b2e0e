"""A sample is one number of a pixel, such as its red. A channel is that number for every pixel.

PPM and PNG store a sample in 1 to 16 bits, its depth. We want 8 bits: a level from 0 to 255.

This folder often calls `data.translate(table)`. It replaces each byte b with `table[b]`, many
times as fast as a loop does.
"""

import sys
from array import array
from collections.abc import Iterator, Sequence


def unpack(data: bytes, depth: int, per_row: int) -> Sequence[int]:
    """Return samples of `depth` bits each. High bits come first, and a row begins a new byte.

    >>> list(unpack(bytes([0b01_10_11_00]), depth=2, per_row=3))
    [1, 2, 3]
    """
    if depth < 8:
        return unpack_small(data, depth, per_row)
    if depth == 8:
        return data
    samples = array("H", data)  # two bytes each
    if sys.byteorder == "little":
        samples.byteswap()
    return samples


def unpack_small(data: bytes, depth: int, per_row: int) -> bytes:
    """Unpack samples that share a byte."""
    by_place = []  # the first sample of every byte, then the second of every byte, and so on
    for shift in reversed(range(0, 8, depth)):
        table = bytes((byte >> shift) % 2**depth for byte in range(256))
        by_place.append(data.translate(table))
    samples = interleave(by_place)

    per_byte = 8 // depth
    padded_row = row_bytes(per_row, depth) * per_byte
    return b"".join(row[:per_row] for row in split(samples, padded_row))


def pack(row: bytes, depth: int) -> bytes:
    """Store each sample of a row in `depth` bits, 8 at most. The first sample is leftmost.

    >>> pack(bytes([1, 2, 3]), depth=4).hex()
    '1230'
    """
    per_byte = 8 // depth
    size = row_bytes(len(row), depth)
    row = row.ljust(size * per_byte, b"\0")
    packed = 0  # one long number, so that a single shift works on every byte of the row
    for place in range(per_byte):
        packed <<= depth
        packed |= int.from_bytes(row[place::per_byte], "big")
    return packed.to_bytes(size, "big")


def row_bytes(samples: int, depth: int) -> int:
    """Return how many bytes a row of samples takes. Its last byte may be only partly used."""
    return (samples * depth + 7) // 8


def to_8_bits(samples: Sequence[int], maxval: int) -> bytes:
    """Scale samples that run from 0 to `maxval` to the nearest level from 0 to 255."""
    if maxval == 255 and isinstance(samples, bytes):
        return samples
    largest = max(samples)
    if largest > maxval:
        raise ValueError(f"sample {samples.index(largest) + 1} is {largest}, above maxval {maxval}")
    levels = [(sample * 255 + maxval // 2) // maxval for sample in range(maxval + 1)]
    return bytes(map(levels.__getitem__, samples))


def interleave(channels: Sequence[bytes | bytearray]) -> bytes:
    """Take a byte from each channel in turn: RR, GG and BB become RGBRGB."""
    mixed = bytearray(len(channels) * len(channels[0]))
    for place, channel in enumerate(channels):
        mixed[place :: len(channels)] = channel
    return bytes(mixed)


def split(data: bytes, size: int) -> Iterator[bytes]:
    """Yield the rows of `data`, which have `size` bytes each."""
    for start in range(0, len(data), size):
        yield data[start : start + size]
