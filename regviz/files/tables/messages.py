"""Messages that several steps of the reader share, and the means to keep a message to one short line."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from regviz.core.text import InputError, Text

LONGEST_EXCERPT = 40
LONGEST_LIST = 12


def excerpt(cell: str, length: int = LONGEST_EXCERPT) -> str:
    """Return the start of a user's text, on one line and without control characters."""
    start = " ".join(cell[: 4 * length].split())
    text = "".join(character if character.isprintable() else "?" for character in start)
    return text if len(text) <= length else text[:length] + "..."


def listing(names: Iterable[object], length: int = LONGEST_LIST) -> str:
    """Return the first names, with commas between them."""
    shown = [excerpt(str(name)) for name in islice(names, length + 1)]
    return ", ".join(shown if len(shown) <= length else [*shown[:length], "..."])


def no_numbers() -> InputError:
    return InputError(Text("No rows of numbers were found."))


def wrong_length(row: int, count: int, width: int) -> InputError:
    message = Text("Row {row} has {count} values, but the table has {width} columns.")
    return InputError(message.given(row=row, count=count, width=width))


def no_such_sheet(name: str, sheets: Iterable[str]) -> InputError:
    message = Text('There is no sheet "{name}". The sheets are: {sheets}.')
    return InputError(message.given(name=excerpt(name), sheets=listing(sheets)))


@contextmanager
def naming(source: str) -> Iterator[None]:
    """Put the name of the file before the message of any `InputError`."""
    try:
        yield
    except InputError as error:
        if not source:
            raise
        raise InputError(Text("{file}: {problem}", file=source, problem=error.text)) from None
