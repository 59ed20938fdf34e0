"""Files, limits, and input of any kind."""

import io
import pickle
import zipfile
from contextlib import suppress

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from regviz.core.text import InputError
from regviz.files.tables import (
    TrainingNames,
    extract,
    guess_roles,
    match_names,
    match_table,
    parse_table,
    read_table,
)
from regviz.scene.points import MAX_COORDINATE
from tests.files.tables.helpers import choose

SAMPLES = [
    "Title\nid;x;y;c\n1;1,5;2;a\n2;3,5;1.000;b\n3;4;5;a\nnote",
    '# x y c\n1.5 2 "a b"\n3 4 b\n5 6 b',
    "1 1:1 2:2\n-1 2:3\n1 1:4",
    "@relation r\n@attribute a real\n@attribute b real\n@attribute c {p,'q'}\n@data\n1,2,p\n{0 3,2 q}",
    "a\tb\tk\nc\tc\td\n\t\tclass\n1\t2\tp\n3\t4\tq",
    "6 2\nday;cost\n1/2/2024;$1,200\n3 Mar 2024 9:30;45%\n#2;2010\n2024-03-01;(€5)",
    "town,2010,2020\n#1,1.5,2\nB,3,4.5\nC,12:30,NA",
    "C#a,C#b,cD#k\ncm,cm,\n0,1,2\n3,4,1",
]
PIECES = [
    *"\n\n\r\t\t ,,,;;|\"'#%{}:.-+012e²٣，\0",
    "",
    "NA",
    "inf",
    "1e999",
    "1,234",
    "---",
    "x",
    "total",
    "c",
]


@st.composite
def damaged(draw, samples):
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 6))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(st.sampled_from(PIECES)) + text[at + draw(st.integers(0, 6)) :]
    return text


def assert_gives_points_or_one_line(data):
    try:
        table = parse_table(data)
        with suppress(InputError):
            choose(table)
        with suppress(InputError):
            extract(table, match_names(table, TrainingNames("classes", ("x₁", "x₂"), None)))
        roles = guess_roles(table).roles
        dataset = extract(table, match_table(table, table, roles))
    except InputError as error:
        message = str(error)
    else:
        assert np.isfinite(dataset.points.inputs).all()
        assert (
            len(dataset.points) + len(dataset.left_out.missing) + len(dataset.left_out.other_classes)
            == table.row_count
        )
        return
    assert len(message.splitlines()) == 1
    assert "--label" not in message


@settings(max_examples=400)
@given(st.one_of(st.binary(), st.text(), st.lists(st.sampled_from(PIECES)).map("".join), damaged(SAMPLES)))
def test_any_input_gives_points_or_one_line(data):
    assert_gives_points_or_one_line(data)


@pytest.fixture(scope="module")
def workbook_parts():
    book = openpyxl.Workbook()
    for row in (["x", "y", "c"], [1.5, 2, "a"], [3, 4.5, "b"]):
        book.active.append(row)
    book.save(buffer := io.BytesIO())
    with zipfile.ZipFile(buffer) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@given(data=st.data())
def test_a_damaged_workbook_gives_points_or_one_line(workbook_parts, data):
    broken = data.draw(st.sampled_from(["xl/worksheets/sheet1.xml", "xl/workbook.xml"]))
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, text in workbook_parts.items():
            archive.writestr(name, data.draw(damaged([text])) if name == broken else text)
    assert_gives_points_or_one_line(buffer.getvalue())


@given(
    st.lists(st.tuples(*[st.floats(-MAX_COORDINATE, MAX_COORDINATE)] * 2), min_size=2, max_size=7),
    st.sampled_from([",", ";", "\t", " "]),
    st.sampled_from(["", "p q c\n"]),
)
def test_any_coordinates_come_back_exactly(xy, separator, header):
    text = header + "".join(f"{x!r} {y!r} {index % 2}\n" for index, (x, y) in enumerate(xy))
    table = parse_table(text.replace(" ", separator))
    assert extract(table, choose(table, x="1", y="2", label="3")).points.inputs.tolist() == [
        list(point) for point in xy
    ]


def test_content_counts_and_not_the_extension(tmp_path):
    (path := tmp_path / "点 1.xlsx").write_text(SAMPLES[2])
    table = pickle.loads(pickle.dumps(read_table(path)))
    assert table.name == "点 1.xlsx"
    assert extract(table, choose(table)).points.inputs.tolist() == [[1, 2], [0, 3], [4, 0]]


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(InputError, match=r"gone\.csv: There is no such file"):
        read_table(tmp_path / "gone.csv")
    with pytest.raises(InputError, match="folder"):
        read_table(tmp_path)


def test_the_size_limit(tmp_path):
    with (path := tmp_path / "big.csv").open("wb") as file:
        file.truncate(50 * 2**20 + 1)
    with pytest.raises(InputError, match="50 MB"):
        read_table(path)


def test_the_row_limit_counts_only_data():
    rows = "1.5,2,a\n2.5,1,b\n" * 50_000
    assert parse_table(f"Title\nx,y,c\n{rows}Source: us").row_count == 100_000
    for text in (rows + "3,4,a", rows * 3, "1 1:2 2:3\n" * 100_001):
        with pytest.raises(InputError, match="100,000 rows"):
            parse_table(text)
