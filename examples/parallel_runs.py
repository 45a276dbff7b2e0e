"""Runs do not depend on each other, so several processes can do them side by side."""

import sys
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run with nothing installed

from simplekmeans import FastKMeans, KMeans, data


def one_run(points: list[list[float]], k: int, seed: int) -> KMeans:
    return FastKMeans(k, seed=seed).train(points)


def best_of(executor: Any, points: list[list[float]], k: int, runs: int) -> KMeans:
    """Return what FastKMeans(k, runs=runs) would. Its run 0 has seed 0, run 1 seed 1, and so on."""
    run_with_seed = partial(one_run, points, k)
    models: list[KMeans] = executor.map(run_with_seed, range(runs))
    return min(models, key=lambda model: model.cost)


if __name__ == "__main__":  # without this line, each new process would start processes of its own
    points = data.blobs(600, 10, spread=3)
    with Pool(processes=2) as pool:
        side_by_side = best_of(pool, points, k=12, runs=4)
    in_turn = FastKMeans(12, runs=4).train(points)

    print("side by side:", side_by_side)
    print("in turn:     ", in_turn)
    print("the same means:", side_by_side.means == in_turn.means)
