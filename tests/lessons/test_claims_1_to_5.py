"""What lessons 1 to 5 say beyond their `claims`: of a panel's study, between steps, or as the user drags."""

import math
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from regviz.lessons.reading import built_in, read_lesson
from regviz.scene.knobs import KNOBS
from regviz.scene.points import Points
from regviz.studies.curves.nested import by_budget, by_terms, study_chain
from regviz.studies.explore.balls import norm, study_ball
from regviz.studies.explore.lifting import study_lift
from regviz.studies.explore.resamples import study_resamples
from regviz.studies.explore.trial import read_values, standing
from regviz.studies.separation import study_separation
from regviz.studies.solution import Request, solve
from regviz.studies.tune.degree_map import study_map
from regviz.studies.tune.path import study_path
from regviz.studies.tune.validation import score, study_validation
from regviz.ui.workspaces import HOMES

SIZE = (500, 400)


@cache
def lesson(name):
    return read_lesson(built_in()[name], HOMES)


def step(name, number):
    return lesson(name).steps[number - 1]


def last(study):
    return list(study)[-1].result


def knob(stage, name):
    return KNOBS[name].read(stage.view.knobs)


def fitted(stage, **options):
    return stage.scene.with_fit_options(**options).fitted(None)


def held_out_loss(stage, **options):
    return score(fitted(stage, **options), stage.scene.examples(stage.scene.test))[0]


def meets_goal(task_step, **options):
    scene, view = task_step.stage.scene.with_fit_options(**options), task_step.stage.view
    return all(goal.holds(solve(Request(scene, view)), view) for goal in task_step.task.goal)


def plane(stage):
    return solve(Request(stage.scene, stage.view, plane_size=SIZE)).plane


def geometry(stage):
    return plane(stage).geometries[0]


def probed(stage, **changes):
    view = replace(stage.view, probe=replace(stage.view.probe, **changes))
    return geometry(replace(stage, view=view)).probe


def yours(stage):
    fit = fitted(stage)
    values = read_values(knob(stage, "yours.values"), fit)
    return values, standing(stage.scene, fit, values)


def lifted(stage, kind, term=3):
    return last(study_lift(stage.scene, fitted(stage), kind, term))


def separation(stage):
    return last(study_separation(stage.scene.train, 1))


def validated(stage, seed=0):
    return last(study_validation(stage.scene, knob(stage, "tune.least"), knob(stage, "tune.folds"), seed))


def falls(values):
    return bool((np.diff(values) < 0).all())


def test_a_frame_of_weights_is_kept_though_the_step_names_no_pair():
    shown = step("multiplier", 7)
    assert shown.stage.view.lens.pair is None
    assert plane(shown.stage).lens.frame == plane(shown.outcome).lens.frame == shown.stage.view.lens.frame


# Separable or not


def test_the_first_line_needs_moving_and_doubling_the_second_only_lowers_its_loss():
    doubling = step("lift", 2)
    (once, before), (twice, after) = yours(doubling.stage), yours(doubling.outcome)
    assert yours(step("lift", 1).stage)[1].train_error > 0.2
    assert twice.tolist() == (2 * once).tolist()
    assert before.train_error == after.train_error == 0
    assert after.loss < before.loss


def test_no_line_separates_the_four_points():
    task = step("lift", 3)
    assert (separation(task.stage).at(1), separation(task.outcome).at(1)) == (True, False)


def test_of_the_heights_on_offer_only_the_bowl_separates_the_rings():
    rings = step("lift", 4).outcome
    bowl = lifted(rings, knob(rings, "lift3d.height"))
    assert bowl.mistakes == 0
    assert bowl.points[bowl.labels > 0, 2].max() < bowl.points[bowl.labels < 0, 2].min()
    assert lifted(rings, "term", 3).mistakes > 10
    # A height of u₁ + u₂ adds nothing to a line.
    assert separation(rings).at(1) is False


def test_the_fit_to_the_rings_leans_on_the_two_squares():
    sizes = np.abs(fitted(step("lift", 5).stage).weights)
    assert sizes[[2, 4]].min() > 10 * sizes[[0, 1, 3]].max()


def test_only_the_product_separates_xor_with_red_up():
    xor = step("lift", 6).outcome
    saddle = lifted(xor, knob(xor, "lift3d.height"), knob(xor, "lift3d.term"))
    assert saddle.mistakes == 0
    assert fitted(xor).weights[3] > 0
    assert min(lifted(xor, "term", square).mistakes for square in (2, 4)) > 10


def test_the_moons_are_separable_from_degree_three():
    assert separation(step("lift", 7).stage).works_from == 3


# Too simple, too flexible


def test_a_cubic_is_the_first_to_follow_the_wave():
    task = step("flexibility", 2)
    assert [meets_goal(task, degree=degree) for degree in (1, 2, 3)] == [False, False, True]
    assert task.stage.scene.recipe.noise == 0.06


