import pytest
from PySide6.QtCore import QPoint

from regviz.core.features import IDENTITY_SCALE
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene, first_scene
from regviz.scene.settings import Settings


def shown(field):
    return float(field.text().replace("−", "-"))


def test_the_last_moved_is_held_and_the_other_follows(user):
    lam, budget = user.controls.lam, user.controls.budget
    user.slide(lam.slider, 1e-3, 0.03)
    fit = user.settle()
    assert (lam.state.text, budget.state.text) == ("held", "follows")
    assert 0.02 < fit.lam < 0.04
    assert shown(budget.field) == pytest.approx(abs(fit.weights).sum(), rel=1e-3)

    user.type(budget.field, "2")
    fit = user.settle()
    assert (lam.state.text, budget.state.text) == ("follows", "held")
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
    user.slide(user.panel("lift").degree.slider, 4, 5, 6)
    user.click(controls.penalty.buttons[None])
    fit = user.settle()
    assert (fit.loss_name, fit.lift.basis, fit.penalize_intercept) == ("squared", "legendre", True)
    assert (fit.scale, fit.lift.degree, fit.lam) == (IDENTITY_SCALE, 6, 0)

    for _ in range(6):
        user.keys("Ctrl+Z")
    assert user.scene == first_scene()
    assert (controls.loss.value, controls.penalty.value, controls.scaled.isChecked()) == (
        "logistic",
        "l1",
        True,
    )


@pytest.mark.parametrize(("typed", "value"), [("1/236", 1 / 236), ("0,25", 0.25), (" 1E-4", 1e-4), ("0", 0)])
def test_numbers_as_people_type_them(user, typed, value):
    user.type(user.controls.lam.field, typed)
    assert user.settle().lam == value


@pytest.mark.parametrize("typed", ["abc", "nan", "-1", "1e9", "1/0", "1,000"])
def test_a_bad_number_is_explained_and_changes_nothing(user, typed):
    user.type(user.controls.lam.field, typed)
    assert user.scene == first_scene()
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


def test_the_budget_slider_ends_where_the_solver_does(start):
    user = start(Scene.generated(Recipe("blobs", 20, noise=0), Settings(degree=1)))
    user.type(user.controls.budget.field, "1e6")
    assert "needs λ below 1e−12" in user.sentence("geometry")
    assert user.window.board.status.text.startswith("Inexact")
    user.slide(user.controls.budget.slider, 1, 1e9)
    fit = user.settle()
    assert fit.status == "optimal"
    assert 1e-12 <= fit.lam < 1e-9


def test_a_key_press_on_a_slider_is_one_step(user):
    user.controls.lam.slider.setFocus()
    user.keys("Right")
    user.keys("Right")
    assert user.scene.settings.strength == pytest.approx(0.005 * 10**0.2, rel=0.02)
    assert user.model.history.count() == 2
