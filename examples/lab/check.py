"""Check the lab, one exercise at a time, up to the first that is not right yet."""

from __future__ import annotations

import argparse
import io
import os
import runpy
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from random import Random
from typing import Any, Callable

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE), str(HERE.parents[1])]  # to run with nothing installed

import exercises
from exercises import tidy

SCREEN = sys.stdout


class NotYet(Exception):
    """Its arguments are the lines to show the student."""


class FirstWords(io.StringIO):
    """Keeps the start of what is printed. Endless printing would keep the checker from running."""

    def write(self, text: str) -> int:
        return super().write(text) if self.tell() < 2000 else len(text)


def attempt(seconds: float, function: Callable[..., Any], *arguments: Any) -> Any:
    """Call the student's code in a thread, which we can walk away from if it never ends."""
    results, errors = [], []

    def call() -> None:
        try:
            results.append(function(*arguments))
        except BaseException as error:
            errors.append(error)

    if seconds:
        thread = threading.Thread(target=call, daemon=True)
        sys.stdout = sys.stderr = printed = FirstWords()
        thread.start()
        thread.join(seconds)
        if printed.getvalue():
            print(printed.getvalue().rstrip(), file=SCREEN)
        if not thread.is_alive():
            sys.stdout, sys.stderr = SCREEN, sys.__stderr__
    else:
        call()  # where a debugger can follow
    if results == [None]:
        raise NotYet("actual:   None", "hint:     Is a `return` missing?")
    if results:
        return results[0]
    if not errors:
        raise NotYet(
            f"actual:   no answer after {seconds:g} seconds",
            "hint:     Is that an endless loop? (To debug, add --seconds 0.)",
        )
    error = errors[0]
    if isinstance(error, NotImplementedError):
        raise NotYet("actual:   not written yet")
    frames = traceback.extract_tb(error.__traceback__)
    frame = [f for f in frames if not f.filename.endswith("random.py")][-1]  # the student's line
    place = (
        ""
        if isinstance(error, SyntaxError)
        else f" ({Path(frame.filename).name}, line {frame.lineno})"
    )
    raise NotYet(f"actual:   {type(error).__name__}: {error}{place}")


@contextmanager
def showing(call: str, expected: object) -> Iterator[None]:
    """Put the input and the expected answer above whatever goes wrong."""
    try:
        yield
    except NotYet as problem:
        raise NotYet(f"input:    {call}", f"expected: {expected}", *problem.args) from None


def check(exercise: exercises.Exercise, function: Callable[..., Any], seconds: float) -> None:
    for given in exercise.inputs:
        expected, arguments = tidy(exercise.answer(*given)), deepcopy(given)
        with showing(f"{exercise.name}({', '.join(map(str, given))})", expected):
            actual = tidy(attempt(seconds, function, *arguments))
            if arguments[-1] != given[-1] and exercise.name in ("move", "train"):
                hints = ["The old and new means are the same list. Build a new list instead."]
            elif arguments != given:
                hints = ["Your code changed its input. Build a new list instead."]
            elif actual == expected:
                continue
            else:
                hints = [hint for wrong, hint in exercise.mistakes(*given) if tidy(wrong) == actual]
            raise NotYet(f"actual:   {actual!r}", *[f"hint:     {hint}" for hint in hints[:1]])


def check_seeding(function: Callable[..., Any], seconds: float) -> None:
    points = exercises.SEEDING_POINTS
    for k in (2, 1, 4):
        with showing(f"k_means_plus_plus({points}, {k}, rng)", f"a list of {k} of those points"):
            start = tidy(attempt(seconds, function, deepcopy(points), k, Random(0)))
            if (
                not isinstance(start, list)
                or len(start) != k
                or any(p not in points for p in start)
            ):
                raise NotYet(f"actual:   {start!r}")

    call = f"k_means_plus_plus({points}, 3, rng), many times"
    with showing(call, "a list of 3 of those points"):
        actual = attempt(seconds, exercises.actual_shares, function)

    def misfit(shares: dict[str, float]) -> str:
        """Return the start whose share is furthest off, if by more than luck explains."""
        gaps = {s: abs(actual.get(s, 0) - shares.get(s, 0)) for s in {**actual, **shares}}
        worst = max(gaps, key=gaps.__getitem__)
        return worst if gaps[worst] > 0.03 else ""

    expected = exercises.expected_shares()
    if start := misfit(expected):
        hints = [
            h for c, h in exercises.SEEDING_MISTAKES if not misfit(exercises.expected_shares(c))
        ]
        with showing(call, f"{start} in {expected.get(start, 0):.0%} of the calls"):
            share = f"actual:   {start} in {actual.get(start, 0):.0%} of the calls"
            raise NotYet(share, *[f"hint:     {hint}" for hint in hints[:1]])


def main(path: str, seconds: float) -> int:
    doing = Path(path).name
    try:
        lab = attempt(seconds, runpy.run_path, path)
        for number, exercise in enumerate([*exercises.EXERCISES, None], start=1):
            name = exercise.name if exercise else "k_means_plus_plus"
            doing = f"{number}. {name}"
            if name not in lab:
                raise NotYet(f"There is no function called {name}.")
            if exercise:
                check(exercise, lab[name], seconds)
            else:
                check_seeding(lab[name], seconds)
            print(f"{doing}: right")
    except NotYet as problem:
        print(f"{doing}: not yet", *problem.args, sep="\n   ", file=SCREEN, flush=True)
        return 1
    print("You have written k-means. Now compare it with simplekmeans/kmeans.py.", flush=True)
    return 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", default=str(HERE / "lab.py"))
    parser.add_argument("--seconds", type=float, default=3, help="time limit; 0 for none, to debug")
    args = parser.parse_args()
    status = main(args.file, args.seconds)
    if threading.active_count() > 1:
        os._exit(status)  # Python cannot stop that endless loop, but it can leave without it
    sys.exit(status)
