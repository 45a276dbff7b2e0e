"""How large a table may be. A table within these limits is read in under 2 GB."""

MAX_BYTES = 200_000_000
MAX_LINES = 5_000_000
MAX_CELLS = 15_000_000
MAX_LINE_LENGTH = 2_000_000

TOO_LARGE = "is over the limit of 200 MB, 5 million lines or 15 million cells"
