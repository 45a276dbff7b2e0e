"""From the samples of any color type to red, green and blue. What is transparent lies on white."""

from __future__ import annotations

from collections.abc import Sequence

from ..samples import to_8_bits, unpack
from .chunks import Chunks
from .header import CHANNELS, GRAY_ALPHA, INDEXED, RGB_ALPHA, Header


def to_channels(samples: Sequence[int], header: Header, chunks: Chunks) -> list[bytes]:
    """Return the red, the green and the blue of every pixel."""
    if header.color_type == INDEXED:
        return look_up(bytes(samples), chunks)

    count = CHANNELS[header.color_type]
    maxval = 2**header.depth - 1
    channels = [to_8_bits(samples[place::count], maxval) for place in range(count)]
    key = chunks.get(b"tRNS", b"")
    if header.color_type in (GRAY_ALPHA, RGB_ALPHA):
        alpha = channels.pop()
    elif len(key) == 2 * count:
        alpha = alpha_from_key(samples, key, maxval)
    else:
        alpha = b""
    channels = [on_white(channel, alpha) for channel in channels]
    if len(channels) == 1:  # gray is the same level of red, green and blue
        return channels * 3
    return channels


def look_up(indexes: bytes, chunks: Chunks) -> list[bytes]:
    """PLTE holds the palette's colors, and tRNS the alpha of as many of them as it needs.

    An index past the palette means opaque black.
    """
    palette = chunks.get(b"PLTE", b"")[: 3 * 256]
    size = len(palette) // 3
    if size == 0:
        raise ValueError("has indexed pixels, but no palette")
    palette = palette[: 3 * size].ljust(3 * 256, b"\0")
    alphas = chunks.get(b"tRNS", b"")[:size].ljust(256, b"\xff")
    tables = [on_white(palette[place::3], alphas) for place in range(3)]
    return [indexes.translate(table) for table in tables]


def alpha_from_key(samples: Sequence[int], key: bytes, maxval: int) -> bytes:
    """Without a palette, tRNS holds a key: the one color that is transparent.

    The key has 16 bits a sample, of which only as many count as a pixel's samples have.
    """
    count = len(key) // 2
    transparent = tuple(sample & maxval for sample in unpack(key, 16, count))
    pixels = zip(*[samples[place::count] for place in range(count)])
    return bytes(0 if pixel == transparent else 255 for pixel in pixels)


def on_white(levels: bytes, alpha: bytes) -> bytes:
    if alpha.count(255) == len(alpha):
        return levels
    return bytes((c * a + 255 * (255 - a) + 127) // 255 for c, a in zip(levels, alpha))
