import json
import os
import subprocess
import sys

import numpy as np
import pytest

import regviz
from regviz.cli import main
from regviz.files.scenes import encode_scene
from regviz.scene.generators import CURVE_RECIPE
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import View
from tests.arrays import arrays
from tests.files.tables.helpers import xlsx
from tests.scenes import clean_moons

XY = [[0.5, 1.5], [1.5, 0.25], [2.5, 2.0], [3.0, 3.5], [1.0, 2.5], [2.0, 1.0]]
LABELS = [-1, -1, 1, 1, 1, -1]


@pytest.fixture
def table(tmp_path):
    rows = [f"{x},{y},{'是' if label > 0 else '否'}" for (x, y), label in zip(XY, LABELS, strict=True)]
    path = tmp_path / "melons.csv"
    path.write_text("\n".join(["密度,糖,好瓜", "1,,是", *rows]), encoding="utf-8")
    return path


@pytest.fixture
def fitted(capsys):
    def run(path, options="", *more):
        assert main(["fit", str(path), "--json", *options.split(), *map(str, more)]) == 0
        return json.loads(capsys.readouterr().out, parse_constant=pytest.fail)

    return run


@pytest.mark.parametrize(
    ("options", "keywords"),
    [
        ("--degree 2 --penalty L1 --lambda 1/20", {"degree": 2, "penalty": "l1", "lam": 0.05}),
        (
            "--loss squared --basis legendre --budget 0.5",
            {"loss": "squared", "basis": "legendre", "budget": 0.5},
        ),
        (
            "--scale none --penalize-intercept --lambda 1",
            {"scale": "none", "penalize_intercept": True, "lam": 1},
        ),
    ],
)
def test_json_holds_the_fit_of_the_library(table, fitted, options, keywords):
    printed, expected = fitted(table, options), regviz.fit(XY, LABELS, **keywords)
    for name in ("weights", "intercept", "lam", "budget", "loss", "objective", "kkt"):
        assert printed[name] == pytest.approx(getattr(expected, name))
    assert (printed["feature_names"], printed["status"]) == (list(expected.feature_names), expected.status)
    assert printed["scale"] == [list(pair) for pair in expected.scale]
    assert (printed["points"], printed["skipped"], printed["errors"]) == (6, 1, expected.errors(XY, LABELS))
    assert "test_points" not in printed


def test_the_test_file_is_matched_by_name(table, fitted, tmp_path):
    (test := tmp_path / "test.csv").write_text("好瓜,糖,密度\n否,0,1\n否,4,1\n否,0.5,3\n", encoding="utf-8")
    printed = fitted(table, "--lambda 0.001 --test", test)
    assert (printed["test_points"], printed["test_errors"]) == (3, 1)


def test_the_report_prints_on_an_ascii_console_and_loads_no_qt(table):
    script = (
        "import sys; from regviz.cli import main; main(sys.argv[1:]); assert 'PySide6' not in sys.modules"
    )
    report = subprocess.check_output(
        [sys.executable, "-c", script, "fit", table, "--degree", "2"],
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
    ).decode("ascii")
    for expected in ("u1^2", "unbounded", "0 of 6 points misclassified", "missing value: 1"):
        assert expected in report


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--x nothing", 'no column "nothing"'),
        ("--lambda 1/0", "not a number"),
        ("--lambda 1 --budget 1", "not allowed"),
        ("--degree 99", "degree"),
        ("--curve --positive 是", "A curve has no classes"),
        ("--curve --loss hinge", "regression takes the squared loss"),
        ("--curve --x 1 --y 1", "two different columns"),
        ("--target 糖 --label 3", "A curve has no classes"),
        ("--target 糖 --y 1", "A curve has one input"),
        ("--test gone.csv", "gone.csv: There is no such file"),
    ],
)
def test_bad_input_gives_status_2_and_one_line(table, capsys, options, cause):
    with pytest.raises(SystemExit) as stop:
        main(["fit", str(table), *options.split()])
    out, err = capsys.readouterr()
    assert (stop.value.code, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("name", "options", "answers"),
    [
        (
            "ex2data1.txt",
            "",
            {"loss": 0.2034977, "intercept": -25.16133, "weights": [0.206232, 0.201472], "errors": 11},
        ),
        ("ex2data2.txt", "--degree 6 --lambda 1/236", {"objective": 0.52900273, "errors": 20}),
        ("ex2data2.txt", "--degree 6 --penalty l1 --lambda 0.01", {"objective": 0.56864725}),
        ("esl_mixture.txt", "--loss squared", {"errors": 54, "points": 200}),
        ("watermelon_3a_utf8.csv", "", {"intercept": -4.42886451, "weights": [3.15832966, 12.52119579]}),
        ("watermelon_3a_gbk.csv", "--x 密度 --y 含糖率", {"points": 17}),
        ("ex6data1.mat", "", {"points": 51}),
        ("ex5data1.mat", "", {"points": 12, "test_points": 21, "intercept": 13.08790, "weights": [0.367779]}),
        ("Hitters.csv", "--x Hits --target Salary", {"points": 263, "skipped": 59}),
        ("in.dta", "", {"points": 35}),
        ("synth.tr", "", {"points": 250}),
        ("synth.te", "", {"points": 1000}),
        ("fourclass", "", {"points": 862}),
        ("flame.arff", "", {"points": 240}),
        ("iris.tab", "--x 1 --y 2 --positive iris-virginica --negative iris-versicolor", {"points": 100}),
        ("penguins.csv", "--x bill_length_mm --y 4 --positive Adelie", {"points": 342, "skipped": 2}),
        ("drawdata.csv", "--positive a", {"points": 255}),
    ],
)
def test_course_files_give_their_published_answers(course_data, fitted, name, options, answers):
    printed = fitted(course_data / name, f"--scale none {options}")
    for field, answer in answers.items():
        assert printed[field] == pytest.approx(answer, rel=3e-6)


