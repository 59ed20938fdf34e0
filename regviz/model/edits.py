"""Intents that more than one control can send."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene


def clear(model: SolverModel) -> None:
    model.edit(Text("Clear points"), Scene.empty(model.scene.settings, model.scene.task))


def generate(model: SolverModel, recipe: Recipe) -> None:
    model.edit(Text("Generate points"), Scene.generated(recipe, model.scene.settings))


def select_all(model: SolverModel) -> None:
    model.end_gesture()
    model.select(np.arange(model.scene.point_count) < model.view.visible_points(model.scene))


def delete_selected(model: SolverModel) -> None:
    if model.selection is not None:
        model.edit(Text("Delete points"), model.scene.without(model.selection))


def flip_selected(model: SolverModel) -> None:
    if model.selection is not None:
        model.edit(Text("Flip colours"), model.scene.flipped(model.selection))


def choose_penalty(model: SolverModel, penalty: str | None) -> None:
    # L0 has no prior, so a held width gives way to its λ.
    settings = (model.scene.with_width_as_lam() if penalty == "l0" else model.scene).settings
    settings = replace(settings, regularized=False) if penalty is None else settings.with_penalty(penalty)
    model.edit(Text("Change the penalty"), model.scene.with_settings(settings))


def rescale(model: SolverModel, scaled: bool) -> None:
    model.edit(Text("Change the scaling"), model.scene.rescaled("minmax" if scaled else "none"))


def switch_term(model: SolverModel, index: int) -> None:
    off = tuple(sorted(set(model.scene.settings.off) ^ {index}))
    model.configure(Text("Switch a term on or off"), off=off)
