"""The methods of the window that scripts call."""

import pytest

from regviz.files.scenes import read_scene
from tests.scenes import clean_moons


def test_save_writes_the_scene_and_adopts_the_file(user, tmp_path):
    user.click(user.editor, (1.6, 1.05))
    user.window.save(str(path := tmp_path / "mine.regviz"))
    assert read_scene(path)[0] == user.scene
    assert (user.window.isWindowModified(), user.window.windowTitle()[:11]) == (False, "mine.regviz")
    with pytest.raises(ValueError, match="could not be written"):
        user.window.save(tmp_path / "no folder" / "mine.regviz")


def test_configure_is_one_step_of_undo(user):
    user.window.configure(degree=2, penalty="l2", budget=4)
    fit = user.settle()
    assert (fit.lift.degree, fit.penalty_name, fit.used) == (2, "l2", pytest.approx(4))
    with pytest.raises(ValueError, match="degree"):
        user.window.configure(degree=99, loss="hinge")
    user.keys("Ctrl+Z")
    assert user.scene == clean_moons()


def test_panel_shows_the_panel_wherever_it_is(user):
    user.keys("Ctrl+2")
    for name, workspace in [("geometry", "explore"), ("losses", "train"), ("points", "train")]:
        panel = user.window.panel(name)
        assert (panel.name, panel.isVisible(), user.model.view.workspace) == (name, True, workspace)
    for name, cause in [("nothing", "must be one of"), ("nested", "needs a curve")]:
        with pytest.raises(ValueError, match=cause):
            user.window.panel(name)
