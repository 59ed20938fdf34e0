import math
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.integrate import quad
from sklearn.linear_model import Ridge
from sklearn.model_selection import LeaveOneOut, cross_val_score

from regviz.scene.beliefs import BELIEFS
from regviz.scene.generators import CURVE_RECIPE
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.curves.basis import compare_bases
from regviz.studies.curves.beliefs import BeliefsRequest, comparable
from regviz.studies.curves.nested import ChainRequest, by_budget, by_terms
from tests.arrays import arrays, stretched


def last(steps):
    *early, final = steps
    assert [step.progress < 1 for step in (*early, final)] == [True] * len(early) + [False]
    return final.result


def scene(basis="monomial", **changes):
    return Scene.generated(replace(CURVE_RECIPE, **changes), Settings(degree=10, penalty="l2", basis=basis))


def test_condition_numbers_on_even_points_tend_to_those_of_the_integrals():
    found = compare_bases(np.linspace(3, 8, 20_001), 6, "wide")
    moments = [[(1 - (i + j) % 2) / (i + j + 1) for i in range(7)] for j in range(7)]
    expected = {"monomial": math.sqrt(np.linalg.cond(moments)), "legendre": math.sqrt(13)}
    assert found.scaled_conditions == pytest.approx(expected, rel=2e-3)
    assert (found.conditions["legendre"], found.largest) == (math.inf, pytest.approx(1e24))


def test_the_functions_are_those_of_numpy():
    found = compare_bases(np.array([-2.0, 0.5, 3.0]), 4, "raw")
    assert (
        pytest.approx(np.polynomial.legendre.legvander(found.nodes, 4)[:, 1:])
        == found.functions["legendre"].T
    )
    assert (found.is_determined, found.conditions["monomial"]) == (False, math.inf)


def test_the_sparse_set_is_the_best_of_all_triples():
    x, y = arrays(scene().train)
    powers = np.vander(x, 11, increasing=True)
    least = min(np.linalg.lstsq(powers[:, terms], y)[1][0] for terms in combinations(range(11), 3))
    low, sparse, _ = last(ChainRequest(scene(), by_terms(3)).run()).members
    assert sparse.fit.loss == pytest.approx(least / len(x))
    test_x, test_y = arrays(scene().test)
    assert low.test_loss == pytest.approx(np.mean((np.polyval(np.polyfit(x, y, 2), test_x) - test_y) ** 2))


@given(st.integers(0, 999), st.integers(1, 40), st.sampled_from([by_terms(3), by_budget(30, 0.2)]))
def test_the_training_loss_never_rises_along_a_chain(seed, count, sets):
    losses = [
        each.fit.loss
        for each in last(ChainRequest(scene("legendre", seed=seed, count=count), sets).run()).members
    ]
    assert (np.diff(losses) <= 1e-9).all()


@pytest.mark.parametrize("belief", BELIEFS)
def test_expected_errors_match_ridge_and_an_integral(belief):
    (x, y), at, found = arrays(scene().train), 16, last(BeliefsRequest(comparable(scene())).run())
    size = np.sqrt([BELIEFS[belief].factor(order) for order in range(1, 11)])
    ridge = Ridge(len(x) * found.lams[at], solver="svd").fit(x[:, None] ** np.arange(1, 11) / size, y)
    curve = np.polynomial.Polynomial([ridge.intercept_, *ridge.coef_ / size])
    expected = quad(lambda u: (curve(u) - np.sin(np.pi * u)) ** 2, -1, 1)[0] / 2 + CURVE_RECIPE.noise
    assert found.errors[belief][at] == pytest.approx(expected)


def test_placed_points_are_cross_validated():
    placed = replace(scene(count=5), recipe=None)
    (x, y), found = arrays(placed.train), last(BeliefsRequest(comparable(placed)).run())
    ridge, powers = Ridge(4 * found.lams[8]), x[:, None] ** np.arange(1, 11)
    scores = cross_val_score(ridge, powers, y, cv=LeaveOneOut(), scoring="neg_mean_squared_error")
    assert found.errors["plain"][8] == pytest.approx(-scores.mean())


@pytest.mark.parametrize(
    ("target", "belief", "helps"),
    [
        ("sine", "smooth", True),
        ("legendre", "smooth", False),
        ("cosine", "symmetric", True),
        ("sine", "symmetric", False),
    ],
)
def test_a_right_belief_helps_and_a_wrong_one_hurts_on_most_samples(target, belief, helps):
    found = [
        last(BeliefsRequest(comparable(scene("legendre", name=target, seed=seed))).run()) for seed in range(9)
    ]
    assert sum((each.best(belief)[1] < each.best("plain")[1]) == helps for each in found) >= 7


def test_overflow_is_an_obstacle_and_many_points_take_steps():
    vast = stretched(scene(), [1e100, 1])
    assert "minmax" in str(last(ChainRequest(vast.rescaled("none"), by_terms(3)).run()).obstacle)
    assert "minmax" in str(last(BeliefsRequest(comparable(vast.rescaled("none"))).run()).obstacle)
    steps = list(BeliefsRequest(comparable(scene(count=400))).run())
    assert (len(steps) > 3, list(last(steps).errors)) == (True, list(BELIEFS))
