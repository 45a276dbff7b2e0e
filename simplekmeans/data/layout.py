"""Finding the table among a file's first rows. The row with most numbers shows its shape."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .cells import is_missing, is_number, plain_numbers
from .grid import Grid, Row, filled_width

UNIT = re.compile(r"(?i)[(\[].+[)\]]|°.?|[%$€£]|([kcm]?[gmls]|lbs?|in|ft|min|h|years?|usd)(/.+)?")
TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|average|avg|mean|median|std|std?\.? ?dev)[.:]?")
CORNER = re.compile(r"(?i)|name|id|label|sample|student")  # how a header may begin


class Layout:
    def __init__(self, top: list[Row], separator: str, header: int | None, blank: set[str]) -> None:
        self.blank = blank  # the cells that mean "missing"
        rows = [row for row in top if row[0] > (header or 0) and any(map(is_number, row[1]))]
        if not rows:
            where = f"below the header, line {header}" if header else "in its first rows"
            raise ValueError(f"has no numbers {where}" if top else "is empty")
        if re.fullmatch(r"[\[(]+[-\d].*\d[\])]+,?", ",".join(top[-1][1])):
            raise ValueError(f"line {top[-1][0]}: a table needs no brackets: remove them")
        rows = [row for row in rows if row[1][0][:1] != "#"] or rows
        line, self.typical = max(rows[:50], key=lambda row: sum(map(is_number, row[1])))
        self.numeric = [i for i, cell in enumerate(self.typical) if is_number(cell)]

        wide = filled_width(self.typical) > 1  # then a lone word above the table is a title
        rows = [r for r in top if r[0] >= line or filled_width(r[1]) > wide or is_number(r[1][0])]
        body = [row for row in rows if not self.is_comment(row[1])]
        if header is None:
            named = [r for r in rows if r[0] <= line and self.are_names(r, body)]
            header = max(named, key=self.fit)[0] if named else 0
            whole = separator.join(self.typical)
            if not named and body[0] != top[0] and wide and is_number(whole):
                cure = "if two, say --header 0; if one, write it with a decimal point alone"
                raise ValueError(f"line {line}: {whole!r} could be one number or two: {cure}")
        self.heads = [row for row in top if row[0] == header]  # the header, and any row of units
        if header and not self.heads:
            raise ValueError(f"line {header} is empty, so it cannot be the header")
        body = [row for row in body if row[0] > header]
        if header and body[0][0] < line and self.are_units(body[0][1]):
            self.heads.append(body.pop(0))
        self.first_line = body[0][0]

        names = self.heads[0][1] if header else []
        usual = sorted(len(cells) for _, cells in body)[(len(body) - 1) // 2]
        if names[:1] == ["#"] and len(names) > usual:
            del names[0]
        elif names:  # NumPy writes the header as a comment
            names[0] = re.sub(r"^# (?!of )", "", names[0])
        if len(names) == usual - 1 and separator != "," and not re.match(r"\d+\.", body[0][1][0]):
            names.insert(0, "")  # R gives no name to its column of row names
        widest = max(filled_width(cells) for _, cells in body)
        self.width = max(filled_width(names), min(widest, len(names) or usual))
        self.skipped: dict[str, list[int]] = {"above the table": [], "comments": []}
        self.skipped["read as column names"] = [header] * any(map(is_number, names))
        self.skipped["units"] = [line for line, _ in self.heads[1:]]

    def body(self, rows: Iterator[Row]) -> Iterator[Row]:
        """Yield the rows of data, and note why the others are skipped."""
        for line, cells in rows:
            comment = cells[0][:1] == "#" and self.is_comment(cells)
            if line >= self.first_line and not comment:
                yield line, cells
            elif line not in dict(self.heads):
                self.skipped["comments" if comment else "above the table"].append(line)

    def is_comment(self, cells: list[str]) -> bool:
        """A # begins a comment, unless it begins the name of a row, as in #ff0000."""
        is_row = len(cells) == len(self.typical) and 0 not in self.numeric and cells[0][1:2].strip()
        return cells[0][:1] == "#" and not is_row and not is_missing(cells[0])

    def over_numbers(self, cells: list[str]) -> list[str]:
        return [
            cells[i] for i in self.numeric if i < len(cells) and cells[i].lower() not in self.blank
        ]

    def are_units(self, cells: list[str]) -> bool:
        words = self.over_numbers(cells)
        return any(map(UNIT.fullmatch, words)) and not any(map(is_number, words))

    def fit(self, row: Row) -> tuple[object, ...]:
        """Of several rows of names, the header is the fullest that fits, and then the lowest."""
        line, cells = row
        fits, full = self.numeric[-1] < len(cells) <= len(self.typical), sum(map(bool, cells))
        wordy = not self.are_units(cells) and not any(re.match(r"[-+.]?\d", c) for c in cells)
        return not cells[0].startswith("#") or fits and len(cells[0]) == 1, fits, full, wordy, line

    def are_names(self, row: Row, body: list[Row]) -> bool:
        """Words above the numbers are names. So is a series of numbers unlike those below it."""
        (line, cells), words = row, self.over_numbers(row[1])
        below = [c for at, others in body[:50] if at > line for c in self.over_numbers(others)]
        if self.is_comment(cells) and len(cells) - len(self.typical) not in (0, cells[0] == "#"):
            return False
        if not below or not (numbers := list(filter(is_number, words))):
            return bool(below and words)
        series = plain_numbers(numbers)
        steps = {round(b - a, 6) for a, b in zip(series, series[1:])}
        if not series or len(words) < 2 or min(steps, default=1) <= 0 <= max(steps, default=1):
            return False
        values = [abs(x) for cell in below for x in plain_numbers([cell])] or [0]
        even = len(series) > 2 and len(steps) == 1
        if all(map(is_year, series)) and (even or 2 * sum(map(is_year, values)) < len(values)):
            return True
        if steps == {1} and (
            CORNER.fullmatch(cells[0]) or series[0] == 0 and not any(map(str.isdigit, below))
        ):
            return True
        if not even and len(series) < 8:
            return False
        if min(series) > 10 * max(values):
            return True
        if not is_number(cells[0]) and (
            steps == {1} or not any(min(values) <= x <= max(values) for x in series)
        ):
            raise ValueError(
                f"line {line} could be the header or a row: say --header {line} or --header 0"
            )
        return False


def is_year(number: float) -> bool:
    return number in range(1500, 2101)


def without_summary(grid: Grid) -> int:
    """Return how many rows precede those with a label like Total, unless others have it too."""
    end, columns = len(grid.lines), [grid.column(i) for i in range(len(grid.stretches[0][:2]))]
    while end > 2 and any(
        TOTAL.fullmatch(c[end - 1]) and c.count(c[end - 1]) == 1 for c in columns
    ):
        end -= 1
    return end
