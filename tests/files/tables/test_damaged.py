"""Small binary files that would crash SciPy, or make calamine take gigabytes, are refused first."""

import io
import struct
import zipfile

import numpy as np
import pytest
from scipy.io import savemat
from scipy.sparse import csc_array

from regviz.core.text import InputError
from regviz.files.tables import parse_table
from tests.files.tables.helpers import ods, written, xls, xlsx, zipped

ROWS = [[1.0, 2.0], [3.0, 5.0], [4.0, 1.0]]


def integers(*values):
    return struct.pack(f"<{len(values)}i", *values)


@pytest.mark.parametrize(
    ("value", "old", "new"),
    [
        (np.array(ROWS), integers(9, 48), integers(14, 48)),
        (np.array(ROWS), integers(6, 8, 6), integers(6, 8, 0x806)),
        (csc_array(ROWS), integers(0, 1, 2, 0, 1, 2), integers(0, 1, 2**30, 0, 1, 2)),
        (csc_array(ROWS), integers(0, 3, 6), integers(0, 2**30, 0)),
        (np.array(["a", "b"], object), integers(5, 8, 1, 2), integers(5, 8, 30_000, 30_000)),
    ],
    ids=["type", "complex", "row index", "column start", "cell count"],
)
def test_a_damaged_matlab_file_is_refused(value, old, new):
    data = written(lambda file: savemat(file, {"a": value, "b": np.array(ROWS) + 1}))
    assert parse_table(data).row_count == 3
    with pytest.raises(InputError, match="damaged"):
        parse_table(data.replace(old, new, 1))


def xlsx_with(rows, strings=""):
    with zipfile.ZipFile(io.BytesIO(xlsx({"a": ROWS}))) as archive:
        members = {name: archive.read(name).decode() for name in archive.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    members[sheet] = members[sheet].replace("</sheetData>", rows + "</sheetData>")
    return zipped({**members, "xl/sharedStrings.xml": f"<sst>{strings}</sst>"})


def test_cells_that_state_no_position_are_read_and_count_towards_the_limit():
    assert parse_table(xlsx_with("<row><c><v>7</v></c><c><v>3</v></c></row>")).row_count == 4
    with pytest.raises(InputError, match="10,000,000 cells"):
        parse_table(xlsx_with(f'<row r="100000">{"<c/>" * 300}<c><v>1</v></c></row>'))


def test_an_xls_cell_outside_the_stated_dimensions_counts_towards_the_limit():
    data = xls(ROWS, [(65_000, 250, 1.0)])
    with pytest.raises(InputError, match="10,000,000 cells"):
        parse_table(data.replace(struct.pack("<IIHH", 0, 65_001, 0, 251), struct.pack("<IIHH", 0, 3, 0, 2)))


def test_text_that_is_stored_once_counts_for_each_of_its_cells():
    text = "a" * 100_000
    shared = xlsx_with('<row><c t="s"><v>0</v></c></row>' * 600, f"<si><t>{text}</t></si>")
    cell = f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
    repeated = ods(ROWS, f'<table:table-row table:number-rows-repeated="600">{cell}</table:table-row>')
    for data in (shared, repeated):
        with pytest.raises(InputError, match=r"Unpacked.*50 MB"):
            parse_table(data)
