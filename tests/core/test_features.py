import numpy as np
import pytest
from numpy.polynomial.legendre import Legendre

from regviz.core.features import BASES, IDENTITY_SCALE, MAX_DEGREE, Lift, minmax_scale

POINTS = np.random.default_rng(0).uniform(-3, 5, (40, 2))


def test_terms_run_by_order_and_are_named():
    assert Lift(2, "monomial", IDENTITY_SCALE).exponents == ((1, 0), (0, 1), (2, 0), (1, 1), (0, 2))
    assert Lift(3, "monomial", IDENTITY_SCALE).names[:7] == ("u₁", "u₂", "u₁²", "u₁u₂", "u₂²", "u₁³", "u₁²u₂")
    assert Lift(3, "legendre", IDENTITY_SCALE).names[6] == "P₂(u₁)P₁(u₂)"
    assert Lift(15, "monomial", IDENTITY_SCALE).names[-1] == "u₂¹⁵"
    assert Lift(0, "monomial", IDENTITY_SCALE).matrix(POINTS).shape == (40, 0)


@pytest.mark.parametrize("basis", BASES)
@pytest.mark.parametrize("degree", [1, 4, MAX_DEGREE])
def test_matrix_follows_the_definition(basis, degree):
    lift = Lift(degree, basis, minmax_scale(POINTS))
    u = 2 * (POINTS - POINTS.min(axis=0)) / np.ptp(POINTS, axis=0) - 1
    term = (lambda n, x: x**n) if basis == "monomial" else (lambda n, x: Legendre.basis(n)(x))
    expected = np.column_stack([term(i, u[:, 0]) * term(j, u[:, 1]) for i, j in lift.exponents])
    np.testing.assert_allclose(lift.matrix(POINTS), expected, atol=1e-12)


@pytest.mark.parametrize("basis", BASES)
@pytest.mark.parametrize("degree", [0, 1, 7])
def test_grid_and_scores_agree_with_the_matrix(basis, degree):
    lift = Lift(degree, basis, minmax_scale(POINTS))
    weights = np.random.default_rng(1).standard_normal(len(lift.exponents))
    xs, ys = np.linspace(-3, 5, 7), np.linspace(4, -2, 5)
    nodes = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    expected = lift.matrix(nodes) @ weights + 0.3
    np.testing.assert_allclose(lift.grid(weights, 0.3, xs, ys), expected.reshape(5, 7), atol=1e-12)
    np.testing.assert_allclose(lift.scores(weights, 0.3, nodes), expected, atol=1e-12)


def test_identity_scale_keeps_every_bit():
    points = np.vstack([POINTS, [[1e-320, 1e300], [0.1, -1e-17]]])
    assert np.array_equal(Lift(1, "monomial", IDENTITY_SCALE).to_unit(points), points)


def test_minmax_takes_a_constant_axis_and_the_widest_range():
    points = np.array([[-1.7e308, 4], [1.7e308, 4], [0, 4]])
    assert Lift(1, "monomial", minmax_scale(points)).to_unit(points).tolist() == [[-1, 0], [1, 0], [0, 0]]
    assert minmax_scale(np.empty((0, 2))) == IDENTITY_SCALE


def test_scores_keep_their_sign_beyond_overflow():
    lift = Lift(2, "monomial", IDENTITY_SCALE)
    scores = lift.scores(np.array([0, 0, 1.0, 0, -1]), 0.0, [[2e200, 1e200], [1e200, 2e200], [2, 1]])
    assert np.sign(scores).tolist() == [1, -1, 1]
    assert scores[2] == 3


@pytest.mark.parametrize("basis", ["monomial", "legendre"])
@pytest.mark.parametrize("degree", [0, 1, 7])
def test_a_point_is_lifted_alike_among_few_and_many(basis, degree):
    lift, points = Lift(degree, basis, ((0, 1), (-1, 2))), np.random.default_rng(0).random((3000, 2))
    np.testing.assert_array_equal(lift.design(points)[:10], lift.design(points[:10]))
