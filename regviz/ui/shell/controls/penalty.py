"""The choice of penalty."""

from __future__ import annotations

from functools import partial

from regviz.core.penalties import PENALTIES
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.ui.widgets.buttons import SegmentedControl
from regviz.ui.widgets.text import set_tooltips, tr, translate


class PenaltyChoice(SegmentedControl):
    """One button for each penalty, and one, with the value None, for no penalty."""

    def __init__(self, model: SolverModel) -> None:
        titles = {name: translate(penalty.title) for name, penalty in PENALTIES.items()}
        super().__init__({None: tr("none"), **titles, "elastic": tr("elastic")}, stretch=True)
        self._model = model
        tips = {
            None: tr("No penalty: the weights may grow as large as the training points ask."),
            "l1": tr(
                "L1 (lasso) penalizes Σ|w|, the sum of the weights' sizes. It sets some weights to exactly 0."
            ),
            "l2": tr(
                "L2 (ridge, or weight decay) penalizes Σw². It shrinks the weights, but does not set them"
                " to 0."
            ),
            "elastic": tr("The elastic net is a mixture of the L1 and L2 penalties."),
            "l0": tr("L0 counts the weights that are not 0, so the fit picks the best few terms."),
        }
        set_tooltips({self.buttons[name]: tip for name, tip in tips.items()})
        self.chosen.connect(partial(edits.choose_penalty, model))
        model.scene_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        settings = self._model.scene.settings
        self.value = settings.penalty if settings.regularized else None
