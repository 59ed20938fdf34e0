import pytest

from regviz.core.text import InputError
from regviz.files.tables import (
    ColumnRoles,
    RoleGuess,
    TrainingNames,
    guess_roles,
    guess_test_roles,
    parse_table,
)
from tests.files.tables.helpers import choose, curve

XY = [[0.5, 1.25], [1.5, 2.0], [2.5, -3.5], [3.5, 4.0], [4.5, 0.75]]
XS, YS = "0.5,1.5,2.5,3.5,4.5", "1.25,2,-3.5,4,0.75"


def lines(pattern):
    return "\n".join(pattern.format(x=x, y=y, n=n) for n, (x, y) in enumerate(XY, 1))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (lines("{x} {y}"), ("x", "y")),
        ("A title\n\nt,v\n" + lines("{x},{y}") + "\nTotal,4.5", ("t", "v")),
        ("y,x\n" + lines("{y},{x}"), ("x", "y")),
        ("id,t,v\n" + lines("{n},{x},{y}"), ("t", "v")),
        ("t,v,note\n" + lines("{x},{y},run {n}"), ("t", "v")),
        (lines("{y} 1:{x}"), ("x", "y")),
        (f"{XS}\n{YS}", ("x", "y")),
        (f"Heights of the tide at noon in May\n{XS}\n{YS}".replace(",", " "), ("x", "y")),
        (f"t,{XS}\nv,{YS}\nTotal,1,2,3,4,5", ("t", "v")),
        (f"y,{YS}\nx,{XS}".replace(",", ";").replace(".", ","), ("x", "y")),
        (f",0,1,2,3,4\n0,{XS}\n1,{YS}", ("x", "y")),
    ],
)
def test_two_columns_or_two_long_rows(text, names):
    dataset = curve(text)
    assert (dataset.points.as_rows().tolist(), dataset.axis_names, dataset.task) == (XY, names, "regression")


@pytest.mark.parametrize(
    "text", ["No.,v\n" + lines("{n},{y}"), "v,id\n" + lines("{y},{n}"), lines("{n},{y}")]
)
def test_row_numbers_are_x_if_nothing_else_is_there(text):
    assert curve(text).points.as_rows().tolist() == [[n, y] for n, (_, y) in enumerate(XY, 1)]


def test_a_long_count_is_a_row_number_even_with_no_header():
    assert curve("\n".join(f"{n},{n / 4},{n / 8}" for n in range(1, 10))).points.as_rows()[0].tolist() == [
        0.25,
        0.125,
    ]


def test_rows_may_be_longer_than_a_table_is_wide():
    text = "\n".join(" ".join(str(k * step) for k in range(20_000)) for step in (0.5, 0.25))
    assert curve(text).points.as_rows()[-1].tolist() == [9999.5, 4999.75]


def test_a_first_point_of_0_1_is_told_from_a_numbered_header():
    assert len(curve("0,1\n0.1,1.11\n0.2,1.22\n0.3,1.35").points) == 4
    assert len(curve("0,1\n0.7,1.11\n0.2,1.22\n0.3,1.35").points) == 3


def test_more_columns_are_chosen_and_gaps_counted():
    text = "a,b,c\n" + lines("{y},{n}.5,{x}") + "\n,1.5,2.5"
    dataset = curve(text, x="c", y="1")
    assert (dataset.points.as_rows().tolist(), len(dataset.left_out.missing)) == (XY, 1)
    with pytest.raises(InputError, match=r"--x and --y\. Candidates: a, b, c"):
        curve(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("t,v\nabout 1,2.5\n" + lines("{x},{y}"), 'Row 2, column t: "about 1"'),
        ("inf,2.5\n" + lines("{x},{y}"), 'Row 1, column #1: "inf"'),
        (f"t,{XS},5.5\nv,{YS},[2]", r'Value 6 of long row v: "\[2\]"'),
        (f"{XS},5.5\n{YS}", "have 6 and 5 values"),
        (lines("{y}"), "Two columns of numbers are needed"),
    ],
)
def test_a_flaw_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        curve(text)


def test_without_classes_the_window_asks_and_the_command_line_names_the_option():
    table = parse_table(lines("{x},{y}"))
    assert guess_roles(table) == RoleGuess(ColumnRoles((0,), 1), is_sure=False)
    assert guess_roles(parse_table(lines("{x},{y},{n}7"))).roles.task == "regression"
    with pytest.raises(InputError, match="give --curve"):
        choose(table)


def test_a_test_set_is_matched_by_name_or_else_asked_about():
    table = parse_table("v,t\n" + lines("{y},{x}"))
    assert guess_test_roles(table, TrainingNames("regression", ("t", "v"), None)) == RoleGuess(
        ColumnRoles((1,), 0), is_sure=True
    )
    assert guess_test_roles(table, TrainingNames("regression", ("a", "b"), None)) == RoleGuess(
        ColumnRoles((0,), 1), is_sure=False
    )


@pytest.mark.parametrize(("codes", "is_open"), [("3434", False), ("3344", True)])
def test_a_recoding_of_the_label_is_no_coordinate(codes, is_open):
    rows = [f"{x},{y},{name},{code}" for (x, y), name, code in zip(XY, "abab", codes, strict=False)]
    assert guess_roles(parse_table("\n".join(["p,q,label,code", *rows]))) == RoleGuess(
        ColumnRoles((0, 1), 2, "b", "a"), not is_open
    )
