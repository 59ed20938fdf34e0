"""The choice of penalty."""

from __future__ import annotations

from functools import partial

from regviz.core.penalties import PENALTIES
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.ui.widgets.buttons import Segments
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import Theme


class PenaltyChoice(Segments):
    def __init__(self, model: SolverModel, theme: Theme) -> None:
        titles = {name: translate(penalty.title) for name, penalty in PENALTIES.items()}
        super().__init__(theme, {None: tr("none"), **titles, "elastic": tr("elastic")}, stretch=True)
        self._model = model
        self.chosen.connect(partial(edits.choose_penalty, model))
        model.scene_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        settings = self._model.scene.settings
        self.value = settings.penalty if settings.regularized else None
