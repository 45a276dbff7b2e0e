"""Storing many frames in little room.

Most of a frame is the same as in the frame before. So each piece is written once, with the frame
in which it appears and the frame in which it is gone.
"""

from collections import defaultdict
from collections.abc import Iterable

MAX_BYTES = 3_000_000  # which leaves room under 5 MB for the last frame and the rest of the page
CONTENT = "{}"  # stands in an element where its content goes

# A layer, an element, and the content of that element: (2, "<path d='{}'/>", "M10 20h5")
Piece = tuple[int, str, str]


class Film:
    def __init__(self) -> None:
        self.length = 0  # in frames
        self.size = 0  # in bytes
        self.visible_since: dict[Piece, int] = {}
        self.written: list[tuple[int, str]] = []  # each element, after its layer

    def add(self, pieces: set[Piece]) -> None:
        """Add a frame in which exactly these pieces are visible."""
        self.write(self.visible_since.keys() - pieces)
        for piece in pieces - self.visible_since.keys():
            self.visible_since[piece] = self.length
        self.length += 1

    def write(self, gone: Iterable[Piece]) -> None:
        """Write pieces that end here. Those that look alike and came together share an element."""
        alike = defaultdict(list)
        for piece in sorted(gone):
            layer, element, content = piece
            first = self.visible_since.pop(piece)
            alike[layer, element, first].append(content)
        for (layer, element, first), contents in alike.items():
            drawing = timed("g", first, self.length, element.replace(CONTENT, "".join(contents)))
            self.written.append((layer, drawing))
            self.size += len(drawing)

    def finish(self) -> list[str]:
        """End the film, and return its elements from the back to the front."""
        self.write(list(self.visible_since))
        return [drawing for _, drawing in sorted(self.written)]


def film_of(frames: Iterable[set[Piece]], count: int) -> Film:
    """Film as many of the `count` frames as fit, and always the last."""
    film = Film()
    for number, pieces in enumerate(frames, start=1):
        if film.size <= MAX_BYTES or number == count:
            film.add(pieces)
    return film


def timed(tag: str, first: int, end: int, content: str) -> str:
    """Return an element that is visible from frame `first` up to, but not in, frame `end`."""
    visible = " class='on'" if first == 0 else ""
    return f"<{tag} data-first='{first}' data-end='{end}'{visible}>{content}</{tag}>"
