"""A filter stores each byte as its difference from a guess. Small differences compress well.

The guess comes from the same byte of three pixels that are already known:

    corner  up
    left    this pixel

Outside the image, they are 0. Sums are taken modulo 256, which is what `& 255` does.
"""

from itertools import accumulate

from ..samples import split

NO_FILTER = 0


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
    return bytes(rows)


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
    """Paeth's guess is the one of left, up and corner that is nearest to left + up - corner."""
    row = []
    left = 0
    corner = 0
    for difference, up in zip(differences, above):
        to_left = abs(up - corner)  # that sum minus left
        to_up = abs(left - corner)
        to_corner = abs(left + up - 2 * corner)
        if to_left <= to_up and to_left <= to_corner:
            guess = left
        elif to_up <= to_corner:
            guess = up
        else:
            guess = corner
        left = (guess + difference) & 255
        corner = up
        row.append(left)
    return row


UNDO = {1: add_left, 2: add_up, 3: add_average, 4: add_paeth}
