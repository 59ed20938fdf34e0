"""LIBSVM text: a label, then index:value pairs. A value that is left out is 0."""

import re
from collections.abc import Sequence

from regviz.core.text import InputError, Text
from regviz.files.tables.cells import sample
from regviz.files.tables.limits import check_rows, check_shape
from regviz.files.tables.lines import Line, is_comment
from regviz.files.tables.messages import excerpt
from regviz.files.tables.table import Role, Table, build_table

_OPENING = re.compile(r"\s*[^\s:;]+\s+(?:qid:\d+\s+)?\d+:[^\s:;]+(?:\s+\d+:|\s*$|\s*#)")
_PAIR = re.compile(r"(\d{1,18}):([^:]+)")


def is_libsvm(lines: Sequence[Line]) -> bool:
    # A bare label is the point at the origin.
    tried = [line for _, line in sample(lines) if not is_comment(line) and len(line.split(None, 1)) > 1]
    return 2 * sum(bool(_OPENING.match(line)) for line in tried) > len(tried)


def read_libsvm(lines: Sequence[Line]) -> Table:
    """The label goes last, so that feature 1 is column 1."""
    rows = [
        (row, text) for row, line in lines if not is_comment(line) and (text := line.split("#")[0].strip())
    ]
    check_rows(len(rows))
    labels = []
    features: dict[int, list[str]] = {}
    for at, (row, text) in enumerate(rows):
        label, *pairs = text.split()
        if ":" in label:
            raise InputError(Text("Row {row} has no label.", row=row))
        labels.append(label)
        for index, value in _values(row, pairs).items():
            if index not in features:
                check_shape(len(rows), index + 1)
                features[index] = ["0"] * len(rows)
            features[index][at] = value
    zeros = ["0"] * len(rows)
    # scikit-learn counts from 0.
    first = 0 if 0 in features else 1
    indices = range(first, max([first + 1, *features]) + 1)
    cells = [features.get(index, zeros) for index in indices]
    roles = [Role.UNSTATED] * len(cells) + [Role.LABEL]
    return build_table([*cells, labels], [row for row, _ in rows], roles=roles, usual_mark=".")


def _values(row: int, pairs: Sequence[str]) -> dict[int, str]:
    values: dict[int, str] = {}
    for pair in pairs:
        match = _PAIR.fullmatch(pair)
        if match and int(match[1]) not in values:
            values[int(match[1])] = match[2]
        elif not pair.startswith("qid:"):
            raise InputError(
                Text(
                    'Row {row}: "{cell}" is not a LIBSVM pair of a new index and a value, such as 2:0.5.',
                    row=row,
                    cell=excerpt(pair),
                )
            )
    return values
