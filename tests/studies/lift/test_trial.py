import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import log_loss

from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.coefficients import coefficients
from regviz.studies.lift.trial import format_values, performance, read_values

SCENE = Scene.generated(Recipe(), Settings(degree=1, penalty="elastic", penalize_intercept=True))
FIT = SCENE.fitted()


@given(st.lists(st.floats(-5, 5), min_size=3, max_size=3))
def test_any_weights_are_scored_truly_and_none_beats_the_optimum(numbers):
    values = read_values(format_values(np.array(numbers)), FIT)
    found, scores = performance(SCENE, FIT, values), FIT.lift.design(SCENE.train.inputs) @ numbers
    assert found.loss == pytest.approx(log_loss(SCENE.train.targets, 1 / (1 + np.exp(-scores))))
    assert found.penalty == pytest.approx(sum(abs(each) + each**2 for each in numbers) / 2)
    assert found.objective == pytest.approx(found.loss + FIT.lam * found.penalty)
    assert found.objective >= FIT.objective


def test_the_optimum_scores_as_the_solver_says():
    scene = Scene.generated(Recipe("sine", count=15, noise=0.06), Settings(degree=4, belief="smooth"))
    fit = scene.fitted()
    found = performance(scene, fit, coefficients(fit))
    assert (found.loss, found.penalty, found.objective) == pytest.approx((fit.loss, fit.used, fit.objective))


@pytest.mark.parametrize("text", ["", "1 two", "nan 1 2", "inf"])
def test_unreadable_values_mean_the_optimum(text):
    assert read_values(text, FIT).tolist() == coefficients(FIT).tolist()


def test_values_are_cut_padded_and_held_at_zero_where_switched_off():
    assert read_values("1", FIT).tolist() == [1, 0, 0]
    assert read_values("1 2 3 4", SCENE.configured(off=(0,)).fitted()).tolist() == [1, 0, 3]
