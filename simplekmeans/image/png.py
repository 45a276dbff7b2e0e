"""PNG, as its specification (www.w3.org/TR/png-3) describes it. Start at `encode` or `decode`.

A file is a signature and a series of chunks. A chunk is: length, name, body, checksum.

    IHDR    the header: the image's size, and how its pixels are stored
    PLTE    the palette
    tRNS    which colors are transparent
    eXIf    which way is up, among other things
    IDAT    the pixels, filtered and then compressed
    IEND    the end

An animated file also has acTL, and its further pictures in fdAT. We read only the one in IDAT.

With a palette, a pixel is stored as the index of its color: 1 bit for 2 colors, 2 bits for 4,
4 bits for 16 and 8 bits for 256, instead of 24. That is why few colors make a small file.
"""

import io
import struct
import zlib
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import BinaryIO, NamedTuple

from .pixels import (
    MAX_PIXELS,
    Decoded,
    bands,
    channels_of,
    interleave,
    look_up,
    row_bytes,
    split,
    to_color,
    to_levels,
    unpack,
)

SIGNATURE = b"\x89PNG\r\n\x1a\n"
LARGEST_PALETTE = 256
NO_FILTER = 0

# The color types. Alpha is how opaque a pixel is. An indexed pixel is a place in the palette.
GRAY = 0
RGB = 2
INDEXED = 3
GRAY_ALPHA = 4
RGB_ALPHA = 6
SAMPLES_PER_PIXEL = {GRAY: 1, RGB: 3, INDEXED: 1, GRAY_ALPHA: 2, RGB_ALPHA: 4}
DEPTHS = {
    GRAY: (1, 2, 4, 8, 16),
    RGB: (8, 16),
    INDEXED: (1, 2, 4, 8),
    GRAY_ALPHA: (8, 16),
    RGB_ALPHA: (8, 16),
}

type Chunks = dict[bytes, bytes]  # from name to body


class Layout(NamedTuple):
    """What the header says."""

    width: int
    height: int
    depth: int
    color_type: int
    compression_method: int = 0
    filter_method: int = 0
    interlace_method: int = 0


IHDR = struct.Struct(">IIBBBBB")  # those fields in a file: two of 4 bytes, then five of 1 byte
HEADER_END = 33  # the bytes of the signature and the IHDR chunk


# Writing


def encode(width: int, height: int, rgb: bytes, alpha: bytes | None) -> bytes:
    """Return the bytes of a PNG file."""
    chunks: Chunks = {}
    palette = find_palette(rgb, alpha)
    if palette:
        depth = min(depth for depth in DEPTHS[INDEXED] if len(palette) <= 2**depth)
        layout = Layout(width, height, depth, INDEXED)
        chunks[b"PLTE"] = b"".join(bytes(to_color(code)) for code in palette)
        if alpha:
            chunks[b"tRNS"] = bytes(code >> 24 for code in palette)
        indexes = to_indexes(rgb, alpha, palette)
        chunks[b"IDAT"] = compress(pack(row, depth) for row in split(indexes, width))
    elif alpha:
        layout = Layout(width, height, 8, RGB_ALPHA)
        rows = zip(split(rgb, 3 * width), split(alpha, width))
        chunks[b"IDAT"] = compress(interleave([*channels_of(row), alphas]) for row, alphas in rows)
    else:
        layout = Layout(width, height, 8, RGB)
        chunks[b"IDAT"] = compress(split(rgb, 3 * width))

    chunks = {b"IHDR": IHDR.pack(*layout), **chunks, b"IEND": b""}
    return SIGNATURE + b"".join(make_chunk(name, body) for name, body in chunks.items())


