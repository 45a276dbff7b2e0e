"""Points to cluster: read from a table, put on one scale, or made up for a lesson."""

from .scaling import Scaled, dominant_column, min_max, outliers, standardize
from .shapes import blobs, noise, rings, stretched, unequal_sizes, unequal_spread
from .table import Table, read_csv
from .writing import write_csv

__all__ = ["Scaled", "dominant_column", "min_max", "outliers", "standardize"]
__all__ += ["blobs", "noise", "rings", "stretched", "unequal_sizes", "unequal_spread"]
__all__ += ["Table", "read_csv", "write_csv"]
