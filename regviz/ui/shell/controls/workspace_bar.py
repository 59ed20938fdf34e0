"""The row of buttons that switches workspace."""

from __future__ import annotations

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QWidget

from regviz.model.solver_model import SolverModel
from regviz.studies.workspaces import WORKSPACES
from regviz.ui.panels.base.snapshot import SnapshotButton
from regviz.ui.widgets.buttons import Button, SegmentedControl
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import tooltip, tr, translate
from regviz.ui.widgets.theme import GAP


class WorkspaceBar(QWidget):
    """One button for each workspace and one for the lessons, for the corner of the menu bar.

    `lessons_asked` carries the position on the screen of the lessons button's bottom right corner.
    """

    lessons_asked = Signal(QPoint)

    def __init__(self, model: SolverModel) -> None:
        super().__init__()
        self._model = model
        self.segments = SegmentedControl(
            {name: translate(workspace.title) for name, workspace in WORKSPACES.items()}
        )
        for name, button in self.segments.buttons.items():
            button.setToolTip(tooltip(translate(WORKSPACES[name].description)))
        self.lessons = Button(
            tr("Lessons"),
            self._ask_for_lessons,
            icon="play",
            show_text=True,
            tip=tooltip(tr("New here? Each lesson is a short guided tour, in which every plot stays live.")),
        )
        self.lessons.setObjectName("lessons")
        self.snapshot = SnapshotButton(model)
        layout = row(self.snapshot, self.segments, self.lessons, gap=2 * GAP)
        self.setLayout(layout)
        layout.setContentsMargins(0, 2, GAP, 0)
        self.segments.chosen.connect(model.enter_workspace)
        model.view_changed.connect(self._refresh)
        self._refresh()

    def _ask_for_lessons(self) -> None:
        self.lessons_asked.emit(self.lessons.mapToGlobal(self.lessons.rect().bottomRight()))

    def _refresh(self) -> None:
        self.segments.value = self._model.view.workspace
