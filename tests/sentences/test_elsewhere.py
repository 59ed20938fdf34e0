"""The printed scikit-learn call and the copied script are run, and compared with the fit."""

import re
import warnings
from collections import Counter

import numpy as np
import pytest
from sklearn import linear_model, svm

from regviz.files.peer_problem import PeerProblem
from regviz.files.script import python_script
from regviz.ui.panels.boundary.elsewhere import sentence
from tests.arrays import arrays
from tests.core.oracles import mean_loss
from tests.scenes import clean_moons
from tests.varied import varied_scenes

CLASSES = {**vars(linear_model), "SVC": svm.SVC}


def run_printed_call(scene):
    """Checks the call in the panel's sentence, and returns its class's name, or None if there is no call."""
    fit = scene.fitted()
    said = sentence(PeerProblem.of(scene, fit))
    if not (printed := re.match(r"(\w+)\(.*\)(?= gives)", said)):
        return None
    inputs, targets = arrays(scene.train)
    on = np.delete(np.arange(len(fit.weights) + 1), [index + 1 for index in fit.off])
    design, expected = fit.lift.design(inputs)[:, on], np.append(fit.intercept, fit.weights)[on]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        model = eval(printed[0], dict(CLASSES))
        if "column of ones" in said:
            w = np.ravel(model.fit(design, targets).coef_)
        else:
            model.fit(design[:, 1:], targets)
            w = np.append(model.intercept_, model.coef_)
    claimed = slice("these weights" in said, None)
    assert w[claimed] == pytest.approx(expected[claimed], abs=1e-3 * max(1, np.abs(expected).max())), said
    return printed[1]


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"penalty": "l2", "strength": 1e-6, "degree": 6},
        {"penalty": "elastic", "penalize_intercept": True, "off": (2,)},
        {"penalty": "elastic", "mix": 0.0},
        {"degree": 1, "held": "budget", "strength": 1000.0},
        {"degree": 0},
    ],
)
def test_the_printed_call_gives_the_fit(changes):
    assert run_printed_call(clean_moons().configured(**changes)) == "LogisticRegression"


@pytest.mark.parametrize("changes", [{"degree": 6, "strength": 1e-8}, {"strength": 10.0}])
def test_no_call_is_printed_where_saga_would_stop_short(changes):
    scene = clean_moons().configured(**changes)
    assert "may be slow, or stop at other weights" in sentence(PeerProblem.of(scene, scene.fitted()))


@pytest.mark.slow
def test_the_printed_call_on_varied_scenes():
    shown = (each for each in varied_scenes() if each.settings.regularized and each.settings.penalty != "l0")
    reached = Counter(map(run_printed_call, shown))
    assert {None, "LogisticRegression", "Ridge", "Lasso"} <= set(reached)
    assert reached[None] < reached.total() / 2


@pytest.mark.slow
def test_a_script_with_no_note_reaches_the_objective():
    reached = Counter()
    for scene in varied_scenes():
        fit, names = scene.fitted(), {}
        script = python_script(scene, fit)
        reached["note" if "# Note:" in script else "cvxpy" if "import cvxpy" in script else "sklearn"] += 1
        if "# Note:" in script:
            continue
        exec(script, names)
        w, (inputs, targets) = np.append(names["intercept"], names["weights"]), arrays(scene.train)
        omega = np.append(fit.penalize_intercept, fit.factors) @ fit.penalty.terms(w)
        objective = mean_loss(fit.loss_name, targets, fit.lift.design(inputs) @ w) + (fit.lam or 0) * omega
        assert objective == pytest.approx(fit.objective, rel=1e-5, abs=1e-7), script
        if "equally well" not in script:
            expected = np.append(fit.intercept, fit.weights)
            assert w == pytest.approx(expected, abs=1e-3 * max(1, np.abs(expected).max())), script
    assert reached["sklearn"] > reached["cvxpy"] > 0
    assert reached["note"] < reached.total() / 4
