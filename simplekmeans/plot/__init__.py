"""Pictures of k-means. Each one has `save(path)`, and shows itself in a notebook."""

from .charts import scatter
from .curves import k_curves
from .player import Player
from .terminal import redraw
from .text import text_scatter

__all__ = ["Player", "k_curves", "redraw", "scatter", "text_scatter"]
