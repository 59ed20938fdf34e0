"""The base class of the panels that draw a study in the geometry's plane of weights."""

from __future__ import annotations

from regviz.core.fit import Fit
from regviz.core.text import InputError
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import constrained_count
from regviz.studies.geometry.framing import Framing
from regviz.studies.geometry.geometry import Geometry
from regviz.studies.geometry.plane_choice import PlaneChoice
from regviz.studies.geometry.two_weights import two_weight_settings
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.study_panel import Result, StudyPanel
from regviz.ui.panels.geometry.plot import rest_axis_tip, weight_axis_tip
from regviz.ui.panels.geometry.text import axis_titles
from regviz.ui.plotting.axis import Axis
from regviz.ui.widgets.text import tr


class PlanePanel(StudyPanel[Result]):
    """While it is blocked, it shows the user's points with two weights and a penalty that constrains them."""

    _example: tuple[Scene, Scene] | None = None

    def require_plane(self) -> tuple[Scene, Fit]:
        """Return the solved scene and its fit. Raise `Blocked` if there are too few weights for a plane."""
        scene, fit = self.require_fit()
        if constrained_count(fit) < 2:
            raise Blocked(tr("This picture needs at least two weights under the penalty."))
        return scene.without_test_points(), fit

    def plane_choice(self, shown: Geometry | None, framing: Framing | None = None) -> PlaneChoice:
        """Return the choice that continues from what this panel shows, or at rest from the geometry panel."""
        model = self.model
        present = None if shown is None else shown.plane.axis_weights
        if model.plane is not None and not (model.in_gesture and present):
            present = model.plane.axis_weights
        return PlaneChoice(model.view.plane_view.pair, not model.in_gesture, present, framing)

    def example_scene(self) -> Scene | None:
        solution = self.model.solution
        if solution is None or solution.fit is None:
            return None
        scene = solution.scene
        # Choosing the example takes a few fits, so it is kept while the scene stays the same.
        if self._example is None or self._example[0] != scene:
            try:
                self._example = scene, scene.with_settings(two_weight_settings(scene))
            except InputError:
                return None
        return self._example[1]


def plane_axes(geometry: Geometry, *, short: bool = False) -> list[Axis]:
    """Return the horizontal and the vertical axis of a geometry's plane."""
    axes = [Axis(title, tip=weight_axis_tip()) for title in axis_titles(geometry)]
    if geometry.plane.has_rest:
        axes[0] = Axis(tr("s, the other weights") if short else axes[0].title, tip=rest_axis_tip())
    return axes
