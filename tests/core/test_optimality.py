"""`optimal` means optimal: against cvxpy, a duality gap in many digits, and published answers."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from regviz.core.features import BASES, MAX_DEGREE
from regviz.core.fit import fit
from regviz.core.losses import LOSSES
from tests.core.oracles import (
    cvxpy_objective,
    dual_bound,
    exact_bounds,
    exact_hinge_bounds,
    mean_loss,
    omega,
    penalised,
)
from tests.core.problems import LOSS_AND_PENALTY, NASTY, noisy

every_pair = pytest.mark.parametrize(("loss", "penalty"), LOSS_AND_PENALTY)
models = st.fixed_dictionaries(
    {
        "degree": st.integers(0, MAX_DEGREE),
        "basis": st.sampled_from(list(BASES)),
        "loss": st.sampled_from(["logistic", "squared"]),
        "penalty": st.sampled_from(["l1", "l2"]),
        "penalize_intercept": st.booleans(),
    }
)
scenes = st.sampled_from(list(NASTY.values())) | st.builds(noisy, st.integers(2, 80), st.integers(0, 1000))
lams = st.floats(-12, 3).map(lambda power: 10**power)


def assert_proved(found, points, labels):
    reached, least = (exact_hinge_bounds if found.loss_name == "hinge" else exact_bounds)(
        found, points, labels
    )
    assert found.status == "optimal"
    assert reached - least <= max(1e-8 * reached, 1e-15)
    assert found.objective == pytest.approx(reached, rel=1e-8, abs=1e-15)


@every_pair
@pytest.mark.parametrize("name", NASTY)
@pytest.mark.parametrize(("basis", "penalize_intercept"), [("monomial", False), ("legendre", True)])
def test_cvxpy_does_no_better(name, loss, penalty, basis, penalize_intercept):
    points, labels = NASTY[name]
    model = {"degree": 4, "basis": basis, "penalize_intercept": penalize_intercept}
    found = fit(points, labels, loss=loss, penalty=penalty, lam=1e-3, **model)
    loss_value = mean_loss(loss, labels, found.decision_function(points))
    assert found.status == "optimal"
    assert found.objective == pytest.approx(loss_value + 1e-3 * omega(penalty, penalised(found)), rel=1e-12)
    assert found.objective <= cvxpy_objective(found, points, labels) * (1 + 1e-10)
    held = fit(points, labels, loss=loss, penalty=penalty, budget=0.4, **model)
    assert held.status == "optimal"
    assert omega(penalty, penalised(held)) <= 0.4 * (1 + 1e-12)
    assert held.loss <= cvxpy_objective(held, points, labels, budget=0.4) * (1 + 1e-10) + 1e-15


@every_pair
@pytest.mark.parametrize("name", NASTY)
def test_gap_closes_at_the_least_lambda(name, loss, penalty):
    points, labels = NASTY[name]
    assert_proved(fit(points, labels, degree=3, loss=loss, penalty=penalty, lam=1e-12), points, labels)


@pytest.mark.parametrize("penalty", ["l1", "l2"])
@pytest.mark.parametrize(("degree", "lam"), [(4, 1e-12), (6, 1e-7), (6, 1e-12)])
def test_the_hinges_gap_closes_at_small_lambda(penalty, degree, lam):
    points, labels = noisy(40, seed=3, noise=1)
    assert_proved(fit(points, labels, degree=degree, loss="hinge", penalty=penalty, lam=lam), points, labels)


@pytest.mark.parametrize("loss", ["logistic", "squared"])
@pytest.mark.parametrize("lam", [1e-12, 1e-8])
def test_gap_closes_at_the_highest_degree(loss, lam):
    points, labels = noisy(40, seed=3, noise=1)
    assert_proved(fit(points, labels, degree=MAX_DEGREE, loss=loss, penalty="l1", lam=lam), points, labels)


@every_pair
@pytest.mark.parametrize(
    ("stretch", "shift", "degree"), [(1, 1e4, 1), (1e100, 0, 1), (50, 60, 4), (1e-5, 0, 2)]
)
def test_gap_closes_without_scaling(loss, penalty, stretch, shift, degree):
    points, labels = noisy(40, seed=4, noise=1)
    points = points * stretch + shift
    found = fit(points, labels, degree=degree, loss=loss, penalty=penalty, lam=1e-7, scale="none")
    assert_proved(found, points, labels)


@pytest.mark.parametrize("loss", ["logistic", "squared"])
def test_a_free_intercept_beside_large_features_is_solved_too(loss):
    points, labels = np.array([[71.0, 52], [48, 93], [20, 66]]), np.array([1.0, -1, 1])
    assert_proved(fit(points, labels, degree=3, loss=loss, lam=0.02, scale="none"), points, labels)


@every_pair
@pytest.mark.parametrize("strength", [{"lam": 1e-6}, {"budget": 5}, {}])
def test_points_beyond_float64_are_inexact(loss, penalty, strength):
    points, labels = noisy(60, seed=4, noise=1)
    found = fit(points + 1e4, labels, degree=5, loss=loss, penalty=penalty, scale="none", **strength)
    assert found.status == "inexact"
    assert np.isfinite([found.objective, found.kkt, found.intercept, *found.weights]).all()


@given(scenes, models, lams, scenes, models, lams | st.just(0.0))
def test_a_start_never_changes_the_objective(scene, model, lam, other_scene, other_model, other_lam):
    cold = fit(*scene, lam=lam, **model)
    warm = fit(*scene, lam=lam, start=fit(*other_scene, lam=other_lam, **other_model), **model)
    assert cold.status == warm.status == "optimal"
    assert warm.objective == pytest.approx(cold.objective, rel=1e-8, abs=1e-15)


@given(scenes, models, st.floats(-3, 4).map(lambda power: 10**power))
def test_a_budget_and_its_multiplier_pose_one_problem(scene, model, budget):
    held = fit(*scene, budget=budget, **model)
    assert held.used <= budget * (1 + 1e-10)
    if held.status == "optimal":
        assert held.lam == 0 or held.used == pytest.approx(budget, rel=1e-9)
    else:
        assert held.lam == 1e-12
    assert held.objective == pytest.approx(fit(*scene, lam=held.lam, **model).objective, rel=1e-8, abs=1e-15)


@every_pair
def test_many_points(loss, penalty):
    found = fit(*noisy(20_000), degree=4, loss=loss, penalty=penalty, lam=1e-4)
    assert found.status == "optimal"
    assert found.kkt < 1e-7


@pytest.mark.parametrize("loss", ["logistic", "exponential"])
@pytest.mark.parametrize("penalty", ["l2", "elastic"])
def test_gap_closes_where_far_points_cut_steps_short(loss, penalty):
    scene = noisy(2000)
    found = fit(*scene, degree=12, loss=loss, penalty=penalty, lam=1e-10)
    assert found.status == "optimal"
    assert dual_bound(found, *scene) == pytest.approx(found.objective, rel=1e-8)


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("penalty", ["l1", "l2", "elastic"])
def test_the_dual_bound_meets_the_optimum_and_never_passes_it(loss, penalty):
    scene = noisy()
    found = fit(*scene, degree=3, loss=loss, penalty=penalty, lam=1e-3)
    assert dual_bound(found, *scene) == pytest.approx(found.objective, rel=1e-8)
    for share in (0, 0.9, 1.0001):
        assert dual_bound(replace(found, weights=share * found.weights), *scene) < found.objective + 1e-14


def course(folder, name, **reading):
    table = np.loadtxt(folder / name, **reading)
    return table[:, :2], table[:, 2]


def test_ex2data1(course_data):
    data = course(course_data, "ex2data1.txt", delimiter=",")
    found = fit(*data, scale="none")
    assert (found.status, found.errors(*data)) == ("optimal", 11)
    assert found.loss == pytest.approx(0.2034977, abs=5e-8)
    assert found.intercept == pytest.approx(-25.16133, abs=5e-6)
    assert found.weights == pytest.approx([0.206232, 0.201472], abs=5e-7)


def test_ex2data2(course_data):
    data = course(course_data, "ex2data2.txt", delimiter=",")
    found = fit(*data, degree=6, lam=1 / 236, scale="none")
    assert found.objective == pytest.approx(0.52900273, abs=5e-9)
    assert found.errors(*data) == 20
    objectives = [
        fit(*data, degree=6, loss=loss, penalty=penalty, lam=0.01, scale="none").objective
        for penalty in ("l1", "l2")
        for loss in ("logistic", "squared", "hinge", "exponential")
    ]
    assert objectives[:4] == pytest.approx([0.56864725, 0.57460055, 0.54902523, 0.74832048], abs=5e-9)
    assert objectives[4:] == pytest.approx([0.58319397, 0.58952079, 0.61631349, 0.77479791], abs=5e-9)


@pytest.mark.parametrize(("lam", "errors"), [(11.26 / 200, (11, 52)), (5e-11, (3, 20))])
def test_hw4(course_data, lam, errors):
    train, test = course(course_data, "hw4_train.dat"), course(course_data, "hw4_test.dat")
    found = fit(*train, loss="squared", lam=lam, scale="none", penalize_intercept=True)
    assert (found.status, found.errors(*train), found.errors(*test)) == ("optimal", *errors)


def test_esl_mixture(course_data):
    data = course(course_data, "esl_mixture.txt", delimiter=",", skiprows=1)
    assert fit(*data, loss="squared", scale="none").errors(*data) == 54
    machine = fit(*data, loss="hinge", lam=2.5e-7, scale="none")
    margins = (2 * data[1] - 1) * machine.decision_function(data[0])
    assert (machine.status, np.count_nonzero(margins <= 1 + 1e-6)) == ("optimal", 124)


def test_watermelon(course_data):
    table = np.loadtxt(
        course_data / "watermelon_3a_utf8.csv", str, delimiter=",", skiprows=1, encoding="utf-8"
    )
    found = fit(table[:, 1:3].astype(float), table[:, 3] == "是", scale="none")
    assert [found.intercept, *found.weights] == pytest.approx(
        [-4.42886451, 3.15832966, 12.52119579], abs=1e-6
    )


@given(
    st.sampled_from(list(NASTY.values())),
    st.integers(1, 300),
    st.booleans(),
    models,
    st.fixed_dictionaries(
        {"loss": st.sampled_from(list(LOSSES)), "penalty": st.sampled_from(["l1", "l2", "elastic"])}
    ),
    st.integers(0, 2),
)
def test_a_wild_outlier_never_gives_nan(scene, power, unscaled, model, pair, question):
    points, labels = scene[0] / np.abs(scene[0]).max(), scene[1]
    points[0] = 10.0 ** (power / (2 * model["degree"] + 1) if unscaled else power)
    strength = [{}, {"lam": 1e-6}, {"budget": 3}][question]
    found = fit(points, labels, scale="none" if unscaled else "minmax", **{**model, **pair}, **strength)
    assert np.isfinite([found.objective, found.lam, found.kkt, found.intercept, *found.weights]).all()
    # All weights 0 would do this well.
    assert found.loss <= 1 + 1e-9


@pytest.mark.parametrize("loss", ["logistic", "exponential"])
@pytest.mark.parametrize("penalize_intercept", [False, True])
def test_a_refit_with_the_earlier_hessian_is_optimal(loss, penalize_intercept):
    points, labels = noisy(8000)
    model = {"degree": 6, "lam": 1e-4, "loss": loss, "penalize_intercept": penalize_intercept}
    start = fit(points, labels, **model)
    points[0] += 0.05
    warm, cold = fit(points, labels, start=start, **model), fit(points, labels, **model)
    assert warm.hessian is start.hessian is not None
    assert warm.objective - dual_bound(warm, points, labels) < 1e-11
    np.testing.assert_allclose(warm.weights, cold.weights, atol=1e-5)
    # The Hessian of other points, or of other terms, only costs time.
    for other in (fit(points**3, -labels, **model), fit(points, labels, **model | {"degree": 7})):
        assert fit(points, labels, start=other, **model).objective == pytest.approx(cold.objective, rel=1e-12)
