"""Turning a student's file, and the helper files that it imports, into functions."""

import ast
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from .cases import EXERCISES
from .choosing import Step, choose, is_placeholder
from .names import compiled
from .sandbox import TICK, Sandbox, TimeIsUp, add_ticks, replaced
from .source import (
    Source,
    all_nodes,
    definitions_of,
    helpers_beside,
    imported_modules,
    place,
    read_source,
)

ANSWER_KEY = "simplekmeans"
IMPORT_FUNCTIONS = ("__import__", "import_module")
FAILURES = (Exception, SystemExit, TimeIsUp)  # all that a student's code may raise, but Ctrl-C


class Ungradable(Exception):
    """Nothing in the file can be graded. The message says why."""


class DoesNotParse(Exception):
    """The function that was called has a syntax error. The message is Python's."""


class Program:
    """A student's files, and the values of the names in them."""

    def __init__(self, path: Path, sandbox: Sandbox, skips_revisions: bool = False) -> None:
        self.path = path
        self.sandbox = sandbox
        self.skips_revisions = skips_revisions  # choosing.py says what a revision is
        self.has_revisions = False
        self.sources = read_with_helpers(path)  # each file comes after those that it imports
        self.modules = {file: ModuleType(file.stem) for file in self.sources}
        self.skipped: list[str] = []  # an error for each statement that could not be run

    def function(self, name: str) -> Any:
        """Return what the student's file calls `name`, or None."""
        return vars(self.modules[self.path]).get(name)

    @contextmanager
    def loaded(self, may_run: Callable[[str], bool] = bool) -> Iterator[None]:
        """Within this, the functions can be called. `may_run` is asked about each statement."""
        self.modules[self.path].__name__ = "lab_submission"  # its own may be that of a module
        modules = {module.__name__: module for module in self.modules.values()}
        with ExitStack() as stack:
            stack.enter_context(replaced(vars(sys), {"path": [*sys.path, str(self.path.parent)]}))
            stack.enter_context(replaced(sys.modules, {**no_answer_key(), **modules}))
            stack.enter_context(self.sandbox.surroundings())
            for file in self.sources:
                self.load(file, may_run)
            yield

    def load(self, file: Path, may_run: Callable[[str], bool]) -> None:
        source = self.sources[file]
        values = vars(self.modules[file])
        values.update({"__file__": str(file), TICK: self.sandbox.tick})
        for step in choose(source.statements, self.names_wanted_from(file)):
            if step.is_revision:
                self.has_revisions = True
                if self.skips_revisions:
                    continue
            where = place(step.statement.filename, step.statement.node.lineno)
            if may_run(where):
                self.run(step, values)
            else:
                self.skipped.append(f"Python hung or crashed ({where})")
        for name, error in source.unparsed:
            if name and not written(name, source):
                values[name] = failing_function(error)
            else:
                self.skipped.append(error)

    def names_wanted_from(self, file: Path) -> set[str]:
        """The six functions are wanted; from a helper, also each name that another file uses."""
        wanted = set(EXERCISES)
        for other, source in self.sources.items():
            if file in helpers_beside(other, source):
                wanted |= words_in(source)
        return wanted

    def run(self, step: Step, values: dict[str, Any]) -> None:
        node, filename = step.statement
        if self.sandbox.seconds:
            add_ticks(node)
        before = dict(values)
        try:
            self.sandbox.call(lambda: exec(compiled(node, filename), values))
        except FAILURES as error:
            self.skipped.append(self.describe(error))
        take_back(values, before, step.protected)

    def later_constants(self) -> dict[str, Any]:
        """Return values that were refused, as in `LIMIT = 500` below a function that uses LIMIT."""
        values = vars(self.modules[self.path])
        later = {}
        for name, number in last_numbers(self.sources[self.path]).items():
            if isinstance(values.get(name), (int, float)) and values[name] != number:
                later[name] = number
        return later

    @contextmanager
    def replacing(self, functions: dict[str, Callable[..., Any]]) -> Iterator[None]:
        """Within this, other functions take the place of the student's, under all their names."""
        own = {name: self.function(name) for name in functions}
        with ExitStack() as stack:
            for module in self.modules.values():
                stack.enter_context(replaced(vars(module), aliases(vars(module), own, functions)))
            stack.enter_context(replaced(vars(self.modules[self.path]), functions))
            yield

    @contextmanager
    def with_constants(self, constants: dict[str, Any]) -> Iterator[None]:
        with replaced(vars(self.modules[self.path]), constants):
            yield

    def is_own_file(self, filename: str) -> bool:
        return filename.startswith(tuple(map(str, self.sources)))

    def describe(self, error: BaseException) -> str:
        """Return Python's own words for an error, with the student's line."""
        if type(error).__name__ == "BdbQuit":  # the student left the debugger
            raise KeyboardInterrupt
        if isinstance(error, DoesNotParse):
            return str(error)
        if isinstance(error, NotImplementedError):
            where = ""
            words = "not written yet"
        elif isinstance(error, TimeIsUp):
            where = ""
            words = f"no answer after {self.sandbox.limit:g} seconds"
        else:
            where = self.last_own_line(error)
            words = f"{type(error).__name__}: {str(error)[:200]}"
        return f"{words} ({where})" if where else words

    def last_own_line(self, error: BaseException) -> str:
        where = ""
        for frame, line in traceback.walk_tb(error.__traceback__):
            if self.is_own_file(frame.f_code.co_filename):
                where = place(frame.f_code.co_filename, line)
        return where

    def definition(self, name: str) -> ast.FunctionDef | None:
        """Return the code of one of the student's functions, if it was made by `def`."""
        return written(name, self.sources[self.path])


