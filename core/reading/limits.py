"""The most that can be read."""

MAX_BYTES = 10 * 2**20
MAX_UNPACKED = 64 * 2**20
MAX_ROWS = 200_000
MAX_COLUMNS = 500
MAX_CELLS = 5_000_000
MAX_GROUPS = 500
MAX_COUNT = 1e9
MAX_VALUE = 1e8
TOO_LARGE = f"The data are larger than {MAX_BYTES >> 20} MB. Keep just the columns that you need."
TOO_LONG = f"The data have more than {MAX_ROWS:,} rows. Type their summary, or use part of them."
TOO_WIDE = f"The data have more than {MAX_COLUMNS} columns."
