"""What one cell says: a number, a gap or words."""

import re
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")

OTHER_MARK = {".": ",", ",": "."}
SPREADSHEET_ERRORS = ("#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!")
NO_VALUE = frozenset({"", "?", "na", "n/a", "n.a.", "<na>", "nan", "-nan", "null", *SPREADSHEET_ERRORS})
# These are gaps among numbers, but can be classes: + and -, or none, soft and hard.
NO_NUMBER = NO_VALUE | {"-", "--", ".", "~", "none", "missing"}

_DASHES = str.maketrans(dict.fromkeys("−–—‐", "-"))
_NUMBER = {
    mark: re.compile(
        rf"[+-]?(?:(?:[1-9]\d{{0,2}}(?:[{group} '’]\d{{3}})+|\d+)(?:[{mark}]\d+|{bare_mark})?|[{mark}]\d+)"
        r"(?:[ed][+-]\d+|e\d+)?"
    )
    # "5." is a number, but "5," is a number and a separator.
    for mark, group, bare_mark in ((".", ",", r"\."), (",", ".", ""))
}
_TO_PYTHON = {
    mark: str.maketrans({mark: ".", "d": "e", **dict.fromkeys(f"{group} '’")})
    for mark, group in OTHER_MARK.items()
}


def tidy(cell: str) -> str:
    """The cell as it is shown."""
    return " ".join(unicodedata.normalize("NFC", cell).split())


def fold(cell: str) -> str:
    """The cell as it is compared: without regard to case, blanks, width or the kind of dash."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell).translate(_DASHES)
    return " ".join(cell.casefold().split())


def number_with(mark: str, folded: str) -> float | None:
    """The value of a folded cell if `mark` is the decimal mark."""
    return float(folded.translate(_TO_PYTHON[mark])) if _NUMBER[mark].fullmatch(folded) else None


def number(cell: str) -> float | None:
    """The value of a cell, with a decimal point if it can be read so, else with a decimal comma."""
    folded = fold(cell)
    value = number_with(".", folded)
    return number_with(",", folded) if value is None else value


def is_number(cell: str) -> bool:
    return number(cell) is not None


def is_words(cell: str) -> bool:
    return fold(cell) not in NO_NUMBER and not is_number(cell)


def filled_length(row: Sequence[str]) -> int:
    """The length of a row without its empty end."""
    length = len(row)
    while length and not row[length - 1].strip():
        length -= 1
    return length


def sample(items: Sequence[Item], size: int = 100) -> Sequence[Item]:
    """About `size` items from all over, so that neither a long preamble nor sorted rows mislead."""
    return items[:: max(1, len(items) // size) | 1]
