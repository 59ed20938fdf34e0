"""Which columns and classes are taken, in a training table and in its test table."""

import pytest

from regviz.core.text import InputError
from regviz.files.tables import (
    Choice,
    choose,
    extract,
    extract_like,
    guess,
    guess_like,
    match_choice,
    parse_table,
)

PETS = parse_table(
    "kind,id,length,mass,age,sex\n"
    "cat,7,1.5,4.5,2.5,f\ncat,3,1.25,NA,3.5,m\ncat,8,1,3.5,1,m\n"
    "dog,9,2.5,9.5,1.5,f\ndog,4,3.5,20,4.5,\nfox,5,2,6.5,0.5,m\n"
)
TRAIN = "a,b,kind\n1.5,2.5,cat\n3.5,4.5,dog\n"


@pytest.mark.parametrize(
    ("red", "blue"),
    [
        ("1", "0"),
        ("+1", "−1"),
        ("10", "9"),
        ("0.5", "-0.5"),
        ("是", "否"),
        ("Yes", "no"),
        ("soft", "none"),
        ("RED", "yellow"),
        ("amber", "dark_blue"),
        ("红色", "蓝色"),
        ("sad", "bored"),
    ],
)
def test_which_class_is_red(red, blue):
    table = parse_table(f"1.5,2,{blue}\n2.5,1,{red}\n0.5,3,{blue}\n")
    choice, is_open = guess(table)
    assert (choice, is_open) == (choose(table), False)
    assert extract(table, choice).points.targets.tolist() == [-1, 1, -1]


def test_spellings_of_a_class_are_one_class():
    table = parse_table("1.5,2,1\n2.5,1,1.0\n0.5,3,+1e0\n1,1,-0\n2,2,0\n3,3,NA")
    assert table.columns[2].classes == {"0": 2, "1": 3}


@pytest.mark.parametrize(
    ("text", "columns", "is_open"),
    [
        ("0,0,0\n0,1,1\n1,0,1\n1,1,0", (0, 1, 2), False),
        ("1,1,0\n2,2,0\n3,3,1\n4,4,1", (0, 1, 2), False),
        ("1,0.5,2.5\n0,1.5,3.5\n1,2.5,0.5", (1, 2, 0), False),
        ("label,y,x\n1,0,1\n0,1,1\n1,1,0", (2, 1, 0), False),
        ("id,NO,SO2,class_id\n4,0.5,1.5,1\n2,1.5,2.5,0\n9,2.5,0.5,1\n1,3.5,1,0", (1, 2, 3), False),
        ("hours,sleep,pass\n" + "".join(f"{i},{i % 3}.5,{i // 5}\n" for i in range(1, 10)), (0, 1, 2), False),
        ("".join(f"{i},{i % 3}.5,{i // 5}\n" for i in range(1, 10)), (1, 0, 2), True),
        ("id,size,kind\n1,0.5,a\n2,1.5,b\n3,2.5,a", (1, 0, 2), True),
        ("11,0.5,1.5,a\n15,1.5,0.5,b\n17,0.25,2.5,a", (1, 2, 3), True),
        ("0.5,1.5,a\n1.5,0.5,b\n2.5,2.5,c\n1,1,a", (0, 1, 2), True),
        ("0.5,1.5,a\n1.5,0.5,a", (0, 1, 2), True),
    ],
)
def test_guess(text, columns, is_open):
    choice, found_open = guess(parse_table(text))
    assert ((choice.x, choice.y, choice.label), found_open) == (columns, is_open)


def test_the_table_describes_itself_for_the_preview():
    assert [column.is_id for column in PETS.columns] == [False, True, False, False, False, False]
    assert [column.is_numeric for column in PETS.columns] == [False, True, True, True, True, False]
    assert (PETS.columns[0].classes, PETS.columns[2].classes) == ({"cat": 3, "dog": 2, "fox": 1}, {})
    assert (PETS.row_count, PETS.preview(1)) == (6, [["cat", "7", "1.5", "4.5", "2.5", "f"]])


