"""Running a student's file, and the helper files that it imports, one statement at a time.

A line below a function may be a correction, or it may be an experiment that was left there. The
file does not say which. So there are several readings of it, and one right reading is enough.
"""

import ast
import builtins
import shutil
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple, NoReturn, Self

from .cases import EXERCISES
from .sandbox import FAILURES, Sandbox, TimeIsUp, add_ticks, replaced
from .source import MAIN, Source, Statement, files_beside, place, read_with_helpers

type Functions = dict[str, Callable[..., Any]]
type Names = dict[str, Any]  # each global name of a file, with its value

ANSWER_KEY = "simplekmeans"
IMPORT_FUNCTIONS = ("__import__", "import_module")


class Reading(NamedTuple):
    """A way to run a file. Unless it is strict, a statement that fails is skipped."""

    whole: bool = True  # or else only down to the last of the six functions
    as_script: bool = False  # so the lines under `if __name__ == "__main__":` run
    strict: bool = False  # an error ends the file, or a notebook's cell, as it does in Python
    keeps_functions: bool = False  # no function, module or built-in may be turned into data
    keeps_values: bool = False  # a name keeps its value once a function above uses it


READINGS = [
    Reading(whole=False, keeps_functions=True),  # most files need no other
    Reading(),  # as `import lab` runs it
    Reading(as_script=True, strict=True),  # as `python3 lab.py` or Jupyter runs it
    Reading(keeps_functions=True),  # with corrections, but without `mean = mean(points)`
    Reading(as_script=True, keeps_functions=True, keeps_values=True),  # without experiments
]


class Ungradable(Exception):
    """Nothing in the file can be graded. The message says why."""


class DoesNotParse(Exception):
    """The function that was called has a syntax error. The message is Python's."""


