import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.geometry.hinge_slice import slice_of
from regviz.studies.geometry.weight_plane import WeightPlane


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    loss=st.sampled_from(["logistic", "squared"]),
    count=st.sampled_from([2, 3, 40]),
    offset=st.sampled_from([0, 50, 1e9]),
    reach=st.sampled_from([0.1, 5, 2000]),
    penalize_intercept=st.booleans(),
)
def test_the_surface_of_a_table_is_its_mean_loss(loss, count, offset, reach, penalize_intercept):
    random = np.random.default_rng(count)
    inputs, labels = offset + random.normal(size=(count, 4)), np.resize([1.0, -1.0], count)
    options = Settings(loss=loss, penalty="l2", strength=0.1, penalize_intercept=penalize_intercept)
    scene = Scene.of(Points(inputs, labels), options)
    fit = scene.fitted()
    plane = WeightPlane.of(fit, (2,))
    positions = reach * random.normal(size=(6, 2))
    values, gradients, intercepts = slice_of(fit, scene.train, plane).evaluate(positions)

    lows, highs = np.transpose(scene.scale)
    design = np.column_stack([np.ones(count), (inputs - (lows + highs) / 2) / ((highs - lows) / 2)])
    scores = plane.coefficients_at(positions) @ design.T + intercepts[:, None]
    if loss == "logistic":
        losses = np.logaddexp(0, -labels * scores)
        slopes = -labels * np.exp(-np.logaddexp(0, labels * scores))
    else:
        losses, slopes = (scores - labels) ** 2, 2 * (scores - labels)
    assert values == pytest.approx(losses.mean(axis=1), rel=1e-5, abs=1e-5)
    assert gradients == pytest.approx(slopes @ design @ plane.directions.T / count, rel=1e-3, abs=1e-3)
    assert penalize_intercept or np.abs(slopes.mean(axis=1)).max() < 1e-3
