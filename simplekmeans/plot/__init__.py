"""Pictures of k-means. Each one has `save(path)`, and shows itself in a notebook.

Read scatter.py first. The other pictures are terminal.py, curves.py and player/. They share:

view.py      which columns are shown
groups.py    the clusters or classes that points are drawn in
piles.py     points that share a place, and the stacks of one column
axes.py      where a value goes in the picture
marks.py     the color and shape of each group, the other signs, and the legend
names.py     placing names beside points
polygons.py  the region around a mean, and the outline around a cluster
svg.py       text, lines and filled shapes
"""

from .scatter import scatter  # not lazy, or the file of the same name could take its place
lazy from .curves import k_curves
lazy from .player import Player
lazy from .terminal import redraw, text_scatter

__all__ = ["Player", "k_curves", "redraw", "scatter", "text_scatter"]
