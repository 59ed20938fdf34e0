"""LIBSVM, ARFF, KEEL, Orange and workbooks."""

import gzip
import io
import json
import pickle
from datetime import date, time, timedelta

import numpy as np
import pytest
from sklearn.datasets import dump_svmlight_file

from regviz.core.text import InputError
from regviz.files.tables import (
    ReadOptions,
    extract,
    guess_roles,
    parse_table,
)
from tests.files.tables.helpers import choose, load, ods, xls, xlsx, zipped

XY = [[1.5, 0.0], [0.0, 2.5], [0.0, 0.0], [-3.0, 4.125]]
LABELS = [1, -1, -1, 1]
ROWS = [["a", "b", "kind"], *([*xy, label] for xy, label in zip(XY, LABELS, strict=True))]
ARFF = "% note\n@Relation r\n@attribute 'a a' real\n@ATTRIBUTE b\tNUMERIC\n"
ARFF += "@attribute c{no,'yes, sir',x}\n@DATA\n"


def assert_is_the_sample(dataset):
    assert (dataset.points.inputs.tolist(), dataset.points.targets.tolist()) == (XY, LABELS)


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
    assert (dataset.axis_names, dataset.class_names, len(dataset.left_out.missing)) == (
        ("a a", "b"),
        ("yes, sir", "no"),
        1,
    )


@pytest.mark.parametrize(
    "header",
    [
        "k\ta\tm\tb\nd\tc\tc\tc\nclass\t\tmeta\t\n",
        "k\ta\tm\tb\n-1 1\tcontinuous\tstring\tcontinuous\n\t\t\t\n",
        "A title\nk\ta\tm\tb\nd\tc\tc\tc\nclass\t\tmeta\t\n",
        "cD#k\tC#a\tmC#m\tb\n",
    ],
)
def test_orange_headers(header):
    rows = (f"{label}\t{x}\t{x + 0.25}\t{y}\n" for (x, y), label in zip(XY, LABELS, strict=True))
    dataset = load(header + "".join(rows))
    assert_is_the_sample(dataset)
    assert (dataset.axis_names, len(dataset.left_out.missing)) == (("a", "b"), 0)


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
    dataset = load(xlsx({"Data": rows}))
    assert_is_the_sample(dataset)
    assert (dataset.axis_names, len(dataset.left_out.missing)) == (("a", "b"), 0)


def test_xlsx_passes_over_hidden_and_cover_sheets():
    sheets = {"Old": [[9.5, 9, 1], [8, 8.5, 0]], "Empty": [], "Cover": [["Year", 2024]], "Data": ROWS}
    table = parse_table(xlsx(sheets, hidden=["Old"]), "pets.xlsx")
    assert (table.settings.sheet, table.other_sheets) == ("Data", [])
    assert_is_the_sample(extract(table, guess_roles(table).roles))


@pytest.mark.parametrize("write", [xls, ods])
def test_xls_and_ods(write):
    dataset = load(write([["A title"], *ROWS]))
    assert_is_the_sample(dataset)
    assert (dataset.axis_names, dataset.left_out.not_data) == (("a", "b"), [1])


@pytest.mark.parametrize(("sheet", "name", "count"), [(None, "One", 4), ("two", "Two", 3), ("2", "Two", 3)])
def test_one_of_several_sheets_is_named_and_can_be_chosen(sheet, name, count):
    data = xlsx({"One": ROWS, "Two": ROWS[:-1]})
    dataset = load(data, sheet=sheet)
    assert (dataset.sheet, len(dataset.points), len(dataset.other_sheets)) == (name, count, 1)
    with pytest.raises(InputError, match=r'no sheet "Three"\. The sheets are: One, Two'):
        load(data, sheet="Three")


def test_a_workbook_keeps_its_dates_times_and_numbers_whatever_the_decimal_mark():
    rows = [[date(1970, 1, day), time(day, 30), timedelta(hours=20 * day), day + 0.125] for day in (1, 2, 3)]
    table = parse_table(xlsx({"Data": rows}), options=ReadOptions(decimal=","))
    assert [column.unit for column in table.columns] == ["date", "time", "time", ""]
    assert [column.numbers[2] for column in table.columns] == [2, 3.5, 60, 3.125]


