from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import minimize_scalar

from regviz.core.losses import LOSSES
from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.sampling import held_out, sampled
from regviz.studies.train.descent import DescentRequest, Plan
from regviz.studies.train.trajectory import TrajectoryRequest
from regviz.studies.train.walk import KEPT_STEPS, LENGTHS, Walk, problem_of
from tests.arrays import arrays

OVERLAPPING = Recipe("overlapping", count=40)


def scene_of(recipe=OVERLAPPING, **chosen):
    return Scene.generated(recipe, Settings(**{"degree": 2, "strength": 0.02, **chosen}))


def descend(scene, length=1000, **plan):
    return list(DescentRequest(scene, scene.fitted(), Plan(length=length, **plan)).run())[-1].result


class TestSteps:
    def test_least_squares_follows_its_closed_form(self):
        descent = descend(scene_of(CURVE_RECIPE, degree=4, penalty="l2", strength=1e-4), 10_000, rate=0.05)
        x, y = arrays(descent.scene.train)
        design = np.vander(x, 5, increasing=True)
        hessian = 2 * design.T @ design / len(x) + 2e-4 * np.diag([0, 1, 1, 1, 1])
        best = np.linalg.solve(hessian, 2 * design.T @ y / len(x))
        for row in (0, 1, 17, 1000, 1500, -1):
            left = np.linalg.matrix_power(np.eye(5) - 0.05 * hessian, descent.steps[row])
            assert descent.weights[row] == pytest.approx(best - left @ best, abs=1e-9)

    @pytest.mark.parametrize("penalty", ["l1", "l2", "elastic"])
    @pytest.mark.parametrize("loss", ["logistic", "squared", "exponential"])
    def test_it_ends_at_the_solvers_optimum_with_the_same_zeros(self, loss, penalty):
        scene = scene_of(loss=loss, penalty=penalty, off=(3,), penalize_intercept=loss == "squared")
        descent, fit = descend(scene, hold_out=False), scene.fitted()
        assert descent.weights[-1] == pytest.approx([fit.intercept, *fit.weights], abs=1e-4)
        assert list(descent.weights[-1, 1:] == 0) == list(fit.weights == 0)
        assert not descent.bounces

    def test_subgradients_come_near_the_hinges_optimum(self):
        scene = scene_of(loss="hinge", penalty="l2")
        descent = descend(scene, hold_out=False)
        assert descent.objectives[-1] == pytest.approx(scene.fitted().objective, rel=0.02)
        assert not descent.bounces

    def test_a_held_budget_descends_at_its_multiplier(self):
        descent = descend(scene_of(penalty="l2", held="budget", strength=2.0), hold_out=False)
        assert (descent.weights[-1, 1:] ** 2).sum() == pytest.approx(2.0)

    @settings(max_examples=25, deadline=None, derandomize=True)
    @given(
        st.sampled_from(list(LOSSES)),
        st.sampled_from(["l1", "l2", "elastic"]),
        st.floats(-3, 3),
        st.integers(0, 3),
        st.booleans(),
    )
    def test_the_rule_on_show_is_the_step_taken_and_nothing_is_nan(
        self, loss, penalty, power, degree, counted
    ):
        scene = scene_of(loss=loss, penalty=penalty, degree=degree, penalize_intercept=counted)
        descent = descend(scene, rate=10**power)
        for row in range(min(len(descent.steps) - 1, 30)):
            assert descent.update(row).result == pytest.approx(
                descent.weights[row + 1, descent.watched], abs=1e-9
            )
        assert np.isfinite([descent.losses, descent.objectives, descent.slopes]).all()
        assert not np.isnan(descent.validation).any()

    def test_least_squares_diverges_just_above_two_over_the_curvature(self):
        scene = scene_of(loss="squared", regularized=False)
        design = scene.lift.design(scene.train.inputs)
        limit = 2 / np.linalg.eigvalsh(2 * design.T @ design / len(design))[-1]
        below, above = (descend(scene, rate=share * limit, hold_out=False) for share in (0.97, 1.03))
        assert (below.diverged, below.bounces, above.diverged) == (False, False, True)

    def test_a_logistic_descent_bounces_instead(self):
        descent = descend(scene_of(regularized=False), 10_000, rate=100.0)
        assert (descent.diverged, descent.bounces) == (False, True)

    def test_stages_change_nothing(self):
        scene = scene_of()
        fit = scene.fitted()
        problem = problem_of(fit, scene.train)
        staged, whole = Walk(problem, fit.lam, 1.0), Walk(problem, fit.lam, 1.0)
        for until in (7, 7, 1005, 2000):
            staged.advance(until)
        whole.advance(2000)
        assert np.array_equal(staged.weights, whole.weights)

    def test_every_length_ends_on_a_kept_step(self):
        assert set(LENGTHS) <= set(KEPT_STEPS)


