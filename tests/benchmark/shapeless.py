"""Data without clear groups, where a search can spend long on gains that nobody sees."""

import random
from statistics import fmean

from simplekmeans import FastKMeans, data

from .clustering import peer_costs, saved
from .measure import HAVE_PEERS, process, row, table, timed

SEEDS = range(700, 706)


def bell(count, dimensions):
    rng = random.Random(53)
    return [[rng.gauss(0, 1) for _ in range(dimensions)] for _ in range(count)]


def survey(count, questions):
    """Answers from 1 to 5, which depend on three traits of each person and on chance."""
    rng = random.Random(53)
    answers = []
    for _ in range(count):
        traits = [rng.gauss(0, 0.6) for _ in range(3)]
        raw = [3 + traits[question % 3] + rng.gauss(0, 1) for question in range(questions)]
        answers.append([min(5, max(1, round(answer))) for answer in raw])
    return answers


def train_all(kind, points, k, seeds=SEEDS, **options):
    """Return the mean seconds and the mean cost."""
    runs = [timed(kind(k, seed=seed, **options).train, points) for seed in seeds]
    return fmean(seconds for seconds, _ in runs), fmean(model.cost for _, model in runs)


def search(earlier):
    columns = ["Data", "Points", "k", "Seconds", "Time / no search", "Cost / `n_init=10`"]
    if earlier:
        columns.append("Earlier: time / no search")
    table("`FastKMeans` on data without clear groups", *columns)
    for name, points, k in [
        ("even noise, 4-D", data.noise(10_000, dimensions=4, seed=53), 8),
        ("even noise, 8-D", data.noise(25_000, dimensions=8, seed=53), 6),
        ("even noise, 16-D", data.noise(10_000, dimensions=16, seed=53), 8),
        ("one bell, 6-D", bell(12_000, 6), 10),
        ("one bell, 40-D", bell(10_000, 40), 5),
        ("survey, 20 questions", survey(10_000, 20), 4),
    ]:
        seconds, cost = train_all(FastKMeans, points, k)
        bare, _ = train_all(FastKMeans, points, k, swap_patience=0)
        cells = [f"{seconds:.2f}", f"{seconds / bare:.1f}", "-"]
        if HAVE_PEERS:
            cells[2] = f"{cost / fmean(peer_costs(points, k, 10, SEEDS)):.4f}"
        if earlier:
            cells.append(f"{train_all(earlier.FastKMeans, points, k, SEEDS[:2])[0] / bare:.1f}")
        row(name, f"{len(points):,}", k, *cells)


def large_jobs(folder, earlier):
    table("Many rows, and many clusters", "Work", "Result")
    seconds = {}
    for count in (10_000, 100_000):
        path = saved(data.noise(count, dimensions=8, seed=53), folder)
        seconds[count], _ = process("-m", "simplekmeans", "choose-k", path)
    times = f"{seconds[100_000] / seconds[10_000]:.1f} times as long as 10,000 rows"
    row("`choose-k`, 100,000 rows of noise, 8 columns", f"{seconds[100_000]:.1f} s, {times}")
    cluster, _ = process("-m", "simplekmeans", "cluster", path, "-k", 8)
    row("`cluster`, the same rows, k=8", f"{cluster:.1f} s")

    for name, points in [
        ("blobs", data.blobs(10_000, 8, dimensions=4, seed=53)),
        ("noise", data.noise(10_000, dimensions=3, seed=53)),
    ]:
        now, cost = train_all(FastKMeans, points, 500, SEEDS[:2])
        result = f"{now:.1f} s"
        if earlier:
            then, old_cost = train_all(earlier.FastKMeans, points, 500, SEEDS[:2])
            result += f", {then / now:.1f} times the earlier speed, {cost / old_cost:.4f} its cost"
        row(f"`FastKMeans`, 10,000 rows of {name}, k=500", result)
