"""What lesson 6 says beyond its `claims`."""

from dataclasses import replace

import numpy as np
import pytest

from regviz.core.losses import LOSSES
from regviz.scene.scene import Scene
from regviz.studies.train.descent import DescentRequest, Plan
from regviz.studies.train.options import HOLD_OUT, LENGTH, PROBE, RATE, STEP
from regviz.studies.train.options import LAMBDA as RUNAWAY_LAM
from regviz.studies.train.runaway import RunawayRequest
from regviz.studies.train.walk import row_of
from tests.arrays import arrays
from tests.lessons.claims import answer, changed, fact, last, meets_goal, option, rises, step_of, turned


def descent_of(stage):
    plan = Plan(option(stage, RATE), option(stage, LENGTH), option(stage, HOLD_OUT))
    return last(DescentRequest(stage.scene, stage.scene.fitted(), plan).run())


def scores_at(descent, row, inputs):
    weights = descent.weights[row]
    return descent.fit.lift.scores(weights[1:], weights[0], inputs)


LOGISTIC = LOSSES["logistic"]


class TestLogistic:
    def test_the_probe_is_accepted_where_red_has_about_nine_chances_in_ten(self):
        step = step_of("logistic", 1)
        assert LOGISTIC.probability(np.array([option(step.stage, PROBE)])) == 0.5
        for score in (np.arange(15, 30) / 10).tolist():
            near = abs(LOGISTIC.probability(np.array([score]))[0] - 0.9) < 0.012
            assert meets_goal(step, turned(step.stage, PROBE, score)) == near

    def test_twice_the_wrong_score_costs_about_twice_as_much(self):
        step = step_of("logistic", 2)
        scores = np.array([option(step.stage, PROBE), option(step.outcome, PROBE)])
        assert scores[1] == 2 * scores[0]
        assert LOGISTIC.value(-np.ones(2), scores) == pytest.approx(scores, rel=0.04)
        assert np.ptp(LOGISTIC.probability(scores)) < 0.08
        assert answer(step) == "About doubles"

    @pytest.mark.parametrize("loss", LOSSES)
    def test_only_the_squared_loss_is_upset_by_easy_points(self, loss):
        step = step_of("logistic", 4)
        inputs, targets = arrays(step.outcome.scene.train)
        added = slice(len(step.stage.scene.train), None)
        before = changed(step.stage, loss=loss)
        assert fact(before, "mistakes") == 0
        assert before.scene.fitted().errors(inputs[added], targets[added]) == 0
        assert (fact(changed(step.outcome, loss=loss), "mistakes") > 0) == (loss == answer(step).lower())

    def test_the_weights_grow_on_long_after_every_point_is_right(self):
        step = step_of("logistic", 5)
        stage = step.outcome
        run = last(
            RunawayRequest(stage.scene, option(stage, RUNAWAY_LAM), option(stage, LENGTH), False).run()
        ).free
        assert rises(run.sizes)
        assert rises(-run.losses)
        descent, (inputs, targets) = descent_of(stage), arrays(stage.scene.train)
        early, late = (
            targets * scores_at(descent, row_of(descent.steps, option(each, STEP)), inputs)
            for each in (step.stage, stage)
        )
        assert 0.5 < LOGISTIC.probability(early).min() < 0.8
        assert LOGISTIC.probability(late).min() > 0.98

    def test_a_penalty_brings_the_points_off_the_flat_ends_of_the_sigmoid(self):
        step = step_of("logistic", 6)
        inputs = arrays(step.stage.scene.train)[0]
        assert np.abs(step.stage.scene.fitted().decision_function(inputs)).min() > 6
        for lam in (0.012, 0.1, 1):
            stage = changed(step.stage, strength=lam)
            assert meets_goal(step, stage)
            assert np.abs(stage.scene.fitted().decision_function(inputs)).max() < 5

    def test_going_on_hurts_and_stopping_early_is_much_like_l2(self):
        step, stopped = step_of("logistic", 7), step_of("logistic", 8).stage
        descent = descent_of(stopped)
        assert (step.stage.scene.recipe, step.stage.scene.settings) == (
            stopped.scene.recipe,
            stopped.scene.settings,
        )
        assert descent.steps[descent.stop] == option(step.stage, STEP) == option(stopped, STEP)
        assert descent.overfits
        end = row_of(descent.steps, option(step.outcome, STEP))
        assert descent.losses[end] < descent.losses[descent.stop]
        assert descent.validation[end] > 2 * descent.validation[descent.stop]
        clean = Scene.generated(replace(stopped.scene.recipe, flipped=0), stopped.scene.settings)
        inputs, targets = arrays(clean.train)
        early, late = (scores_at(descent, row, inputs) > 0 for row in (descent.stop, end))
        assert np.mean(early == (targets > 0)) > max(0.9, np.mean(late == (targets > 0)))
        assert np.mean(early == (descent.l2_fit.decision_function(inputs) > 0)) > 0.95
        assert descent.l2_validation == pytest.approx(descent.validation[descent.stop], rel=0.02)
