import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import View, with_home_bounds
from regviz.studies.bayes.ratings import LAMS
from regviz.ui.panels.bayes import ratings, valley
from tests.scenes import clean_moons
from tests.ui.test_panels import painted


@pytest.fixture
def bayes(start):
    """A window that opens in the Bayes workspace, so that the geometry panel has never been shown."""

    def bayes(scene=None, **view):
        scene = scene or clean_moons()
        return start(scene, with_home_bounds(View(workspace="bayes", **view), scene))

    return bayes


def few(**settings):
    return Scene.generated(Recipe("overlapping", 20), Settings(**{"degree": 1, **settings}))


def densities(user):
    user.settle()
    return user.panel("posterior").result


def draws(user):
    user.settle()
    return user.model.studies["draws.lines"].result.draws


class TestPosterior:
    def test_it_slices_through_the_fit_along_the_weights_that_the_user_picked(self, bayes):
        user = bayes(few(degree=3))
        shown = densities(user)
        assert "exactly the regularized optimum" in user.sentence("posterior")
        assert "(7)" in user.sentence("posterior")
        assert shown.layers[2].peak == pytest.approx(user.model.fit.weights[np.subtract(shown.pair, 1)])
        user.model.set_plane(pair=(8, 2))
        assert densities(user).pair == (8, 2)

    def test_its_picture_has_the_contours_of_the_prior_and_the_likelihood(self, bayes):
        user = bayes(few(penalty="l2", strength=0.05))
        shown, theme, picture = densities(user), user.window.theme, user.panel("posterior").pictures[2]
        for layer, tint in zip(shown.layers, (theme.constraint, theme.loss), strict=False):
            line = layer.through_mode
            pixels_from_mode = np.hypot(*((line - shown.mode) * picture.pixel_map().scale).T)
            assert painted(picture, line[np.abs(pixels_from_mode - 20).argmin()], tint)

    def test_the_three_pictures_zoom_and_reset_together(self, bayes):
        user = bayes(few(penalty="l2"))
        pictures = user.panel("posterior").pictures
        before = pictures[0].bounds()
        user.wheel(pictures[1], densities(user).mode, 4)
        assert densities(user).bounds.extent[0] < 0.6 * before.extent[0]
        for picture in pictures:
            assert picture.bounds().extent == pytest.approx(densities(user).bounds.extent, rel=0.02)
        user.click(pictures[2].reset_button)
        user.settle()
        assert pictures[0].bounds().extent == pytest.approx(before.extent)

    def test_the_width_and_lambda_move_together(self, bayes):
        user = bayes(few(penalty="l2"))
        panel = user.panel("posterior")
        user.slide(panel.prior_width.slider, 1, 0.3)
        width = densities(user).prior.width
        assert width == pytest.approx(0.3, rel=0.1)
        assert user.model.fit.lam == pytest.approx(1 / (2 * 20 * width**2))
        user.keys("Ctrl+Z")
        assert user.settle().lam == 0.005
        assert panel.prior_width.slider.value() == panel.prior_width.slider.scale.notch_of(5**0.5)
        user.click(panel.families.buttons["l1"])
        assert user.settle().penalty_name == "l1"
        assert panel.captions[0].text() == "Laplace, scale 10"

    def test_the_view_keeps_the_posterior_readable_during_a_drag(self, bayes):
        user = bayes(few(penalty="l2"))
        slider, before = user.panel("posterior").prior_width.slider, densities(user)
        user.press(slider, QPoint(20, 10))
        for x in range(40, 19, -1):
            user.move(slider, QPoint(x, 10))
            QApplication.processEvents()
        assert densities(user).prior.width < before.prior.width / 100
        assert densities(user).prior.lam == draws(user).prior.lam == user.model.fit.lam
        assert densities(user).bounds.extent.max() < before.bounds.extent.max() / 10
        assert densities(user).bounds.contains(densities(user).mode)
        user.release(slider, QPoint(20, 10))
        assert densities(user).bounds != before.bounds
        assert draws(user).state == "settled"

    @pytest.mark.parametrize(("held", "strength"), [("lam", 0.005), ("budget", 2.0)])
    def test_added_points_change_nothing_that_is_held(self, bayes, held, strength):
        user = bayes(few(penalty="l2", held=held, strength=strength))
        before = user.scene.settings
        user.click(user.visit("boundary").plot, (1.4, 0.9))
        assert getattr(user.settle(), held) == strength
        assert (densities(user).count, user.scene.settings) == (21, before)
        assert "the prior keeps its width" not in user.panel("posterior").details.sentence.text()

    def test_added_points_leave_a_held_prior_alone(self, bayes):
        user = bayes(few(penalty="l2"))
        user.type(user.controls.prior_width.field, "2")
        user.click(user.visit("boundary").plot, (1.4, 0.9))
        assert user.settle().lam == pytest.approx(1 / (2 * 21 * 2**2))
        assert (densities(user).count, densities(user).prior.width) == (21, pytest.approx(2))
        assert "the prior keeps its width" in user.panel("posterior").details.sentence.text()
        user.keys("Ctrl+Z")
        assert user.settle().lam == pytest.approx(1 / (2 * 20 * 2**2))

    def test_a_close_up_frames_the_posterior(self, bayes):
        user = bayes(Scene.generated(Recipe("overlapping", 900), Settings(degree=1, penalty="l2")))
        assert densities(user).bounds.contains(np.zeros(2))
        user.click(user.panel("posterior").close_up)
        assert not densities(user).bounds.contains(np.zeros(2))
        assert densities(user).bounds.contains(densities(user).mode)

    @pytest.mark.parametrize("count", [20, 900])
    def test_a_reach_fixes_the_frame_whatever_the_points(self, bayes, count):
        scene = Scene.generated(Recipe("overlapping", count), Settings(degree=1, penalty="l2"))
        user = bayes(scene, options={"posterior.reach": 8.0})
        assert densities(user).bounds.extent.tolist() == [16, 16]
        user.click(user.panel("posterior").close_up)
        assert densities(user).bounds.extent.max() < 16

    def test_a_curve_assumes_a_noise(self, bayes):
        user = bayes(Scene.generated(CURVE_RECIPE, Settings(penalty="l2")))
        user.slide(user.panel("posterior").noise.slider, 1)
        noise = user.scene.settings.noise_variance
        assert noise > 0.5
        assert densities(user).prior.width == pytest.approx((noise / (15 * 0.005)) ** 0.5)
        assert user.panel("draws").details.sentence.text() == "Sampling method: exact, from a Gaussian."
        user.type(user.controls.prior_width.field, "2")
        user.slide(user.panel("posterior").noise.slider, 0.01)
        assert user.settle().lam == pytest.approx(user.scene.settings.noise_variance / (15 * 2**2))
        user.keys("Ctrl+Z")
        assert user.settle().lam == pytest.approx(noise / (15 * 2**2))

    @pytest.mark.parametrize(
        ("scene", "words"),
        [
            (few(loss="hinge"), "hinge loss is not a likelihood"),
            (few(loss="exponential"), "exponential loss is not a likelihood"),
            (few(penalty="l0", held="budget", strength=1), "no prior density"),
            (Scene.generated(Recipe("blobs", 20, 0), Settings(degree=1, regularized=False)), "no posterior"),
        ],
    )
    def test_where_there_is_no_posterior_it_says_so_and_offers_one(self, bayes, scene, words):
        user = bayes(scene)
        for name in ("draws", "posterior"):
            assert words in user.panel(name).accessibleDescription()
        example = user.panel("posterior").example
        assert "exactly the regularized optimum" in example.panel.sentence.text()
        assert (user.scene, example.model.scene.train) == (scene, scene.train)
        user.click(user.panel("posterior").example.adopt_button)
        assert "exactly the regularized optimum" in user.sentence("posterior")
        assert draws(user).state == "settled"


