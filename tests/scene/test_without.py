import pytest

from tests.scenes import clean_moons

SCENE = clean_moons()


@pytest.mark.parametrize(
    "change",
    [{"strength": 1.0}, {"held": "budget"}, {"regularized": False}, {"noise_variance": 2.0}, {"mix": 0.1}],
)
def test_the_strength_does_not_change_a_request_over_strengths(change):
    assert SCENE.configured(**change).without_strength() == SCENE.without_strength()


def test_the_penalty_changes_only_a_request_that_uses_it():
    scenes = [SCENE.configured(penalty="elastic", mix=mix) for mix in (0.2, 0.8)]
    assert scenes[0].without_strength() != scenes[1].without_strength()
    assert scenes[0].without_penalty() == SCENE.without_penalty()
    assert SCENE.without_penalty().fitted().loss == SCENE.configured(regularized=False).fitted().loss
