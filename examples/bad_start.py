"""The loop makes only small improvements, so it can get stuck. How often, and what helps?"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run with nothing installed

from simplekmeans import FastKMeans, data, plot

points = data.blobs(200, 10, spread=1.5)
best_cost = FastKMeans(10, runs=5).train(points).cost
seeds = range(0, 200, 10)  # a model's runs use consecutive seeds, so these stay 10 apart


def try_every_seed(name: str, start: str, runs: int = 1, swap_patience: int | None = None) -> int:
    """Print how often these options reach the best cost. Return the seed that did worst."""
    costs = []
    successes = 0
    for seed in seeds:
        model = FastKMeans(10, start=start, runs=runs, swap_patience=swap_patience, seed=seed)
        model.train(points)
        costs.append(model.cost)
        if model.cost < best_cost * 1.01:
            successes += 1
    worst_cost = max(costs)
    print(f"{name:<20} best in {successes:2} of {len(seeds)} tries, worst cost {worst_cost:4.0f}")
    return seeds[costs.index(worst_cost)]


bad_seed = try_every_seed("random start", start="random")
try_every_seed("best of 10 runs", start="random", runs=10)
try_every_seed("k-means++", start="k-means++", swap_patience=0)
try_every_seed("k-means++ and swaps", start="k-means++")

player = plot.Player(points, title="A bad start, and the swaps that cure it")
model = FastKMeans(10, start="random", swap_patience=2, seed=bad_seed)
model.train(points, on_step=player)
player.save("bad_start.html")
print("open bad_start.html to see swaps at work")
