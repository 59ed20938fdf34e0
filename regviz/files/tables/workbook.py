"""Excel workbooks (xlsx). The table is on the first visible sheet that has one."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from regviz.core.text import InputError, Text
from regviz.files.tables.delimited import read_delimited
from regviz.files.tables.layout import Grid, table_in
from regviz.files.tables.limits import COLUMNS_NEEDED, MAX_BYTES, MAX_MEGABYTES, check_shape
from regviz.files.tables.lines import is_comment, numbered_lines
from regviz.files.tables.messages import NoNumbersError
from regviz.files.tables.table import Table

# Cells that are only formatted close their own tag, and take no room.
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s(?:[^<>]*\s)?r=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]*(?<!/)>""")
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def read_workbook(data: bytes) -> Table:
    """The result is named after its sheet if there are several."""
    try:
        _check_archive(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            return _first_table(book)
    except InputError:
        raise
    except _DAMAGE:
        raise InputError(Text("The workbook is damaged and cannot be read.")) from None


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError(Text("This archive is not an xlsx workbook. Save the table as xlsx or CSV."))
        if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
            raise InputError(
                Text("Unzipped, the workbook is larger than the limit of {limit} MB.", limit=MAX_MEGABYTES)
            )
        for member in archive.infolist():
            with archive.open(member) as part:
                _check_extent(part.read(member.file_size))


def _check_extent(sheet: bytes) -> None:
    """Calamine fills the rectangle around a sheet's cells, so one stray cell could take gigabytes."""
    if cells := _FILLED_CELL.findall(sheet):
        columns = [_column_number(letters) for letters in {letters for letters, _ in cells}]
        rows = [int(digits) for digits in {digits for _, digits in cells}]
        check_shape(max(rows) - min(rows) + 1, max(columns) - min(columns) + 1)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters.upper()[::-1]))


def _first_table(book: CalamineWorkbook) -> Table:
    names = [
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    narrow = []
    for name in names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        try:
            table = _table_on(sheet)
        except NoNumbersError:
            continue
        if len(names) == 1:
            return table
        if sum(column.is_numeric for column in table.columns) > 1:
            if len(table.columns) >= COLUMNS_NEEDED:
                return replace(table, name=name)
            narrow.append(replace(table, name=name))
    # Two columns may be a curve, but also a summary that comes before the data.
    if narrow:
        return max(narrow, key=lambda table: table.row_count)
    raise InputError(Text("No sheet of the workbook has a table with two columns of numbers."))


def _table_on(sheet: CalamineSheet) -> Table:
    if sheet.width == 1:  # a CSV file that the spreadsheet did not split
        text = "\n" * _top(sheet) + "\n".join(row[0] for row in _rows(sheet))
        return read_delimited(numbered_lines(text))
    grid = Grid(usual_mark=".")
    for number, row in enumerate(_rows(sheet), _top(sheet) + 1):
        # In a sheet, "#" or "% fat" with more cells beside it is a heading.
        if not is_comment(row[0]) or any(row[1:]):
            grid.add(number, row)
    return table_in(grid)


def _top(sheet: CalamineSheet) -> int:
    return sheet.start[0] if sheet.start else 0


def _rows(sheet: CalamineSheet) -> Iterator[list[str]]:
    for row in sheet.to_python():
        yield [repr(cell).removesuffix(".0") if isinstance(cell, float) else str(cell) for cell in row]
