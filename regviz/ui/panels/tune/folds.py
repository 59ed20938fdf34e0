"""The choices that both views of cross-validation share."""

from __future__ import annotations

from functools import partial

from regviz.core.problem import TaskName
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.base.sweep import (
    EACH_POINT,
    MOST_LEFT_OUT,
    Folds,
    fewest_of_a_class,
    fold_obstacle,
)
from regviz.studies.tune.options import FOLDS, MEASURE, SEED
from regviz.ui.panels.base.blocked import Blocked, Remedy
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.seeds import reseed_button
from regviz.ui.widgets.text import tr


def folds_of(model: SolverModel) -> Folds:
    """Return the folds that the user chose. Every panel that cross-validates uses these."""
    return Folds(model.option(FOLDS), model.option(SEED))


def chosen_measure(model: SolverModel, task: TaskName) -> str:
    """Return which of `MEASURES` to show. A regression has no error rate."""
    return "loss" if task == "regression" else model.option(MEASURE)


class FoldControls:
    """The widgets that choose the measure and the number of folds, and that deal the folds again."""

    def __init__(self, panel: Panel) -> None:
        self.measure = panel.options.segmented(MEASURE, {"loss": tr("loss"), "error": tr("error")})
        self.measure.setToolTip(tr("Score by the mean loss, or by the share of points that are wrong"))
        labels = {
            count: tr("each point") if count == EACH_POINT else tr("{count} folds", count=count)
            for count in FOLDS.choices or ()
        }
        self.count = panel.options.combo_box(FOLDS, tr("Folds"), labels)
        self.count.setToolTip(tr("The points are split into this many groups, and each is held out in turn"))
        self.shuffle = reseed_button(panel, SEED, tr("Deal the folds again"))


def require_folds(model: SolverModel, scene: Scene) -> Folds:
    """Return the folds that the user chose. Raise `Blocked` if the scene cannot be dealt into them."""
    folds = folds_of(model)
    if folds.number == EACH_POINT and len(scene.train) > MOST_LEFT_OUT:
        reason = tr("Leaving out each point in turn is offered for up to {most} points.", most=MOST_LEFT_OUT)
        raise Blocked(reason, _use_folds(model, FOLDS.default))
    if (obstacle := fold_obstacle(scene, folds)) is not None:
        possible = [count for count in FOLDS.choices or () if 0 < count <= fewest_of_a_class(scene)]
        remedy = _use_folds(model, max(possible)) if possible else None
        raise Blocked(tr("Too few points to cross-validate: {reason}.", reason=obstacle), remedy)
    return folds


def _use_folds(model: SolverModel, count: int) -> Remedy:
    return Remedy(tr("Use {count} folds", count=count), partial(model.set_option, FOLDS, count))
