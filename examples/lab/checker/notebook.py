"""Finding the code in a Jupyter notebook, which is a JSON file."""

import json
import textwrap


def code_cells(text: str) -> dict[int, str]:
    """Return the code of each code cell, under the cell's number. The top cell is number 1."""
    cells = {}
    try:
        for number, cell in enumerate(json.loads(text)["cells"], start=1):
            if cell["cell_type"] == "code":
                code = "".join(cell["source"])
                cells[number] = textwrap.dedent(code)  # Jupyter allows an indented cell
    except ValueError, KeyError, TypeError, RecursionError, MemoryError:
        raise ValueError("it is not a notebook. Save it again from Jupyter.") from None
    return cells
