"""Can k-means find three species from four measurements? Only once the units are fair."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run with nothing installed

from simplekmeans import FastKMeans, data, plot
from simplekmeans.scores import compare

columns = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
table = data.read_csv(Path(__file__).parent / "data/penguins.csv", columns)
species = table.text("species")  # k-means never sees these
print(table)

# Masses differ by hundreds of grams and bills by a few millimeters, so mass alone decides.
model = FastKMeans(3).train(table.points)
print("\nas measured")
print(compare(model.assignments, species))

scaled = data.standardize(table.points)
model = FastKMeans(3).train(scaled.points)
print("\nstandardized")
print(compare(model.assignments, species))

# Both pictures are in the original units, and show the two columns that separate best.
clusters = plot.scatter(
    scaled.points,
    model.assignments,
    model.means,
    names=columns,
    original=table.points,
    title="Clusters",
)
clusters.save("penguin-clusters.svg")
against_species = plot.scatter(
    scaled.points,
    model.assignments,
    model.means,
    names=columns,
    original=table.points,
    labels=species,
    title="Species, and the cluster that each penguin is in",
)
against_species.save("penguin-species.svg")
print("\ndrawn in penguin-clusters.svg and penguin-species.svg")
