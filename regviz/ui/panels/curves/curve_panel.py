"""What the panels for curves share."""

from __future__ import annotations

from functools import partial

from regviz.core.text import Text
from regviz.model import edits
from regviz.scene.scene import Scene
from regviz.ui.kit.words import say, tr
from regviz.ui.panels.panel import Panel


class CurvePanel(Panel):
    @classmethod
    def suits(cls, scene: Scene) -> bool:
        return scene.is_curve

    def curve_scene(self, least: int = 1) -> Scene | None:
        """The scene, if it is a curve with this many points. Otherwise the panel is blocked and says why."""
        scene = self.model.scene
        if not scene.is_curve:
            self.block(tr("This panel is for a curve."))
        elif len(scene.train) < least:
            self.block(tr("Place more points: this takes at least {count}.", count=least))
        else:
            self.unblock()
            return scene
        return None

    def offer_scaling(self, obstacle: Text) -> None:
        """For points whose powers overflow, which is all that a fit of a curve can refuse."""
        self.block(say(obstacle), tr("Scale x to [−1, 1]"), partial(edits.rescale, self.model, True))
