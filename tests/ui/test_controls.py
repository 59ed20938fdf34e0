from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint

from regviz.core.features import IDENTITY_SCALE
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from tests.scenes import clean_moons


def shown(field):
    return float(field.text().replace("−", "-"))


def test_the_last_moved_is_held_and_the_other_follows(user):
    lam, budget = user.controls.lam, user.controls.budget
    user.slide(lam.slider, 1e-3, 0.03)
    fit = user.settle()
    assert (lam.state.text(), budget.state.text()) == ("held", "follows")
    assert 0.02 < fit.lam < 0.04
    assert shown(budget.field) == pytest.approx(abs(fit.weights).sum(), rel=1e-3)

    user.type(budget.field, "2")
    fit = user.settle()
    assert (lam.state.text(), budget.state.text()) == ("follows", "held")
    assert abs(fit.weights).sum() == pytest.approx(2)
    assert shown(lam.field) == pytest.approx(fit.lam, rel=1e-3)

    user.click(user.controls.penalty.buttons["l2"])
    assert (user.settle().weights ** 2).sum() == pytest.approx(2)
    assert user.model.history.count() == 3


def test_every_setting_is_undone(user):
    controls = user.controls
    user.choose(controls.loss, "squared")
    user.choose(controls.basis, "legendre")
    user.click(controls.more)
    user.settle()
    user.click(controls.intercept)
    user.click(controls.scaled)
    user.slide(user.controls.degree.slider, 4, 5, 6)
    user.click(controls.penalty.buttons[None])
    fit = user.settle()
    assert (fit.loss_name, fit.lift.basis, fit.penalize_intercept) == ("squared", "legendre", True)
    assert (fit.scale, fit.lift.degree, fit.lam) == (IDENTITY_SCALE, 6, 0)

    for _ in range(6):
        user.keys("Ctrl+Z")
    assert user.scene == clean_moons()
    assert (controls.loss.value, controls.penalty.value, controls.scaled.isChecked()) == (
        "logistic",
        "l1",
        True,
    )


@pytest.mark.parametrize(("typed", "value"), [("1/236", 1 / 236), ("0,25", 0.25), (" 1E-4", 1e-4), ("0", 0)])
def test_numbers_as_people_type_them(user, typed, value):
    user.type(user.controls.lam.field, typed)
    assert user.settle().lam == value


@pytest.mark.parametrize("typed", ["abc", "nan", "-1", "1e101", "1/0", "1,000"])
def test_a_bad_number_is_explained_and_changes_nothing(user, typed):
    user.type(user.controls.lam.field, typed)
    assert user.scene == clean_moons()
    assert "not a number" in user.message or "λ must be" in user.message
    assert user.controls.lam.field.text() == "0.005"


def test_only_l1_can_have_a_budget_of_zero(user):
    user.drag(user.controls.budget.slider, QPoint(60, 10), QPoint(0, 10))
    fit = user.settle()
    assert not fit.weights.any()
    assert fit.lam == pytest.approx(fit.lam_max)
    user.click(user.controls.penalty.buttons["l2"])
    assert user.settle().budget == 1e-3
    user.type(user.controls.budget.field, "0")
    assert "above 0" in user.message


def test_the_budget_slider_ends_at_the_budget_of_the_weakest_lambda(start):
    user = start(Scene.generated(Recipe("blobs", 20, noise=0), Settings(degree=1)))
    user.type(user.controls.budget.field, "1e6")
    assert "needs λ below 1e−12" in user.sentence("geometry")
    assert user.window.board.status.text().startswith("Solved fit: inexact")
    user.slide(user.controls.budget.slider, 1, 1e9)
    fit = user.settle()
    assert fit.status == "optimal"
    assert fit.lam == pytest.approx(user.controls.lam.slider.scale.low, rel=0.1)


def test_a_key_press_on_a_slider_is_one_step(user):
    user.controls.lam.slider.setFocus()
    user.keys("Right")
    user.keys("Right")
    assert user.scene.settings.strength == pytest.approx(0.005 * 10**0.2, rel=0.02)
    assert user.model.history.count() == 2


