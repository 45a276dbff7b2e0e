"""Finding every pixel's nearest palette color: `classify`, millions of times.

Two things make that cheap. Pixels repeat, so answers are remembered. And if color space is cut
into small cells, only a few palette colors, often just one, can be nearest anywhere in a cell.
"""

from array import array
from collections.abc import Iterable, MutableSequence

from ..engine.distances import distances
from .codes import Color, to_color

CELL_MASK = 0xF8F8F8  # turns a color's code into that of the darkest corner of its 8x8x8 cell
CELL_DIAGONAL = 12.13  # from corner to corner: 7 * sqrt(3), rounded up
ALL_COLORS = 256**3

Candidate = tuple[int, int, int, int]  # a palette color's number, red, green and blue


class Nearest:
    """Classifies color codes. It numbers the palette's colors from 1, as 0 means "not known"."""

    def __init__(self, palette: list[Color]) -> None:
        self.palette = palette
        self.points = [tuple(map(float, color)) for color in palette]  # floats measure faster
        self.used: set[int] = set()  # the numbers that were an answer
        self.candidates: dict[int, list[Candidate]] = {}  # by cell

        # The answer for every possible code. For a large photo, a dict would be larger and slower.
        self.known: MutableSequence[int]
        if len(palette) < 256:
            self.known = bytearray(ALL_COLORS)
        else:
            self.known = array("I", [0]) * ALL_COLORS  # four bytes each

    def classify_all(self, codes: Iterable[int]) -> list[int]:
        """Return, for each code, the number of the nearest palette color."""
        known = self.known
        return [known[code] or self.classify(code) for code in codes]

    def classify(self, code: int) -> int:
        """Work out one answer, and remember it."""
        cell = code & CELL_MASK
        candidates = self.candidates.get(cell)
        if candidates is None:
            candidates = self.find_candidates(cell)
            self.candidates[cell] = candidates
        if len(candidates) == 1:
            number = candidates[0][0]
        else:
            number = nearest_of(candidates, code)
        self.known[code] = number
        self.used.add(number)
        return number

    def find_candidates(self, cell: int) -> list[Candidate]:
        """Return the palette colors that could be the nearest somewhere in this cell.

        Away from the center, one distance grows and another shrinks by half a diagonal at most.
        """
        center = [level + 3.5 for level in to_color(cell)]
        gaps = list(distances(self.points, center))
        reach = min(gaps) + CELL_DIAGONAL
        return [(i + 1, *self.palette[i]) for i, gap in enumerate(gaps) if gap <= reach]

    def unused(self) -> list[int]:
        """Return the indexes, from 0, of the palette colors that were never the nearest."""
        return [i for i in range(len(self.palette)) if i + 1 not in self.used]


def nearest_of(candidates: list[Candidate], code: int) -> int:
    """Return the number of the candidate nearest to this color. The first wins a tie."""
    red, green, blue = to_color(code)
    best = 0
    least = 3 * 256**2  # more than any squared distance
    for number, other_red, other_green, other_blue in candidates:
        red_gap = red - other_red
        green_gap = green - other_green
        blue_gap = blue - other_blue
        squared_distance = red_gap * red_gap + green_gap * green_gap + blue_gap * blue_gap
        if squared_distance < least:
            best = number
            least = squared_distance
    return best
