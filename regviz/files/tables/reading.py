"""From a file or the clipboard to a table. The content tells the format, since extensions mislead."""

import os
from dataclasses import replace
from pathlib import Path

from charset_normalizer import from_bytes

from regviz.core.text import InputError, Text
from regviz.files.tables.arff import is_arff, read_arff
from regviz.files.tables.delimited import read_delimited
from regviz.files.tables.libsvm import is_libsvm, read_libsvm
from regviz.files.tables.limits import MAX_BYTES, check_size
from regviz.files.tables.lines import numbered_lines
from regviz.files.tables.messages import naming
from regviz.files.tables.table import Table

# Unrestricted, charset-normalizer misreads short GBK files.
ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]
ZIP_SIGNATURE = b"PK\x03\x04"
OLD_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"


def read_table(path: str | os.PathLike[str]) -> Table:
    path = Path(path)
    with naming(str(path)):
        data = read_bytes(path)
    return parse_table(data, path.name)


def parse_table(data: bytes | str, name: str = "") -> Table:
    with naming(name):
        check_size(len(data))
        table = _parse_text(data) if isinstance(data, str) else _parse_bytes(data)
    return replace(table, name=f"{name} [{table.name}]".lstrip() if table.name else name)


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError(Text("This is a folder, not a file."))
        check_size(path.stat().st_size)
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)  # a pipe states no size
    except FileNotFoundError:
        raise InputError(Text("There is no such file.")) from None
    except PermissionError:
        raise InputError(Text("The file cannot be read: permission denied.")) from None
    except OSError as error:
        raise InputError(Text("The file cannot be read: {reason}.", reason=error.strerror)) from None


def _parse_bytes(data: bytes) -> Table:
    if data.startswith(ZIP_SIGNATURE):
        from regviz.files.tables.workbook import read_workbook

        return read_workbook(data)
    if data.startswith(OLD_OFFICE_SIGNATURE):
        raise InputError(Text("This is an old xls workbook, or one with a password. Save it as xlsx or CSV."))
    return _parse_text(decoded(data))


def decoded(data: bytes) -> str:
    # A table is not prose, so no reading is too odd; and of those that decode, UTF-8 ranks first.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=100, preemptive_behaviour=False)
    text = min(readings, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if text is None:
        raise InputError(Text("This is neither a workbook nor text in UTF-8, UTF-16, GBK or Windows-1252."))
    return str(text)


def _parse_text(text: str) -> Table:
    lines = numbered_lines(text)
    if not lines:
        raise InputError(Text("The table is empty."))
    if is_arff(lines):
        return read_arff(lines)
    return read_libsvm(lines) if is_libsvm(lines) else read_delimited(lines)
