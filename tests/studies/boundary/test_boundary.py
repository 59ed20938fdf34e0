import numpy as np
import pytest
from matplotlib.path import Path
from scipy.special import expit

from regviz.scene.bounds import Bounds
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import PRESET_BOUNDS
from regviz.studies.boundary.tracing import redness, shade_bands, trace_boundary
from regviz.studies.boundary.unpenalized import UnpenalizedRequest

RINGS = Scene.generated(Recipe("rings", noise=0.8), Settings(degree=4, strength=1e-3))


def test_the_line_has_a_score_of_zero_to_a_tenth_of_a_pixel():
    fit = RINGS.fitted()
    line = trace_boundary(fit, PRESET_BOUNDS, (340, 230)).line
    line = line[~np.isnan(line[:, 0])]
    around = np.array(
        [fit.decision_function(line + step) for step in 0.001 * np.vstack([np.eye(2), -np.eye(2)])]
    )
    assert len(line) > 200
    assert (around.min(axis=0) < 0).all()
    assert (around.max(axis=0) > 0).all()


def test_shades_are_probabilities_on_a_grid_of_at_least_256():
    fit = RINGS.fitted()
    shades = trace_boundary(fit, PRESET_BOUNDS, (100, 60)).shades
    assert shades.shape == (256, 256)
    nodes = np.stack(np.meshgrid(np.linspace(-1.7, 1.7, 256), np.linspace(1.15, -1.15, 256)), axis=-1)
    expected = expit(fit.decision_function(nodes.reshape(-1, 2)))
    assert np.abs(redness("logistic")[shades].ravel() - expected).max() < 0.01


def test_the_bands_of_a_figure_paint_the_same_probabilities():
    fit = RINGS.fitted()
    places = np.random.default_rng(0).uniform(-1.1, 1.1, (200, 2))
    painted = np.zeros(len(places))
    for share, outline in shade_bands(fit, PRESET_BOUNDS, (340, 230)):
        loops = np.split(outline, np.flatnonzero(np.isnan(outline[:, 0])))
        inside = sum(Path(loop[~np.isnan(loop[:, 0])]).contains_points(places).astype(int) for loop in loops)
        painted[inside % 2 == 1] = share
    assert painted == pytest.approx(expit(fit.decision_function(places)), abs=0.03)


def test_zooming_out_past_float64_still_draws():
    scene = RINGS.with_fit_options(degree=15)
    boundary = trace_boundary(scene.fitted(), Bounds(-1e200, 1e200, -1e200, 1e200), (300, 300))
    assert not np.isinf(boundary.line).any()


def test_the_unpenalized_fit_has_no_lambda_and_a_lower_loss():
    [step] = UnpenalizedRequest(RINGS, PRESET_BOUNDS, (300, 300)).run()
    assert step.result.fit.lam == 0
    assert step.result.fit.loss < RINGS.fitted().loss
