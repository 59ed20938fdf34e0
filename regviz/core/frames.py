"""Reading the `points` and `names` of the library's functions, where the points may be a data frame.

A data frame is any object that lists its `columns` and gives each one by its name, as those of pandas and
Polars do. Neither library is imported.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from regviz.core import checks
from regviz.core.arrays import Floats, Indices
from regviz.core.columns import DataColumn, check_category_count, encode_columns, input_names_of
from regviz.core.text import InputError, Text

Names = Iterable[str | DataColumn]


def named_inputs(points: Any, names: Names | None) -> tuple[Floats, tuple[DataColumn, ...]]:
    """Return the (N, inputs) matrix, and its columns if the points or `names` name them."""
    given = None if names is None else _checked_names(names)
    if not _is_data_frame(points):
        inputs = checks.checked_inputs(points)
        if given is not None and len(inputs):
            _check_name_count(len(input_names_of(given)), inputs.shape[1])
        return inputs, given or ()
    keys = _keys(points)
    columns, values = zip(*(_read_column(key, points[key]) for key in keys), strict=True)
    if given is not None:
        _check_name_count(len(given), len(columns))
        columns = tuple(replace(old, name=new.name) for old, new in zip(columns, given, strict=True))
    return encode_columns(columns, values), columns


def inputs_like(points: Any, columns: Sequence[DataColumn], input_count: int) -> Floats:
    """Return new points as the (N, `input_count`) matrix of a model that was fitted to these columns.

    The columns of a data frame are found by name, or by position if it has none of the names.
    """
    if not (columns and _is_data_frame(points)):
        return checks.checked_inputs(points, input_count)
    by_name = {str(key): key for key in _keys(points)}
    missing = [column.name for column in columns if column.name not in by_name]
    if len(missing) == len(columns) == len(by_name):
        keys = list(by_name.values())
    elif missing:
        raise InputError(Text("the points have no column {column}", column=missing[0]))
    else:
        keys = [by_name[column.name] for column in columns]
    values = [_values_like(column, points[key]) for column, key in zip(columns, keys, strict=True)]
    return encode_columns(columns, values)


def _is_data_frame(points: object) -> bool:
    return hasattr(points, "columns") and hasattr(points, "__getitem__")


def _keys(frame: Any) -> list[Any]:
    keys = list(frame.columns)
    if not keys or len(set(map(str, keys))) < len(keys):
        raise InputError(Text("a data frame needs one or more columns, each with a name of its own"))
    return keys


def _checked_names(names: Names) -> tuple[DataColumn, ...]:
    listed = list(names) if isinstance(names, Iterable) and not isinstance(names, str) else []
    if not listed or not all(isinstance(name, str | DataColumn) for name in listed):
        raise InputError(Text("names must be a list with one text for each column"))
    return tuple(DataColumn(str(name)) if isinstance(name, str) else name for name in listed)


def _check_name_count(count: int, expected: int) -> None:
    if count != expected:
        message = Text("{expected} columns need {expected} names, not {count}")
        raise InputError(message.given(expected=expected, count=count))


def _read_column(key: object, series: Any) -> tuple[DataColumn, Floats | Indices]:
    """Return the description of a column, with its numbers or the positions of its categories."""
    name = str(key)
    cells = np.asarray(series)
    is_declared = str(getattr(series, "dtype", "")).lower().startswith("categor")
    # A few words among numbers are slips to report, and do not make the column one of text.
    if not is_declared and (cells.dtype.kind not in "OU" or _are_mostly_numbers(cells)):
        return DataColumn(name), _numbers(name, cells)
    distinct = set(_texts(name, cells))
    check_category_count(name, len(distinct))
    are_numbers = cells.dtype.kind in "iuf"
    categories = sorted(distinct, key=float) if are_numbers else sorted(sorted(distinct), key=str.casefold)
    column = DataColumn(name, categories=tuple(categories))
    return column, _values_like(column, cells)


def _values_like(column: DataColumn, series: Any) -> Floats | Indices:
    cells = np.asarray(series)
    if not column.categories:
        return _numbers(column.name, cells)
    positions = {category: position for position, category in enumerate(column.categories)}
    try:
        return np.array([positions[text] for text in _texts(column.name, cells)], dtype=np.intp)
    except KeyError as error:
        message = Text('Column {column} has the category "{name}", which the training set lacks.')
        raise InputError(message.given(column=column.name, name=error.args[0])) from None


def _number_or_nan(cell: Any) -> float:
    try:
        return float(cell)
    except (TypeError, ValueError, OverflowError):
        return np.nan


def _are_mostly_numbers(cells: Any) -> bool:
    words = sum(isinstance(cell, str) and np.isnan(_number_or_nan(cell)) for cell in cells.tolist())
    numbers = np.count_nonzero(~np.isnan([_number_or_nan(cell) for cell in cells.tolist()]))
    return bool(numbers >= words)


def _numbers(name: str, cells: Any) -> Floats:
    if cells.dtype.kind in "biuf":
        numbers = np.asarray(cells, dtype=float)
    elif cells.dtype.kind in "OU":
        numbers = np.array([_number_or_nan(cell) for cell in cells.tolist()])
    else:
        raise InputError(Text("column {column} must hold real numbers or text", column=name))
    if not np.isfinite(numbers).all():
        row = int(np.isfinite(numbers).argmin())
        message = Text('Row {row}, column {column}: "{cell}" is not a finite number.')
        raise InputError(message.given(row=row + 1, column=name, cell=str(cells[row])[:40]))
    return numbers


def _texts(name: str, cells: Any) -> list[str]:
    """Return each cell as text. A missing value, such as None or NaN, is refused."""
    for row, cell in enumerate(cells.tolist(), 1):
        if not isinstance(cell, str) and np.isnan(_number_or_nan(cell)):
            raise InputError(Text("Row {row}, column {column}: the value is missing.", row=row, column=name))
    return list(map(str, cells.tolist()))
