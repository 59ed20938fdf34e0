"""The choice of penalty."""

from __future__ import annotations

from functools import partial

from regviz.core.penalties import PENALTIES
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.ui.widgets.buttons import SegmentedControl
from regviz.ui.widgets.text import tr, translate


class PenaltyChoice(SegmentedControl):
    """One button for each penalty, and one, with the value None, for no penalty."""

    def __init__(self, model: SolverModel) -> None:
        titles = {name: translate(penalty.title) for name, penalty in PENALTIES.items()}
        super().__init__({None: tr("none"), **titles, "elastic": tr("elastic")}, stretch=True)
        self._model = model
        self.chosen.connect(partial(edits.choose_penalty, model))
        model.scene_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        settings = self._model.scene.settings
        self.value = settings.penalty if settings.regularized else None
