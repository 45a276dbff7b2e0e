"""Points to cluster: read from a table, put on one scale, or made up for a lesson.

To see how a table is read, begin with reading.py. It calls the other files, one for each stage.
"""

from .reading import read_csv
from .scaling import Scaled, dominant_column, min_max, outliers, standardize
from .shapes import blobs, noise, rings, stretched, unequal_sizes, unequal_spread
from .table import Table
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
