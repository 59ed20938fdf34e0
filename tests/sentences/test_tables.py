"""What the panels of a table say and draw, against NumPy and scikit-learn."""

import re
from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import ElasticNet

from regviz.scene.generators import Recipe, sample
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.table_presets import TABLES
from regviz.scene.view import View
from regviz.studies.base.scoring import scores_at
from regviz.studies.generalize.truth import best_error
from regviz.studies.solution import SolveRequest, solve
from regviz.studies.table.slices import sliced_model
from regviz.studies.table.truth import useful_terms
from regviz.studies.tune.selection import SelectionRequest
from regviz.ui.panels.table.text import predictions_sentence, weights_sentence
from regviz.ui.panels.tune.selection import selection_sentence

REGRESSIONS = [name for name, preset in TABLES.items() if preset.task == "regression"]


def preset(name, seed=0, **settings):
    recipe = replace(Recipe.of_table(name), seed=seed, correlation=0.3 * seed)
    return Scene.generated(recipe, Settings(**{"penalty": "l1", "strength": 0.2, **settings}))


def numbers_in(sentence):
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", sentence)]


def peer_fit(scene, points):
    """Return scikit-learn's weights and predictions, on the standardization of the training points."""
    inputs = (points.inputs - scene.train.inputs.mean(axis=0)) / scene.train.inputs.std(axis=0)
    lasso = ElasticNet(alpha=scene.settings.strength / 2, l1_ratio=1, tol=1e-12, max_iter=10**6)
    return lasso.fit(inputs, points.targets).coef_, lasso.predict(inputs)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", REGRESSIONS)
def test_the_error_and_the_counts_of_a_regression_are_those_of_scikit_learn(name, seed):
    scene = preset(name, seed)
    solution = solve(SolveRequest(scene, View()))
    weights, predictions = peer_fit(scene, scene.train)
    error = np.sqrt(np.mean((predictions - scene.train.targets) ** 2))
    assert numbers_in(predictions_sentence(solution, solution.fit)) == pytest.approx([error], rel=5e-3)
    counts = [np.count_nonzero(weights), len(weights), np.count_nonzero(weights[:4]), 4]
    assert numbers_in(weights_sentence(scene, solution.fit, useful_terms(scene))) == counts


@pytest.mark.parametrize("loss", ["logistic", "hinge", "squared", "exponential"])
def test_the_mistakes_are_those_of_the_weights_in_original_units(loss):
    scene = preset("few_useful_classes", loss=loss, strength=0.03)
    solution = solve(SolveRequest(scene, View()))
    scores = scene.train.inputs @ solution.fit.original_weights + solution.fit.original_intercept
    mistakes = np.count_nonzero(np.sign(scores) != scene.train.targets)
    assert numbers_in(predictions_sentence(solution, solution.fit)) == [mistakes, 200]


def test_the_selection_counts_are_those_of_scikit_learn_on_the_same_resamples():
    scene = preset("few_useful")
    request = SelectionRequest(scene, scene.fitted())
    result = list(request.run())[-1].result
    counts = sum(peer_fit(scene, resample.train)[0] != 0 for resample in request.samples())
    assert result.counts.tolist() == counts.tolist()
    unsteady = np.count_nonzero((counts > 0) & (counts < 45))
    assert numbers_in(selection_sentence(result)) == [90, 50, np.count_nonzero(counts >= 45), unsteady]


@pytest.mark.parametrize("plotted", [(0, 1), (5, 2), (3, 12), (12, 0)])
@pytest.mark.parametrize(("degree", "basis"), [(0, "monomial"), (1, "monomial"), (3, "legendre")])
def test_a_slice_equals_the_whole_model_where_the_other_columns_are_at_their_means(plotted, degree, basis):
    scene = preset("pairs", penalty="l2").configured(degree=degree, basis=basis)
    fit = scene.fitted()
    free = [index for index in plotted if index < 12]
    rows = np.tile(scene.train.inputs.mean(axis=0), (9, 1))
    rows[:, free] = np.random.default_rng(0).normal(size=(9, len(free)))
    assert scores_at(sliced_model(scene, fit, plotted), rows[:, free]) == pytest.approx(
        fit.decision_function(rows)
    )


def test_the_least_possible_error_of_a_table_is_that_of_its_true_weights():
    recipe = replace(Recipe.of_table("few_useful_classes"), noise_columns=1, flipped=0.1)
    points = sample(recipe, 200_000, np.random.default_rng(0))
    error = np.mean(np.sign(points.inputs @ recipe.true_weights()) != points.targets)
    assert best_error(recipe) == pytest.approx(error, abs=0.003)
