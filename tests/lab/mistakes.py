"""Well-known mistakes, each with its hint. The checker knows them by the answers that they give."""

import math
from itertools import accumulate

from . import right


def differences(v, w):
    return [a - b for a, b in zip(v, w)]


def squares(v, w):
    return [d * d for d in differences(v, w)]


def totals(points):
    return [math.fsum(column) for column in zip(*points)]


def distances(point, means):
    return [right.squared_distance(point, center) for center in means]


def nearest_by(measure):
    def classify(point, means):
        found = [measure(point, center) for center in means]
        return found.index(min(found))

    return classify


def last_of_the_nearest(point, means):
    return len(means) - 1 - right.classify(point, means[::-1])


def last_that_beats_the_first(point, means):
    found = distances(point, means)
    return max((i for i, distance in enumerate(found) if distance < found[0]), default=0)


def nearest_unless_far(point, means):
    """Return None, which is no evidence, where the answer depends on how far is far."""
    nearest = min(distances(point, means))
    if nearest > 1e19:
        return 0
    return right.classify(point, means) if nearest < 999 else None


def with_caret(v, w):
    if all(isinstance(x, int) for x in v + w):
        return sum(d ^ 2 for d in differences(v, w))
    return None


def moved_and(change):
    return lambda *arguments: [list(map(change, center)) for center in right.move(*arguments)]


NO_SQUARE = "There is no square. Square each difference."
FLOORED = "That rounds down, as integer division does. Use plain /."

IN_ANSWERS = {
    "squared_distance": [
        (NO_SQUARE, lambda v, w: math.fsum(differences(v, w))),
        (NO_SQUARE, lambda v, w: math.fsum(differences(w, v))),
        (NO_SQUARE, lambda v, w: math.fsum(map(abs, differences(v, w)))),
        (
            "That is the distance itself. Leave out the square root.",
            lambda v, w: math.sqrt(right.squared_distance(v, w)),
        ),
        (
            "That is only the last square. Add each one to the total.",
            lambda v, w: squares(v, w)[-1],
        ),
        (
            "Square each difference first, and add afterward.",
            lambda v, w: math.fsum(differences(v, w)) ** 2,
        ),
        ("* 2 doubles. To square, write ** 2.", lambda v, w: 2 * math.fsum(differences(v, w))),
        ("In Python, ^ is not a power. Write ** 2.", with_caret),
        ("Those are the squares. Add them up.", squares),
    ],
    "mean": [
        ("That is the total. Divide it by the number of points.", totals),
        (FLOORED, lambda points: [total // len(points) for total in totals(points)]),
        (
            "Divide by the number of points, not of coordinates.",
            lambda points: [total / len(points[0]) for total in totals(points)],
        ),
        (
            "Begin each coordinate's total at 0.",
            lambda points: [total / len(points) for total in accumulate(totals(points))],
        ),
        (
            "A repeated point counts each time that it occurs.",
            lambda points: right.mean(sorted(set(map(tuple, points)))),
        ),
    ],
    "classify": [
        (
            "That is the mean itself. Return its index.",
            lambda point, means: means[right.classify(point, means)],
        ),
        (
            "That is the squared distance. Return the index of the mean.",
            lambda point, means: min(distances(point, means)),
        ),
        ("The lowest index wins a tie, but your code takes the highest.", last_of_the_nearest),
        (
            "That is the farthest mean, not the nearest.",
            nearest_by(lambda v, w: -right.squared_distance(v, w)),
        ),
        (
            "Each mean is compared with the first one. "
            "When you find a nearer mean, remember both its index and its distance.",
            last_that_beats_the_first,
        ),
        (
            "That is the nearest by Manhattan distance. Use the squared distance.",
            nearest_by(lambda v, w: math.fsum(map(abs, differences(v, w)))),
        ),
        ("Distances can be huge. Begin with the first one, or with math.inf.", nearest_unless_far),
        ("Indexes begin at 0.", lambda point, means: right.classify(point, means) + 1),
    ],
    "move": [
        (
            "Each cluster gets all the points. If you wrote [[]] * k, that is one list, k times.",
            lambda points, assignments, means: [right.mean(points)] * len(means),
        ),
        (
            "Your loop leaves one out: mean 0 never moves.",
            lambda points, chosen, means: means[:1] + right.move(points, chosen, means)[1:],
        ),
        (FLOORED, moved_and(math.floor)),
    ],
    "train": [
        (
            "Those are the assignments. Return the means.",
            lambda points, start: [right.classify(p, right.train(points, start)) for p in points],
        ),
        (
            "The means are right, but sorted. Keep the order that they have in `start`.",
            lambda points, start: sorted(right.train(points, start)),
        ),
    ],
}


def after_the_first(chance):
    """Make a chance from a function of a point's squared distances to the means so far."""
    return lambda point, drawn: chance(distances(point, drawn)) if drawn else 1


def farthest_only(points):
    def chance(point, drawn):
        return right.chance(point, drawn) == max(right.chance(other, drawn) for other in points)

    return chance


def first_point_first(points):
    return lambda point, drawn: right.chance(point, drawn) if drawn else point == points[0]


def in_chances(points):
    """Return each hint, with the chance that a point has under that mistake."""
    return [
        ("Every point has the same chance. Favor the far ones.", after_the_first(lambda _: 1)),
        (
            "Every new point has the same chance. Favor the far ones.",
            after_the_first(lambda found: min(found) > 0),
        ),
        (
            "The chance is the distance, with no square. Use the squared distance.",
            after_the_first(lambda found: math.sqrt(min(found))),
        ),
        (
            "The distance is squared twice. squared_distance has already done that.",
            after_the_first(lambda found: min(found) ** 2),
        ),
        (
            "Measure to the nearest mean so far, not to the latest.",
            after_the_first(lambda found: found[-1]),
        ),
        (
            "Measure to the nearest mean so far, not to the first.",
            after_the_first(lambda found: found[0]),
        ),
        (
            "That measures to the farthest mean so far. For the nearest, use min.",
            after_the_first(max),
        ),
        ("That is always the farthest point. Draw at random.", farthest_only(points)),
        ("It always begins with points[0]. Draw the first one too.", first_point_first(points)),
    ]
