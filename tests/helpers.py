"""What several test files share."""

import io
import os
import random
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PHOTO = ROOT / "examples/data/chelsea.ppm"
PENGUINS = ROOT / "examples/data/penguins.csv"

SIX = [[0, 0], [0, 2], [3, 1], [6, 4], [8, 4], [7, 7]]  # those of the tutorial

# The loop is stuck at cost 101 from this start; the best cost is 1.5.
THREE_PAIRS = [[0], [1], [10], [11], [20], [21]]
BAD_START = [[0], [1], [15]]

# From scikit-learn 1.9.1, KMeans(k, init=points[:k], n_init=1, tol=0, algorithm="lloyd") on
# noise(seed, count, dimensions): those three numbers, k, labels_, inertia_, silhouette_score.
SCIKIT_LEARN = [
    (
        (1, 40, 2),
        4,
        "0123211301012222223132313033210323220323",
        1.8507086125305108,
        0.3251025619431266,
    ),
    (
        (2, 50, 3),
        7,
        "01234566164055114514332146112333123244463655462324",
        3.0891304315182824,
        0.3081562796182454,
    ),
    (
        (3, 60, 10),
        3,
        "012111121211102211111001200122001001000110021202202010121220",
        38.0215154925835,
        0.0859909867523794,
    ),
]


def noise(seed, count, dimensions=2):
    rng = random.Random(seed)
    return [[rng.random() for _ in range(dimensions)] for _ in range(count)]


def outcome(model):
    return model.means, model.assignments, model.cost, model.iterations, model.converged


def steps_of(model, points, weights=None):
    steps = []
    model.train(points, weights, on_step=steps.append)
    return steps


def train_traced(model, points, note):
    """Train, and tell `note` of each call, as Python tells a debugger."""
    previous = sys.gettrace()
    sys.settrace(note)
    try:
        model.train(points)
    finally:
        sys.settrace(previous)


class Terminal(io.StringIO):
    """A terminal, for as long as `os.isatty` is patched to say so."""

    def fileno(self):
        return 1


class FolderCase(unittest.TestCase):
    """Each test gets an empty folder, and can run Python in it."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def python(self, *arguments, installed=False, env=(), **options):
        path = {"PYTHONPATH": str(ROOT) if installed else ""}
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=self.folder,
            env={**os.environ, **path, **dict(env)},
            encoding="utf-8",
            timeout=120,
            **options,
        )

    def output(self, *arguments, **options):
        done = self.python(*arguments, **options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())
