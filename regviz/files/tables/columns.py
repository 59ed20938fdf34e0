"""A column with its kind, its numbers, its unit and its categories."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.files.tables.cells import MISSING, sample, tidy
from regviz.files.tables.classes import category_key, count_categories
from regviz.files.tables.dates import read_dates, read_times
from regviz.files.tables.kinds import ColumnKind, prevailing_kind
from regviz.files.tables.numerals import MarkEvidence, gather_evidence, parse_numeral, read_numbers
from regviz.files.tables.options import ReadOptions
from regviz.files.tables.raw import Declared, RawColumn
from regviz.files.tables.values import ColumnValues

MISSING_CODE = -1
OTHER_CODE = -2
# Text in which more than this share of the cells differ names the rows, and does not sort them into groups.
_NAMES_SHARE = 0.8


@dataclass(frozen=True, eq=False)
class TableColumn:
    """One column of a table. `index` counts from 0, and `header` is "" if the column has no name.

    `values` is None for a column of text. `categories` has the count of each distinct value, also in a
    column of whole numbers; it is empty where there are too many. `missing_words` counts the words such as
    NA that were taken as missing values, and that the user may still name as a class.
    """

    index: int
    header: str
    kind: ColumnKind
    cells: Sequence[str] = field(repr=False)
    values: ColumnValues | None = field(repr=False)
    categories: dict[str, int]
    missing_words: dict[str, int]
    declared: Declared
    is_id: bool = False

    @property
    def name(self) -> str:
        """The header, or else the position, as in #3."""
        return self.header or f"#{self.index + 1}"

    @property
    def is_numeric(self) -> bool:
        """Whether the cells become numbers, as dates and times do too."""
        return self.values is not None

    @property
    def is_categorical(self) -> bool:
        """Whether the column, as one of a table's many inputs, becomes indicators."""
        return self.kind in (ColumnKind.CATEGORY, ColumnKind.TEXT)

    @property
    def holds_names(self) -> bool:
        """Whether it is text that differs in most rows, and so does not sort them into groups."""
        return self.kind is ColumnKind.TEXT and (
            bool(self.categories) or len(set(self.cells)) > _NAMES_SHARE * len(self.cells)
        )

    @property
    def numbers(self) -> Floats:
        assert self.values is not None
        return self.values.numbers

    @property
    def unit(self) -> str:
        """The unit that the cells carry, such as "%", or DATE or TIME of `regviz.scene.units`."""
        return "" if self.values is None else self.values.unit

    @property
    def is_constant(self) -> bool:
        return len(self.categories) == 1

    def codes(self, names: Sequence[str]) -> Indices:
        """Return the position in `names` of each cell's category, or else MISSING_CODE or OTHER_CODE."""
        by_key = dict.fromkeys(MISSING, MISSING_CODE)
        by_key |= dict.fromkeys(map(category_key, self.categories), OTHER_CODE)
        by_key |= {category_key(name): position for position, name in enumerate(names)}
        by_spelling = {cell: by_key.get(category_key(cell), OTHER_CODE) for cell in set(self.cells)}
        return np.fromiter(map(by_spelling.__getitem__, self.cells), np.intp, len(self.cells))


def parse_columns(columns: Sequence[RawColumn], settings: ReadOptions) -> tuple[list[TableColumn], set[str]]:
    """Return the columns with their kinds and values, and the decimal marks that they plainly use."""
    kinds = [_kind_of(column.cells) for column in columns]
    evidence = gather_evidence(
        parse_numeral(cell)
        for column, kind in zip(columns, kinds, strict=True)
        if kind is ColumnKind.NUMBER
        for cell in set(sample(column.cells))
    )
    parsed = [
        _parse_column(index, column, _read_values(column.cells, kind, evidence, settings), kind)
        for index, (column, kind) in enumerate(zip(columns, kinds, strict=True))
    ]
    return parsed, evidence.decimal


def _kind_of(cells: Sequence[str]) -> ColumnKind:
    kind = prevailing_kind(sample(cells))
    if kind is ColumnKind.EMPTY:
        # The few values of a sparse column may lie between the sampled cells.
        return prevailing_kind(sample(list(dict.fromkeys(cells))))
    return kind


def _read_values(
    cells: Sequence[str], kind: ColumnKind, evidence: MarkEvidence, settings: ReadOptions
) -> ColumnValues | None:
    if kind is ColumnKind.NUMBER:
        return read_numbers(cells, evidence, settings)
    if kind is ColumnKind.DATE:
        return read_dates(cells, settings.date_order)
    return read_times(cells) if kind is ColumnKind.TIME else None


def _parse_column(index: int, raw: RawColumn, values: ColumnValues | None, kind: ColumnKind) -> TableColumn:
    """Count the categories, and refine the kind that most cells have by looking at all of them."""
    is_undeclared_number = kind is ColumnKind.NUMBER and raw.declared is Declared.NOTHING
    is_continuous = values is not None and is_undeclared_number and _is_continuous(values.numbers)
    categories, missing_words = ({}, {}) if is_continuous else count_categories(raw.cells)
    if values is None:
        are_names = len(categories) > max(2, _NAMES_SHARE * sum(categories.values()))
        if categories and not are_names:
            kind = ColumnKind.CATEGORY
    elif raw.declared is Declared.CATEGORY:
        kind = ColumnKind.CATEGORY
    elif np.isinf(values.numbers).any():
        kind = ColumnKind.MIXED
    return TableColumn(
        index, tidy(raw.header), kind, raw.cells, values, categories, missing_words, raw.declared
    )


def _is_continuous(numbers: Floats) -> bool:
    """Return whether some numbers have fractions, and there are more than two, unlike the labels ±0.5."""
    numbers = numbers[np.isfinite(numbers)]
    if np.all(numbers == np.round(numbers)):
        return False
    return bool(np.any((numbers > numbers.min()) & (numbers < numbers.max())))
