"""From bytes to the numbered lines of a text."""

import io
from itertools import islice
from typing import NamedTuple

from charset_normalizer import from_bytes

from regviz.core.text import InputError, Text
from regviz.files.tables.cells import SPREADSHEET_ERRORS
from regviz.files.tables.limits import MAX_ROWS_READ, check_rows

NumberedLine = tuple[int, str]

# With more encodings to choose from, charset-normalizer misreads short GBK files.
ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]
COMMENT_MARKS = ("#", "%", "//", "```")
# NUL padding, the DOS end of file, and what comes along unseen from web pages and joined files.
_INVISIBLE = "\0\x1a\u200b\u200e\u200f\ufeff"


class DecodedText(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, encoding: str | None = None) -> DecodedText:
    """Return the text and its encoding, which is the given one or one of ENCODINGS."""
    # A table is not prose, so no reading is too odd to count.
    allowed = [encoding] if encoding else ENCODINGS
    readings = from_bytes(data, cp_isolation=allowed, threshold=100, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: "utf_8" not in reading.could_be_from_charset, default=None)
    if best is None and encoding:
        raise InputError(Text("The file is not text in this encoding."))
    if best is None:
        raise InputError(Text("This is neither a workbook nor text in UTF-8, UTF-16, GBK or Windows-1252."))
    return DecodedText(str(best), "utf_8" if "utf_8" in best.could_be_from_charset else best.encoding)


def numbered_lines(text: str) -> list[NumberedLine]:
    """Return the lines that hold more than separators, each with its number from 1."""
    for character in _INVISIBLE:
        text = text.replace(character, "")
    numbered = enumerate(io.StringIO(text, newline=None), 1)
    filled = ((number, line.rstrip("\n")) for number, line in numbered if line.strip(" \t\n,;"))
    # Each row may have a comment line, or a line break in a cell.
    lines = list(islice(filled, 2 * MAX_ROWS_READ + 1))
    check_rows(len(lines), 2 * MAX_ROWS_READ)
    return lines


def is_comment(line: str) -> bool:
    """Return whether a line starts with a comment mark, and not with an error such as #N/A."""
    line = line.lstrip(" ")
    return line.startswith(COMMENT_MARKS) and not line.lower().startswith(SPREADSHEET_ERRORS)
