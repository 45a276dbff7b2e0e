"""A page of headings, sentences and tables, for the terminal or for a handout."""

from __future__ import annotations

from typing import NamedTuple, Union

from ..reporting.printing import Printed, aligned, wrapped
from . import markdown


class Heading(NamedTuple):
    words: str
    level: int  # 2 for an exercise, 3 for a round

    def text(self) -> str:
        return wrapped(self.words, indent="")

    def markdown(self) -> str:
        return markdown.heading(self.words, self.level)


class Paragraph(NamedTuple):
    lines: list[str]

    def text(self) -> str:
        return wrapped(*self.lines, indent="")

    def markdown(self) -> str:
        return markdown.paragraph(self.lines)


class Table(NamedTuple):
    rows: list[list[str]]  # the first is the header

    def text(self) -> str:
        return aligned(self.rows)

    def markdown(self) -> str:
        return markdown.table(self.rows)


Block = Union[Heading, Paragraph, Table]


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
