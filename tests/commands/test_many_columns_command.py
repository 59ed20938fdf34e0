"""`regviz fit` on tables of many columns, and the textbooks' answers for them."""

import json

import numpy as np
import pandas as pd
import pytest

import regviz
from regviz.cli import main


@pytest.fixture
def fitted(capsys):
    def run(path, options, *more):
        assert main(["fit", str(path), "--json", *options.split(), *map(str, more)]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def frame():
    random = np.random.default_rng(0)
    frame = pd.DataFrame(random.standard_normal((40, 4)), columns=["a", "b", "c", "cost"])
    return frame.assign(
        id=range(1, 41),
        who=[f"person {chr(0x4E00 + row)}" for row in range(40)],
        pet=["eel", "cat", "dog", "cat"] * 10,
        part=["train"] * 30 + ["test"] * 10,
        sick=random.choice(["no", "yes"], 40),
    )


@pytest.fixture
def path(frame, tmp_path):
    frame.to_csv(tmp_path / "all.csv", index=False)
    return tmp_path / "all.csv"


def test_all_columns_with_marked_test_rows_equal_the_library(fitted, frame, path):
    result = fitted(path, "--columns all --ignore sick --target cost --test-rows part=test --lambda 0.1")
    inputs = frame[["a", "b", "c", "pet"]]
    fit = regviz.fit(inputs[:30], frame.cost[:30], task="regression", lam=0.1)
    assert result["feature_names"] == ["a", "b", "c", "pet=dog", "pet=eel"]
    assert result["original_weights"] == pytest.approx(fit.original_weights)
    assert result["test_loss"] == pytest.approx(
        np.mean((fit.decision_function(inputs[30:]) - frame.cost[30:]) ** 2)
    )


def test_a_test_file_may_order_its_columns_otherwise_and_lack_a_category(fitted, frame, path, tmp_path):
    test = frame[frame.pet != "cat"]
    test.iloc[:, ::-1].to_csv(tmp_path / "test.csv", index=False)
    result = fitted(path, "--columns pet,a,b --label sick --lambda 0.1 --test", tmp_path / "test.csv")
    fit = regviz.fit(frame[["pet", "a", "b"]], frame.sick == "yes", lam=0.1)
    margins = np.where(test.sick == "yes", 1, -1) * fit.decision_function(test)
    assert result["test_loss"] == pytest.approx(np.logaddexp(0, -margins).mean())


def test_a_split_depends_only_on_its_seed(fitted, path):
    options = "--columns a,b --target cost --split 1/4"
    result = fitted(path, options)
    assert (result["points"], result["test_points"]) == (30, 10)
    assert result == fitted(path, options, "--split-seed", 0) != fitted(path, options, "--split-seed", 1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--columns a,b,nope --target cost", 'no column "nope"'),
        ("--columns a,b,cost --target cost", "different columns"),
        ("--columns all --target pet", "pet"),
        ("--columns all", "--label"),
        ("--columns a,b,c --x a --label sick", "not both"),
        ("--columns a --ignore a --label sick", "No column is left"),
        ("--columns a,part --label sick --test-rows part=test", "marks the test rows"),
        ("--columns all --label sick --test-rows part", "such as train=F"),
        ("--columns all --label sick --test-rows part=val", "test, train"),
        ("--columns all --label sick --split 0.001", "too few"),
        ("--columns all --label sick --split 0.2 --test-rows part=test", "only one"),
        ("--columns all --label sick --degree 9", "limit is 1,000"),
    ],
)
def test_bad_options_name_their_cause(path, capsys, options, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["fit", str(path), *options.split()])
    assert cause in capsys.readouterr().err


def test_prostate(fitted, course_data):
    options = "--columns all --target lpsa --test-rows train=F"
    result = fitted(course_data / "prostate.txt", options)
    assert [result["points"], result["loss"], result["test_loss"]] == pytest.approx(
        [67, 0.43919977, 0.52127401]
    )
    result = fitted(course_data / "prostate.txt", f"{options} --penalty l1 --lambda 0.2")
    assert result["objective"] == pytest.approx(0.73424331)
    assert result["weights"] == pytest.approx(
        [0.570666, 0.228634, 0, 0.105007, 0.170976, 0, 0, 0.065315], abs=1e-6
    )


def test_heart_disease(fitted, course_data):
    result = fitted(
        course_data / "saheart.txt", "--columns sbp,tobacco,ldl,famhist,obesity,alcohol,age --label chd"
    )
    assert [result["loss"], result["original_intercept"]] == pytest.approx([0.52291562, -4.1296])
    expected = [0.005761, 0.079526, 0.184779, 0.939185, -0.034543, 0.000607, 0.042541]
    assert result["original_weights"] == pytest.approx(expected, abs=1e-6)


def test_diabetes(fitted, course_data):
    result = fitted(
        course_data / "diabetes.csv", "--columns all --target progression --penalty l1 --lambda 10"
    )
    assert result["objective"] == pytest.approx(3678.28743)
    expected = [0, -2.155407, 24.215645, 10.331496, 0, 0, -7.027195, 0, 21.229255, 0]
    assert result["weights"] == pytest.approx(expected, abs=1e-6)


def test_the_lasso_path_of_diabetes(course_data):
    frame = pd.read_csv(course_data / "diabetes.csv")
    lams = np.geomspace(100, 0.1, 3000)
    fits = list(regviz.fit_path(frame.iloc[:, :-1], frame.progression, lams, task="regression", penalty="l1"))
    in_use = np.array([fit.weights != 0 for fit in fits])
    assert fits[0].lam_max == pytest.approx(90.32006)
    order = frame.columns[in_use.argmax(axis=0).argsort()]
    assert " ".join(order) == "bmi s5 bp s3 sex s6 s1 s4 s2 age"
    assert lams[1:][np.diff(in_use[:, 6])][1:] == pytest.approx([0.2076, 0.124663], rel=3e-3)


def test_hitters(fitted, course_data):
    result = fitted(course_data / "Hitters.csv", "--columns all --target Salary --penalty l1 --lambda 40")
    assert [result["points"], result["objective"]] == pytest.approx([263, 122670.597])
    in_use = np.array(result["feature_names"])[np.flatnonzero(result["weights"])]
    assert " ".join(in_use) == "Hits Walks CRuns CRBI Division=W PutOuts"


def test_spam(fitted, course_data):
    result = fitted(
        course_data / "spam.txt", "--columns all --ignore test --label spam --penalty l1 --lambda 0.01"
    )
    assert result["objective"] == pytest.approx(0.36045528)
    assert (result["points"], np.count_nonzero(result["weights"])) == (4601, 37)
