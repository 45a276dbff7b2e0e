"""Lab files made at random: right functions among corrections, experiments and redefinitions."""

import ast
from functools import cache
from random import Random

from . import answers
from .harness import ANSWERS
from .mutants import is_same, random_arguments

HOW_MANY = 120

SOURCE = ANSWERS.replace("(a - b) ** 2", "square(a - b)").replace(
    "/ len(points)", "/ count(points)"
)
SOURCE = SOURCE.replace("while True", "for _ in range(max_rounds())") + "\n"
SOURCE = SOURCE.replace("            return means\n", "            break\n    return means\n")
FUNCTIONS = {node.name: ast.unparse(node) for node in ast.parse(SOURCE).body[1:]}

# What the functions need: for each, ways to get it right, and ways to get it wrong.
NEEDS = [
    (
        [
            "POWER = 2",
            "POWER: int = 4 // 2",
            "for POWER in range(3): pass",
            "globals()['POWER'] = 2",
        ],
        ["POWER = 3", "POWER = None", "for POWER in range(5): pass"],
    ),
    (
        ["def square(x): return abs(x) ** POWER", "square = lambda x: pow(abs(x), POWER)"],
        ["def square(x): return x", "from math import fabs as square", "square = 4"],
    ),
    (
        ["count = len", "from builtins import len as count", "def count(items): return len(items)"],
        ["count = 0", "from builtins import id as count", "count = lambda items: 2"],
    ),
    (
        ["LIMITS = {'rounds': 100}", "LIMITS = {}\nLIMITS.update(rounds=10**2)"],
        ["LIMITS = {'rounds': 1}", "LIMITS = {'rounds': 100}\nLIMITS['rounds'] = 1"],
    ),
    (
        ["def max_rounds(): return LIMITS['rounds']", "iter = 100\nmax_rounds = lambda: iter"],
        ["max_rounds = 100", "def max_rounds(): return 1"],
    ),
]
EXPERIMENTS = [
    "print(mean([[1], [3]]))",
    "mean = mean([[1], [3]])",
    "for mean in [[1], [2]]: print(mean)",
    "means = train([[1], [2], [8]], [[0], [9]])",
    "sum = 0",
    "del move",
    "raise SystemExit",
    "import nowhere",
    "saved = squared_distance\nsquared_distance = max\nprint(1)\nsquared_distance = saved",
    "saved = mean\nmean = 0\nmean = saved",
    "def listify(f): return lambda points: list(f(points))\nmean = listify(mean)",
    "def classify(point, means): return 0",
]
WRAPPERS = ["if __name__ == '__main__':\n{}", "try:\n{}\nexcept Exception: pass", "if True:\n{}"]


def file(rng):
    """Return a file, and the name of a function of which it has no right version, or ""."""
    spoiled = rng.choice(list(FUNCTIONS)) if rng.random() < 0.2 else ""
    pieces = [code for name, code in FUNCTIONS.items() if name != spoiled]
    for name in [*rng.sample(list(FUNCTIONS), rng.randint(0, 2)), spoiled]:
        if name:
            wrong = rng.choice([f"def {name}(*given): return [0]", f"{name} = lambda *given: [0]"])
            pieces.insert(0, wrong)

    for rights, wrongs in NEEDS:
        place = rng.randint(0, len(pieces))
        pieces.insert(place, wrapped(rng, rng.choice(rights)))
        if rng.random() < 0.5:  # most often it is corrected later, and otherwise an experiment
            last = place if rng.random() < 0.8 else len(pieces)
            pieces.insert(rng.randint(0, last), wrapped(rng, rng.choice(wrongs)))
    for experiment in rng.sample(EXPERIMENTS, rng.randint(0, 2)):
        place = rng.choice([len(pieces), rng.randint(0, len(pieces))])
        if not (spoiled and experiment.startswith("def")):
            pieces.insert(place, wrapped(rng, experiment))
    return "\n".join(pieces) + "\n", spoiled


def wrapped(rng, code):
    if rng.random() < 0.75:
        return code
    return rng.choice(WRAPPERS).format("    " + code.replace("\n", "\n    "))


def is_right(names, name):
    """Compare a function with the right one, on inputs that owe nothing to the checker's cases."""
    for seed, expected in enumerate(right_answers(name)):
        if expected is not None and not is_same(answer(names.get(name), name, seed), expected):
            return False
    return True


@cache
def right_answers(name):
    return [answer(getattr(answers, name), name, seed) for seed in range(25)]


def answer(function, name, seed):
    rng = [Random(seed)] if name == "k_means_plus_plus" else []
    try:
        return function(*random_arguments(name, Random(seed)), *rng)
    except Exception:
        return None
