"""Judging a file in a process of its own, in case it crashes Python or hangs outside any loop.

The child process prints a message as each stage begins, and one for each verdict. If it dies, the
parent starts another, which leaves out the stage that was running and goes on from there.
"""

import ast
import faulthandler
import os
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from typing import Any

from .cases import EXERCISES, LAB
from .judge import Progress, Report, Verdict, judge
from .sandbox import Sandbox

START_CHILD = "import sys; sys.path[0] = sys.argv[1]; from checker import processes as p; p.child()"
MESSAGE = "checker:"  # tells our lines from anything else that reaches the child's output
CHILD_SETTINGS = {
    "MPLBACKEND": "Agg",  # a plot opens no window
    "PYTHONHASHSEED": "0",  # a set has the same order each time, so a verdict never varies
    "PYTHONWARNINGS": "ignore",
}
GRACE = 4  # seconds


def judge_safely(path: Path, seconds: float) -> Report:
    if uses_processes(seconds):
        return judge_in_children(path, seconds)
    return judge(path, Sandbox(seconds), Progress())


def uses_processes(seconds: float) -> bool:
    """With no time limit, the code runs in this process, where a debugger can reach it."""
    return seconds > 0 and can_start_python()


@cache
def can_start_python() -> bool:
    """A web page has no processes, and in some editors `sys.executable` is not Python."""
    try:
        command = [sys.executable or "", "-c", "print(6 * 7)"]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
    except OSError, subprocess.TimeoutExpired:
        return False
    return done.stdout.strip().endswith(b"42")


def judge_in_children(path: Path, seconds: float) -> Report:
    verdicts: list[Any] = []
    fatal_stages: list[str] = []
    while len(verdicts) < len(EXERCISES):
        stage = ""
        for kind, content in run_child([str(path), seconds, verdicts, fatal_stages]):
            if kind == "problem":
                return Report([], content)
            if kind == "verdict":
                verdicts.append(content)
            if kind == "stage":
                stage = content
        if not stage and len(verdicts) < len(EXERCISES):
            return Report([], "Not graded: Python hung or crashed before any of the code ran.")
        fatal_stages.append(stage)
    return Report([Verdict(*verdict) for verdict in verdicts])


def run_child(task: list[Any]) -> list[tuple[str, Any]]:
    """Run a child to its end, and return its messages."""
    done = subprocess.run(
        [sys.executable, "-c", START_CHILD, str(LAB)],
        input=ascii(task).encode(),
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, **CHILD_SETTINGS},
    )
    messages = []
    for line in done.stdout.decode("ascii", "replace").splitlines():
        if line.startswith(MESSAGE):
            messages.append(ast.literal_eval(line.removeprefix(MESSAGE)))
    return messages


def child() -> None:
    path, seconds, verdicts, fatal_stages = ast.literal_eval(sys.stdin.read())
    progress = ReportedProgress([Verdict(*verdict) for verdict in verdicts], fatal_stages)
    report = judge(Path(path), Sandbox(seconds, Watchdog().extend), progress)
    if report.problem:
        send("problem", report.problem)
    os._exit(0)  # without waiting for any thread that the student's code has started


def send(kind: str, content: Any) -> None:
    message = f"\n{MESSAGE}{(kind, content)!a}\n".encode()
    while message:
        sent = os.write(1, message)  # to the real output, wherever `print` goes at the moment
        message = message[sent:]


class ReportedProgress(Progress):
    """Progress that the parent hears of."""

    def __init__(self, verdicts: list[Verdict], fatal_stages: list[str]) -> None:
        self.verdicts = verdicts
        self.fatal_stages = fatal_stages

    def may_run(self, stage: str) -> bool:
        if stage in self.fatal_stages:
            return False
        send("stage", stage)
        return True

    def add(self, verdict: Verdict) -> None:
        super().add(verdict)
        send("verdict", tuple(verdict))


class Watchdog:
    """Ends this process if a call goes far past its limit, in code that never sees the clock."""

    def __init__(self) -> None:
        self.deadline = 0.0

    def extend(self, limit: float) -> None:
        allowed = 2 * limit + GRACE
        deadline = time.monotonic() + allowed
        if abs(deadline - self.deadline) > 1:  # to set the timer costs more than most calls
            self.deadline = deadline
            faulthandler.dump_traceback_later(allowed, exit=True, file=2)
