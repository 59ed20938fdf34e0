"""Edits that more than one control can make. Each change of the scene is one step of undo."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from regviz.core.text import InputError, Text
from regviz.model.solver_model import SolverModel
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.view import PlaneView
from regviz.studies.geometry.two_weights import two_weight_settings

_USUAL_DEGREE = 6


def clear(model: SolverModel) -> None:
    """Remove all points, and keep the task and the settings."""
    model.edit(Text("Clear points"), Scene.empty(model.scene.settings, model.scene.task))


def generate(model: SolverModel, recipe: Recipe) -> None:
    """Replace the points by those that this recipe draws."""
    model.edit(Text("Generate points"), Scene.generated(recipe, model.scene.settings))


def select_all(model: SolverModel) -> None:
    """Select all points that are not hidden."""
    model.end_gesture()
    model.selection.select(np.arange(model.scene.point_count) < model.view.visible_points(model.scene))


def delete_selected(model: SolverModel) -> None:
    """Remove the selected points."""
    if model.selection.mask is not None:
        model.edit(Text("Delete points"), model.scene.without(model.selection.mask))


def flip_selected(model: SolverModel) -> None:
    """Move each selected point to the other class."""
    if model.selection.mask is not None:
        model.edit(Text("Flip colours"), model.scene.flipped(model.selection.mask))


def choose_penalty(model: SolverModel, penalty: str | None) -> None:
    """Put the penalty of this name in force. None switches the penalty off."""
    # L0 has no prior, so a held prior width is replaced by its λ.
    settings = (model.scene.with_width_as_lam() if penalty == "l0" else model.scene).settings
    settings = replace(settings, regularized=False) if penalty is None else settings.with_penalty(penalty)
    model.edit(Text("Change the penalty"), model.scene.with_settings(settings))


def rescale(model: SolverModel, scaled: bool) -> None:
    """Map each input's range to [−1, 1], or use the inputs as they are."""
    model.edit(Text("Change the scaling"), model.scene.rescaled(None if scaled else "none"))


def switch_term(model: SolverModel, index: int) -> None:
    """Switch the polynomial term with this index off, or on again."""
    off = tuple(sorted(set(model.scene.settings.off) ^ {index}))
    model.configure(Text("Switch a term on or off"), off=off)


def has_two_weights(scene: Scene) -> bool:
    """Return whether the budget limits exactly two coefficients."""
    options = scene.model_options()
    return bool(scene.lift.term_count - len(options["off"]) + options["penalize_intercept"] == 2)


def keep_two_weights(model: SolverModel) -> None:
    """Reduce the model to two useful terms. `restore_all_weights` goes back."""
    scene = model.scene
    if not scene.can_be_fitted:
        scene = scene.with_settings(replace(scene.settings, degree=max(3 - scene.input_count, 1), off=()))
        model.edit(Text("Keep two weights"), scene)
        return
    try:
        settings = two_weight_settings(scene)
    except InputError as error:
        model.refused.emit(error.text)
        return
    model.edit(Text("Keep two weights"), scene.with_settings(settings))
    model.update_view(full_settings=scene.settings, plane_view=PlaneView())
    model.informed.emit(Text("λ was changed to suit these two weights. Untick the box to go back."))


def restore_all_weights(model: SolverModel) -> None:
    """Go back to the model from before `keep_two_weights`, or else to one of the usual degree.

    The loss and the penalty stay as they are now.
    """
    now, before = model.scene.settings, model.view.full_settings
    if before is None:
        # A table has more than two weights again once all its terms are on, or at the next degree.
        table_degree = now.degree if now.off else now.degree + 1
        before = replace(now, degree=table_degree if model.scene.is_table else _USUAL_DEGREE, off=())
    settings = replace(before, degree=min(before.degree, model.scene.max_degree), loss=now.loss, mix=now.mix)
    if now.regularized and before.regularized and before.penalty != "l0":
        settings = settings.with_penalty(now.penalty)
    model.edit(Text("Use all weights"), model.scene.with_settings(settings))
    model.update_view(full_settings=None, plane_view=PlaneView())
