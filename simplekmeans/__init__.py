"""k-means in pure Python, made to be read. Begin with `vector.py`, then `textbook.py`."""

from . import vector
from .fast import FastKMeans
from .kmeans import KMeans
from .step import Step
from .textbook import TextbookKMeans

__version__ = "0.3.0"
__all__ = ["FastKMeans", "KMeans", "Step", "TextbookKMeans", "vector"]
