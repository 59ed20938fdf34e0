"""The projector, the keyboard, colours and screen readers."""

import os
import subprocess
import sys
from itertools import product

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QComboBox, QLineEdit, QScrollBar, QWidget

from regviz.scene.scene import Scene
from regviz.ui.plotting.plot import Plot
from regviz.ui.shell.dialogs.help import HelpDialog
from regviz.ui.shell.workspaces import PANELS
from regviz.ui.widgets.buttons import SegmentedControl
from regviz.ui.widgets.theme import THEMES
from tests.scenes import clean_moons
from tests.ui.driver import wait_until

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "usual": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def contrast(one, other, vision="usual"):
    """WCAG's ratio. It sees lightness alone, so it holds in greyscale too."""
    rgb = np.array([QColor(each).getRgbF()[:3] for each in (one, other)])
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    dark, light = sorted((linear @ np.transpose(VISIONS[vision])).clip(0, 1) @ [0.2126, 0.7152, 0.0722])
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
class TestColours:
    def test_text_has_a_contrast_of_4_5(self, theme):
        tints = [theme.text, theme.muted, theme.loss, theme.constraint, theme.test, theme.warning]
        pairs = [
            *product([*tints, theme.validation, theme.other, *theme.series], [theme.panel]),
            *product([theme.text, theme.muted, theme.warning], [theme.window, theme.sunken, theme.notice]),
            *product([theme.text], [theme.weight, theme.border]),
            (theme.panel, theme.accent),
        ]
        assert [pair for pair in pairs if contrast(*pair) < 4.5] == []

    @pytest.mark.parametrize("vision", VISIONS)
    def test_the_classes_differ_in_lightness_for_everyone(self, theme, vision):
        assert contrast(theme.red, theme.blue, vision) >= 1.5


class TestKeyboard:
    def test_points_are_placed_moved_and_deleted(self, start):
        user = start(Scene())
        for key in ["Left"] * 4 + ["Return"] + ["Right"] * 8 + ["Shift+Return"]:
            user.keys(key)
        step = 14 / user.editor.pixel_map().scale[0]
        assert user.scene.train.inputs == pytest.approx(np.array([[-4 * step, 0], [4 * step, 0]]), abs=1e-9)
        assert user.scene.train.targets.tolist() == [1, -1]
        for key in ("N", "N", "Up"):
            user.keys(key)
        assert user.scene.train.inputs[:, 1] == pytest.approx([0, step], abs=1e-9)
        user.keys("Del")
        assert user.scene.train.targets.tolist() == [1]

    def test_the_budget_and_the_frame_follow_keys(self, user):
        user.panel("geometry").plot.setFocus()
        budget, extent = user.model.fit.budget, user.panel("geometry").plot.bounds().extent
        user.keys("Left")
        assert user.settle().budget == pytest.approx(budget / 1.15, rel=0.01)
        user.keys("-")
        assert user.panel("geometry").plot.bounds().extent == pytest.approx(1.25 * extent)

    def test_tab_reaches_every_control(self, user):
        reached = set()
        for _ in range(120):
            user.keys("Tab")
            reached.add(user.window.focusWidget())
        kinds = QAbstractButton | QAbstractSlider | QComboBox | QLineEdit | Plot
        controls = [each for each in user.window.board.findChildren(QWidget) if isinstance(each, kinds)]
        # As with radio buttons, Tab stops at the checked segment, and the arrow keys reach the others.
        for segments in user.window.board.findChildren(SegmentedControl):
            if reached & set(segments.buttons.values()):
                reached |= set(segments.buttons.values())
        assert [
            each for each in controls if each.isVisible() and each.isEnabled() and each not in reached
        ] == []

    def test_the_help_lists_the_shortcuts_and_none_is_taken_twice(self, user):
        user.keys("F1")
        dialog = user.dialog(HelpDialog)
        user.confirm(dialog.pages.buttons["keys"])
        assert "F11\nProjector mode" in dialog.browser.toPlainText()
        keys = [key.toString() for action in user.window.actions() for key in action.shortcuts()]
        assert len(keys) == len(set(keys))


def test_every_control_has_a_name_and_every_panel_its_sentence(user):
    for name in [name for name, kind in PANELS.items() if kind.needs.is_offered(user.scene)]:
        panel = user.visit(name)
        shown = panel.sentence.text() or panel.obstacle.reason.text()
        if panel.example is not None and panel.example.isVisible():
            shown = f"{panel.example.notice.text()} {panel.example.panel.sentence.text()}"
        assert panel.accessibleDescription() == shown != ""
        for control in user.window.board.findChildren(QWidget):
            if (
                control.isVisible()
                and control.focusPolicy() & Qt.FocusPolicy.TabFocus
                and not isinstance(control, QScrollBar)
            ):
                assert QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name), (
                    name,
                    control,
                )


class TestProjector:
    def test_one_key_magnifies_and_clicks_still_land(self, user):
        user.keys("F11")
        assert user.window.isFullScreen()
        user.window.showNormal()
        user.window.resize(1920, 1080)
        user.settle()
        assert user.window.centralWidget().transform().m11() == pytest.approx(1.969, abs=0.01)
        assert not user.window.menuBar().isVisible()
        user.click(user.controls.more)
        user.settle()
        assert user.window.board.more_controls.loss.isVisible()
        user.click(user.panel("boundary").plot, (1.4, 1.05))
        assert user.scene.train.inputs[-1] == pytest.approx([1.4, 1.05], abs=0.03)
        user.keys("Ctrl+Z")
        user.keys("F11")
        assert (user.scene, user.window.menuBar().isVisible()) == (clean_moons(), True)

    @pytest.mark.parametrize(
        ("key", "field"), [("Ctrl+L", "strength"), ("Ctrl+B", "held"), ("Ctrl+D", "degree")]
    )
    def test_a_sweep_is_one_step_of_undo(self, user, key, field):
        user.keys(key)
        wait_until(lambda: getattr(user.scene.settings, field) != getattr(clean_moons().settings, field))
        user.keys(key)
        assert (user.model.sweep.swept, user.model.history.count()) == (None, 1)
        user.keys("Ctrl+Z")
        assert user.scene == clean_moons()

    def test_a_hand_stops_a_sweep(self, user):
        user.click(user.controls.lam.sweep)
        assert user.controls.lam.sweep.isChecked()
        user.slide(user.controls.budget.slider, 1)
        assert not user.controls.lam.sweep.isChecked()


@pytest.mark.parametrize("factor", ["1.25", "2"])
def test_clicks_land_on_the_right_spot_on_a_scaled_screen(factor):
    script = """
from regviz import app
from regviz.scene.scene import Scene
from tests.ui.driver import User
app.application()
user = User.at_new_window(Scene())
for place in ((0.5, 0.25), (-1.2, -0.7)):
    user.click(user.editor, place)
image = user.editor.grab().toImage()
spot = user.editor.position_of(1) * image.devicePixelRatio()
print(image.devicePixelRatio(), image.pixelColor(spot).name(), *user.scene.train.inputs.ravel())
user.leave()
"""
    output = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"QT_SCALE_FACTOR": factor}, text=True
    )
    ratio, tint, *xy = output.split()
    assert (float(ratio), tint) == (float(factor), THEMES["light"].red)
    assert list(map(float, xy)) == pytest.approx([0.5, 0.25, -1.2, -0.7], abs=0.015)
