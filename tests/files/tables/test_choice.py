"""Which columns and classes are taken, in a training table and in its test table."""

import pytest

from regviz.core.text import InputError
from regviz.files.tables import (
    ColumnRoles,
    RoleGuess,
    TrainingNames,
    extract,
    guess_classes,
    guess_roles,
    guess_test_roles,
    match_names,
    match_table,
    parse_table,
)
from tests.files.tables.helpers import choose, load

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
        ("+", "-"),
        ("ER+", "ER−"),
        ("正例", "负例"),
        ("正类", "反类"),
        ("阳性", "阴性"),
        ("通过", "未通过"),
        ("会员", "非会员"),
        ("Admitted", "Not admitted"),
        ("Churn", "No churn"),
        ("ham", "non-ham"),
        ("edible", "inedible"),
        ("healthy", "unhealthy"),
        ("Approved", "Rejected"),
        ("Mild", "None"),
        ("north", "east"),
        ("非洲", "亚洲"),
    ],
)
def test_which_class_is_red(red, blue):
    table = parse_table(f"1.5,2,{blue}\n2.5,1,{red}\n0.5,3,{blue}\n")
    assert guess_roles(table) == RoleGuess(choose(table), is_sure=True)
    assert extract(table, choose(table)).points.targets.tolist() == [-1, 1, -1]


def test_spellings_of_a_class_are_one_class():
    table = parse_table("1.5,2,1\n2.5,1,1.0\n0.5,3,+1e0\n1,1,-0\n2,2,0\n3,3,NA")
    assert table.columns[2].categories == {"0": 2, "1": 3}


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
    guess = guess_classes(parse_table(text))
    assert ((*guess.roles.inputs, guess.roles.target), not guess.is_sure) == (columns, is_open)


def test_the_table_describes_itself_for_the_preview():
    assert [column.is_id for column in PETS.columns] == [False, True, False, False, False, False]
    assert [column.is_numeric for column in PETS.columns] == [False, True, True, True, True, False]
    assert (PETS.columns[0].categories, PETS.columns[2].categories) == ({"cat": 3, "dog": 2, "fox": 1}, {})
    assert (PETS.row_count, [column.cells[0] for column in PETS.columns]) == (
        6,
        ["cat", "7", "1.5", "4.5", "2.5", "f"],
    )


def test_two_of_many_classes_or_one_against_the_rest():
    pair = extract(PETS, choose(PETS, x="LENGTH", y="4", positive="Cat", negative="fox"))
    assert (pair.points.targets.tolist(), len(pair.left_out.missing), len(pair.left_out.other_classes)) == (
        [1, 1, -1],
        1,
        2,
    )
    rest = extract(PETS, choose(PETS, x="3", y="5", positive="dog"))
    assert (rest.points.targets.tolist(), rest.class_names) == ([-1, -1, -1, 1, 1, -1], ("dog", "≠ dog"))


@pytest.mark.parametrize("options", [{"positive": "cat"}, {"negative": "DOG"}, {"y": "b", "positive": "cat"}])
def test_one_of_two_settles_the_other(options):
    assert choose(parse_table(TRAIN), **options) == ColumnRoles((0, 1), 2, "cat", "dog")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, r"--x and --y. Candidates: length, mass, age\."),
        ({"positive": "owl"}, "--label. Candidates: sex, kind"),
        ({"label": "sex"}, r"--x and --y. Candidates: length, mass, age\."),
        ({"label": "sex", "x": "mass"}, r"with --y. Candidates: length, age\."),
        ({"label": "kind", "x": "3", "y": "4"}, r"cat \(3\), dog \(2\), fox \(1\).*row 7.*--positive"),
        ({"label": "kind", "x": "3", "y": "4", "positive": "owl"}, 'no class "owl"'),
        ({"label": "sex", "x": "3", "y": "4", "positive": "f", "negative": "F"}, "must differ"),
        ({"label": "sex", "x": "3", "y": "3"}, "three different columns"),
        ({"label": "sex", "x": "3", "y": "kind"}, 'Row 2, column kind: "cat"'),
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
    return extract(table, match_table(table, first, choose(first)))


def extract_like(table, axis_names, class_names):
    return extract(table, match_names(table, TrainingNames("classes", axis_names, class_names)))


def by_scene(text):
    return extract_like(parse_table(text), ("a", "b"), ("dog", "cat"))


