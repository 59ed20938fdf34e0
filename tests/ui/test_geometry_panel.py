"""The main picture, used with a real mouse."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QSlider

from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import PlaneView, View
from regviz.studies.geometry.kkt import kkt_point
from regviz.ui.panels.geometry.conditions import kkt_conditions
from tests.ui.driver import LEFT, RIGHT, wait_until


def two_weights(name="overlapping", **settings):
    return Scene.generated(Recipe(name), Settings(degree=1, **settings))


def painted(plot, xy, tint, reach=1):
    """Whether the plot has about this colour within `reach` pixels of a position."""
    image, centre, wanted = plot.grab().toImage(), plot.pixel_map().point(xy).toPoint(), QColor(tint).getRgb()
    near = [centre + QPoint(x, y) for x in range(-reach, reach + 1) for y in range(-reach, reach + 1)]
    return min(np.abs(np.subtract(image.pixelColor(at).getRgb(), wanted)).max() for at in near) < 40


class TestGeometry:
    @pytest.mark.parametrize("penalty", ["l1", "l2"])
    def test_the_marks_are_painted_where_they_were_solved(self, start, penalty):
        user = start(two_weights(penalty=penalty, held="budget", strength=2))
        plot, geometry, theme = user.panel("geometry").plot, user.model.geometry, user.window.theme
        assert plot.pixel_map().scale[0] == pytest.approx(-plot.pixel_map().scale[1])
        assert painted(plot, geometry.optimum.position, theme.text, 0)
        assert painted(plot, geometry.lowest.position, theme.loss)
        assert painted(plot, geometry.region.edge(np.array([2.0]))[0], theme.constraint)
        seen = geometry.touching[plot.bounds().contains(geometry.touching)]
        assert np.mean([painted(plot, each, theme.loss) for each in seen[::8]]) > 0.7

    @pytest.mark.parametrize(("penalty", "budget"), [("l1", 1.2), ("l2", 1.44)])
    def test_dragging_the_edge_sets_the_budget_and_lambda_follows(self, start, penalty, budget):
        user = start(two_weights(penalty=penalty, strength=0.02))
        plot, before = user.panel("geometry").plot, user.model.fit
        # The view may zoom on the way, so the mouse aims by the view at the press.
        path = [(-user.model.geometry.region.reach, 0), (-1.5, 0), (-1.2, 0)]
        user.drag(plot, *(plot.pixel_map().point(at).toPoint() for at in path))
        fit = user.settle()
        assert user.scene.settings.held == "budget"
        assert fit.budget == pytest.approx(budget, rel=0.06)
        assert fit.lam > before.lam
        assert user.model.history.count() == 1

    def test_a_corner_explains_the_zero(self, start):
        user = start(two_weights("irrelevant", strength=0.05))
        assert "so w₂ is exactly 0" in user.sentence("geometry")
        assert "and costs 0.05" in user.sentence("geometry")
        assert all(holds for holds, _, _ in kkt_conditions(kkt_point(user.model.geometry)))

    def test_an_unused_budget_is_named(self, start):
        user = start(two_weights(held="budget", strength=50))
        assert "not used up" in user.sentence("geometry")
        assert user.window.board.status.text().startswith("Solved fit: budget not used up, λ = 0")
        assert all(holds for holds, _, _ in kkt_conditions(kkt_point(user.model.geometry)))

    def test_a_region_that_is_a_point_offers_the_whole_budget(self, start):
        user = start(view=View(plane_view=PlaneView((3, 5))))
        assert "single point" in user.sentence("geometry")
        user.click(user.panel("geometry").whole_budget)
        user.settle()
        assert user.model.geometry.region.budget > 0
        assert not user.panel("geometry").whole_budget.isVisible()

    def test_both_norms_share_the_held_value_and_a_click_selects_one(self, start):
        user = start(two_weights(held="budget", strength=2))
        panel = user.panel("geometry")
        user.click(panel.norms.buttons["both"])
        user.settle()
        fits = [plot.shown.fit for plot in (panel.plot, panel.second_plot)]
        assert [(fit.penalty_name, fit.budget) for fit in fits] == [("l1", 2), ("l2", 2)]
        assert user.model.fit.penalty_name == "l1"
        user.click(panel.second_plot, QPoint(70, 60))
        assert user.settle().penalty_name == "l2"
        assert panel.plot.isVisible()

    @pytest.mark.parametrize("penalty", ["l1", "l2"])
    def test_the_probe_slides_to_the_optimum_and_lambda_cancels_it(self, start, penalty):
        user = start(two_weights(penalty=penalty, strength=0.03))
        panel = user.panel("geometry")
        user.click(panel.details.button)
        user.click(panel.probe)
        assert "runs along the edge. No λ" in user.sentence("geometry")
        assert not kkt_point(user.model.geometry).is_stationary
        user.drag(panel.plot, user.model.geometry.probe.position, user.model.geometry.optimum.position)
        assert "until they cancel" in user.sentence("geometry")
        assert not kkt_point(user.model.geometry).is_stationary
        user.slide(panel.probe_controls.stretch.slider, 1)
        assert "At λ = 0.03 the two arrows cancel" in user.sentence("geometry")
        assert kkt_point(user.model.geometry).is_stationary
        assert not user.model.history.canUndo()

    def test_the_probe_can_run_by_itself(self, user):
        controls = user.panel("geometry").probe_controls
        user.click(user.panel("geometry").details.button)
        user.click(user.panel("geometry").probe)
        user.settle()
        controls.animation.setDuration(100)
        user.click(controls.run)
        wait_until(lambda: user.model.view.probe.stretch == 1)
        assert "two arrows cancel" in user.sentence("geometry")

    def test_the_switch_shows_the_penalized_contours(self, user):
        user.click(user.panel("geometry").details.button)
        user.click(user.panel("geometry").penalized)
        assert "E + λΩ circle the same point" in user.sentence("geometry")
        assert min(level for level, _ in user.model.geometry.contours) > user.model.fit.objective

    def test_degree_zero_has_nothing_to_constrain(self, user):
        user.window.configure(degree=0)
        assert "Raise the degree" in user.sentence("geometry")


MOONS = Scene.generated(Recipe("moons", 60, 0.7, 0.05), Settings(degree=6, strength=0.008))


def assert_drawn_readably(user):
    plot, geometry = user.panel("geometry").plot, user.model.geometry
    pixels, area = plot.pixel_map().pixels, plot.area()
    tips = geometry.optimum.position + plot.framing.arrow_scale * np.array(
        [geometry.optimum.descent, geometry.optimum.push]
    )
    assert all(area.contains(*map(round, point)) for point in pixels(np.vstack([geometry.outline, tips])))
    if geometry.fit.used and geometry.fit.lam:
        assert np.ptp(pixels(geometry.outline)[:, 1]) >= area.height() / 4


class TestFollowing:
    @pytest.mark.parametrize("penalty", ["l1", "l2"])
    def test_every_frame_of_a_drag_of_lambda_is_readable(self, start, penalty):
        user = start(MOONS.configured(penalty=penalty))
        slider = next(
            each for each in user.window.findChildren(QSlider) if each.accessibleName() == "penalty strength"
        )
        weights, frames = user.model.plane.axis_weights, []
        user.model.plane_changed.connect(lambda: frames.append(assert_drawn_readably(user)))
        user.press(slider, QPoint(slider.width() - 2, 10))
        for x in range(slider.width(), 0, -12):
            user.move(slider, QPoint(x, 10))
            user.settle()
            assert user.model.plane.axis_weights == weights
        user.release(slider, QPoint(1, 10))
        user.settle()
        assert len(frames) > slider.width() // 12

    def test_the_edge_sets_the_whole_budget_and_the_old_region_stays_visible(self, start):
        user = start(MOONS)
        plot, before = user.panel("geometry").plot, user.model.fit.budget
        user.press(plot, (-before, 0))
        user.move(plot, (-0.7 * before, 0))
        assert user.settle().budget == pytest.approx(0.7 * before, rel=0.03)
        image, old_edge = plot.grab().toImage(), np.linspace((-before, 0), (0, -before), 40)[8:-8]
        colours = [image.pixelColor(plot.pixel_map().point(at).toPoint()) for at in old_edge]
        assert np.mean([each.green() - each.red() > 25 for each in colours]) > 0.3
        user.release(plot, (-0.7 * before, 0))

    def test_a_view_that_the_user_zoomed_stays_until_it_is_reset(self, start):
        user = start(MOONS)
        plot = user.panel("geometry").plot
        user.wheel(plot, None, 3)
        user.settle()
        zoomed = plot.bounds()
        user.window.configure(lam=1e-4)
        user.settle()
        assert plot.bounds().extent == pytest.approx(zoomed.extent, rel=0.03)
        user.click(plot.reset_button)
        user.settle()
        assert_drawn_readably(user)

    def test_a_clicked_xor_has_a_region_from_its_second_point_on(self, start):
        user = start(Scene.empty(Settings(degree=3)))
        for x, y in [(-0.8, 0.7), (0.8, 0.8), (0.7, -0.6), (-0.7, -0.9), (-0.4, 0.3), (0.3, 0.4)]:
            user.click(user.editor, (x, y), RIGHT if x * y > 0 else LEFT)
            if user.settle() is not None:
                assert user.model.geometry.region.budget == pytest.approx(user.model.fit.budget)
                assert user.model.fit.used > 0
                assert_drawn_readably(user)


@pytest.mark.parametrize("penalty", ["l1", "l2"])
@pytest.mark.parametrize(
    "recipe", [MOONS.recipe, Recipe("xor", 60), Recipe("rings", 60), Recipe("sine", 15, 0.06)]
)
def test_one_click_gives_two_weights_and_one_click_returns(start, recipe, penalty):
    scene = Scene.generated(recipe, replace(MOONS.settings, penalty=penalty))
    user = start(scene)
    panel = user.panel("geometry")
    user.click(panel.two_weights)
    user.settle()
    geometry, bounds = user.model.geometry, panel.plot.bounds()
    assert (geometry.other_count, len(geometry.pair)) == (0, 2)
    assert np.ptp(geometry.touching[bounds.contains(geometry.touching), 1]) > bounds.extent[1] / 5
    assert "shift" not in user.sentence("geometry")
    user.click(panel.two_weights)
    assert user.scene == scene


def test_the_first_screen_names_the_multiplier_and_folds_the_conditions_away(start):
    panel = start(MOONS).panel("geometry")
    assert panel.headline.text().startswith("λ = 0.008 is the Lagrange multiplier")
    assert not panel.conditions.isVisible()
