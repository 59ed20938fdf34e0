"""Numbers with marks and units, dates and times."""

from datetime import datetime

import pytest
from dateutil.parser import parse

from regviz.core.text import InputError
from regviz.files.tables.dates import read_dates
from tests.files.tables.helpers import curve, load


def read(cells, separator="\t", **options):
    rows = [f'"{cell}"{separator}{index}' for index, cell in enumerate(cells.split("|"))]
    dataset = curve("\n".join([f"u{separator}v", *rows]), x="u", y="v", **options)
    return dataset.points.inputs[:, 0].tolist(), dataset.axis_units[0]


def days(*moments):
    return pytest.approx(
        [(datetime(*each) - datetime(1970, 1, 1)).total_seconds() / 86400 for each in moments], abs=1e-8
    )


@pytest.mark.parametrize(
    ("cells", "separator", "values", "unit"),
    [
        ("45%|8.5 %|0|-3％", ",", [45, 8.5, 0, -3], "%"),
        ("$1,200|$900|-$5|($1,000.50)|$(7)|80", ",", [1200, 900, -5, -1000.5, -7, 80], "$"),
        ("(4)|12|(1,200.5)|( 0.25 )|（3）", ",", [-4, 12, -1200.5, -0.25, -3], ""),
        ("(4%)|(2)%|7%", ",", [-4, -2, 7], "%"),
        ("(950,50 €)|12 €", ";", [-950.5, 12], "€"),
        ("$1,200|$3,400", "\t", [1200, 3400], "$"),
        ("1.200,50 €|950 €|2.000,00 €", ";", [1200.5, 950, 2000], "€"),
        ("￥1,200|¥30", ",", [1200, 30], "¥"),
        ("12 kg|3.5kg", ",", [12, 3.5], "kg"),
        ("210,000|168,250", ",", [210_000, 168_250], ""),
        ("1,200|950.5", ",", [1200, 950.5], ""),
        ("1.100|950", ",", [1.1, 950], ""),
        ("1.100|950|1.250.000", ";", [1100, 950, 1_250_000], ""),
        ("1.125|2|3.375", "\t", [1.125, 2, 3.375], ""),
        ("9:30|12:00 pm|12:15 AM|26:45", ",", [9.5, 12, 0.25, 26.75], "time"),
    ],
)
def test_amounts_keep_their_unit(cells, separator, values, unit):
    assert read(cells, separator) == (values, unit)


@pytest.mark.parametrize(
    ("cells", "separator", "mark", "values"),
    [
        ("950|1.100", ";", ",", [950, 1100]),
        ("950|1.100", "\t", ".", [950, 1.1]),
        ("950|1,100", ";", ".", [950, 1100]),
        ("1.200|3.450", ";", ",", [1200, 3450]),
    ],
)
def test_decimals_or_thousands_are_asked_about(cells, separator, mark, values):
    with pytest.raises(InputError, match=r"Column u: .* decimals or thousands.*--decimal"):
        read(cells, separator)
    assert read(cells, separator, decimal=mark)[0] == values


@pytest.mark.parametrize("top", ["", "x,y\n", "(1),(2)\n", "x,y\n(1),(2)\n"])
def test_brackets_make_a_number_negative_unless_they_number_the_columns(top):
    assert curve(top + "(4),(2)\n1,3\n2,(5)\n").points.as_rows().tolist() == [[-4, -2], [1, 3], [2, -5]]


@pytest.mark.parametrize("cell", ["(-4)", "-(4)", "(4", "2(4)", "(4)e2", "().5"])
def test_other_brackets_are_no_number(cell):
    with pytest.raises(InputError, match="Row 3, column y"):
        curve(f"x,y\n1,2\n2,{cell}\n4,5\n7,1\n")


@pytest.mark.parametrize(("red", "blue"), [("(2)", "(1)"), ("(1)", "(0)"), ("1", "(1)")])
def test_classes_in_brackets_keep_their_names(red, blue):
    assert load(f"x,y,c\n1,2,{blue}\n2,5,{red}\n4,3,{blue}\n7,1,{red}\n").class_names == (red, blue)


