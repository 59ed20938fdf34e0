import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.geometry.balls import BallRequest, edge, norm
from regviz.studies.geometry.hinge_slice import slice_of
from regviz.studies.geometry.weight_plane import WeightPlane


def ball_of(p, name="overlapping", seed=0, **settings):
    settings = {"degree": 1, "held": "budget", "strength": 0.5, **settings}
    scene = Scene.generated(Recipe(name, count=40, seed=seed), Settings(**settings))
    fit = scene.fitted()
    [step] = BallRequest(scene, fit, p, (300, 240)).run()
    return scene, fit, step.result


@given(st.floats(0.25, 30) | st.just(math.inf))
def test_the_edge_has_norm_one_and_exact_corners(p):
    points = edge(np.linspace(-1, 5, 97), p)
    assert np.linalg.norm(points, p, axis=1) == pytest.approx(1)
    assert edge(np.arange(4.0), p).tolist() == [[1, 0], [0, 1], [-1, 0], [0, -1]]


@pytest.mark.parametrize("name", ["overlapping", "blobs", "correlated"])
@pytest.mark.parametrize("loss", ["logistic", "squared", "hinge", "exponential"])
@pytest.mark.parametrize(("p", "penalty"), [(1, "l1"), (2, "l2")])
def test_at_one_and_two_it_finds_what_the_solver_does(name, loss, p, penalty):
    _, fit, ball = ball_of(p, name, loss=loss, penalty=penalty)
    assert ball.loss == pytest.approx(fit.loss, rel=1e-7)
    assert ball.optimum == pytest.approx(fit.weights, abs=1e-4)
    assert ((ball.optimum == 0) == (fit.weights == 0)).all()


@pytest.mark.parametrize("p", [0.25, 0.5, 0.9, 3, math.inf])
@pytest.mark.parametrize(("name", "budget"), [("correlated", 1.0), ("blobs", 1.3), ("moons", 1.5)])
def test_no_point_of_a_fine_grid_in_the_ball_does_better(p, name, budget):
    scene, fit, ball = ball_of(p, name, loss="squared", strength=budget)
    ticks = np.linspace(-ball.radius, ball.radius, 201)
    grid = np.stack(np.meshgrid(ticks, ticks), axis=-1).reshape(-1, 2)
    grid = grid[np.linalg.norm(grid, p, axis=1) <= ball.radius]
    residuals = scene.train.targets - np.vstack([grid, ball.optimum]) @ fit.lift.matrix(scene.train.inputs).T
    *others, own = residuals.var(axis=1)
    assert norm(ball.optimum, p) <= ball.radius * (1 + 1e-12)
    assert ball.loss == pytest.approx(own)
    assert own <= min(others) + 1e-12


def test_the_touching_contour_has_the_loss_of_the_optimum():
    scene, fit, ball = ball_of(0.5)
    line = ball.geometry.touching
    line = line[ball.framing.bounds.contains(line)]
    assert slice_of(fit, scene.train, WeightPlane.of(fit, (1, 2))).evaluate(line)[0] == pytest.approx(
        ball.loss, abs=2e-3
    )


def test_a_ball_that_holds_the_least_loss_does_not_bind():
    scene, _, ball = ball_of(math.inf, strength=100.0)
    assert not ball.binds
    assert ball.optimum == pytest.approx(scene.configured(regularized=False).fitted().weights, rel=1e-4)


@pytest.mark.parametrize(("p", "side"), [(0.9, 1), (1, 0), (1.1, -1)])
def test_the_chord_leaves_the_ball_just_below_one(p, side):
    ball = ball_of(p)[2]
    assert np.sign(norm(ball.chord.mean(axis=0), p) - ball.radius) == side


@pytest.mark.parametrize(("p", "penalty"), [(1, "l1"), (2, "l2")])
def test_with_many_weights_the_fits_own_ball_gives_the_whole_fit(p, penalty):
    _, fit, ball = ball_of(p, "moons", degree=5, penalty=penalty, strength=6.0)
    assert ball.geometry.plane.has_rest
    assert ball.geometry.plane.coefficients_at(ball.optimum)[1:] == pytest.approx(fit.weights, abs=1e-4)
