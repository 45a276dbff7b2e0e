"""The loop only goes downhill, so it can get stuck. How often, and what helps?"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run with nothing installed

from simplekmeans import FastKMeans, data, plot

points = data.blobs(200, 10, spread=1.5)
best = FastKMeans(10, runs=5).train(points).cost
seeds = range(0, 200, 10)  # a model's runs use consecutive seeds, so these stay 10 apart

recipes = {
    "random start": [FastKMeans(10, start="random", seed=s) for s in seeds],
    "best of 10 runs": [FastKMeans(10, start="random", runs=10, seed=s) for s in seeds],
    "k-means++": [FastKMeans(10, swap_patience=0, seed=s) for s in seeds],
    "k-means++ and swaps": [FastKMeans(10, seed=s) for s in seeds],
}
for name, models in recipes.items():
    costs = [model.train(points).cost for model in models]
    found = sum(cost < best * 1.01 for cost in costs)
    print(f"{name:<20} best in {found:2} of {len(costs)} tries, worst cost {max(costs):4.0f}")

worst = max(recipes["random start"], key=lambda model: model.cost)
player = plot.Player(points, title="A bad start, and the swaps that cure it")
FastKMeans(10, start="random", swap_patience=2, seed=worst.seed).train(points, on_step=player)
player.save("bad_start.html")
print("open bad_start.html to see swaps at work")
