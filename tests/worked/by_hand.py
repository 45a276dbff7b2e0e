"""k-means in Python's own fractions and decimals. It shares no code with the package."""

from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

PRECISE = Context(prec=80, rounding=ROUND_HALF_UP)
SIX_DIGITS = Context(prec=6, rounding=ROUND_HALF_UP)

# Found by a search. With Manhattan distances, these two ways to group them lead to each other.
CIRCLE = [
    [11, 14, 20, 6, 4],
    [14, 11, 6, 2, 13],
    [18, 3, 2, 8, 20],
    [20, 14, 19, 14, 11],
    [8, 10, 4, 16, 5],
    [10, 7, 0, 5, 1],
]
CIRCLE_GROUPS = [[1, 0, 1, 1, 0, 0], [0, 1, 0, 1, 0, 0]]


def exact(points):
    return [[Fraction(str(x)) for x in point] for point in points]


def squared(p, q):
    return sum((a - b) ** 2 for a, b in zip(p, q))


def manhattan(p, q):
    return sum(abs(a - b) for a, b in zip(p, q))


def members(points, groups, cluster):
    return [point for point, group in zip(points, groups) if group == cluster]


def averages(points, groups, k, measure=squared):
    means = [None] * k
    for cluster in set(groups):
        own = members(points, groups, cluster)
        means[cluster] = [sum(column) / len(own) for column in zip(*own)]
    while None in means:
        gaps = [min(measure(point, center) for center in means if center) for point in points]
        means[means.index(None)] = points[gaps.index(max(gaps))]
    return means


def rounds(points, means, measure=squared, first_groups=None):
    """Return each round's start, table, groups and new means."""
    found, history = [], [first_groups]
    while history[-1] not in history[:-1]:
        table = [[measure(point, center) for center in means] for point in points]
        history.append([row.index(min(row)) for row in table])
        new_means = averages(points, history[-1], len(means), measure)
        found.append((means, table, history[-1], new_means))
        means = new_means
    return found


def decimal(value, root=False):
    number = PRECISE.divide(Decimal(value.numerator), Decimal(value.denominator))
    return PRECISE.sqrt(number) if root else number


def to_decimals(number, decimals):
    return str(number.quantize(Decimal(10) ** -decimals, context=PRECISE))


def six_digits(value):
    return f"{float(SIX_DIGITS.plus(decimal(Fraction(value)))):g}"


def spelled(point):
    return "(" + ", ".join(map(six_digits, point)) + ")"
