"""Write the lab's cases again, from the library: python3 -m tests.lab.make_cases

The formats of the records are in examples/lab/checker/cases.py.
"""

from random import Random

from ..helpers import ROOT
from . import inputs, mistakes, right

HANDED_OUT = ROOT / "examples/lab/checker/cases.txt"
KEPT_BACK = ROOT / "tests/lab/grading_cases.txt"
HEADING = "# Written by tests/lab/make_cases.py, in the simplekmeans project. Do not edit.\n"

INPUTS = {
    "squared_distance": inputs.for_squared_distance,
    "mean": inputs.for_mean,
    "classify": inputs.for_classify,
    "move": inputs.for_move,
    "train": inputs.for_train,
}
FIRST_EXAMPLE = [[1, 2], [4, 6]]  # a student who has written nothing yet sees this case
SEEDED_DRAWS = 60
MOST_MEANS_FOR_SHARES = 4
EVIDENCE = 10  # cases that a mistake gets wrong, and as many that it gets right


def short(value):
    """Drop the digits that only rounding decides."""
    if isinstance(value, list):
        return [short(item) for item in value]
    if isinstance(value, dict):
        return {key: short(item) for key, item in value.items()}
    rounded = float(f"{value:.9g}")
    return int(rounded) if rounded.is_integer() and abs(rounded) < 1e9 else rounded


def all_arguments(seed):
    """Return each exercise's arguments, from the shortest to write to the longest."""
    found = {}
    for exercise, make in INPUTS.items():
        distinct = {str(arguments): arguments for arguments in make(Random(seed))}
        found[exercise] = sorted(distinct.values(), key=lambda arguments: len(str(arguments)))
    found["squared_distance"].insert(0, FIRST_EXAMPLE)
    return found


def case_record(exercise, arguments):
    expected = getattr(right, exercise)(*arguments)
    earlier = right.history(*arguments)[:-1] if exercise == "train" else []
    return f"case {(exercise, arguments, short(expected), short(earlier))}\n"


def draws_record(points, k):
    rng = Random(0)
    starts = [right.k_means_plus_plus(points, k, rng) for _ in range(SEEDED_DRAWS)]
    seeded = " ".join(right.in_letters(start, points) for start in starts)
    shares = right.shares(points, k) if k <= MOST_MEANS_FOR_SHARES else {}
    return f"draws {(points, k, seeded, short(shares))}\n"


def spread(items, count):
    return items[:: max(1, len(items) // count)][:count]


def mistake_record(exercise, hint, function, cases):
    """Keep a mistake's answers on some cases that it gets wrong, and some that it gets right."""
    wrong, same = [], []
    for i, arguments in enumerate(cases):
        answer = function(*arguments)
        if answer is not None and len(str(arguments)) < 200:
            is_right = short(answer) == short(getattr(right, exercise)(*arguments))
            (same if is_right else wrong).append((i, short(answer)))
    answers = dict(sorted(spread(wrong, EVIDENCE) + spread(same, EVIDENCE)))
    return f"mistake {(exercise, hint, answers)}\n"


def chance_record(hint, chance):
    place = inputs.for_draws().index((inputs.RICH, 3))
    answers = {place: short(right.shares(inputs.RICH, 3, chance))}
    return f"mistake {('k_means_plus_plus', hint, answers)}\n"


def make_files():
    """Return the text of each file."""
    handed_out, kept_back = [HEADING], [HEADING]
    known = all_arguments(seed=1)
    unknown = all_arguments(seed=2)
    for exercise, cases in known.items():
        handed_out += [case_record(exercise, arguments) for arguments in cases]
        for hint, function in mistakes.IN_ANSWERS[exercise]:
            handed_out.append(mistake_record(exercise, hint, function, cases))
        others = [arguments for arguments in unknown[exercise] if arguments not in cases]
        kept_back += [case_record(exercise, arguments) for arguments in others[::2]]

    handed_out += [draws_record(*case) for case in inputs.for_draws()]
    handed_out += [chance_record(*mistake) for mistake in mistakes.in_chances(inputs.RICH)]
    kept_back += [draws_record(*case) for case in inputs.more_draws(Random(2))]
    return {HANDED_OUT: "".join(handed_out), KEPT_BACK: "".join(kept_back)}


if __name__ == "__main__":
    for path, text in make_files().items():
        path.write_bytes(text.encode("ascii"))
