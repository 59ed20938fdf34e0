"""Messages that several steps of the reader share, and the means to keep a message to one short line."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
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
def explained(message: Text) -> Iterator[None]:
    """Raise any `InputError` again as this message, with its own text as the argument `cause`."""
    try:
        yield
    except InputError as error:
        raise InputError(message.given(cause=error.text)) from None


def naming(source: str) -> AbstractContextManager[None]:
    """Put the name of the file before the message of any `InputError`."""
    return explained(Text("{file}: {cause}", file=source)) if source else nullcontext()
