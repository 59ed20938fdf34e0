"""Weka's ARFF: @attribute lines, then dense or sparse rows after @data."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from regviz.core.text import InputError, Text
from regviz.files.tables.limits import check_rows, check_shape
from regviz.files.tables.lines import Line, is_comment
from regviz.files.tables.messages import excerpt, wrong_length
from regviz.files.tables.table import Role, Table, build_table

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(\S.*)", re.IGNORECASE)
_TOKEN = re.compile(rf"{_QUOTED}|%.*|,|[^\s,%]+")
_WEIGHT = re.compile(r",\s*\{[^{}]*\}$")
_ESCAPE = re.compile(r"\\(.)")


@dataclass(frozen=True)
class Attribute:
    """`default` is what a sparse row means by leaving the value out."""

    name: str
    role: Role
    default: str


def is_arff(lines: Sequence[Line]) -> bool:
    first = next((line for _, line in lines if not is_comment(line)), "")
    return first.lstrip().lower().startswith(("@relation", "@attribute"))


def read_arff(lines: Sequence[Line]) -> Table:
    content = [(row, line.strip()) for row, line in lines if not is_comment(line)]
    start = next((at for at, (_, line) in enumerate(content) if line.lower().startswith("@data")), None)
    if start is None:
        raise InputError(Text("The ARFF file has no @data line."))
    declared = [(row, line) for row, line in content[:start] if line.lower().startswith("@attribute")]
    attributes = [_attribute(row, line) for row, line in declared]
    data = content[start + 1 :]
    check_rows(len(data))
    check_shape(len(data), len(attributes), sum(len(line) for _, line in data))
    rows = [_row(row, _WEIGHT.sub("", line), attributes) for row, line in data]
    roles = [attribute.role for attribute in attributes]
    if roles[-1:] == [Role.CATEGORY] and roles.count(Role.CATEGORY) == 1:
        roles[-1] = Role.LABEL
    names = [attribute.name for attribute in attributes]
    return build_table(list(zip(*rows, strict=True)), [row for row, _ in data], names, roles, usual_mark=".")


def _attribute(row: int, line: str) -> Attribute:
    match = _ATTRIBUTE.match(line)
    if not match or match[2].lower().startswith("relational"):
        raise InputError(
            Text('Row {row}: the attribute in "{cell}" cannot be read.', row=row, cell=excerpt(line))
        )
    name, kind = _unquoted(match[1]), match[2]
    if kind.startswith("{"):
        return Attribute(name, Role.CATEGORY, "".join(_cells(kind.strip("{}"))[:1]))
    return Attribute(name, Role.ASIDE if kind.lower().startswith("date") else Role.UNSTATED, "0")


def _row(row: int, line: str, attributes: Sequence[Attribute]) -> list[str]:
    if line.startswith("{"):
        return _sparse_row(row, line, attributes)
    cells = _cells(line)
    if len(cells) < len(attributes) or any(cells[len(attributes) :]):
        raise wrong_length(row, len(cells), len(attributes))
    return cells[: len(attributes)]


def _sparse_row(row: int, line: str, attributes: Sequence[Attribute]) -> list[str]:
    cells = [attribute.default for attribute in attributes]
    tokens = [token for token in _tokens(line[1:].rpartition("}")[0]) if token != ","]
    indices = [int(token) for token in tokens[::2] if token.isdecimal() and len(token) < 10]
    if "}" not in line or 2 * len(indices) != len(tokens) or any(index >= len(cells) for index in indices):
        raise InputError(Text("Row {row} is not a sparse ARFF row of indices and values.", row=row))
    for index, value in zip(indices, tokens[1::2], strict=True):
        cells[index] = _unquoted(value)
    return cells


def _cells(line: str) -> list[str]:
    """The values between commas, or between blanks where a line has no commas."""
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