def take_back(values: dict[str, Any], before: dict[str, Any], protected: set[str]) -> None:
    """Undo what a statement did to protected names, and to any function that it made into data."""
    for name in protected - set(before):
        values.pop(name, None)
    for name, old in before.items():
        if name in protected or (callable(old) and not callable(values.get(name))):
            values[name] = old


def last_numbers(source: Source) -> dict[str, Any]:
    """Return the last value of each name that is set to a plain number, as in `LIMIT = 500`."""
    numbers = {}
    for node, _ in source.statements:
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant):
            if isinstance(node.value.value, (int, float)):
                numbers[ast.unparse(node.targets[0])] = node.value.value
    return numbers


def written(name: str, source: Source) -> ast.FunctionDef | None:
    """Return the last definition of a function that parses and is no mere placeholder."""
    found = [node for node in definitions_of(name, source) if not is_placeholder(node)]
    return found[-1] if found else None


def read_with_helpers(path: Path) -> dict[Path, Source]:
    sources: dict[Path, Source] = {}
    seen = set()

    def read(file: Path) -> None:
        seen.add(file)
        try:
            source = read_source(file)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            raise Ungradable(f"Not graded: {file.name} cannot be read: {reason}") from None
        if imports_answer_key(source):
            raise Ungradable(f"It imports {ANSWER_KEY}, which is the answer key.")
        for helper in helpers_beside(file, source):
            if helper not in seen:
                read(helper)
        sources[file] = source

    read(path)
    return sources


def imports_answer_key(source: Source) -> bool:
    for node in all_nodes(source):
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(IMPORT_FUNCTIONS):
            if ANSWER_KEY in ast.unparse(node):
                return True
    return ANSWER_KEY in imported_modules(source)


def no_answer_key() -> dict[str, None]:
    """Return entries for `sys.modules` that make any other way to import the library fail."""
    loaded = [name for name in sys.modules if name.startswith(f"{ANSWER_KEY}.")]
    return dict.fromkeys([ANSWER_KEY, *loaded])


def words_in(source: Source) -> set[str]:
    words = set()
    for node in all_nodes(source):
        if isinstance(node, ast.Name):
            words.add(node.id)
        elif isinstance(node, ast.Attribute):
            words.add(node.attr)
        elif isinstance(node, ast.alias):
            words.add(node.name)
    return words


def failing_function(error: str) -> Callable[..., None]:
    def fail(*arguments: Any, **options: Any) -> None:
        raise DoesNotParse(error)

    return fail


def aliases(values: dict[str, Any], old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """Return the new function for each name in `values` that holds one of the old functions."""
    found = {}
    for alias, value in values.items():
        for name, function in old.items():
            if function is not None and value is function:
                found[alias] = new[name]
    return found
