"""Small automatic changes to a right function, and an independent test of what each one does."""

import ast
import copy
import math
from random import Random

from .harness import ANSWERS, CountingSandbox, sandbox

# The answers again, with plain loops, indexes and constants, which give more to change.
IN_LOOPS = """
import math

def squared_distance(v, w):
    total = 0
    for i in range(0, len(v)):
        total += abs(v[i] - w[i]) ** 2
    return total

def mean(points):
    totals = [0] * len(points[0])
    count = 0
    for point in points:
        count += 1
        for i in range(0, len(point)):
            totals[i] = totals[i] + point[i]
    return [float(total) / count for total in totals]

def classify(point, means):
    best = 0
    nearest = squared_distance(point, means[0])
    for i in range(1, len(means)):
        distance = squared_distance(point, means[i])
        if distance < nearest:
            best = i
            nearest = distance
    return best

def move(points, assignments, means):
    result = []
    for cluster in range(0, len(means)):
        members = []
        for i in range(0, len(points)):
            if assignments[i] == cluster:
                members.append(list(points[i]))
        result.append(mean(members))
    return result

def train(points, start):
    means = list(start)
    moved = 1
    while moved > 0:
        assignments = [classify(point, means) for point in points]
        new = move(points, assignments, means)
        moved = 0
        for i in range(0, len(means)):
            for j in range(0, len(means[0])):
                moved += abs(new[i][j] - means[i][j])
        means = new
    return means

def k_means_plus_plus(points, k, rng):
    drawn = [rng.choice(points)]
    for _ in range(1, k):
        chances = []
        for point in points:
            nearest = math.inf
            for i in range(0, len(drawn)):
                nearest = min(nearest, squared_distance(point, drawn[i]))
            chances.append(nearest)
        drawn.append(rng.choices(points, chances)[0])
    return drawn
"""

OTHER_OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add, ast.Mult],
    ast.Mult: [ast.Add],
    ast.Div: [ast.FloorDiv, ast.Mult],
    ast.Pow: [ast.Mult, ast.Add],
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
}
OTHER_NAMES = {"min": "max", "sum": "max", "float": "int", "abs": "round", "list": "sorted"}


def replacements(node):
    """Yield what may take the place of one node."""
    for operator in OTHER_OPERATORS.get(type(node), []):
        yield operator()
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (ast.Constant(node.value + 1), ast.Constant(node.value - 1))
    if isinstance(node, ast.Name) and node.id in OTHER_NAMES:
        yield ast.Name(OTHER_NAMES[node.id], ast.Load())
    if isinstance(node, ast.Call) and node.args and not isinstance(node.args[0], ast.Starred):
        yield node.args[0]  # the call is dropped
        if ast.unparse(node.func) == "len":
            yield from (ast.BinOp(node, op(), ast.Constant(1)) for op in (ast.Add, ast.Sub))
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr)):
        yield ast.Pass()


def with_each_change(node):
    """Yield copies of a node, each with one change somewhere below it."""
    for field, value in ast.iter_fields(node):
        children = value if isinstance(value, list) else [value]
        for i, child in enumerate(children):
            if isinstance(child, ast.AST):
                for new in [*replacements(child), *with_each_change(child)]:
                    changed = copy.copy(node)
                    in_list = [*children[:i], new, *children[i + 1 :]]
                    setattr(changed, field, in_list if isinstance(value, list) else new)
                    yield changed


def mutants():
    """Yield the name of a function, its changed code, and the right file that it belongs to."""
    for source in (ANSWERS, IN_LOOPS):
        for node in ast.parse(source).body:
            if isinstance(node, ast.FunctionDef):
                for changed in with_each_change(node):
                    yield node.name, ast.unparse(changed), source


def random_arguments(name, rng):
    """Return an input that owes nothing to the checker's cases."""
    dimensions = rng.randint(1, 4)
    k = rng.randint(1, 4)
    scale = 10 ** rng.uniform(-2, 6)
    on_grid = name != "train" and rng.random() < 0.4  # where there are ties and repeats

    def cloud(count):
        number = (lambda: rng.randint(-3, 3)) if on_grid else (lambda: rng.gauss(0, scale))
        return [[number() for _ in range(dimensions)] for _ in range(count)]

    points = cloud(rng.randint(k + 4, 14))
    assignments = [i % k for i in rng.sample(range(len(points)), len(points))]
    return {
        "squared_distance": points[:2],
        "mean": [points[:k]],
        "classify": [points[0], cloud(k)],
        "move": [points, assignments, cloud(k)],
        "train": [points, points[:k]],
        "k_means_plus_plus": [points, min(k, 2 if on_grid else 4)],
    }[name]


def results(source, name):
    """Yield what a function does with many random inputs; None where it fails."""
    box = CountingSandbox(100_000)
    values = {sandbox.TICK: box.tick}
    for node in ast.parse(source).body:
        sandbox.add_ticks(node)
        exec(compile(ast.Module([node]), "mutant", "exec"), values)
    for seed in range(150):
        arguments = random_arguments(name, Random(seed))
        rng = [Random(seed)] if name == "k_means_plus_plus" else []
        try:
            with box.timed():
                result = [values[name](*arguments, *rng), arguments]
        except sandbox.FAILURES:
            result = None
        yield result


def is_same(a, b):
    if isinstance(a, (list, tuple)) and isinstance(b, (list, tuple)):
        return len(a) == len(b) and all(map(is_same, a, b))
    if isinstance(a, (int, float)) and isinstance(b, (int, float)):
        return math.isclose(a, b, rel_tol=1e-9)
    return False
