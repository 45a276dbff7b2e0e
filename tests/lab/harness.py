"""What the lab's tests share."""

import re
import sys
from pathlib import Path
from unittest import mock

from ..helpers import ROOT, FolderCase

LAB = ROOT / "examples/lab"
ANSWERS = (ROOT / "tests/lab/answers.py").read_text()

__all__ = ["cases", "grades", "judge", "processes", "program", "sandbox", "submissions"]

with mock.patch.object(sys, "path", [str(LAB), *sys.path]):
    from checker import cases, grades, judge, processes, program, sandbox, submissions

# For the programs in wrong.txt and right.txt to use.
TOOLS = """
def step(points, means):
    return move(points, [classify(point, means) for point in points], means)
def until(is_done):
    def loop(points, old):
        new = step(points, old)
        return new if is_done(old, new) else loop(points, new)
    return loop
def groups(points, assignments, means):
    return [[p for p, a in zip(points, assignments) if a == i] for i in range(len(means))]
def draw(points, k, rng, measure):
    drawn = [rng.choice(points)]
    while len(drawn) < k:
        drawn += rng.choices(points, [min(measure(p, m) for m in drawn) for p in points])
    return drawn
"""


def programs(path):
    """Yield the heading and the whole source of each program in a file such as right.txt."""
    text = (Path(__file__).parent / path).read_text()
    for block in re.split("(?m)^=== ", text)[1:]:
        heading, code = block.split("\n", 1)
        if "ANSWERS" not in code:
            code = "ANSWERS\n" + code
        answers = ANSWERS
        if heading.split()[0].isdigit():  # a wrong program has no right version to fall back on
            for name in re.findall(r"(?m)^def (\w+)", code):
                answers = answers.replace(f"def {name}(", f"def unused_{name}(")
        yield heading, code.replace("ANSWERS", TOOLS + answers)


class CountingSandbox(sandbox.Sandbox):
    """Counts turns of loops in place of seconds, so that a busy machine changes nothing."""

    def __init__(self, turns_allowed):
        self.turns_allowed = turns_allowed
        super().__init__(seconds=1)

    def restart_clock(self):
        super().restart_clock()
        self.turns_left = self.turns_allowed * self.limit

    def tick(self):
        self.turns_left -= 1
        if self.turns_left < 0:
            self.deadline = 0
            return super().tick()
        return True


class LabCase(FolderCase):
    def save(self, source, name="mine.py"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        return path

    def report(self, source, name="mine.py"):
        """Judge in this process, as a host without processes does."""
        return judge.judge(self.save(source, name), CountingSandbox(200_000))

    def failure(self, source, exercise):
        """Judge one exercise in one reading, which is quicker."""
        file = program.Program(self.save(source), CountingSandbox(20_000), program.Reading())
        with file.loaded():
            return judge.try_function(file, exercise).lines

    def use_few_cases(self):
        """Make judging quick, for a test of how a file is read. There are then no hints."""
        small = [record for record in cases.records("case") if len(str(record)) < 200]
        few = {"case": small[::7], "draws": cases.records("draws")[:1]}
        self.enterContext(mock.patch.object(cases, "records", few.get))
        for name in ("hint_for_cases", "hint_for_draws"):
            self.enterContext(mock.patch.object(judge.hints, name, return_value=""))

    def assertScores(self, report, expected):
        self.assertEqual("".join(map(str, grades.scores(report))), expected, report)