def test_moving_one_point_a_little_moves_the_weights_and_the_curve_a_lot():
    stage = step("flexibility", 4).stage
    x, y = stage.scene.examples()
    before, grid, swings = fitted(stage), np.linspace(x.min(), x.max(), 200), []
    for nudge in 0.1 * np.eye(len(y)):
        after = replace(stage.scene, train=Points.of_curve(np.ravel(x), y + nudge)).fitted(None)
        curve = after.decision_function(grid) - before.decision_function(grid)
        swings.append([np.abs(after.weights - before.weights).max(), np.abs(curve).max()])
    assert (np.median(swings, axis=0) > [10, 0.2]).all()


@pytest.mark.parametrize("number", [6, 8])
def test_along_each_chain_the_training_loss_falls_but_the_middle_set_tests_best(number):
    stage = step("flexibility", number).stage
    sets = {
        "terms": by_terms(knob(stage, "nested.count")),
        "budget": by_budget(knob(stage, "nested.small"), knob(stage, "nested.large")),
    }[knob(stage, "nested.chain")]
    left, middle, right = members = last(study_chain(stage.scene, sets)).members
    assert falls([each.fit.loss for each in members])
    assert 3 * middle.test_loss < min(left.test_loss, right.test_loss)


def test_a_decade_of_budgets_tames_the_curve_but_neither_extreme_does():
    task = step("flexibility", 9)
    assert all(meets_goal(task, budget=budget) for budget in np.geomspace(10, 100, 5))
    assert min(held_out_loss(task.stage, budget=budget) for budget in (0.1, 3e5)) > 0.3


# From a budget to a penalty


def test_the_two_gradients_are_opposite_at_every_budget_that_binds():
    stage = step("multiplier", 4).outcome
    for budget in (0.1, 1, 4, 10):
        fit = fitted(stage, budget=budget)
        assert fit.used == pytest.approx(budget)
        assert fit.lam > 0
        assert fit.gradient == pytest.approx(-2 * fit.lam * fit.weights, rel=1e-5)


def test_the_question_on_gradients_shows_the_arrows_at_the_optimum_only_once_revealed():
    question = step("multiplier", 4)
    before, after = geometry(question.stage).probe, geometry(question.outcome).probe
    assert math.dist(before.position, fitted(question.stage).weights) > 0.5
    assert after.pull == pytest.approx(-after.descent, rel=1e-4)


def test_the_part_along_the_edge_leads_the_probe_to_the_optimum():
    stage = step("multiplier", 3).stage
    optimum, start = fitted(stage).weights, geometry(stage).probe
    assert start.descent @ start.position > 0
    assert start.along @ (optimum - start.position) > 0
    angles = np.linspace(stage.view.probe.angle, math.atan2(optimum[1], optimum[0]), 4)
    along = [math.hypot(*probed(stage, angle=angle).along) for angle in angles]
    assert falls(along)
    assert along[-1] < 1e-6


def test_the_short_arrow_cancels_the_other_once_stretched_to_the_multiplier():
    stage = step("multiplier", 5).stage
    short, stretched = geometry(stage).probe, probed(stage, stretch=1.0)
    assert short.pull == pytest.approx(-short.descent / 2, rel=1e-4)
    assert stretched.pull == pytest.approx(-stretched.descent, rel=1e-4)
    assert stretched.lam == pytest.approx(fitted(stage).lam)


def test_the_penalty_and_the_budget_give_one_answer():
    stage = step("multiplier", 6).stage
    assert fitted(stage, lam=fitted(stage).lam).weights == pytest.approx(fitted(stage).weights, rel=1e-5)


def test_the_budget_falls_as_the_multiplier_rises():
    question = step("multiplier", 7)
    assert fitted(question.outcome).lam == pytest.approx(10 * fitted(question.stage).lam)
    assert falls([fitted(question.stage, lam=lam).budget for lam in np.geomspace(1e-4, 10, 12)])


def test_the_slope_of_the_best_loss_is_minus_the_multiplier():
    stage = step("multiplier", 8).stage
    fit = fitted(stage)
    below, above = (fitted(stage, budget=fit.budget + change).loss for change in (-0.01, 0.01))
    assert (above - below) / 0.02 == pytest.approx(-fit.lam, rel=1e-3)
    assert falls([fitted(stage, budget=budget).lam for budget in (2, 3, 4, 8)])


def test_one_multiplier_balances_every_weight_and_the_slice():
    stage = step("multiplier", 10).stage
    fit, shown = fitted(stage), geometry(stage)
    assert fit.gradient == pytest.approx(-2 * fit.lam * fit.weights, abs=1e-7)
    assert shown.held_count == 7
    assert shown.optimum.pull == pytest.approx(-shown.optimum.descent, rel=1e-4)


# Why L1 gives zeros


def test_under_l2_the_second_weight_fades_but_never_vanishes():
    stage = step("sparsity", 1).stage
    weights = np.array([fitted(stage, budget=budget).weights for budget in (9, 1, 0.1, 0.001)])
    assert falls(weights.T)
    assert weights.min() > 0


def test_the_corner_holds_when_the_budget_is_nudged():
    stage = step("sparsity", 3).stage
    assert [fitted(stage, budget=budget).weights[1] for budget in (0.5, 0.8, 1.3, 2)] == [0] * 4


