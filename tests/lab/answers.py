"""Right answers to the lab. The tests break them in the ways that students do."""


def squared_distance(v, w):
    return sum((a - b) ** 2 for a, b in zip(v, w))


def mean(points):
    return tuple(sum(column) / len(points) for column in zip(*points))


def classify(point, means):
    best = 0
    for index, candidate in enumerate(means):
        if squared_distance(point, candidate) < squared_distance(point, means[best]):
            best = index
    return best


def move(points, assignments, means):
    new_means = list(means)
    for cluster in range(len(means)):
        new_means[cluster] = mean([p for p, a in zip(points, assignments) if a == cluster])
    return new_means


def train(points, start):
    means = list(start)
    while True:
        old = means
        means = move(points, [classify(point, means) for point in points], means)
        if means == old:
            return means


def k_means_plus_plus(points, k, rng):
    drawn = [rng.choice(points)]
    while len(drawn) < k:
        chances = [min(squared_distance(point, m) for m in drawn) for point in points]
        drawn.append(rng.choices(points, weights=chances)[0])
    return drawn
