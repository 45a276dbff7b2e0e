"""Recoloring, whole process against whole process."""

from statistics import geometric_mean

from simplekmeans.image import read_image, read_ppm, rms_error

from ..helpers import PHOTO, ROOT
from . import peers
from .measure import HAVE_PEERS, process, row, table, time_and_memory, timed


def compare(path, k, out, repeats, earlier):
    """Return our seconds and megabytes, then time and squared error over each other program's."""
    command, photo, results = (
        ["-m", "simplekmeans", "recolor", path, out, "-k", k],
        read_ppm(path),
        [],
    )
    programs = [(command, ROOT)] + [([peers.__file__, path, out, k], ROOT)] * HAVE_PEERS
    for arguments, root in programs + [(command, earlier)] * bool(earlier):
        cost = process(*arguments, repeats=repeats, root=root)
        results.append((*cost, rms_error(photo, read_ppm(out)) ** 2))
    (seconds, megabytes, error), *others = results
    return seconds, megabytes, *(x for s, _, e in others for x in (seconds / s, error / e))


def large_photo(source, path):
    """Enlarge a photo to 12 megapixels, with a camera's grain to give it as many colors."""
    import numpy
    from PIL import Image

    levels = numpy.asarray(Image.open(source).resize((4000, 3000)))
    grain = numpy.random.default_rng(0).normal(0, 4, levels.shape)
    Image.fromarray((levels + grain).clip(0, 255).astype(numpy.uint8)).save(path)
    return path


def photos(paths, folder, earlier):
    paths = [PHOTO, *paths]
    cases = [(f"{len(paths)} photos", paths, k, 3) for k in (5, 16, 64)]
    if HAVE_PEERS:
        cases.append(("12 megapixels", [large_photo(paths[-1], folder / "large.ppm")], 16, 2))
    others = ["script"] * HAVE_PEERS + ["earlier"] * bool(earlier)
    ratios = [f"{what} / {other}" for other in others for what in ("Time", "Squared error")]
    table(
        "`simplekmeans recolor`: the mean, and in brackets the worst",
        "Input",
        "k",
        "Seconds",
        "Peak MB",
        *ratios,
    )
    for name, group, k, repeats in cases:
        results = [compare(path, k, folder / "out.ppm", repeats, earlier) for path in group]
        seconds, megabytes, *rest = zip(*results)
        cells = [f"{geometric_mean(each):.3f} ({max(each):.3f})" for each in rest]
        row(name, k, f"{geometric_mean(seconds):.2f}", f"{max(megabytes):.0f}", *cells)
    seconds, _ = process(ROOT / "examples/recolor.py", PHOTO, folder / "out.png", repeats=3)
    print(f"\n`examples/recolor.py` takes {seconds:.1f} s on the cat.")


def reading(paths, folder):
    import png
    from PIL import Image

    table("Reading photos that Pillow saved as PNG", "Work", "Result")
    saved, ratios = folder / "photo.png", []
    for path in [PHOTO, *paths]:
        Image.open(path).save(saved)
        theirs, _ = timed(
            lambda: b"".join(png.Reader(bytes=saved.read_bytes()).read()[2]), repeats=5
        )
        ratios.append(theirs / timed(read_image, saved, repeats=5)[0])
    result = f"{geometric_mean(ratios):.2f} times PyPNG's speed; at least {min(ratios):.2f}"
    row(f"`read_image`, {len(ratios)} photos", result)

    command = ["recolor", saved, folder / "out.png", "-k", 16]
    photo = Image.open(large_photo(path, saved))
    row("`recolor`, 12 megapixels, PNG to PNG, k=16", time_and_memory(*command))
    photo.putalpha(Image.radial_gradient("L").resize(photo.size))
    photo.save(saved)
    row("The same with transparency", time_and_memory(*command))
