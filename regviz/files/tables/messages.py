"""Pieces of messages that keep them to one short line."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from regviz.core.text import InputError, Text

LONGEST_EXCERPT = 40
LONGEST_LIST = 12


class NoNumbersError(InputError):
    """There is no table here at all, as on a workbook's cover sheet."""


def no_numbers() -> NoNumbersError:
    return NoNumbersError(Text("No rows of numbers were found."))


def excerpt(cell: str) -> str:
    text = "".join(c if c.isprintable() else "?" for c in " ".join(cell[: 4 * LONGEST_EXCERPT].split()))
    return text if len(text) <= LONGEST_EXCERPT else text[:LONGEST_EXCERPT] + "..."


def listing(names: Iterable[str]) -> str:
    shown = [excerpt(name) for name in names]
    return ", ".join(shown[:LONGEST_LIST] + ["..."] * (len(shown) > LONGEST_LIST))


def wrong_length(row: int, count: int, width: int) -> InputError:
    return InputError(
        Text(
            "Row {row} has {count} values, but the table has {width} columns.",
            row=row,
            count=count,
            width=width,
        )
    )


@contextmanager
def naming(source: str) -> Iterator[None]:
    """Put the name of the file before any `InputError`."""
    try:
        yield
    except InputError as error:
        if not source:
            raise
        raise InputError(Text("{file}: {problem}", file=source, problem=error.text)) from None
