"""The classes in a column, and which of them is red."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from regviz.files.tables.cells import NO_VALUE, fold, number, tidy

if TYPE_CHECKING:
    from regviz.files.tables.table import Column

MAX_CLASSES = 100
MAX_SPELLINGS = 4 * MAX_CLASSES

_RED = re.compile(r"(?<![a-z])red(?![a-z])|[红紅]")
_BLUE = re.compile(r"(?<![a-z])blue(?![a-z])|[蓝藍]")


def class_key(cell: str) -> str | None:
    """What all spellings of a class share (1, +1 and 1.0; Cat and cat), or None for a gap."""
    value = number(cell)
    if value is not None:
        return repr(value + 0.0).removesuffix(".0")  # adding 0.0 turns -0.0 into 0.0
    folded = fold(cell)
    return None if folded in NO_VALUE else folded


def count_classes(cells: Sequence[str]) -> dict[str, int]:
    """The count of each class, by its commonest spelling and in sort order; none if there are too many."""
    if len(set(cells[: 10 * MAX_SPELLINGS])) > MAX_SPELLINGS:
        return {}
    spellings = Counter(cells)
    if len(spellings) > MAX_SPELLINGS:
        return {}
    names: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for cell, count in spellings.most_common():
        if (key := class_key(cell)) is not None:
            counts[names.setdefault(key, tidy(cell) if number(cell) is None else key)] += count
    return {name: counts[name] for name in sorted(counts, key=_order)} if len(counts) <= MAX_CLASSES else {}


def find_class(classes: Iterable[str], spelling: str) -> str | None:
    key = class_key(spelling)
    return next((name for name in classes if class_key(name) == key), None)


def default_classes(column: Column) -> tuple[str, str | None]:
    """The red and the blue class of a label column: of many, those that name a colour, then the largest."""
    ranked = sorted(column.classes, key=lambda name: (not _redness(name), -column.classes[name]))
    if len(ranked) < 2:
        return _pair_for_lone(ranked[0]) if ranked else ("", None)
    blue, red = sorted(ranked[:2], key=lambda name: (_redness(name), _order(name)))
    return red, blue


def has_own_colour(name: str) -> bool:
    """Whether a class has a colour even with no other class to compare it with."""
    return bool(_redness(name)) or number(name) in (-1, 0, 1)


def _pair_for_lone(name: str) -> tuple[str, str | None]:
    if _redness(name) < 0:
        return "red", name
    return ("1", name) if number(name) in (-1, 0) else (name, None)


def _redness(name: str) -> int:
    folded = fold(name)
    return bool(_RED.search(folded)) - bool(_BLUE.search(folded))


def _order(name: str) -> tuple[bool, float, str]:
    value = number(name)
    return value is None, value or 0.0, fold(name)