class Program:
    """A student's files, in one reading."""

    def __init__(self, path: Path, sandbox: Sandbox, reading: Reading) -> None:
        self.path = path.absolute()
        self.sandbox = sandbox
        self.reading = reading
        try:
            self.sources = read_with_helpers(self.path)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            raise Ungradable(f"Not graded: {path.name} cannot be read: {reason}") from None
        self.nodes = [node for source in self.sources.values() for node in source.nodes()]
        if imports_answer_key(self.sources, self.nodes):
            raise Ungradable(f"It imports {ANSWER_KEY}, which is the answer key.")

        is_taken = path.stem in {*sys.stdlib_module_names, *sys.modules, *self.sources}
        module_name = MAIN if is_taken else path.stem
        self.main = ModuleType("__main__" if reading.as_script else module_name)
        self.modules = {name: ModuleType(name) for name in self.sources} | {MAIN: self.main}
        self.syntax_errors: list[str] = []
        self.other_errors: list[str] = []
        # What ran, and what was undone. Two readings with the same history are the same program.
        self.history: list[object] = []
        if any(isinstance(node, ast.Name) and node.id == "__name__" for node in self.nodes):
            self.history.append(self.main.__name__)

    def function(self, name: str) -> Any:
        """Return what the student's file calls `name`, or None."""
        return getattr(self.main, name, None)

    def definition(self, name: str) -> ast.FunctionDef | None:
        """Return the code of one of the student's functions, if it was made by `def`."""
        for node, *_ in reversed(self.sources[MAIN].statements):
            if isinstance(node, ast.FunctionDef) and node.name == name:
                return node
        return None

    @contextmanager
    def loaded(self) -> Iterator[Self]:
        """Within this, the file has been run, and its functions can be called."""
        system = {"argv": [str(self.path)], "path": [*sys.path, str(self.path.parent)]}
        own = {module.__name__: module for module in self.modules.values()}
        library = [name for name in sys.modules if name.startswith(f"{ANSWER_KEY}.")]
        forbidden = dict.fromkeys([ANSWER_KEY, *library])  # None makes any import of them fail
        loaded_before = set(sys.modules)
        with (
            self.sandbox.surroundings(),
            replaced(vars(sys), system),
            replaced(sys.modules, own | forbidden),
        ):
            self.copy_named_files()
            for name, source in self.sources.items():
                self.run_file(source, vars(self.modules[name]))
            yield self
        for name in sys.modules.keys() - loaded_before:
            if (self.path.parent / name.split(".")[0]).is_dir():
                del sys.modules[name]  # the next student may have a folder of helpers of this name

    def copy_named_files(self) -> None:
        """The code runs in a scratch folder. Put there each file of data that it names."""
        beside = files_beside(self.path)
        for node in self.nodes:
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                name = Path(node.value)
                original = beside.get(node.value, self.path.parent / name)
                if original.is_file() and not name.anchor and ".." not in name.parts:
                    name.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(original, name)

    def run_file(self, source: Source, names: Names) -> None:
        names["__file__"] = str(source.path)
        last_definitions = source.definitions().values()
        in_use: set[str] = set()
        ended = ""  # the file or cell that an error has ended
        for statement in statements_to_run(source, self.reading):
            if statement.filename == ended:
                continue
            before = dict(names)
            error = self.run(statement, names)
            undone = self.undo(names, before, in_use - {statement.defines})
            self.history.append((statement.filename, statement.node.lineno, undone))
            if self.reading.strict and error and not isinstance(error, TimeIsUp):
                ended = statement.filename
            if self.reading.keeps_values and statement in last_definitions:
                in_use |= {n.id for n in ast.walk(statement.node) if isinstance(n, ast.Name)}

    def run(self, statement: Statement, names: Names) -> BaseException | None:
        """Run one statement. Return its error, if it has one."""
        node, filename, defines, syntax_error = statement
        if syntax_error:
            if defines and defines not in names:
                names[defines] = partial(fail_to_parse, syntax_error)
            else:
                self.syntax_errors.append(syntax_error)
            return None
        if not self.sandbox.may_begin(place(filename, node.lineno)):
            self.other_errors.append(f"Python hung or crashed ({place(filename, node.lineno)})")
            return None

        if self.sandbox.seconds:
            add_ticks(node)
        flags = getattr(names.get("annotations"), "compiler_flag", 0)  # after `from __future__`
        try:
            code = compile(ast.Module([node]), filename, "exec", flags)
            with self.sandbox.timed():
                exec(code, names)
        except FAILURES as error:
            self.other_errors.append(self.describe(error))
            return error
        return None

    def undo(self, names: Names, before: Names, in_use: set[str]) -> list[str]:
        """Take back each change that this reading does not allow. Return the names concerned."""
        undone = []
        for name, old in (vars(builtins) | before).items():
            new = names.get(name, vars(builtins).get(name))
            if new is old or old is None:  # `limit = None` waits for its value
                continue
            became_data = is_code(old) and not is_code(new)
            if name in in_use or (became_data and self.reading.keeps_functions):
                names[name] = old
                undone.append(name)
        return undone

    @contextmanager
    def replacing(self, functions: Functions) -> Iterator[None]:
        """Within this, other functions take the place of the student's, under all their names."""
        own = {name: self.function(name) for name in functions}
        with ExitStack() as stack:
            for module in self.modules.values():
                stack.enter_context(replaced(vars(module), aliases(vars(module), own, functions)))
            stack.enter_context(replaced(vars(self.main), functions))
            yield

    def describe(self, error: BaseException) -> str:
        """Return Python's own words for an error, with the student's line."""
        if isinstance(error, DoesNotParse):
            return str(error)
        if isinstance(error, TimeIsUp):
            return "no answer within the time limit"
        words = f"{type(error).__name__}: {str(error)[:200]}"
        if isinstance(error, NotImplementedError):
            words = "it still says `raise NotImplementedError`"
        own_files = tuple(str(source.path) for source in self.sources.values())
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            if frame.f_code.co_filename.startswith(own_files):
                return f"{words} ({place(frame.f_code.co_filename, line)})"
        return words


def statements_to_run(source: Source, reading: Reading) -> list[Statement]:
    statements = source.statements
    if reading.strict:  # Python runs no part of a file, or of a cell, that does not parse
        broken = {statement.filename for statement in statements if statement.error}
        return [statement for statement in statements if statement.filename not in broken]
    ends = [i + 1 for i, statement in enumerate(statements) if statement.defines in EXERCISES]
    if ends and not reading.whole:
        return statements[: ends[-1]]
    return statements


def imports_answer_key(sources: dict[str, Source], nodes: list[ast.AST]) -> bool:
    for node in nodes:
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(IMPORT_FUNCTIONS):
            if ANSWER_KEY in ast.unparse(node):
                return True
    return any(ANSWER_KEY in source.imports() for source in sources.values())


def is_code(value: object) -> bool:
    return callable(value) or isinstance(value, ModuleType)


def fail_to_parse(error: str, /, *arguments: Any, **options: Any) -> NoReturn:
    raise DoesNotParse(error)


def aliases(names: Names, old: Names, new: Functions) -> Functions:
    """Return the new function for each name that holds one of the old functions."""
    found = {}
    for alias, value in names.items():
        for name, function in old.items():
            if callable(function) and value is function:
                found[alias] = new[name]
    return found
