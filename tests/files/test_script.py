import ast
import subprocess
import sys
import warnings
from dataclasses import replace

import numpy as np
import pytest

from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES
from regviz.files.script import python_script
from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from tests.arrays import arrays
from tests.scenes import clean_moons

OVERLAPPING = Recipe("overlapping", count=40, noise=0.8, seed=3)


def run(script):
    names = {}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore" if "# Note:" in script else "error")
        exec(script, names)
    return np.append(names["intercept"], names["weights"])


def reproduced(scene, *, noted=False):
    """Checks the script against the fit, and returns it."""
    fit = scene.fitted()
    script = python_script(scene, fit)
    assert ("# Note:" in script) == noted
    w, (inputs, targets) = run(script), arrays(scene.train)
    used = np.append(fit.penalize_intercept, fit.factors) @ fit.penalty.terms(w)
    loss = LOSSES[fit.loss_name].value(targets, fit.lift.design(inputs) @ w).mean()
    assert loss + (fit.lam or 0) * used == pytest.approx(fit.objective, rel=1e-5, abs=1e-10)
    # The hinge can have many optima. An L2 part settles its weights, but not its intercept.
    if fit.loss_name != "hinge" or fit.penalty.l2:
        settled = slice(fit.loss_name == "hinge", None)
        expected = np.append(fit.intercept, fit.weights)[settled]
        assert w[settled] == pytest.approx(expected, abs=1e-3 * max(1, np.abs(expected).max()))
    if scene.settings.regularized and scene.settings.held == "budget":
        assert used <= fit.budget * (1 + 1e-4) + 1e-7
    assert not any(isinstance(node, ast.FunctionDef | ast.For) for node in ast.walk(ast.parse(script)))
    assert "regviz" not in ast.unparse(ast.parse(script))
    return script


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("penalty", PENALTIES)
@pytest.mark.parametrize(
    "more",
    [
        {"strength": 0.02},
        {"held": "budget", "strength": 2.0, "basis": "legendre", "penalize_intercept": True, "off": (1,)},
    ],
)
def test_every_loss_penalty_and_form(loss, penalty, more):
    reproduced(Scene.generated(OVERLAPPING, Settings(degree=2, loss=loss, penalty=penalty, mix=0.3, **more)))


@pytest.mark.parametrize(
    ("changes", "tool"),
    [
        ({}, "LogisticRegression"),
        ({"regularized": False, "degree": 1}, "LogisticRegression"),
        ({"loss": "squared"}, "Lasso"),
        ({"loss": "squared", "penalty": "l2", "penalize_intercept": True}, "Ridge"),
        ({"loss": "hinge", "penalty": "l2"}, "SVC"),
        ({"loss": "hinge"}, "cvxpy"),
        ({"loss": "exponential", "penalty": "l2"}, "cvxpy"),
        ({"degree": 0}, "LogisticRegression"),
        ({"strength": 100.0}, "cvxpy"),
        ({"held": "budget", "strength": 0.0}, "cvxpy"),
        ({"degree": 3, "penalty": "l0", "held": "budget", "strength": 2.0}, "terms that regviz chose"),
        ({"penalty": "l0", "held": "budget", "strength": 0.0, "penalize_intercept": True}, "np.zeros(0)"),
    ],
)
def test_the_tool_suits_the_problem(changes, tool):
    assert tool in reproduced(clean_moons().configured(**changes))


@pytest.mark.parametrize(
    ("changes", "note"),
    [
        ({"degree": 6, "strength": 1e-9}, "neither scikit-learn nor cvxpy"),
        ({"degree": 8, "regularized": False}, "there is no finite optimum"),
        ({"degree": 8, "held": "budget", "strength": 1e15}, "regviz could not prove"),
    ],
)
def test_a_fit_out_of_reach_gets_a_note(changes, note):
    scene = clean_moons().configured(**changes)
    assert f"# Note: {note}" in python_script(scene, scene.fitted())


@pytest.mark.parametrize("loss", ["logistic", "squared"])
@pytest.mark.parametrize("degree", [3, 6, 10])
def test_nearly_equal_columns_are_kept_from_first_order_solvers(degree, loss):
    random = np.random.default_rng(0)
    x = random.uniform(0, 1, 200)
    xy = np.column_stack([x, x + 2e-5 * random.standard_normal(200)])
    labels = np.where(np.sin(9 * x) + random.standard_normal(200) > 0, 1.0, -1.0)
    assert "import cvxpy" in reproduced(Scene.of(Points(xy, labels), Settings(degree=degree, loss=loss)))


@pytest.mark.parametrize(
    "changes",
    [
        {"regularized": False},
        {"regularized": False, "degree": 12, "basis": "legendre"},
        {"penalty": "l2", "belief": "smooth"},
        {"penalty": "l1", "belief": "symmetric", "off": (0, 9)},
        {"penalty": "elastic", "strength": 1e-5},
        {"penalty": "l0", "held": "budget", "strength": 3.0, "penalize_intercept": True},
    ],
)
def test_curves(changes):
    reproduced(Scene.generated(CURVE_RECIPE, Settings(degree=10)).configured(**changes))


@pytest.mark.parametrize(
    "changes",
    [{"regularized": False, "degree": 17, "basis": "legendre"}, {"penalty": "elastic", "strength": 1e-8}],
)
def test_a_script_with_a_note_still_comes_near(changes):
    scene = Scene.generated(CURVE_RECIPE, Settings(degree=10)).configured(**changes)
    fit, x = scene.fitted(), arrays(scene.train)[0]
    scores = fit.lift.design(x) @ run(python_script(scene, fit))
    assert scores == pytest.approx(fit.decision_function(x), abs=1e-3)


def test_maps():
    wide = Scene.generated(replace(CURVE_RECIPE, name="wide_sine"), Settings(penalty="l2"))
    reproduced(wide)
    reproduced(wide.rescaled("none"), noted=True)
    points = clean_moons().train
    reproduced(Scene.of(Points(points.inputs * [1e100, 0] + [0, 7], points.targets), Settings(penalty="l2")))


def test_names_never_become_code():
    name = "'''\"\"\"\nraise SystemExit\r1/0\u2028\x00\\"
    plain = clean_moons()
    named = replace(plain, axis_names=(name, name), class_names=(name, "coding: ascii 是"))
    trees = [ast.dump(ast.parse(python_script(each, plain.fitted()).encode())) for each in (plain, named)]
    assert trees[0] == trees[1]


def test_it_runs_alone_and_prints_the_weights(tmp_path):
    fit = clean_moons().fitted()
    (path := tmp_path / "fit.py").write_text(python_script(clean_moons(), fit), encoding="utf-8")
    printed = subprocess.check_output([sys.executable, "-W", "error", path], text=True, cwd=tmp_path)
    intercept, weights = printed.removeprefix("intercept:").split("weights:")
    assert float(intercept) == pytest.approx(fit.intercept, abs=1e-6)
    assert [*map(float, weights.strip(" []\n").split())] == pytest.approx(fit.weights, abs=1e-5)