def test_two_of_many_classes_or_one_against_the_rest():
    pair = extract(PETS, choose(PETS, x="LENGTH", y="4", positive="Cat", negative="fox"))
    assert (pair.points.targets.tolist(), pair.skipped, pair.other_classes) == ([1, 1, -1], 1, 2)
    rest = extract(PETS, choose(PETS, x=3, y=5, positive="dog"))
    assert (rest.points.targets.tolist(), rest.class_names) == ([-1, -1, -1, 1, 1, -1], ("dog", "≠ dog"))


@pytest.mark.parametrize("options", [{"positive": "cat"}, {"negative": "DOG"}, {"y": "b", "positive": "cat"}])
def test_one_of_two_settles_the_other(options):
    assert choose(parse_table(TRAIN), **options) == Choice(0, 1, 2, "cat", "dog")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "--label. Candidates: (kind, sex|sex, kind)"),
        ({"label": "sex"}, r"--x and --y. Candidates: length, mass, age\."),
        ({"label": "sex", "x": "mass"}, r"with --y. Candidates: length, age\."),
        ({"label": "kind", "x": 3, "y": 4}, r"cat \(3\), dog \(2\), fox \(1\).*row 7.*--positive"),
        ({"label": "kind", "x": 3, "y": 4, "positive": "owl"}, 'no class "owl"'),
        ({"label": "sex", "x": 3, "y": 4, "positive": "f", "negative": "F"}, "must differ"),
        ({"label": "sex", "x": 3, "y": 3}, "three different columns"),
        ({"label": "sex", "x": 3, "y": "kind"}, 'Row 2, column kind: "cat"'),
        ({"label": "age"}, "age holds no classes"),
        ({"x": "0"}, 'no column "0".*kind, id'),
    ],
)
def test_an_open_or_wrong_choice_says_what_to_do(options, message):
    with pytest.raises(InputError, match=message):
        extract(PETS, choose(PETS, **options))


def test_many_classes_are_listed_with_their_options():
    with pytest.raises(InputError, match=r"4 classes: a \(1\), b \(1\).*--positive alone"):
        choose(parse_table("1.5,2,a\n2.5,1,b\n3,3,c\n0,1,d"))


def by_first_table(text):
    first, table = parse_table(TRAIN), parse_table(text)
    return extract(table, match_choice(table, first, choose(first)))


def by_scene(text):
    return extract_like(parse_table(text), ("a", "b"), ("dog", "cat"))


@pytest.mark.parametrize("read", [by_first_table, by_scene])
class TestASecondTable:
    @pytest.mark.parametrize(
        "text",
        [
            "Kind,extra,B,A\nCAT,0.5,6,5\ncat,1.5,8,7",
            "5,6,cat\n7,8,cat",
            "id,a,b,kind\n1,5,6,cat\n2,7,8,cat",
        ],
    )
    def test_keeps_the_meaning_of_columns_and_classes(self, read, text):
        points = read(text).points
        assert (points.inputs.tolist(), points.targets.tolist()) == ([[5, 6], [7, 8]], [-1, -1])

    @pytest.mark.parametrize(
        ("text", "message"),
        [("a,c,kind\n5,6,cat\n7,8,dog", 'column called "b"'), ("5,6,cat\n7,8,hound", "lacks: hound")],
    )
    def test_is_refused_if_it_means_something_else(self, read, text, message):
        with pytest.raises(InputError, match=message):
            read(text)


def test_a_scene_of_one_class_against_the_rest_takes_any_other_class_as_blue():
    dataset = extract_like(PETS, ("length", "age"), ("fox", "≠ fox"))
    assert dataset.points.targets.tolist() == [-1, -1, -1, -1, -1, 1]


@pytest.mark.parametrize(("label", "colour"), [("0", -1), ("-1", -1), ("1", 1), ("Blue", -1), ("red", 1)])
def test_a_lone_class_keeps_its_colour_beside_clicked_points(label, colour):
    table = parse_table(f"1.5,2.5,{label}\n0.5,1,{label}")
    assert extract_like(table, ("x₁", "x₂"), None).points.targets.tolist() == [colour, colour]


def test_a_test_set_that_does_not_match_the_scene_is_left_to_the_user():
    table = parse_table(TRAIN)
    assert guess_like(table, ("b", "a"), ("cat", "dog")) == (Choice(1, 0, 2, "cat", "dog"), False)
    assert guess_like(table, ("p", "q"), ("1", "0")) == (Choice(0, 1, 2, "dog", "cat"), True)
