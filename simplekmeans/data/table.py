"""A table that was read: its points, and all that is needed to name them and write them back."""

from typing import NamedTuple

from ..text.printing import counted, listed, wrapped
from .columns import find_column
from .grid import Grid
from .measurements import Column, why_not_a_measurement

SAMPLE_ROWS = 1000  # are enough to tell whether a column holds measurements


class Table(NamedTuple):
    points: list[list[float]]
    chosen: list[int]  # for each coordinate, the index of its column
    left_out: list[str]  # a sentence for each column or kind of row that is not in `points`
    header: list[str]  # the name of every column in the file
    grid: Grid
    used: list[int]  # for each point, the index of its row
    separator: str
    encoding: str
    heads: list[list[str]]  # the header and any row of units, as they stand in the file

    @property
    def columns(self) -> list[str]:
        """The name of each coordinate."""
        return [self.header[index] for index in self.chosen]

    @property
    def rows(self) -> list[list[str]]:
        return self.grid.rows

    def names(self) -> list[str]:
        """Name each point by the first column of labels that mostly differ, or by its row."""
        header = self.heads[0] if self.heads else []
        others = set(range(len(self.header))) - set(self.chosen)
        for index in sorted(others):
            cells = self.grid.column(index, self.used)
            are_labels = why_not_a_measurement(Column(index, header, cells[:SAMPLE_ROWS]))
            if are_labels and mostly_differ(cells):
                return cells
        return [str(row + 1) for row in self.used]

    def text(self, column: str) -> list[str]:
        """Return each point's cell in any column, such as a known species."""
        return self.grid.column(find_column(column, self.header), self.used)

    def axis(self, column: str) -> int:
        """Return which coordinate of the points a column is."""
        index = find_column(column, self.header)
        if index not in self.chosen:
            name = self.header[index]
            raise ValueError(f"{name!r} is not among the columns used: {listed(self.columns)}")
        return self.chosen.index(index)

    def __repr__(self) -> str:
        sentences = [f"{counted(len(self.points), 'row')} of {listed(self.columns)}"]
        for reason in self.left_out:
            sentences.append(f"left out {reason}")
        return wrapped(*sentences)


def mostly_differ(cells: list[str]) -> bool:
    return len(set(cells)) > (len(cells) + 1) / 2
