"""L0, against trying every subset."""

from itertools import combinations

import numpy as np
import pytest

from regviz.core.fit import fit
from regviz.core.losses import LOSSES
from regviz.core.preparation import prepare_problem
from regviz.core.solvers.subsets.bounds import SubsetBounder
from tests.core.oracles import every_subset
from tests.core.problems import NASTY, noisy, touching, uneven

POINTS, LABELS = uneven()


def first_best(values):
    return next(each for each, value in values.items() if value < min(values.values()) + 1e-8)


def chosen(found):
    return tuple(np.flatnonzero(found.weights))


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize(
    "scene", [uneven(), NASTY["collinear"], touching()], ids=["uneven", "ties", "touching"]
)
def test_the_search_finds_what_enumeration_does(loss, scene):
    losses = every_subset(*scene, 5, degree=2, loss=loss)
    for most in range(7):
        found = fit(*scene, degree=2, loss=loss, penalty="l0", budget=most)
        assert chosen(found) == first_best(
            {each: value for each, value in losses.items() if len(each) <= most}
        )
        assert (found.lam, found.budget, found.objective) == (None, most, found.loss)
        assert found.status != "inexact"
        assert found.kkt < 1e-6
    for lam in (1e-3, 0.02, 2):
        found = fit(*scene, degree=2, loss=loss, penalty="l0", lam=lam)
        assert chosen(found) == first_best({each: value + lam * len(each) for each, value in losses.items()})
        assert (found.budget, found.objective) == (len(chosen(found)), found.loss + lam * found.used)


def test_fourteen_weights_are_searched_to_the_end():
    design = fit(POINTS, LABELS, degree=4).lift.design(POINTS)
    least = min(
        np.linalg.lstsq(design[:, [0, *each]], LABELS)[1][0] for each in combinations(range(1, 15), 5)
    )
    found = fit(POINTS, LABELS, degree=4, loss="squared", penalty="l0", budget=5)
    assert (found.status, found.loss) == ("optimal", pytest.approx(least / len(LABELS), rel=1e-10))


def test_the_cross_term_alone_solves_xor_and_is_unbounded():
    labels = POINTS[:, 0] * POINTS[:, 1] > 0
    found = fit(POINTS, labels, degree=3, penalty="l0", budget=4, scale="none")
    assert (chosen(found), found.status, found.errors(POINTS, labels)) == ((3,), "unbounded", 0)


def test_a_penalised_intercept_must_earn_its_place():
    x = np.linspace(-1, 1, 9)
    model = {"degree": 4, "penalty": "l0", "penalize_intercept": True}
    one, two, none = (fit(x, 0.1 + 5 * x**3, budget=most, **model) for most in (1, 2, 0))
    assert (one.intercept, chosen(one), one.used) == (0, (2,), 1)
    assert (two.intercept, chosen(two), two.used) == (pytest.approx(0.1), (2,), 2)
    assert (none.intercept, chosen(none), none.status) == (0, (), "optimal")


def test_factors_are_prices_and_switched_off_terms_stay_off():
    x = np.linspace(-1, 1, 9)
    found = fit(x, x + x**2 + x**3, degree=4, penalty="l0", budget=1, factors=[0, 2, 1, 1], off=[2])
    assert (chosen(found), found.used) == ((0, 3), 1)


def test_a_search_cut_short_says_so_and_ignores_its_start():
    points, labels = noisy(300)
    model = {"degree": 9, "loss": "squared", "penalty": "l0"}
    smaller = fit(points, labels, budget=1, **model)
    cold, warm = (fit(points, labels, budget=12, start=start, **model) for start in (None, smaller))
    assert (smaller.status, cold.status, cold.used) == ("optimal", "inexact", 12)
    assert warm.objective == cold.objective < fit(points, labels, degree=3, loss="squared").loss


@pytest.mark.parametrize("loss", LOSSES)
def test_batched_bounds_lie_on_the_right_side_of_each_least_loss(loss):
    problem = prepare_problem(POINTS, LABELS, degree=3, loss=loss).problem
    columns = np.array([(0, *each) for each in combinations(range(1, 10), 7)])
    offs = [sorted(set(range(9)) - set(each - 1)) for each in columns]
    least = np.array([fit(POINTS, LABELS, degree=3, loss=loss, off=off).loss for off in offs])
    limits = np.outer([0.999, 1.001], least)
    with np.errstate(all="ignore"):
        bounds = SubsetBounder(problem).bound(columns, np.zeros(columns.shape), np.zeros(len(least)), limits)
    assert bounds.is_decided.all()
    assert ((limits[0] < bounds.lower) & (bounds.lower <= least)).all()


@pytest.mark.parametrize("loss", ["logistic", "hinge"])
def test_the_batched_search_finds_what_enumeration_does(loss):
    losses = every_subset(POINTS, LABELS, 9, degree=3, loss=loss)
    for strength in ({"budget": 3}, {"budget": 6}, {"lam": 0.004}):
        lam, most = strength.get("lam", 0), strength.get("budget", 9)
        found = fit(POINTS, LABELS, degree=3, loss=loss, penalty="l0", **strength)
        values = {each: value + lam * len(each) for each, value in losses.items() if len(each) <= most}
        assert (chosen(found), found.status) == (first_best(values), "optimal")
