"""Limits on the structure of a lesson file. They are checked on its text, before it is parsed.

`tomllib` takes time and memory that grow with the square of a dotted key's length, and about a kilobyte for
each table that a key makes.
"""

from __future__ import annotations

import re

from regviz.core.text import InputError, Text

MAX_NESTING = 10
MAX_KEYS = 100_000

# Each closing quote is optional, so that an unclosed string is scanned only once.
_STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}"""
    r"""|"(?:[^"\\\n]++|\\.)*+"?"""
    r"""|'[^'\n]*+'?"""
    r"|#[^\n]*+",
    re.DOTALL,
)
_LONG_KEY = re.compile(rf"\.(?:[ \t]*+[\w-]++[ \t]*+\.){{{MAX_NESTING - 1}}}")
_BRACKET = re.compile(r"[\[\]{}]")
# A key before its "=", or the name in a table's header.
_KEY = re.compile(r"(?:^|[{,])([\w. \t-]++)=|^[ \t]*+\[\[?+([\w. \t-]++)\]", re.MULTILINE)
_STEP_HEADER = re.compile(r"\[\[[ \t]*+step[ \t]*+\]\]")


def check_structure(text: str) -> None:
    """Raises InputError if the file nests too deeply, or has too many keys."""
    # A quoted key counts like any other, so a string leaves a letter behind.
    bare = _STRING_OR_COMMENT.sub(lambda found: "" if found[0][0] == "#" else "s", text)
    if (position := _too_deep_at(bare)) is not None:
        cause = Text("keys, tables and lists may be nested at most {limit} deep", limit=MAX_NESTING)
        number = len(_STEP_HEADER.findall(bare, 0, position))
        raise InputError(Text("Step {number}, {cause}", number=number, cause=cause) if number else cause)
    keys = 0
    for found in _KEY.finditer(bare):
        keys += 1 + found[0].count(".")
        if keys > MAX_KEYS:
            raise InputError(Text("A lesson can have at most {limit:,} keys.", limit=MAX_KEYS))


def _too_deep_at(bare: str) -> int | None:
    """Returns where a dotted key has too many parts, or too many brackets are open."""
    if long_key := _LONG_KEY.search(bare):
        return long_key.start()
    depth = 0
    for bracket in _BRACKET.finditer(bare):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_NESTING:
            return bracket.start()
    return None
