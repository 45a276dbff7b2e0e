"""Repaint a photo in k colors. Each pixel is a point (red, green, blue), each mean a color."""

import argparse
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))  # to run with nothing installed

from simplekmeans import KMeans, files
from simplekmeans import image as images


def main(source: str, out: str, k: int) -> None:
    write = images.WRITERS[files.check_output(out, images.WRITERS, source)]

    # 1. Read the pixels.
    photo = images.read_ppm(source)
    pixels = photo.width * photo.height
    print(f"{Path(source).name} has {pixels:,} pixels")

    # 2. Count the colors and merge similar ones, to leave far fewer points than pixels.
    counts = images.count_colors(photo, k)
    colors, weights = images.merge_similar(counts, most=max(1000, 2 * k))
    print(f"counted {len(counts):,} colors in {sum(weights):,} of them; merged to {len(colors):,}")

    # 3. Train. A color's weight is the number of pixels that it stands for.
    model = KMeans(min(k, len(colors)), swap_patience=3)
    model.train(colors, weights)

    # 4. Classify: every pixel takes the color of its nearest mean.
    result = images.paint(photo, model.means)
    print("  red green  blue  share")
    for code, count in images.count_colors(result, k).most_common():
        red, green, blue = images.to_color(code)
        print(f"{red:5} {green:5} {blue:5} {count / pixels:6.1%}")
    print(f"a typical pixel is off by {images.rms_error(photo, result):.1f} (RMS, in RGB space)")

    # 5. Write.
    write(out, result)
    print(f"{Path(source).stat().st_size:,} bytes before, {Path(out).stat().st_size:,} in {out}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", metavar="IN", nargs="?", default=str(HERE / "data/chelsea.ppm"))
    parser.add_argument("out", metavar="OUT", nargs="?", help="ends in .png or .ppm")
    parser.add_argument("-k", type=int, default=5, help="how many colors (default: 5)")
    args = parser.parse_args()
    try:
        main(args.source, args.out or f"{Path(args.source).stem}-{args.k}.png", args.k)
    except (OSError, ValueError) as error:
        sys.exit(f"recolor.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
