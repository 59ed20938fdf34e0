"""Orange's headers: rows of names, types and flags, or one row of names with prefixes such as cD#."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from regviz.files.tables.headers import Row
from regviz.files.tables.table import Role

_CONTINUOUS = {"c", "continuous", "numeric", "n"}
_DISCRETE = {"d", "discrete", "categorical"}
_OTHER_TYPES = {"s", "string", "text", "t", "time"}
_TYPES = _CONTINUOUS | _DISCRETE | _OTHER_TYPES
_LABEL_FLAGS = {"c", "class"}
_ASIDE_FLAGS = {"m", "meta", "i", "ignore", "w", "weight"}
_PREFIXED = re.compile(r"([cmiw]?)([CDST]?)(?<=\w)#(.+)")


def read_orange_header(rows: Sequence[Row]) -> tuple[Row, list[Role], int] | None:
    """The names, their roles and the number of header rows, if `rows` begins with such a header."""
    if len(rows) > 2 and _are_types(rows[1]) and not _are_types(rows[0]):
        # A row of flags with no flag in it is empty, and so is gone.
        flags = rows[2] if _are_flags(rows[2]) else []
        described = zip_longest(rows[1], flags, fillvalue="")
        return rows[0], [_role(kind.strip().lower(), flag) for kind, flag in described], 3 if flags else 2
    prefixed = [_PREFIXED.fullmatch(cell.strip()) for cell in rows[0]]
    if len(rows[0]) > 2 and any(prefixed) and not any(_PREFIXED.match(cell) for cell in rows[-1]):
        names = [match[3] if match else cell for match, cell in zip(prefixed, rows[0], strict=True)]
        return names, [_role(match[2].lower(), match[1]) if match else Role.UNSTATED for match in prefixed], 1
    return None


def _are_types(row: Row) -> bool:
    kinds = [cell.strip().lower() for cell in row]
    # A discrete type may be written as its values, with blanks between them.
    return sum(kind in _CONTINUOUS for kind in kinds) > 1 and all(
        not kind or kind in _TYPES or " " in kind for kind in kinds
    )


def _are_flags(row: Row) -> bool:
    known = _LABEL_FLAGS | _ASIDE_FLAGS
    return all("=" in cell or known.issuperset(cell.lower().split()) for cell in row)


def _role(kind: str, flags: str) -> Role:
    given = set(flags.lower().split())
    if given & _ASIDE_FLAGS:
        return Role.ASIDE
    if given & _LABEL_FLAGS:
        return Role.LABEL
    if kind in _OTHER_TYPES:
        return Role.ASIDE
    return Role.CATEGORY if kind in _DISCRETE or " " in kind else Role.UNSTATED
