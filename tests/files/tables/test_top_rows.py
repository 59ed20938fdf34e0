"""Headers that look like data, data that looks like a comment, and the account of every line."""

import pytest

from regviz.core.text import InputError
from tests.files.tables.helpers import curve, load

ROWS = "1.5,20.5\n3.25,31\n2.5,27\n4.75,44.5\n0.5,12\n"
WHOLE_ROWS = "3,4\n6,1\n8,5\n2,2\n7,3\n"


def named(rows):
    return "".join(f"{name},{row}\n" for name, row in zip("ABCDE", rows.split(), strict=True))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("town,2010,2020\n" + named(ROWS), ("2010", "2020")),
        ("2020,2010\n" + ROWS, ("2020", "2010")),
        ("town,1990,2000\n" + named("900,950 41000,52000 310,280 7700,8100 15000,14000"), ("1990", "2000")),
        ("town,area,2020\n" + named(ROWS), ("area", "2020")),
        ("Sizes, by town\ntown,2010,2020\n" + named(ROWS), ("2010", "2020")),
        (",size,size\ntown,2010,2020\n" + named(ROWS), ("2010", "2020")),
        ("town,before,after\n,2010,2020\n" + named(ROWS), ("before (2010)", "after (2020)")),
        ("town,2020-01-22,2020-01-23\n" + named(ROWS), ("2020-01-22", "2020-01-23")),
        (
            '"a" "b"\n'
            + "".join(f'"{n}" {row}\n' for n, row in enumerate(ROWS.split(), 1)).replace(",", " "),
            ("a", "b"),
        ),
        ("a,b\n" + named(ROWS), ("a", "b")),
    ],
)
def test_a_header_is_no_point(text, names):
    dataset = curve(text)
    assert (len(dataset.points), dataset.axis_names) == (5, names)


@pytest.mark.parametrize("top", ["5,2\n", "2,5\n", "5,1\n", "5\n", "5,2,low,high\n", "5,2\nu,v\n"])
def test_a_line_with_the_size_of_the_table_is_no_point_and_is_counted(top):
    dataset = curve(top + ROWS)
    assert (len(dataset.points), dataset.left_out.not_data) == (5, [1])


@pytest.mark.parametrize(
    "text",
    [
        "1950,2020\n1931,1999\n1902,1980\n1944,2011\n1960,2023\n1925,2001\n",
        "0,0\n" + ROWS,
        "1,20\n" + ROWS,
        "Ann,1,2\n" + named("1.5,2.5 2.5,0.5 0.5,3.5 3.5,1.5 4.5,2.25"),
        "u,v\n0,1\n" + ROWS,
        "u,v\n5,2\n" + ROWS,
    ],
)
def test_a_first_point_of_whole_numbers_stays_a_point(text):
    assert len(curve(text).points) == 6


@pytest.mark.parametrize(
    "text",
    [
        "5,2\n" + WHOLE_ROWS,
        "100,400\n" + ROWS,
        "2010,2020\n1700,2300\n2400,1650\n1900,2200\n2150,1580\n1610,2050",
    ],
)
def test_a_first_row_that_could_be_either_is_asked_about(text):
    with pytest.raises(InputError, match=r"Row 1.*could be a header or a point.*--header"):
        curve(text)
    assert (len(curve(text, header=True).points), len(curve(text, header=False).points)) == (5, 6)


def test_the_header_option_overrules_the_reader():
    assert curve("1st,2nd\n" + ROWS, header=True).axis_names == ("1st", "2nd")
    assert curve("0.5,25\n" + ROWS, header=True).axis_names == ("0.5", "25")
    assert len(curve("2010,2020\n" + ROWS, header=False).points) == 6


@pytest.mark.parametrize("names", [("Ann", "#2 Cy", "Bo"), ("#1", "#2", "#3"), ("#ff0000", "red", "%fat")])
def test_a_name_that_starts_like_a_comment_is_data(names):
    rows = [f"{name},{index}.5,2,{index % 2}" for index, name in enumerate(names)]
    dataset = load("\n".join(["name,x,y,label", *rows]))
    assert (len(dataset.points), dataset.left_out.not_data) == (3, [])


def test_every_line_is_a_point_or_the_header_or_counted():
    text = "Pets\n# by Ann\nx,y,k\n1.5,2,a\n#2.5,1,b\n,3,a\n\n3.5,1,b\nx,y,k\n4.5,2,c\nTotal,8,\nSource: us"
    dataset = load(text, positive="a", negative="b")
    left_out = dataset.left_out
    assert (len(dataset.points), left_out.missing, left_out.other_classes) == (2, [6], [10])
    assert left_out.not_data == [1, 2, 5, 9, 11, 12]