def make_chunk(name: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + name + body + checksum_of(name, body)


def checksum_of(name: bytes, body: bytes) -> bytes:
    return zlib.crc32(body, zlib.crc32(name)).to_bytes(4)


def find_palette(rgb: bytes, alpha: bytes | None) -> list[int] | None:
    """Return the codes of the pixels in order, or None if there are too many for a palette.

    A color needs one entry for each alpha that it has.
    """
    codes: set[int] = set()
    for band in bands(rgb, alpha):
        codes.update(band)
        if len(codes) > LARGEST_PALETTE:
            return None
    return sorted(codes)


def to_indexes(rgb: bytes, alpha: bytes | None, palette: list[int]) -> bytes:
    """Return each pixel's place in the palette."""
    index_of = {code: index for index, code in enumerate(palette)}
    indexes = bytearray()
    for band in bands(rgb, alpha):
        indexes += bytearray([index_of[code] for code in band])
    return indexes.take_bytes()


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
        packed |= int.from_bytes(row[place::per_byte])
    return packed.to_bytes(size)


def compress(rows: Iterable[bytes]) -> bytes:
    compressor = zlib.compressobj()
    compressed = [compressor.compress(bytes([NO_FILTER]) + row) for row in rows]
    compressed.append(compressor.flush())
    return b"".join(compressed)


# Reading


def decode(start: bytes, stream: BinaryIO) -> Decoded:
    """Read a file whose first bytes were `start`."""
    layout = read_layout(start + stream.read(HEADER_END - len(start)))
    chunks = read_chunks(stream.read())
    channels = read_channels(layout, chunks)

    orientation = read_orientation(chunks.get(b"eXIf", b""))
    width, height = layout.width, layout.height
    if orientation != UPRIGHT:
        channels = [upright(channel, width, orientation) for channel in channels]
    if orientation in TRANSPOSED:
        width, height = height, width

    alpha = channels.pop() if len(channels) == 4 else None
    is_animated = b"acTL" in chunks and b"fdAT" in chunks
    return Decoded(width, height, interleave(channels), alpha, is_animated)


def read_layout(header: bytes) -> Layout:
    if header.startswith(SIGNATURE) and header[12:16] == b"CgBI":  # the first chunk's name
        raise ValueError("is Apple's CgBI variant of PNG: open it in Preview, and export it as PNG")
    body = header[16 : 16 + IHDR.size]  # after the signature, the chunk's length and its name
    if len(header) < HEADER_END or header != SIGNATURE + make_chunk(b"IHDR", body):
        raise ValueError("its PNG header is cut short, is damaged or has a wrong checksum")

    layout = Layout(*IHDR.unpack(body))
    size = f"{layout.width}x{layout.height}"
    pixels = layout.width * layout.height
    if pixels == 0 or layout.depth not in DEPTHS.get(layout.color_type, ()):
        kind = f"type {layout.color_type}, depth {layout.depth}"
        raise ValueError(f"PNG has no such header: {size}, {kind}")
    if layout.compression_method != 0:
        raise ValueError(f"PNG has no compression method {layout.compression_method}")
    if layout.filter_method != 0:
        raise ValueError(f"PNG has no filter method {layout.filter_method}")
    if layout.interlace_method not in PASSES:
        raise ValueError(f"PNG has no interlace method {layout.interlace_method}")
    if pixels > MAX_PIXELS:
        raise ValueError(f"{size} is over the limit of 100 megapixels")
    return layout


def read_chunks(data: bytes) -> Chunks:
    """Read the chunks after the header, and join the bodies that have the same name."""
    stream = io.BytesIO(data)
    bodies: dict[bytes, bytearray] = {}
    while b"IEND" not in bodies:
        place = HEADER_END + stream.tell()
        length = int.from_bytes(stream.read(4))
        name = stream.read(4)
        body = stream.read(length)
        checksum = stream.read(4)
        if len(checksum) < 4:
            raise ValueError(f"is cut short after {HEADER_END + len(data):,} bytes")
        if checksum == checksum_of(name, body):
            bodies.setdefault(name, bytearray()).extend(body)
        elif name != b"eXIf":  # damage there does not harm the pixels
            raise ValueError(f"is damaged: the chunk at byte {place:,} has a wrong checksum")

    for name in bodies:  # a capital first letter says that a reader must know this chunk
        if name[:1].isupper() and name not in (b"PLTE", b"IDAT", b"IEND"):
            raise ValueError(f"needs a chunk that is not part of PNG: {name.decode('latin-1')!a}")
    return {name: body.take_bytes() for name, body in bodies.items()}


# The order of the pixels. Most files have one pass, row by row. An interlaced file has seven, so
# that a coarse picture can be shown early. Each pass is stored like a small image of its own.

PASSES = {  # by interlace method. Each is: first column, first row, step across, step down.
    0: [(0, 0, 1, 1)],
    1: [
        (0, 0, 8, 8),
        (4, 0, 8, 8),
        (0, 4, 4, 8),
        (2, 0, 4, 4),
        (0, 2, 2, 4),
        (1, 0, 2, 2),
        (0, 1, 1, 2),
    ],
}

type Pass = tuple[range, range]  # its columns and its rows


def read_channels(layout: Layout, chunks: Chunks) -> list[bytes]:
    """Return the red, green and blue channels and, if the file has transparency, alpha."""
    passes = []
    for left, top, across, down in PASSES[layout.interlace_method]:
        columns = range(left, layout.width, across)
        rows = range(top, layout.height, down)
        if columns and rows:  # in a tiny image, some passes have no pixels
            passes.append((columns, rows))

    samples_by_pass = read_samples(chunks.pop(b"IDAT", b""), layout, passes)
    channels_by_pass = [to_channels(samples, layout, chunks) for samples in samples_by_pass]
    if len(passes) == 1:
        return channels_by_pass[0]
    del samples_by_pass  # they are as large as the image
    return [combine(parts, layout, passes) for parts in zip(*channels_by_pass)]


def read_samples(compressed: bytes, layout: Layout, passes: list[Pass]) -> list[Sequence[int]]:
    """Return the samples of each pass."""
    per_pixel = SAMPLES_PER_PIXEL[layout.color_type]
    pixel_size = row_bytes(per_pixel, layout.depth)
    decompressor = zlib.decompressobj()
    samples_by_pass = []
    for columns, rows in passes:
        per_row = per_pixel * len(columns)
        row_size = row_bytes(per_row, layout.depth)
        needed = (1 + row_size) * len(rows)  # one more byte a row names its filter
        try:  # no more than is needed, or else a small file could fill the memory
            data = decompressor.decompress(compressed, needed)
        except zlib.error as error:
            raise ValueError(f"its compressed pixels are damaged ({error})") from None
        if len(data) < needed:
            raise ValueError(f"has too few pixels for {layout.width}x{layout.height}")
        compressed = decompressor.unconsumed_tail
        data = unfilter(data, row_size, pixel_size)
        samples_by_pass.append(unpack(data, layout.depth, per_row))
    return samples_by_pass


def combine(parts: Sequence[bytes], layout: Layout, passes: list[Pass]) -> bytes:
    """Return one channel of the whole image, given the part of it that each pass holds."""
    channel = bytearray(layout.width * layout.height)
    for (columns, rows), part in zip(passes, parts):
        for y, levels in zip(rows, split(part, len(columns))):
            row_start = y * layout.width
            row_end = row_start + layout.width
            channel[row_start + columns.start : row_end : columns.step] = levels
    return channel.take_bytes()


# Filters. A filter stores each byte as its difference from a guess, since small differences
# compress well. The guess comes from the same byte of three pixels that are already known:
#
#     corner  up
#     left    this pixel
#
# Outside the image, they are 0. Sums are taken modulo 256, which is what `& 255` does.


def unfilter(data: bytes, row_size: int, pixel_size: int) -> bytes:
    """Undo the filters. In `data`, each row follows one byte that names its filter."""
    rows = bytearray()
    above = bytearray(row_size)
    for number, line in enumerate(split(data, 1 + row_size), start=1):
        kind = line[0]
        row = bytearray(line[1:])
        if kind in UNDO:
            undo = UNDO[kind]
            for place in range(pixel_size):  # all the reds, then all the greens, and so on
                row[place::pixel_size] = undo(row[place::pixel_size], above[place::pixel_size])
        elif kind != NO_FILTER:
            raise ValueError(f"row {number} has filter {kind}, but PNG has 0 to 4")
        rows += row
        above = row
    return rows.take_bytes()


def add_left(differences: bytearray, above: bytearray) -> list[int]:
    return [total & 255 for total in accumulate(differences)]


def add_up(differences: bytearray, above: bytearray) -> list[int]:
    return [(difference + up) & 255 for difference, up in zip(differences, above)]


def add_average(differences: bytearray, above: bytearray) -> list[int]:
    row = []
    left = 0
    for difference, up in zip(differences, above):
        guess = (left + up) // 2
        left = (guess + difference) & 255
        row.append(left)
    return row


def add_paeth(differences: bytearray, above: bytearray) -> list[int]:
    """Paeth's guess is the one of left, up and corner that is nearest to left + up - corner.

    Comparing those three distances comes to this: if corner lies in the middle third between the
    other two, it is the guess. If not, the guess is the one that is farther from corner.
    """
    row = []
    left = 0
    corner = 0
    for difference, up in zip(differences, above):
        if left < up:
            low, high = left, up
        else:
            low, high = up, left
        if 3 * corner <= low + low + high:
            guess = high
        elif 3 * corner >= low + high + high:
            guess = low
        else:
            guess = corner
        left = (guess + difference) & 255
        corner = up
        row.append(left)
    return row


UNDO = {1: add_left, 2: add_up, 3: add_average, 4: add_paeth}


# From the samples of any color type to red, green, blue and alpha


def to_channels(samples: Sequence[int], layout: Layout, chunks: Chunks) -> list[bytes]:
    if layout.color_type == INDEXED:
        return from_palette(bytes(samples), chunks)

    per_pixel = SAMPLES_PER_PIXEL[layout.color_type]
    maxval = 2**layout.depth - 1
    stored = [samples[place::per_pixel] for place in range(per_pixel)]
    channels = [to_levels(channel, maxval) for channel in stored]
    if layout.color_type in (GRAY, GRAY_ALPHA):
        gray = channels.pop(0)
        channels = [gray, gray, gray] + channels

    # Without a palette, tRNS holds the one color that is transparent. It has 16 bits a sample,
    # of which only as many count as a pixel's samples have.
    key = chunks.get(b"tRNS", b"")
    if layout.color_type in (GRAY, RGB) and len(key) == 2 * per_pixel:
        clear = tuple(sample & maxval for sample in unpack(key, 16, per_pixel))
        channels.append(bytes(0 if pixel == clear else 255 for pixel in zip(*stored)))
    return channels


def from_palette(indexes: bytes, chunks: Chunks) -> list[bytes]:
    """PLTE holds the palette's colors, and tRNS the alpha of as many of them as it needs."""
    palette = chunks.get(b"PLTE", b"")
    size = min(len(palette) // 3, LARGEST_PALETTE)
    if size == 0:
        raise ValueError("has indexed pixels, but no palette")
    channels = look_up(indexes, palette[: 3 * size])
    if b"tRNS" in chunks:
        alphas = chunks[b"tRNS"][:size].ljust(LARGEST_PALETTE, b"\xff")
        channels.append(indexes.translate(alphas))
    return channels


# Orientation. A phone may store a photo sideways, and say so with a number from 2 to 8.
# These are the numbers that call for each step, in the order of the steps.

TRANSPOSED = (5, 6, 7, 8)  # columns become rows
MIRRORED = (2, 3, 6, 7)  # left becomes right
FLIPPED = (3, 4, 7, 8)  # top becomes bottom
UPRIGHT = 1

BYTE_ORDERS = {b"II*\0": "<", b"MM\0*": ">"}  # as `struct` writes them
WHOLE_NUMBER_TYPES = {3: "H", 4: "I"}  # of 2 and of 4 bytes
ORIENTATION_TAG = 274


def read_orientation(exif: bytes) -> int:
    """Return the orientation that an eXIf chunk gives. A damaged chunk gives none. Its parts are:

    4 bytes    the byte order of the numbers that follow
    4 bytes    where the list of entries begins
    the list   2 bytes for its length, then 12 an entry: tag, type, count and value
    """
    exif = exif.removeprefix(b"Exif\0\0")  # some programs copy this from a JPEG file
    order = BYTE_ORDERS.get(exif[:4])
    if order is None:
        return UPRIGHT
    try:
        [start] = struct.unpack_from(order + "I", exif, 4)
        [entries] = struct.unpack_from(order + "H", exif, start)
        for index in range(entries):
            place = start + 2 + 12 * index
            tag, kind, count, value = struct.unpack_from(order + "HHI4s", exif, place)
            if tag == ORIENTATION_TAG and kind in WHOLE_NUMBER_TYPES and count == 1:
                [orientation] = struct.unpack_from(order + WHOLE_NUMBER_TYPES[kind], value)
                return int(orientation)
    except struct.error:  # the chunk points past its own end
        pass
    return UPRIGHT


def upright(channel: bytes, width: int, orientation: int) -> bytes:
    """Turn one channel of an image, whose width before the turn is `width`.

    >>> upright(b"abc" b"def", width=3, orientation=6)
    b'daebfc'
    """
    if orientation in TRANSPOSED:
        rows = [channel[column::width] for column in range(width)]
    else:
        rows = list(split(channel, width))
    if orientation in MIRRORED:
        rows = [row[::-1] for row in rows]
    if orientation in FLIPPED:
        rows.reverse()
    return b"".join(rows)