def test_a_doubt_in_a_column_that_is_not_used_stops_nothing():
    assert len(curve("a;b;c\n1;950;7\n2;1.100;9\n4;720;8", x="a", y="c").points) == 3


@pytest.mark.parametrize(
    "cells",
    [
        "2024-03-01|2024-03-14",
        "2024/3/1|2024.03.14",
        "01/03/2024|14/03/2024",
        "3/1/24|3/14/24",
        "01.03.24|14.03.24",
        "1 Mar 2024|14-Mar-24",
        "March 1st, 2024|Thu, 14 Mar 2024",
        "2024年3月1日|2024年03月14日",
        "2024-03-01T00:00:00Z|2024-03-14T08:00:00+08:00",
    ],
)
def test_dates_are_days_since_1970(cells):
    assert read(cells, ",") == (days((2024, 3, 1), (2024, 3, 14)), "date")


@pytest.mark.parametrize("order", ["dmy", "mdy", "ymd"])
def test_a_year_of_two_digits_is_read_as_dateutil_reads_it(order):
    cells = [
        "{}/{}/{}".format(*map({"d": "03", "m": "07", "y": f"{year:02}"}.get, order)) for year in range(100)
    ]
    expected = [parse(cell, dayfirst=order == "dmy", yearfirst=order == "ymd") for cell in cells]
    numbers = read_dates(cells, order).numbers.tolist()
    assert numbers == days(*(day.timetuple()[:3] for day in expected))


def test_dates_with_times_months_and_early_years():
    assert read("3/14/2024 1:30 PM|3/1/2024 0:00:30")[0] == days(
        (2024, 3, 14, 13, 30), (2024, 3, 1, 0, 0, 30)
    )
    assert read("1949-01|Feb 1949|03/1949|1949年4月")[0] == days(
        *((1949, month, 1) for month in (1, 2, 3, 4))
    )


@pytest.mark.parametrize(
    ("cells", "order", "first"),
    [
        ("01/02/2024|03/02/2024", "dmy", (2024, 2, 1)),
        ("01/02/2024|03/02/2024", "mdy", (2024, 1, 2)),
        ("24-03-01|24-03-15", "ymd", (2024, 3, 1)),
    ],
)
def test_a_day_and_month_that_could_be_swapped_are_asked_about(cells, order, first):
    with pytest.raises(InputError, match=r"Column u: .*day and the month.*--dates"):
        read(cells)
    assert read(cells, dates=order)[0][:1] == days(first)


@pytest.mark.parametrize(
    ("cells", "options", "message"),
    [
        ("45%|0.5|60%", {}, 'Row 3.*"0.5" is not a number in %'),
        ("$5|€6|$7", {}, r'"€6" is not a number in \$'),
        ("$900|$1.2k|$800", {}, r'"\$1.2k" is not a number in \$'),
        ("5|10²|7", {}, '"10²" is not a finite number'),
        ("0.5|1.234", {"decimal": ","}, '"0.5" is not a finite number'),
        ("14/03/2024|15/03/2024|03/16/2024", {}, '"03/16/2024" is not a date'),
        ("2024-02-28|2024-02-30", {}, '"2024-02-30" is not a date'),
        ("14/03/2024|01/03/2024", {"dates": "mdy"}, '"14/03/2024" is not a date'),
        ("1:02:10|59:30|1:10:00", {}, '"59:30" is not a date or time'),
    ],
)
def test_a_cell_unlike_its_column_is_refused(cells, options, message):
    with pytest.raises(InputError, match=message):
        read(cells, **options)


@pytest.mark.parametrize(
    "text", ["n at\n1 12:30\n2 13:45\n4 14:00", "2024-03-01 12:30,5\n2024-03-01 13:45,6"]
)
def test_a_time_is_no_libsvm_pair(text):
    assert set(curve(text).axis_units) & {"date", "time"}
