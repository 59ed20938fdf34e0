"""The interface of `fit`."""

import dataclasses
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from regviz.core.features import IDENTITY_SCALE
from regviz.core.fit import fit
from regviz.core.text import InputError
from regviz.core.validation import cross_validate
from tests.core.oracles import mean_loss
from tests.core.problems import LOSS_AND_PENALTY, noisy

POINTS, LABELS = noisy()
MASKED_POINTS = np.ma.masked_greater(POINTS, 0.9)
MASKED_LABELS = np.ma.masked_array(LABELS, np.arange(60) == 7)


@pytest.mark.parametrize(("loss", "penalty"), LOSS_AND_PENALTY)
def test_fields_describe_the_returned_weights(loss, penalty):
    found = fit(POINTS, LABELS, degree=2, loss=loss, penalty=penalty, lam=0.02)
    design, w = found.lift.design(POINTS), np.append(found.intercept, found.weights)
    slopes = [
        (mean_loss(loss, LABELS, design @ (w + step)) - mean_loss(loss, LABELS, design @ (w - step))) / 2e-6
        for step in 1e-6 * np.eye(6)
    ]
    assert [found.intercept_gradient, *found.gradient] == pytest.approx(slopes, abs=1e-8)
    assert found.budget == found.used
    assert found.kkt < 1e-7 < 0.009 < dataclasses.replace(found, lam=0.1).kkt
    assert (found.lam_max is None) == (penalty == "l2")
    assert found.errors(POINTS, LABELS) == np.count_nonzero(np.sign(design @ w) != LABELS)
    assert found.feature_names == ("u₁", "u₂", "u₁²", "u₁u₂", "u₂²")


def test_a_score_of_zero_predicts_blue():
    found = fit(POINTS, LABELS, penalty="l1", budget=0, penalize_intercept=True)
    assert found.errors(POINTS[:3], [1, 1, 0]) == 2
    assert found.errors([], []) == 0


def test_lists_and_labels_of_any_kind_give_one_answer():
    expected = fit(POINTS, LABELS, lam=0.1)
    for labels in (LABELS > 0, (LABELS > 0).astype(np.uint8), LABELS.astype(int).tolist()):
        found = fit(POINTS.tolist(), labels, lam=np.float64(0.1), degree=np.int8(1), scale=expected.scale)
        assert np.array_equal(found.weights, expected.weights)
    assert fit(POINTS, LABELS, scale="none").scale == IDENTITY_SCALE


def test_a_fit_is_frozen_and_survives_pickling():
    found = fit(POINTS, LABELS, degree=3, lam=0.01)
    with pytest.raises(dataclasses.FrozenInstanceError):
        found.lam = 1
    with pytest.raises(ValueError, match="read-only"):
        found.weights[0] = 1
    copy = pickle.loads(pickle.dumps(found))
    assert np.array_equal(copy.decision_function(POINTS), found.decision_function(POINTS))


