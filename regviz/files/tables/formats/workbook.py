"""Spreadsheets in xlsx, xls and ods, read by python-calamine.

Calamine fills the whole rectangle around a sheet's cells, so one stray cell could take gigabytes. The extent
of each sheet is therefore checked in the file's bytes first.
"""

import io
import re
import struct
from collections import Counter
from datetime import timedelta
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from regviz.core.text import InputError, Text
from regviz.files.tables.cells import fold
from regviz.files.tables.formats.delimited import read_delimited
from regviz.files.tables.formats.signatures import not_a_table
from regviz.files.tables.formats.text import is_comment, numbered_lines
from regviz.files.tables.kinds import is_value
from regviz.files.tables.limits import (
    MAX_ROWS_READ,
    USUAL_WIDTH,
    check_rows,
    check_shape,
    check_unpacked_size,
)
from regviz.files.tables.messages import no_such_sheet
from regviz.files.tables.options import ReadOptions
from regviz.files.tables.raw import RawRows, number_as_cell

_ROWS_TRIED = 200
# A cell that is only formatted closes its own tag, and takes no room.
_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s(?:[^<>]*\s)?r=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]*(?<!/)>""")
_XLSX_UNPLACED_CELL = re.compile(rb"<(?:\w+:)?c(?=[\s/>])(?![^<>]*\sr=)")
_XLSX_ROW = re.compile(rb"""<(?:\w+:)?row\b(?:[^<>]*\sr=["'](\d{1,10}))?""")
_XLSX_STRING = re.compile(rb"<(?:\w+:)?si[\s/>]")
_XLSX_STRING_USE = re.compile(rb"""t=["']s["'][^<>]{0,99}>\s*<(?:\w+:)?v>(\d{1,10})<""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)((?:[\s/][^<>]*)?>)")
_ODS_REPEAT = re.compile(rb"""-repeated=["'](\d{1,18})""")
# The value of an attribute, or the text between two tags.
_XML_TEXT = re.compile(rb"""="[^"]*|='[^']*|(?<=>)[^<]+""")
# The Dimensions record of a sheet: its first row, last row + 1, first column and last column + 1.
_XLS_DIMENSIONS = re.compile(
    rb"\x00\x02\x0e\x00(..\x00\x00..[\x00\x01]\x00.\x00.[\x00\x01])\x00\x00", re.DOTALL
)
# Each record starts with its type and its length. That of a cell goes on with its row and its column.
_XLS_CELLS = {0x6, 0xBD, 0xFD, 0x203, 0x204, 0x205, 0x27E}
_XLS_SHEET_ENDS = {0x0, 0xA, 0x200}
_XLS_COLUMNS = 256


def read_xlsx(data: bytes, archive: ZipFile, options: ReadOptions) -> RawRows:
    """Return the rows of a sheet of an xlsx workbook. `archive` is `data`, opened."""
    string_sizes: list[int] = []
    string_uses: Counter[bytes] = Counter()
    for member in archive.infolist():
        with archive.open(member) as part:
            xml = part.read(member.file_size)
        check_shape(*_xlsx_shape(xml))
        string_sizes += map(len, _XLSX_STRING.split(xml)[1:])
        string_uses.update(_XLSX_STRING_USE.findall(xml))
    # A shared string is stored once, but is copied into each cell that uses it.
    uses = ((int(index), count) for index, count in string_uses.items())
    check_unpacked_size(
        sum(string_sizes[index] * count for index, count in uses if index < len(string_sizes))
    )
    return _read_sheet(data, options)


def read_ods(data: bytes, archive: ZipFile, options: ReadOptions) -> RawRows:
    """Return the rows of a sheet of an ods workbook, in which one tag can repeat a row or cell many times."""
    with archive.open("content.xml") as part:
        content = part.read(archive.getinfo("content.xml").file_size)
    # Calamine loads all sheets at once, so their rows add up.
    earlier_rows = height = width = row = column = text_size = 0
    row_repeats = 1
    parts = _ODS_TAG.split(content)
    for name, attributes, inside in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        repeats = int(match[1]) if (match := _ODS_REPEAT.search(attributes)) else 1
        if name == b"table":
            earlier_rows += height
            height = row = 0
        elif name == b"table-row":
            row += repeats
            row_repeats = repeats
            column = 0
        else:
            column += repeats
            if b"value" in attributes or b"formula" in attributes:
                height, width = row, max(width, column)
                text_size += row_repeats * repeats * sum(map(len, _XML_TEXT.findall(attributes + inside)))
    check_shape(earlier_rows + height, width)
    check_unpacked_size(text_size)
    return _read_sheet(data, options)


def read_xls(data: bytes, options: ReadOptions) -> RawRows:
    """Return the rows of a sheet of an xls workbook. Other old Office files start with the same bytes."""
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise _has_password()
    if not any(stream.encode("utf-16-le") in data for stream in ("Workbook", "WORKBOOK", "Book", "BOOK")):
        raise not_a_table(Text("an Office document"))
    shapes = [_xls_shape(data, dimensions) for dimensions in _XLS_DIMENSIONS.finditer(data)]
    # Calamine loads all sheets at once, so their rows add up.
    check_shape(sum(height for height, _ in shapes), max((width for _, width in shapes), default=0))
    return _read_sheet(data, options)


def _xlsx_shape(xml: bytes) -> tuple[int, int]:
    """Return the height and width of the sheet in this part of a workbook, or an upper bound on them."""
    cells = _XLSX_CELL.findall(xml)
    columns = [_column_number(letters) for letters in {letters for letters, _ in cells}] or [1]
    rows = [int(digits) for digits in {digits for _, digits in cells}] or [1]
    if not _XLSX_UNPLACED_CELL.search(xml):
        return max(rows) - min(rows) + 1, max(columns) - min(columns) + 1
    # A row or a cell that states no position follows the one before it.
    parts = _XLSX_ROW.split(xml)
    last_row = max([*rows, *map(int, filter(None, parts[1::2]))])
    return last_row + len(parts) // 2, max(columns) + max(
        len(_XLSX_UNPLACED_CELL.findall(row)) for row in parts[::2]
    )


def _xls_shape(data: bytes, dimensions: re.Match[bytes]) -> tuple[int, int]:
    """Return the height and width of a sheet. In a damaged file, cells lie outside the stated dimensions."""
    top, bottom, left, right = struct.unpack("<IIHH", dimensions[1])
    position = dimensions.end()
    while position + 8 <= len(data):
        record, length, row, column = struct.unpack_from("<4H", data, position)
        if record in _XLS_SHEET_ENDS:
            break
        if record in _XLS_CELLS and column < _XLS_COLUMNS:
            bottom, right = max(bottom, row + 1), max(right, column + 1)
        position += 4 + length
    return bottom - top, right - left


def _has_password() -> InputError:
    return InputError(Text("This workbook has a password. Save a copy without one."))


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters.upper()[::-1]))


