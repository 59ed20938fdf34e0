"""What `StudyPanel` does for every panel, seen on a small one."""

import pytest
from PySide6.QtCore import Qt

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.studies.base.steps import StudyStep
from regviz.ui.panels.base.blocked import Blocked, Remedy
from regviz.ui.panels.base.framing import AxisHold
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.chart import Chart
from regviz.ui.widgets.theme import THEMES, pen
from tests.model.requests import Scripted
from tests.scenes import clean_moons
from tests.ui.driver import wait_until

THEME = THEMES["light"]
CHANGE = Text("Change")


class DegreePanel(StudyPanel):
    """Its study returns the degree. It refuses degree 0 before the study, and degree 9 after it."""

    name = "degree"
    title = Text("Degree")

    def __init__(self, model):
        super().__init__(model, THEME)
        self.chart = Chart(THEME, "chart")
        self.drawn = []
        self.assemble([], self.chart)

    def make_request(self):
        degree = self.require_fit()[0].settings.degree
        if degree == 0:
            raise Blocked("Too low.", Remedy("Raise it", lambda: self.model.configure(CHANGE, degree=1)))
        return Scripted((StudyStep(degree),))

    def show_result(self, degree):
        if degree == 9:
            raise Blocked("Too high.")
        self.drawn.append(degree)
        self.chart.add_curve([0, 1], [0, degree], pen(THEME.loss))
        self.set_range(self.chart, (0, 1), (0, degree))

    def show_current(self, degree):
        self.set_sentence(f"{degree} at {self.model.fit.lam}")


@pytest.fixture
def model(qapp):
    model = SolverModel(clean_moons(), processes=False)
    model.start()
    yield model
    model.close()


@pytest.fixture
def make(model, qtbot):
    def make():
        qtbot.addWidget(panel := DegreePanel(model))
        panel.show()
        settle(model)
        return panel

    return make


def settle(model, **changes):
    if changes:
        model.configure(CHANGE, **changes)
    wait_until(lambda: model.is_idle)


def test_a_new_fit_changes_the_sentence_and_only_a_new_result_the_series(model, make):
    panel = make()
    settle(model, strength=0.1)
    assert (panel.drawn, panel.sentence.text()) == ([3], "3 at 0.1")
    settle(model, degree=2)
    assert (panel.drawn, len(panel.chart.series)) == ([3, 2], 1)


def test_the_range_is_held_during_a_drag_and_renewed_after_it(model, make):
    panel = make()
    model.preview(CHANGE, model.scene.configured(degree=7))
    settle(model)
    assert (panel.result, panel.chart.bounds().top) == (7, 3)
    model.end_gesture()
    assert panel.chart.bounds().top == 7


def test_a_blocked_panel_forgets_its_result_and_offers_the_remedy(model, make, qtbot):
    panel = make()
    settle(model, degree=0)
    assert (panel.result, panel.chart.isVisible(), panel.accessibleDescription()) == (None, False, "Too low.")
    qtbot.mouseClick(panel.obstacle.remedy, Qt.MouseButton.LeftButton)
    settle(model)
    assert (panel.result, panel.chart.isVisible()) == (1, True)


def test_a_result_can_block_the_panel_until_the_next(model, make):
    panel = make()
    settle(model, degree=9)
    settle(model, strength=0.1)
    assert (panel.accessibleDescription(), panel.chart.isVisible()) == ("Too high.", False)
    settle(model, degree=2)
    assert (panel.sentence.text(), panel.chart.isVisible()) == ("2 at 0.1", True)


def test_a_shared_study_stops_with_the_last_panel_that_shows_it(model, make):
    first, second = make(), make()
    assert first.study is second.study
    first.study.submit(Scripted(), delay_ms=60_000)
    first.hide()
    assert second.study.running
    second.hide()
    assert not second.study.running


def test_the_final_range_does_not_depend_on_unfinished_results(qtbot):
    qtbot.addWidget(chart := Chart(THEME, "chart"))
    framing = AxisHold(chart)

    def top_after(x, top, is_finished=True, is_dragging=False):
        framing.show(x, (0, top), is_dragging=is_dragging, is_finished=is_finished)
        return chart.bounds().top

    assert [top_after((0, 1), 12, False), top_after((0, 1), 10), top_after((0, 1), 8)] == [12, 10, 10]
    assert [top_after((0, 1), 2, False), top_after((0, 2), 12, False), top_after((0, 2), 9)] == [10, 12, 10]
    chart.y_axis = Axis("another quantity")
    assert top_after((0, 2), 9, is_dragging=True) == 9
