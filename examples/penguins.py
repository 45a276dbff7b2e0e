"""Can k-means find three species from four measurements? Only once the units are fair."""

import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run with nothing installed

from simplekmeans import FastKMeans, data, plot

columns = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
table = data.read_csv(Path(__file__).parent / "data/penguins.csv", columns)
species = table.text("species")  # k-means never sees these
for reason in table.left_out:
    print("left out", reason)


def compare(title: str, assignments: list[int]) -> None:
    """Print how many penguins of each species fell into each cluster."""
    counts = Counter(zip(assignments, species))
    names = sorted(set(species))
    print(f"{title:<13}", *(f"{name:>10}" for name in names))
    for cluster in range(3):
        print(f"{f'cluster {cluster}':>13}", *(f"{counts[cluster, name]:10}" for name in names))


# Masses differ by hundreds of grams and bills by a few millimeters, so mass alone decides.
compare("as measured", FastKMeans(3).train(table.points).assignments)

scaled = data.standardize(table.points)
model = FastKMeans(3).train(scaled.points)
compare("standardized", model.assignments)

means = scaled.restore(model.means)
picture = plot.scatter(
    table.points, model.assignments, means, names=columns, axes=(0, 2), title="Palmer penguins"
)
picture.save("penguins.svg")
print("drawn in penguins.svg")
