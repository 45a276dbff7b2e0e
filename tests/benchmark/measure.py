"""Stopwatches and Markdown tables."""

import importlib
import os
import shutil
import subprocess
import sys
import time
from importlib.util import find_spec

from ..helpers import ROOT

HAVE_PEERS = all(map(find_spec, ["sklearn", "PIL", "png"]))

# A child's peak memory includes its parent's, so a small process stands in between.
WATCH = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(time.perf_counter() - began, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
"""


def timed(function, *arguments, repeats=1):
    """Return the shortest time in seconds, and the result."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        result = function(*arguments)
        times.append(time.perf_counter() - began)
    return min(times), result


def process(*arguments, repeats=1, root=ROOT):
    """Return the seconds and megabytes of a whole Python process, with its bytecode cached."""
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPATH": ""}
    command = [sys.executable, "-c", WATCH, sys.executable, *map(str, arguments)]
    outputs = [subprocess.check_output(command, cwd=root, env=env) for _ in range(repeats)]
    return min(tuple(map(float, output.split())) for output in outputs)


def time_and_memory(*arguments):
    """Run one of our commands, and return its seconds and megabytes as a table's cell."""
    seconds, megabytes = process("-m", "simplekmeans", *arguments)
    return f"{seconds:.1f} s, {megabytes:.0f} MB"


def checkout(revision, folder):
    """Return a folder that holds an earlier revision, and its package, imported as `earlier`."""
    git = ["git", "archive", "-o", folder / "earlier.zip", revision, "simplekmeans"]
    subprocess.run(git, cwd=ROOT, check=True)
    shutil.unpack_archive(folder / "earlier.zip", folder)
    shutil.copytree(folder / "simplekmeans", folder / "earlier")
    sys.path.append(str(folder))
    return folder, importlib.import_module("earlier")


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(title, *names):
    print(f"\n{title}\n")
    row(*names)
    print("|---" * len(names) + "|")
