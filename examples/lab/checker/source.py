"""Reading a student's files as statements, so that one that does not parse spoils no other."""

import ast
import re
import warnings
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from .cases import EXERCISES
from .notebook import read_notebook, without_command

# A line that may begin a statement: it is not indented, or it defines one of the six functions.
MAY_BEGIN = re.compile(rf"[^\s#]|\s+def ({'|'.join(EXERCISES)})\b")
CONTINUES = re.compile(r"(else|elif|except|finally)\b|[)\]}]")
DEFINES = re.compile(r"\s*def\s+(\w+)")
LIKE_A_NOTEBOOK = re.compile(r'\s*\{.*"cells"\s*:', re.DOTALL)

# These are always Python's own, even if somebody in the class handed in a file of that name.
USUAL_MODULES = {"collections", "copy", "itertools", "math", "random", "sys", "time", "typing"}
MAIN = "submission"  # stands for the file that is judged, among the names of modules

# How course systems rename what a student hands in.
MOODLE = re.compile(r"(?P<student>.+_\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
BLACKBOARD = re.compile(r"(?P<student>.+)_attempt_\d{4}-[-\d]+_?(?P<file>.*)")
CANVAS = re.compile(r"(?P<student>[^_]+(_LATE|_late)?_\d+)_\d+_(?P<file>.+)")


class Statement(NamedTuple):
    node: ast.stmt
    filename: str  # for a notebook, this names the cell too
    defines: str = ""  # the name after `def`
    error: str = ""  # why it does not parse; its node is then a mere `pass`


class Source(NamedTuple):
    path: Path
    statements: list[Statement]
    written: dict[str, str] = {}  # the files that a notebook writes

    def nodes(self) -> list[ast.AST]:
        return [node for statement in self.statements for node in ast.walk(statement.node)]

    def definitions(self) -> dict[str, Statement]:
        """Return the last `def` of each function."""
        return {statement.defines: statement for statement in self.statements if statement.defines}

    def imports(self) -> set[str]:
        """Return the first word of the name of each module that is imported anywhere."""
        modules = []
        for node in self.nodes():
            if isinstance(node, ast.Import):
                modules += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                modules.append(node.module)
        return {module.split(".")[0] for module in modules}


def read_with_helpers(path: Path) -> dict[str, Source]:
    """Return each file under the name of its module, after the student's files that it imports."""
    main = read_source(path)
    beside = files_beside(path)
    sources = {}
    seen = set(USUAL_MODULES)

    def add(module: str, source: Source) -> None:
        for helper in sorted(source.imports()):
            name = f"{helper}.py"
            if helper not in seen:
                seen.add(helper)
                if name in main.written:
                    add(helper, Source(path, statements_in(main.written[name], f"{path}, {name}")))
                elif name in beside:
                    with suppress(OSError, ValueError):  # `import` will say what is wrong with it
                        add(helper, read_source(beside[name]))
        sources[module] = source

    add(MAIN, main)
    return sources


def files_beside(path: Path) -> dict[str, Path]:
    """Return the other files in the folder. This student's have the names that they gave."""
    student, _ = as_handed_in(path)
    files = {}
    for other in sorted(set(path.parent.iterdir()) - {path}):
        owner, name = as_handed_in(other)
        files[name if owner == student else other.name] = other
    return files


def as_handed_in(path: Path) -> tuple[str, str]:
    """Return the student, if a course system has put one into the name, and the file's own name."""
    for system in (MOODLE, BLACKBOARD, CANVAS):
        if found := system.fullmatch(path.name):
            student = re.sub("_LATE|_late(?=_)", "", found["student"])
            return student, re.sub(r"-\d+(?=\.\w+$)", "", found["file"])  # a second try is lab-1.py
    return "", path.name


def read_source(path: Path) -> Source:
    """Read a Python file or a notebook. Raise OSError or ValueError if it is neither."""
    text = read_text(path)
    if path.suffix.lower() != ".ipynb" and not LIKE_A_NOTEBOOK.match(text):
        return Source(path, without_replaced_blanks(statements_in(text, str(path))))

    cells, written = read_notebook(text)
    statements = statements_in(written.get("lab.py", ""), f"{path}, lab.py")  # made for check.py
    for number, code in cells.items():
        statements += statements_in(code, f"{path}, cell {number}")
    return Source(path, without_replaced_blanks(statements), written)


def read_text(path: Path) -> str:
    content = path.read_bytes()
    if b"\0" in content:
        raise ValueError("it is UTF-16, or is not text. Save it as UTF-8.")
    try:
        return decode_source(content)
    except SyntaxError, UnicodeError:  # one odd letter in a comment must not cost a grade
        return content.decode("utf-8-sig", "replace")


def statements_in(code: str, filename: str) -> list[Statement]:
    lines = re.split(r"\r\n|\r|\n", code)
    statements = []
    start = 0
    while start < len(lines):
        end = end_of_piece(lines, start)
        try:
            for node in parse(lines, start, end):
                name = node.name if isinstance(node, ast.FunctionDef) else ""
                statements.append(Statement(node, filename, name))
        except SyntaxError as error:
            words = f"{type(error).__name__}: {error.msg} ({place(filename, error.lineno)})"
            definition = DEFINES.match(lines[start])
            name = definition[1] if definition else ""
            statements.append(Statement(ast.Pass(lineno=start + 1), filename, name, words))
        start = end
    return statements


def end_of_piece(lines: list[str], start: int) -> int:
    """Return the end of as much as parses or, if nothing does, of the broken statement."""
    try:
        parse(lines, start, len(lines))
        return len(lines)
    except SyntaxError as error:
        error_line = error.lineno or len(lines)

    breaks = [i for i in range(start + 1, len(lines)) if MAY_BEGIN.match(lines[i])]
    clean_breaks = [i for i in breaks if not CONTINUES.match(lines[i])]
    before_the_error = [i for i in clean_breaks if i < error_line]
    # The last two are for a whole statement with a stray `else:` or an indented line below it.
    for end in [*reversed(before_the_error), *breaks[:1], start + 1]:
        try:
            parse(lines, start, end)
            return end
        except SyntaxError:
            continue
    return min(clean_breaks, default=len(lines))


def parse(lines: list[str], start: int, end: int) -> list[ast.stmt]:
    """Parse some of the lines. One that Python refuses may be a notebook's command."""
    piece = [""] * start + lines[start:end]  # so each line keeps its number
    while True:
        code = "\n".join(piece) + "\n"
        try:
            with warnings.catch_warnings(action="ignore"):
                compile(code, "", "exec")  # only this finds a misplaced `return`
                return ast.parse(code).body
        except SyntaxError as error:
            i = min(error.lineno or 1, len(piece)) - 1
            if without_command(piece[i]) == piece[i]:
                raise
            piece[i] = without_command(piece[i])
        except (ValueError, RecursionError, MemoryError) as error:
            raise SyntaxError(str(error), ("", start + 1, 1, "")) from None


def without_replaced_blanks(statements: list[Statement]) -> list[Statement]:
    """A student may write a function above the handed-out one, and leave that in the file."""
    written = {statement.defines for statement in statements if not is_blank(statement)}
    return [each for each in statements if not (is_blank(each) and each.defines in written)]


def is_blank(statement: Statement) -> bool:
    """It is a function as lab.py hands it out, with nothing written yet."""
    node = statement.node
    if not isinstance(node, ast.FunctionDef):
        return False
    body = node.body[1:] if ast.get_docstring(node) else node.body
    raises_at_once = len(body) == 1 and isinstance(body[0], ast.Raise)
    return raises_at_once and "NotImplementedError" in ast.unparse(body[0])


def place(filename: str, line: int | None) -> str:
    return f"{Path(filename).name}, line {line}"
