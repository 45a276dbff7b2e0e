"""From a file to rows of cells: its lines, what separates its cells, and where they are kept."""

import csv
import io
import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import batched
from typing import BinaryIO, NamedTuple

from .numbers import COMMA, is_number, possible_marks

MAX_BYTES = 200_000_000
MAX_LINES = 5_000_000
MAX_CELLS = 15_000_000
MAX_ROW_LENGTH = 2_000_000  # characters
TOO_LARGE = "is over the limit of 200 MB, 5 million lines or 15 million cells"


# Lines

UTF8_MARK = b"\xef\xbb\xbf"  # Excel begins a UTF-8 file with these bytes
ZIP_OR_OLD_EXCEL = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
ARFF = re.compile(rb"(?i)(\s*%.*\n)*\s*@relation")  # comments, and then this word
PIECE_BYTES = 1_000_000
SHOWN_LINES = 6


def read_lines(stream: BinaryIO) -> tuple[list[str], str]:
    """Return the lines of a file, with their ends, and its encoding."""
    data = bytearray()
    # Read in pieces, since read(MAX_BYTES) would set that much memory aside for any file.
    while len(data) <= MAX_BYTES and (piece := stream.read(PIECE_BYTES)):
        data += piece
    if len(data) > MAX_BYTES or count_line_ends(data) > MAX_LINES:
        raise ValueError(TOO_LARGE)
    if data.startswith(ZIP_OR_OLD_EXCEL):
        raise ValueError("is an Excel or zip file: in Excel, choose Save As, CSV UTF-8")
    if ARFF.match(data):
        raise ValueError("is ARFF: save it as CSV, or keep only the lines below @DATA")
    end = end_of_text(data)
    if end < len(data):
        line = count_line_ends(data[:end]) + 1
        raise ValueError(f"line {line} is not UTF-8 text, or has a NUL: save as CSV UTF-8")
    encoding = "utf-8-sig" if data.startswith(UTF8_MARK) else "utf-8"
    return list(io.TextIOWrapper(io.BytesIO(data), encoding, newline="")), encoding


def count_line_ends(data: bytearray) -> int:
    return data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n")


def end_of_text(data: bytearray) -> int:
    """Return how many bytes at the start are UTF-8 with no NUL."""
    before_nul, _, _ = data.partition(b"\0")
    try:
        before_nul.decode("utf-8")
    except UnicodeDecodeError as error:
        return error.start
    return len(before_nul)


def listed_lines(numbers: list[int]) -> str:
    """
    >>> listed_lines([5]), listed_lines([5, 273])
    ('line 5', '2 rows (lines 5, 273)')
    """
    if len(numbers) == 1:
        return f"line {numbers[0]}"
    shown = [str(number) for number in numbers[:SHOWN_LINES]]
    if len(numbers) > SHOWN_LINES:
        shown.append("...")
    return f"{len(numbers):,} rows (lines {', '.join(shown)})"


# Rows

SPACES = " "  # any number of them
TWO_SPACES = "  "  # or more, so that a cell can hold one, as in New York
MARKDOWN = "| |"  # bars, also at both ends of a row


class Row(NamedTuple):
    line: int  # where it begins in the file, from 1
    cells: list[str]

    def begins_with_hash(self) -> bool:
        return self.cells[0].startswith("#")

    def filled_width(self) -> int:
        """Return the number of cells, not counting empty ones at the end."""
        width = len(self.cells)
        while width > 0 and not self.cells[width - 1]:
            width -= 1
        return width

    def padded(self, width: int) -> list[str]:
        """Return exactly `width` cells: cut the row, or add empty cells."""
        return self.cells[:width] + [""] * (width - len(self.cells))


