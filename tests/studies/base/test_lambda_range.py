"""The range of λ, against fits at its two ends."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from regviz.core.fit import MAX_LAMBDA, MIN_LAMBDA
from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.lambda_range import LambdaRange, lambda_range
from regviz.studies.base.sweep import at_strengths, sweep
from tests.arrays import stretched
from tests.varied import varied_scenes


def fits_at(scene, *lams):
    return [scene.with_settings(each).fitted() for each in at_strengths(scene, np.array(lams))]


@pytest.mark.parametrize("scene", list(varied_scenes(count=60)), ids=range(60))
def test_the_weights_are_gone_at_one_end_and_the_fit_is_settled_or_overfitted_at_the_other(scene):
    low, high = lambda_range(scene)
    flat, top, bottom, beyond = fits_at(scene, 1e30, high, low, MIN_LAMBDA)
    assert top.loss > 0.9 * flat.loss
    if scene.settings.has_corner_at_zero and scene.settings.penalty != "elastic":
        assert not top.weights.any()
    is_settled = bottom.loss - beyond.loss < 0.02 * flat.loss
    is_overfitted = scene.task == "classes" and len(bottom.weights) > len(scene.train) / 5
    assert is_settled or is_overfitted


@pytest.mark.parametrize(("penalty", "power"), [("l1", 1), ("l2", 0), ("l0", 2)])
def test_the_range_follows_the_units_of_the_targets(penalty, power):
    scene = Scene.generated(CURVE_RECIPE, Settings(penalty=penalty))
    larger = replace(scene, train=stretched(scene, [1, 1e6]).train)
    assert lambda_range(larger) == pytest.approx(np.array(lambda_range(scene)) * 1e6**power)


def test_unscaled_features_keep_the_low_end_that_their_smallest_column_needs():
    scene = Scene.generated(replace(CURVE_RECIPE, name="wide_sine"), Settings(degree=8, penalty="l2"))
    scene = scene.rescaled("none")
    flat, top, bottom, beyond = fits_at(scene, MAX_LAMBDA, *lambda_range(scene)[::-1], MIN_LAMBDA)
    assert (top.loss, bottom.loss) == pytest.approx((flat.loss, beyond.loss), rel=0.05)


@pytest.mark.parametrize("penalty", ["l1", "l2", "elastic", "l0"])
@pytest.mark.parametrize("degree", [0, 3])
@pytest.mark.parametrize("xy", [[[1, 2]], [[1, 2], [1, 5]], [[0, 1e150], [1, -1e150]], [[0, 0], [1, 1e-200]]])
def test_degenerate_points_have_a_range_too(xy, degree, penalty):
    scene = Scene.of(Points.of_curve(*np.array(xy, float).T), Settings(degree, penalty=penalty), "regression")
    low, high = lambda_range(scene)
    assert MIN_LAMBDA <= low <= high / 999 < high <= MAX_LAMBDA


@given(st.floats(-20, 120), st.floats(0, 20), st.sampled_from([1, 2, 5, 6]))
def test_a_grid_falls_from_end_to_end_and_holds_the_usual_values(power, width, subdivisions):
    found = LambdaRange.around(10 ** (power - width), 10**power)
    lams = found.grid(subdivisions)
    assert (lams[0], lams[-1]) == (found.high, found.low)
    assert (np.diff(lams) < 0).all()
    assert np.array_equal(lams[::subdivisions], found.grid())


def test_a_sweep_gives_the_fits_one_by_one_whatever_changes():
    scene = Scene.generated(Recipe(count=40, noise=0.9), Settings(degree=2))
    sequence = [
        *at_strengths(scene, np.array([0.1, 0.01])),
        *at_strengths(scene, np.array([1.0, 2.0]), "budget"),
        replace(scene.settings, degree=3),
        replace(scene.settings, degree=1, regularized=False),
    ]
    expected = [scene.with_settings(each).fitted().objective for each in sequence]
    assert [fit.objective for fit in sweep(scene, sequence)] == pytest.approx(expected)
