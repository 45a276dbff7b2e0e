"""What can be wrong with a PPM file. These are kept apart so that ppm.py shows only the format."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO

from . import faults
from .faults import quoted

LONGEST_WORD = 30  # of a header
MOST_DIGITS = 9  # of a typed sample; more would not fit in the array that holds the samples
SHORT_RASTER = 65536  # bytes
LARGEST = {"width": faults.MAX_PIXELS, "height": faults.MAX_PIXELS, "maxval": 65535}


def number(word: bytes, name: str) -> int:
    """Return the value of the header's width, height or maxval."""
    word = word.strip()
    if not word:
        raise ValueError(f"ends before its {name}")
    is_number = word.isdigit() and len(word) < LONGEST_WORD
    if not is_number or not 1 <= int(word) <= LARGEST[name]:
        raise ValueError(f"its {name} is {quoted(word)}, but must be from 1 to {LARGEST[name]}")
    return int(word)


def size(stream: BinaryIO, width: int, height: int, needed: int) -> None:
    """Refuse a huge image without reading it. If the file is short, its header is likely wrong."""
    if width * height <= faults.MAX_PIXELS:
        return
    found = len(stream.read(SHORT_RASTER))
    detail = f", and needs {needed} bytes but has {found}" if found < SHORT_RASTER else ""
    faults.check_size(width, height, detail)


def raw_raster(raster: bytes, width: int, height: int, needed: int, last_space: bytes) -> None:
    """Refuse bytes that are not the pixels. `last_space` is the byte that ended the header."""
    spare = len(raster) - needed
    if spare < 0:
        raise ValueError(f"{width}x{height} needs {needed} bytes of pixels, but has {len(raster)}")
    if spare > 0 and last_space == b"\r" and raster.startswith(b"\n"):
        raise ValueError("has Windows line ends, which shift the pixels: save it in binary mode")
    if spare > len(b"\r\n") and re.fullmatch(rb"[\d\s]+", raster):
        raise ValueError("has typed samples under a raw header: begin it with P1, P2 or P3")


def typed_samples(words: Iterator[bytes], count: int) -> Iterator[int]:
    """Yield the first `count` words of a plain raster, which must be numbers."""
    found = 0
    for word in islice(words, count):
        found += 1
        if not word.isdigit() or len(word.lstrip(b"0")) > MOST_DIGITS:
            raise ValueError(f"sample {found} is {quoted(word[:20])}, not a number up to maxval")
        yield int(word)
    if found < count:
        raise ValueError(f"needs {count} samples, but has {found}")


def no_more_samples(words: Iterator[bytes], count: int) -> None:
    """A number after the last pixel means that the header gives a wrong size or kind."""
    if next(words, b"").isdigit():
        raise ValueError(f"has more than the {count} samples that its header calls for")
