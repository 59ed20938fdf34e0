"""Short ways to read a table as the command line does, and to write the binary formats."""

import io
import struct
import zipfile

import numpy as np
import openpyxl
from scipy.io import savemat

from regviz.files.tables import ReadOptions, RoleOptions, choose_roles, extract, parse_table


def choose(table, **options):
    return choose_roles(table, RoleOptions(**options))


def load(data, header=None, decimal=None, dates=None, sheet=None, **options):
    table = parse_table(data, options=ReadOptions(header, decimal=decimal, date_order=dates, sheet=sheet))
    return extract(table, choose(table, **options))


def curve(data, **options):
    return load(data, curve=True, **options)


def written(write):
    write(buffer := io.BytesIO())
    return buffer.getvalue()


def npy(array):
    return written(lambda file: np.save(file, array))


def npz(**arrays):
    return written(lambda file: np.savez_compressed(file, **arrays))


def mat(**arrays):
    return written(lambda file: savemat(file, arrays, do_compression=True))


def zipped(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def xlsx(sheets, hidden=(), cells=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for address, value in dict(cells).items():
        sheet[address] = value
        sheet[address].number_format = "0.00"
    book.active = sheet
    return written(book.save)


def ods(rows, more_xml=""):
    """An OpenDocument sheet that ends, as LibreOffice's do, in a million empty rows."""

    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value!r}"/>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    padding = '<table:table-cell table:number-columns-repeated="1024"/>'
    body += f'{more_xml}<table:table-row table:number-rows-repeated="1000000">{padding}</table:table-row>'
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="Data">'
        f"{body}</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": mimetype, "content.xml": content, "META-INF/manifest.xml": "<manifest/>"})


def xls(rows, more_cells=()):
    """A workbook of Excel 97: a stream of BIFF8 records inside a compound file with sectors of 512 bytes."""

    def record(kind, content=b""):
        return struct.pack("<HH", kind, len(content)) + content

    def opening(kind):
        return record(0x809, struct.pack("<HH12x", 0x600, kind))

    def cell(row, column, value):
        if isinstance(value, str):
            return record(
                0x204, struct.pack("<HHHHB", row, column, 0, len(value), 1) + value.encode("utf-16-le")
            )
        return record(0x203, struct.pack("<HHHd", row, column, 0, value))

    def entry(name, kind, child, start, size):
        name = name.encode("utf-16-le")
        return struct.pack("<64sHBBiii36xiQ", name, len(name) + 2, kind, 1, -1, -1, child, start, size)

    def book(offset):
        return opening(5) + record(0x85, struct.pack("<IHBB4s", offset, 0, 4, 0, b"Data")) + record(0xA)

    cells = [(top, left, value) for top, row in enumerate(rows) for left, value in enumerate(row)] + [
        *more_cells
    ]
    height, width = (max(each[axis] for each in cells) + 1 for axis in (0, 1))
    stream = book(len(book(0))) + opening(0x10) + record(0x200, struct.pack("<IIHH2x", 0, height, 0, width))
    stream = (stream + b"".join(cell(*each) for each in cells) + record(0xA)).ljust(16 * 512, b"\0")
    assert len(stream) == 16 * 512
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H10xiiiiiiiii", 0x3E, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, -2, 0, -2, 0, 0
    )
    chain = struct.pack("<18i", -3, -2, *range(3, 18), -2)
    directory = entry("Root Entry", 5, 1, -2, 0) + entry("Workbook", 2, -1, 2, len(stream))
    unused = 2 * struct.pack("<68xiii48x", -1, -1, -1)
    return header.ljust(512, b"\xff") + chain.ljust(512, b"\xff") + directory + unused + stream