def split(lines: Iterable[str], separator: str, strict: bool = True) -> Iterator[Row]:
    """Yield the rows that are not empty. If `strict`, a misplaced quote is an error."""
    row_start = 1  # a row has several lines if a cell in quotes holds a line end

    def prepared_lines() -> Iterator[str]:
        row_length = 0
        for number, text in enumerate(lines, start=1):
            if number == row_start:
                row_length = 0
                if text.startswith("# "):  # in a comment, a quote need not be closed
                    text = text.replace('"', "")
            row_length += len(text)
            if row_length >= MAX_ROW_LENGTH:
                limit = f"{MAX_ROW_LENGTH:,} characters"
                raise ValueError(f"line {row_start} is over the limit of {limit}")
            yield text

    lines, delimiter = with_one_delimiter(lines, separator)
    reader = csv.reader(prepared_lines(), delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        for cells in reader:
            cells = [cell.strip() for cell in cells]
            if any(cells):
                yield Row(row_start, cells)
            row_start = reader.line_num + 1
    except csv.Error as error:
        if not strict:
            return
        if "limit" in str(error) and row_start == reader.line_num:
            raise ValueError(f"line {row_start} has a cell of over 131,072 characters") from None
        raise ValueError(f"line {row_start}: check the quotes: one is open or misplaced") from None


def with_one_delimiter(lines: Iterable[str], separator: str) -> tuple[Iterable[str], str]:
    """`csv` needs exactly one character between two cells. Return such lines, and the character."""
    if separator == SPACES:
        return (re.sub(r"[ \t]+", " ", line.strip()) for line in lines), " "
    if separator == TWO_SPACES:
        return (re.sub(r"[ \t]{2,}", "\t", line.strip()) for line in lines), "\t"
    if separator == MARKDOWN:
        return map(without_frame, lines), "|"
    return lines, separator


def without_frame(markdown_line: str) -> str:
    if is_markdown_rule(markdown_line):
        return ""
    return markdown_line.strip().removeprefix("|").removesuffix("|")


def is_markdown_rule(line: str) -> bool:
    """Below its header, a Markdown table has a line such as |---|--:|."""
    has_other_characters = bool(line.strip("-:| \t\r\n"))
    return not has_other_characters and bool(re.search(r"--|:-|-:|^\|-", line))


def for_writing(separator: str) -> str:
    return "," if separator in (SPACES, TWO_SPACES, MARKDOWN) else separator


def median(counts: Iterable[int]) -> int:
    """Return the middle count, or the lower of the two in the middle."""
    ordered = sorted(counts)
    return ordered[(len(ordered) - 1) // 2]


# The separator

SEPARATORS = ["\t", ";", ",", "|", SPACES, TWO_SPACES]  # the first wins a tie

# This much of a file is enough to tell.
SAMPLE_CHARACTERS = 1_000_000
SAMPLE_LINES = 1000  # among which may be many comments
SAMPLE_ROWS = 100
SAMPLE_COLUMNS = 200

DIGIT_BESIDE_A_SEPARATOR = re.compile(
    r"""
      \d[ ]*[,;|\t]             # 1;a
    | [,;|\t][ ]*[-+.$]?\d      # a;1
    | \d[ ]+[-+.]?\d            # 1 2
    """,
    re.VERBOSE,
)
NAME_AND_UNIT = re.compile(r"[^,]{3,}, [^,\d]+")  # such as Weight, kg


def find_separator(
    lines: list[str], decimal_mark: str | None, choices: Sequence[str] = SEPARATORS
) -> str:
    """Return the separator that gives each number its own cell, in rows of equal width."""
    sample = first_lines(lines)
    if has_markdown_header(sample):
        return MARKDOWN
    best = min(choices, key=lambda separator: faults_of(separator, sample))
    if best == "," and is_one_column(sample, decimal_mark):
        return "\t"  # which it does not hold
    return best


def has_markdown_header(sample: list[str]) -> bool:
    """The rule is the second line with a bar. Further down, --|-- is a row of missing values."""
    with_bars = [line for line in sample if "|" in line]
    return any(map(is_markdown_rule, with_bars[1:2]))


def first_lines(lines: list[str]) -> list[str]:
    """Return enough lines to tell, without empty ones."""
    sample = []
    room = SAMPLE_CHARACTERS
    for line in filter(str.strip, lines):
        sample.append(line[:room])
        room -= len(line)
        if room <= 0 or len(sample) == SAMPLE_LINES:
            break
    return sample


def first_rows(sample: list[str], separator: str) -> list[list[str]]:
    """Return the first rows that do not begin with #, or those that do if there are no others."""
    rows = []
    comments = []
    for row in split(sample, separator, strict=False):
        if row.begins_with_hash():
            comments.append(row.cells[:SAMPLE_COLUMNS])
        else:
            rows.append(row.cells[:SAMPLE_COLUMNS])
        if len(rows) == SAMPLE_ROWS:
            break
    return rows or comments[:SAMPLE_ROWS]


def faults_of(separator: str, sample: list[str]) -> tuple[float, bool, float]:
    """Say what is wrong with a separator. Tuples compare in order, so the first counts most."""
    rows = first_rows(sample, separator)
    if not rows:
        return float("inf"), True, 1
    widths = Counter(len(cells) for cells in reversed(rows))  # so that a title loses a tie
    [(usual_width, how_often)] = widths.most_common(1)
    has_one_column = usual_width == 1
    share_of_other_widths = 1 - how_often / len(rows)
    return count_unsplit_cells(rows, separator), has_one_column, share_of_other_widths


def count_unsplit_cells(rows: list[list[str]], separator: str) -> int:
    """Count them in a usual row. A row without digits, such as the header, tells nothing."""
    counts = []
    for cells in rows:
        if re.search(r"\d", "".join(cells)):
            counts.append(sum(is_unsplit(cell, separator) for cell in cells))
    return median(counts) if counts else 0


def is_unsplit(cell: str, separator: str) -> bool:
    """A cell such as 1;2 shows that the true separator is another one. 1,5 is one number."""
    if not DIGIT_BESIDE_A_SEPARATOR.search(cell):
        return False
    if separator == "," and " " in cell:  # 1,5 200,5 was cut at its decimal commas
        return True
    return not is_number(cell)


def is_one_column(sample: list[str], decimal_mark: str | None) -> bool:
    """Tell whether the commas stand inside numbers, as in 1,5 or 1,200, and not between cells."""
    first, *others = ["\t".join(cells) for cells in first_rows(sample, "\t")] or [""]
    with_commas = [line for line in others if COMMA in line]

    # A comma with a space after it is unlike those in the rows, so it may be part of one name.
    if NAME_AND_UNIT.fullmatch(first) and with_commas and all_fit(with_commas, COMMA):
        if not decimal_mark:
            cure = "if one, say --decimal , and if two, say --decimal ."
            raise ValueError(f"has {first[:40]!r} above one column or two: {cure}")
        return decimal_mark == COMMA

    if not decimal_mark:
        return False
    if COMMA in first:  # 100,200 is one number only below a name
        return decimal_mark == COMMA and all_fit([first, *with_commas], COMMA)
    return all_fit(with_commas, decimal_mark)


def all_fit(lines: list[str], decimal_mark: str) -> bool:
    return all(decimal_mark in possible_marks(line) for line in lines)


# Cells

BATCH_ROWS = 500


def check_cell_count(count: int) -> None:
    if count > MAX_CELLS:
        raise ValueError(TOO_LARGE)


class Cells:
    """The rows below the header, numbered from 0. `lines[row]` is where a row stands in the file.

    As a string of its own, a cell would take about 60 bytes more than its text. So the cells of a
    column are kept in one piece, each followed by a NUL, which `read_lines` allows in no file.
    """

    def __init__(self, rows: Iterable[Row], width: int) -> None:
        self.width = width
        self.lines = array("I")
        self._columns = [bytearray() for _ in range(width)]
        for batch in batched(rows, BATCH_ROWS):
            lines, cells_by_row = zip(*batch)
            self.lines.extend(lines)
            for kept, cells in zip(self._columns, zip(*cells_by_row)):
                kept.extend("\0".join([*cells, ""]).encode())

    def column(self, index: int, rows: Sequence[int]) -> list[str]:
        """Return the cells of a column in these rows, which are in order."""
        cells = self._columns[index].decode().split("\0")
        if rows and rows[-1] == len(rows) - 1:  # no row is skipped
            del cells[len(rows) :]
            return cells
        return [cells[row] for row in rows]

    def may_hold(self, texts: set[str], index: int) -> bool:
        """Tell quickly whether some cell of a column, in lower case, may be one of these texts."""
        if not self._columns[index].isascii():  # as text, it could take many times the memory
            return True
        whole = "\0" + self._columns[index].decode().lower()
        return any(f"\0{text}\0" in whole for text in texts if text[:1] in whole)

    def last_rows(self, count: int, width: int) -> dict[int, list[str]]:
        """Return the first `width` cells of each of the last rows, by the row's number."""
        rows = range(len(self.lines))[-count:]
        pieces = len(rows) + 1  # an empty one follows the last NUL
        columns = [kept.rsplit(b"\0", pieces)[-pieces:] for kept in self._columns[:width]]
        return {row: [cell.decode() for cell in cells] for row, cells in zip(rows, zip(*columns))}

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        every_row = range(len(self.lines))
        return zip(*[self.column(index, every_row) for index in range(self.width)])

    @cached_property
    def rows(self) -> list[list[str]]:
        return [list(cells) for cells in self]
