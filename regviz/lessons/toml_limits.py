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
# A dotted key with more than MAX_NESTING parts.
_LONG_KEY = re.compile(rf"\.(?:[ \t]*+[\w-]++[ \t]*+\.){{{MAX_NESTING - 1}}}")
_BRACKET = re.compile(r"[\[\]{}]")
# A key before its "=", or the name in a table's header.
_KEY = re.compile(r"(?:^|[{,])([\w. \t-]++)=|^[ \t]*+\[\[?+([\w. \t-]++)\]", re.MULTILINE)
_STEP_HEADER = re.compile(r"\[\[[ \t]*+step[ \t]*+\]\]")


def check_structure(text: str) -> None:
    """Raise InputError if the TOML text nests too deeply, or has too many keys."""
    # Comments are removed. Each string becomes one letter, so that a quoted key still counts as a key.
    skeleton = _STRING_OR_COMMENT.sub(lambda match: "" if match[0][0] == "#" else "s", text)
    if (position := _too_deep_at(skeleton)) is not None:
        cause = Text("keys, tables and lists may be nested at most {limit} deep", limit=MAX_NESTING)
        number = len(_STEP_HEADER.findall(skeleton, 0, position))
        raise InputError(Text("Step {number}, {cause}", number=number, cause=cause) if number else cause)
    key_count = 0
    for match in _KEY.finditer(skeleton):
        key_count += 1 + match[0].count(".")
        if key_count > MAX_KEYS:
            raise InputError(Text("A lesson can have at most {limit:,} keys.", limit=MAX_KEYS))


def _too_deep_at(skeleton: str) -> int | None:
    """Return the position at which a dotted key has too many parts or too many brackets are open, if any."""
    if long_key := _LONG_KEY.search(skeleton):
        return long_key.start()
    depth = 0
    for bracket in _BRACKET.finditer(skeleton):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_NESTING:
            return bracket.start()
    return None
