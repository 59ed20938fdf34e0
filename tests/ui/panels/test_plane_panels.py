"""The geometry's sibling panels: the loss surface, the ball for any p, and Why zeros?"""

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from regviz.core.text import Text
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import PlaneView, View
from regviz.studies.geometry.options import COUNT, INFINITE, PLAIN_WEIGHT, SEED, TILT, TURN
from regviz.studies.geometry.region import CORNERS
from regviz.ui.panels.geometry.balls import optimum_label

MOONS = Scene.generated(
    Recipe("moons", 60, noise=0.7, flipped=0.05, seed=1), Settings(degree=6, penalty="l1", strength=0.005)
)


@pytest.fixture
def user(start):
    return start(MOONS, View(options={COUNT.name: 20}))


def test_the_optimum_in_the_ball_follows_p_in_the_geometrys_plane(user):
    weights = user.model.plane.axis_weights
    panel = user.visit("balls")
    assert panel.result.geometry.plane.axis_weights == weights
    assert "not convex" in user.sentence("balls")
    assert optimum_label(panel.result).endswith("= 0 exactly")
    user.click(panel.stops.buttons[1.0])
    assert "last convex ball" in user.sentence("balls")
    ball = panel.result
    assert ball.geometry.plane.coefficients_at(ball.optimum)[1:] == pytest.approx(
        user.model.fit.weights, abs=1e-5
    )
    user.model.configure(Text("Set C"), held="budget", strength=1.0)
    user.slide(panel.p.slider, INFINITE)
    assert "corner of the square" in user.sentence("balls")


def test_the_balls_contours_follow_a_zoom_and_its_reset(user):
    panel = user.visit("balls")
    home = panel.chart.bounds()
    user.wheel(panel.chart, None, -4)
    user.settle()
    assert panel.result.framing.bounds.extent == pytest.approx(panel.chart.bounds().extent)
    assert panel.chart.bounds().extent[0] > 1.5 * home.extent[0]
    user.click(panel.chart.reset_button)
    user.settle()
    assert panel.chart.bounds().extent == pytest.approx(home.extent)


def test_zeros_are_counted_and_both_regions_are_whole(user):
    user.model.update_view(plane_view=PlaneView((9,)))
    panel = user.visit("zeros")
    first = panel.result
    user.click(panel.again)
    user.settle()
    second = panel.result
    assert user.model.option(SEED) == 1
    assert not np.array_equal(first.l2.optima, second.l2.optima)
    assert [label.text() for label in panel.counts] == [
        f"L1: {(second.l1.optima[:, 1] == 0).sum()} of 20 fits have w₉ = 0",
        "L2: 0 of 20 fits have w₉ = 0",
    ]
    for chart, cloud in zip(panel.charts, (second.l1, second.l2), strict=True):
        assert chart.bounds().contains(cloud.geometry.region.edge(CORNERS)).all()


def test_the_surface_turns_with_a_drag_and_is_not_computed_again(user):
    panel = user.visit("surface")
    surface, before = panel.result, panel.plot.grab().toImage()
    user.drag(panel.plot, QPoint(200, 100), QPoint(160, 120))
    user.settle()
    assert panel.plot.angles() == (TURN.default + 20, TILT.default + 10)
    assert panel.result is surface
    assert panel.plot.grab().toImage() != before
    user.keys("Home")
    assert panel.plot.angles() == (TURN.default, TILT.default)


def test_the_surface_follows_a_drag_of_lambda_and_keeps_its_weight(user):
    panel = user.visit("surface")
    weights = panel.result.geometry.plane.axis_weights
    for lam in (0.02, 0.1, 1e-4):
        user.model.set_strength("lam", lam)
        fit, surface = user.settle(), panel.result
        assert surface.optimum[2] == fit.loss
        assert surface.geometry.plane.axis_weights == weights
        assert surface.framing.bounds.contains(surface.geometry.region.edge(CORNERS)).all()
        assert panel.plot.bounds().contains(panel.plot.camera().project(surface.in_box(surface.optimum)))
    user.model.end_gesture()


@pytest.mark.parametrize("name", ["surface", "balls", "zeros"])
def test_under_l0_an_example_is_shown_that_can_be_adopted(user, name):
    user.model.configure(Text("Set C"), degree=2, penalty="l0", held="budget", strength=2.0)
    panel = user.visit(name)
    user.click(panel.example.adopt_button)
    assert user.sentence(name)
    assert user.scene.train == MOONS.train
    assert panel.result is not None


def test_shrinkage_follows_its_cursor_and_its_own_lambda(user):
    scene, panel = user.scene, user.visit("shrinkage")
    assert "turns z = 1.5 into 1, and ridge turns it into 0.75" in user.sentence("shrinkage")
    user.slide(panel.lam.slider, 3.0)
    assert "turns z = 1.5 into 0, and ridge turns it into 0.375" in user.sentence("shrinkage")
    user.click(panel.charts["l2"], (-1.0, 0.0))
    assert user.model.option(PLAIN_WEIGHT) == pytest.approx(-1, abs=0.03)
    assert "into 0, and ridge turns it into −0.2" in user.sentence("shrinkage")
    assert user.scene == scene
