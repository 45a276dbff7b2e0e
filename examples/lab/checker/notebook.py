"""Finding the code in a Jupyter notebook, which is a JSON file.

A minimal Python has no `json` module. JSON differs from Python's own way to write data only in
three words and two escapes, so Python's parser reads it here.
"""

from __future__ import annotations

import ast
import re
import textwrap
from typing import Any

JSON_WORDS = {"true": True, "false": False, "null": None, "NaN": None, "Infinity": None}


class WordsToValues(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.Constant:
        return ast.Constant(JSON_WORDS[node.id])


def parse_json(text: str) -> Any:
    # JSON may write / as \/. Escapes are matched from the left, so that \\/ stays as it is.
    text = re.sub(r"(\\\\)|\\(/)", r"\1\2", text)
    tree = ast.parse(text.strip(), mode="eval")
    return ast.literal_eval(WordsToValues().visit(tree))


def join_surrogates(text: str) -> str:
    """JSON writes a character such as an emoji as two escapes, which Python reads as two."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def code_cells(text: str) -> dict[int, str]:
    """Return the code of each code cell, under the cell's number. The top cell is number 1."""
    cells = {}
    try:
        for number, cell in enumerate(parse_json(text)["cells"], start=1):
            if cell["cell_type"] == "code":
                code = join_surrogates("".join(cell["source"]))
                cells[number] = textwrap.dedent(code)  # Jupyter allows an indented cell
    except (SyntaxError, ValueError, KeyError, TypeError, RecursionError, MemoryError):
        raise ValueError("it is not a notebook. Save it again from Jupyter.") from None
    return cells
