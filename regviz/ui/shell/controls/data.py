"""The controls that generate points from a preset."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from regviz.core.problem import TaskName
from regviz.core.text import Text
from regviz.model import edits
from regviz.model.history import earlier_scenes
from regviz.model.solver_model import SolverModel
from regviz.scene.curves import CURVES, MAX_ORDER
from regviz.scene.generators import CURVE_RECIPE, GENERATORS, MAX_COUNT, Recipe
from regviz.scene.scene import Scene, first_curve, first_scene
from regviz.ui.widgets.buttons import Button, ComboBox, SegmentedControl
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.sliders import SliderRow, SliderScale
from regviz.ui.widgets.text import number, percent, set_tooltips, tr, translate

# The width of the names at the left of the column's sliders and lists, in pixels.
NAME_WIDTH = 54


def _format_count(count: float) -> str:
    return str(round(count)) if count < 10_000 else f"{count / 1000:.0f}k"


class DataControls(QWidget):
    """Chooses the task and the preset, and has a slider in `rows` for each field of the `Recipe`."""

    def __init__(self, model: SolverModel) -> None:
        super().__init__()
        self._model = model
        # The last recipe of each task. The sliders go on showing it while the scene has none.
        self._recipes = {"classes": Recipe(), "regression": CURVE_RECIPE}
        self._shown_state: object = None
        self._task: TaskName | None = None
        self.kind = SegmentedControl(
            {"classes": tr("two classes"), "regression": tr("a curve")}, stretch=True
        )
        self.preset = ComboBox(tr("Preset"), {})
        self.preset.setPlaceholderText(tr("Your own points"))
        self.reseed = Button(tr("Draw a new sample"), self._reseed, icon="again")
        slider = partial(SliderRow, name_width=NAME_WIDTH, value_width=33)
        self.rows = {
            "count": slider(tr("points"), SliderScale(4, MAX_COUNT, 135, log=True), _format_count),
            "noise": slider(tr("noise"), SliderScale(0, 1, 100), number),
            "flipped": slider(tr("flipped"), SliderScale(0, 0.5, 50), percent),
            "order": slider(tr("order Q"), SliderScale(0, MAX_ORDER, MAX_ORDER), _format_count),
        }
        self._explain_controls()
        top = row(self.preset, self.reseed, gap=4)
        top.setStretch(0, 1)
        self.setLayout(column(self.kind, top, *self.rows.values(), gap=3))
        self.kind.chosen.connect(self._switch_task)
        self.preset.chosen.connect(self._choose_preset)
        for field, slider_row in self.rows.items():
            slider_row.slider.moved.connect(partial(self._set_recipe_field, field))
            slider_row.slider.released.connect(model.end_gesture)
        model.scene_changed.connect(self._refresh)
        self._refresh()

    def _explain_controls(self) -> None:
        set_tooltips(
            {
                self.kind.buttons["classes"]: tr(
                    "Classification: find a boundary between red and blue points."
                ),
                self.kind.buttons["regression"]: tr("Regression: fit a curve that predicts y from x."),
                self.preset: tr(
                    "The shape from which the points are drawn. Choose the empty canvas to place your own."
                ),
                self.rows["count"]: tr(
                    "The number of training points. The fewer there are, the more easily a model overfits."
                ),
                self.rows["noise"]: tr(
                    "How far the points scatter from the true shape. For a curve, it is the variance σ² of y."
                ),
                self.rows["flipped"]: tr("The share of points that are given the wrong colour."),
                self.rows["order"]: tr("The degree Q of the true curve, for the Legendre target."),
            }
        )

    @property
    def _recipe(self) -> Recipe:
        return self._recipes[self._model.scene.task]

    def _refresh(self) -> None:
        scene = self._model.scene
        is_regression = scene.task == "regression"
        state = scene.recipe, scene.task, len(scene.train), len(scene.test)
        if state == self._shown_state:
            return
        self._shown_state = state
        self._recipes[scene.task] = scene.recipe or self._recipe
        if scene.task != self._task:
            self._task = self.kind.value = scene.task
            presets = {
                name: translate(preset.title)
                for name, preset in (CURVES if is_regression else GENERATORS).items()
            }
            self.preset.set_options({**presets, "empty": tr("Empty canvas")})
            self.rows["noise"].rename(tr("noise σ²") if is_regression else tr("noise"))
            self.rows["flipped"].setVisible(not is_regression)
            self.rows["order"].setVisible(is_regression)
        if scene.recipe is not None:
            self.preset.value = scene.recipe.name
        else:
            self.preset.value = None if scene.point_count else "empty"
        self.reseed.setEnabled(scene.recipe is not None)
        has_order = is_regression and CURVES[self._recipe.name].has_order
        for field, slider_row in self.rows.items():
            slider_row.setEnabled(scene.recipe is not None and (field != "order" or has_order))
            own_count = field == "count" and scene.recipe is None
            slider_row.show_value(len(scene.train) if own_count else getattr(self._recipe, field))

    def _switch_task(self, task: TaskName) -> None:
        """Go back to the last scene of this task, as it was left, or else to its opening scene."""
        model = self._model
        if task == model.scene.task:
            return
        earlier = next((scene for scene in earlier_scenes(model.history) if scene.task == task), None)
        if earlier is None:
            earlier = first_curve() if task == "regression" else first_scene()
        model.edit(
            Text("Switch to a curve") if task == "regression" else Text("Switch to two classes"), earlier
        )

    def _choose_preset(self, name: str) -> None:
        if name == "empty":
            edits.clear(self._model)
        else:
            edits.generate(self._model, replace(self._recipe, name=name))

    def _reseed(self) -> None:
        edits.generate(self._model, replace(self._recipe, seed=self._recipe.seed + 1))

    def _set_recipe_field(self, field: str, value: float) -> None:
        change: dict[str, Any] = {field: round(value) if field in ("count", "order") else value}
        recipe = replace(self._recipe, **change)
        self._model.preview(Text("Generate points"), Scene.generated(recipe, self._model.scene.settings))
