"""One small table, as people save and type it."""

import pytest

from regviz.core.text import InputError
from regviz.files.tables import (
    parse_table,
)
from tests.files.tables.helpers import load

XY = [[1.25, -2.5], [2.125, 1200.5], [-0.5, 3.0], [3.75, 4.5]]
LABELS = [-1, 1, -1, 1]
HEADER = "width,height,kind\n"
BODY = "1.25,-2.5,cat\n2.125,1200.5,dog\n-0.5,3,cat\n3.75,4.5,dog\n"
CLEAN = HEADER + BODY
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
BLANKS = CLEAN.replace(",", " ")


def each_line(text, change):
    return "".join(change(line) + "\n" for line in text.splitlines())


def numbered(header, names):
    return header + "".join(f"{name},{line}\n" for name, line in zip(names, BODY.splitlines(), strict=True))


WITH_NAMES = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "mixed commas": CLEAN.replace(",cat", "，cat").replace(",dog", "，dog"),
    "tabs": CLEAN.replace(",", "\t"),
    "blanks": BLANKS,
    "aligned": each_line(CLEAN, lambda line: "".join(cell.rjust(9) for cell in line.split(","))),
    "tabs and blanks": BLANKS.replace(" cat", "\tcat").replace(" 4.5", "\t\t4.5"),
    "header aligned by tabs": HEADER.replace(",", "\t\t") + BODY.replace(",", "\t"),
    "blanks after commas": CLEAN.replace(",", ", "),
    "blanks around commas": CLEAN.replace(",", " , "),
    "full-width commas": CLEAN.replace(",", "，"),
    "full-width commas in the header": HEADER.replace(",", "，") + BODY,
    "markdown": each_line(HEADER + ":--,---,--:\n" + BODY, lambda line: f"| {line.replace(',', ' | ')} |"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "decimal commas": EUROPEAN,
    "decimal commas and tabs": EUROPEAN.replace(";", "\t"),
    "decimal commas and blanks": EUROPEAN.replace(";", " "),
    "decimal commas in quotes": each_line(EUROPEAN, lambda line: '"' + line.replace(";", '","') + '"'),
    "thousands commas": CLEAN.replace("1200.5", '"1,200.5"'),
    "thousands points": EUROPEAN.replace("1200,5", "1.200,5"),
    "thousands blanks": EUROPEAN.replace("1200,5", "1\u00a0200,5"),
    "quoted": each_line(CLEAN, lambda line: '"' + line.replace(",", '", "') + '"'),
    "whole lines in quotes": each_line(CLEAN, lambda line: f'"{line}"'),
    "unicode minus": CLEAN.replace("-", "−"),
    "full-width digits": CLEAN.replace("3.75", "３．７５"),
    "exponents": CLEAN.replace("1200.5", "1.2005D+03").replace("1.25", "125E-2"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "dos end of file": CLEAN + "\x1a",
    "empty rows": "\n \n" + CLEAN.replace("\n", "\n\n,,\n"),
    "trailing separator": each_line(CLEAN, lambda line: line + ","),
    "trailing separator below the header only": HEADER + each_line(BODY, lambda line: line + ","),
    "trailing separator on one row": CLEAN.replace("3,cat", "3,cat,"),
    "indented by a column": each_line(CLEAN, lambda line: "," + line),
    "comments": '# a "note\n% 1,2,cat\n' + CLEAN.replace("-0.5", "# 9,9,dog\n-0.5"),
    "commented header": "# Pets\n# " + BLANKS,
    "title": "Pets, 2024\n\n" + CLEAN,
    "title of three parts": "Pets, cats, dogs\n" + CLEAN,
    "padded title": "Pets;;\n;;\n" + EUROPEAN,
    "title over blanks": "Pets seen in 2024 and 2025\n" + BLANKS,
    "export details": "Exported,2024-09-01\nRows,4\n" + CLEAN,
    "separator line": "sep=;\n" + EUROPEAN,
    "group names": "Size,Size,Animal\n" + CLEAN,
    "no units": HEADER + "-,-,\n" + BODY,
    "footer": CLEAN + "\nSource: Smith, 2020\n4 rows\n",
    "footer below blanks": BLANKS + "Source: Smith 2020\n",
    "totals": numbered("id," + HEADER, "1234") + "Total,6.625,1205.5,\n",
    "joined files": CLEAN.replace("-0.5", HEADER + "-0.5"),
    "letter case": CLEAN.replace("3,cat", "3, CAT "),
    "label first": each_line(CLEAN, lambda line: ",".join(line.split(",")[i] for i in (2, 0, 1))),
    "row numbers": numbered("n," + HEADER, "1234"),
    "row numbers under #": numbered("#," + HEADER, "1234"),
    "ids": numbered("PetId," + HEADER, (17, 4, 230, 9)),
    "names": numbered("pet," + HEADER, ("Tom 2 of 3", "Rex", "Kit", "Max")).replace(",", "\t"),
    "pandas index": numbered("," + HEADER, (17, 4, 230, 9)),
    "R row names": numbered('"width" "height" "kind"\n', ('"1"', '"2"', '"5"', '"7"')).replace(",", " "),
    "column of ones": numbered("bias," + HEADER, "1111"),
    "notes": "width,height,kind,note\n" + BODY.replace("3,cat", '3,cat,"shy,\n# very"'),
}
WITHOUT_NAMES = {
    "clean": BODY,
    "title": "Pets\n" + BODY,
    "title over blanks": "Our pets\n" + BODY.replace(",", " "),
    "decimal commas": BODY.replace(",", ";").replace(".", ","),
    "row numbers": numbered("", (101, 102, 103, 104)),
}


@pytest.mark.parametrize("form", WITH_NAMES)
def test_forms_with_a_header_read_alike(form):
    dataset = load(WITH_NAMES[form])
    assert (dataset.points.inputs.tolist(), dataset.points.targets.tolist()) == (XY, LABELS)
    assert (dataset.axis_names, len(dataset.left_out.missing), len(dataset.left_out.other_classes)) == (
        ("width", "height"),
        0,
        0,
    )


@pytest.mark.parametrize("form", WITHOUT_NAMES)
def test_forms_without_a_header_read_alike(form):
    dataset = load(WITHOUT_NAMES[form])
    assert (dataset.points.inputs.tolist(), dataset.points.targets.tolist()) == (XY, LABELS)
    assert (dataset.axis_names, len(dataset.left_out.missing)) == (("x₁", "x₂"), 0)


@pytest.mark.parametrize("header", ["0,1,2", "0,1,label", "2019,2020,kind"])
def test_a_header_of_numbers_is_no_point(header):
    dataset = load(f"{header}\n0.5,1.5,1\n2.5,0.25,2\n1.5,1.25,1\n")
    assert (len(dataset.points), list(dataset.axis_names)) == (3, header.split(",")[:2])


@pytest.mark.parametrize("text", ["0,1,a\n0.5,1.5,a\n2.5,0.5,b", "0,1,2\n3,4,2\n2,0.5,1"])
def test_a_first_point_that_counts_up_is_no_header(text):
    assert load(text).points.inputs[0].tolist() == [0, 1]


@pytest.mark.parametrize("units", ["cm,kg,", "(cm),[kg],-"])
def test_units_join_the_names(units):
    dataset = load(f"{HEADER}{units}\n{BODY}")
    assert (dataset.axis_names, len(dataset.left_out.missing)) == (("width (cm)", "height (kg)"), 0)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *[(encoding, ("密度", "含糖率")) for encoding in ("utf-8", "utf-8-sig", "utf-16", "gbk")],
        ("cp1252", ("Größe", "température °C")),
    ],
)
def test_encodings(encoding, names):
    assert load(f"{names[0]},{names[1]},kind\n{BODY}".encode(encoding)).axis_names == names


