import re
from dataclasses import replace

import numpy as np
import pytest

import regviz
from regviz.core.text import Text
from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.scene import Scene, first_table
from regviz.scene.settings import Settings
from regviz.scene.snapshot import Snapshot
from regviz.scene.view import View
from regviz.studies.tune.options import HIGHEST
from regviz.studies.tune.shares import penalty_shares
from regviz.ui.shell.export.figure import Figure
from regviz.ui.widgets.theme import THEMES
from tests.arrays import arrays, stretched

NOISY = Recipe(count=60, noise=0.8, seed=1)


def made(recipe=NOISY, **options):
    return Scene.generated(recipe, Settings(**options))


@pytest.fixture
def user(start):
    user = start(made(), View(workspace="tune"))
    user.model.set_option(HIGHEST, 4)
    return user


class TestPath:
    def test_a_drag_sets_lambda_as_one_step_and_solves_no_new_path(self, user):
        panel, before = user.visit("path"), user.scene
        path, bounds = panel.result, panel.chart.bounds()
        user.press(panel.chart, (np.log10(user.model.fit.lam), 0))
        for power in (-2.6, -2.8, -2):
            user.move(panel.chart, (power, 0))
            user.settle()
            assert panel.chart.bounds() == bounds
        user.release(panel.chart, (-2, 0))
        assert user.settle().lam == pytest.approx(0.01, rel=0.04)
        assert panel.result is path
        user.keys("Ctrl+Z")
        assert user.scene == before

    def test_on_linear_axes_the_present_weights_are_not_flattened(self, user):
        chart = user.visit("path").chart
        for lam in (0.02, 1e-3, 1e-4):
            user.model.configure(Text("Change"), strength=lam)
            fit, bounds = user.settle(), chart.bounds()
            assert 0.05 < np.ptp(fit.weights) / bounds.extent[1] < 1
            assert bounds.left < np.log10(lam) < bounds.right

    @pytest.mark.parametrize("scale", ["linear", "log"])
    def test_against_c_a_click_holds_the_budget(self, user, scale):
        panel = user.visit("path")
        user.click(panel.against.buttons["budget"])
        user.click(panel.scale.buttons[scale])
        user.click(panel.chart, (float(panel.chart.budget_scale.position(10)), 0))
        assert user.scene.settings.held == "budget"
        assert user.settle().used == pytest.approx(10, rel=0.04)

    def test_arrow_keys_step_through_the_counts_of_l0(self, start):
        user = start(made(CURVE_RECIPE, penalty="l0", held="budget", strength=1.0))
        user.click(user.visit("path").chart, (2, 0))
        user.settle()
        user.keys("Right")
        assert np.count_nonzero(user.settle().weights) == 3

    def test_the_geometry_panel_traces_it_only_while_it_is_shown(self, user):
        user.model.configure(Text("Change"), degree=1)
        panel, geometry = user.visit("path"), user.visit("geometry")
        [trail] = geometry.plot.trails()
        assert trail.coefficients is panel.result.coefficients
        user.visit("shares")
        assert geometry.plot.trails() == []


def test_the_path_names_its_lines_after_the_users_columns(start):
    user = start(replace(made(degree=1, strength=1.0), axis_names=("age", "pay")))
    assert re.search("enter is (age|pay),", user.visit("path").sentence.text())


class TestSnapshot:
    def test_it_outlasts_another_norm_another_tab_and_another_theme(self, user):
        panel, pinned = user.visit("shares"), user.model.fit
        user.click(panel.snapshot_button)
        user.model.configure(Text("Change"), penalty="l2", degree=4)
        user.settle()
        assert panel.term_shares[1] == pytest.approx(
            np.append(penalty_shares(pinned)[1:], np.zeros(5)), abs=1e-5
        )
        user.visit("path")
        user.window.set_theme("dark")
        user.settle()
        assert user.model.snapshot.fit.weights == pytest.approx(pinned.weights, abs=1e-4)
        assert "path" in user.model.overlays
        user.click(user.visit("shares").snapshot_button)
        assert user.model.snapshot.fit is None

    def test_the_view_alone_puts_it_in_a_figure(self, qapp):
        ridge = made(penalty="l2", strength=0.1)
        view = View(snapshot=Snapshot.of(ridge, ridge.fitted()))
        with Figure(made(), view, THEMES["light"], "shares", (720, 450)) as figure:
            figure.wait()
            assert figure.widget.term_shares[1] == pytest.approx(
                penalty_shares(made(penalty="l2", strength=0.1).fitted())[1:]
            )


