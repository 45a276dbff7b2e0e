"""A table that is ready for training."""

from collections.abc import Sequence
from typing import cast

from .. import checks
from ..subsets import spread
from ..text.printing import wrapped
from ..vector import Means, Vector
from .scaling import Scaled, dominant_column, standardize
from .table import Table

SAMPLE_ROWS = 2000  # are enough to compare the spread of the columns


class Dataset:
    """It prints as a report on what is used of the table.

    points    what training sees: standardized, if that was asked for
    original  the points before they were standardized, or None if they were not
    """

    def __init__(self, table: Table, standardized: bool) -> None:
        self.table = table
        self.points = checked_in_place(table.points)
        self.original: Sequence[Vector] | None = None
        self.scaled: Scaled | None = None
        if standardized:
            self.original = self.points
            self.scaled = standardize(self.original)
            self.points = checked_in_place(self.scaled.points)

    @property
    def units(self) -> str:
        """The words that follow a cost or a distance."""
        return " in standardized units" if self.scaled else ""

    def to_training_units(self, means: Means) -> Means:
        return self.scaled.transform(means) if self.scaled else means

    def notes(self) -> list[str]:
        """Warn if one column would decide the clusters alone."""
        if self.scaled:
            return []
        sample = [self.points[i] for i in spread(len(self.points), SAMPLE_ROWS)]
        dominant = dominant_column(sample)
        if dominant is None:
            return []
        cure = "try --standardize, or leave it out with --columns"
        return [f"note: the spread of {self.table.columns[dominant]} swamps the rest; {cure}"]

    def __str__(self) -> str:
        return "\n".join([str(self.table), *map(wrapped, self.notes())])


def checked_in_place(points: Means) -> Sequence[Vector]:
    """Check the points. The checks make copies, which replace the old points to save memory."""
    checked = checks.points(points)
    points[:] = cast(Means, checked)
    return checked
