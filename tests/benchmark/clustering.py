"""How fast the loop is, how good the defaults are, and how quick the tools for tables."""

import math
import random
from statistics import fmean

from simplekmeans import FastKMeans, KMeans, TextbookKMeans, data
from simplekmeans.scores import choose_k, silhouette

from ..helpers import PENGUINS
from . import peers, sets
from .measure import HAVE_PEERS, process, row, table, time_and_memory, timed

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
        ("5,000 in groups, 16-D", sets.groups(5000, 15, 16).points, 15),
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


def peer_costs(points, k, n_init, seeds):
    models = [cluster.KMeans(k, n_init=n_init, random_state=seed) for seed in seeds]
    return [model.fit(numpy.array(points)).inertia_ for model in models]


def side_by_side(points, k, seeds, earlier):
    """Return our seconds and costs and, taking turns with us, those of the earlier revision."""
    kinds = [FastKMeans, earlier.FastKMeans] if earlier else [FastKMeans]
    runs = [[timed(kind(k, seed=seed).train, points) for kind in kinds] for seed in seeds]
    return [(fmean(s for s, _ in each), [model.cost for _, model in each]) for each in zip(*runs)]


def quality(cases, earlier):
    columns = "Data|Points|k|Seconds|Ours|scikit-learn|`n_init=10`|Cost / `n_init=10`".split("|")
    columns += ["Time / earlier", "Cost / earlier"] * bool(earlier)
    table("Default settings: runs within 0.5% of the best known cost", *columns)
    for name, points, k, best in cases:
        seeds = range(700, 720 if len(points) <= 20_000 else 704)
        (seconds, ours), *others = side_by_side(points, k, seeds, earlier)
        costs = [ours, *(peer_costs(points, k, n, seeds) for n in (1, 10) if HAVE_PEERS)]
        best = best or min(map(min, costs + [found for _, found in others]))
        cells = [f"{sum(c <= best * 1.005 for c in each)}/{len(seeds)}" for each in costs]
        cells += [f"{fmean(ours) / fmean(costs[2]):.4f}"] if HAVE_PEERS else ["-"] * 3
        for then, found in others:
            cells += [f"{seconds / then:.2f}", f"{fmean(ours) / fmean(found):.4f}"]
        row(name, f"{len(points):,}", k, f"{seconds:.2f}", *cells)


def far_group():
    table("A rare far group: runs that gave it a cluster of its own", "Weights", "Runs")
    case, all_weights = sets.rare_far_group()
    for weights in all_weights:
        found = 0
        for seed in range(10):
            clusters = FastKMeans(case.k, seed=seed).train(case.points, weights).assignments
            found += clusters.count(clusters[-1]) == 8
        row("very uneven" if weights else "even", f"{found}/10")


def small(tables, earlier):
    columns = ["Table", "Rows", "Milliseconds", "Within 0.5%", "Equal"]
    columns += ["Time / earlier", "Earlier: within", "Earlier: equal"] * bool(earlier)
    table("Small tables, standardized except iris, k = 2 to 10", *columns)
    for name, points in tables:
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


def command(cases, folder):
    title = "`simplekmeans cluster`, whole process, against a script with `n_init=10`"
    table(title, "Data", "Points", "k", "Seconds", "Time / script")
    for name, points, k, _ in cases:
        path = sets.saved(points, folder)
        ours, _ = process("-m", "simplekmeans", "cluster", path, "-k", k, repeats=3)
        theirs = process(peers.__file__, path, k, repeats=3)[0] if HAVE_PEERS else math.nan
        row(name, f"{len(points):,}", k, f"{ours:.2f}", f"{ours / theirs:.2f}")


def large(folder):
    table("Large inputs, and scores", "Work", "Result")

    def report(work, points, *arguments):
        row(work, time_and_memory(*arguments, sets.saved(points, folder)))

    for count in (100_000, 1_000_000):
        points = data.blobs(count, 8, dimensions=4)
        report(f"`cluster`, {count:,} rows of 4 columns, k=8", points, "cluster", "-k", 8)
    points = sets.noise(100_000, 8, 8).points
    report("`cluster`, 100,000 rows of noise, 8 columns, k=8", points, "cluster", "-k", 8)
    report("`choose-k`, the same rows", points, "choose-k")
    points = data.blobs(10_000, 8, dimensions=4)
    report("`cluster`, 10,000 rows of 4 columns, k=500", points, "cluster", "-k", 500)

    penguins = data.standardize(data.read_csv(PENGUINS, ["3", "4", "5", "6"]).points).points
    row("`choose_k`, the penguins", f"{timed(choose_k, penguins)[0]:.2f} s")

    points = data.blobs(5000, 5)
    labels = FastKMeans(5).train(points).assignments
    slow, expected = timed(peers.double_loop_silhouette, points, labels)
    quick, score = timed(silhouette, points, labels)
    assert math.isclose(score, expected)
    result = f"{quick:.2f} s, {slow / quick:.0f} times the double loop's speed"
    row("`silhouette`, 5,000 points", result)
