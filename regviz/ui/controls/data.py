"""Presets, and the sliders that shape them."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from regviz.core.text import Text
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.scene.generators import GENERATORS, MAX_COUNT, Recipe
from regviz.scene.scene import Scene
from regviz.ui.kit.buttons import Button, Choices
from regviz.ui.kit.layout import column, row
from regviz.ui.kit.sliders import Scale, SliderRow
from regviz.ui.kit.theme import Theme
from regviz.ui.kit.words import number, percent, say, tr

NAME_WIDTH = 50


class DataControls(QWidget):
    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__()
        self._model, self._recipe = model, Recipe()
        presets = {name: say(generator.title) for name, generator in GENERATORS.items()}
        self.preset = Choices(theme, tr("Preset"), {**presets, "empty": tr("Empty canvas")})
        self.preset.setPlaceholderText(tr("Your own points"))
        self.reseed = Button(theme, tr("Draw a new sample"), self._reseed, icon="again")
        self.rows = {
            "count": SliderRow(
                theme, tr("points"), Scale(4, MAX_COUNT, 135, log=True), self._whole, NAME_WIDTH
            ),
            "noise": SliderRow(theme, tr("noise"), Scale(0, 1, 100), number, NAME_WIDTH),
            "flipped": SliderRow(theme, tr("flipped"), Scale(0, 0.5, 50), percent, NAME_WIDTH),
        }
        self.setLayout(column(top := row(self.preset, self.reseed, gap=4), *self.rows.values(), gap=3))
        top.setStretch(0, 1)
        self.preset.chosen.connect(self._choose)
        for field, each in self.rows.items():
            each.slider.moved.connect(partial(self._reshape, field))
            each.slider.released.connect(model.end_gesture)
        model.scene_changed.connect(self._refresh)
        self._refresh()

    @staticmethod
    def _whole(count: float) -> str:
        return str(round(count))

    def _refresh(self) -> None:
        scene = self._model.scene
        self._recipe = scene.recipe or self._recipe
        self.preset.value = scene.recipe.name if scene.recipe else None if scene.point_count else "empty"
        self.reseed.setEnabled(scene.recipe is not None)
        for field, each in self.rows.items():
            each.setEnabled(scene.recipe is not None)
            each.show_value(getattr(self._recipe, field))

    def _choose(self, name: str) -> None:
        if name == "empty":
            edits.clear(self._model)
        else:
            edits.generate(self._model, replace(self._recipe, name=name))

    def _reseed(self) -> None:
        edits.generate(self._model, replace(self._recipe, seed=self._recipe.seed + 1))

    def _reshape(self, field: str, value: float) -> None:
        recipe = Recipe(**{**vars(self._recipe), field: round(value) if field == "count" else value})
        self._model.preview(Text("Generate points"), Scene.generated(recipe, self._model.scene.settings))
