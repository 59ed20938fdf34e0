from dataclasses import replace

from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.ui.panels.base.terms import map_formula, term_names, weight_title

SCENE = Scene.generated(Recipe(), Settings(degree=2))


def test_terms_are_written_in_the_names_of_the_inputs():
    assert term_names(SCENE.fitted()) == ("x₁", "x₂", "x₁²", "x₁x₂", "x₂²")
    assert term_names(Scene.generated(CURVE_RECIPE, Settings(degree=2)).fitted()) == ("x", "x²")
    fit = replace(SCENE, axis_names=("age", "net income")).fitted()
    assert term_names(fit) == ("age", "net income", "age²", "age·net income", "(net income)²")
    assert weight_title(fit, 3) == "w₃, weight of age²"
    assert fit.feature_names == ("u₁", "u₂", "u₁²", "u₁u₂", "u₂²")


def test_only_inputs_that_are_rescaled_are_said_to_be():
    assert map_formula(replace(SCENE, scale=((-1, 1), (-1, 1))).fitted()) == ""
    assert map_formula(replace(SCENE, scale=((-1, 1), (0, 4))).fitted()) == "First rescale: x₂ ← (x₂ − 2) / 2"