@pytest.mark.parametrize(("lam", "errors"), [("11.26/200", (11, 52)), ("5e-11", (3, 20))])
def test_homework_with_a_test_file(course_data, fitted, lam, errors):
    options = f"--scale none --loss squared --penalize-intercept --lambda {lam} --test"
    printed = fitted(course_data / "hw4_train.dat", options, course_data / "hw4_test.dat")
    assert (printed["errors"], printed["test_errors"], printed["test_points"]) == (*errors, 1000)


def test_a_curve_has_a_test_loss_and_no_errors(table, fitted, tmp_path, capsys):
    (test := tmp_path / "test.csv").write_text("糖,5,4,3,2,1\n密度,0,1,2,3,4", encoding="utf-8")
    printed, line = fitted(table, "--curve --test", test), np.polyfit(*np.transpose(XY), 1)
    assert printed["test_loss"] == pytest.approx(np.mean((np.polyval(line, range(5)) - [5, 4, 3, 2, 1]) ** 2))
    assert (printed["points"], printed["skipped"], printed["test_points"]) == (6, 1, 5)
    assert not printed.keys() & {"errors", "test_errors", "class_names"}
    assert main(["fit", str(table), "--curve", "--test", str(test)]) == 0
    assert f"5 points, mean squared error {printed['test_loss']:.8g}" in capsys.readouterr().out


def test_options_settle_what_a_file_leaves_open(fitted, tmp_path):
    (path := tmp_path / "sales.csv").write_text(
        "01/02/2024;950 €\n01/03/2024;1.100 €\n01/04/2024;1.250 €\nend"
    )
    printed = fitted(path, "--target 2 --dates mdy --decimal , --header no --scale none")
    assert (printed["weights"], printed["axis_units"]) == (pytest.approx([150]), ["date", "€"])
    assert (printed["points"], printed["not_data"]) == (3, 1)


def test_a_sheet_is_named_and_another_can_be_the_test_set(fitted, tmp_path, capsys):
    rows = [[*xy, label] for xy, label in zip(XY, LABELS, strict=True)]
    (path := tmp_path / "book.xlsx").write_bytes(xlsx({"May": rows, "June": rows[:4]}))
    assert main(["fit", str(path)]) == 0
    out, err = capsys.readouterr()
    assert 'sheet "May"' in out
    assert '--sheet: "June"' in err
    printed = fitted(path, "--sheet june --test-sheet may")
    assert [printed[name] for name in ("sheet", "points", "test_sheet", "test_points")] == [
        "June",
        4,
        "May",
        6,
    ]


def test_l0_has_no_lambda(table, fitted, capsys):
    options = "--loss squared --penalty l0 --budget 1"
    assert fitted(table, options)["lam"] is None
    assert main(["fit", str(table), *options.split()]) == 0
    assert "L0 has no multiplier" in capsys.readouterr().out


def test_course_curves_give_their_answers(course_data, fitted):
    printed = fitted(course_data / "prml_curvefitting.txt", "--curve --scale none --degree 3")
    assert [printed["intercept"], *printed["weights"]] == pytest.approx(
        [0.31, 7.99, -25.43, 17.37], abs=0.005
    )
    printed = fitted(path := course_data / "ex5data1_train.txt", "--curve --scale none")
    line = np.polyfit(*np.loadtxt(path, delimiter=",").T, 1)
    assert [*printed["weights"], printed["intercept"]] == pytest.approx(line)


@pytest.mark.parametrize(
    ("options", "keywords"),
    [("", {"lam": 0.005}), ("--budget 2", {"budget": 2}), ("--degree 2", {"degree": 2, "lam": 0.005})],
)
def test_a_scene_is_fitted_as_saved_but_for_the_options_given(fitted, tmp_path, options, keywords):
    # A point outside the saved map shows that the map is not made afresh.
    scene = clean_moons().added([3, 3], 1, as_test=False)
    (path := tmp_path / "scene.regviz").write_bytes(encode_scene(scene, View()))
    printed = fitted(path, options)
    expected = regviz.fit(
        *arrays(scene.train), **{"degree": 3, "penalty": "l1", "scale": scene.scale, **keywords}
    )
    assert printed["weights"] == pytest.approx(expected.weights)
    assert (printed["points"], printed["class_names"]) == (121, ["red", "blue"])
    assert (printed["test_points"], printed["test_errors"]) == (
        400,
        expected.errors(*arrays(scene.test)),
    )


def test_a_saved_curve_is_fitted_and_an_empty_scene_is_refused(fitted, tmp_path, capsys):
    scene = Scene.generated(CURVE_RECIPE, Settings(degree=1, regularized=False))
    (path := tmp_path / "scene.regviz").write_bytes(encode_scene(scene, View()))
    printed = fitted(path)
    assert [*printed["weights"], printed["intercept"]] == pytest.approx(np.polyfit(*arrays(scene.train), 1))
    assert main(["fit", str(path)]) == 0
    assert "400 points, mean squared error" in capsys.readouterr().out
    path.write_bytes(encode_scene(Scene(), View()))
    with pytest.raises(SystemExit):
        main(["fit", str(path)])
    assert "no points to fit" in capsys.readouterr().err
