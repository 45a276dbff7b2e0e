"""All of k-means on six points: small enough to follow on paper, or in a debugger."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run with nothing installed

from simplekmeans import TextbookKMeans


def main() -> None:
    points = [[0, 0], [0, 2], [3, 1], [6, 4], [8, 4], [7, 7]]
    model = TextbookKMeans(2, start=[[0, 0], [3, 1]])
    model.train(points)

    print("means", model.means)
    print("assignments", model.assignments)


main()
