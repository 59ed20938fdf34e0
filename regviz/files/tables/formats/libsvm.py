"""LIBSVM text: on each line a label, then index:value pairs. A value that is left out is 0."""

import re
from collections.abc import Sequence

from regviz.core.text import InputError, Text
from regviz.files.tables.cells import sample
from regviz.files.tables.formats.text import NumberedLine, is_comment
from regviz.files.tables.limits import check_rows, check_shape
from regviz.files.tables.messages import excerpt
from regviz.files.tables.options import ReadOptions
from regviz.files.tables.raw import Declared, RawColumn, RawTable

_OPENING = re.compile(
    r"\s*(?!\d+[-/.]\d+[-/.])[^\s:;]+(?<!,)\s+(?:qid:\d+\s+)?\d+:[^\s:;,]+(?:\s+\d+:|\s*$|\s*#)"
)
_PAIR = re.compile(r"(\d{1,18}):([^:]+)")


def is_libsvm(lines: Sequence[NumberedLine]) -> bool:
    """Return whether the first line and most others open with a label and a pair.

    A date before a time, or a header above numbers and times, shows that 12:30 is no pair.
    """
    # A label alone is the point at the origin.
    tried = [line for _, line in sample(lines) if not is_comment(line) and len(line.split(None, 1)) > 1]
    matches = [bool(_OPENING.match(line)) for line in tried]
    return 2 * sum(matches) > len(tried) and ":" in tried[0]


def read_libsvm(lines: Sequence[NumberedLine], settings: ReadOptions) -> RawTable:
    """Return the features and then the label, so that feature 1 is column 1."""
    texts = {number: line.partition("#")[0].strip() for number, line in lines if not is_comment(line)}
    texts = {number: text for number, text in texts.items() if text}
    check_rows(len(texts))
    labels = []
    features: dict[int, list[str]] = {}
    for row_index, (number, text) in enumerate(texts.items()):
        label, *pairs = text.split()
        if ":" in label:
            raise InputError(Text("Row {row} has no label.", row=number))
        labels.append(label)
        for index, value in _values(number, pairs).items():
            if index not in features:
                check_shape(len(texts), index + 1)
                features[index] = ["0"] * len(texts)
            features[index][row_index] = value
    zeros = ["0"] * len(texts)
    first = 0 if 0 in features else 1  # scikit-learn counts from 0.
    columns = [
        RawColumn(features.get(index, zeros)) for index in range(first, max([first + 1, *features]) + 1)
    ]
    return RawTable([*columns, RawColumn(labels, declared=Declared.TARGET)], list(texts), settings)


def _values(line_number: int, pairs: Sequence[str]) -> dict[int, str]:
    values: dict[int, str] = {}
    for pair in pairs:
        match = _PAIR.fullmatch(pair)
        if match and int(match[1]) not in values:
            values[int(match[1])] = match[2]
        elif not pair.startswith("qid:"):
            message = Text(
                'Row {row}: "{cell}" is not a LIBSVM pair of a new index and a value, such as 2:0.5.'
            )
            raise InputError(message.given(row=line_number, cell=excerpt(pair)))
    return values
