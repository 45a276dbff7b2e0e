"""Watch 100 random points settle into 5 clusters, here and then in a browser."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run with nothing installed

from simplekmeans import KMeans, data, plot

points = data.noise(100)
model = KMeans(5, start="random")

# A listener is called at every step. This one draws in the terminal.
model.train(points, on_step=plot.redraw(points, pause=0.3))

# The same seed gives the same steps again, and this listener makes a page of them.
player = plot.Player(points, title="100 random points settle into 5 clusters")
model.train(points, on_step=player)
player.save("watch.html")
print("open watch.html in a browser")
