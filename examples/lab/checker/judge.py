"""Running a student's file, and surviving it. A verdict is a list of lines: none means right.

Each loop in the file gets a look at the clock. Where there are processes, the file also runs in
one of its own, in case it crashes Python or hangs outside any loop.
"""

from __future__ import annotations

import ast
import io
import math
import subprocess
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from copy import deepcopy
from pathlib import Path
from random import Random
from typing import Any, Callable

from . import exercises
from .exercises import NAMES, tidy

STAGES = ["loading", *NAMES]
Verdict = list[str]
START = "import sys; sys.path[0] = sys.argv.pop(1); from checker.judge import serve; serve()"


class TimeIsUp(BaseException):
    pass


class FirstWords(io.StringIO):
    """Keeps only the start of what is printed, as an endless loop can print without end."""

    def write(self, text: str) -> int:
        return super().write(text[:1000]) if self.tell() < 1000 else len(text)


class Submission:
    def __init__(self, path: str, seconds: float) -> None:
        self.path, self.seconds, self.deadline = path, seconds, math.inf
        self.names: dict[str, Any] = {"__name__": "lab", "__file__": path, "_tick_": self.tick}
        self.code: dict[str, str] = {}  # of each function, for the hints
        self.skipped: list[str] = []  # the lines outside any function that failed

    def tick(self) -> None:
        if time.monotonic() > self.deadline:
            raise TimeIsUp

    def load(self) -> Verdict:
        tree = ast.parse(Path(self.path).read_bytes(), self.path)
        for node in ast.walk(tree):
            words = [getattr(node, field, None) for field in ("module", "name", "value")]
            if any(isinstance(w, str) and w.split(".")[0] == "simplekmeans" for w in words):
                return ["It imports simplekmeans, which is the answer key."]
        for node in tree.body:
            if isinstance(node, ast.FunctionDef):
                body = node.body[bool(ast.get_docstring(node)) :]
                self.code[node.name] = "\n".join(map(ast.unparse, body))
                loops = [it for it in ast.walk(node) if isinstance(it, (ast.For, ast.While))]
                if any(isinstance(loop.body[-1], ast.Return) for loop in loops):
                    self.code[node.name] += "RETURN IN LOOP"
        for node in list(ast.walk(tree)):
            if isinstance(node, (ast.For, ast.While)) and self.seconds:
                tick = ast.Expr(ast.Call(ast.Name("_tick_", ast.Load()), [], []))
                node.body.insert(0, ast.fix_missing_locations(ast.copy_location(tick, node)))
        for statement in tree.body:  # one by one, lest a leftover line cost every mark
            try:
                exec(compile(ast.Module([statement], []), self.path, "exec"), self.names)
            except (Exception, SystemExit, TimeIsUp) as error:
                cause = f"{type(error).__name__}: {str(error)[:200]}"
                self.skipped.append(f"skipped:  line {statement.lineno}, for its {cause}")
        return []

    def check(self, stage: str) -> Verdict:
        """Run one stage, against the clock, and turn whatever goes wrong into words."""
        self.deadline, self.asked = time.monotonic() + (self.seconds or math.inf), list[str]()
        self.case: tuple[Any, ...] = ()
        printed, stdin = FirstWords(), sys.stdin
        try:
            if not self.seconds:  # leave the screen and the keyboard to a debugger
                return self.attempt(stage)
            sys.stdin = io.StringIO()
            with redirect_stdout(printed), redirect_stderr(printed):
                lines = self.attempt(stage)
        finally:
            sys.stdin = stdin
        shown = [f"printed:  {line}" for line in printed.getvalue().splitlines()[:20]]
        return lines and lines + self.skipped[:3] + shown

    def attempt(self, stage: str) -> Verdict:
        if stage != "loading" and stage not in self.names:
            return [f"There is no function called {stage}."]
        try:
            if stage == "loading":
                return self.load()
            lines = self.try_cases(stage) if stage in exercises.CASES else self.try_seeding(stage)
        except NotImplementedError:
            lines = ["actual:   not written yet"]
        except TimeIsUp:
            lines = [f"actual:   no answer after {self.seconds:g} seconds"]
            lines.append("hint:     Is that an endless loop? (To debug, add --seconds 0.)")
        except (Exception, SystemExit) as error:
            frames = [
                f for f in traceback.extract_tb(error.__traceback__) if f.filename == self.path
            ]
            place = f" ({Path(self.path).name}, line {frames[-1].lineno})" if frames else ""
            lines = [f"actual:   {type(error).__name__}: {str(error)[:200]}{place}"]
            lines += [f"hint:     {self.hint(stage, error)}"] if stage in NAMES else []
        return lines and self.asked + lines

    def hint(self, name: str, actual: Any) -> str:
        return exercises.hint(name, self.code.get(name, ""), self.case, actual)

    def try_cases(self, name: str) -> Verdict:
        for self.case in exercises.CASES[name]:
            given, expected = self.case[:-1], tidy(self.case[-1])
            self.asked = [
                f"input:    {name}({', '.join(map(str, given))})",
                f"expected: {expected}",
            ]
            arguments = deepcopy(given)
            actual = tidy(self.names[name](*arguments))
            if actual is None:
                hint = "Is a `return` missing?"
            elif arguments[-1] != given[-1] and name in ("move", "train"):
                hint = "The old and new means are the same list. Build a new list instead."
            elif arguments != given:
                hint = "Your code changed its input. Build a new list instead."
            elif actual == expected:
                continue
            else:
                hint = self.hint(name, actual)
            flaw = ", and its input changed" * (arguments != given)
            return [f"actual:   {actual!r:.300}{flaw}", f"hint:     {hint}"]
        return []

    def try_seeding(self, name: str) -> Verdict:
        points = exercises.SEEDING_POINTS

        def draw(k: int, rng: Random) -> Any:
            self.asked = [f"input:    {name}({points}, {k}, rng)"]
            self.asked.append(f"expected: a list of {k} of those points")
            return tidy(self.names[name](deepcopy(points), k, rng))

        for k in (2, 1, 4):
            start = draw(k, Random(0))
            if type(start) is not list or len(start) != k or any(p not in points for p in start):
                return [f"actual:   {start!r:.300}", f"hint:     {self.hint(name, start)}"]
        if any(draw(3, Random(seed)) != draw(3, Random(seed)) for seed in range(20)):
            return ["actual:   other points from the same rng", "hint:     Draw with rng alone."]
        rng, draws = Random(0), exercises.DRAWS
        counts = Counter(str(draw(3, rng)) for _ in range(draws))

        def misfit(shares: dict[str, float]) -> str:
            """Return the start whose share is furthest off, if by more than luck explains."""
            gaps = {start: abs(counts[start] / draws - shares[start]) for start in shares}
            return max(gaps, key=gaps.__getitem__) if max(gaps.values()) > 0.03 else ""

        if not (start := misfit(expected := exercises.expected_shares())):
            return []
        self.asked[1] = f"expected: {start} in {expected[start]:.0%} of many calls"
        known = exercises.SEEDING_MISTAKES
        hints = [hint for chance, hint in known if not misfit(exercises.expected_shares(chance))]
        hints.append(self.hint(name, None))
        return [f"actual:   {start} in {counts[start] / draws:.0%}", f"hint:     {hints[0]}"]


