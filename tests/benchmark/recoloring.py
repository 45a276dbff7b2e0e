"""Recoloring, whole process against whole process."""

import random
from statistics import geometric_mean

from simplekmeans.image import read_ppm, rms_error

from ..helpers import PHOTO, ROOT
from . import peers
from .measure import HAVE_PEERS, process, row, table, timed


def compare(path, k, out, repeats):
    """Return our seconds and megabytes, and our time and squared error over scikit-learn's."""
    photo = read_ppm(path)
    seconds, megabytes = process(
        "-m", "simplekmeans", "recolor", path, out, "-k", k, repeats=repeats
    )
    if not HAVE_PEERS:
        return seconds, megabytes, float("nan"), float("nan")
    error = rms_error(photo, read_ppm(out))
    peer_seconds, _ = process(peers.__file__, path, out, k, repeats=repeats)
    return (
        seconds,
        megabytes,
        seconds / peer_seconds,
        (error / rms_error(photo, read_ppm(out))) ** 2,
    )


def large_photo(source, path):
    """Enlarge a photo to 12 megapixels, with a camera's grain to give it as many colors."""
    import numpy
    from PIL import Image

    levels = numpy.asarray(Image.open(source).resize((4000, 3000)))
    grain = numpy.random.default_rng(0).normal(0, 4, levels.shape)
    Image.fromarray((levels + grain).clip(0, 255).astype(numpy.uint8)).save(path)
    return path


def photos(paths, folder):
    paths = [PHOTO, *paths]
    cases = [(f"{len(paths)} photos", paths, k, 3) for k in (5, 16, 64)]
    if HAVE_PEERS:
        cases.append(("12 megapixels", [large_photo(paths[-1], folder / "large.ppm")], 16, 1))
    title = "`simplekmeans recolor`, and its ratios to the scikit-learn script"
    table(
        title,
        "Input",
        "k",
        "Seconds",
        "Peak MB",
        "Time ratio",
        "Worst time ratio",
        "Squared error ratio",
    )
    for name, group, k, repeats in cases:
        results = [compare(path, k, folder / "out.ppm", repeats) for path in group]
        seconds, megabytes, times, errors = zip(*results)
        seconds, time, error = map(geometric_mean, (seconds, times, errors))
        row(
            name,
            k,
            f"{seconds:.2f}",
            f"{max(megabytes):.0f}",
            f"{time:.2f}",
            f"{max(times):.2f}",
            f"{error:.3f}",
        )

    ours, _ = process(ROOT / "examples/recolor.py", paths[-1], folder / "out.png")
    pixels = read_ppm(paths[-1]).pixels()
    textbook, _ = timed(
        peers.tutorial_loop, pixels, random.Random(0).sample(pixels, 5), peers.written_out
    )
    print(f"\nOn {paths[-1].name}, `examples/recolor.py` takes {ours:.2f} s.")
    print(f"Textbook k-means on all of its pixels takes {textbook:.0f} s.")
