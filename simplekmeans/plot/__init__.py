"""Pictures of k-means. Each one has `save(path)`, and shows itself in a notebook."""

from .charts import k_curves, scatter
from .player import Player
from .text import redraw, text_scatter

__all__ = ["Player", "k_curves", "redraw", "scatter", "text_scatter"]
