"""How `cluster` prints each part of its report: as plain text, or all as Markdown."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import TYPE_CHECKING

from ..text import markdown
from ..text.printing import say

if TYPE_CHECKING:
    from ..scores import Comparison
    from ..summary import Summary
    from ..worked.page import Page


class TextReport:
    def sentences(self, text: str) -> None:
        say(text)

    def drawing(self, text: str) -> None:
        say(text)

    @contextmanager
    def trace(self) -> Iterator[None]:
        """What is printed inside this block is the trace."""
        yield

    def work(self, title: str, page: Page) -> None:
        say(f"\n{title}:\n\n{page}\n")

    def summary(self, summary: Summary) -> None:
        say(summary)

    def comparison(self, comparison: Comparison) -> None:
        say(comparison)


class MarkdownReport(TextReport):
    def block(self, text: str) -> None:
        say(text.rstrip("\n") + "\n")

    def sentences(self, text: str) -> None:
        unwrapped = text.replace("\n  ", " ")  # `wrapped` indents a line that goes on
        self.block(markdown.paragraph(unwrapped.split("\n")))

    def drawing(self, text: str) -> None:
        self.block(markdown.verbatim(text))

    @contextmanager
    def trace(self) -> Iterator[None]:
        with redirect_stdout(io.StringIO()) as printed:
            yield
        if printed.getvalue():
            self.drawing(printed.getvalue())

    def work(self, title: str, page: Page) -> None:
        self.block(markdown.heading(title, level=2))
        self.block(page.markdown())
        self.block(markdown.heading("The result", level=2))

    def summary(self, summary: Summary) -> None:
        self.table(summary.table(), summary.member_lines())

    def comparison(self, comparison: Comparison) -> None:
        if comparison.rows:
            self.table(comparison.rows, [comparison.verdict()])
        else:  # there are too many labels for a table
            self.sentences(str(comparison))

    def table(self, rows: Sequence[Sequence[str]], lines_below: list[str]) -> None:
        self.block(markdown.table(rows))
        self.block(markdown.paragraph(lines_below))
