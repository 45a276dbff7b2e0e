"""How large a table may be. Within these limits, `read_csv` needs under 2 GB of memory."""

MAX_BYTES = 200_000_000
MAX_LINES = 5_000_000
MAX_CELLS = 15_000_000
MAX_ROW_LENGTH = 2_000_000  # characters

TOO_LARGE = "is over the limit of 200 MB, 5 million lines or 15 million cells"
