"""The right answers to the lab's exercises, worked out by the library."""

from itertools import product

from simplekmeans import TextbookKMeans, vector

LETTERS = "abcdefghijklmnopqrstuvwxyz"

squared_distance = vector.squared_distance
mean = vector.mean


def classify(point, means):
    return TextbookKMeans(len(means), start=means).classify(point)


def move(points, assignments, means):
    model = TextbookKMeans(len(means), start=means)
    model.assignments = assignments
    return model.move(points)


def train(points, start):
    return TextbookKMeans(len(start), start=start).train(points).means


def history(points, start):
    """Return the means of each round, from `start` to the last ones."""
    model = TextbookKMeans(len(start), start=start)
    rounds = []
    while model.means not in rounds:
        rounds.append(model.means)
        model.assignments = model.assign(points)
        model.means = model.move(points)
    return rounds


def chance(point, drawn):
    """The formula of k-means++. The library's own seeding draws several points at a time."""
    if not drawn:
        return 1
    return min(squared_distance(point, center) for center in drawn)


def k_means_plus_plus(points, k, rng):
    drawn = [rng.choice(points)]
    while len(drawn) < k:
        chances = [chance(point, drawn) for point in points]
        drawn.append(rng.choices(points, weights=chances)[0])
    return drawn


def in_letters(start, points):
    return "".join(LETTERS[points.index(point)] for point in start)


def shares(points, k, chance=chance):
    """Return the probability of each start that can come up."""
    found = {}
    for start in product(points, repeat=k):
        share = 1
        for i, point in enumerate(start):
            total = sum(chance(other, start[:i]) for other in points)
            share *= chance(point, start[:i]) / total if total else 0
        if share:
            letters = in_letters(start, points)
            found[letters] = found.get(letters, 0) + share
    return found
