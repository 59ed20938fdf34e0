"""The choice of the convention in which λ is typed and read."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.conventions import (
    CONVENTION,
    CONVENTIONS,
    OWN,
    ProblemSummary,
    posed_as_in,
    undefined_message,
)
from regviz.ui.panels.base.option_controls import OptionControls
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.text import joined, tooltip, tr, translate
from regviz.ui.widgets.theme import SMALL


class ConventionControl(QWidget):
    """A list of the conventions, the objective in the chosen one, and a button that poses its problem."""

    def __init__(self, model: SolverModel) -> None:
        super().__init__()
        self._model = model
        titles = {name: translate(convention.title) for name, convention in CONVENTIONS.items()}
        self.choice = OptionControls(model).combo_box(CONVENTION, tr("Convention for λ"), titles)
        tip = tr("Courses and libraries scale λ differently. Choose yours, then type and read λ as it does.")
        self.choice.setToolTip(tooltip(tip))
        self.objective = Sentence(role="constraint", size=SMALL + 1)
        tip = tr(
            "Stop scaling x, treat the intercept as this source does, and use L2 if it has no other penalty. "
            "The same λ then gives the same fit as there."
        )
        self.match = Button("", self._match_source, tip=tooltip(tip))
        chooser = row(Label(tr("λ as in"), role="muted"), self.choice)
        chooser.setStretch(1, 1)
        self.setLayout(column(chooser, self.objective, self.match, gap=2))
        model.scene_changed.connect(self._refresh)
        model.options_changed.connect(self._refresh)
        self._refresh()

    def _match_source(self) -> None:
        model = self._model
        model.edit(Text("Fit as the source does"), posed_as_in(model.option(CONVENTION), model.scene))

    def _refresh(self) -> None:
        name, scene = self._model.option(CONVENTION), self._model.scene
        self.objective.setVisible(name != OWN)
        posed = posed_as_in(name, scene)
        self.match.setVisible((posed.settings, posed.scale) != (scene.settings, scene.scale))
        self.match.setText(tr("Fit exactly as {source} does", source=CONVENTIONS[name].short_name))
        if (form := CONVENTIONS[name].form(ProblemSummary.of(scene))) is not None:
            self.objective.set_text(tr("minimize {objective}", objective=form.objective), "constraint")
        elif (message := undefined_message(name, scene)) is not None:
            self.objective.set_text(joined(translate(message), tr("λ is regviz's own.")), "warning")
