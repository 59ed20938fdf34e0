"""What the rows of data in a file look like, by which they are told from titles, headers and notes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from regviz.files.tables.cells import filled_length, sample
from regviz.files.tables.kinds import VALUE_KINDS, ColumnKind, cell_kind, is_value, prevailing_kind
from regviz.files.tables.limits import USUAL_WIDTH, check_shape
from regviz.files.tables.messages import no_numbers
from regviz.files.tables.raw import Cells

_CELLS_TRIED = 50
_STARTS_AS_NUMBER = re.compile(r"\s*[-+.]?\d")
_WRONGLY_SEPARATED = re.compile(r"\s*[-+.]?\d[\d.]*[,;|\s]+[-+.]?\d")


@dataclass(frozen=True)
class RowPattern:
    """The usual length of a row, and the kind of each column that holds values, by its index."""

    width: int
    value_columns: dict[int, ColumnKind]

    @staticmethod
    def of(rows: Sequence[Cells]) -> RowPattern:
        """Return the pattern that most rows with values follow."""
        check_shape(1, max(map(len, rows), default=0))
        tried = [row for row in sample(rows) if any(map(is_value, row))]
        if not tried:
            raise no_numbers()
        votes: Counter[int] = Counter()
        for row in tried:
            # A title may hold a number too, but seldom two.
            votes[len(row)] += min(2, sum(map(is_value, row[:_CELLS_TRIED])))
        width = max(votes, key=lambda length: (votes[length], length))
        kinds = map(prevailing_kind, zip(*(row for row in tried if len(row) == width), strict=True))
        return RowPattern(width, {index: kind for index, kind in enumerate(kinds) if kind in VALUE_KINDS})

    def value_count(self, row: Cells) -> int:
        """Return how many cells hold the kind of value that their column holds."""
        return sum(found is expected for _, found, expected in self._kinds_in(row))

    def misfits(self, row: Cells) -> Cells:
        """Return the cells that hold something else, such as a name, where a value belongs."""
        return [
            cell for cell, found, expected in self._kinds_in(row) if found not in (expected, ColumnKind.EMPTY)
        ]

    def is_data(self, row: Cells) -> bool:
        """Return whether a row is plainly one of data."""
        values = self.value_count(row)
        return values >= min(2, len(self.value_columns)) and values > 2 * len(self.misfits(row))

    def is_flawed_data(self, row: Cells) -> bool:
        """Return whether a row is data with gaps or typing slips, rather than a title, header or note."""
        misfits = self.misfits(row)
        if not misfits:
            return len(row) > 1 and (self.value_count(row) > 0 or filled_length(row) > 1)
        filled = [cell for cell in row if cell.strip()]
        if len(filled) < min(USUAL_WIDTH, max(self.width, 2)) or len(row) > self.width + 1:
            return bool(_WRONGLY_SEPARATED.match(filled[0]))
        # A date above numbers names their column, and is no slip.
        slips = [
            cell
            for cell in misfits
            if _STARTS_AS_NUMBER.match(cell) and cell_kind(cell) is not ColumnKind.DATE
        ]
        return 2 * (self.value_count(row) + len(slips)) >= len(self.value_columns)

    def _kinds_in(self, row: Cells) -> list[tuple[str, ColumnKind, ColumnKind]]:
        """Return each cell in a column of values, with its own kind and that of the column."""
        cells = [(row[index], kind) for index, kind in self.value_columns.items() if index < len(row)]
        # "(1), (2), (3)" numbers the columns, and is no row of negative amounts.
        numbered = [cell.strip() for cell in row if cell.strip().startswith("(")]
        is_numbering = len(numbered) >= max(2, len(cells)) and all(
            cell == f"({number})" for number, cell in enumerate(numbered, 1)
        )
        return [(cell, ColumnKind.TEXT if is_numbering else cell_kind(cell), kind) for cell, kind in cells]
