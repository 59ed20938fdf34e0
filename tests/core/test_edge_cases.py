"""Where λ or C is at an end of its range, or there is no single finite optimum."""

import cvxpy as cp
import numpy as np
import pytest

from regviz.core.fit import MIN_LAMBDA, fit
from tests.core.oracles import exact_bounds, penalised
from tests.core.problems import LOSS_AND_PENALTY, NASTY, noisy, touching

POINTS, LABELS = noisy(61)
every_pair = pytest.mark.parametrize(("loss", "penalty"), LOSS_AND_PENALTY)
every_loss = pytest.mark.parametrize("loss", ["logistic", "squared"])
either_intercept = pytest.mark.parametrize("penalize_intercept", [False, True])


@every_loss
@either_intercept
def test_lam_max_is_where_the_last_l1_weight_leaves(loss, penalize_intercept):
    model = {"degree": 3, "loss": loss, "penalty": "l1", "penalize_intercept": penalize_intercept}
    empty = fit(POINTS, LABELS, budget=0, **model)
    assert (empty.status, empty.lam, empty.used) == ("optimal", empty.lam_max, 0)
    assert empty.kkt < 1e-15
    for share, count in [(1e300, 0), (1, 0), (1 - 1e-9, 1)]:
        assert np.count_nonzero(penalised(fit(POINTS, LABELS, lam=share * empty.lam, **model))) == count


@every_loss
def test_l1_zeros_are_exact_and_have_slopes_within_lambda(loss):
    dense = fit(POINTS, LABELS, degree=6, loss=loss, lam=1e-6)
    found = fit(POINTS, LABELS, degree=6, loss=loss, penalty="l1", lam=0.01, start=dense)
    removed = np.abs(found.gradient) < 0.01 * (1 - 1e-5)
    assert 10 < removed.sum() < 27
    assert found.weights[removed].tobytes() == bytes(8 * removed.sum())
    assert found.gradient[~removed] == pytest.approx(-0.01 * np.sign(found.weights[~removed]), rel=1e-5)


@every_pair
def test_the_multiplier_is_the_price_of_the_budget(loss, penalty):
    less, held, more = (
        fit(POINTS, LABELS, degree=3, loss=loss, penalty=penalty, budget=0.5 + step)
        for step in (-1e-5, 0, 1e-5)
    )
    assert (less.loss - more.loss) / 2e-5 == pytest.approx(held.lam, rel=1e-6)


@every_pair
@pytest.mark.parametrize("budget", [1e-300, 1e-30, 1e-13, 1e-11, 1e-6])
def test_a_tiny_budget_is_spent(loss, penalty, budget):
    found = fit(POINTS, LABELS, degree=3, loss=loss, penalty=penalty, budget=budget)
    assert found.status == "optimal"
    assert found.used / budget == pytest.approx(1, rel=1e-9)
    assert found.kkt < 1e-7


@every_pair
@pytest.mark.parametrize("lam", [5e-324, 1e-30, 1e30, 1.7e308])
def test_lambda_far_outside_its_range_gives_the_limit(loss, penalty, lam):
    found = fit(POINTS, LABELS, degree=2, loss=loss, penalty=penalty, lam=lam)
    assert found.status == "optimal"
    assert found.objective == pytest.approx(fit(POINTS, LABELS, degree=2 * (lam < 1), loss=loss).loss)
    assert found.kkt < 1e-6


@every_pair
@pytest.mark.parametrize("room", [1, 1.001, 1e300])
def test_an_unused_budget_has_a_multiplier_of_exactly_zero(loss, penalty, room):
    free = fit(POINTS, LABELS, degree=2, loss=loss, penalty=penalty)
    held = fit(POINTS, LABELS, degree=2, loss=loss, penalty=penalty, budget=free.used * room)
    assert (held.status, held.lam, held.budget) == ("optimal", 0, free.used * room)
    assert held.weights == pytest.approx(free.weights, rel=1e-6)


@either_intercept
@pytest.mark.parametrize("penalty", ["l1", "l2"])
@pytest.mark.parametrize(
    ("loss", "name"),
    [("squared", "two points"), ("squared", "touching"), ("squared", "collinear"), ("logistic", "collinear")],
)
def test_of_many_optima_an_unused_budget_takes_the_least(loss, name, penalty, penalize_intercept):
    points, labels = NASTY[name]
    model = {"degree": 3, "loss": loss, "penalty": penalty, "penalize_intercept": penalize_intercept}
    found = fit(points, labels, budget=1e6, **model)
    w = cp.Variable(10)
    counted = w if penalize_intercept else w[1:]
    least = cp.Problem(
        cp.Minimize(cp.norm1(counted) if penalty == "l1" else cp.sum_squares(counted)),
        [found.lift.design(points) @ w == fit(points, labels, **model).decision_function(points)],
    ).solve(cp.CLARABEL)
    assert (found.status, found.lam) == ("optimal", 0)
    assert found.used == pytest.approx(least, rel=1e-6)
    if penalty == "l1":
        assert np.abs(found.weights[found.weights != 0]).min() > 1e-6


