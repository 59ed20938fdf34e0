import pytest

from regviz.scene.scene import first_scene
from regviz.studies.base.request import without_penalty_settings, without_strength

SCENE = first_scene()


@pytest.mark.parametrize(
    "change",
    [{"strength": 1.0}, {"held": "budget"}, {"regularized": False}, {"noise_variance": 2.0}, {"mix": 0.1}],
)
def test_the_strength_does_not_change_a_request_over_strengths(change):
    assert without_strength(SCENE.configured(**change)) == without_strength(SCENE)


def test_the_penalty_changes_only_a_request_that_uses_it():
    scenes = [SCENE.configured(penalty="elastic", mix=mix) for mix in (0.2, 0.8)]
    assert without_strength(scenes[0]) != without_strength(scenes[1])
    assert without_penalty_settings(scenes[0]) == without_penalty_settings(SCENE)
    assert without_penalty_settings(SCENE).fitted().loss == SCENE.configured(regularized=False).fitted().loss
