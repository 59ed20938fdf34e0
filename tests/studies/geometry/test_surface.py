import numpy as np
import pytest

from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.geometry.surface import SurfaceRequest
from tests.sentences.explore_reference import Reference

MOONS = Recipe("moons", 60, noise=0.7, flipped=0.05)


def surface_of(recipe=MOONS, **settings):
    scene = Scene.generated(recipe, Settings(**{"degree": 6, "penalty": "l1", "strength": 0.005, **settings}))
    [step] = SurfaceRequest(scene, scene.fitted()).run()
    return scene, step.result


def vertices(line):
    return line[~np.isnan(line[:, 0])]


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"loss": "hinge", "penalty": "l2"},
        {"loss": "exponential", "penalty": "elastic"},
        {"loss": "squared", "penalize_intercept": True},
        {"degree": 1},
        {"recipe": CURVE_RECIPE},
    ],
)
def test_every_height_is_the_loss_at_that_position(settings):
    scene, surface = surface_of(**settings)
    reference, plane = Reference(scene), surface.geometry.plane
    lines = [np.vstack(surface.rings), surface.wires, surface.allowed, surface.edge, surface.touching]
    points = [point for line in map(vertices, lines) for point in line[:: 1 + len(line) // 12]]
    points += [point for point in (surface.optimum, surface.lowest) if point is not None]
    for point in points:
        values = reference.placed(plane.coefficients_at(point[:2]), (), point)
        assert point[2] == pytest.approx(reference.loss(values), rel=1e-4)


@pytest.mark.parametrize("penalty", ["l1", "l2"])
@pytest.mark.parametrize("lam", [1e-6, 1e-3, 0.05])
def test_the_fit_is_the_lowest_point_inside_the_wall_and_lies_under_the_ceiling(penalty, lam):
    scene, surface = surface_of(penalty=penalty, strength=lam)
    geometry, reference = surface.geometry, Reference(scene)
    spent = [reference.omega(values) for values in geometry.plane.coefficients_at(surface.edge[:, :2])]
    assert spent == pytest.approx([geometry.fit.budget] * len(spent))
    assert surface.optimum[2] <= min(vertices(surface.allowed)[:, 2].min(), surface.edge[:, 2].min()) + 1e-6
    assert surface.floor < surface.optimum[2] < surface.ceiling
    assert geometry.region.spent(surface.optimum[:2]) == pytest.approx(geometry.fit.budget)


def test_with_no_penalty_there_is_no_wall_and_the_fit_is_the_least_loss():
    _, surface = surface_of(degree=1, regularized=False)
    assert len(surface.edge) == len(surface.allowed) == 0
    assert surface.lowest == pytest.approx(surface.optimum, rel=1e-4)
