"""What lesson 2 says beyond its `claims`."""

from dataclasses import replace

import numpy as np
import pytest

from regviz.scene.points import Points
from regviz.studies.base.verdicts import ModelErrors, judge
from regviz.studies.curves.nested import ChainRequest, by_budget, by_terms
from tests.arrays import arrays
from tests.lessons.claims import falls, fitted, held_out_loss, last, meets_goal_with, option_named, step_of


def test_a_cubic_is_the_first_to_follow_the_wave():
    task = step_of("flexibility", 2)
    assert [meets_goal_with(task, degree=degree) for degree in (1, 2, 3)] == [False, False, True]
    assert task.stage.scene.recipe.noise == 0.06


def test_moving_one_point_a_little_moves_the_weights_and_the_curve_a_lot():
    stage = step_of("flexibility", 4).stage
    x, y = arrays(stage.scene.train)
    before, grid, swings = fitted(stage), np.linspace(x.min(), x.max(), 200), []
    for nudge in 0.1 * np.eye(len(y)):
        after = replace(stage.scene, train=Points.of_curve(np.ravel(x), y + nudge)).fitted(None)
        curve = after.decision_function(grid) - before.decision_function(grid)
        swings.append([np.abs(after.weights - before.weights).max(), np.abs(curve).max()])
    assert (np.median(swings, axis=0) > [10, 0.2]).all()


@pytest.mark.parametrize("number", [6, 8, 10])
def test_along_each_chain_the_training_loss_falls_but_the_middle_set_tests_best(number):
    stage = step_of("flexibility", number).stage
    sets = {
        "terms": by_terms(option_named(stage, "nested.count")),
        "budget": by_budget(option_named(stage, "nested.small"), option_named(stage, "nested.large")),
    }[option_named(stage, "nested.chain")]
    left, middle, right = members = last(ChainRequest(stage.scene, sets).run()).members
    assert falls([each.fit.loss for each in members])
    assert 3 * middle.test_loss < min(left.test_loss, right.test_loss)
    assert [each.verdict for each in members] == [("underfits", 1), None, ("overfits", 1)]


def test_the_line_underfits_and_degree_10_overfits_beside_the_cubic():
    stages = (
        step_of("flexibility", 1).stage,
        step_of("flexibility", 3).stage,
        step_of("flexibility", 3).outcome,
    )
    models = []
    for scene in (stage.scene for stage in stages):
        curve = np.polynomial.Polynomial.fit(*arrays(scene.train), scene.settings.degree)
        models.append(ModelErrors(*((curve(x) - y) ** 2 for x, y in map(arrays, (scene.train, scene.test)))))
    assert judge(models) == [("underfits", 1), None, ("overfits", 1)]


def test_a_decade_of_budgets_tames_the_curve_but_neither_extreme_does():
    task = step_of("flexibility", 9)
    assert all(meets_goal_with(task, budget=budget) for budget in np.geomspace(10, 100, 5))
    assert min(held_out_loss(task.stage, budget=budget) for budget in (0.1, 3e5)) > 0.3
