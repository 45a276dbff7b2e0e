"""Choosing the statements that the six functions need. No other statement is ever run.

Students leave experiments around their functions: prints, plots, `mean = mean(points)`. These rules
keep those from lowering a grade.

1. A statement runs only if it sets or changes a name that the functions read, or that another
   statement which runs reads.
2. A statement may not take over a name that is in use. See `protected_names`.
3. A *revision* changes what a function above it works with. It may be needed, or it may be an
   experiment, so a function that fails is tried again without the revisions. See `is_revision`.
"""

import ast
import builtins
from typing import NamedTuple

from . import names
from .cases import EXERCISES
from .names import DEFINITIONS
from .source import Statement

SETTINGS = ("sys.path", "sys.setrecursionlimit(")  # these matter, though they set no name


class Facts:
    """What one statement does with names."""

    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self.node = statement.node
        code = names.compiled(self.node)
        self.reads = names.names_read(code)
        self.sets = names.names_set(code)
        self.sets_when_called = names.names_set_when_called(code)
        self.changes = names.names_changed(self.node) & self.reads
        self.imports = names.names_imported(self.node)
        self.defines = self.node.name if isinstance(self.node, DEFINITIONS) else ""


class Step(NamedTuple):
    statement: Statement
    protected: set[str]  # the names that must have the same values after it as before
    gives: set[str]  # the names that it may set or change
    reads: set[str]
    is_revision: bool


class Above:
    """What the statements above the current one have done."""

    def __init__(self, built_in_functions: set[str]) -> None:
        self.valued = set(built_in_functions)  # names that have a value
        self.functions = set(built_in_functions)  # names of functions and modules
        self.used: set[str] = set()  # names that a function has, or reads
        self.modules: set[str] = set()  # names that came from an import

    def add(self, facts: Facts, is_final_definition: bool) -> None:
        self.functions |= facts.imports
        self.modules |= facts.imports
        if facts.defines:
            self.functions.add(facts.defines)
        if isinstance(facts.node, ast.Assign) and isinstance(facts.node.value, ast.Lambda):
            self.functions |= facts.sets
        if not is_placeholder(facts.node):
            self.valued |= facts.sets
        if is_final_definition:
            self.used |= facts.reads | facts.sets


def choose(statements: list[Statement], wanted: set[str]) -> list[Step]:
    """Return the steps that give the wanted names their values, in the order of the file."""
    steps = all_steps([Facts(statement) for statement in statements])
    needed = wanted | {"*"}
    while True:
        chosen = [step for step in steps if step.gives & needed]
        read = set().union(*(step.reads for step in chosen))
        if read <= needed:
            return chosen
        needed |= read


def all_steps(all_facts: list[Facts]) -> list[Step]:
    definitions = {facts.defines: facts for facts in all_facts if facts.defines}
    built_in = built_in_functions(list(definitions.values()))
    above = Above(built_in)
    steps = []
    for facts in all_facts:
        protected = protected_names(facts, above, set(definitions))
        sets, changes = effects(facts, definitions)
        gives = (sets - protected) | (changes - above.modules)
        if "*" in facts.imports or is_setting(facts.node):
            gives.add("*")  # which is always needed
        revises = is_revision(facts, changes, above, built_in)
        steps.append(Step(facts.statement, protected, gives, facts.reads, revises))
        above.add(facts, is_final_definition=definitions.get(facts.defines) is facts)
    return steps


def built_in_functions(definitions: list[Facts]) -> set[str]:
    """Return those of Python's own functions, such as `sum`, that the student's functions use."""
    used = set()
    for facts in definitions:
        used |= names.names_used_as_functions(facts.node) & facts.reads
    return used & set(vars(builtins))


def protected_names(facts: Facts, above: Above, own_functions: set[str]) -> set[str]:
    """Return the names that this statement may not set.

    A name that has a value, and that a function above uses, can only be defined again.
    The name of a function or module can only be given to another function or module.
    """
    if facts.defines:
        return facts.sets & above.valued if is_placeholder(facts.node) else set()
    value = facts.node.value if isinstance(facts.node, ast.Assign) else None
    if isinstance(value, ast.Name) and value.id in own_functions:
        return set()  # as in `train = second_try`, which is as good as a definition
    in_use = above.valued & above.used
    if facts.imports or isinstance(value, (ast.Lambda, ast.Name, ast.Attribute)):
        return in_use
    return in_use | above.functions


def is_revision(facts: Facts, changes: set[str], above: Above, built_in: set[str]) -> bool:
    """Examples are `options["power"] = 3` and `def sum`, below a function that uses that name."""
    if facts.defines in built_in:
        return facts.defines in above.used
    changed_data = changes - above.modules
    return bool(changed_data & above.used)


def effects(facts: Facts, definitions: dict[str, Facts]) -> tuple[set[str], set[str]]:
    """Return the names that running a statement sets, and those whose contents it changes."""
    if isinstance(facts.node, DEFINITIONS):
        helpers = {names.first_name(decorator) for decorator in facts.node.decorator_list}
        changes = set(helpers)  # as in `@distance.register`
    else:
        changes = set(facts.changes)
        helpers = set(facts.reads)

    sets = set(facts.sets)
    for helper in (helpers & set(definitions)) - set(EXERCISES):  # as in `set_up()`
        sets |= definitions[helper].sets_when_called
        changes |= definitions[helper].changes
    return sets, changes


def is_placeholder(node: ast.stmt) -> bool:
    """`limit = None`, and a function that is not written yet, wait for their real values."""
    if isinstance(node, ast.FunctionDef):
        body = node.body[1:] if ast.get_docstring(node) else node.body
        return [ast.unparse(line) for line in body] == ["raise NotImplementedError"]
    if isinstance(node, (ast.Assign, ast.AnnAssign)):
        return node.value is None or ast.unparse(node.value) == "None"
    return False


def is_setting(node: ast.stmt) -> bool:
    return isinstance(node, (ast.Expr, ast.AugAssign)) and ast.unparse(node).startswith(SETTINGS)
