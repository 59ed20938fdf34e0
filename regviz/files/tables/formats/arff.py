"""Weka's ARFF and KEEL's variant of it: @attribute lines, then dense or sparse rows after @data."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from regviz.core.text import InputError, Text
from regviz.files.tables.formats.text import NumberedLine, is_comment
from regviz.files.tables.limits import check_rows, check_shape
from regviz.files.tables.messages import excerpt, wrong_length
from regviz.files.tables.options import ReadOptions
from regviz.files.tables.raw import Cells, Declared, RawColumn, RawTable

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(\S.*)", re.IGNORECASE)
_OUTPUTS = re.compile(r"@outputs?\s+(.*)", re.IGNORECASE)
_TOKEN = re.compile(rf"{_QUOTED}|%.*|,|[^\s,%]+")
_INSTANCE_WEIGHT = re.compile(r",\s*\{[^{}]*\}$")
_ESCAPE = re.compile(r"\\(.)")


@dataclass(frozen=True)
class ArffAttribute:
    """A declared column. `default` is what a sparse row means by leaving its value out."""

    name: str
    is_nominal: bool
    default: str


def is_arff(lines: Sequence[NumberedLine]) -> bool:
    """Return whether the first line that is no comment is an ARFF declaration."""
    first = next((line for _, line in lines if not is_comment(line)), "")
    return first.lstrip().lower().startswith(("@relation", "@attribute"))


def read_arff(lines: Sequence[NumberedLine], settings: ReadOptions) -> RawTable:
    """Return the columns. The target is KEEL's output, or else the last attribute if it alone is nominal."""
    # Only % starts a comment in ARFF, so a row of data may start with #.
    content = [(number, text) for number, line in lines if not (text := line.strip()).startswith("%")]
    start = next((index for index, (_, line) in enumerate(content) if line.lower().startswith("@data")), None)
    if start is None:
        raise InputError(Text("The ARFF file has no @data line."))
    declarations = content[:start]
    attributes = [_attribute(*each) for each in declarations if each[1].lower().startswith("@attribute")]
    data = [
        (number, line) for number, line in content[start + 1 :] if not line.startswith(("# ", "//", "```"))
    ]
    check_rows(len(data))
    check_shape(len(data), len(attributes), sum(len(line) for _, line in data))
    rows = [_row(number, _INSTANCE_WEIGHT.sub("", line), attributes) for number, line in data]

    targets = [
        name for _, line in declarations if (match := _OUTPUTS.match(line)) for name in _cells(match[1])
    ]
    if not targets and [each for each in attributes if each.is_nominal] == attributes[-1:]:
        targets = [each.name for each in attributes[-1:]]
    columns = []
    for index, attribute in enumerate(attributes):
        declared = Declared.CATEGORY if attribute.is_nominal else Declared.NOTHING
        cells = [row[index] for row in rows]
        columns.append(
            RawColumn(cells, attribute.name, Declared.TARGET if attribute.name in targets else declared)
        )
    return RawTable(columns, [number for number, _ in data], settings)


def _attribute(line_number: int, line: str) -> ArffAttribute:
    match = _ATTRIBUTE.match(line)
    if not match or match[2].lower().startswith("relational"):
        message = Text('Row {row}: the attribute in "{cell}" cannot be read.')
        raise InputError(message.given(row=line_number, cell=excerpt(line)))
    name, attribute_type = _unquoted(match[1]), match[2]
    if attribute_type.startswith("{"):
        return ArffAttribute(name, is_nominal=True, default="".join(_cells(attribute_type.strip("{}"))[:1]))
    return ArffAttribute(name, is_nominal=False, default="0")


def _row(line_number: int, line: str, attributes: Sequence[ArffAttribute]) -> Cells:
    if line.startswith("{"):
        return _sparse_row(line_number, line, attributes)
    cells = _cells(line)
    if len(cells) < len(attributes) or any(cells[len(attributes) :]):
        raise wrong_length(line_number, len(cells), len(attributes))
    return cells


def _sparse_row(line_number: int, line: str, attributes: Sequence[ArffAttribute]) -> Cells:
    cells = [attribute.default for attribute in attributes]
    tokens = [token for token in _tokens(line[1:].rpartition("}")[0]) if token != ","]
    indices = [int(token) for token in tokens[::2] if token.isdecimal() and len(token) < 10]
    if "}" not in line or 2 * len(indices) != len(tokens) or any(index >= len(cells) for index in indices):
        raise InputError(Text("Row {row} is not a sparse ARFF row of indices and values.", row=line_number))
    for index, value in zip(indices, tokens[1::2], strict=True):
        cells[index] = _unquoted(value)
    return cells


def _cells(line: str) -> Cells:
    """Return the values between commas, or between blanks if the line has no commas."""
    tokens = _tokens(line)
    if "," not in tokens:
        return [_unquoted(token) for token in tokens]
    cells: list[list[str]] = [[]]
    for token in tokens:
        if token == ",":
            cells.append([])
        else:
            cells[-1].append(_unquoted(token))
    return [" ".join(words) for words in cells]


def _tokens(line: str) -> list[str]:
    return [token for token in _TOKEN.findall(line) if not token.startswith("%")]


def _unquoted(token: str) -> str:
    is_quoted = len(token) > 1 and token[0] == token[-1] and token[0] in "'\""
    return _ESCAPE.sub(r"\1", token[1:-1]) if is_quoted else token
