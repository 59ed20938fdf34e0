"""What lesson 4 says beyond its `claims`."""

import numpy as np
import pytest

from regviz.studies.geometry.balls import BallRequest, norm
from regviz.studies.geometry.options import PLAIN_WEIGHT
from regviz.studies.geometry.resamples import ResamplesRequest
from regviz.studies.geometry.shrinkage import ShrinkageRequest
from tests.lessons.claims import (
    SIZE,
    falls,
    fitted,
    last,
    meets_goal,
    meets_goal_with,
    option_named,
    step_of,
    turned,
)


def test_under_l2_the_second_weight_fades_but_never_vanishes():
    stage = step_of("sparsity", 1).stage
    weights = np.array([fitted(stage, budget=budget).weights for budget in (9, 1, 0.1, 0.001)])
    assert falls(weights.T)
    assert weights.min() > 0


def test_the_corner_holds_when_the_budget_is_nudged():
    stage = step_of("sparsity", 3).stage
    assert [fitted(stage, budget=budget).weights[1] for budget in (0.5, 0.8, 1.3, 2)] == [0] * 4
    on_disc = [fitted(stage, penalty="l2", budget=budget).weights[1] for budget in (2, 1.3, 0.8, 0.5)]
    assert falls(on_disc)
    assert min(on_disc) > 0


def test_the_diamond_and_the_disc_are_seen_side_by_side():
    stages = [step_of("sparsity", 2).outcome, step_of("sparsity", 3).stage, step_of("sparsity", 4).stage]
    assert all(stage.view.both_norms for stage in stages)


def test_a_wide_range_of_budgets_binds_and_leaves_no_zero():
    task = step_of("sparsity", 4)
    assert all(meets_goal_with(task, budget=budget) for budget in (2.6, 3, 4, 5, 6))
    assert falls([fitted(task.stage, budget=budget).lam for budget in (1, 2, 3, 4)])


def test_most_resamples_land_on_one_corner_under_l1_and_none_under_l2():
    stage = step_of("sparsity", 5).stage
    found = last(
        ResamplesRequest(
            stage.scene, option_named(stage, "zeros.count"), option_named(stage, "zeros.seed")
        ).run()
    )
    first, second = found.l1.optima.T
    assert 0.8 < np.mean((first > 0) & (second == 0)) < 1
    assert not found.l2.has_zero.any()


def test_a_subgradient_cancels_the_pull_on_the_zero_weight():
    fit = fitted(step_of("sparsity", 6).stage)
    first, second = -fit.gradient / fit.lam
    assert first == pytest.approx(1)
    assert 0 < abs(second) < 1


@pytest.mark.parametrize("z", [-2, -0.51, -0.5, -0.1, 0, 0.4, 0.5, 0.51, 1.5])
def test_the_task_is_met_just_where_only_the_lasso_gives_zero_and_ridge_halves(z):
    task = step_of("sparsity", 7)
    found = last(ShrinkageRequest(option_named(task.stage, "shrinkage.lam")).run())
    lasso, ridge = found.weight_at("l1", z), found.weight_at("l2", z)
    assert meets_goal(task, turned(task.stage, PLAIN_WEIGHT, z)) == (lasso == 0 and ridge != 0)
    assert ridge == pytest.approx(z / 2)


def test_l0_leaves_its_one_weight_free():
    question = step_of("sparsity", 8)
    assert fitted(question.outcome).weights == pytest.approx(
        fitted(question.stage, off=[1]).weights, rel=1e-5
    )


@pytest.mark.parametrize(("p", "convex", "corner"), [(0.5, False, True), (1, True, True), (2, True, False)])
def test_only_the_l1_ball_is_convex_and_gives_a_zero(p, convex, corner):
    stage = step_of("sparsity", 9).stage
    ball = last(BallRequest(stage.scene, fitted(stage), p, SIZE).run())
    assert (norm(ball.chord.mean(axis=0), p) <= ball.radius) == convex
    assert (ball.optimum[1] == 0) == corner


def test_whichever_budget_leaves_two_weights_leaves_the_two_squares():
    stage = step_of("sparsity", 10).stage
    kept = [
        np.flatnonzero(fitted(stage, budget=each).weights).tolist() for each in np.geomspace(0.1, 200, 34)
    ]
    pairs = [each for each in kept if len(each) == 2]
    assert len(pairs) >= 7
    assert all(each == [2, 4] for each in pairs)
