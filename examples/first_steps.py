"""The six points again, with the library's KMeans, which can print every step."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run with nothing installed

from simplekmeans import KMeans, plot


def main() -> None:
    points = [[0, 0], [0, 2], [3, 1], [6, 4], [8, 4], [7, 7]]
    model = KMeans(2, start=[[0, 0], [3, 1]])
    model.train(points, on_step=print)

    print(plot.text_scatter(points, model.assignments, model.means))
    print("a new point at [5, 5] belongs to cluster", model.classify([5, 5]))


main()
