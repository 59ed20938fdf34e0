"""What the panels for curves share."""

from __future__ import annotations

from regviz.scene.needs import Needs
from regviz.scene.scene import Scene
from regviz.ui.panels.base.panel import Panel
from regviz.ui.widgets.text import tr


class CurvePanel(Panel):
    needs = Needs(tasks=("regression",), input_counts=(1,))

    def curve_scene(self, least: int = 1) -> Scene | None:
        """The scene, if it is a curve with this many points. Otherwise the panel is blocked and says why."""
        scene = self.model.scene
        if not self.needs.met_by(scene):
            self.block(tr("This panel is for a curve."))
        elif len(scene.train) < least:
            self.block(tr("Place more points: this takes at least {count}.", count=least))
        else:
            self.unblock()
            return scene
        return None
