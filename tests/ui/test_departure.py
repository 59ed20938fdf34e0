"""Editing a preset in the window until it no longer describes the points."""

import numpy as np

from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from tests.ui.driver import RIGHT


def test_points_drawn_after_deleting_all_are_not_judged_by_the_preset(user):
    preset = user.scene
    user.wheel(user.editor, None, -2)
    bounds = user.model.view.bounds
    user.keys("Ctrl+A")
    user.keys("Del")
    assert "no longer follow the preset" in user.message
    assert user.model.view.bounds == bounds
    user.click(user.editor, (-1, -0.5))
    user.click(user.editor, (1, 0.5), RIGHT)
    assert user.sentence("boundary") == "The boundary gets all 2 training points right."
    assert (user.scene.recipe, len(user.scene.test)) == (None, 0)
    assert "test" not in user.window.board.status.text()
    for _ in range(3):
        user.keys("Ctrl+Z")
    assert user.scene == preset


def test_clicks_add_up_and_one_undo_brings_the_preset_back(start):
    user = start(Scene.generated(Recipe("blobs", 12), Settings(degree=1)))
    for x in (-1, -0.5, 0):
        user.click(user.editor, (x, 1))
    experiment = user.scene
    assert (len(experiment.train), len(experiment.test), user.message) == (15, 400, "")
    user.click(user.editor, (0.5, 1))
    assert (len(user.scene.train), len(user.scene.test)) == (16, 0)
    user.keys("Ctrl+Z")
    assert user.scene == experiment


def test_a_drag_drops_the_preset_only_when_it_ends_and_keeps_the_selection(user):
    user.keys("Ctrl+A")
    start = user.scene.train.inputs[np.hypot(*user.scene.train.inputs.T).argmin()]
    user.press(user.editor, start)
    user.move(user.editor, start + np.array([0, 0.7]))
    assert len(user.scene.test) == 400
    user.release(user.editor, start + np.array([0, 0.7]))
    assert len(user.scene.test) == 0
    assert user.model.selection.mask.tolist() == [True] * 120
    assert user.model.history.count() == 1
