"""The inputs for the lab's cases: varied enough to show any mistake, and fair to any right code.

Fair means that no answer depends on rounding, even in 32-bit floats, or on what the lab leaves
open: no cluster is ever empty, and the only ties are exact ones, between mirror images.
"""

import math
from itertools import product

from . import right

# Each makes one coordinate.
KINDS_OF_NUMBER = {
    "digits": lambda rng: rng.randint(0, 9),
    "signed": lambda rng: rng.randint(-9, 9),
    "negative": lambda rng: rng.randint(-40, -1),
    "fractions": lambda rng: rng.randint(-99, 99) / 100,
    "tiny": lambda rng: rng.randint(-60, 60) / 100_000,
    "far": lambda rng: rng.randint(1000, 1030),
    "huge": lambda rng: rng.randint(-30, 30) * 1e10,
}
DIMENSIONS = [1, 2, 3, 5]

# A NumPy array that is made from the first cannot hold the second. That must fail the function
# that tries it, and not only the `train` that calls it.
WHOLE, DECIMAL = [1, 2], [0.5, 3]

# The lab allows a loop to ignore a move of 0.000001. This leaves room for the usual tests of that
# kind too: a squared move under 1e-9, or NumPy's `allclose`.
SMALLEST_MOVE = 4e-5
RELATIVE_MARGIN = 2e-5  # of the largest coordinate
LONGEST_RUN = 92  # moves; the lab says that 100 rounds are enough


def cloud(rng, count, dimensions, kind="signed"):
    number = KINDS_OF_NUMBER[kind]
    return [[number(rng) for _ in range(dimensions)] for _ in range(count)]


def shapes():
    """Return each number of dimensions with each kind of number."""
    return [*product(DIMENSIONS, KINDS_OF_NUMBER), (4, "digits"), (12, "signed")]


def first_that(is_wanted, make):
    while True:
        arguments = make()
        if is_wanted(*arguments):
            return arguments


def largest(points):
    return max(abs(x) for point in points for x in point)


def has_clear_nearest(point, means, reach):
    if len(means) == 1:
        return True
    nearest, second = sorted(right.squared_distance(point, center) for center in means)[:2]
    is_clear = math.sqrt(second) - math.sqrt(nearest) > RELATIVE_MARGIN * reach
    return is_clear and second - nearest > 2e-9


# Exercises 1 to 4


def for_squared_distance(rng):
    yield from ([[5], [2]], [[3, 3], [3, 3]], [[0], [0]], [[1, 0], [0, 1]], [[2, 2], [5, 5]])
    yield from ([[0.5], [0]], [[-2], [2]], [[0, 4, 1], [0, 4, 3]], [[1000001], [1000004]])
    for dimensions, kind in shapes():
        yield cloud(rng, 2, dimensions, kind)
    yield from ([WHOLE, DECIMAL], [DECIMAL, WHOLE])
    yield cloud(rng, 2, 40, "digits")


def for_mean(rng):
    yield from ([[[0, 0], [4, 1]]], [[[1], [2]]], [[[3, 4]]], [[[0], [0]]], [[[-1], [1]]])
    yield from ([[[1], [1], [5]]], [[[2], [7], [2]]], [[[4, 4], [4, 4]]], [[[0, 0], [2, 6]]])
    for dimensions, kind in shapes():
        yield [cloud(rng, rng.choice([1, 2, 3, 3, 6, 7]), dimensions, kind)]
    yield from ([[WHOLE, DECIMAL]], [[DECIMAL, WHOLE]])
    yield [cloud(rng, 3, 40, "digits")]
    yield [cloud(rng, 301, 1, "digits")]


def for_classify(rng):
    yield from ([[7], [[0], [9]]], [[3], [[8]]], [[0], [[100.01], [-100]]], [[0], [[0.5], [0.2]]])
    yield [[1000003], [[1000000], [1000005], [1000009]]]
    for dimensions, kind in shapes():
        for k in (2, 3, 5):
            yield point_and_means(rng, k, dimensions, kind)
    for _ in range(30):  # in which other measures of distance often disagree
        yield point_and_means(rng, 3, rng.choice([2, 3]), "digits")
    for k, nearest in [(3, 0), (3, 1), (3, 2), (13, 11), (13, 12), (40, 37)]:
        means = [[x] for x in rng.sample(range(-50, 50), k)]
        yield [list(means[nearest]), means]
    yield from ([WHOLE, [[3, 3], DECIMAL]], [DECIMAL, [[0, 0], WHOLE]])
    yield from ties(rng)


