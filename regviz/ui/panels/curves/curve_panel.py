"""The base class of the panels that need a curve, which is a regression on one input."""

from __future__ import annotations

from regviz.core.text import Text
from regviz.scene.generators import CURVE_RECIPE
from regviz.scene.needs import Needs
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.remedies import use_scaling
from regviz.ui.panels.base.study_panel import Result, StudyPanel
from regviz.ui.plotting.axis import LEFT_WIDTH
from regviz.ui.plotting.chart import Chart
from regviz.ui.widgets.layout import LayoutItem, row
from regviz.ui.widgets.text import tr, translate

_EXAMPLE_SETTINGS = Settings(degree=10, basis="legendre", penalty="l2", strength=1e-3)


class CurvePanel(StudyPanel[Result]):
    """It reads the scene as soon as it changes, since its study makes no use of the solved fit."""

    needs = Needs(tasks=("regression",), input_counts=(1,))

    def assemble(self, tools: list[LayoutItem], *body: LayoutItem) -> None:
        super().assemble(tools, *body)
        self.refresh_on(self.model.scene_changed)

    def example_scene(self) -> Scene:
        return Scene.generated(CURVE_RECIPE, _EXAMPLE_SETTINGS)

    def require_curve(self, least_points: int = 1) -> Scene:
        """Return the scene. Raise `Blocked` unless it is a curve with at least this many points."""
        scene = self.model.scene
        if not self.needs.met_by(scene):
            raise Blocked(tr("This panel is for a curve."))
        if len(scene.train) < least_points:
            raise Blocked(tr("Place more points: this takes at least {count}.", count=least_points))
        return scene

    def require_no_obstacle(self, obstacle: Text | None) -> None:
        """Raise `Blocked` if the study reported that the powers of x overflow."""
        if obstacle is not None:
            raise Blocked(translate(obstacle), use_scaling(self.model))


def aligned_with_plot(item: LayoutItem, chart: Chart) -> LayoutItem:
    """Return the item with a left margin as wide as the chart's y axis, so that it centres on the plot."""
    layout = row(item)
    layout.setContentsMargins(chart.left_margin or LEFT_WIDTH, 0, 0, 0)
    return layout
