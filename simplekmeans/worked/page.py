"""A page of sentences and tables, for the terminal or for a handout."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..reporting.printing import Printed, aligned, wrapped


class Page(Printed):
    """Its `blocks` are paragraphs, each a text of one or more lines, and tables, as rows."""

    def blocks(self) -> Sequence[str | list[list[str]]]:
        raise NotImplementedError

    def __str__(self) -> str:
        return "\n\n".join(
            wrapped(*block.split("\n"), indent="") if isinstance(block, str) else aligned(block)
            for block in self.blocks()
        )

    def markdown(self) -> str:
        """Return the page as Markdown. Whatever is in a name stays text."""
        parts = []
        for block in self.blocks():
            if isinstance(block, str):
                text = escape(block).replace("\n", "  \n")
                text = re.sub(r"^Exercise .*", r"## \g<0>", text)
                parts.append(re.sub(r"^Round \d+$", r"### \g<0>", text))
            else:
                rows = ["| " + " | ".join(map(escape, row)) + " |" for row in block]
                parts.append("\n".join([rows[0], "|--:" * len(block[0]) + "|", *rows[1:]]))
        return "\n\n".join(parts) + "\n"

    _repr_markdown_ = markdown


def escape(text: str) -> str:
    return re.sub(r"[\\`*_\[\]|~$#]", r"\\\g<0>", text).replace("&", "&amp;").replace("<", "&lt;")
