"""Which global names a statement reads, sets and changes, found without running it."""

from __future__ import annotations
import __future__

import ast
import dis
from types import CodeType

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def compiled(node: ast.stmt, filename: str = "") -> CodeType:
    """Compile one statement. Its annotations are never run, so a wrong one does no harm."""
    module = ast.Module([node], type_ignores=[])
    code: CodeType = compile(module, filename, "exec", flags=__future__.annotations.compiler_flag)
    return code


def names_in(code: CodeType, operations: list[str], nested: bool) -> set[str]:
    """Look in the compiled code, where Python has already told global names from local ones."""
    names = set()
    for instruction in dis.get_instructions(code):
        if instruction.opname in operations:
            names.add(instruction.argval)
    for constant in code.co_consts:
        if nested and isinstance(constant, CodeType):
            names |= names_in(constant, operations, nested)
    return names


def names_read(code: CodeType) -> set[str]:
    return names_in(code, ["LOAD_NAME", "LOAD_GLOBAL"], nested=True)


def names_set(code: CodeType) -> set[str]:
    return names_in(code, ["STORE_NAME", "STORE_GLOBAL"], nested=False)


def names_set_when_called(code: CodeType) -> set[str]:
    """Return the names that a function sets by means of `global`."""
    return names_in(code, ["STORE_GLOBAL"], nested=True)


def first_name(node: ast.AST) -> str:
    """Return `table` for `table.rows[0]`, and "" for what does not begin with a name."""
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def names_changed(statement: ast.stmt) -> set[str]:
    """Return the names whose contents may change, as in `table[0] = 1` or `table.append(1)`."""
    names = set()
    for node in ast.walk(statement):
        if isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store):
            names.add(first_name(node))
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            if isinstance(node.value.func, ast.Attribute):
                names.add(first_name(node.value.func))
    return names


def names_used_as_functions(statement: ast.stmt) -> set[str]:
    """Return the names that are called, as in `sum(row)`, or handed on, as in `map(sum, rows)`."""
    names = set()
    for node in ast.walk(statement):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            names.add(node.func.id)
            if node.func.id != "range":  # in `range(max)`, `max` is the student's own number
                arguments = node.args + [keyword.value for keyword in node.keywords]
                names.update(map(first_name, arguments))
    return names


def names_imported(statement: ast.stmt) -> set[str]:
    """Return the names that imports set. For `from module import *`, that is "*"."""
    names = set()
    if not isinstance(statement, DEFINITIONS):
        for node in ast.walk(statement):
            if isinstance(node, ast.alias):
                names.add(node.asname or node.name.split(".")[0])
    return names
