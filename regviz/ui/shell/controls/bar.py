"""The controls of projector mode, in one row."""

from __future__ import annotations

from PySide6.QtCore import Signal

from regviz.model.solver_model import SolverModel
from regviz.studies.workspaces import WORKSPACES
from regviz.ui.panels.base.degree import DegreeSlider
from regviz.ui.panels.base.panel import Card
from regviz.ui.panels.base.snapshot import SnapshotButton
from regviz.ui.shell.controls.penalty import PenaltyChoice
from regviz.ui.shell.controls.strength import PriorWidthControl, StrengthControl
from regviz.ui.shell.controls.sweeps import SweepButton
from regviz.ui.widgets.buttons import Button, ComboBox, SegmentedControl
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import set_tooltips, tr, translate
from regviz.ui.widgets.theme import Theme


class ControlBar(Card):
    """The workspace, the degree, the penalty and its strength. `more_toggled` asks for the others.

    It has room for one strength, which is the held one until the user chooses another in `shown_strength`.
    """

    leave_asked = Signal()
    more_toggled = Signal(bool)

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(theme)
        self._model = model
        self.workspace = ComboBox(
            tr("Workspace"), {name: translate(workspace.title) for name, workspace in WORKSPACES.items()}
        )
        self.degree = DegreeSlider(model)
        self.penalty = PenaltyChoice(model)
        self.shown_strength = SegmentedControl({"lam": "λ", "budget": "C"})
        self.shown_strength.setToolTip(tr("Choose which of the two the slider sets."))
        self._held = ""
        self.lam = StrengthControl(model, "lam", compact=True)
        self.budget = StrengthControl(model, "budget", compact=True)
        self.prior_width = PriorWidthControl(model, compact=True)
        self.snapshot = SnapshotButton(model, show_text=False)
        self.leave = Button(tr("Leave the projector mode"), self.leave_asked.emit, icon="close")
        self.more = Button(tr("More"), lambda: self.more_toggled.emit(self.more.isChecked()))
        self.more.setCheckable(True)
        set_tooltips(
            {
                self.more: tr("Show or hide the other controls."),
                self.workspace: tr("Each workspace is a set of panels on one topic."),
            }
        )
        self.degree.setFixedWidth(130)
        self.penalty.setFixedWidth(206)
        self.workspace.setFixedWidth(104)
        degree = row(self.degree, SweepButton(model.sweep, "degree"), gap=2)
        strengths = self.shown_strength, self.lam, self.budget, self.prior_width
        layout = row(self.more, self.workspace, degree, self.penalty, *strengths, self.snapshot, self.leave)
        self.setLayout(layout)
        for strength in strengths[1:]:
            layout.setStretchFactor(strength, 1)
        layout.setContentsMargins(6, 3, 4, 3)
        self.setFixedHeight(38)
        self.shown_strength.chosen.connect(self._refresh)
        self.workspace.chosen.connect(model.enter_workspace)
        model.view_changed.connect(self._refresh)
        model.scene_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.workspace.value = self._model.view.workspace
        settings = self._model.scene.settings
        if settings.held != self._held:
            self._held = settings.held
            self.shown_strength.value = settings.held
        # The prior's width has no button, and is shown only while it is held.
        controls = {"lam": self.lam, "budget": self.budget, "width": self.prior_width}
        for name, control in controls.items():
            control.setVisible(name == self.shown_strength.value)
