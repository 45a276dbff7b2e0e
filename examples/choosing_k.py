"""How many clusters are there? Ask the silhouette, and ask it about noise too, as a control."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run with nothing installed

from simplekmeans import data, plot
from simplekmeans.scores import choose_k

datasets = {"blobs": data.blobs(300, 4), "noise": data.noise(300)}
for name, points in datasets.items():
    choice = choose_k(points, max_k=7)
    plot.k_curves(choice).save(f"{name}.svg")
    print(f"{name} (drawn in {name}.svg)")
    print(choice)
