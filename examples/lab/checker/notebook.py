"""Turning a Jupyter notebook into plain Python that means what IPython makes of it."""

import json
import re
from textwrap import dedent
from typing import NamedTuple

CELL_COMMAND = re.compile(r"\s*%%(?P<command>\w+)(?P<options>.*)")
RUN_THEIR_CELL = ("capture", "prun", "time")  # any other, such as %%timeit, defines nothing
WRITE_THEIR_CELL = ("file", "writefile")

# A command in one line, and the Python that takes its place. The first that fits is used.
LINE_COMMANDS = [
    (r"([\w\s,]+=\s*)?%time\s+(.*)", r"\1\2"),  # %time means = train(points, start)
    (r"%run\s+(?:-i\s+)?(?:\./)?(?!check\b|reward\b)(\w+)(?:\.py)?\s*", r"from \1 import *"),
    (r"([\w\s,]+=\s*)?(!|%\w).*", r"\1None"),  # files = !ls
    (r"\?+[\w.]+\s*|[\w.]+\?+\s*", "None"),  # a call for help, such as mean?
]


class Notebook(NamedTuple):
    cells: dict[int, str]  # the code that runs, under the cell's number; the top cell is number 1
    written: dict[str, str]  # the text of each file that a cell writes, under the file's name


def read_notebook(text: str) -> Notebook:
    notebook = Notebook({}, {})
    try:
        for number, cell in enumerate(json.loads(text)["cells"], start=1):
            if cell["cell_type"] == "code":
                add_cell(notebook, number, "".join(cell["source"]))
    except ValueError, KeyError, TypeError, RecursionError:
        raise ValueError("it is not a notebook. Save it again from Jupyter.") from None
    return notebook


def add_cell(notebook: Notebook, number: int, code: str) -> None:
    first = CELL_COMMAND.match(code)
    if not first:
        notebook.cells[number] = dedent(code)
    elif first["command"] in RUN_THEIR_CELL:
        add_cell(notebook, number, code[first.end() :])
    elif first["command"] in WRITE_THEIR_CELL:
        *options, name = first["options"].split() or [""]
        earlier = notebook.written.get(name, "") if "-a" in options else ""
        notebook.written[name] = earlier + code[first.end() + 1 :] + "\n"


def without_command(line: str) -> str:
    """Return Python for a line such as `%matplotlib inline`. Any other line stays as it is."""
    command = line.lstrip()
    for pattern, python in LINE_COMMANDS:
        if found := re.fullmatch(pattern, command):
            return line.removesuffix(command) + found.expand(python)
    return line
