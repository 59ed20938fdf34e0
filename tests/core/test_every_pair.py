"""The hinge, the exponential loss and the elastic net, with switched-off terms and penalty factors."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from regviz.core.fit import fit
from regviz.core.losses import LOSSES
from tests.core.oracles import cvxpy_least_omega, cvxpy_objective, mean_loss
from tests.core.problems import NASTY, noisy, uneven

CONVEX = ("l1", "l2", "elastic")
every_loss = pytest.mark.parametrize("loss", LOSSES)
every_penalty = pytest.mark.parametrize("penalty", CONVEX)
POINTS, LABELS = uneven()


def assert_best(points, labels, **options):
    found, budget = fit(points, labels, **options), options.get("budget")
    reached = found.objective if budget is None else found.loss
    assert found.status == "optimal"
    assert found.kkt < 1e-6
    assert found.loss == pytest.approx(
        mean_loss(found.loss_name, labels, found.decision_function(points)), abs=1e-12
    )
    assert reached <= cvxpy_objective(found, points, labels, budget) * (1 + 1e-9) + 1e-14
    if budget is not None:
        assert found.used == pytest.approx(budget, rel=1e-9) if found.lam else found.used <= budget
    return found


@pytest.mark.parametrize("name", NASTY)
@pytest.mark.parametrize(
    ("loss", "penalty"),
    [*(("hinge", each) for each in CONVEX), ("exponential", "l1"), ("logistic", "elastic")],
)
def test_cvxpy_does_no_better_on_nasty_points(name, loss, penalty):
    assert_best(*NASTY[name], degree=4, loss=loss, penalty=penalty, lam=1e-3)
    assert_best(*NASTY[name], degree=3, loss=loss, penalty=penalty, budget=0.4, penalize_intercept=True)


@every_loss
@every_penalty
@pytest.mark.parametrize("strength", [{"lam": 0.01}, {"budget": 1.5}])
def test_switched_off_terms_and_factors(loss, penalty, strength):
    factors = [0, 1, 2, 0, 0.5, 9, 1, 3, 1]
    model = {"degree": 3, "loss": loss, "penalty": penalty, "mix": 0.3, "factors": factors}
    found = assert_best(POINTS, LABELS, off=[6, 1, 6], **model, **strength)
    assert found.off == (1, 6)
    assert found.weights[[1, 6]].tolist() == [0, 0]
    assert found.factors.tolist() == factors
    assert found.used == pytest.approx(found.penalty.terms(found.weights) @ factors)


@every_loss
@pytest.mark.parametrize(("mix", "penalty"), [(0, "l2"), (1, "l1")])
def test_the_elastic_net_ends_in_l1_and_l2(loss, mix, penalty):
    found, pure = (
        fit(POINTS, LABELS, degree=3, loss=loss, budget=2, mix=mix, penalty=name)
        for name in ("elastic", penalty)
    )
    assert np.array_equal(found.weights, pure.weights)
    assert (found.lam, found.lam_max) == (pure.lam, pure.lam_max)


@every_loss
@pytest.mark.parametrize("penalty", ["l1", "elastic"])
@pytest.mark.parametrize(
    "model", [{}, {"penalize_intercept": True}, {"factors": [0, 2, 1, 1, 3]}, {"off": [1]}]
)
def test_lam_max_is_where_the_first_weight_enters(loss, penalty, model):
    def fitted(**strength):
        return fit(POINTS, LABELS, degree=2, loss=loss, penalty=penalty, **model, **strength)

    empty = fitted(budget=0)
    assert (empty.status, empty.used, empty.lam) == ("optimal", 0, empty.lam_max)
    assert empty.kkt < 1e-7
    assert fitted(lam=empty.lam_max).used == 0
    below = fitted(lam=0.999 * empty.lam_max)
    assert below.objective < empty.loss
    assert fitted(budget=1e-7).lam == pytest.approx(empty.lam_max, rel=1e-5)
    full = fitted(lam=1.001 * empty.lam_max)
    assert full.objective <= cvxpy_objective(full, POINTS, LABELS) * (1 + 1e-9)


def test_a_hinge_that_no_weight_helps_has_no_lam_max_above_zero():
    points, labels = np.array([[0, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]]), np.array([1, -1, -1, -1, -1])
    found = fit(points, labels, loss="hinge", penalty="l1", budget=3)
    assert (found.status, found.lam, found.lam_max, found.used) == ("optimal", 0, 0, 0)
    assert (found.intercept, found.loss) == pytest.approx((-1, 0.4))


def test_budgets_on_one_stair_share_a_multiplier_and_it_is_the_slope():
    fits = [
        fit(POINTS, LABELS, degree=2, loss="hinge", penalty="l1", budget=c) for c in (1.7, 1.7001, 1.7002)
    ]
    assert [found.used for found in fits] == pytest.approx([1.7, 1.7001, 1.7002], rel=1e-12)
    assert [found.lam for found in fits] == pytest.approx(
        [(fits[0].loss - fits[2].loss) / 2e-4] * 3, rel=1e-7
    )


@every_penalty
@pytest.mark.parametrize(
    ("loss", "name"), [("hinge", "separable"), ("hinge", "touching"), ("squared", "collinear")]
)
@pytest.mark.parametrize("factors", [None, [1, 4, 0, 2, 1, 1, 3, 1, 0.5]])
def test_an_unused_budget_gives_the_optimum_of_least_omega(loss, name, penalty, factors):
    found = fit(*NASTY[name], degree=3, loss=loss, penalty=penalty, budget=1e7, factors=factors)
    assert (found.status, found.lam) == ("optimal", 0)
    assert found.loss == pytest.approx(fit(*NASTY[name], degree=3, loss=loss).loss, abs=1e-14)
    assert found.used == pytest.approx(cvxpy_least_omega(found, *NASTY[name]), rel=1e-5, abs=1e-7)


@pytest.mark.parametrize("name", NASTY)
def test_the_hinge_always_has_an_optimum(name):
    assert assert_best(*NASTY[name], degree=3, loss="hinge").lam == 0


@pytest.mark.parametrize("name", ["separable", "touching", "two points"])
def test_the_exponential_loss_can_fall_for_ever(name):
    found = fit(*NASTY[name], degree=3, loss="exponential")
    assert found.status == "unbounded"
    assert found.weights == pytest.approx(fit(*NASTY[name], degree=3, loss="exponential", lam=1e-12).weights)


@pytest.mark.parametrize("strength", [{"lam": 0.1}, {"budget": 1}])
def test_free_weights_that_separate_are_unbounded_at_any_lambda(strength):
    found = fit(POINTS, POINTS[:, 0] > 0, degree=2, factors=[0, 1, 1, 1, 1], **strength)
    assert found.status == "unbounded"
    assert found.errors(POINTS, POINTS[:, 0] > 0) == 0


@every_loss
def test_free_weights_may_repeat_each_other(loss):
    assert_best(*NASTY["collinear"], degree=2, loss=loss, lam=0.01, factors=[0, 0, 1, 1, 1])


@every_penalty
def test_the_hinge_on_many_points(penalty):
    points, labels = uneven(12_000)
    found = fit(points, labels, degree=3, loss="hinge", penalty=penalty, lam=1e-4)
    assert found.status == "optimal"
    assert found.kkt < 1e-10
    steps = np.random.default_rng(0).normal(0, 1e-4, (50, 10))
    for w in np.append(found.intercept, found.weights) + steps:
        loss = mean_loss("hinge", labels, found.lift.design(points) @ w)
        assert loss + 1e-4 * found.penalty.value(w[1:]) > found.objective


@pytest.mark.parametrize("strength", [{"lam": 3e-3}, {"budget": 4}])
@pytest.mark.parametrize("penalty", ["l1", "elastic"])
def test_solving_on_the_likely_columns_misses_none(penalty, strength):
    points, labels = noisy(2000)
    start = fit(points, labels, degree=6, penalty=penalty, lam=0.05)
    found = fit(points, labels, degree=6, penalty=penalty, start=start, **strength)
    assert found.status == "optimal"
    assert found.kkt < 1e-7


@given(
    st.sampled_from(list(NASTY.values())) | st.builds(uneven, st.integers(8, 60), st.integers(0, 1000)),
    st.fixed_dictionaries(
        {
            "degree": st.integers(0, 8),
            "loss": st.sampled_from(["hinge", "exponential"]),
            "penalty": st.sampled_from(CONVEX),
            "penalize_intercept": st.booleans(),
        }
    ),
    st.floats(-12, 3),
)
def test_lambda_and_its_budget_agree_from_any_start(scene, model, power):
    cold = fit(*scene, lam=10**power, **model)
    start = fit(POINTS, LABELS, lam=0.01, **model)
    warm = fit(*scene, lam=10**power, start=start, **model)
    assert cold.status == warm.status == "optimal"
    assert warm.objective == pytest.approx(cold.objective, rel=1e-8, abs=1e-15)
    if cold.penalty.l1:
        assert warm.lam_max == pytest.approx(cold.lam_max, rel=1e-8, abs=1e-12)
    if cold.used > 1e-6:
        held = fit(*scene, budget=cold.used, start=start, **model)
        assert held.loss == pytest.approx(cold.loss, abs=2e-8 * cold.objective + 1e-15)
