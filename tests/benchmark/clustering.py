"""How fast the loop is, how good the defaults are, and how quick the tools for tables."""

import math
import random
from statistics import fmean

import simplekmeans
from simplekmeans import FastKMeans, KMeans, TextbookKMeans, data
from simplekmeans.image import read_ppm
from simplekmeans.scores import silhouette

from ..helpers import PENGUINS, PHOTO
from . import peers
from .measure import HAVE_PEERS, process, row, table, timed

if HAVE_PEERS:
    import numpy
    from sklearn import cluster


def loop():
    title = "The loop, as times the speed of the other (scikit-learn: already imported)"
    table(
        title,
        "Points",
        "k",
        "Iterations",
        "TextbookKMeans / tutorial",
        "KMeans / tutorial",
        "FastKMeans / tutorial",
        "FastKMeans / tuned",
        "FastKMeans / scikit-learn",
    )
    for name, points, k in [
        ("5,000 in blobs, 2-D", data.blobs(5000, 15, spread=2), 15),
        ("5,000 of noise, 3-D", data.noise(5000, dimensions=3), 15),
        ("10,000 in blobs, 3-D", data.blobs(10_000, 50, spread=2, dimensions=3), 50),
        ("5,000 in blobs, 16-D", data.blobs(5000, 15, spread=3, dimensions=16), 15),
        ("5,000 in blobs, 64-D", data.blobs(5000, 15, spread=5, dimensions=64), 15),
    ]:
        points = list(map(tuple, points))
        start = random.Random(0).sample(points, k)
        tutorial, _ = timed(peers.tutorial_loop, points, start, peers.written_out)
        tuned, _ = timed(peers.tutorial_loop, points, start, math.dist, repeats=3)
        book, _ = timed(TextbookKMeans(k, start=start).train, points)
        plain, expected = timed(KMeans(k, start=start).train, points)
        fast, model = timed(FastKMeans(k, start=start).train, points, repeats=3)
        assert model.means == expected.means
        compiled = "-"
        if HAVE_PEERS:
            peer = cluster.KMeans(k, init=numpy.array(start), n_init=1, tol=0)
            compiled = f"{timed(peer.fit, numpy.array(points), repeats=3)[0] / fast:.2f}"
        ratios = [tutorial / book, tutorial / plain, tutorial / fast, tuned / fast]
        row(name, k, model.iterations, *(f"{ratio:.1f}" for ratio in ratios), compiled)


def made_up():
    """Sets of several shapes: (name, points, k, the best known cost or None)."""
    rng = random.Random(53)
    pixels = [list(map(float, p)) for p in rng.sample(read_ppm(PHOTO).pixels(), 4000)]
    return [
        ("blobs, 2-D", data.blobs(4000, 25, spread=2.2, seed=53), 25, None),
        ("blobs, 8-D", data.blobs(8000, 12, spread=3, dimensions=8, seed=53), 12, None),
        ("blobs, 16-D", data.blobs(10_000, 6, spread=4, dimensions=16, seed=53), 6, None),
        ("noise, 2-D", data.noise(2000, seed=53), 9, None),
        ("skewed, 4-D", [[rng.expovariate(1) ** 2 for _ in "abcd"] for _ in range(6000)], 8, None),
        ("pixels", pixels, 12, None),
    ]


def peer_costs(points, k, n_init, seeds):
    models = [cluster.KMeans(k, n_init=n_init, random_state=seed) for seed in seeds]
    return [model.fit(numpy.array(points)).inertia_ for model in models]


def side_by_side(points, k, seeds, earlier):
    """Return our seconds and costs and, taking turns with us, those of the earlier revision."""
    kinds = [FastKMeans, earlier.FastKMeans] if earlier else [FastKMeans]
    runs = [[timed(kind(k, seed=seed).train, points) for kind in kinds] for seed in seeds]
    return [(fmean(s for s, _ in each), [model.cost for _, model in each]) for each in zip(*runs)]


def quality(sets, earlier):
    columns = "Data|Points|k|Seconds|Ours|scikit-learn|`n_init=10`|Cost / `n_init=10`".split("|")
    columns += ["Speed / earlier", "Cost / earlier"] * bool(earlier)
    table("Default settings: runs within 0.5% of the best known cost", *columns)
    for name, points, k, best in sets:
        seeds = range(700, 720 if len(points) <= 20_000 else 704)
        (seconds, ours), *others = side_by_side(points, k, seeds, earlier)
        costs = [ours, *(peer_costs(points, k, n, seeds) for n in (1, 10) if HAVE_PEERS)]
        best = best or min(map(min, costs + [found for _, found in others]))
        cells = [f"{sum(c <= best * 1.005 for c in each)}/{len(seeds)}" for each in costs]
        cells += [f"{fmean(ours) / fmean(costs[2]):.4f}"] if HAVE_PEERS else ["-"] * 3
        for then, found in others:
            cells += [f"{then / seconds:.1f}", f"{fmean(ours) / fmean(found):.4f}"]
        row(name, f"{len(points):,}", k, f"{seconds:.2f}", *cells)