@pytest.mark.parametrize("read", [by_first_table, by_scene])
class TestASecondTable:
    @pytest.mark.parametrize(
        "text",
        [
            "Kind,extra,B,A\nCAT,0.5,6,5\ncat,1.5,8,7",
            "5,6,cat\n7,8,cat",
            "|1x3 Cross validator\n5, 6, cat.\n7, 8, cat.",
            "id,a,b,kind\n1,5,6,cat\n2,7,8,cat",
        ],
    )
    def test_keeps_the_meaning_of_columns_and_classes(self, read, text):
        points = read(text).points
        assert (points.inputs.tolist(), points.targets.tolist()) == ([[5, 6], [7, 8]], [-1, -1])

    @pytest.mark.parametrize(
        ("text", "message"),
        [
            ("a,b,kind\n5%,6,cat\n7%,8,dog", "a is not in the same unit"),
            ("a,c,kind\n5,6,cat\n7,8,dog", 'column called "b"'),
            ("5,6,cat\n7,8,hound", "lacks: hound"),
        ],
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
    assert guess_test_roles(table, TrainingNames("classes", ("b", "a"), ("cat", "dog"))) == RoleGuess(
        ColumnRoles((1, 0), 2, "cat", "dog"), is_sure=True
    )
    assert guess_test_roles(table, TrainingNames("classes", ("p", "q"), ("1", "0"))) == RoleGuess(
        ColumnRoles((0, 1), 2, "dog", "cat"), is_sure=False
    )


def with_labels(*labels):
    return "a,b,k\n" + "".join(f"{index}.5,{index % 3},{label}\n" for index, label in enumerate(labels * 2))


@pytest.mark.parametrize(
    ("labels", "options", "class_names", "missing"),
    [
        (("EU", "NA", "AS"), {"positive": "EU"}, ("EU", "≠ EU"), 0),
        (("EMEA", "NA", "APAC"), {"positive": "NA"}, ("NA", "≠ NA"), 0),
        (("Europe", "NA"), {}, ("NA", "Europe"), 0),
        (("alt", "null"), {}, ("null", "alt"), 0),
        (("Europe", "NA", "Asia"), {"positive": "NA"}, ("NA", "≠ NA"), 0),
        (("male", "NA", "female"), {}, ("male", "female"), 2),
        (("YES", "NA", "NO"), {}, ("YES", "NO"), 2),
        (("1", "NA", "0"), {}, ("1", "0"), 2),
    ],
)
def test_na_is_a_class_among_codes_or_when_named_and_otherwise_missing(labels, options, class_names, missing):
    dataset = load(with_labels(*labels), **options)
    assert (dataset.class_names, len(dataset.left_out.missing)) == (class_names, missing)
    assert len(dataset.points) == 2 * len(labels) - missing


def table_of(header, *columns):
    rows = zip(*(column.split() for column in columns), strict=True)
    return parse_table("\n".join([header, *map(",".join, rows)]))


A, B, C = "1.5 2.5 0.5 4.5 3.5 7.5", "12 48 31 27 55 19", "0.2 0.9 0.4 0.1 0.7 0.3"
BINARY, SEX, NAMES = "0 1 1 0 1 0", "m f f f m m", "Ann Bo Cy Di Ed Fay"
DAYS = " ".join(f"2024-03-{day}" for day in (11, 12, 15, 16, 20, 29))


@pytest.mark.parametrize(
    ("header", "columns", "inputs", "target", "task"),
    [
        ("sex,a,b,bought", (SEX, A, B, BINARY), (1, 2), 3, "classes"),
        ("a,ticket,b,k", (A, "17 PC9 23 41 52 66", B, BINARY), (0, 2), 3, "classes"),
        ("species,a,b,sex", ("p p q q q p", A, B, SEX), (1, 2), 0, "classes"),
        ("test,a,b,k", ("1 1 0 0 0 0", A, B, BINARY), (1, 2), 3, "classes"),
        ("day,k,a,b", (DAYS, SEX, A, "1 2 2 3 3 1"), (2, 3), 1, "classes"),
        ("day,a,b,k", (DAYS, A, B, BINARY), (1, 2), 3, "classes"),
        ("", ("731405 88123 9100457 731999 864033 90251", SEX, A, C), (2, 3), 1, "classes"),
        ("", ("1 1 1 1 1 1", A, C), (1,), 2, "regression"),
        ("pupil,a,b", (NAMES, A, B), (1,), 2, "regression"),
        ("a,b,pupil", (A, B, NAMES), (0,), 1, "regression"),
        ("tv,radio,sales", (A, B, C), (0,), 2, "regression"),
        ("a,sex,b,cost,train", (A, SEX, B, C, "T T F T F T"), (0,), 3, "regression"),
        ("y,x1,x2", (A, B, C), (1,), 0, "regression"),
        ("visits,day", (B, DAYS), (1,), 0, "regression"),
    ],
)
def test_the_first_guess_follows_what_data_sets_usually_do(header, columns, inputs, target, task):
    table = table_of(header, *columns)
    roles = guess_roles(table).roles
    assert (roles.inputs, roles.target, roles.task) == (inputs, target, task)
    assert len(extract(table, roles).points) == 6


def test_the_last_column_is_the_label_but_the_window_asks_if_another_could_be():
    table = table_of("sex,a,b,bought", SEX, A, B, BINARY)
    assert guess_roles(table) == RoleGuess(choose(table), is_sure=False)


def test_every_column_has_a_kind_a_unit_and_its_categories():
    shares, times = "1% 2% 3% 5% 8% 9%", "9:00 9:30 9:45 10:00 11:00 12:00"
    table = table_of(
        "a,b,c,d,e,f,g,h", A, shares, DAYS, times, "m f NA f m m", NAMES, "1 x 3 4 5 7", "NA " * 6
    )
    kinds = "NUMBER NUMBER DATE TIME CATEGORY TEXT MIXED EMPTY"
    assert " ".join(column.kind.name for column in table.columns) == kinds
    assert [column.unit for column in table.columns[:5]] == ["", "%", "date", "time", ""]
    sex = table.columns[4]
    assert (sex.categories, sex.codes(["f", "m"]).tolist()) == ({"f": 2, "m": 3}, [1, 0, -1, 0, 1, 1])
