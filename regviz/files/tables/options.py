"""How to read a file: the settings that a user may give, and the doubts that they settle."""

from dataclasses import dataclass
from typing import Literal

from regviz.core.text import Text


@dataclass(frozen=True)
class ReadOptions:
    """Settings for reading a table. The reader works out each one that is None from the file.

    `header` says whether a row of names comes first. A `separator` of " " means any run of blanks.
    `decimal` is "." or ",". `date_order` is "dmy", "mdy" or "ymd". `encoding` is the name of a Python codec.
    `sheet` is a name, or a position from 1.
    """

    header: bool | None = None
    separator: str | None = None
    decimal: str | None = None
    date_order: str | None = None
    encoding: str | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class Doubt:
    """A question that the file leaves open, and the field of `ReadOptions` that answers it.

    The reader goes on with its best guess. The window shows that guess and asks; the command line stops.
    """

    option: Literal["header", "decimal", "date_order"]
    question: Text
