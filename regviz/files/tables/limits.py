"""How large a table may be. Each format checks these limits before it spends the memory."""

from regviz.core.text import InputError, Text
from regviz.scene.points import MAX_POINTS

USUAL_WIDTH = 3  # two inputs and a label
MAX_MEGABYTES = 50
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_COLUMNS = 16_384  # as in a spreadsheet
MAX_CELLS = 10_000_000
# Reading stops here, before titles and notes are told from data.
MAX_ROWS_READ = MAX_POINTS + 1_000


def check_size(size: int, megabytes: int = MAX_MEGABYTES) -> None:
    """Refuse a file of too many bytes."""
    if size > megabytes * 2**20:
        raise InputError(Text("The file is larger than the limit of {limit} MB.", limit=megabytes))


def check_unpacked_size(size: int) -> None:
    """Refuse a compressed file whose content has too many bytes."""
    if size > MAX_BYTES:
        message = Text("Unpacked, the file is larger than the limit of {limit} MB.", limit=MAX_MEGABYTES)
        raise InputError(message)


def check_rows(count: int, allowed: int = MAX_POINTS) -> None:
    """Refuse too many rows. `allowed` is higher while the count includes rows that hold no data."""
    if count > allowed:
        raise InputError(Text("The table has more than the limit of {limit:,} rows.", limit=MAX_POINTS))


def check_shape(rows: int, columns: int, written_cells: int = 0) -> None:
    """Refuse a small file that describes a huge table. The cells that it spells out do not count."""
    if columns > MAX_COLUMNS:
        message = Text("The table has {columns:,} columns; the limit is {limit:,}.")
        raise InputError(message.given(columns=columns, limit=MAX_COLUMNS))
    if rows * columns > MAX_CELLS + written_cells:
        message = Text("The table spans {rows:,} rows by {columns:,} columns; the limit is {limit:,} cells.")
        raise InputError(message.given(rows=rows, columns=columns, limit=MAX_CELLS))