@pytest.mark.parametrize("strength", [{}, {"lam": 1e-9}, {"budget": 2}])
def test_the_callers_arrays_are_left_alone(strength):
    points, labels = POINTS.copy(), LABELS.copy()
    fit(points, labels, degree=4, penalty="l1", scale="none", **strength)
    assert np.array_equal(points, POINTS)
    assert np.array_equal(labels, LABELS)
    assert points.flags.writeable
    assert labels.flags.writeable


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"points": [], "targets": []}, "no points"),
        ({"points": np.ones((60, 3, 2))}, r"\(N, p\)"),
        ({"points": [[1, 2], [3]]}, "real numbers"),
        ({"points": POINTS * 1j}, "real numbers"),
        ({"points": np.vstack([POINTS[1:], [np.nan, 0]])}, "point 60 .* finite"),
        ({"targets": LABELS[1:]}, "60 targets"),
        ({"targets": np.ones(60)}, "one class"),
        ({"targets": np.arange(60) % 3 - 1}, "±1 or all 0/1"),
        ({"targets": ["red", "blue"] * 30}, "real numbers"),
        ({"degree": 16}, "degree"),
        ({"degree": -1}, "degree"),
        ({"degree": 1.5}, "degree"),
        ({"basis": "fourier"}, "monomial, legendre"),
        ({"loss": ""}, "logistic, squared"),
        ({"penalty": None}, "l1, l2"),
        ({"lam": -1}, "lambda"),
        ({"lam": np.nan}, "lambda"),
        ({"lam": "1"}, "lambda"),
        ({"budget": np.inf}, "budget"),
        ({"budget": 0}, "L2 budget"),
        ({"lam": 0, "budget": 1}, "not both"),
        ({"budget": 0, "penalty": "elastic", "mix": 0}, "L2 budget"),
        ({"budget": 1.5, "penalty": "l0"}, "whole number"),
        ({"mix": 2}, "mix"),
        ({"off": [2]}, "off"),
        ({"off": [-1]}, "off"),
        ({"off": 1}, "off"),
        ({"factors": [1]}, "factors"),
        ({"factors": [1, -1]}, "factors"),
        ({"factors": [1, np.nan]}, "factors"),
        ({"scale": "robust"}, "scale"),
        ({"scale": [(0, 1)]}, "scale"),
        ({"scale": [(1, 0), (0, 1)]}, "scale"),
        ({"scale": ["01", "01"]}, "scale"),
        ({"scale": np.ma.masked_equal([(0, 1), (0, 9)], 9)}, "scale"),
        ({"penalize_intercept": "False"}, "True or False, not 'False'"),
        ({"penalize_intercept": 0.5}, "True or False"),
        ({"penalize_intercept": [False]}, "True or False"),
        ({"degree": np.True_}, "degree"),
        ({"lam": np.array("1")}, "lambda"),
        ({"lam": np.complex64(1j)}, "lambda"),
        ({"lam": 1j}, "lambda"),
        ({"lam": np.ma.masked_array(1.0, True)}, "lambda"),
        ({"off": np.array([True, False])}, "off"),
        ({"off": {0: False}}, "off"),
        ({"off": np.ma.masked_equal([0, 1], 1)}, "off"),
        ({"points": MASKED_POINTS}, "points has masked"),
        ({"points": list(MASKED_POINTS)}, "points has masked"),
        ({"points": MASKED_POINTS[:, 0]}, "points has masked"),
        ({"targets": MASKED_LABELS}, "targets has masked"),
        ({"factors": np.ma.masked_equal([1, 2], 2)}, "factors has masked"),
        ({"start": np.zeros(2)}, "start"),
        ({"points": POINTS * 1e100, "scale": "none", "degree": 2}, "minmax"),
        ({"points": POINTS * 1e100, "scale": "none", "degree": 9, "basis": "legendre"}, "minmax"),
    ],
)
def test_bad_arguments_name_their_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        fit(**{"points": POINTS, "targets": LABELS, **change})


def test_masked_entries_are_refused_wherever_an_array_is_taken():
    found = fit(POINTS, LABELS)
    for call in (
        lambda: found.decision_function(MASKED_POINTS),
        lambda: found.errors(POINTS, MASKED_LABELS),
        lambda: cross_validate(MASKED_POINTS, LABELS, [1]),
        lambda: cross_validate(POINTS, LABELS, np.ma.masked_equal([1, 2], 2)),
    ):
        with pytest.raises(InputError, match="masked"):
            call()
    assert np.array_equal(fit(np.ma.masked_invalid(POINTS), LABELS).weights, found.weights)


@pytest.mark.parametrize("flag", [True, np.True_, 1, False, np.False_, 0])
def test_a_flag_may_be_a_boolean_or_one_or_zero(flag):
    assert fit(POINTS, LABELS, lam=np.array(0.1), penalize_intercept=flag).penalize_intercept is bool(flag)


def test_fits_with_a_moderate_penalty_do_not_load_scipy():
    script = """
import sys, regviz
from tests.core.problems import noisy
for loss in ("logistic", "squared", "hinge", "exponential"):
    for penalty in ("l1", "l2", "elastic"):
        for strength in ({"lam": 1e-4}, {"budget": 5}):
            regviz.fit(*noisy(), degree=6, loss=loss, penalty=penalty, **strength)
print("scipy" in sys.modules)
"""
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], text=True, cwd=root).strip() == "False"
