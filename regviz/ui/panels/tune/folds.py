"""The choices that both views of cross-validation share."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from regviz.core.problem import TaskName
from regviz.model.solver_model import SolverModel
from regviz.scene.options import Option
from regviz.scene.scene import Scene
from regviz.studies.base.sweep import (
    EACH_POINT,
    MOST_LEFT_OUT,
    USUAL_FOLDS,
    Folds,
    fewest_of_a_class,
    fold_obstacle,
)
from regviz.studies.tune.validation import MEASURES
from regviz.ui.panels.base.seeds import MOST_SEED, reseed_button
from regviz.ui.panels.tune.base import TunePanel
from regviz.ui.widgets.text import number, percent, tr
from regviz.ui.widgets.theme import Theme

MEASURE = Option("tune.measure", "loss", options=MEASURES)
FOLDS = Option("tune.folds", USUAL_FOLDS.number, options=(2, 3, 5, 10, EACH_POINT))
SEED = Option("tune.seed", USUAL_FOLDS.seed, limits=(0, MOST_SEED))


def folds_of(model: SolverModel) -> Folds:
    """Return the folds that the user chose. Every panel that cross-validates uses these."""
    return Folds(model.option(FOLDS), model.option(SEED))


class FoldedPanel(TunePanel):
    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.measures = self.options.segments(MEASURE, {"loss": tr("loss"), "error": tr("error")})
        options = {
            count: tr("each point") if count == EACH_POINT else tr("{count} folds", count=count)
            for count in FOLDS.options or ()
        }
        self.folds = self.options.choices(FOLDS, tr("Folds"), options)
        self.shuffle = reseed_button(self, SEED, tr("Deal the folds again"))

    def fold_controls(self) -> list[QWidget]:
        return [self.folds, self.shuffle]

    def measure(self, task: TaskName) -> str:
        return "loss" if task == "regression" else self.model.option(MEASURE)

    def spell(self, task: TaskName, value: float) -> str:
        return percent(value) if self.measure(task) == "error" else number(value)

    def can_fold(self, scene: Scene) -> bool:
        """If not, the panel is blocked and says why."""
        self.measures.setVisible(scene.task == "classes")
        folds, count = self.model.option(FOLDS), len(scene.train)
        if folds == EACH_POINT and count > MOST_LEFT_OUT:
            reason = tr(
                "Leaving out each point in turn is offered for up to {most} points.", most=MOST_LEFT_OUT
            )
            self.block(
                reason,
                tr("Use {count} folds", count=FOLDS.default),
                lambda: self.model.set_option(FOLDS, FOLDS.default),
            )
            return False
        if (obstacle := fold_obstacle(scene, folds_of(self.model))) is None:
            return True
        fewer = [each for each in FOLDS.options or () if 0 < each <= fewest_of_a_class(scene)]
        remedy = tr("Use {count} folds", count=fewer[-1]) if fewer else ""
        self.block(
            tr("Too few points to cross-validate: {reason}.", reason=obstacle),
            remedy,
            lambda: self.model.set_option(FOLDS, fewer[-1]),
        )
        return False
