"""Surviving a student's code, without a thread or a process: a web page may have neither.

This guards against accidents. It does not stop code that means to do harm.
"""

import ast
import builtins
import io
import math
import sys
import time
import traceback
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, chdir, contextmanager
from tempfile import TemporaryDirectory
from typing import Any

TICK = "_tick_"  # the name by which a student's loops call `Sandbox.tick`
MOST_PRINTED = 2000  # bytes
HURRY = 10


class TimeIsUp(BaseException):
    """Not an Exception, so that a student's `except Exception:` lets it pass."""


FAILURES = (Exception, SystemExit, TimeIsUp)  # all that a student's code may raise, but Ctrl-C


class Printed(io.BytesIO):
    """Keeps only the start of what is printed, as an endless loop can print without end."""

    def write(self, content: Any) -> int:
        if self.tell() < MOST_PRINTED:
            super().write(content[:MOST_PRINTED])
        return len(content)

    def text(self) -> str:
        return self.getvalue().decode("utf-8", "replace")

    def clear(self) -> None:
        self.seek(0)
        self.truncate()

    def fileno(self) -> int:
        return 2  # for code that asks about its terminal

    def close(self) -> None:
        """Stay open for the next call."""


class Sandbox:
    """Runs code for at most `seconds` a call. With 0 seconds, it leaves all to a debugger."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.hurried_seconds = seconds / HURRY
        self.printed = Printed()
        self.met_breakpoint = False
        self.was_late = False
        self.limit = seconds
        self.restart_clock()

    def may_begin(self, stage: str) -> bool:
        """Is asked before each statement and exercise. processes.py uses this after a crash."""
        return True

    def restart_clock(self) -> None:
        self.deadline = time.monotonic() + (self.limit or math.inf)
        self.module_count = len(sys.modules)
        self.time_is_up = False

    def tick(self) -> bool:
        """Look at the clock. Each turn of each of the student's loops does this."""
        if time.monotonic() > self.deadline:
            if len(sys.modules) == self.module_count:
                self.time_is_up = True
                raise TimeIsUp
            self.restart_clock()  # the time may have gone into importing something large
        return True

    @contextmanager
    def timed(self, patience: float = 1) -> Iterator[None]:
        """Code within this that takes too long raises TimeIsUp. `patience` multiplies the limit."""
        self.limit = self.seconds * patience
        self.printed.clear()
        self.restart_clock()
        try:
            yield
        except FAILURES as error:
            if is_leaving_debugger(error):
                raise KeyboardInterrupt from None
            raise
        finally:
            if self.time_is_up:  # even if the student's code caught it
                self.was_late = True
                raise TimeIsUp

    def hurry_if_late(self) -> None:
        """Once a call has run out of time, wait less, as the same endless loop may come again."""
        if self.was_late:
            self.seconds = self.hurried_seconds

    def skip_breakpoint(self, *arguments: Any, **options: Any) -> None:
        self.met_breakpoint = True

    @contextmanager
    def surroundings(self) -> Iterator[None]:
        """Within this, code runs in a scratch folder, prints nothing and waits for no person."""
        built_in: dict[str, Any] = {TICK: self.tick, "display": print}  # a notebook has `display`
        system: dict[str, Any] = {"dont_write_bytecode": True}
        if self.seconds:
            screen = io.TextIOWrapper(self.printed, "utf-8", "replace", write_through=True)
            system |= {"stdin": io.StringIO(), "stdout": screen, "stderr": screen}
            built_in |= {"input": press_enter, "breakpoint": self.skip_breakpoint}
        with ExitStack() as stack:
            scratch = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            stack.enter_context(chdir(scratch))
            stack.enter_context(warnings.catch_warnings(action="ignore"))
            stack.enter_context(replaced(vars(builtins), built_in))
            stack.enter_context(replaced(vars(sys), system))
            stack.enter_context(replaced(vars(time), {"sleep": do_nothing}))
            stack.callback(sys.setrecursionlimit, sys.getrecursionlimit())
            yield


def is_leaving_debugger(error: BaseException) -> bool:
    """The error comes from the debugger itself, as the student has typed `quit`."""
    frame, _ = list(traceback.walk_tb(error.__traceback__))[-1]
    return frame.f_globals.get("__name__") in ("bdb", "pdb")


def do_nothing(seconds: float) -> None:
    """Stands in for `time.sleep`."""


def press_enter(prompt: object = "") -> str:
    """Stands in for `input`."""
    return ""


@contextmanager
def replaced(table: dict[str, Any], new: dict[str, Any]) -> Iterator[None]:
    """Put new entries into a dictionary, and the old ones back afterward."""
    old = {key: table[key] for key in new if key in table}
    table.update(new)
    try:
        yield
    finally:
        for key in new:
            table.pop(key, None)
        table.update(old)


def add_ticks(statement: ast.stmt) -> None:
    """Make each loop, comprehension and function in a statement look at the clock."""
    for node in list(ast.walk(statement)):
        tick = ast.Call(ast.Name(TICK))
        if isinstance(node, (ast.For, ast.While)):
            node.body.insert(0, ast.Expr(tick))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, tick)
        elif isinstance(node, ast.FunctionDef):
            node.body.insert(0 if ast.get_docstring(node) is None else 1, ast.Expr(tick))
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith("set_trace"):
            node.func = ast.Name("breakpoint")  # pdb would wait, and never look at the clock
    ast.fix_missing_locations(statement)
