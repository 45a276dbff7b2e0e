"""Print the tables of docs/performance.md: python3 -m tests.benchmark [FILE ...]"""

import argparse
import platform
import tempfile
from pathlib import Path

from simplekmeans.data import read_csv, standardize

from ..helpers import PENGUINS
from . import classroom, clustering, recoloring, sets
from .measure import HAVE_PEERS, checkout


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    about = "PHOTO.ppm, SMALL.csv, TABLE.csv:K or TABLE.csv:K:BEST_COST"
    parser.add_argument("files", nargs="*", help=about)
    parser.add_argument(
        "--only",
        choices="loop quality far small command large photos png class".split(),
    )
    parser.add_argument("--against", metavar="REVISION", help="also time an earlier revision")
    args = parser.parse_args()
    photos = []
    cases = sets.overlapping() + sets.overlapping_and_large() + sets.shapeless()
    small = [("penguins", standardize(read_csv(PENGUINS, ["3", "4", "5", "6"]).points).points)]
    if HAVE_PEERS:
        from sklearn import datasets

        cases.append(sets.Case("digits", datasets.load_digits().data.tolist(), 10))
        small.append(("iris", datasets.load_iris().data.tolist()))
    for file in args.files:
        path, *numbers = file.split(":")
        if numbers:
            best = float(numbers[1]) if numbers[1:] else None
            cases.append(sets.Case(Path(path).stem, read_csv(path).points, int(numbers[0]), best))
        elif path.endswith(".ppm"):
            photos.append(Path(path).resolve())
        else:
            small.append((Path(path).stem, standardize(read_csv(path).points).points))

    print(platform.python_implementation(), platform.python_version(), platform.machine())
    if not HAVE_PEERS:
        print("Install scikit-learn, Pillow and PyPNG to compare with them.")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        root, earlier = checkout(args.against, folder) if args.against else (None, None)
        tables = [sets.Case(name, points, 3) for name, points in small[:2]] + cases
        for name, part in {
            "loop": clustering.loop,
            "quality": lambda: clustering.quality(cases, earlier),
            "far": clustering.far_group,
            "small": lambda: clustering.small(small, earlier),
            "command": lambda: clustering.command(tables, folder),
            "large": lambda: clustering.large(folder),
            "photos": lambda: recoloring.photos(photos, folder, root),
            "png": lambda: HAVE_PEERS and recoloring.reading(photos, folder),
            "class": lambda: classroom.commands(folder),
        }.items():
            if args.only in (None, name):
                part()


main()
