"""LIBSVM, ARFF, Orange and xlsx."""

import io
import zipfile

import numpy as np
import openpyxl
import pytest
from sklearn.datasets import dump_svmlight_file

from regviz.core.text import InputError
from regviz.files.tables import choose, extract, guess, parse_table

XY = [[1.5, 0.0], [0.0, 2.5], [0.0, 0.0], [-3.0, 4.125]]
LABELS = [1, -1, -1, 1]
ROWS = [["a", "b", "kind"], *([*xy, label] for xy, label in zip(XY, LABELS, strict=True))]
ARFF = "% note\n@Relation r\n@attribute 'a a' real\n@ATTRIBUTE b\tNUMERIC\n"
ARFF += "@attribute c{no,'yes, sir',x}\n@DATA\n"


def load(data):
    table = parse_table(data)
    return extract(table, choose(table))


def assert_is_the_sample(dataset):
    assert (dataset.points.inputs.tolist(), dataset.points.targets.tolist()) == (XY, LABELS)


def workbook(sheets, hidden=(), cells=()):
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
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def test_libsvm_gaps_are_zeros():
    assert_is_the_sample(load("# note\n+1 1:1.5\n-1 qid:3 2:2.5 # why\n-1\n1 1:-3 2:4.125 \n"))


@pytest.mark.parametrize("zero_based", [True, False])
def test_libsvm_as_scikit_learn_writes_it(zero_based):
    dump_svmlight_file(np.array(XY), LABELS, buffer := io.BytesIO(), zero_based=zero_based, comment="note")
    assert_is_the_sample(load(buffer.getvalue()))


def test_a_libsvm_feature_is_chosen_by_its_index():
    table = parse_table("1 1:1 2:5 3:7\n0 1:2 3:8\n")
    assert extract(table, choose(table, x="3", y="2")).points.inputs.tolist() == [[7, 5], [8, 0]]


@pytest.mark.parametrize(
    "data",
    [
        "1.5,0,'yes, sir'\n0, 2.5, no % why\n?,1,no\n0,0,no,{2}\n-3\t4.125\t\"yes, sir\"\n",
        "{0 1.5, 2 'yes, sir'}\n{1 2.5}\n{0 ?}\n{}, {2}\n{0 -3,1 4.125,2 'yes, sir'}\n",
    ],
    ids=["dense", "sparse"],
)
def test_arff(data):
    dataset = load(ARFF + data)
    assert_is_the_sample(dataset)
    assert (dataset.axis_names, dataset.class_names, dataset.skipped) == (("a a", "b"), ("yes, sir", "no"), 1)


@pytest.mark.parametrize(
    "header",
    [
        "k\ta\tm\tb\nd\tc\tc\tc\nclass\t\tmeta\t\n",
        "k\ta\tm\tb\n-1 1\tcontinuous\tstring\tcontinuous\n\t\t\t\n",
        "cD#k\tC#a\tmC#m\tb\n",
    ],
)
def test_orange_headers(header):
    rows = (f"{label}\t{x}\t{x + 0.25}\t{y}\n" for (x, y), label in zip(XY, LABELS, strict=True))
    dataset = load(header + "".join(rows))
    assert_is_the_sample(dataset)
    assert (dataset.axis_names, dataset.skipped) == (("a", "b"), 0)


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        [["Title"], [], *([None, *row] for row in ROWS), [], ["Source: us"]],
        [[str(cell).replace(".", ",") for cell in row] for row in ROWS],
        [[",".join(map(str, row))] for row in ROWS],
        [["#", *ROWS[0]], *([index, *row] for index, row in enumerate(ROWS[1:], 1))],
        [ROWS[0], *([x, y, label > 0] for x, y, label in ROWS[1:])],
    ],
    ids=["plain", "title and note", "numbers as text", "unsplit csv", "row numbers", "booleans"],
)
def test_xlsx(rows):
    dataset = load(workbook({"Data": rows}))
    assert_is_the_sample(dataset)
    assert (dataset.axis_names, dataset.skipped) == (("a", "b"), 0)


def test_xlsx_passes_over_hidden_and_cover_sheets_and_names_the_one_it_took():
    sheets = {"Old": [[9.5, 9, 1], [8, 8.5, 0]], "Empty": [], "Cover": [["Year", 2024]], "Data": ROWS}
    table = parse_table(workbook(sheets, hidden=["Old"]), "pets.xlsx")
    assert table.name == "pets.xlsx [Data]"
    assert_is_the_sample(extract(table, guess(table)[0]))


def test_a_far_cell_that_is_only_formatted_does_no_harm():
    assert_is_the_sample(load(workbook({"Data": ROWS}, cells={"XFD90000": None})))


def zipped(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


REFUSED = {
    'Row 2: "2=3"': lambda: "1 1:1 2:2\n0 1:2 2:1 2=3\n",
    'Row 2: "1:3"': lambda: "1 1:1 2:2\n0 1:2 1:3\n",
    'Row 2.*"abc"': lambda: "1 1:1 2:2\n0 1:2 2:abc\n",
    "columns; the limit is 16,384": lambda: "1 1:1 2:2\n0 1:2 999999999999:1\n",
    "spans 2,000 rows": lambda: "1 1:1 9000:2\n" * 2000,
    "no @data": lambda: ARFF.replace("@DATA", ""),
    "Row 7 has 2 values": lambda: ARFF + "1,no\n",
    "Row 7 is not a sparse": lambda: ARFF + "{7 1}\n",
    'Row 6, column b: "oops"': lambda: workbook({"Data": [[], [], *ROWS]}, cells={"B6": "oops"}),
    "spans 5,000 rows by 16,384": lambda: workbook({"Data": ROWS}, cells={"XFD5000": 1}),
    "No sheet": lambda: workbook({"Data": [["only", "words"]]}),
    "Unzipped.*50 MB": lambda: zipped({"xl/workbook.xml": b" " * (51 * 2**20)}),
    "not an xlsx": lambda: zipped({"table.csv": "1,2,3"}),
    "damaged": lambda: workbook({"Data": ROWS})[:-100],
    "old xls": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusals_name_the_cause(message):
    with pytest.raises(InputError, match=message):
        load(REFUSED[message]())
