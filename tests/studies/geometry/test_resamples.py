from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import minimize

from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.sampling import resampled
from regviz.studies.geometry.plane_choice import PlaneChoice
from regviz.studies.geometry.resamples import ResamplesRequest
from tests.sentences.explore_reference import Reference


def last(scene, total, seed=0, pair=None):
    *earlier, final = ResamplesRequest(scene, total, seed, PlaneChoice(pair)).run()
    assert final.progress == 1 > max((step.progress for step in earlier), default=0)
    return final.result


def two_weights(**settings):
    return Scene.generated(Recipe("overlapping", count=40), Settings(degree=1, **settings))


def test_optima_lie_on_their_edges_and_only_l1_hits_an_axis():
    found = last(two_weights(strength=0.06), 60)
    assert np.abs(found.l1.optima).sum(axis=1) == pytest.approx(found.l1.geometry.fit.budget)
    assert (found.l2.optima**2).sum(axis=1) == pytest.approx(found.l2.geometry.fit.budget)
    assert found.l2.has_zero.sum() == found.unproved == 0 < found.l1.has_zero.sum()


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


@pytest.mark.parametrize(
    "settings",
    [{}, {"penalize_intercept": True}, {"loss": "hinge", "penalize_intercept": True}, {"loss": "squared"}],
)
def test_with_many_weights_each_dot_is_the_optimum_within_the_plane_and_the_region(settings):
    scene = Scene.generated(Recipe("moons", 40, noise=0.7), Settings(degree=4, strength=0.01, **settings))
    resamples, random = last(scene, 2, pair=(1, 2)), np.random.default_rng(0)
    for index in range(2):
        resample = replace(scene, train=scene.train.subset(resampled(scene.train.targets, random)))
        reference = Reference(resample)
        for cloud, p in ((resamples.l1, 1), (resamples.l2, 2)):
            plane, budget = cloud.geometry.plane, cloud.geometry.fit.budget
            assert (plane.axis_weights, plane.has_rest) == ((2,), True)
            assert np.sum(np.abs(plane.coefficients_at(cloud.optima[index])) ** p) <= budget * (1 + 1e-8)
            angles = np.arctan2(*cloud.optima[index, ::-1]) + np.array([-2, -0.3, -0.02, 0.02, 0.3, 2])
            rays = np.column_stack([np.cos(angles), np.sin(angles)])
            rivals = budget ** (1 / p) * rays / np.linalg.norm(rays, p, axis=1)[:, None]
            own, *others = (
                reference.loss(reference.placed(plane.coefficients_at(position), (), position))
                for position in (cloud.optima[index], 0.97 * cloud.optima[index], *rivals)
            )
            assert own <= min(others) + 1e-7


def test_with_no_budget_every_l1_weight_is_zero():
    assert not last(two_weights(strength=100.0), 10).l1.optima.any()