class TestDraws:
    def test_the_chains_are_seen_while_they_run(self, bayes):
        user, states = bayes(), []
        sketch = user.model.studies["draws.lines"]
        sketch.changed.connect(lambda: states.append(sketch.result.draws.state))
        user.click(user.panel("draws").again)
        assert draws(user).state == "settled"
        assert "running" in states

    def test_the_mode_is_sparse_and_the_draws_are_not(self, bayes):
        user = bayes()
        panel, zeros = user.panel("draws"), np.count_nonzero(user.model.fit.weights == 0)
        assert panel.details.sentence.text() == "Sampling method: Hamiltonian Monte Carlo."
        assert [label.text() for label in panel.zeros] == [f"mode: {zeros} of 9", "draws: 0 of 180"]
        assert "The mode is sparse" in user.sentence("draws")

    def test_prior_draws_again_and_a_zoom_that_keeps_them(self, bayes):
        user = bayes(few())
        panel = user.panel("draws")
        user.click(panel.source.buttons["prior"])
        first, lines = draws(user), user.model.studies["draws.lines"].result.lines
        assert "from the prior" in user.sentence("draws")
        user.wheel(panel.plot, (0, 0), -3)
        assert np.array_equal(draws(user).values, first.values)
        assert np.abs(user.model.studies["draws.lines"].result.lines[0]).max() > np.abs(lines[0]).max()
        user.click(panel.again)
        assert not np.array_equal(draws(user).values, first.values)

    def test_a_flat_prior_has_no_draws_but_its_posterior_has(self, bayes):
        user = bayes(few(regularized=False))
        assert "just the likelihood" in user.sentence("posterior")
        assert draws(user).state == "settled"
        user.click(user.panel("draws").source.buttons["prior"])
        assert "nothing can be drawn" in user.panel("draws").accessibleDescription()


class TestProducts:
    def test_the_ring_slides_along_the_valley_by_mouse_and_by_key(self, bayes):
        user = bayes(Scene())
        panel = user.panel("valley")
        user.drag(panel.chart, (2, 0.5), (0.5, 2))
        assert user.model.option(valley.STRETCH) == pytest.approx(0.5, abs=0.02)
        user.click(panel.chart, (1.5, 1.5))
        assert "Balanced" in user.sentence("valley")
        panel.stretch.slider.setFocus()
        user.keys("End")
        assert "6.41" in user.sentence("valley")

    def test_lambda_fills_the_gaps_and_the_best_is_named(self, bayes):
        user = bayes(Scene())
        panel, found = user.visit("ratings"), user.model.studies["ratings"].result
        before, errors = panel.table.grab().toImage(), found.error(~found.table.given)
        user.click(panel.chart, (np.log10(LAMS[5]), 1))
        assert user.model.option(ratings.LAM) == LAMS[5]
        assert f"off by {errors[5]:.2g} stars" in user.sentence("ratings")
        assert "They do best at λ = 0.0075 (0.72)" in user.sentence("ratings")
        assert panel.table.grab().toImage() != before
        before = panel.table.grab().toImage()
        user.click(panel.reveal)
        assert panel.table.grab().toImage() != before
        user.click(panel.again)
        user.settle()
        assert not np.array_equal(user.model.studies["ratings"].result.table.stars, found.table.stars)