@pytest.mark.parametrize("penalty", ["l1", "l2"])
@pytest.mark.parametrize("name", ["two points", "collinear", "constant axis", "one place", "contradictions"])
def test_least_squares_with_many_optima_takes_the_shortest(name, penalty):
    points, labels = NASTY[name]
    found = fit(points, labels, degree=7, loss="squared", penalty=penalty)
    features = found.lift.matrix(points)
    shortest = np.linalg.pinv(features - features.mean(axis=0), rcond=1e-11) @ labels
    assert found.status == "optimal"
    assert found.weights == pytest.approx(shortest, rel=1e-6, abs=1e-8)


@every_loss
def test_no_penalty_is_solved_to_the_tolerance(loss):
    points, labels = noisy(80, noise=1)
    found = fit(points, labels, degree=4, loss=loss)
    assert (found.status, found.lam) == ("optimal", 0)
    assert exact_bounds(found, points, labels) == pytest.approx([found.objective] * 2, rel=1e-10)


@pytest.mark.parametrize("penalty", ["l1", "l2"])
@pytest.mark.parametrize(
    ("scene", "degree"),
    [(NASTY["separable"], 3), (NASTY["two points"], 1), (touching(), 1), (NASTY["contradictions"], 8)],
)
def test_margins_that_grow_for_ever(scene, degree, penalty):
    found = fit(*scene, degree=degree, penalty=penalty)
    stand_in = fit(*scene, degree=degree, lam=MIN_LAMBDA)
    assert (found.status, found.lam, found.objective) == ("unbounded", 0, found.loss)
    assert found.weights == pytest.approx(stand_in.weights, rel=1e-4, abs=1e-4)
    assert fit(*scene, degree=degree, penalty=penalty, start=found).status == "unbounded"
    held = fit(*scene, degree=degree, penalty=penalty, budget=1e15)
    assert (held.status, held.lam) == ("inexact", MIN_LAMBDA)
    assert held.objective == pytest.approx(
        fit(*scene, degree=degree, penalty=penalty, lam=MIN_LAMBDA).objective
    )


@either_intercept
@pytest.mark.parametrize("loss", ["logistic", "exponential"])
@pytest.mark.parametrize("gap", [1e-8, 1e-11])
def test_an_unbounded_fit_separates_across_a_narrow_gap(gap, loss, penalize_intercept):
    points, labels = np.array([[-1, 0], [0, 0], [gap, 0], [gap, 0], [1, 0]]), [-1, -1, 1, 1, 1]
    model = {"loss": loss, "penalize_intercept": penalize_intercept}
    assert fit(points, labels, lam=MIN_LAMBDA, **model).errors(points, labels) == 1
    cold = fit(points, labels, **model)
    warm = fit(points, labels, start=cold, **model)
    free = fit(points, labels, lam=1, factors=[0, 1], loss=loss)
    for found in (cold, warm, free):
        assert (found.status, found.errors(points, labels)) == ("unbounded", 0)


def test_the_least_overlap_makes_the_optimum_finite():
    points, labels = touching()
    endless = fit(points, labels)
    points[[1, 3], 0] = 1e-6
    assert fit(points, labels).status == fit(points, labels, start=endless).status == "optimal"


@every_pair
@pytest.mark.parametrize("budget", [0, 2])
def test_with_nothing_penalised_any_budget_is_free(loss, penalty, budget):
    found = fit(POINTS, LABELS, degree=0, loss=loss, penalty=penalty, budget=budget)
    mean = LABELS.mean()
    assert (found.status, found.lam, found.weights.size) == ("optimal", 0, 0)
    assert found.intercept == pytest.approx(mean if loss == "squared" else np.log((1 + mean) / (1 - mean)))


@every_pair
def test_a_line_gains_nothing_on_xor(loss, penalty):
    found = fit([[0, 0], [1, 1], [0, 1], [1, 0]], [1, 1, 0, 0], loss=loss, penalty=penalty, budget=1)
    assert (found.status, found.lam) == ("optimal", 0)
    assert found.used == pytest.approx(0)


def test_a_step_that_overflows_leaves_a_finite_multiplier():
    points = [[1.94552151e12, 1], [0, 1], [0, 0]]
    found = fit(points, [1, -1, 1], penalty="l1", budget=240, scale="none")
    assert (found.status, found.lam) == ("inexact", MIN_LAMBDA)


@every_loss
def test_weights_whose_squares_would_overflow_are_inexact(loss):
    found = fit(POINTS * 1e-160, LABELS, loss=loss, scale="none")
    assert found.status == "inexact"
    assert np.isfinite(found.used)
