"""Writing Markdown in which a user's text stays text."""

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
    return LINE_BREAK.join(map(paragraph_line, lines))


def paragraph_line(line: str) -> str:
    """At the start of a line, such marks as "- ", "> " and "1. " would begin a list or a quote."""
    line = escape(line.strip())
    line = re.sub(r"^[-+=>]", r"\\\g<0>", line)
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", line)


def verbatim(text: str) -> str:
    """Keep every space, for a drawing. The fence is longer than any that the text holds."""
    fence = "```"
    while fence in text:
        fence += "`"
    return f"{fence}text\n{text.rstrip()}\n{fence}"


def table(rows: Sequence[Sequence[str]]) -> str:
    """The first row is the header. Every column is aligned to the right."""
    header, *body = [table_row(cells) for cells in rows]
    alignment = "|--:" * len(rows[0]) + "|"
    return "\n".join([header, alignment, *body])


def table_row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(escape(cell.strip()) for cell in cells) + " |"
