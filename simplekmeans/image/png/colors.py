"""From the samples of any color type to red, green, blue and alpha."""

from collections.abc import Sequence

from ..samples import to_8_bits, unpack
from .chunks import Chunks
from .header import CHANNELS, GRAY, GRAY_ALPHA, INDEXED, RGB, Header


def to_channels(samples: Sequence[int], header: Header, chunks: Chunks) -> list[bytes]:
    """Return the red, green and blue channels and, if the file has transparency, alpha."""
    if header.color_type == INDEXED:
        return look_up(bytes(samples), chunks)

    count = CHANNELS[header.color_type]
    maxval = 2**header.depth - 1
    channels = [to_8_bits(samples[place::count], maxval) for place in range(count)]
    if header.color_type in (GRAY, GRAY_ALPHA):
        gray = channels.pop(0)
        channels = [gray, gray, gray] + channels

    key = chunks.get(b"tRNS", b"")
    if header.color_type in (GRAY, RGB) and len(key) == 2 * count:
        channels.append(alpha_from_key(samples, key, maxval))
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
    tables = [palette[channel::3] for channel in range(3)]
    if b"tRNS" in chunks:
        tables.append(chunks[b"tRNS"][:size].ljust(256, b"\xff"))
    return [indexes.translate(table) for table in tables]


def alpha_from_key(samples: Sequence[int], key: bytes, maxval: int) -> bytes:
    """Without a palette, tRNS holds a key: the one color that is transparent.

    The key has 16 bits a sample, of which only as many count as a pixel's samples have.
    """
    count = len(key) // 2
    transparent = tuple(sample & maxval for sample in unpack(key, 16, count))
    pixels = zip(*[samples[place::count] for place in range(count)])
    return bytes(0 if pixel == transparent else 255 for pixel in pixels)