class TestEstimate:
    @pytest.mark.parametrize("penalty", ["l1", "l2"])
    @pytest.mark.parametrize("loss", list(LOSSES))
    def test_it_spans_the_descent_and_stays_close_to_it(self, loss, penalty):
        scene = scene_of(Recipe(noise=0.6), degree=6, loss=loss, penalty=penalty, strength=1e-3)
        [step] = DescentRequest(scene, scene.fitted(), Plan(), present_step=777).run_coarse()
        estimate, exact = step.result, descend(scene, 10_000)
        rows = np.searchsorted(exact.steps, estimate.steps)
        assert np.array_equal(exact.steps[rows], estimate.steps)
        assert {777, 10_000} <= set(estimate.steps)
        assert np.array_equal(estimate.weights[:101], exact.weights[:101])
        # The subgradients of the hinge jitter, and the estimate cannot follow that.
        loss_error, share = (2e-3, 0.015) if LOSSES[loss].smooth else (5e-3, 0.05)
        assert estimate.losses == pytest.approx(exact.losses[rows], abs=loss_error)
        misses = np.linalg.norm(estimate.weights - exact.weights[rows], axis=1)
        assert (misses <= share * np.linalg.norm(exact.weights[rows], axis=1)).all()
        assert (estimate.is_estimate, exact.is_estimate) == (True, False)

    def test_a_rate_that_may_be_unstable_is_not_estimated(self):
        scene = scene_of()
        assert not list(DescentRequest(scene, scene.fitted(), Plan(rate=100.0)).run_coarse())


class TestEarlyStop:
    SCENE = scene_of(Recipe(seed=27, flipped=0.1), degree=6, basis="legendre", regularized=False)

    def test_it_is_the_least_loss_on_the_held_out_points(self):
        descent = descend(self.SCENE)
        margins = descent.held.targets * (descent.weights @ self.SCENE.lift.design(descent.held.inputs).T)
        losses = np.logaddexp(0, -margins).mean(axis=1)
        assert descent.validation == pytest.approx(losses)
        assert 0 < descent.stop == losses.argmin() < 1000
        assert descent.validation_rises

    def test_its_rival_is_the_l2_fit_of_the_same_size(self):
        descent = descend(self.SCENE)
        rival, stopped = descent.l2_fit, descent.weights[descent.stop, 1:]
        assert rival.weights @ rival.weights == pytest.approx(stopped @ stopped)
        assert rival.loss < descent.losses[descent.stop]
        assert np.corrcoef(rival.weights, stopped)[0, 1] > 0.95

    def test_test_points_play_no_part(self):
        with_them, without = descend(self.SCENE), descend(replace(self.SCENE, test=Points()))
        assert np.array_equal(with_them.validation, without.validation)

    @settings(max_examples=30, deadline=None, derandomize=True)
    @given(st.integers(1, 60), st.integers(1, 60))
    def test_splits_keep_both_classes_in_proportion(self, reds, blues):
        points = Points(np.zeros((reds + blues, 2)), np.repeat([1.0, -1.0], [reds, blues]))
        aside = held_out(points.targets)
        assert abs(aside[:reds].sum() - reds / 4) <= 0.5
        assert abs(aside[reds:].sum() - blues / 4) <= 0.5
        assert points.without(aside).has_both_colours
        assert sampled(points, "classes", 10).has_both_colours
        assert len(sampled(points, "classes", 10)) <= 11


class TestTrajectory:
    @pytest.mark.parametrize("regularized", [True, False])
    def test_the_contours_are_those_of_what_it_descends(self, regularized):
        descent = descend(scene_of(degree=1, penalty="l2", regularized=regularized))
        [step] = TrajectoryRequest(descent, (600, 400)).run()
        found, (xy, labels) = step.result, arrays(descent.scene.train)
        features = descent.fit.lift.matrix(xy)

        def objective(w):
            best = minimize_scalar(lambda b: np.logaddexp(0, -labels * (features @ w + b)).mean())
            return best.fun + descent.lam * w @ w

        assert len(found.contours) > 3
        for level, line in found.contours:
            vertices = line[::6][found.bounds.contains(line[::6])][:4]
            assert [objective(each) for each in vertices] == pytest.approx([level] * len(vertices), rel=2e-3)
        assert found.trail[-1] == pytest.approx(found.lowest, abs=1e-3)
        assert found.bounds.contains(found.trail).all()

    def test_separable_points_have_no_lowest_point(self):
        [step] = TrajectoryRequest(
            descend(scene_of(Recipe("blobs"), degree=1, regularized=False)), (600, 400)
        ).run()
        assert step.result.lowest is None
