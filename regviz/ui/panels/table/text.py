"""What the panels of a table say."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Mask
from regviz.core.fit import Fit
from regviz.scene.scene import Scene
from regviz.studies.curves.rounding import negligible_error
from regviz.studies.solution import Solution
from regviz.ui.panels.base.terms import weight_counts
from regviz.ui.panels.boundary.text import overfitting_remark, trouble_remark
from regviz.ui.widgets.text import joined, number, tr


def predictions_sentence(solution: Solution, fit: Fit, rival_error: float | None = None) -> str:
    """Say how well the fit does on the training points. `rival_error` is that of a clearly better λ."""
    count = len(solution.scene.train)
    if solution.wrong is None and (solution.errors[0] or 0) <= negligible_error(solution.scene.train.targets):
        outcome = tr("The fit predicts every training point exactly.")
    elif solution.wrong is None:
        outcome = tr(
            "A typical prediction for a training point is off by {error} (the root mean squared error).",
            error=number(float(np.sqrt(solution.errors[0] or 0))),
        )
    else:
        outcome = tr(
            "The fit gets {mistakes:,} of {count:,} training points wrong.",
            mistakes=int(np.count_nonzero(solution.wrong[:count])),
            count=count,
        )
    verdict = "" if rival_error is None else overfitting_remark(solution, fit, rival_error)
    return joined(outcome, trouble_remark(fit), verdict)


def slice_sentence(scene: Scene, free_inputs: int) -> str:
    """Say what a slice through this many inputs leaves out."""
    if scene.input_count == free_inputs:
        return tr("The model has no other inputs, so this slice shows all of it.")
    if scene.lift.indicators:
        return tr(
            "Only a slice: the other columns are held at their means or first categories. "
            "The points have other values there."
        )
    return tr("Only a slice: the other columns are held at their means. The points have other values there.")


def weights_sentence(scene: Scene, fit: Fit, useful: Mask) -> str:
    """Count the weights in use. If any term is marked as `useful`, compare the fit's choice with that."""
    count, zeros = weight_counts(fit)
    parts = [tr("In use: {used} of {count} weights.", used=count - zeros, count=count)]
    if useful.any():
        parts.append(
            tr(
                "They include {found} of the {useful} truly useful ones (green).",
                found=int(np.count_nonzero(fit.weights[useful])),
                useful=int(useful.sum()),
            )
        )
    if fit.off:
        parts.append(tr("Terms switched off: {count}.", count=len(fit.off)))
    if not scene.is_scaled:
        parts.append(tr("The columns are not standardized."))
    return joined(*parts)
