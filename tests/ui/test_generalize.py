"""The Generalize workspace, used with the mouse and the keyboard."""

from dataclasses import replace

import pytest

from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.ui.panels.generalize import noise, spread

RIDGE = Settings(degree=4, penalty="l2", strength=1e-3)
SINE = Scene.generated(CURVE_RECIPE, RIDGE)
FEW = Scene.generated(Recipe(count=12), replace(RIDGE, degree=2))


def test_a_click_on_the_risks_sets_the_degree_without_fitting_them_again(user):
    panel = user.visit("risks")
    risks = user.model.studies["risks"].result
    user.click(panel.chart, (1, 0.05))
    assert user.scene.settings.degree == 1
    assert "With no penalty, degree 1 underfits" in user.sentence("risks")
    user.click(panel.bound, (12, 0.5))
    assert "overfits" in user.sentence("risks")
    assert "says nothing: one below 100% needs" in user.sentence("risks")
    panel.bound.setFocus()
    for _ in range(2):
        user.keys("Right")
    assert "There is no bound (h = 120)" in user.sentence("risks")
    assert user.model.studies["risks"].result is risks
    user.click(panel.penalised)
    assert user.sentence("risks").startswith("With the penalty")


def test_a_drag_along_lambda_is_one_step_of_undo_and_keeps_the_curves(start):
    user = start(SINE)
    panel = user.visit("augmented")
    path = user.model.studies["augmented"].result
    user.drag(panel.chart, (-3, -1), (-2, -1), (-1, -1))
    assert user.settle().lam == pytest.approx(0.1, rel=0.1)
    assert user.model.studies["augmented"].result is path
    assert "chooses w, never λ" in user.sentence("augmented")
    user.model.undo()
    assert user.scene == SINE


def test_shattering_three_points_then_four_then_six(user):
    panel = user.visit("shatter")
    assert "8 of the 8" in panel.example.panel.sentence.text()
    before = user.scene
    user.click(panel.example.panel.place[4])
    user.settle()
    assert "14 of the 16" in panel.example.panel.sentence.text()
    assert user.scene is before
    user.click(panel.example.panel.place[3])
    user.click(panel.example.adopt_button)
    assert "It shatters these points" in user.sentence("shatter")
    assert "8 of the 8" in panel.sentence.text()
    user.click(panel.place[4])
    assert "A line separates 14 of the 16" in user.sentence("shatter")
    for place in ((1.3, 0.1), (-1.2, 0.2)):
        user.click(user.visit("boundary").plot, place)
    user.settle()
    assert "32 of the 64" in panel.sentence.text()
    assert "= 32," in panel.details.sentence.text()


def test_many_fits_follow_their_slider_and_name_their_samples(start):
    user = start(FEW)
    user.slide(user.visit("spread").fits.slider, 8)
    count = user.model.option(spread.FITS)
    assert count < spread.FITS.default
    assert f"{count} fits, each to 12 fresh points" in user.sentence("spread")
    user.model.open_scene(replace(FEW, recipe=None))
    assert "resample of your points" in user.sentence("spread")
    assert "Held out in 5 folds" in user.panel("risks").details.sentence.text()


def test_the_views_for_curves_open_with_an_example(start):
    user = start(FEW)
    panel = user.visit("noise")
    assert "order Q = 100" in user.sentence("noise")
    user.slide(panel.degree.slider, 5)
    user.settle()
    assert user.model.option(noise.DEGREE) == 5
    assert "L2 at degree 5, on 1,000" in panel.details.sentence.text()
    example = user.visit("variance").example
    assert example.panel.sentence.text().startswith("At λ = 0.001: noise 0.06 + bias²")
    assert user.scene == FEW
    user.click(example.adopt_button)
    assert user.sentence("variance").startswith("At λ = 0.001: noise 0.06 + bias²")
