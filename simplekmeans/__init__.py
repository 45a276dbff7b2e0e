"""k-means in pure Python, made to be read. Begin with `vector.py`, then `textbook.py`."""

import sys

# The other files are written for Python 3.15. An older one would stop in them with a SyntaxError.
if sys.version_info < (3, 15):  # noqa: UP036
    sys.exit("simplekmeans needs Python 3.15 or later, but this is " + sys.version.split()[0])

from . import vector
from .fast import FastKMeans
from .kmeans import KMeans
from .step import Step
from .textbook import TextbookKMeans

__version__ = "0.4.0"
__all__ = ["FastKMeans", "KMeans", "Step", "TextbookKMeans", "vector"]