def point_and_means(rng, k, dimensions, kind):
    return first_that(
        lambda point, means: has_clear_nearest(point, means, largest([point, *means])),
        lambda: [cloud(rng, 1, dimensions, kind)[0], cloud(rng, k, dimensions, kind)],
    )


def ties(rng):
    """Put the nearest mean's mirror image, or a copy of it, in each place among the means."""
    yield from ([[5], [[3], [7]]], [[5], [[7], [3]]], [[4], [[4], [4]]])
    for place, dimensions in product(range(4), [1, 2]):
        point, means = point_and_means(rng, 3, dimensions, "digits")
        nearest = means[right.classify(point, means)]
        mirror_image = [2 * p - x for p, x in zip(point, nearest)]
        for twin in (mirror_image, nearest):
            yield [point, [*means[:place], twin, *means[place:]]]


def for_move(rng):
    yield [[[1], [2], [8]], [0, 0, 1], [[0], [9]]]
    yield [[[1], [2]], [0, 0], [[0]]]
    yield [[[1], [8]], [1, 0], [[0], [9]]]
    yield [[[1], [1], [5]], [0, 0, 0], [[1]]]
    yield [[[3], [3], [8]], [0, 1, 1], [[0], [9]]]
    yield [[[1], [2], [8]], [0, 0, 1], [[4], [4]]]
    yield [[[-2], [2], [0]], [0, 0, 1], [[5], [7]]]
    yield [[[1], [5], [3]], [0, 0, 1], [[5], [7]]]
    for dimensions, kind in shapes():
        k = rng.randint(1, 4)
        yield assigned_at_random(rng, k + rng.randint(1, 5), k, dimensions, kind)
    yield [[WHOLE, DECIMAL], [0, 0], [[0, 0]]]
    yield assigned_at_random(rng, 20, 13, 2, "signed")
    yield assigned_at_random(rng, 150, 3, 1, "digits")


def assigned_at_random(rng, count, k, dimensions, kind):
    assignments = [*range(k), *(rng.randrange(k) for _ in range(count - k))]
    rng.shuffle(assignments)
    return [cloud(rng, count, dimensions, kind), assignments, cloud(rng, k, dimensions, kind)]


# Exercise 5


def longest_step(old, new):
    return max(abs(a - b) for v, w in zip(old, new) for a, b in zip(v, w))


def is_fair(points, start):
    reach = largest(points + start)
    rounds = right.history(points, start)
    for means in rounds:
        if not all(has_clear_nearest(point, means, reach) for point in points):
            return False
        if len({right.classify(point, means) for point in points}) < len(start):
            return False
    steps = map(longest_step, rounds, rounds[1:])
    return all(step > max(SMALLEST_MOVE, RELATIVE_MARGIN * reach) for step in steps)


def run(rng, count, k, dimensions, kind="signed", moves=3, change=lambda *arguments: arguments):
    """Return fair points and means that need so many moves, or more, after a `change`."""

    def make():
        points = cloud(rng, count, dimensions, kind)
        start = rng.choice([rng.sample(points, k), cloud(rng, k, dimensions, kind)])
        return list(change(points, start))

    def is_wanted(points, start):
        return len(right.history(points, start)) > moves and is_fair(points, start)

    return first_that(is_wanted, make)


def for_train(rng):
    yield [[[0], [2], [3], [10], [12]], [[0], [2]]]
    yield from ([[[1], [2]], [[0]]], [[[1], [3]], [[2]]], [[[1], [8]], [[9], [0]]], [[[4]], [[1]]])
    yield from ([[[1], [8]], [[1], [8]]], [[[1], [1], [5]], [[1]]])
    yield from ([[[0], [2], [4]], [[1], [3]]], [[[0], [2], [4]], [[3], [1]]])  # ties
    for dimensions, kind in shapes():
        yield run(rng, rng.randint(7, 10), rng.randint(2, 3), dimensions, kind, moves=2)
    for _ in range(6):
        yield run(rng, 5, 2, 1, "digits", moves=2)
        yield run(rng, 7, 2, 2, "digits")
    for disguise in DISGUISES:
        for dimensions in (1, 2):
            yield run(rng, 7, 2, dimensions, change=disguise)
    yield first_that(keeps_its_length, lambda: run(rng, 5, 2, 1, moves=2, change=centered))
    yield run(rng, 30, 12, 2, "fractions", moves=2)
    yield run(rng, 120, 2, 2, "negative")
    for moves in (6, 12, 24, LONGEST_RUN):
        yield long_run(moves)


# Each disguise makes some rounds look like the end, to a loop that tests for the wrong thing.


def each_point(change):
    return lambda points, start: (list(map(change, points)), list(map(change, start)))


