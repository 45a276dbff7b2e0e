"""Writing Markdown in which a user's text stays text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

LINE_BREAK = "  \n"


def escape(text: str) -> str:
    """Take the special meaning from each character that has one."""
    text = re.sub(r"[\\`*_\[\]|~$#]", r"\\\g<0>", text)
    return text.replace("&", "&amp;").replace("<", "&lt;")


def heading(words: str, level: int) -> str:
    return "#" * level + " " + escape(words)


def paragraph(lines: Iterable[str]) -> str:
    return LINE_BREAK.join(map(escape, lines))


def table(rows: Sequence[Sequence[str]]) -> str:
    """The first row is the header. Every column is aligned to the right."""
    header, *body = [table_row(cells) for cells in rows]
    alignment = "|--:" * len(rows[0]) + "|"
    return "\n".join([header, alignment, *body])


def table_row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(map(escape, cells)) + " |"
