import numpy as np
import pytest

from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import PRESET_BOUNDS
from regviz.studies.bayes.draws import DrawnLinesRequest, PosteriorDrawsRequest, PriorDrawsRequest
from regviz.studies.bayes.hamiltonian import split_r_hat
from regviz.studies.bayes.prior import Prior
from tests.arrays import arrays

NOISE = 0.2


def drawn(scene, count=20, seed=0):
    fit = scene.fitted()
    prior = Prior.of(fit, len(scene.train), NOISE)
    *earlier, last = PosteriorDrawsRequest(fit, scene.train, prior, seed, count).run()
    progress = [step.progress for step in earlier]
    assert progress == sorted(progress)
    assert max(progress, default=0) < 1 == last.progress
    assert all(step.result.state == "running" for step in earlier)
    return last.result


@pytest.mark.parametrize("count", [15, 9000])
def test_a_gaussian_posterior_has_the_closed_form(count):
    scene = Scene.generated(Recipe("sine", count, 0.1), Settings(penalty="l2", strength=0.02))
    draws, (x, y) = drawn(scene, 20_000), arrays(scene.train)
    design = np.vander(x, 4, increasing=True)
    precision = design.T @ design / NOISE + np.diag([0, 1, 1, 1]) * count * 0.02 / NOISE
    white = (draws.values - np.linalg.solve(precision, design.T @ y / NOISE)) @ np.linalg.cholesky(precision)
    assert (draws.method, draws.state) == ("gaussian", "settled")
    assert white.mean(axis=0) == pytest.approx(0, abs=0.03)
    assert np.cov(white.T) == pytest.approx(np.eye(4), abs=0.04)


@pytest.mark.parametrize(
    ("loss", "penalty"), [("logistic", "l2"), ("logistic", "l1"), ("logistic", "elastic"), ("squared", "l1")]
)
def test_the_chains_match_a_sum_over_a_grid(loss, penalty):
    settings = Settings(degree=1, loss=loss, penalty=penalty, strength=0.06)
    scene = Scene.generated(Recipe("overlapping", 12), settings)
    draws, (points, y) = drawn(scene, 1500), arrays(scene.train)
    side = np.linspace(-1, 1, 61) * (12 if loss == "logistic" else 2.5)
    grid = np.stack(np.meshgrid(side / 2, side, side), axis=-1).reshape(-1, 3)
    f, w = grid @ draws.fit.lift.design(points).T, grid[:, 1:]
    mix = {"l1": 1, "l2": 0, "elastic": 0.5}[penalty]
    depth = (np.logaddexp(0, -y * f) if loss == "logistic" else (y - f) ** 2).sum(axis=1)
    depth += 12 * 0.06 * (mix * np.abs(w) + (1 - mix) * w**2).sum(axis=1)
    mass = np.exp((depth.min() - depth) / (1 if loss == "logistic" else 2 * NOISE))
    mean = np.average(grid, axis=0, weights=mass)
    spread = np.sqrt(np.average((grid - mean) ** 2, axis=0, weights=mass))
    assert (draws.method, draws.state) == ("hamiltonian", "settled")
    assert (draws.values.mean(axis=0) - mean) / spread == pytest.approx(0, abs=0.11)
    assert draws.values.std(axis=0) == pytest.approx(spread, rel=0.11)


def test_under_l1_the_mode_is_sparse_but_no_draw_is_and_a_seed_repeats():
    scene = Scene.generated(Recipe(), Settings(off=(3,)))
    draws = drawn(scene)
    assert np.count_nonzero(draws.fit.weights == 0) > 2
    assert (draws.values == 0).all(axis=0).tolist() == (draws.values == 0).any(axis=0).tolist()
    assert np.flatnonzero(draws.values[0] == 0).tolist() == [4]
    assert np.array_equal(drawn(scene).values, draws.values)
    [coarse] = PosteriorDrawsRequest(draws.fit, scene.train, draws.prior, 0).run_coarse()
    assert (coarse.result.state, coarse.result.values.shape) == ("running", draws.values.shape)


def test_a_free_direction_leaves_no_posterior():
    scene = Scene.generated(Recipe("sine", 4), Settings(degree=6, regularized=False))
    assert drawn(scene).state == "improper"


def test_chains_that_sit_apart_disagree():
    visited = np.random.default_rng(0).standard_normal((200, 10, 3))
    assert split_r_hat(visited) == pytest.approx(1, abs=0.01)
    visited[:, 0, 1] += 3
    assert split_r_hat(visited) > 1.3
    assert split_r_hat(np.zeros((10, 4, 2))) > 1e9


def test_prior_draws_follow_the_belief_and_leave_flat_weights_at_zero():
    scene = Scene.generated(CURVE_RECIPE, Settings(penalty="l2", belief="smooth", off=(1,)))
    fit = scene.fitted()
    prior = Prior.of(fit, 15, NOISE)
    [step] = PriorDrawsRequest(fit, prior, 0, 20_000).run()
    assert step.result.values.std(axis=0) == pytest.approx(prior.width * np.array([0, 1, 0, 1 / 9]), rel=0.03)


def test_each_line_is_its_draws_boundary():
    draws = drawn(Scene.generated(Recipe(), Settings(penalty="l2")))
    [step] = DrawnLinesRequest(draws, PRESET_BOUNDS, (300, 200)).run()
    for row, line in zip(draws.values, step.result.lines, strict=True):
        vertices = line[~np.isnan(line[:, 0])]
        assert len(vertices) > 50
        assert draws.fit.lift.design(vertices) @ row == pytest.approx(0, abs=0.01)
