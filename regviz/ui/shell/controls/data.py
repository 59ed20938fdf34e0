"""The controls that generate points from a preset."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from PySide6.QtWidgets import QWidget

from regviz.core.text import Text
from regviz.model import edits
from regviz.model.history import earlier_scenes
from regviz.model.solver_model import SolverModel
from regviz.scene.curves import CURVES, MAX_ORDER
from regviz.scene.generators import CURVE_RECIPE, GENERATORS, MAX_COUNT, Recipe
from regviz.scene.scene import Scene, first_curve, first_scene, first_table
from regviz.scene.table_presets import MAX_CORRELATION, MAX_NOISE_COLUMNS, TABLES
from regviz.ui.widgets.buttons import Button, ComboBox, SegmentedControl
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.sliders import SliderRow, SliderScale
from regviz.ui.widgets.text import number, percent, set_tooltips, tr, translate

# The width of the names at the left of the column's sliders and lists, in pixels.
NAME_WIDTH = 54
_LONG_NAME_WIDTH = 92

Kind = Literal["classes", "regression", "table"]
_PRESETS: dict[Kind, Mapping[str, Any]] = {"classes": GENERATORS, "regression": CURVES, "table": TABLES}
# The fields of the recipe that each kind of scene has a slider for.
_FIELDS = {
    "classes": ("count", "noise", "flipped"),
    "regression": ("count", "noise", "order"),
    "table": ("count", "noise", "noise_columns", "correlation"),
}
_WHOLE_FIELDS = ("count", "order", "noise_columns")
_OPENING_SCENES = {"classes": first_scene, "regression": first_curve, "table": first_table}
_SWITCH_NAMES = {
    "classes": Text("Switch to two classes"),
    "regression": Text("Switch to a curve"),
    "table": Text("Switch to a table"),
}


def _kind_of(scene: Scene) -> Kind:
    return "table" if scene.is_table else scene.task


def _format_count(count: float) -> str:
    return str(round(count)) if count < 10_000 else f"{count / 1000:.0f}k"


class DataControls(QWidget):
    """Chooses the kind of scene and the preset, and has a slider in `rows` for each field of the `Recipe`."""

    def __init__(self, model: SolverModel) -> None:
        super().__init__()
        self._model = model
        # The last recipe of each kind. The sliders go on showing it while the scene has none.
        self._recipes = {
            "classes": Recipe(),
            "regression": CURVE_RECIPE,
            "table": Recipe.of_table("few_useful"),
        }
        self._shown_state: object = None
        self._kind: Kind | None = None
        self.kind = SegmentedControl(
            {"classes": tr("two classes"), "regression": tr("a curve"), "table": tr("a table")}, stretch=True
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
            "noise_columns": slider(
                tr("noise columns"),
                SliderScale(1, MAX_NOISE_COLUMNS, 100, log=True),
                _format_count,
                name_width=_LONG_NAME_WIDTH,
            ),
            "correlation": slider(
                tr("correlation"), SliderScale(0, MAX_CORRELATION, 99), number, name_width=_LONG_NAME_WIDTH
            ),
        }
        self._explain_controls()
        top = row(self.preset, self.reseed, gap=4)
        top.setStretch(0, 1)
        self.setLayout(column(self.kind, top, *self.rows.values(), gap=3))
        self.kind.chosen.connect(self._switch_kind)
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
                self.kind.buttons["table"]: tr("Many columns: let the penalty choose which of them to use."),
                self.rows["noise_columns"]: tr("The number of columns on which the target does not depend."),
                self.rows["correlation"]: tr(
                    "How closely each noise column follows one of the useful columns."
                ),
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
        return self._recipes[_kind_of(self._model.scene)]

    def _refresh(self) -> None:
        scene = self._model.scene
        kind = _kind_of(scene)
        state = scene.recipe, kind, len(scene.train), len(scene.test)
        if state == self._shown_state:
            return
        self._shown_state = state
        self._recipes[kind] = scene.recipe or self._recipe
        if kind != self._kind:
            self._kind = self.kind.value = kind
            presets = {name: translate(preset.title) for name, preset in _PRESETS[kind].items()}
            self.preset.set_options(presets if kind == "table" else {**presets, "empty": tr("Empty canvas")})
            self.rows["noise"].rename(tr("noise") if kind == "classes" else tr("noise σ²"))
        for field, slider_row in self.rows.items():
            # The user's own table has no recipe, and only the number of its rows says anything about it.
            is_own_table = kind == "table" and scene.recipe is None
            slider_row.setVisible(field == "count" if is_own_table else field in _FIELDS[kind])
        if scene.recipe is not None:
            self.preset.value = scene.recipe.name
        else:
            self.preset.value = None if scene.point_count else "empty"
        self.reseed.setEnabled(scene.recipe is not None)
        has_order = kind == "regression" and CURVES[self._recipe.name].has_order
        for field, slider_row in self.rows.items():
            slider_row.setEnabled(scene.recipe is not None and (field != "order" or has_order))
            own_count = field == "count" and scene.recipe is None
            slider_row.show_value(len(scene.train) if own_count else getattr(self._recipe, field))

    def _switch_kind(self, kind: Kind) -> None:
        """Go back to the last scene of this kind, as it was left, or else to its opening scene."""
        model = self._model
        if kind != _kind_of(model.scene):
            earlier = (scene for scene in earlier_scenes(model.history) if _kind_of(scene) == kind)
            model.edit(_SWITCH_NAMES[kind], next(earlier, None) or _OPENING_SCENES[kind]())

    def _choose_preset(self, name: str) -> None:
        if name == "empty":
            edits.clear(self._model)
        else:
            edits.generate(
                self._model, Recipe.of_table(name) if name in TABLES else replace(self._recipe, name=name)
            )

    def _reseed(self) -> None:
        self._model.edit(Text("Generate points"), self._redrawn(seed=self._recipe.seed + 1))

    def _set_recipe_field(self, field: str, value: float) -> None:
        scene = self._redrawn(**{field: round(value) if field in _WHOLE_FIELDS else value})
        self._model.preview(Text("Generate points"), scene)

    def _redrawn(self, **changes: Any) -> Scene:
        """Return the scene drawn with these changes to its recipe. An unstandardized table stays so."""
        before = self._model.scene
        scene = Scene.generated(replace(self._recipe, **changes), before.settings)
        if scene.is_table:
            scene = scene.configured(degree=min(before.settings.degree, scene.max_degree))
            if not before.is_scaled:
                scene = scene.rescaled("none")
        return scene
