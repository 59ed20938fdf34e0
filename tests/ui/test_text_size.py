"""The back row of a lecture hall: the text size, projector mode's type, and panels that are never crushed."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QMargins, QPoint
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication, QWidget

from regviz.lessons.lesson import Bookmark
from regviz.lessons.reading import built_in, read_lesson
from regviz.model.solver_model import SolverModel
from regviz.model.storage import preferences
from regviz.scene.scene import Scene
from regviz.studies.workspaces import WORKSPACES
from regviz.ui.plotting.plot import Plot
from regviz.ui.shell.language import set_language
from regviz.ui.shell.magnifier import PROJECTOR_ROOM
from regviz.ui.shell.teaching.strip import LessonStrip
from regviz.ui.shell.text_size import text_sizes
from regviz.ui.widgets.layout import column
from regviz.ui.widgets.style_sheet import apply_theme
from regviz.ui.widgets.theme import THEMES
from tests.ui.test_every_panel import QUICK

SCREEN = (1366, 768)
LESSONS = {name: read_lesson(path) for name, path in built_in().items()}


@pytest.fixture(autouse=True)
def forget_the_sizes():
    yield
    for key in ("text_size", "projector_text_size"):
        preferences().remove(key)


def project(user):
    user.keys("F11")
    user.window.showNormal()
    user.window.resize(*SCREEN)
    user.settle()


def zoom_of(widget):
    """The pixels of the screen for each of the widget's."""
    return (widget.mapToGlobal(QPoint(0, 1000)).y() - widget.mapToGlobal(QPoint()).y()) / 1000


def visible_panels(user):
    return [name for name, panel in user.window.board.panels.items() if panel.isVisible()]


def test_projector_type_is_26_pixels_for_lessons_and_18_for_ticks(user):
    project(user)
    user.menu("lesson_sparsity")
    user.settle()
    board = user.window.board
    passage = board.strip.passage
    assert QFontInfo(passage.document().defaultFont()).pixelSize() * zoom_of(passage) >= 26
    plots = [plot for plot in board.findChildren(Plot) if plot.isVisible()]
    assert plots
    for plot in plots:
        for side in ("left", "bottom"):
            assert QFontInfo(plot.getAxis(side).style["tickFont"]).pixelSize() * zoom_of(plot) >= 18


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_every_lesson_step_fits_the_projector_at_full_size(qtbot, language):
    set_language(language)
    model, faults = SolverModel(Scene(), processes=False), []
    screen = QWidget()
    qtbot.addWidget(screen)
    theme = replace(THEMES["light"], projector=True)
    apply_theme(screen, theme)
    strip = LessonStrip(model, theme)
    screen.setLayout(column(1, strip))
    screen.setFixedSize(PROJECTOR_ROOM.shrunkBy(QMargins(4, 0, 4, 0)))
    screen.show()
    for lesson in LESSONS.values():
        for index, step in enumerate(lesson.steps):
            for revealed in {False, step.prompt is not None}:
                mark = model.lesson.bookmark = Bookmark(lesson, index, revealed)
                model.solution = mark.stage.solution
                model.scene, model.view = model.solution.scene, mark.stage.view
                model.lesson.changed.emit()
                for _ in range(2):
                    QApplication.processEvents()
                document = strip.passage.document()
                size = document.defaultFont().pixelSize() * SCREEN[0] / PROJECTOR_ROOM.width()
                choices = [button for button in strip.choices if button.isVisible()]
                is_cut = any(button.width() < button.sizeHint().width() for button in choices)
                if size < 26 or document.size().height() > strip.passage.height() or is_cut:
                    faults.append((lesson.name, index + 1, revealed, size, is_cut))
    model.close()
    set_language("en")
    assert faults == []


def test_the_keys_change_the_size_and_each_mode_remembers_its_own(start):
    user = start()
    for _ in range(2):
        user.keys("Ctrl+=")
        user.settle()
    assert zoom_of(user.editor) == pytest.approx(1.25, abs=0.01)
    user.click(user.editor, (1.0, 1.05))
    assert user.scene.train.inputs[-1] == pytest.approx([1.0, 1.05], abs=0.03)
    project(user)
    assert user.window.theme.text_percent == 100
    user.keys("Ctrl+-")
    later = start()
    assert zoom_of(later.editor) == pytest.approx(1.25, abs=0.01)
    project(later)
    assert zoom_of(later.window.board) == pytest.approx(0.9 * 1.4, abs=0.01)


@pytest.mark.parametrize(
    ("projector", "size"),
    [(True, text_sizes(True)[-1]), (False, 125), (False, text_sizes(False)[-1])],
)
def test_no_workspace_crushes_a_chart(user, projector, size):
    user.model.update_view(options=QUICK)
    if projector:
        project(user)
    user.menu(f"text_{size}")
    user.menu("lesson_sparsity")
    for name in ("train", *WORKSPACES):
        user.menu(name)
        user.settle()
        plots = [plot for plot in user.window.board.findChildren(Plot) if plot.isVisible()]
        assert min(plot.area().height() * zoom_of(plot) for plot in plots) >= 100, name
        if user.model.lesson.bookmark is not None:
            user.menu("leave")


def test_a_panel_that_has_no_room_is_a_tab_of_the_others(user):
    project(user)
    assert sorted(visible_panels(user)) == ["boundary", "geometry"]
    user.panel("boundary").tabs.chosen.emit("lift")
    assert sorted(visible_panels(user)) == ["geometry", "lift"]
    assert user.window.panel("points").isVisible()


def test_the_bar_shows_the_held_strength_and_offers_the_other(user):
    project(user)
    bar = user.controls
    assert (bar.lam.isVisible(), bar.budget.isVisible()) == (True, False)
    user.click(bar.shown_strength.buttons["budget"])
    user.settle()
    user.type(bar.budget.field, "3")
    assert (user.scene.settings.held, user.scene.settings.strength) == ("budget", 3)
    user.keys("Ctrl+Z")
    assert bar.lam.isVisible()
