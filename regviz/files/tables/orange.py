"""The headers of Orange's files: rows of names, types and flags, or names with prefixes such as cD#."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from regviz.files.tables.raw import Cells, Declared

_CONTINUOUS = {"c", "continuous", "numeric", "n"}
_DISCRETE = {"d", "discrete", "categorical"}
_TEXT = {"s", "string", "text"}
_TYPES = _CONTINUOUS | _DISCRETE | _TEXT | {"t", "time"}
_TARGET_FLAGS = {"c", "class"}
_IGNORED_FLAGS = {"m", "meta", "i", "ignore", "w", "weight"}
_PREFIXED = re.compile(r"([cmiw]?)([CDST]?)(?<=\w)#(.+)")


def read_orange_header(rows: Sequence[Cells]) -> tuple[Cells, list[Declared], int] | None:
    """Return the names, what each column is declared as, and the number of header rows; or else None."""
    if len(rows) > 2 and _are_types(rows[1]) and not _are_types(rows[0]):
        # A row of flags with no flag in it is empty, and so is gone.
        flags = rows[2] if _are_flags(rows[2]) else []
        described = zip_longest(rows[1], flags, fillvalue="")
        return rows[0], [_declared(kind.strip().lower(), flag) for kind, flag in described], 3 if flags else 2
    prefixed = [_PREFIXED.fullmatch(cell.strip()) for row in rows[:1] for cell in row]
    if len(prefixed) > 2 and any(prefixed) and not any(_PREFIXED.match(cell) for cell in rows[-1]):
        names = [match[3] if match else cell for match, cell in zip(prefixed, rows[0], strict=True)]
        return (
            names,
            [_declared(match[2].lower(), match[1]) if match else Declared.NOTHING for match in prefixed],
            1,
        )
    return None


def _are_types(row: Cells) -> bool:
    kinds = [cell.strip().lower() for cell in row]
    # A discrete type may be written as its values, with blanks between them.
    return sum(kind in _CONTINUOUS for kind in kinds) > 1 and all(
        not kind or kind in _TYPES or " " in kind for kind in kinds
    )


def _are_flags(row: Cells) -> bool:
    known = _TARGET_FLAGS | _IGNORED_FLAGS
    return all("=" in cell or known.issuperset(cell.lower().split()) for cell in row)


def _declared(kind: str, flags: str) -> Declared:
    given = set(flags.lower().split())
    if given & _IGNORED_FLAGS:
        return Declared.IGNORED
    if given & _TARGET_FLAGS:
        return Declared.TARGET
    if kind in _TEXT:
        return Declared.IGNORED
    return Declared.CATEGORY if kind in _DISCRETE or " " in kind else Declared.NOTHING