@pytest.mark.parametrize("header", ["", HEADER])
@pytest.mark.parametrize("row", ["1,,cat", ",,cat", "NA,NA,cat", "?,2,dog", "#N/A,2,dog", "1,2,", "1,2"])
def test_a_row_with_a_gap_is_counted_wherever_it_stands(header, row):
    dataset = load(f"{header}{row}\n{BODY}{row}\n")
    assert (dataset.points.inputs.tolist(), len(dataset.left_out.missing)) == (XY, 2)


def test_a_gap_in_another_column_drops_nothing():
    dataset = load("a,b,c,kind\n1.5,,2.5,x\n2.5,oops,1.5,y\n0.5,3,1,y\n", x="a", y="c")
    assert (len(dataset.points), len(dataset.left_out.missing)) == (3, 0)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1,234;2,345;a\n3,456;4,567;b", [1.234, 3.456]),
        ("1.234;2.345;a\n3.456;4.567;b", [1.234, 3.456]),
        ("1.234;2,5;a\n950;4,5;b", [1234, 950]),
        ('"1,234",2.5,a\n950,4.5,b', [1234, 950]),
        ('"1,234",2,a\n"1,000,000",4,b', [1234, 1e6]),
        ("1,234\t2\ta\n0,500\t4\tb", [1.234, 0.5]),
    ],
)
def test_other_cells_decide_between_decimals_and_thousands(text, values):
    assert load(text).points.inputs[:, 0].tolist() == values


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,234\t2\ta\n5,678\t4\tb", 'Column #1: "1,234" could have decimals or thousands'),
        ("2,5;2;a\n1.234;4;b", 'Column #1: "1.234" could have decimals or thousands'),
        (CLEAN.replace("-0.5", "about 1"), 'Row 4, column width: "about 1"'),
        (CLEAN.replace("-0.5", "1_0"), 'Row 4.*"1_0"'),
        (CLEAN.replace("-0.5", "1e999"), 'Row 4.*"1e999"'),
        (CLEAN.replace("3.75,4.5", "3.75cm,4.5kg"), 'Row 5.*"3.75cm"'),
        (BODY.replace("1.25", "l.25"), 'Row 1.*"l.25"'),
        (BODY.replace("3.75", "e.75"), 'Row 4.*"e.75"'),
        (CLEAN.replace("-0.5,3,cat", "-0.5;3;cat"), 'Row 4.*"-0.5;3;cat"'),
        (CLEAN + "1.5;3;cat\n", 'Row 6.*"1.5;3;cat"'),
        ("a,b,c\n1,45 acres,x\n2,50 acres,y", 'Row 2, column b: "45 acres"'),
        (CLEAN.replace("-0.5", "-0,5"), "Row 4 has 4 values, but the table has 3"),
        (each_line(CLEAN.replace("-0.5", "-0,5"), lambda line: line + ","), "Row 4 has 4 values"),
        ("x,y,c\n1,5,2,5,0\n3,5,4,5,1", "Row 2 has 5 values, but the table has 3"),
        ("a b c d\n1.5 2 3 x\n2.5 3 y\n1 4 4 y", "Row 3 has 3 values, but the table has 4"),
        (CLEAN.replace("3,cat", '3,"cat'), "Row 4 opens a quotation mark"),
        (HEADER, "No rows of numbers"),
        (" \n", "empty"),
        ("x,y\n1.5,2.5\n2.5,3.5\n3.5,1", "No column holds classes"),
    ],
)
def test_what_is_unclear_is_refused_with_its_row(text, message):
    with pytest.raises(InputError, match=message):
        load(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("rows", [2, 40])
def test_utf8_is_never_taken_for_another_encoding(encoding, rows):
    table = parse_table(("−1,−2,é\n−3,−4,è\n" * rows).encode(encoding))
    assert table.columns[0].numbers[:2].tolist() == [-1, -3]
    assert set(table.columns[2].categories) == {"é", "è"}
