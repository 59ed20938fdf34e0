"""The opening scenes must argue for regularization, and so must most other samples of their recipes."""

from dataclasses import replace

import numpy as np
import pytest

from regviz.scene.scene import Scene, first_curve, first_scene
from regviz.studies.base.scoring import score
from regviz.studies.base.strength_ranges import strength_ranges
from regviz.studies.generalize.augmented import AugmentedRequest
from regviz.studies.tune.validation import ValidationRequest


def result_of(request):
    return list(request.run())[-1].result


def errors_at_both_ends_and_between(scene):
    """Return the test error, or a curve's test loss, at the least λ, the scene's and the greatest."""
    low, high = strength_ranges(scene).lam
    fits = [scene.configured(strength=lam).fitted() for lam in (low, scene.settings.strength, high)]
    return [score(fit, scene.test)[1] for fit in fits]


def samples(scene):
    return [Scene.generated(replace(scene.recipe, seed=seed), scene.settings) for seed in range(20)]


def test_the_test_error_rises_by_eight_points_towards_either_end():
    weakest, opening, strongest = errors_at_both_ends_and_between(first_scene())
    assert min(weakest, strongest) >= opening + 0.08


def test_a_curves_test_loss_at_least_doubles_towards_either_end():
    weakest, opening, strongest = errors_at_both_ends_and_between(first_curve())
    assert min(weakest, strongest) >= 2 * opening


@pytest.mark.parametrize("scene", [first_scene(), first_curve()], ids=["classes", "curve"])
def test_tune_and_generalize_agree_on_the_opening_lambda(scene):
    tune, generalize = result_of(ValidationRequest(scene)), result_of(AugmentedRequest(scene))
    best = tune.choice("loss").best
    assert tune.strengths[best] == generalize.lams[best] == scene.settings.strength
    assert generalize.verdicts[best] is None
    mean, error = tune.measured("loss")
    assert mean[generalize.best.position] <= mean[best] + error[best]


def test_most_other_samples_tell_the_same_story():
    weakest, opening, strongest = np.transpose(
        [errors_at_both_ends_and_between(s) for s in samples(first_scene())]
    )
    rise = np.minimum(weakest, strongest) - opening
    assert np.count_nonzero(rise > 0) >= 16
    assert np.count_nonzero(rise >= 0.08) > 10


def test_most_other_curves_tell_the_same_story():
    weakest, opening, strongest = np.transpose(
        [errors_at_both_ends_and_between(s) for s in samples(first_curve())]
    )
    assert np.count_nonzero(np.minimum(weakest, strongest) >= 2 * opening) > 10