class TestValidation:
    def test_the_buttons_choose_as_the_library_does(self, user):
        panel, scene = user.visit("validation"), user.scene
        found = regviz.cross_validate(*arrays(scene.train), panel.result.strengths, **scene.model_options())
        user.click(panel.best)
        assert user.settle().lam == found.best
        user.click(panel.simplest)
        assert user.settle().lam == found.one_standard_error > found.best
        user.click(panel.folds.measure.buttons["error"])
        user.click(panel.best)
        assert user.settle().lam == found.lams[np.isclose(found.error, found.error.min())].max()

    def test_a_drag_of_the_cursor_sets_lambda_as_one_step_and_runs_no_new_study(self, user):
        panel, before = user.visit("validation"), user.scene
        scores, bounds = panel.result, panel.chart.bounds()
        height = bounds.centre[1]
        user.drag(panel.chart, (np.log10(user.model.fit.lam), height), (-3.5, height), (-3, height))
        assert user.settle().lam == pytest.approx(0.001, rel=0.05)
        assert (panel.result, panel.chart.bounds()) == (scores, bounds)
        user.keys("Ctrl+Z")
        assert user.scene == before

    def test_under_l0_the_cursor_steps_through_the_counts(self, start):
        user = start(made(CURVE_RECIPE, penalty="l0", held="budget", strength=1.0))
        chart = user.visit("validation").chart
        user.click(chart, (2.1, chart.bounds().centre[1]))
        user.settle()
        user.keys("Right")
        assert np.count_nonzero(user.settle().weights) == 3
        assert chart.tick_labels()[0] == ["0", "1", "2", "3"]

    def test_a_small_class_is_explained_and_fewer_folds_offered(self, start):
        user = start(made(Recipe(count=8)))
        panel = user.visit("validation")
        assert "one class has only 4" in panel.accessibleDescription()
        user.click(panel.example.remedy_button)
        user.settle()
        assert panel.result.folds == 3

    def test_a_cell_of_the_map_sets_both_in_one_step(self, user):
        panel, before = user.visit("map"), user.scene
        shown = panel.map
        user.click(panel.chart, (-3.05, 1.8))
        fit = user.settle()
        assert (fit.lift.degree, fit.lam, user.model.history.count()) == (2, pytest.approx(1e-3), 1)
        assert panel.map is shown
        user.keys("Up")
        assert user.settle().lift.degree == 3
        user.keys("Ctrl+Z")
        user.keys("Ctrl+Z")
        assert user.scene == before
        user.click(panel.best)
        fit = user.settle()
        assert shown.scores[0, fit.lift.degree, shown.lams.tolist().index(fit.lam)] == shown.scores[0].min()


class TestPrice:
    def test_dragging_the_cursor_sets_the_budget_and_keeps_the_fit_on_the_curve(self, user):
        panel = user.visit("price")
        height = panel.chart.bounds().centre[1]
        user.drag(panel.chart, (user.model.fit.budget, height), (9, height), (6, height))
        fit = user.settle()
        assert fit.budget == pytest.approx(6, rel=0.04)
        assert np.interp(fit.budget, panel.result.budgets, panel.result.losses) == pytest.approx(
            fit.loss, rel=1e-3
        )

    def test_the_view_follows_a_strength_that_is_dragged_elsewhere(self, user):
        chart = user.visit("price").chart
        for lam in (0.1, 1e-3, 1e-5):
            user.model.set_strength("lam", lam)
            fit, bounds = user.settle(), chart.bounds()
            assert 0.1 < fit.budget / bounds.right < 0.9
            assert bounds.bottom < fit.loss < bounds.top

    def test_a_slack_budget_is_free(self, start):
        user = start(made(degree=1, held="budget", strength=100.0))
        assert "worth nothing" in user.visit("price").sentence.text()

    @pytest.mark.parametrize("name", ["price", "minmax"])
    @pytest.mark.parametrize("degree", [0, 3])
    def test_with_no_penalty_it_shows_an_example_on_the_same_points(self, start, name, degree):
        user = start(before := made(regularized=False, degree=degree))
        panel = user.visit(name)
        assert "λ = " in (sentence := panel.example.panel.sentence.text())
        user.click(panel.example.adopt_button)
        assert user.sentence(name) == sentence
        assert user.scene.train == before.train


def test_the_path_of_a_table_is_drawn_to_its_end(start):
    panel = start(first_table()).visit("path")
    assert panel.chart.bounds().left < np.log10(panel.result.lams[-1])


def test_the_saddle_and_the_peak_follow_a_dragged_budget(user):
    panel = user.visit("minmax")
    assert "exactly on the budget" in user.sentence("minmax")
    user.click(panel.views.buttons["dual"])
    for budget in (12.0, 6.0):
        user.model.set_strength("budget", budget)
        fit, result = user.settle(), panel.result
        assert result.dual_lams[result.dual.argmax()] == fit.lam
        assert result.dual.max() == pytest.approx(fit.loss)
        assert panel.chart.bounds().centre[0] == pytest.approx(fit.lam)


def test_the_histogram_has_even_bins_unless_the_log_scale_is_chosen(start):
    user = start(made(penalty="l2", degree=6))
    panel, weights = user.visit("shares"), user.model.fit.weights
    bounds, [counts] = panel.sizes.bounds(), panel.counts
    assert counts.tolist() == np.histogram(weights, len(counts), (bounds.left, bounds.right))[0].tolist()
    user.click(panel.scale.buttons["log"])
    assert {"−1", "0", "1"} <= set(panel.sizes.tick_labels()[0])
    assert panel.counts[0].sum() == len(weights)


def test_a_best_lambda_above_a_thousand_can_be_adopted_dragged_and_typed(start):
    scene = made(CURVE_RECIPE)
    user = start(stretched(scene, [1, 1e7]).with_settings(Settings()))
    panel, control = user.visit("validation"), user.controls.lam
    user.click(panel.simplest)
    assert user.settle().lam == panel.result.strengths[panel.result.choice("loss").simplest] > 1e4
    user.click(panel.chart, (6, panel.chart.bounds().centre[1]))
    assert user.settle().lam == pytest.approx(1e6, rel=0.05)
    user.slide(control.slider, control.slider.scale.high)
    assert not user.settle().weights.any()
    user.type(control.field, "40000")
    assert user.settle().lam == 40_000


def test_generalize_uses_the_folds_that_were_dealt_here(start):
    user = start(replace(made(penalty="l2"), recipe=None))
    panel = user.visit("validation")
    user.choose(panel.folds.count, 3)
    user.click(panel.folds.shuffle)
    user.settle()
    held_out = panel.result.held_out.loss
    assert "Held out in 3 folds" in user.visit("augmented").details.sentence.text()
    assert np.array_equal(user.model.studies["augmented"].result.expected, held_out)
