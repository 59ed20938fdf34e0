"""What lesson 5 says beyond its `claims`."""

from dataclasses import replace

import numpy as np
import pytest

from regviz.studies.base.sweep import Folds
from regviz.studies.generalize.augmented import AugmentedRequest
from regviz.studies.tune.degree_map import MapRequest
from regviz.studies.tune.path import PathRequest
from regviz.studies.tune.validation import ValidationRequest
from tests.lessons.claims import falls, fitted, last, meets_goal_with, option_named, step_of


def least(stage):
    return 10.0 ** option_named(stage, "tune.least")


def validated(stage, seed=0):
    return last(
        ValidationRequest(stage.scene, least(stage), Folds(option_named(stage, "tune.folds"), seed)).run()
    )


def test_along_the_l2_path_the_training_loss_falls_and_the_weights_grow():
    stage = step_of("choosing", 2).stage
    path = last(PathRequest(stage.scene, least(stage)).run())
    assert falls(path.lams)
    assert falls(path.losses)
    assert np.abs(path.coefficients[0]).max() < 0.02
    assert np.abs(path.coefficients[-1]).max() > 50
    assert path.coefficients[:, 1:].all()


def test_along_the_l1_path_the_weights_reach_zero_one_after_another():
    stage = step_of("choosing", 3).outcome
    path = last(PathRequest(stage.scene, least(stage)).run())
    assert len(path.entries) >= 5
    assert falls([each.lam for each in path.entries])
    assert not path.coefficients[0].any()


def test_l1_makes_the_largest_weight_larger_than_the_snapshot_of_l2_does():
    question = step_of("choosing", 4)
    l2, l1 = fitted(question.stage), fitted(question.outcome)
    assert l1.lam == l2.lam == question.outcome.view.snapshot.lam
    assert question.outcome.view.snapshot.weights == pytest.approx(l2.weights)
    assert np.abs(l1.weights).max() > 1.5 * np.abs(l2.weights).max()


def test_l2_keeps_many_small_weights_and_its_largest_share_is_below_that_of_l1():
    question = step_of("choosing", 4)
    l2, l1 = fitted(question.stage).weights ** 2, np.abs(fitted(question.outcome).weights)
    assert np.count_nonzero((l2 > 0) & (l2 < 0.3**2)) > 20
    assert 0.5 < l2.max() / l2.sum() < l1.max() / l1.sum() - 0.15


def test_the_task_asks_for_the_bottom_of_the_validation_curve_where_the_test_loss_is_low_too():
    task = step_of("choosing", 5)
    scores = validated(task.stage)
    best, test = scores.choice("loss")[0], scores.test[:, 0]
    assert scores.folds == 5
    assert scores.strengths[best] == pytest.approx(fitted(task.outcome).lam, rel=0.01)
    assert all(meets_goal_with(task, lam=lam) for lam in scores.strengths[best - 1 : best + 2])
    assert test[best] < 1.03 * test.min()
    assert min(test[0], test[-1]) > 1.5 * test[best]


def test_well_to_either_side_of_the_bottom_the_model_overfits_or_underfits():
    outcome = step_of("choosing", 5).outcome
    found, lam = last(AugmentedRequest(outcome.scene).run()), fitted(outcome).lam
    words = np.array([verdict and verdict.word for verdict in found.verdicts])
    assert set(words[found.lams < lam / 100]) == {"overfits"}
    assert set(words[found.lams > lam * 10]) == {"underfits"}
    assert words[found.lams == lam].tolist() == [None]


def test_the_step_stands_at_one_standard_error_and_other_folds_move_the_curve():
    stage = step_of("choosing", 6).stage
    scores = validated(stage)
    best, simplest, _ = scores.choice("loss")
    assert scores.strengths[simplest] == pytest.approx(fitted(stage).lam, rel=0.01)
    other = validated(stage, seed=1).held_out
    assert abs(other.loss[best] - scores.held_out.loss[best]) > 0.005
    assert abs(other.loss_se[best] - scores.held_out.loss_se[best]) > 0.005


def test_the_highest_degree_is_bad_with_a_tiny_penalty_and_nearly_the_best_with_a_good_one():
    stage = step_of("choosing", 7).stage
    found = last(MapRequest(stage.scene, option_named(stage, "map.highest"), least(stage)).run())
    losses = found.scores[0]
    assert losses[-1, found.lams.argmin()] > 3 * losses.min()
    assert losses[-1].min() < 1.12 * losses.min()


def test_the_twin_that_l1_drops_is_nearly_as_good_alone():
    question = step_of("choosing", 8)
    assert np.corrcoef(question.stage.scene.train.inputs.T)[0, 1] > 0.98
    assert fitted(question.outcome, off=[0]).loss < 1.05 * fitted(question.outcome).loss
    assert step_of("choosing", 9).stage.scene.recipe == replace(question.stage.scene.recipe, seed=3)


def test_any_squares_keep_both_twins_but_only_the_elastic_net_meets_the_goal():
    task = step_of("choosing", 9)
    assert fitted(task.stage, penalty="l2").weights.min() > 1
    assert not meets_goal_with(task, penalty="l2")
    assert meets_goal_with(task, penalty="elastic")
