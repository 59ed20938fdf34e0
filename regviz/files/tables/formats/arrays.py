"""Files of named arrays: MATLAB's .mat, read by SciPy, and NumPy's .npy and .npz.

Arrays with the same number of rows become the columns of one table, with the target (y) last. Those named
for a test or validation set, such as Xtest and ytest, form tables of their own. Each table is called a
sheet, because the user chooses among them as among the sheets of a workbook.
"""

import io
import math
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import IO, Any
from zipfile import ZipFile

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from regviz.core.text import InputError, Text
from regviz.files.tables.cells import fold
from regviz.files.tables.formats.mat_structure import check_mat_structure
from regviz.files.tables.limits import check_rows, check_shape, check_unpacked_size
from regviz.files.tables.messages import no_such_sheet
from regviz.files.tables.options import ReadOptions
from regviz.files.tables.raw import Declared, NumberCells, RawColumn, RawTable

Arrays = dict[str, NDArray[Any]]

# Matches "train", "test" or "val" in a name such as Xtest, X_test, testX or dataTest.
# It does not match in strain, interval or test1.
_SPLIT = re.compile(
    r"_?(?:(?<![a-z])|(?<=^[xy])|(?-i:(?=[A-Z])))(train|test|val(?!u))(?:ing|idation|id)?(?:_set)?(?!\d)_?",
    re.IGNORECASE,
)
_LABEL_NAME = re.compile(r"labels?|targets?|class(es)?", re.IGNORECASE)
# An array with so few rows and so many columns is taken to have one point per column, and is transposed.
_MOST_ROWS_WHEN_TRANSPOSED = 3
_LEAST_COLUMNS_WHEN_TRANSPOSED = 5


def read_npy(data: bytes, options: ReadOptions) -> RawTable:
    """Return the table in a file of one NumPy array."""
    return _table({"": _load_npy(io.BytesIO(data))}, options)


def read_npz(archive: ZipFile, options: ReadOptions) -> RawTable:
    """Return a table from an archive of NumPy arrays."""
    arrays = {}
    for name in archive.namelist():
        with archive.open(name) as member:
            arrays[name.removesuffix(".npy")] = _load_npy(member)
    return _table(arrays, options)


def read_mat(data: bytes, options: ReadOptions) -> RawTable:
    """Return a table from a MATLAB file of version 5 to 7."""
    from scipy.io.matlab import loadmat

    check_mat_structure(data)
    with warnings.catch_warnings(action="error", category=UserWarning):
        # SciPy documents that it takes an open file, though its type stubs do not.
        variables = loadmat(io.BytesIO(data), simplify_cells=True, spmatrix=False)  # type: ignore[arg-type]
    return _table(dict(_mat_arrays(variables)), options)


def _load_npy(file: IO[bytes]) -> NDArray[Any]:
    read_header = npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
    shape, _, dtype = read_header(file)
    if dtype.hasobject:
        raise InputError(
            Text("The file holds pickled Python objects, which could run code. Save plain arrays.")
        )
    check_unpacked_size(math.prod(shape) * max(dtype.itemsize, 1))
    file.seek(0)
    return npy.read_array(file, allow_pickle=False)


def _mat_arrays(variables: Mapping[str, Any]) -> Iterator[tuple[str, NDArray[Any]]]:
    """Yield the arrays among MATLAB's variables and among the fields of its structs."""
    for name, value in variables.items():
        if name.startswith("__"):
            continue
        if isinstance(value, dict):
            yield from _mat_arrays(value)
        elif hasattr(value, "toarray"):
            yield name, _dense(value)
        elif isinstance(value, np.ndarray):
            is_cell_of_text = value.dtype == object and all(isinstance(item, str) for item in value.flat)
            if is_cell_of_text or not value.dtype.hasobject:
                yield name, value


def _dense(sparse: Any) -> NDArray[Any]:
    """Return a sparse matrix as an array. SciPy would write outside the array for an impossible index."""
    check_shape(*sparse.shape)
    sparse.check_format(full_check=True)
    if (np.diff(sparse.indptr) < 0).any():
        raise ValueError("the columns of a sparse matrix are out of order")
    return np.asarray(sparse.toarray())


