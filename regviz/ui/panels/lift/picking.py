"""What a click on a term does, whether that is drawn as a tile or as a bar."""

from __future__ import annotations

from regviz.core.fit import Fit
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.studies.base.coefficients import constrained
from regviz.ui.widgets.text import tr


def chosen_weights(model: SolverModel) -> tuple[int, ...]:
    """Return the numbers of the coefficients that the user has put on the geometry's axes."""
    return model.view.plane_view.pair or ()


def axis_weights(model: SolverModel) -> tuple[int, ...]:
    """Return the numbers of the coefficients that are on the geometry's axes, the vertical one last."""
    # No plane is traced while the geometry is hidden.
    return chosen_weights(model) if model.plane is None else model.plane.axis_weights


def pick_weight(model: SolverModel, fit: Fit, index: int, *, as_second: bool) -> bool:
    """Put this coefficient on the vertical axis, or `as_second` on the horizontal one. Return if it did.

    A term that is switched off is switched on instead. Picking a chosen one again undoes the choice.
    """
    if index - 1 in fit.off:
        edits.switch_term(model, index - 1)
        return False
    if not constrained(fit)[index]:
        return False
    vertical = (chosen_weights(model) or axis_weights(model))[-1:]
    pair: tuple[int, ...] | None
    if index in chosen_weights(model):
        pair = None
    elif as_second and index not in vertical:
        pair = (index, *vertical)
    else:
        pair = (index,)
    model.set_plane(pair=pair, bounds=None)
    return True


def click_hints(model: SolverModel, fit: Fit, index: int) -> list[str]:
    """Return lines that say what clicks on this coefficient do."""
    if index - 1 in fit.off:
        return [tr("Switched off. Click to switch it on")]
    lines = []
    if index in chosen_weights(model):
        lines.append(tr("Click to return to the automatic choice of axes"))
    elif constrained(fit)[index]:
        lines.append(tr("Click to put it on the vertical axis, or Shift+click for the horizontal one"))
    if index > 0:
        lines.append(tr("Right-click to switch it off"))
    return lines
