"""Under L0, a drag shows the best subset so far, and the proof follows."""

import pytest

from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from tests.ui.driver import wait_until


def test_a_drag_is_provisional_and_the_proof_follows_it(start):
    settings = Settings(degree=6, penalty="l0", held="budget", strength=8.0)
    user = start(Scene.generated(Recipe("moons", count=200, noise=0.6), settings), processes=True)
    status = user.window.board.status
    user.press(user.editor, tuple(user.scene.train.inputs[0]))
    user.move(user.editor, (0.2, 0.9))
    fit = user.settle()
    assert (fit.status, fit.used, user.model.solution.is_provisional) == ("inexact", 8, True)
    assert "the best subset so far" in status.text()

    user.release(user.editor, (0.2, 0.9))
    assert user.settle().loss <= fit.loss + 1e-9
    assert not user.model.solution.is_provisional

    user.keys("Ctrl+Z")
    user.settle()
    wait_until(lambda: user.model.fit.status == "optimal")
    assert "the best subset, of size 8" in status.text()
    # `fit` alone does not get as far as the proof.
    unproved = user.scene.fitted()
    assert unproved.status == "inexact"
    assert user.model.fit.loss <= unproved.loss + 1e-9
    assert user.settle().loss == pytest.approx(user.model.geometry.fit.loss)