def search(sets):
    table("`KMeans`: its time with the search over that without", "Data", "Ratio")
    for name, points, k, _ in sets:
        full, bare = (
            sum(timed(KMeans(k, seed=s, swap_patience=patience).train, points)[0] for s in range(4))
            for patience in (None, 0)
        )
        row(name, f"{full / bare:.1f}")


def small(sets, earlier):
    columns = ["Table", "Rows", "Milliseconds", "Within 0.5%", "Equal"]
    columns += ["Time / earlier", "Earlier: within", "Earlier: equal"] * bool(earlier)
    table("Small tables, standardized except iris, k = 2 to 10", *columns)
    for name, points in sets:
        times, gaps = [[], []], [[], []]
        for k in range(2, 11):
            found = side_by_side(points, k, range(300, 310), earlier)
            best = min(FastKMeans(k, runs=20, seed=1000).train(points).cost, *found[0][1])
            best = min([best, *peer_costs(points, k, 1000, [0])]) if HAVE_PEERS else best
            for who, (seconds, costs) in enumerate(found):
                times[who].append(seconds)
                gaps[who] += [cost / best - 1 for cost in costs]
        hits = [
            f"{fmean(g < most for g in each):.0%}"
            for each in gaps
            if each
            for most in (0.005, 1e-7)
        ]
        ratio = [f"{sum(times[0]) / sum(times[1]):.2f}"] if earlier else []
        row(name, len(points), f"{1000 * fmean(times[0]):.0f}", *hits[:2], *ratio, *hits[2:])


def saved(points, folder):
    path = folder / "table.csv"
    lines = [[f"c{i}" for i in range(len(points[0]))], *([f"{x:.6g}" for x in p] for p in points)]
    path.write_text("".join(",".join(cells) + "\n" for cells in lines))
    return path


def command(sets, folder):
    title = "`simplekmeans cluster`, whole process, against a script with `n_init=10`"
    table(title, "Data", "Points", "k", "Seconds", "Time / script")
    hardest = [
        (f"noise, {d}-D", data.noise(10_000, dimensions=d, seed=53), 8, None) for d in (4, 16)
    ]
    for name, points, k, _ in sets + hardest:
        if len(points) <= 10_000 and len(points[0]) <= 16:
            path = saved(points, folder)
            ours, _ = process("-m", "simplekmeans", "cluster", path, "-k", k, repeats=3)
            ratio = (
                ours / process(peers.__file__, path, k, repeats=3)[0] if HAVE_PEERS else math.nan
            )
            row(name, f"{len(points):,}", k, f"{ours:.2f}", f"{ratio:.2f}")


def sizes(folder, earlier):
    table("Large inputs, and scores", "Work", "Result")
    for count in (100_000, 1_000_000):
        path, kinds = saved(data.blobs(count, 8, dimensions=4), folder), []
        seconds, megabytes = process("-m", "simplekmeans", "cluster", path, "-k", 8, repeats=2)
        FastKMeans(8).train(
            data.read_csv(path).points, on_step=lambda s, to=kinds: to.append(s.kind)
        )
        result = f"{seconds:.1f} s, {megabytes:.0f} MB, {kinds.count('move')} iterations"
        row(f"`cluster`, {count:,} rows of 4 columns, k=8", result)

    def report(work, job):
        seconds = timed(job, simplekmeans)[0]
        then = (
            f", {timed(job, earlier)[0] / seconds:.1f} times the earlier speed" if earlier else ""
        )
        row(work, f"{seconds:.2f} s{then}")

    for k in (256, 512, 1024):
        report(
            f"`recolor`, the cat, k={k}",
            lambda it, k=k: it.image.recolor(it.image.read_ppm(PHOTO), k),
        )
    penguins = data.standardize(data.read_csv(PENGUINS, ["3", "4", "5", "6"]).points).points
    for name, rows in [
        ("the penguins", penguins),
        *((f"{n} points", data.blobs(n)) for n in (199, 200)),
    ]:
        report(f"`choose_k`, {name}", lambda it, rows=rows: it.scores.choose_k(rows))

    points = data.blobs(5000, 5)
    labels = FastKMeans(5).train(points).assignments
    slow, expected = timed(peers.double_loop_silhouette, points, labels)
    quick, score = timed(silhouette, points, labels)
    assert math.isclose(score, expected)
    row(
        "`silhouette`, 5,000 points",
        f"{quick:.2f} s, {slow / quick:.0f} times the double loop's speed",
    )