def test_keel_names_its_output_and_writes_null():
    header = "@relation r\n@attribute k {p, n}\n@attribute g {u, v}\n@attribute a real[0.0,4.0]\n"
    header += "@attribute b integer [1, 4]\n@inputs g, a, b\n@outputs k\n@data\n"
    dataset = load(header + "p, u, 0.5, 1\nn, u, <null>, 2\nn, v, 1.5, 4\n")
    assert (dataset.points.as_rows().tolist(), dataset.left_out.missing) == (
        [[0.5, 1, 1], [1.5, 4, -1]],
        [10],
    )


def test_a_far_cell_that_is_only_formatted_does_no_harm():
    assert_is_the_sample(load(xlsx({"Data": ROWS}, cells={"XFD90000": None})))


REPEATED_ROW = (
    '<table:table-row table:number-rows-repeated="{rows}"><table:table-cell office:value-type="float" '
    'office:value="1" table:number-columns-repeated="{columns}"/></table:table-row>'
)
REFUSED = {
    'Row 2: "2=3"': lambda: "1 1:1 2:2\n0 1:2 2:1 2=3\n",
    'Row 2: "1:3"': lambda: "1 1:1 2:2\n0 1:2 1:3\n",
    'Row 2.*"abc"': lambda: "1 1:1 2:2\n0 1:2 2:abc\n",
    "columns; the limit is 16,384": lambda: "1 1:1 2:2\n0 1:2 999999999999:1\n",
    "spans 2,000 rows": lambda: "1 1:1 9000:2\n" * 2000,
    "no @data": lambda: ARFF.replace("@DATA", ""),
    "Row 7 has 2 values": lambda: ARFF + "1,no\n",
    "Row 7 is not a sparse": lambda: ARFF + "{7 1}\n",
    'Row 6, column b: "oops"': lambda: xlsx({"Data": [[], [], *ROWS]}, cells={"B6": "oops"}),
    "spans 5,000 rows by 16,384": lambda: xlsx({"Data": ROWS}, cells={"XFD5000": 1}),
    "No sheet": lambda: xlsx({"Data": [["only", "words"]], "More": []}),
    "Unpacked.*50 MB": lambda: zipped({"xl/workbook.xml": b" " * (51 * 2**20)}),
    "This is a compressed archive": lambda: zipped({"table.csv": "1,2,3"}),
    "damaged": lambda: xlsx({"Data": ROWS})[:-100],
    "spans 60,001 rows by 256": lambda: xls(ROWS, [(60_000, 255, 1.0)]),
    "spans 100,005 rows by 1,000": lambda: ods(ROWS, REPEATED_ROW.format(rows=100_000, columns=1000)),
    "100,000 rows": lambda: ods(ROWS, REPEATED_ROW.format(rows=200_000, columns=3)),
    "a PDF document": lambda: b"%PDF-1.7\n1 0 obj\n2 0 R",
    "a picture": lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "This is a compressed": lambda: gzip.compress(b"1,2,3"),
    "a Python pickle": lambda: pickle.dumps(ROWS),
    "MATLAB 7.3": lambda: b"MATLAB 7.3 MAT-file, Platform: GLNXA64",
    "is an Office": lambda: zipped({"[Content_Types].xml": "", "word/document.xml": ""}),
    "JSON": lambda: json.dumps(ROWS, indent=1),
    "a web page": lambda: "<!DOCTYPE html>\n<p>1 2 3</p>",
    "Git LFS": lambda: "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345",
    "Octave": lambda: "# Created by Octave 8\n# name: X\n1 2\n3 4\n# name: y\n1\n0\n",
    "a program": lambda: "# Fit it\nimport numpy as np\nx = [1, 2, 3]",
    "binary data": lambda: bytes([1, 2, 3, 49, 32, 50] * 20),
    "text, but not a table": lambda: (
        "In 2020 we saw 3\nand in 2021 we saw 4\nor 5 or 6 of them all\n7 8\n1 2 3 4"
    ),
    "an Office document": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusals_name_the_cause(message):
    with pytest.raises(InputError, match=message):
        load(REFUSED[message]())
