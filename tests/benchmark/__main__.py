"""Print the tables of docs/performance.md: python3 -m tests.benchmark [FILE ...]"""

import argparse
import platform
import tempfile
from pathlib import Path

from simplekmeans.data import read_csv

from . import clustering, recoloring
from .measure import HAVE_PEERS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="PHOTO.ppm, TABLE.csv:K or TABLE.csv:K:BEST_COST")
    parser.add_argument("--only", choices=["loop", "quality", "photos", "tables"])
    args = parser.parse_args()
    photos, tables = [], []
    for file in args.files:
        path, *numbers = file.split(":")
        if numbers:
            best = float(numbers[1]) if numbers[1:] else None
            tables.append((Path(path).stem, read_csv(path).points, int(numbers[0]), best))
        elif path.endswith(".ppm"):
            photos.append(Path(path).resolve())
        else:
            parser.error(f"{file}: give a photo as NAME.ppm and a table as NAME.csv:K")

    print(platform.python_implementation(), platform.python_version(), platform.machine())
    if not HAVE_PEERS:
        print("Install scikit-learn and Pillow to compare with them.")
    with tempfile.TemporaryDirectory() as folder:
        for name, part in {
            "loop": clustering.loop,
            "quality": lambda: clustering.quality(tables),
            "photos": lambda: recoloring.photos(photos, Path(folder)),
            "tables": lambda: clustering.tables(Path(folder)),
        }.items():
            if args.only in (None, name):
                part()


main()
