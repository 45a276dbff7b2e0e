"""Surviving a student's code, without a thread or a process: a web page may have neither.

This guards against accidents. It does not stop code that means to do harm.
"""

import ast
import builtins
import io
import math
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from types import SimpleNamespace
from typing import Any

TICK = "_tick_"  # the name by which a student's loops call `Sandbox.tick`
MOST_PRINTED = 2000  # bytes


class TimeIsUp(BaseException):
    """Not an Exception, so that a student's `except Exception:` lets it pass."""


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

    def close(self) -> None:
        """Stay open for the next call."""


class Sandbox:
    """Runs code for at most `seconds` a call. With 0 seconds, it leaves all to a debugger."""

    def __init__(self, seconds: float, before_call: Callable[[float], None] | None = None) -> None:
        self.seconds = seconds
        self.before_call = before_call  # is told the limit of each call
        self.printed = Printed()
        self.met_breakpoint = False
        self.limit = seconds
        self.restart_clock()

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

    def call(self, function: Callable[[], Any], patience: float = 1) -> Any:
        """Return what `function` returns, or raise TimeIsUp. `patience` multiplies the limit."""
        self.limit = self.seconds * patience
        if self.before_call:
            self.before_call(self.limit)
        self.printed.clear()
        self.restart_clock()
        try:
            return function()
        finally:
            if self.time_is_up:  # even if the student's code caught it
                raise TimeIsUp

    def skip_breakpoint(self, *arguments: Any, **options: Any) -> None:
        self.met_breakpoint = True

    @contextmanager
    def surroundings(self) -> Iterator[None]:
        """Within this, nothing that the code does reaches the screen or waits for a person."""
        with ExitStack() as stack:
            stack.enter_context(warnings.catch_warnings())
            warnings.simplefilter("ignore")
            stack.enter_context(replaced(vars(time), {"sleep": do_nothing}))
            if self.seconds:
                screen = io.TextIOWrapper(self.printed, "utf-8", "replace", write_through=True)
                no_debugger = SimpleNamespace(set_trace=self.skip_breakpoint)
                no_person = {"input": press_enter, "breakpoint": self.skip_breakpoint}
                stack.enter_context(replaced(sys.modules, {"pdb": no_debugger}))
                stack.enter_context(replaced(vars(builtins), no_person))
                stack.enter_context(replaced(vars(sys), {"stdin": io.StringIO()}))
                stack.enter_context(redirect_stdout(screen))
                stack.enter_context(redirect_stderr(screen))
            yield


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
    """Make each loop, comprehension and recursive function in a statement look at the clock."""
    for node in list(ast.walk(statement)):
        tick = ast.Call(ast.Name(TICK, ast.Load()), [], [])
        if isinstance(node, (ast.For, ast.While)):
            node.body.insert(0, ast.Expr(tick))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, tick)
        elif isinstance(node, ast.FunctionDef) and calls_itself(node):
            node.body.insert(0, ast.Expr(tick))
    ast.fix_missing_locations(statement)


def calls_itself(function: ast.FunctionDef) -> bool:
    return any(
        isinstance(node, ast.Name) and node.id == function.name for node in ast.walk(function)
    )
