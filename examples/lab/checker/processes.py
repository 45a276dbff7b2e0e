"""Judging each file in a process of its own, in case it crashes Python or hangs outside any loop.

The child process writes down each stage as it begins: a statement of the file, or an exercise. At
the end it writes its report. If it dies first, the parent starts another, which skips that stage.
They talk through a file, as a pipe stays open for as long as any process of the student's lives.
"""

import faulthandler
import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
lazy import resource

from .cases import LAB
from .judge import Report, Verdict, judge
from .sandbox import Sandbox

START_CHILD = "import sys; sys.path[0] = sys.argv[1]; from checker import processes as p; p.child()"
CHILD_SETTINGS = {
    "MPLBACKEND": "Agg",  # a plot opens no window
    "OMP_NUM_THREADS": "1",  # or NumPy would reserve memory for each of the machine's cores
    "PYTHONHASHSEED": "0",  # a set has the same order each time, so a verdict never varies
}
MOST_CHILDREN = 4  # at a time
MOST_MEMORY = 2 * 1024**3  # bytes for each child
GRACE = 4  # seconds


def judge_all(paths: list[Path], seconds: float) -> Iterator[Report]:
    """Yield the report for each file, in order."""
    if seconds and can_start_python():
        return side_by_side([judge_in_children(path, seconds) for path in paths])
    # With no time limit, the code runs in this process, where a debugger can reach it.
    return (judge(path, Sandbox(seconds)) for path in paths)


def can_start_python() -> bool:
    """A web page has no processes, and in some editors `sys.executable` is not Python."""
    try:
        command = [sys.executable or "", "-c", "print(6 * 7)"]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
    except OSError, subprocess.TimeoutExpired:
        return False
    return done.stdout.strip().endswith(b"42")


def side_by_side(jobs: list[Generator[Report | None]]) -> Iterator[Report]:
    """Look after several jobs in turn, so that one endless loop does not delay the class."""
    at_a_time = min(os.process_cpu_count() or 1, MOST_CHILDREN)
    reports: dict[Generator[Report | None], Report] = {}
    with ExitStack() as stack:
        for job in jobs:
            stack.enter_context(closing(job))  # after Ctrl-C, this ends its child
        for next_in_order in jobs:
            while next_in_order not in reports:
                time.sleep(0.005)
                for job in [job for job in jobs if job not in reports][:at_a_time]:
                    if report := next(job):
                        reports[job] = report
            yield reports[next_in_order]


def judge_in_children(path: Path, seconds: float) -> Generator[Report | None]:
    """Yield None for as long as a child is at work, and then the report."""
    fatal_stages: list[str] = []
    while "" not in fatal_stages:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            news = Path(folder, "news.json")
            tell(news, stage="")
            yield from run_child([str(path), seconds, fatal_stages, str(news)], folder)
            last = json.loads(news.read_text())
        if "report" in last:
            verdicts, problem, note = last["report"]
            yield Report([Verdict(*verdict) for verdict in verdicts], problem, note)
            return
        fatal_stages.append(last["stage"])
    yield Report([], "Not graded: Python hung or crashed before any of the code ran.")


def run_child(task: list[object], folder: str) -> Generator[None]:
    """Yield until the child has ended. Then end every process that it has left."""
    process = subprocess.Popen(
        [sys.executable, "-c", START_CHILD, str(LAB), json.dumps(task)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={**os.environ, **CHILD_SETTINGS, "TMPDIR": folder},
        start_new_session=True,  # the child and all that it starts are one group
    )
    try:
        while process.poll() is None:
            yield
    finally:
        with suppress(AttributeError, OSError):  # Windows has no groups, and one may be empty
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()


def child() -> None:
    path, seconds, fatal_stages, news = json.loads(sys.argv[2])
    with suppress(ImportError, ValueError, OSError):  # not every system can limit memory
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    report = judge(Path(path), WatchedSandbox(seconds, fatal_stages, Path(news)))
    tell(Path(news), report=report)
    os._exit(0)  # without waiting for any thread that the student's code has started


def tell(news: Path, **content: object) -> None:
    draft = news.with_suffix(".draft")  # so that a crash never leaves half of the news
    draft.write_text(json.dumps(content))
    draft.replace(news)


class WatchedSandbox(Sandbox):
    """Tells the parent of each stage, and ends this process if a call goes far past its limit."""

    def __init__(self, seconds: float, fatal_stages: list[str], news: Path) -> None:
        self.fatal_stages = fatal_stages
        self.news = news
        self.last_moment = 0.0
        self.allowed = seconds + GRACE  # beyond the limit, for code that never sees the clock
        super().__init__(seconds)

    def may_begin(self, stage: str) -> bool:
        if stage in self.fatal_stages:
            return False
        tell(self.news, stage=stage)
        return True

    @contextmanager
    def timed(self, patience: float = 1) -> Iterator[None]:
        try:
            with super().timed(patience):
                yield
        except MemoryError:
            os._exit(1)  # the memory may stay full, so the later functions need a new process

    def restart_clock(self) -> None:
        super().restart_clock()
        last_moment = self.deadline + self.allowed
        if abs(last_moment - self.last_moment) > 1:  # to set the timer costs more than most calls
            self.last_moment = last_moment
            faulthandler.dump_traceback_later(self.limit + self.allowed, exit=True, file=2)
