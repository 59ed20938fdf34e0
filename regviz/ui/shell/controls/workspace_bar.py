"""The row of buttons that switches workspace."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from regviz.model.solver_model import SolverModel
from regviz.studies.workspaces import WORKSPACES
from regviz.ui.widgets.buttons import SegmentedControl
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import translate
from regviz.ui.widgets.theme import GAP


class WorkspaceBar(QWidget):
    """One button for each workspace, for the corner of the menu bar."""

    def __init__(self, model: SolverModel) -> None:
        super().__init__()
        self._model = model
        self.segments = SegmentedControl(
            {name: translate(workspace.title) for name, workspace in WORKSPACES.items()}
        )
        layout = row(self.segments)
        self.setLayout(layout)
        layout.setContentsMargins(0, 2, GAP, 0)
        self.segments.chosen.connect(model.enter_workspace)
        model.view_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.segments.value = self._model.view.workspace