class TestPriorWidth:
    def hold(self, user):
        user.click(user.controls.more)
        user.settle()
        user.click(user.controls.hold_width)
        return user.settle()

    def test_it_appears_when_asked_for_and_then_lambda_follows_the_points(self, user):
        controls, count = user.controls, len(user.scene.train)
        assert not controls.prior_width.isVisible()
        assert self.hold(user).lam == pytest.approx(0.005)
        states = [each.state.text() for each in (controls.lam, controls.budget, controls.prior_width)]
        assert states == ["follows", "follows", "held"]
        user.click(user.editor, (1.4, 0.9))
        assert user.settle().lam == pytest.approx(0.005 * count / (count + 1))
        assert shown(controls.lam.field) == pytest.approx(user.model.fit.lam, rel=1e-3)
        assert shown(controls.prior_width.field) == pytest.approx(1 / (0.005 * count), rel=1e-3)
        user.click(controls.hold_width)
        assert user.settle().lam == pytest.approx(0.005 * count / (count + 1))
        assert (controls.lam.state.text(), controls.prior_width.isVisible()) == ("held", False)

    def test_no_penalty_remembers_it_and_l0_keeps_its_lambda(self, start):
        user = start(clean_moons().configured(degree=1))
        controls = user.controls
        self.hold(user)
        user.click(controls.penalty.buttons[None])
        assert (user.settle().lam, controls.hold_width.isChecked()) == (0, False)
        user.click(controls.penalty.buttons["l1"])
        assert (user.settle().lam, controls.hold_width.isChecked()) == (pytest.approx(0.005), True)
        user.click(controls.penalty.buttons["l0"])
        assert (user.settle().lam, controls.lam.state.text()) == (pytest.approx(0.005), "held")
        assert not controls.hold_width.isEnabled()
        user.click(controls.penalty.buttons[None])
        user.settle()
        user.click(controls.hold_width)
        assert (user.settle().penalty_name, user.scene.settings.strength) == ("l2", 1)

    def test_a_width_out_of_range_is_explained(self, start):
        user = start(scene := clean_moons().with_fit_options(prior_width=2))
        user.type(user.controls.prior_width.field, "0")
        assert (user.scene, user.message) == (scene, "The prior width must be from 1e−15 to 1e15.")

    def test_a_snapshot_keeps_the_lambda(self, start):
        user = start(clean_moons().with_fit_options(prior_width=2))
        user.visit("shares")
        user.keys("P")
        assert user.settle().lam == pytest.approx(user.model.snapshot.fit.lam)

    def test_in_the_projector_it_takes_the_place_of_the_budget(self, start):
        user = start(clean_moons().with_fit_options(prior_width=2))
        user.keys("F11")
        user.settle()
        bar = user.controls
        assert (bar.prior_width.isVisible(), bar.budget.isVisible()) == (True, False)
        user.slide(bar.prior_width.slider, 100)
        assert user.settle().lam == pytest.approx(1 / (120 * shown(bar.prior_width.field)))
        user.click(bar.shown_strength.buttons["budget"])
        user.settle()
        assert (bar.prior_width.isVisible(), bar.budget.isVisible()) == (False, True)
        user.click(bar.shown_strength.buttons["lam"])
        user.settle()
        user.slide(bar.lam.slider, 0.1)
        assert (user.scene.settings.held, bar.prior_width.isVisible()) == ("lam", False)


def test_the_budget_is_infinite_where_there_is_no_finite_optimum(start):
    user = start(Scene.generated(Recipe("blobs", 20, noise=0), Settings(degree=1, regularized=False)))
    assert user.settle().status == "unbounded"
    assert user.controls.budget.field.text() == "∞"


def test_under_l0_lambda_is_not_called_a_multiplier(start):
    user = start(Scene.generated(Recipe("blobs", 20), Settings(degree=1)))
    assert "It is also the Lagrange multiplier" in user.controls.lam.toolTip()
    user.click(user.controls.penalty.buttons["l0"])
    assert "It is no Lagrange multiplier" in user.controls.lam.toolTip()


def test_the_status_line_gives_an_exact_fit_a_loss_of_zero(start):
    user = start(Scene.generated(Recipe.of_table("wide"), Settings(degree=1, regularized=False)))
    assert "train loss 0 " in user.window.board.status.text()


def test_adding_columns_lowers_the_degree_also_while_lambda_is_kept_in_a_convention(start):
    recipe = replace(Recipe.of_table("few_useful"), count=30, noise_columns=1)
    user = start(Scene.generated(recipe, Settings(penalty="l2", strength=1.0)).configured(degree=3))
    user.choose(user.controls.convention.choice, "sklearn")
    user.slide(user.controls.data.rows["noise_columns"].slider, 60, 80)
    assert user.scene.settings.degree == user.scene.max_degree == 1
