"""How small and how large a table may be."""

from regviz.core.text import InputError, Text
from regviz.scene.points import MAX_POINTS

COLUMNS_NEEDED = 3  # two coordinates and a label
MAX_MEGABYTES = 50
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_COLUMNS = 16_384  # as in a spreadsheet
MAX_CELLS = 10_000_000
# Reading stops here, before titles and notes are told from data.
MAX_ROWS_READ = MAX_POINTS + 1_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(Text("The file is larger than the limit of {limit} MB.", limit=MAX_MEGABYTES))


def check_rows(count: int, allowed: int = MAX_POINTS) -> None:
    if count > allowed:
        raise InputError(Text("The table has more than the limit of {limit:,} rows.", limit=MAX_POINTS))


def check_shape(rows: int, columns: int, written_cells: int = 0) -> None:
    """Refuse a small file that describes a huge table. Cells that it spells out are bounded by its size."""
    if columns > MAX_COLUMNS:
        raise InputError(
            Text(
                "The table has {columns:,} columns; the limit is {limit:,}.",
                columns=columns,
                limit=MAX_COLUMNS,
            )
        )
    if rows * columns > MAX_CELLS + written_cells:
        raise InputError(
            Text(
                "The table spans {rows:,} rows by {columns:,} columns; the limit is {limit:,} cells.",
                rows=rows,
                columns=columns,
                limit=MAX_CELLS,
            )
        )
