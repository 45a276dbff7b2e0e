"""A page of headings, sentences and tables, as text, as Markdown or as HTML."""

import re
from typing import NamedTuple

from ..text import markdown
from ..text.html import escape_html
from ..text.printing import Printed, aligned, wrapped


class Heading(NamedTuple):
    words: str
    level: int  # 2 for an exercise, 3 for a round

    def text(self) -> str:
        return wrapped(self.words, indent="")

    def markdown(self) -> str:
        return markdown.heading(self.words, self.level)

    def html(self) -> str:
        return f"<h{self.level}>{escape_html(self.words)}</h{self.level}>"


class Paragraph(NamedTuple):
    lines: list[str]

    def text(self) -> str:
        return wrapped(*self.lines, indent="")

    def markdown(self) -> str:
        return markdown.paragraph(self.lines)

    def html(self) -> str:
        return f"<p>{'<br>'.join(map(html_of, self.lines))}</p>"


class PageTable(NamedTuple):
    rows: list[list[str]]  # the first is the header

    def text(self) -> str:
        return aligned(self.rows)

    def markdown(self) -> str:
        return markdown.table(self.rows)

    def html(self) -> str:
        header, *body = self.rows
        lines = [html_row(header, "th")]
        lines += [html_row(cells, "td") for cells in body]
        return f"<table>{''.join(lines)}</table>"


def html_row(cells: list[str], tag: str) -> str:
    elements = [f"<{tag}>{html_of(cell)}</{tag}>" for cell in cells]
    return f"<tr>{''.join(elements)}</tr>"


def html_of(text: str) -> str:
    """Escape a text, and keep a browser from breaking a line inside a point such as (8, 5)."""
    return re.sub(r"\([^()]*\)", r"<span class='unbroken'>\g<0></span>", escape_html(text))


type Block = Heading | Paragraph | PageTable


class Page(Printed):
    """A subclass lists its `blocks`, and can then be printed as text or as Markdown."""

    def blocks(self) -> list[Block]:
        raise NotImplementedError

    def __str__(self) -> str:
        return "\n\n".join(block.text() for block in self.blocks())

    def markdown(self) -> str:
        """Return the page as Markdown. Whatever is in a name stays text."""
        return "\n\n".join(block.markdown() for block in self.blocks()) + "\n"

    _repr_markdown_ = markdown  # what a notebook shows