def stand_ins() -> dict[str, Callable[..., Any]]:
    """Return the library's own first four functions, if this folder is still in the project."""
    sys.path.insert(0, str(Path(__file__).resolve().parents[3]))
    try:
        from simplekmeans import KMeans, vector
    except ImportError:
        return {}
    finally:
        del sys.path[0]

    def model(means: Any, assignments: Any = ()) -> KMeans:
        made = KMeans(len(means))
        made.means, made.assignments = means, assignments
        return made

    return {
        "squared_distance": vector.squared_distance,
        "mean": vector.mean,
        "classify": lambda point, means: model(means).classify(point),
        "move": lambda points, chosen, means: model(means, chosen).move(points, [1] * len(points)),
    }


def judge_here(path: str, seconds: float, right: list[bool]) -> Iterator[Verdict]:
    """Yield the verdicts of the stages after those that `right` tells of."""
    submission = Submission(path, seconds)
    for index, stage in enumerate(STAGES):
        if 0 < index < len(right):
            continue
        # Lest an earlier mistake cost marks here, first try with a right function in its place.
        wrong = [name for name, fine in zip(STAGES[1:index], right[1:]) if not fine]
        spares = {name: f for name, f in stand_ins().items() if name in wrong} if wrong else {}
        own = {name: submission.names.get(name) for name in spares}
        submission.names.update(spares)
        verdict = submission.check(stage)
        submission.names.update(own)
        if verdict and spares and not submission.check(stage):
            verdict = []
        if index == len(right):
            right = [*right, not verdict]
            yield verdict
        if verdict and index == 0:
            return


def judge(path: str, seconds: float) -> list[Verdict]:
    """Return a verdict for each stage, or only for loading if that fails."""
    if not seconds or sys.platform in ("emscripten", "wasi"):
        return list(judge_here(path, seconds, []))
    verdicts: list[Verdict] = []
    while len(verdicts) < len(STAGES) and not any(verdicts[:1]):
        command = [sys.executable, "-c", START, str(Path(__file__).resolve().parents[1])]
        command += [path, str(seconds), str([not v for v in verdicts])]
        output = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).stdout
        lines = output.decode("ascii", "replace").splitlines()
        verdicts += [ast.literal_eval(line[8:]) for line in lines if line.startswith("verdict ")]
        if len(verdicts) < len(STAGES) and not any(verdicts[:1]):
            verdicts.append(["actual:   Python hung, crashed or was told to quit"])
    return verdicts


def serve() -> None:
    """Run in the process that `judge` starts."""
    import faulthandler

    limit = 2 * float(sys.argv[2]) + 1  # a stage is tried twice at most
    faulthandler.dump_traceback_later(limit, exit=True)
    for found in judge_here(sys.argv[1], float(sys.argv[2]), ast.literal_eval(sys.argv[3])):
        print("\nverdict", ascii(found), flush=True)
        faulthandler.dump_traceback_later(limit, exit=True)
