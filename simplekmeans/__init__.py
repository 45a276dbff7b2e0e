"""k-means in pure Python, made to be read. Begin with `vector.py`, then `kmeans.py`."""

from . import vector
from .fast import FastKMeans
from .kmeans import KMeans
from .step import Step

__version__ = "0.2.0"
__all__ = ["FastKMeans", "KMeans", "Step", "vector"]