def _table(arrays: Arrays, options: ReadOptions) -> RawTable:
    """Return the chosen table, with the file's test set if that has the same columns."""
    sheets = _group(arrays)
    if not sheets:
        raise InputError(Text("The file holds no arrays of one or two dimensions that form two columns."))
    title = next(iter(sheets)) if options.sheet is None else _find_sheet(sheets, options.sheet)
    table = _sheet(title, sheets)
    tests = [
        other for other in sheets if _split_of(other) == "test" and len(sheets[other]) == len(sheets[title])
    ]
    if tests and _split_of(title) == "train":
        return replace(table, test=_sheet(tests[0], sheets))
    return table


def _group(arrays: Arrays) -> dict[str, Arrays]:
    """Return the tables that the arrays form, by title, with the likeliest training set first."""
    usable = {
        name: array
        for name, array in arrays.items()
        if array.ndim in (1, 2) and array.size > 1 and (array.dtype.kind in "biufSUOM" or array.dtype.names)
    }
    vector_lengths = {array.size for array in usable.values() if array.size in array.shape}
    groups: dict[tuple[str, int], Arrays] = defaultdict(dict)
    for name, array in usable.items():
        array = _with_points_in_rows(array, vector_lengths)
        groups[_split_of(name), len(array)][name] = array
    ranked = sorted(groups, key=lambda key: (key[0] != "train", _target_of(groups[key]) is None, -key[1]))
    # A single vector, such as the names of the features, is no table.
    tables = [groups[key] for key in ranked if _width(groups[key]) > 1]
    return {", ".join(table): table for table in tables}


def _with_points_in_rows(array: NDArray[Any], vector_lengths: set[int]) -> NDArray[Any]:
    """Return the array with shape (N, columns). A vector in the file, such as y, has length N."""
    # This is true of a vector, whether its shape is (N,), (N, 1) or (1, N).
    if array.size in array.shape:
        return array.reshape(-1, 1)
    rows, columns = array.shape
    if rows in vector_lengths or columns <= rows:
        return array
    is_flat = rows <= _MOST_ROWS_WHEN_TRANSPOSED and columns >= _LEAST_COLUMNS_WHEN_TRANSPOSED
    return array.T if is_flat or columns in vector_lengths else array


def _sheet(title: str, sheets: Mapping[str, Arrays]) -> RawTable:
    arrays = sheets[title]
    row_count = len(next(iter(arrays.values())))
    check_rows(row_count)
    check_shape(row_count, _width(arrays))
    target = _target_of(arrays)
    columns = []
    for name in sorted(arrays, key=lambda name: name == target):
        array, stem = arrays[name], _stem(name)
        if array.dtype.names:
            columns += [
                RawColumn(_cells(array[field].reshape(row_count)), field) for field in array.dtype.names
            ]
        elif array.shape[1] == 1:
            declared = Declared.TARGET if name == target else Declared.NOTHING
            columns.append(RawColumn(_cells(array[:, 0]), stem, declared))
        else:
            for position, values in enumerate(array.T, 1):
                columns.append(RawColumn(_cells(values), f"{stem}{position}" if len(arrays) > 1 else ""))
    return RawTable(columns, range(1, row_count + 1), ReadOptions(sheet=title), tuple(sheets))


def _cells(values: NDArray[Any]) -> Sequence[str]:
    return NumberCells(values.astype(float)) if values.dtype.kind in "biuf" else values.astype(str).tolist()


def _width(arrays: Arrays) -> int:
    return sum(len(array.dtype.names or ()) or array.shape[1] for array in arrays.values())


def _target_of(arrays: Arrays) -> str | None:
    """Return the name of the array that holds the targets. Among x, y and z, y is only a coordinate."""
    labels = [name for name in arrays if _LABEL_NAME.fullmatch(_stem(name))]
    ys = [name for name in arrays if _stem(name).lower() == "y" and len(arrays) == 2]
    return next(iter(labels + ys), None)


def _find_sheet(sheets: Mapping[str, Arrays], wanted: str) -> str:
    """Return the title of the table that has this title, this array or this position."""
    for position, (title, arrays) in enumerate(sheets.items(), 1):
        if fold(wanted) in map(fold, [title, *arrays, str(position)]):
            return title
    raise no_such_sheet(wanted, (f'"{title}"' for title in sheets))


def _split_of(name: str) -> str:
    """Return "train", "test" or "val". An array whose name says none of them is for training."""
    return match[1].lower() if (match := _SPLIT.search(name)) else "train"


def _stem(name: str) -> str:
    """Return the name without "train" or "test", so that both sets have the same column names."""
    return _SPLIT.sub("", name) or name
