"""What lesson 3 says beyond its `claims`."""

import math
from dataclasses import replace

import numpy as np
import pytest

from regviz.studies.geometry.kkt import kkt_point
from regviz.studies.tune.minmax import MinMaxRequest
from regviz.ui.panels.geometry.conditions import kkt_conditions
from tests.lessons.claims import SIZE, falls, fitted, geometry, last, plane, probed, rises, step_of


def test_a_frame_of_weights_is_kept_though_the_step_names_no_pair():
    shown = step_of("multiplier", 10)
    assert shown.stage.view.plane_view.pair is None
    wanted = shown.stage.view.plane_view.bounds.filling(SIZE)
    assert plane(shown.stage).framings[0].bounds == plane(shown.outcome).framings[0].bounds == wanted


def test_the_two_gradients_are_opposite_at_every_budget_that_binds():
    stage = step_of("multiplier", 4).outcome
    for budget in (0.1, 1, 4, 10):
        fit = fitted(stage, budget=budget)
        assert fit.used == pytest.approx(budget)
        assert fit.lam > 0
        assert fit.gradient == pytest.approx(-2 * fit.lam * fit.weights, rel=1e-5)


def test_the_question_on_gradients_shows_the_arrows_at_the_optimum_only_once_revealed():
    question = step_of("multiplier", 4)
    before, after = geometry(question.stage).probe, geometry(question.outcome).probe
    assert math.dist(before.position, fitted(question.stage).weights) > 0.5
    assert after.push == pytest.approx(-after.descent, rel=1e-4)


def test_the_part_along_the_edge_leads_the_probe_to_the_optimum():
    stage = step_of("multiplier", 3).stage
    optimum, start = fitted(stage).weights, geometry(stage).probe
    assert start.descent @ start.position > 0
    assert start.along @ (optimum - start.position) > 0
    angles = np.linspace(stage.view.probe.angle, math.atan2(optimum[1], optimum[0]), 4)
    along = [math.hypot(*probed(stage, angle=angle).along) for angle in angles]
    assert falls(along)
    assert along[-1] < 1e-6


def test_the_short_arrow_cancels_the_other_once_stretched_to_the_multiplier():
    stage = step_of("multiplier", 5).stage
    short, stretched = geometry(stage).probe, probed(stage, stretch=1.0)
    assert short.push == pytest.approx(-short.descent / 2, rel=1e-4)
    assert stretched.push == pytest.approx(-stretched.descent, rel=1e-4)
    assert stretched.lam == pytest.approx(fitted(stage).lam)


def min_max(number):
    stage = step_of("multiplier", number).stage
    return last(MinMaxRequest(stage.scene, fitted(stage)).run())


def test_lambda_raises_the_lagrangian_outside_the_disc_and_lowers_it_inside():
    found = min_max(6)
    ray, budget = found.far, found.fit.budget
    values = ray.lagrangian([0, 1, 1e3, 1e9], budget)
    outside, inside = values[:, ray.used > budget + 1e-6], values[:, ray.used < budget - 1e-6]
    assert rises(outside.T)
    assert outside[-1].min() > 1e6
    assert falls(inside.T)
    assert values[0] == pytest.approx(ray.losses)


def test_at_the_saddle_no_weights_lower_the_lagrangian_and_no_lambda_raises_it():
    found = min_max(7)
    ray, fit = found.near, found.fit
    lowest = ray.lagrangian(fit.lam, fit.budget).argmin()
    assert ray.scales[lowest] == pytest.approx(1)
    assert ray.lagrangian([0, fit.lam, found.top_lam], fit.budget)[:, lowest] == pytest.approx(fit.loss)


def test_the_dual_function_reaches_the_best_feasible_loss_only_at_the_multiplier():
    stage = step_of("multiplier", 8).stage
    fit = fitted(stage)
    lams = fit.lam * np.array([0.1, 0.5, 1, 2, 10])
    dual = np.array([fitted(stage, lam=lam).objective - lam * fit.budget for lam in lams])
    assert dual[2] == pytest.approx(fit.loss)
    assert rises(dual[:3])
    assert falls(dual[2:])


def test_all_four_kkt_conditions_hold_and_a_probe_elsewhere_breaks_only_the_first():
    stage = step_of("multiplier", 13).stage
    probing = replace(stage, view=replace(stage.view, probe=step_of("multiplier", 3).stage.view.probe))
    at_fit, at_probe = (
        [holds for holds, _, _ in kkt_conditions(kkt_point(geometry(each)))] for each in (stage, probing)
    )
    assert at_fit == [True, True, True, True]
    assert at_probe == [False, True, True, True]


def test_the_penalty_and_the_budget_give_one_answer():
    stage = step_of("multiplier", 9).outcome
    assert fitted(stage, lam=fitted(stage).lam).weights == pytest.approx(fitted(stage).weights, rel=1e-5)


def test_the_budget_falls_as_the_multiplier_rises():
    question = step_of("multiplier", 10)
    assert fitted(question.outcome).lam == pytest.approx(10 * fitted(question.stage).lam)
    assert falls([fitted(question.stage, lam=lam).budget for lam in np.geomspace(1e-4, 10, 12)])


def test_the_slope_of_the_best_loss_is_minus_the_multiplier():
    stage = step_of("multiplier", 11).stage
    fit = fitted(stage)
    below, above = (fitted(stage, budget=fit.budget + change).loss for change in (-0.01, 0.01))
    assert (above - below) / 0.02 == pytest.approx(-fit.lam, rel=1e-3)
    assert falls([fitted(stage, budget=budget).lam for budget in (2, 3, 4, 8)])


def test_one_multiplier_balances_every_weight_and_the_plane_holds_the_whole_budget():
    stage = step_of("multiplier", 14).stage
    fit, shown = fitted(stage), geometry(stage)
    assert fit.gradient == pytest.approx(-2 * fit.lam * fit.weights, abs=1e-7)
    assert shown.other_count == 8
    assert shown.region.budget == pytest.approx(60)
    assert shown.optimum.push == pytest.approx(-shown.optimum.descent, rel=1e-4)
