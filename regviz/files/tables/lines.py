"""The numbered lines of a text."""

import io
from itertools import islice

from regviz.files.tables.cells import SPREADSHEET_ERRORS
from regviz.files.tables.limits import MAX_ROWS_READ, check_rows

Line = tuple[int, str]

COMMENT_MARKS = ("#", "%", "//", "```")
# NUL padding, the DOS end of file, and what comes along unseen from web pages and joined files.
INVISIBLE = "\0\x1a\u200b\u200e\u200f\ufeff"


def numbered_lines(text: str) -> list[Line]:
    """The lines that hold more than separators, numbered from 1."""
    for character in INVISIBLE:
        text = text.replace(character, "")
    numbered = enumerate(io.StringIO(text, newline=None), 1)
    filled = ((row, line.rstrip("\n")) for row, line in numbered if line.strip(" \t\n,;"))
    # Each row may have a comment line, or a line break in a cell.
    lines = list(islice(filled, 2 * MAX_ROWS_READ + 1))
    check_rows(len(lines), 2 * MAX_ROWS_READ)
    return lines


def is_comment(line: str) -> bool:
    line = line.lstrip(" ")
    return line.startswith(COMMENT_MARKS) and not line.lower().startswith(SPREADSHEET_ERRORS)
