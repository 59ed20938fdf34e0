"""What lesson 10 says beyond its `claims`."""

import numpy as np
import pytest

from regviz.studies.table.truth import true_term_weights
from regviz.studies.tune.selection import SelectionRequest
from regviz.studies.tune.validation import ValidationRequest
from tests.lessons.claims import fitted, held_out_loss, last, meets_goal_with, step_of


def selection_shares(stage):
    result = last(SelectionRequest(stage.scene, fitted(stage)).run())
    assert result.resamples == 50
    return result.counts / result.resamples


def test_ridge_about_halves_the_useful_weights():
    step = step_of("selection", 1)
    assert fitted(step.outcome).weights[:4] / fitted(step.stage).weights[:4] == pytest.approx(0.5, abs=0.1)


def test_any_four_features_that_the_lasso_leaves_are_the_true_ones_and_fall_short():
    stage = step_of("selection", 2).stage
    truth = true_term_weights(stage.scene, scaled=True)
    fits = [fitted(stage, lam=lam) for lam in np.geomspace(0.1, 2, 40)]
    fours = [fit.weights for fit in fits if np.count_nonzero(fit.weights) == 4]
    assert len(fours) > 5
    for weights in fours:
        assert ((weights[:4] / truth[:4] > 0) & (weights[:4] / truth[:4] < 1)).all()


def test_the_best_lambda_lets_noise_in_and_one_standard_error_is_sparser_and_about_as_good():
    stage = step_of("selection", 3).stage
    scores = last(ValidationRequest(stage.scene).run())
    best, simplest = (scores.strengths[index] for index in scores.choice("loss")[:2])
    assert fitted(stage, lam=best).weights[4:].any()
    assert np.count_nonzero(fitted(stage, lam=simplest).weights) < np.count_nonzero(
        fitted(stage, lam=best).weights
    )
    assert held_out_loss(stage, lam=simplest) < 1.1 * held_out_loss(stage, lam=best)


def test_no_ridge_fit_comes_near_the_lasso_on_the_wide_table():
    stage = step_of("selection", 4).stage
    assert min(held_out_loss(stage, penalty="l2", lam=lam) for lam in np.geomspace(1e-4, 100, 40)) > 1.3


def test_the_dropped_twin_is_chosen_some_of_the_time():
    stage = step_of("selection", 5).outcome
    correlations = np.corrcoef(stage.scene.train.inputs.T)
    assert min(correlations[0, 1], correlations[2, 3]) > 0.98
    assert 0.1 < selection_shares(stage)[1] < 0.9


def test_only_the_elastic_net_keeps_the_twins_and_it_does_so_steadily():
    task = step_of("selection", 6)
    assert not meets_goal_with(task, penalty="l2")
    assert meets_goal_with(task, penalty="elastic")
    assert selection_shares(task.outcome)[:4].min() >= 0.95


def test_the_units_are_those_named_and_the_first_column_needs_a_weight_of_1000():
    scene = step_of("selection", 7).outcome.scene
    assert [column.unit for column in scene.columns] == ["km", "m", "mm"] * 4
    assert scene.true_weights[0] == pytest.approx(1000)
    assert not scene.true_weights[[5, 8, 11]].any()
