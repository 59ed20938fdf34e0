"""The room that panels get, the dividers, and the choice of a panel for each place."""

import json

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from regviz.files.scenes import decode_scene, encode_scene
from regviz.scene.scene import first_curve, first_scene
from regviz.scene.view import Layout, View
from regviz.ui.shell.preloader import PanelPreloader
from regviz.ui.shell.workspaces import maximised_panel, shown_panels
from tests.ui.driver import LEFT, wait_until

EXPLORE = ["points", "boundary", "geometry", "lift"]


def visible(user):
    return {name: panel for name, panel in user.window.board.panels.items() if panel.isVisible()}


def entries():
    return {action.text(): action for action in QApplication.activePopupWidget().actions()}


def choose_from_title(user, panel, *texts):
    """Open the menu on a panel's title, and click these entries in turn."""
    user.click(user.panel(panel).tabs.list_button)
    for text in texts:
        wait_until(lambda text=text: text in entries(), seconds=5)
        menu, action = QApplication.activePopupWidget(), entries()[text]
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    user.settle()


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("height", [768, 740])
def test_the_plots_get_their_room(start, height, language):
    user = start(first_scene())
    user.menu(language)
    user.window.resize(1366, height)
    user.settle()
    geometry = user.panel("geometry")
    assert geometry.plot.width() >= 600
    assert geometry.plot.height() >= 400
    assert all(geometry.tabs.isTabVisible(index) for index in range(4))
    for plot in (user.editor, user.panel("boundary").plot):
        assert plot.area().width() >= 350
        assert plot.area().height() >= 215


def test_a_divider_is_remembered_for_its_workspace_until_the_layout_is_reset(user):
    def width_in(workspace):
        user.menu(workspace)
        user.settle()
        return user.panel("boundary").width()

    in_tune, usual = width_in("tune"), width_in("explore")
    handle = user.window.board.grid.dividers["main"].handle(1)
    user.press(handle, QPoint(4, 200))
    user.move(handle, QPoint(104, 200))
    user.release(handle, QPoint(4, 200))
    assert (width_in("tune"), width_in("explore")) == (in_tune, pytest.approx(usual + 100, abs=1))
    assert decode_scene(encode_scene(user.scene, user.model.view))[1].layouts == user.model.view.layouts
    user.menu("dark")
    assert width_in("explore") == pytest.approx(usual + 100, abs=1)
    user.menu("reset_layout")
    assert width_in("explore") == usual


def test_any_panel_goes_in_any_place(user):
    before = {name: panel.size() for name, panel in visible(user).items()}
    choose_from_title(user, "points", "From Tune", "Cross-validation")
    assert shown_panels(user.scene, user.model.view) == ["validation", *EXPLORE[1:]]
    assert visible(user)["validation"].size() == before["points"]
    choose_from_title(user, "geometry", "From Explore", "Decision boundary")
    assert visible(user)["boundary"].size() == before["geometry"]
    assert visible(user)["geometry"].size() == before["boundary"]
    user.menu("reset_layout")
    assert visible(user).keys() == set(EXPLORE)


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_the_geometry_is_the_largest_of_a_lessons_panels(start, count):
    picked = ("geometry", "lift", "boundary", "points")[:count]
    user = start(view=View(picked=picked))
    areas = {name: panel.width() * panel.height() for name, panel in visible(user).items()}
    assert (areas.keys(), max(areas, key=areas.get)) == (set(picked), "geometry")
    assert user.panel("geometry").width() >= 620


@pytest.mark.parametrize(
    ("saved", "shown"),
    [
        ({"workspace": "explore", "front": ["price", "zeros", "points", "yours"]}, {"zeros", "yours"}),
        ({"workspace": "tune", "front": ["points", "price", "shares"]}, {"boundary", "shares", "price"}),
        ({"workspace": "train", "maximised": "points"}, {"points"}),
        ({"picked": ["boundary", "path"], "highlight": "path", "maximised": "path"}, {"boundary", "path"}),
    ],
)
def test_a_view_of_version_1_shows_the_same_panels(saved, shown):
    scene, view = decode_scene(json.dumps({"format": "regviz", "version": 1, "view": saved}).encode())
    assert shown <= set(shown_panels(scene, view))
    assert (maximised_panel(scene, view), view.highlight) == (saved.get("maximised"), saved.get("highlight"))


@pytest.mark.parametrize("moved", [{"lift": 0}, {"lift": 9}, {"lift": -1}, {"no such panel": 1}])
def test_an_impossible_layout_is_ignored(moved):
    assert shown_panels(first_curve(), View(layouts={"explore": Layout(moved=moved)})) == EXPLORE


def test_the_panels_of_other_workspaces_are_created_at_rest_and_start_no_study(user):
    PanelPreloader(user.window)
    user.click(user.editor, (1.6, 1.05))
    wait_until(lambda: "compare" in user.window.board.panels)
    assert set(visible(user)) == set(EXPLORE)
    assert user.model.studies["path"].request is None
    created = dict(user.window.board.panels)
    user.menu("tune")
    assert set(visible(user)) == {"boundary", "path", "validation"}
    assert user.window.board.panels == created
    assert "Validation is best" in user.sentence("validation")
