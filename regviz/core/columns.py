"""The columns of a table, and the inputs that they give to a model.

A column of numbers is one input. A column of text with k categories becomes k − 1 inputs, called indicators.
Each is 1 in the rows of its own category and 0 elsewhere. The first category has none, and is the baseline.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.text import InputError, Text

MAX_TEXT_CATEGORIES = 50
MAX_TERMS = 1000
# The most entries in a table's matrix of features, which is its rows times its terms.
MAX_FEATURE_CELLS = 20_000_000

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True)
class DataColumn:
    """A named column. One of text lists its `categories`, baseline first. One of numbers may have a unit."""

    name: str
    unit: str = ""
    categories: tuple[str, ...] = ()

    @property
    def input_names(self) -> tuple[str, ...]:
        """The name of each input that the column gives, such as "age" or "colour=red"."""
        if not self.categories:
            return (self.name,)
        return tuple(f"{self.name}={category}" for category in self.categories[1:])


def numbered_names(symbol: str, count: int) -> tuple[str, ...]:
    """Return names such as x₁, x₂ and x₃, or the bare symbol if there is only one."""
    if count == 1:
        return (symbol,)
    return tuple(symbol + str(number).translate(SUBSCRIPTS) for number in range(1, count + 1))


def input_names_of(columns: Sequence[DataColumn]) -> tuple[str, ...]:
    """Return the names of all the inputs that these columns give."""
    return tuple(name for column in columns for name in column.input_names)


def input_spans(columns: Sequence[DataColumn]) -> Iterator[tuple[DataColumn, slice]]:
    """Yield each column with the positions of its inputs among all the inputs."""
    start = 0
    for column in columns:
        stop = start + len(column.input_names)
        yield column, slice(start, stop)
        start = stop


def indicator_positions(columns: Sequence[DataColumn]) -> tuple[int, ...]:
    """Return the positions of the inputs that are indicators."""
    if not any(column.categories for column in columns):
        return ()
    spans = (span for column, span in input_spans(columns) if column.categories)
    return tuple(position for span in spans for position in range(span.start, span.stop))


def encode_columns(columns: Sequence[DataColumn], values: Sequence[Floats | Indices]) -> Floats:
    """Return the (N, inputs) matrix, given each column's numbers or the positions of its categories."""
    input_count = len(input_names_of(columns))
    if not input_count:
        raise InputError(Text("There is no input: a column of text needs two categories or more."))
    check_table_size(len(values[0]), input_count)
    inputs = np.empty((len(values[0]), input_count), order="F")
    for (column, span), cells in zip(input_spans(columns), values, strict=True):
        if column.categories:
            inputs[:, span] = cells[:, None] == np.arange(1, len(column.categories))
        else:
            inputs[:, span.start] = cells
    return inputs


def category_positions(indicators: Floats) -> Indices:
    """Return the position of each row's category, given the (N, k − 1) indicators of one column."""
    return np.asarray(indicators @ np.arange(1, indicators.shape[1] + 1), dtype=np.intp)


def has_valid_indicators(columns: Sequence[DataColumn], inputs: Floats) -> bool:
    """Return whether each row of the (N, inputs) matrix is in exactly one category of each text column."""
    blocks = (inputs[:, span] for column, span in input_spans(columns) if column.categories)
    return all(np.isin(block, (0, 1)).all() and (block.sum(axis=1) <= 1).all() for block in blocks)


def check_category_count(name: str, count: int) -> None:
    """Refuse a column of text with too many categories."""
    if count > MAX_TEXT_CATEGORIES:
        message = Text("Column {column} has {count:,} categories; the limit is {limit}. Leave it out.")
        raise InputError(message.given(column=name, count=count, limit=MAX_TEXT_CATEGORIES))


def check_table_size(rows: int, terms: int) -> None:
    """Refuse a table whose matrix of features would be beyond the limits."""
    if terms > MAX_TERMS:
        message = Text(
            "The model would have {terms:,} terms; the limit is {limit:,}. "
            "Use fewer columns or a lower degree."
        )
        raise InputError(message.given(terms=terms, limit=MAX_TERMS))
    if rows * terms > MAX_FEATURE_CELLS:
        message = Text(
            "{rows:,} rows by {terms:,} terms are more than the limit of {limit:,} cells. "
            "Use fewer rows, fewer columns or a lower degree."
        )
        raise InputError(message.given(rows=rows, terms=terms, limit=MAX_FEATURE_CELLS))