def test_a_wide_range_of_budgets_binds_and_leaves_no_zero():
    task = step("sparsity", 4)
    assert all(meets_goal(task, budget=budget) for budget in (2.6, 3, 4, 5, 6))
    assert falls([fitted(task.stage, budget=budget).lam for budget in (1, 2, 3, 4)])


def test_most_resamples_land_on_one_corner_under_l1_and_none_under_l2():
    stage = step("sparsity", 5).stage
    found = last(study_resamples(stage.scene, knob(stage, "zeros.count"), knob(stage, "zeros.seed")))
    first, second = found.l1.optima.T
    assert 0.8 < np.mean((first > 0) & (second == 0)) < 1
    assert not found.l2.on_axis.any()


def test_l0_leaves_its_one_weight_free():
    question = step("sparsity", 6)
    assert fitted(question.outcome).weights == pytest.approx(
        fitted(question.stage, off=[1]).weights, rel=1e-5
    )


@pytest.mark.parametrize(("p", "convex", "corner"), [(0.5, False, True), (1, True, True), (2, True, False)])
def test_only_the_l1_ball_is_convex_and_gives_a_zero(p, convex, corner):
    stage = step("sparsity", 7).stage
    ball = last(study_ball(stage.scene, fitted(stage), p, SIZE))
    assert (norm(ball.chord.mean(axis=0), p) <= ball.radius) == convex
    assert (ball.optimum[1] == 0) == corner


def test_whichever_budget_leaves_two_weights_leaves_the_two_squares():
    stage = step("sparsity", 8).stage
    kept = [
        np.flatnonzero(fitted(stage, budget=each).weights).tolist() for each in np.geomspace(0.1, 200, 34)
    ]
    pairs = [each for each in kept if len(each) == 2]
    assert len(pairs) >= 7
    assert all(each == [2, 4] for each in pairs)


# Choosing λ


def test_along_the_l2_path_the_training_loss_falls_and_the_weights_grow():
    stage = step("choosing", 2).stage
    path = last(study_path(stage.scene, knob(stage, "tune.least")))
    assert falls(path.lams)
    assert falls(path.losses)
    assert np.abs(path.coefficients[0]).max() < 0.02
    assert np.abs(path.coefficients[-1]).max() > 50
    assert path.coefficients.all()


def test_along_the_l1_path_the_weights_reach_zero_one_after_another():
    stage = step("choosing", 3).outcome
    path = last(study_path(stage.scene, knob(stage, "tune.least")))
    assert len(path.entries) >= 5
    assert falls([each.lam for each in path.entries])
    assert not path.coefficients[0].any()


def test_l1_makes_the_largest_weight_larger_than_the_pinned_l2_does():
    question = step("choosing", 4)
    l2, l1 = fitted(question.stage), fitted(question.outcome)
    assert l1.lam == l2.lam == knob(question.outcome, "shares.pin_strength")
    assert np.abs(l1.weights).max() > 1.5 * np.abs(l2.weights).max()


def test_the_task_asks_for_the_bottom_of_the_validation_curve_where_the_test_loss_is_low_too():
    task = step("choosing", 5)
    scores = validated(task.stage)
    best, test = scores.choices("loss")[0], scores.test[:, 0]
    assert scores.folds == 5
    assert scores.strengths[best] == pytest.approx(fitted(task.outcome).lam, rel=0.01)
    assert all(meets_goal(task, lam=lam) for lam in scores.strengths[best - 1 : best + 2])
    assert test[best] < 1.03 * test.min()
    assert min(test[0], test[-1]) > 1.5 * test[best]


def test_the_step_stands_at_one_standard_error_and_other_folds_move_the_bottom():
    stage = step("choosing", 6).stage
    scores = validated(stage)
    best, simplest = scores.choices("loss")
    assert scores.strengths[simplest] == pytest.approx(fitted(stage).lam, rel=0.01)
    assert any(validated(stage, seed).choices("loss")[0] != best for seed in (1, 2, 3))


def test_the_highest_degree_is_bad_with_a_tiny_penalty_and_nearly_the_best_with_a_good_one():
    stage = step("choosing", 7).stage
    names = ("map.highest", "tune.least", "tune.folds", "tune.seed")
    found = last(study_map(stage.scene, *(knob(stage, name) for name in names)))
    losses = found.scores[0]
    assert losses[-1, found.lams.argmin()] > 3 * losses.min()
    assert losses[-1].min() < 1.12 * losses.min()


def test_the_twin_that_l1_drops_is_nearly_as_good_alone():
    question = step("choosing", 8)
    assert np.corrcoef(question.stage.scene.train.xy.T)[0, 1] > 0.98
    assert fitted(question.outcome, off=[0]).loss < 1.05 * fitted(question.outcome).loss
    assert step("choosing", 9).stage.scene.recipe == replace(question.stage.scene.recipe, seed=3)


def test_any_squares_keep_both_twins_but_only_the_elastic_net_meets_the_goal():
    task = step("choosing", 9)
    assert fitted(task.stage, penalty="l2").weights.min() > 1
    assert not meets_goal(task, penalty="l2")
    assert meets_goal(task, penalty="elastic")
