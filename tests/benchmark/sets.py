"""Made-up data of several shapes. None of it was used to choose the numbers in effort.py."""

import random
from typing import NamedTuple

from simplekmeans import data
from simplekmeans.image import read_ppm

from ..helpers import PHOTO

SEED = 71


class Case(NamedTuple):
    name: str
    points: list
    k: int
    best_cost: float | None = None  # if it is known


def groups(count, k, dimensions):
    """Groups of unequal size and spread. Neighbors lie about 4 spreads apart, so they overlap."""
    rng = random.Random(SEED)
    side = 6 * k ** (1 / dimensions) * (2 / dimensions) ** 0.5
    centers = [[rng.uniform(0, side) for _ in range(dimensions)] for _ in range(k)]
    spreads = [rng.uniform(0.7, 1.3) for _ in range(k)]
    shares = [rng.uniform(1, 3) for _ in range(k)]
    points = []
    for group in rng.choices(range(k), shares, k=count):
        points.append([rng.gauss(x, spreads[group]) for x in centers[group]])
    return Case(f"groups, {dimensions}-D", points, k)


def blobs(count, k, dimensions, spread):
    points = data.blobs(count, k, spread=spread, dimensions=dimensions, seed=SEED)
    return Case(f"blobs, {dimensions}-D", points, k)


def noise(count, k, dimensions):
    return Case(f"noise, {dimensions}-D", data.noise(count, dimensions=dimensions, seed=SEED), k)


def overlapping():
    return [
        blobs(10_000, 20, 2, spread=2.5),
        groups(10_000, 6, 3),
        blobs(10_000, 12, 6, spread=3),
        groups(10_000, 8, 8),
        groups(10_000, 5, 12),
        blobs(10_000, 6, 16, spread=4),
    ]


def overlapping_and_large():
    return [groups(50_000, 10, 4), blobs(100_000, 8, 8, spread=3), groups(100_000, 8, 8)]


def shapeless():
    rng = random.Random(SEED)
    pixels = [list(map(float, pixel)) for pixel in rng.sample(read_ppm(PHOTO).pixels(), 8000)]
    skewed = [[rng.expovariate(1) ** 2 for _ in range(5)] for _ in range(6000)]
    return [
        Case("pixels", pixels, 10),
        Case("skewed, 5-D", skewed, 7),
        noise(10_000, 8, 4),
        noise(10_000, 8, 16),
    ]


def rare_far_group():
    """Eight far points among 30,000, and two lists of weights: even ones, and very uneven ones."""
    rng = random.Random(SEED)
    points = groups(30_000, 6, 3).points
    uneven = [rng.lognormvariate(0, 3) for _ in points]
    points += [[rng.gauss(3000, 1) for _ in range(3)] for _ in range(8)]
    return Case("a far group of 8", points, 7), [None, uneven + [1] * 8]


def saved(points, folder):
    path = folder / "table.csv"
    lines = [[f"c{i}" for i in range(len(points[0]))], *([f"{x:.6g}" for x in p] for p in points)]
    path.write_text("".join(",".join(cells) + "\n" for cells in lines))
    return path
