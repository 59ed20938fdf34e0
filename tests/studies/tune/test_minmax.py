"""The Lagrangian and its dual function, against cvxpy and a plain calculation from the points."""

import cvxpy as cp
import numpy as np
import pytest

from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.tune.minmax import SCALE_COUNT, MinMaxRequest, least_lagrangian
from tests.sentences.explore_reference import Reference, values_of


def solved(**settings):
    scene = Scene.generated(Recipe(count=40, noise=0.8, seed=1), Settings(**settings))
    *_, last = MinMaxRequest(scene, scene.fitted()).run()
    return scene, last.result


def loss_and_penalty(scene):
    reference = Reference(scene)
    values = cp.Variable(reference.design.shape[1])
    margins = cp.multiply(reference.targets, reference.design @ values)
    losses = {
        "logistic": cp.logistic(-margins),
        "hinge": cp.pos(1 - margins),
        "squared": cp.square(1 - margins),
    }
    weights = values if scene.settings.penalize_intercept else values[1:]
    l1, l2 = cp.norm1(weights), cp.sum_squares(weights)
    return cp.mean(losses[scene.loss_name]), {"l1": l1, "l2": l2, "elastic": (l1 + l2) / 2}[
        scene.settings.penalty
    ]


@pytest.mark.parametrize("penalty", ["l1", "l2", "elastic"])
@pytest.mark.parametrize("loss", ["logistic", "hinge", "squared"])
def test_the_dual_function_is_that_of_cvxpy_and_peaks_at_its_multiplier(loss, penalty):
    scene, result = solved(
        degree=3,
        loss=loss,
        penalty=penalty,
        held="budget",
        strength=2.0,
        penalize_intercept=loss == "squared",
    )
    mean_loss, omega = loss_and_penalty(scene)
    constraint = omega <= 2
    best_loss = cp.Problem(cp.Minimize(mean_loss), [constraint]).solve("CLARABEL")
    assert result.dual.max() == pytest.approx(best_loss, abs=1e-6)
    assert result.dual_lams[result.dual.argmax()] == pytest.approx(constraint.dual_value, rel=2e-3)
    assert len(result.dual) == 18
    for lam, value in zip(result.dual_lams[::5], result.dual[::5], strict=True):
        least = cp.Problem(cp.Minimize(mean_loss + lam * (omega - 2))).solve("CLARABEL")
        assert value == pytest.approx(least, abs=1e-6)

    frontier = result.frontier
    for budget, value in zip(frontier.budgets[::8], frontier.losses[::8], strict=True):
        least = cp.Problem(cp.Minimize(mean_loss), [omega <= budget]).solve("CLARABEL")
        assert value == pytest.approx(least, abs=1e-6)
    assert frontier.stronger.used < 2 < frontier.weaker.used
    for other in (frontier.stronger, frontier.weaker):
        least = cp.Problem(cp.Minimize(mean_loss + other.lam * (omega - 2))).solve("CLARABEL")
        assert least_lagrangian(other, 2.0) == pytest.approx(least, abs=1e-6)
        assert frontier.lagrangian(other.lam, 2.0).min() == pytest.approx(least, abs=1e-6)

    reference = Reference(scene)
    for ray in (result.near, result.far):
        scaled = [values_of(result.fit) * np.where(reference.counted, a, 1) for a in ray.scales]
        expected = [reference.loss(values) + 0.3 * (reference.omega(values) - 2) for values in scaled]
        assert ray.lagrangian(0.3, 2.0) == pytest.approx(expected)
        assert ray.lagrangian(result.fit.lam, 2.0).min() == pytest.approx(best_loss, abs=1e-6)
        assert ray.lagrangian(result.dual_lams, 2.0)[:, SCALE_COUNT // 2] == pytest.approx(
            best_loss, abs=1e-6
        )


def test_with_budget_to_spare_the_dual_function_peaks_at_zero():
    _, result = solved(degree=1, held="budget", strength=100.0)
    assert (result.dual_lams[0], result.dual[0]) == (0, result.fit.loss)
    assert (np.diff(result.dual) < 0).all()


def test_with_no_weights_left_there_is_no_surface_and_the_dual_function_is_flat_from_lambda_max():
    _, result = solved(penalty="l1", strength=1.0)
    assert result.near is None
    assert result.dual[result.dual_lams > result.fit.lam_max] == pytest.approx(result.fit.loss)


def test_the_dual_function_begins_at_the_least_lambda_that_is_allowed():
    scene = Scene.generated(Recipe("overlapping", 30), Settings(degree=1, penalty="l2", strength=1e-12))
    *_, last = MinMaxRequest(scene, scene.fitted()).run()
    assert last.result.dual_lams[[0, -1]].tolist() == [1e-12, 2e-12]
