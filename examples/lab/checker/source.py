"""Cutting a student's file into statements, so that one that does not parse spoils no other."""

import ast
import re
import warnings
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from .cases import EXERCISES
from .notebook import code_cells

# A line that may begin a statement: it is not indented, or it defines one of the six functions.
MAY_BEGIN = re.compile(rf"[^\s#]|\s+def ({'|'.join(EXERCISES)})\b")
CONTINUES = re.compile(r"(else|elif|except|finally)\b|[)\]}]")
DEFINES = re.compile(r"\s*(?:def|class)\s+(\w+)")
MAIN_TESTS = ["__name__ == '__main__'", "'__main__' == __name__"]
# These are always Python's own, even if somebody in the class handed in a file of that name.
USUAL_MODULES = {"collections", "copy", "itertools", "math", "random", "sys", "time", "typing"}
NOTEBOOK_COMMANDS = ("%", "!")  # such as `%matplotlib inline`


class Statement(NamedTuple):
    node: ast.stmt
    filename: str  # for a notebook, this names the cell too


class Unparsed(NamedTuple):
    defines: str  # the function or class that it was meant to define, or ""
    error: str


class Source(NamedTuple):
    statements: list[Statement]
    unparsed: list[Unparsed]


def place(filename: str, line: int | None) -> str:
    return f"{Path(filename).name}, line {line}"


def read_source(path: Path) -> Source:
    """Read a Python file or a notebook. Raise OSError or ValueError if it is neither."""
    source = Source([], [])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        text = read_text(path)
        if path.suffix.lower() == ".ipynb":
            for number, code in code_cells(text).items():
                add_code(source, code, f"{path}, cell {number}")
        else:
            add_code(source, text, str(path))
    return source


def read_text(path: Path) -> str:
    content = path.read_bytes()
    if b"\0" in content:
        raise ValueError("it is UTF-16, or is not text. Save it as UTF-8.")
    try:
        return decode_source(content)
    except SyntaxError, UnicodeError:  # one odd letter in a comment must not cost a grade
        return content.decode("utf-8-sig", "replace")


def add_code(source: Source, code: str, filename: str) -> None:
    lines = re.split(r"\r\n|\r|\n", code)
    start = 0
    while start < len(lines):
        nodes, end = parse_next(lines, start)
        if nodes is None and not lines[start].startswith(NOTEBOOK_COMMANDS):
            source.unparsed.append(describe_unparsed(lines, start, end, filename))
        for node in without_main_test(nodes or []):
            source.statements.append(Statement(node, filename))
        start = end


def parse(lines: list[str], start: int, end: int) -> list[ast.stmt]:
    """Parse some of the lines, with the line numbers that they have in the file."""
    code = "\n" * start + "\n".join(lines[start:end]) + "\n"
    try:
        compile(code, "", "exec", dont_inherit=True)  # only this finds a misplaced `return`
        return ast.parse(code).body
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError(str(error), ("", start + 1, 1, "")) from None


def parse_next(lines: list[str], start: int) -> tuple[list[ast.stmt] | None, int]:
    """Parse as far as possible. Return the statements, or None if none parses, and their end."""
    try:
        return parse(lines, start, len(lines)), len(lines)
    except SyntaxError as error:
        error_line = error.lineno or len(lines)

    breaks = [i for i in range(start + 1, len(lines)) if MAY_BEGIN.match(lines[i])]
    clean_breaks = [i for i in breaks if not CONTINUES.match(lines[i])]
    before_the_error = [i for i in clean_breaks if i < error_line]
    # The last two are for a whole statement with a stray `else:` or an indented line below it.
    for end in [*reversed(before_the_error), *breaks[:1], start + 1]:
        try:
            return parse(lines, start, end), end
        except SyntaxError:
            continue
    return None, min(clean_breaks, default=len(lines))


def describe_unparsed(lines: list[str], start: int, end: int, filename: str) -> Unparsed:
    message = ""
    try:
        parse(lines, start, end)
    except SyntaxError as error:
        message = f"{type(error).__name__}: {error.msg} ({place(filename, error.lineno)})"
    definition = DEFINES.match(lines[start])
    return Unparsed(definition[1] if definition else "", message)


def without_main_test(nodes: list[ast.stmt]) -> list[ast.stmt]:
    """Lines under `if __name__ == "__main__":` count like any others: one may set a constant."""
    result = []
    for node in nodes:
        if isinstance(node, ast.If) and ast.unparse(node.test) in MAIN_TESTS:
            result += node.body + node.orelse
        else:
            result.append(node)
    return result


def all_nodes(source: Source) -> list[ast.AST]:
    nodes: list[ast.AST] = []
    for statement in source.statements:
        nodes += ast.walk(statement.node)
    return nodes


def definitions_of(name: str, source: Source) -> list[ast.FunctionDef]:
    found = []
    for node, _ in source.statements:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            found.append(node)
    return found


def imported_modules(source: Source) -> set[str]:
    """Return the first word of the name of each module that is imported anywhere."""
    modules = []
    for node in all_nodes(source):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            modules.append(node.module or "")
    return {module.split(".")[0] for module in modules}


def helpers_beside(path: Path, source: Source) -> list[Path]:
    """Return the files in the same folder as `path` that it imports."""
    modules = imported_modules(source) - USUAL_MODULES
    candidates = [path.with_name(f"{module}.py") for module in sorted(modules)]
    return [candidate for candidate in candidates if candidate != path and candidate.is_file()]
