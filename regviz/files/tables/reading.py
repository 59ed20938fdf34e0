"""From a file or pasted text to a parsed table. The content tells the format, since extensions mislead."""

import io
import os
from pathlib import Path

from regviz.core.text import InputError, Text
from regviz.files.tables.formats.arff import is_arff, read_arff
from regviz.files.tables.formats.delimited import read_delimited
from regviz.files.tables.formats.libsvm import is_libsvm, read_libsvm
from regviz.files.tables.formats.signatures import not_a_table, refuse_known_binary, refuse_known_text
from regviz.files.tables.formats.text import decode, numbered_lines
from regviz.files.tables.layout import find_table
from regviz.files.tables.limits import MAX_MEGABYTES, check_size, check_unpacked_size
from regviz.files.tables.messages import naming
from regviz.files.tables.options import ReadOptions
from regviz.files.tables.raw import RawRows, RawTable
from regviz.files.tables.table import ParsedTable, build_table

AUTOMATIC = ReadOptions()

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_NPY = b"\x93NUMPY"
_MAT = b"MATLAB 5.0 MAT-file"


def read_table(path: str | os.PathLike[str], options: ReadOptions = AUTOMATIC) -> ParsedTable:
    """Return the table in a file."""
    path = Path(path)
    with naming(str(path)):
        data = read_bytes(path)
    return parse_table(data, path.name, options)


def parse_table(data: bytes | str, name: str = "", options: ReadOptions = AUTOMATIC) -> ParsedTable:
    """Return the table in a file's bytes or in pasted text. Messages start with `name`."""
    with naming(name):
        check_size(len(data))
        if isinstance(data, str):
            raw = _read_text(data, options, encoding=None)
        elif data.startswith((_ZIP, _OLD_OFFICE, _NPY, _MAT)):
            raw = _read_binary(data, options)
        else:
            refuse_known_binary(data)
            text, encoding = decode(data, options.encoding)
            raw = _read_text(text, options, encoding)
        if isinstance(raw, RawRows):
            raw = find_table(raw, options.header)
        return build_table(raw, options, name)


def read_bytes(path: Path, megabytes: int = MAX_MEGABYTES) -> bytes:
    """Return a file's bytes, or raise an InputError that says why they cannot be had."""
    try:
        if path.is_dir():
            raise InputError(Text("This is a folder, not a file."))
        check_size(path.stat().st_size, megabytes)
        with path.open("rb") as file:
            # A pipe states no size. Reading with a limit sets that much memory aside, so a file gets none.
            return file.read(-1 if path.is_file() else megabytes * 2**20 + 1)
    except FileNotFoundError:
        raise InputError(Text("There is no such file.")) from None
    except PermissionError:
        raise InputError(Text("The file cannot be read: permission denied.")) from None
    except OSError as error:
        raise InputError(Text("The file cannot be read: {reason}.", reason=error.strerror)) from None


def _read_text(text: str, options: ReadOptions, encoding: str | None) -> RawRows | RawTable:
    refuse_known_text(text)
    lines = numbered_lines(text)
    if not lines:
        raise InputError(Text("The table is empty."))
    if is_arff(lines):
        return read_arff(lines, ReadOptions(encoding=encoding))
    if options.separator is None and is_libsvm(lines):
        return read_libsvm(lines, ReadOptions(encoding=encoding))
    return read_delimited(lines, ReadOptions(separator=options.separator, encoding=encoding))


def _read_binary(data: bytes, options: ReadOptions) -> RawRows | RawTable:
    # These imports take time that a text file should not cost.
    from regviz.files.tables.formats import arrays, workbook

    try:
        if data.startswith(_ZIP):
            return _read_archive(data, options)
        if data.startswith(_OLD_OFFICE):
            return workbook.read_xls(data, options)
        return arrays.read_npy(data, options) if data.startswith(_NPY) else arrays.read_mat(data, options)
    except InputError:
        raise
    except Exception as error:
        # The libraries raise many kinds of error on a damaged file, and document few of them.
        raise InputError(Text("The file is damaged and cannot be read.")) from error


def _read_archive(data: bytes, options: ReadOptions) -> RawRows | RawTable:
    from zipfile import ZipFile

    from regviz.files.tables.formats import arrays, workbook

    with ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        check_unpacked_size(sum(member.file_size for member in archive.infolist()))
        if "xl/workbook.xml" in names:
            return workbook.read_xlsx(data, archive, options)
        if all(name.endswith(".npy") for name in names):
            return arrays.read_npz(archive, options)
        if "mimetype" in names:
            with archive.open("mimetype") as member:
                if b"opendocument.spreadsheet" in member.read(100):
                    return workbook.read_ods(data, archive, options)
    if "xl/workbook.bin" in names:
        raise not_a_table(Text("an xlsb workbook (one saved as xlsx can be read)"))
    is_document = "[Content_Types].xml" in names or "content.xml" in names
    raise not_a_table(Text("an Office document") if is_document else Text("a compressed archive"))
