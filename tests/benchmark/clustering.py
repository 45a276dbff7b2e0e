"""How fast the loop is, how good the defaults are, and how quick the tools for tables."""

import math
import random
from statistics import fmean

from simplekmeans import FastKMeans, KMeans, data
from simplekmeans.scores import silhouette

from . import peers
from .measure import HAVE_PEERS, process, row, table, timed

if HAVE_PEERS:
    import numpy
    from sklearn import cluster, datasets


def loop():
    title = "The loop, as times the speed of the other (scikit-learn: already imported)"
    table(
        title,
        "Points",
        "k",
        "Iterations",
        "KMeans / textbook",
        "FastKMeans / textbook",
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
        textbook, _ = timed(peers.tutorial_loop, points, start, peers.written_out)
        tuned, _ = timed(peers.tutorial_loop, points, start, math.dist, repeats=3)
        plain, expected = timed(KMeans(k, start=start).train, points)
        fast, model = timed(FastKMeans(k, start=start).train, points, repeats=3)
        assert model.means == expected.means
        compiled = "-"
        if HAVE_PEERS:
            peer = cluster.KMeans(k, init=numpy.array(start), n_init=1, tol=0)
            compiled = f"{timed(peer.fit, numpy.array(points), repeats=3)[0] / fast:.2f}"
        ratios = [f"{ratio:.1f}" for ratio in (textbook / plain, textbook / fast, tuned / fast)]
        row(name, k, model.iterations, *ratios, compiled)


def quality(files):
    """`files` holds (name, points, k, the best known cost or None)."""
    sets = [("blobs", data.blobs(3000, 30, spread=2), 30, None)]
    if HAVE_PEERS:
        sets.append(("iris", datasets.load_iris().data.tolist(), 3, None))
        sets.append(("digits", datasets.load_digits().data.tolist(), 10, None))
    title = "Default settings: runs within 0.5% of the best known cost"
    table(
        title,
        "Data",
        "Points",
        "k",
        "Seconds a run",
        "Ours",
        "scikit-learn",
        "With `n_init=10`",
        "Our mean cost / that of `n_init=10`",
    )
    for name, points, k, best in sets + files:
        seeds = range(20 if len(points) <= 20_000 else 4)
        runs = [timed(FastKMeans(k, seed=seed).train, points) for seed in seeds]
        costs = [[model.cost for _, model in runs]]
        for n_init in (1, 10) if HAVE_PEERS else ():
            models = [cluster.KMeans(k, n_init=n_init, random_state=seed) for seed in seeds]
            costs.append([model.fit(numpy.array(points)).inertia_ for model in models])
        best = best or min(map(min, costs))
        hits = [f"{sum(c <= best * 1.005 for c in each)}/{len(seeds)}" for each in costs]
        rest = [f"{fmean(costs[0]) / fmean(costs[2]):.4f}"] if HAVE_PEERS else ["-"] * 3
        row(name, f"{len(points):,}", k, f"{fmean(s for s, _ in runs):.2f}", *hits, *rest)


def tables(folder):
    table("Tables and scores", "Work", "Result")
    for count in (10_000, 100_000):
        points = [[round(x, 3) for x in p] for p in data.blobs(count, 8, dimensions=4)]
        path = folder / "table.csv"
        path.write_text("a,b,c,d\n" + "".join(",".join(map(str, p)) + "\n" for p in points))
        whole, megabytes = process("-m", "simplekmeans", "cluster", path, "-k", 8)
        training, _ = timed(FastKMeans(8).train, points)
        row(
            f"`cluster`, {count:,} rows of 4 columns, k=8",
            f"{whole:.1f} s, {megabytes:.0f} MB, {1 - training / whole:.0%} of it outside `train`",
        )
    points = data.blobs(5000, 5)
    labels = FastKMeans(5).train(points).assignments
    slow, expected = timed(peers.double_loop_silhouette, points, labels)
    quick, score = timed(silhouette, points, labels)
    assert math.isclose(score, expected)
    row(
        "`silhouette`, 5,000 points",
        f"{quick:.2f} s, {slow / quick:.0f} times the speed of the double loop",
    )
