"""The degree slider."""

from __future__ import annotations

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.ui.widgets.sliders import SliderRow, SliderScale
from regviz.ui.widgets.text import tooltip, tr


class DegreeSlider(SliderRow):
    """Sets the scene's polynomial degree, with one step of undo for each drag, and follows the scene."""

    def __init__(self, model: SolverModel, name_width: int | None = None) -> None:
        super().__init__(tr("degree"), SliderScale(0, 1, 1), name_width=name_width, value_width=20)
        self._model = model
        self.setToolTip(
            tooltip(
                tr(
                    "The highest power in the model's terms. A higher degree can bend more, and overfits more"
                    " easily."
                )
            )
        )
        self.slider.moved.connect(self._set_degree)
        self.slider.released.connect(model.end_gesture)
        model.scene_changed.connect(self._show_scene)
        self._show_scene()

    def _set_degree(self, degree: float) -> None:
        self._model.preview(Text("Change the degree"), self._model.scene.configured(degree=int(degree)))

    def _show_scene(self) -> None:
        scene = self._model.scene
        if self.slider.maximum() != scene.max_degree:
            self.slider.set_scale(SliderScale(0, scene.max_degree, scene.max_degree))
        self.show_value(scene.settings.degree)
