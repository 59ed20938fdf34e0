"""Writing TOML compactly. tomli_w would give each number of a list a line of its own."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import tomli_w

_LINE_LENGTH = 100


def table_lines(fields: dict[str, Any], prefix: str = "") -> Iterator[str]:
    """Yield the `key = value` lines of a table.

    A value that is too long for one line is spread out: a table as dotted keys, and a list one item to a
    line. A list of three or more rows, such as points, is always spread out.
    """
    for name, value in fields.items():
        key = prefix + _key(name)
        if _has_rows(value) or len(line := f"{key} = {_inline(value)}") > _LINE_LENGTH:
            yield from _spread(key, value)
        else:
            yield line


def _spread(key: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict) and value:
        yield from table_lines(value, f"{key}.")
    elif isinstance(value, list | tuple):
        yield f"{key} = ["
        yield from (f"  {_inline(item)}," for item in value)
        yield "]"
    else:
        yield f"{key} = {_inline(value)}"


def _has_rows(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_has_rows, value.values()))
    return isinstance(value, list) and len(value) > 2 and isinstance(value[0], list)


def _key(name: str) -> str:
    return tomli_w.dumps({name: 0}).removesuffix(" = 0\n")


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(name)} = {_inline(inner)}" for name, inner in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, float):
        return repr(float(value))
    return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")
