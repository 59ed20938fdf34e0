"""The text of single cells: how it is shown and compared, and which spellings mean a missing value."""

import re
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")

SPREADSHEET_ERRORS = ("#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!")
# These usually mean a missing value, but a class can have such a name too: NA is also North America.
MISSING_WORDS = frozenset({"na", "n/a", "n.a.", "nan", "nat", "null"})
MISSING = MISSING_WORDS | {"", "?", "<na>", "<null>", "-nan", *SPREADSHEET_ERRORS}
# These are missing values among numbers, but ordinary names among classes: + and -, or none, soft and hard.
MISSING_NUMBER = MISSING | {"-", "--", ".", "~", "none", "missing"}

_DASHES = str.maketrans(dict.fromkeys("−–—‐", "-"))
_SUPERSCRIPTS = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")


def tidy(cell: str) -> str:
    """Return the cell as it is shown, with single blanks and composed accents."""
    return " ".join(unicodedata.normalize("NFC", cell).split())


def plain(cell: str) -> str:
    """Return the cell with single blanks, and with full-width characters and dashes in their ASCII forms."""
    if not cell.isascii():
        # Without the caret, normalizing would turn 10² into 102.
        cell = unicodedata.normalize("NFKC", _SUPERSCRIPTS.sub(r"^\g<0>", cell)).translate(_DASHES)
    return " ".join(cell.split())


def fold(cell: str) -> str:
    """Return the cell as it is compared: plain, and without regard to letter case."""
    return plain(cell).casefold()


def filled_length(row: Sequence[str]) -> int:
    """Return the length of a row without the empty cells at its end."""
    length = len(row)
    while length and not row[length - 1].strip():
        length -= 1
    return length


def sample(items: Sequence[Item], size: int = 100) -> Sequence[Item]:
    """Return about `size` evenly spread items, so that neither a long preamble nor sorted rows mislead."""
    # An odd step sees both kinds of row where two kinds alternate.
    return items[:: max(1, len(items) // size) | 1]