def _read_sheet(data: bytes, options: ReadOptions) -> RawRows:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        raise _has_password() from None
    with book:
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        merits = {name: _merit(_load(book, name)) for name in visible} if len(visible) > 1 else {}
        tables = [name for name in visible if merits.get(name, 1) > 0]
        if options.sheet is not None:
            name = _find_sheet([sheet.name for sheet in sheets], options.sheet)
        elif tables:
            name = max(tables, key=lambda name: merits.get(name, 1))
        else:
            raise InputError(Text("No sheet of the workbook has a table with two columns of numbers."))
        raw = _rows(_load(book, name), ReadOptions(separator=options.separator, sheet=name))
    raw.sheets = tuple(tables if name in tables else [*tables, name])
    return raw


def _load(book: CalamineWorkbook, name: str) -> CalamineSheet:
    return book.get_sheet_by_name(name, load_merged_cells=False)


def _find_sheet(names: list[str], wanted: str) -> str:
    by_name = [name for name in names if fold(name) == fold(wanted)]
    by_position = [name for position, name in enumerate(names, 1) if str(position) == wanted.strip()]
    if not by_name + by_position:
        raise no_such_sheet(wanted, names)
    return (by_name + by_position)[0]


def _merit(sheet: CalamineSheet) -> float:
    """Rank a sheet as the one to open: 0 if it has no table, and highest for any table of three columns.

    Two columns may be a curve, but also a summary that comes before the data, so the longest is taken.
    """
    rows = _rows(sheet, ReadOptions(), _ROWS_TRIED).rows
    data = [row for row in rows if sum(map(is_value, row)) >= 2]
    if any(sum(map(bool, row)) >= USUAL_WIDTH for row in data):
        return float("inf")
    return sheet.height if data else 0


def _rows(sheet: CalamineSheet, settings: ReadOptions, count: int | None = None) -> RawRows:
    """Return the first `count` rows of a sheet as text, or all of them."""
    top = sheet.start[0] if sheet.start else 0
    rows = sheet.to_python(nrows=count)
    if sheet.width == 1:
        # This is a CSV file that the spreadsheet did not split into columns.
        text = "\n" * top + "\n".join(_as_cell(row[0]) for row in rows)
        return read_delimited(numbered_lines(text), settings)
    raw = RawRows(ReadOptions(sheet=settings.sheet))
    empty_row = [""] * sheet.width
    for number, values in enumerate(rows, top + 1):
        # One stray cell can lie below a million empty rows.
        if values == empty_row:
            continue
        row = list(map(_as_cell, values))
        # In a sheet, "#" or "% fat" with more cells beside it is a heading.
        if is_comment(row[0]) and not any(row[1:]):
            raw.comments[number] = row[:1]
        else:
            raw.add(number, row)
            check_rows(len(raw.rows), MAX_ROWS_READ)
    return raw


def _as_cell(value: object) -> str:
    if isinstance(value, timedelta):
        minutes, seconds = divmod(value.total_seconds(), 60)
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"
    return number_as_cell(value) if isinstance(value, float) else str(value)
