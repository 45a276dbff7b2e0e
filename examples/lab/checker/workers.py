"""Doing several jobs at a time, so that one student's endless loop does not delay the class.

This is `concurrent.futures.ThreadPoolExecutor.map`, which a minimal Python lacks.
"""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from .judge import Report

MOST_WORKERS = 4


class Job:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.done = threading.Event()
        self.result: Report | Exception = Report([])

    def run(self, grade: Callable[[Path], Report]) -> None:
        try:
            self.result = grade(self.path)
        except Exception as error:
            self.result = error
        self.done.set()

    def wait(self) -> Report:
        while not self.done.wait(0.2):  # on Windows, Ctrl-C does not end a wait without a limit
            pass
        if isinstance(self.result, Exception):
            raise self.result
        return self.result


def side_by_side(grade: Callable[[Path], Report], paths: list[Path]) -> Iterator[Report]:
    """Yield the report for each path, in order."""
    jobs = [Job(path) for path in paths]
    waiting = deque(jobs)
    for _ in range(min(os.cpu_count() or 1, MOST_WORKERS)):
        threading.Thread(target=work, args=[grade, waiting], daemon=True).start()
    try:
        for job in jobs:
            yield job.wait()
    finally:
        waiting.clear()  # after Ctrl-C, no further job begins


def work(grade: Callable[[Path], Report], waiting: deque[Job]) -> None:
    while True:
        try:
            job = waiting.popleft()
        except IndexError:
            return
        job.run(grade)
