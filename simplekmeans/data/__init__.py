"""Points to cluster: read from a table, put on one scale, or made up for a lesson.

Begin with table.py. Its `read_csv` goes through rows.py, header.py, totals.py, columns.py,
missing.py and numbers.py, in that order. The other files are:

    scaling.py  standardizing columns, and finding outliers
    dataset.py  a table with its scale, as the commands train on it
    writing.py  a table with each row's cluster, as a file
    shapes.py   made-up points
"""

from .scaling import Scaled, dominant_column, min_max, outliers, standardize
from .shapes import blobs, noise, rings, stretched, unequal_sizes, unequal_spread
from .table import Table, read_csv
from .writing import write_csv

__all__ = [
    "Scaled",
    "Table",
    "blobs",
    "dominant_column",
    "min_max",
    "noise",
    "outliers",
    "read_csv",
    "rings",
    "standardize",
    "stretched",
    "unequal_sizes",
    "unequal_spread",
    "write_csv",
]
