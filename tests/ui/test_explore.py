import numpy as np
import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint
from PySide6.QtGui import QColor

from regviz.core.text import Text
from regviz.model.overlays import TRIAL
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.lift.clipping import side_of
from regviz.studies.lift.options import RISE, TILT, TURN
from regviz.ui.widgets.theme import THEMES
from tests.arrays import arrays
from tests.ui.driver import wait_until


def two_weights(**settings):
    return Scene.generated(Recipe("overlapping"), Settings(**{"degree": 1, "strength": 0.06, **settings}))


def risen(user):
    panel = user.visit("lift3d")
    panel.animation.setCurrentTime(panel.animation.duration())
    return panel


class TestLift3d:
    def test_the_points_rise_and_then_rest(self, user):
        panel, seen = risen(user), []
        panel.animation.valueChanged.connect(seen.append)
        user.click(panel.play)
        wait_until(lambda: panel.animation.state() == QAbstractAnimation.State.Stopped)
        assert any(0 < each < 1 for each in seen)
        assert panel.view.rise == 1
        user.slide(panel.rise.slider, 0)
        assert panel.view.rise == user.model.option(RISE) == 0
        assert "Now let them rise" in user.sentence("lift3d")

    def test_it_is_turned_by_mouse_and_keys(self, user):
        view = risen(user).view
        user.drag(view, QPoint(100, 100), QPoint(140, 120))
        assert (user.model.option(TURN), user.model.option(TILT)) == (TURN.default - 20, TILT.default + 10)
        user.keys("Left")
        assert user.model.option(TURN) == TURN.default - 14
        user.keys("Home")
        assert (user.model.option(TURN), user.model.option(TILT)) == (TURN.default, TILT.default)

    def test_one_click_shows_the_cross_solve_xor(self, user):
        before = user.scene
        user.click(risen(user).xor)
        assert "The one term x₁x₂" in user.sentence("lift3d")
        assert np.flatnonzero(user.model.fit.weights).tolist() == [3]
        assert user.model.fit.errors(*arrays(user.scene.train)) == 0
        user.model.undo()
        assert user.scene == before

    def test_a_chosen_height_is_the_one_drawn(self, user):
        panel = risen(user)
        user.click(panel.rings)
        assert "Raised to x₁² + x₂², they are all separated" in user.sentence("lift3d")
        user.choose(panel.heights, 4)
        user.settle()
        assert panel.view.lifted.name == "x₂²"

    def test_the_plane_veils_only_the_points_beyond_it(self, user):
        user.click(risen(user).xor)
        user.model.set_option(TILT, 90.0)
        view, theme = risen(user).view, user.window.theme
        image, lifted = view.grab().toImage(), view.lifted
        pixels = view.pixel_map().pixels(view.camera().project(lifted.points))
        shown = np.array([image.pixelColor(*each).getRgb() for each in np.rint(pixels).astype(int).tolist()])
        own = np.array([QColor(theme.class_colour(label)).getRgb() for label in lifted.labels])
        clear, above = np.abs(shown - own).max(axis=1) < 10, side_of(lifted.plane, lifted.points) > 0
        assert not clear[~above].any()
        assert clear[above].mean() > 0.7


class TestYours:
    def test_weights_are_set_compared_and_given_back(self, start):
        user = start(two_weights())
        panel, fit = user.visit("yours"), user.model.fit
        assert "These are the optimum's" in user.sentence("yours")
        user.type(panel.weights.rows[2].field, "1.5")
        user.slide(panel.weights.rows[1].slider, -1)
        assert user.sentence("yours").startswith("Not the optimum")
        trial = user.model.overlays[TRIAL].predictor
        assert trial.weights == pytest.approx([-1, 1.5], abs=0.06)
        assert float(panel.table.rows[0].cells[2]) == pytest.approx(np.abs(trial.weights).sum())
        assert user.model.fit is fit
        user.click(panel.back)
        assert user.model.overlays[TRIAL].predictor.weights.tolist() == fit.weights.tolist()
        user.visit("points")
        assert TRIAL not in user.model.overlays

    def test_a_drag_among_the_contours_comes_back_and_survives_a_change_of_theme(self, start):
        user = start(two_weights(held="budget", strength=1.0))
        panel = user.visit("yours")
        user.drag(user.panel("geometry").plot, user.model.fit.weights, (0.9, 0.9))
        assert float(panel.weights.rows[2].field.text()) == pytest.approx(0.9, abs=0.03)
        assert "over the budget C = 1" in user.sentence("yours")
        dragged = user.model.overlays[TRIAL].predictor.weights.tolist()
        user.window.set_theme(THEMES["dark"].name)
        user.settle()
        assert user.model.overlays[TRIAL].predictor.weights.tolist() == dragged

    @pytest.mark.parametrize("typed", ["much", "1e300"])
    def test_a_bad_number_is_refused(self, user, typed):
        panel = user.visit("yours")
        user.type(panel.weights.rows[0].field, typed)
        assert typed in user.message
        assert not panel.back.isEnabled()

    def test_many_weights_scroll(self, start):
        user = start(Scene.generated(Recipe(), Settings(degree=6)))
        weights = user.visit("yours").weights
        user.wheel(weights.rows[1].slider, None, -2)
        assert weights.verticalScrollBar().value() > 0
        assert "These are the optimum's" in user.sentence("yours")


def test_only_conventions_of_this_problem_are_ticked(start):
    user = start(two_weights(loss="hinge", penalty="l2", strength=0.01))
    panel = user.visit("elsewhere")
    ticked = [row.cells for row in panel.table.rows if row.bold]
    assert [cells[0] for cells in ticked] == ["sklearn SVC", "Radius r, its multiplier μ"]
    assert ticked[0][1:] == (f"C = {1 / (2 * 120 * 0.01):.3g}", "✓ yes")
    user.click(panel.maximise)
    user.settle()
    assert panel.table.rows[2].cells[1] == "1/(2Nλ)"
    user.click(panel.maximise)
    user.model.configure(Text("Change the penalty"), regularized=False)
    user.settle()
    assert any(row.bold for row in panel.example.panel.table.rows)
    user.click(panel.example.adopt_button)
    user.model.configure(Text("Change the penalty"), penalty="l1")
    assert "None of these" in user.sentence("elsewhere")