def mirrored(points, start):
    """The moves cancel each other, and the sizes of the clusters stay the same."""
    points = [[x, (x * x) % 7 - 3, *rest] for x, *rest in points]  # one dimension cannot do this
    images = [[-x for x in point] for point in points]
    return points + images, [points[0], images[0]]


def with_bystander(place, spread):
    """A far cluster never changes. If it is wide, the cost hardly changes either."""

    def disguise(points, start):
        center = [900] * len(points[0])
        far_points = [[x - spread for x in center], [x + spread for x in center]]
        before, after = far_points[:1], far_points[1:]
        return before + points + after, [*start[:place], center, *start[place:]]

    return disguise


def centered(points, start):
    """Shift a line of points, so that the first move may leave the means as far from 0."""
    old, new = [[x for [x] in means] for means in (right.history(points, start) * 2)[:2]]
    moved = math.fsum(new) - math.fsum(old)
    shift = round((math.hypot(*old) ** 2 - math.hypot(*new) ** 2) / moved, 6) // 2 if moved else 0
    return each_point(lambda point: [point[0] + int(shift)])(points, start)


def keeps_its_length(points, start):
    old, new = right.history(points, start)[:2]
    return math.fsum(x * x for [x] in old) == math.fsum(x * x for [x] in new)


def slowed(points, start):
    """A move that is not the last is as small as a fair case allows."""
    rounds = right.history(points, start)
    step = min(map(longest_step, rounds, rounds[1:-1]), default=1)
    unit = float(f"{1.3 * SMALLEST_MOVE / step:.2g}")
    return each_point(lambda point: [float(f"{x * unit:.6g}") for x in point])(points, start)


def in_order(sign):
    """The means begin at one end, so that they all move the same way."""

    def disguise(points, start):
        points = sorted([sign * abs(x) for x in point] for point in points)[::sign]
        return points, points[: len(start)]

    return disguise


DISGUISES = [
    each_point(lambda point: [3, *point]),  # the first coordinate never changes
    each_point(lambda point: [*point, 3]),
    each_point(lambda point: [1, 2, 3, *point]),
    each_point(lambda point: [*point, *(-x for x in point)]),  # coordinates always add up to 0
    each_point(lambda point: [x + 10_000 for x in point]),  # moves are small beside the numbers
    mirrored,
    with_bystander(0, 1),
    with_bystander(1, 1),
    with_bystander(2, 300),
    slowed,
    in_order(1),
    in_order(-1),
    lambda points, start: (points + points[:3] + points[:1], start),  # repeated points
]


def long_run(moves):
    """Return few points on a line, of which just one changes cluster in each round.

    For that, each point must lie between the borders that the two clusters have in two rounds
    that follow each other. Placing the points moves the borders, so it is done many times.
    """
    line = [-1000, *range(moves - 1), 1000]
    for _ in range(200):
        borders = []
        for cut in range(1, len(line)):
            left, rest = line[:cut], line[cut:]
            borders.append((math.fsum(left) / len(left) + math.fsum(rest) / len(rest)) / 2)
        borders.insert(0, 2 * borders[0] - borders[1])
        inner = [(low + high) / 2 for low, high in zip(borders, borders[1:-1])]
        line = [-1000, *inner, 1000]
    points = [[round(x, 1)] for x in line]
    return [points, points[:2]]


# Exercise 6

RICH = [[1, 0], [0, 2], [5, 4], [7, 0]]  # here, each well-known mistake has other shares


def for_draws():
    """Return points and k. A wrong chance shows best among few points."""
    return [
        ([[0], [1], [4]], 2),
        ([[0], [1], [4]], 1),
        ([[4], [0], [6], [1]], 3),
        (RICH, 3),
        ([[0], [0], [0], [2], [2], [-3]], 2),
        ([[0, 0], [3, 3], [-4, 0]], 2),
        ([[0.01, 0], [0, 0], [0.01, -0.03]], 3),
        ([[1, 1, 1, 1, 0], [1, 1, 1, 1, 1.5], [1, 1, 2, 1, 0], [1, 1, 1, 3, 0]], 2),
        ([[0], [1e10], [-3e10]], 2),
        ([[1000], [1001], [1003]], 2),
        ([[0], [9], [1], [20], [12]], 4),
        ([[x * x % 23] for x in range(12)], 2),
        ([[x, x * x % 5] for x in range(7)], 7),
    ]


def more_draws(rng):
    """Return other points, so that a table of the handed-out answers earns nothing."""
    return [(cloud(rng, 4, 2, "fractions"), 3), (cloud(rng, 5, 3, "negative"), 2)]
