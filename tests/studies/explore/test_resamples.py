import numpy as np
import pytest
from scipy.optimize import minimize

from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.sampling import resampled
from regviz.studies.geometry.resamples import study_resamples


def last(scene, total, seed=0, pair=None):
    *earlier, final = study_resamples(scene, total, seed, pair)
    assert final.progress == 1 > max((step.progress for step in earlier), default=0)
    return final.result


def two_weights(**settings):
    return Scene.generated(Recipe("overlapping", count=40), Settings(degree=1, **settings))


def test_optima_lie_on_their_edges_and_only_l1_hits_an_axis():
    found = last(two_weights(strength=0.06), 60)
    assert np.abs(found.l1.optima).sum(axis=1) == pytest.approx(found.l1.fit.budget)
    assert (found.l2.optima**2).sum(axis=1) == pytest.approx(found.l2.fit.budget)
    assert found.l2.on_axis.sum() == found.unproved == 0 < found.l1.on_axis.sum()


def test_each_dot_is_the_optimum_of_its_own_resample():
    scene = two_weights(loss="squared", held="budget", strength=0.4)
    found, random = last(scene, 5, seed=3), np.random.default_rng(3)
    for optimum in found.l2.optima:
        rows = resampled(scene.train.targets, random)
        features, labels = scene.lift.matrix(scene.train.inputs[rows]), scene.train.targets[rows]
        peer = minimize(
            lambda w, x=features, y=labels: np.var(y - x @ w),
            np.zeros(2),
            constraints={"type": "ineq", "fun": lambda w: 0.4 - w @ w},
            tol=1e-12,
        )
        assert optimum == pytest.approx(peer.x, abs=1e-5)


def test_a_shadow_falls_inside_its_region_on_the_pair_asked_for():
    found = last(Scene.generated(Recipe(), Settings()), 10, pair=(1, 2))
    assert (found.pair, found.weight_count) == ((1, 2), 9)
    assert all((each.region.spent(each.optima) < each.region.budget).all() for each in (found.l1, found.l2))


def test_with_no_budget_every_l1_weight_is_zero():
    assert not last(two_weights(strength=100.0), 10).l1.optima.any()
