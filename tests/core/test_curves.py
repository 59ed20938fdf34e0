"""A curve over one x."""

import mpmath as mp
import numpy as np
import pytest

from regviz.core.checks import checked_scale
from regviz.core.features import IDENTITY_SCALE, MAX_CURVE_DEGREE
from regviz.core.fit import fit
from regviz.core.text import InputError
from tests.core.oracles import cvxpy_objective

X = np.linspace(2, 6, 30)
Y = 40 * np.sin(2 * X) + np.random.default_rng(0).normal(0, 8, 30)


def test_terms_and_scale():
    found = fit(X, Y, degree=2)
    assert (found.task, found.lift.exponents, found.scale) == ("regression", ((1,), (2,)), ((2, 6),))
    assert found.feature_names == ("u", "u²")
    assert fit(X, Y, degree=2, basis="legendre").feature_names == ("P₁(u)", "P₂(u)")
    assert found.lift.to_unit([2, 5]).tolist() == [-1, 0.5]
    assert fit(X, Y, scale="none").scale == IDENTITY_SCALE[:1]
    assert checked_scale((0, 8), X) == checked_scale([(0, 8)], X[:, None]) == ((0, 8),)
    assert checked_scale("minmax", X[:, None]) == ((2, 6),)


@pytest.mark.parametrize("basis", ["monomial", "legendre"])
@pytest.mark.parametrize("degree", [0, 3, MAX_CURVE_DEGREE])
def test_no_penalty_is_least_squares(basis, degree):
    found = fit(X, Y, degree=degree, basis=basis)
    assert found.status == "optimal"
    assert found.decision_function(X) == pytest.approx(np.polynomial.Legendre.fit(X, Y, degree)(X), abs=1e-5)


def test_ridge_at_the_least_lambda_in_many_digits():
    found = fit(X, Y, degree=MAX_CURVE_DEGREE, lam=1e-12, penalize_intercept=True)
    with mp.workdps(60):
        design, y = mp.matrix(found.lift.design(X).tolist()), mp.matrix(Y.tolist())
        w = mp.lu_solve(design.T * design / 30 + mp.eye(21) * 1e-12, design.T * y / 30)
        least = mp.norm(design * w - y) ** 2 / 30 + 1e-12 * mp.norm(w) ** 2
    assert found.status == "optimal"
    assert found.objective == pytest.approx(float(least), rel=1e-8)


@pytest.mark.parametrize("penalty", ["l1", "l2", "elastic"])
def test_cvxpy_does_no_better(penalty):
    found = fit(X, Y, degree=10, penalty=penalty, budget=100)
    assert (found.status, found.used) == ("optimal", pytest.approx(100))
    assert found.loss <= cvxpy_objective(found, X, Y, 100) * (1 + 1e-10)


@pytest.mark.parametrize("penalty", ["l1", "l2", "elastic", "l0"])
@pytest.mark.parametrize("strength", [{}, {"lam": 0.1}, {"budget": 2}])
def test_one_point_gives_a_level_line(penalty, strength):
    found = fit([3], [7], degree=5, penalty=penalty, **strength)
    assert found.status == "optimal"
    assert found.decision_function([-4, 3]) == pytest.approx([7, 7])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"loss": "hinge"}, "squared"),
        ({"degree": MAX_CURVE_DEGREE + 1}, "0 to 20"),
        ({"targets": Y[1:]}, "30 targets"),
        ({"targets": np.append(Y[1:], np.inf)}, "point 30"),
        ({"targets": Y * 1e200}, "too large"),
        ({"scale": IDENTITY_SCALE}, "scale"),
    ],
)
def test_bad_arguments_name_their_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        fit(**{"points": X, "targets": Y, **change})


def test_a_curve_takes_no_plane_points_and_counts_no_errors():
    with pytest.raises(InputError, match=r"\(N,\)"):
        fit(X, Y).decision_function(np.eye(2))
    with pytest.raises(InputError, match="no classes"):
        fit(X, Y).errors(X, Y)


def test_bishops_cubic(course_data):
    found = fit(*np.loadtxt(course_data / "prml_curvefitting.txt"), degree=3, scale="none")
    assert [found.intercept, *found.weights] == pytest.approx([0.31, 7.99, -25.43, 17.37], abs=5e-3)
