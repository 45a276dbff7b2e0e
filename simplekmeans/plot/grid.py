"""A chart made of characters."""

from ..text.printing import printable
from .svg import XY
from .ticks import Span

WIDTH = 60
HEIGHT = 18


class Grid:
    """Rows of characters that stand for spans of x and y."""

    def __init__(self, x: Span, y: Span, height: int = HEIGHT) -> None:
        self.x = x
        self.y = y
        # A spare column on each side has room for the brackets of a mean.
        self.rows = [[" "] * (WIDTH + 2) for _ in range(height)]
        self.numbers = [""] * height  # what stands to the left of each row

    def put(self, xy: XY, mark: str) -> None:
        """Write a mark of one or three characters, with its middle at this place."""
        x, y = xy
        across = (x - self.x.low) / (self.x.length or 1)
        down = (self.y.high - y) / (self.y.length or 1)
        row = round(down * (len(self.rows) - 1))
        middle = 1 + round(across * (WIDTH - 1))
        first = middle - len(mark) // 2
        self.rows[row][first : first + len(mark)] = mark

    def number_the_ends(self) -> None:
        self.numbers[0] = f"{self.y.high:.6g}"
        self.numbers[-1] = f"{self.y.low:.6g}"

    def margin(self) -> int:
        return max(map(len, self.numbers))

    def lines(self, x_name: str, y_name: str, margin: int = 0) -> list[str]:
        """Return the rows in a frame, with the names of the axes."""
        margin = max(margin, self.margin())
        indent = " " * (margin + 1)
        border = indent + "+" + "-" * (WIDTH + 2) + "+"

        lines = [indent + printable(y_name)] if y_name else []
        lines.append(border)
        for number, row in zip(self.numbers, self.rows):
            lines.append(f"{number.rjust(margin)} |{''.join(row)}|")
        lines.append(border)
        lines.append(f"{indent}  {self.x_axis(printable(x_name))}")
        return lines

    def x_axis(self, name: str) -> str:
        low = f"{self.x.low:.6g}"
        high = f"{self.x.high:.6g}"
        return low + f" {name} ".center(WIDTH - len(low) - len(high)) + high
