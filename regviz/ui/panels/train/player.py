"""What the panels that show the descent share: its request, and the button that plays it."""

from __future__ import annotations

from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent

from regviz.core.fit import Fit
from regviz.model.playback import Playback
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.train.descent import Descent, Plan, study_descent
from regviz.studies.train.options import HOLD_OUT, LENGTH, RATE, STEP
from regviz.studies.train.walk import FIRST_STEPS, row_of
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.remedies import use_l1
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import Theme


def first_steps(model: SolverModel) -> int:
    """How far a first result should reach. During a drag only finished ones are shown."""
    return model.option(LENGTH) if model.in_gesture else max(FIRST_STEPS, model.option(STEP))


class PlayButton(Button):
    def __init__(self, playback: Playback) -> None:
        super().__init__(tr("Play"), playback.toggle, icon="play")
        self._playback = playback
        self.setFlat(False)
        playback.playing_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        text = tr("Pause") if self._playback.playing else tr("Play")
        self.set_icon("pause" if self._playback.playing else "play")
        self.setText(text)
        self.setToolTip(text)


class DescentViewer(Panel):
    """A panel that shows the descent of `model.playback`. A subclass gives `show_descent`."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._drawn_for: object = None
        self.model.playback.study.changed.connect(self._show_result)
        self.refresh_on(model.solved, model.options_changed, model.gesture_ended)

    def show_descent(self, descent: Descent, row: int) -> None:
        raise NotImplementedError

    def can_show(self, fit: Fit) -> bool:
        """If not, it has blocked the panel."""
        return True

    def refresh(self) -> None:
        found = self.solved()
        if found and not found[1].penalty.convex:
            reason = tr("L0 counts weights. A count has no slope, so gradient descent cannot follow it.")
            self.block(reason, use_l1(self.model))
        elif found and self.can_show(found[1]):
            self.unblock()
            self._request_descent(*found)
        self._show_result()

    def showEvent(self, event: QShowEvent) -> None:
        self.model.playback.study.add_viewer(self)
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        # Unlike other panels, it leaves its study running for the others that show it.
        self.model.playback.study.remove_viewer(self)
        self._drawn_for = None

    def _request_descent(self, scene: Scene, fit: Fit) -> None:
        model, study = self.model, self.model.playback.study
        plan = Plan(model.option(RATE), model.option(LENGTH), model.option(HOLD_OUT))
        plane_view = model.view.plane_view
        pair = plane_view.pair
        key = (scene.train, scene.scale, scene.settings, plan, pair)
        if study.result is not None and model.in_gesture:
            pair = study.result.pair
        study.run(key, partial(study_descent, scene, fit, plan, pair, first_steps(model)))

    def _show_result(self) -> None:
        model, study = self.model, self.model.playback.study
        if study.result is None or not self.isVisible() or not self.obstacle.isHidden():
            self._drawn_for = None
            return
        # A drag brings many fits for each descent, and they must not cost a repaint.
        sizes = [plot.size() for plot in self.plots()]
        state = (study.result, study.running, model.view.options, model.in_gesture, sizes)
        if state != self._drawn_for:
            self._drawn_for = state
            self.show_descent(study.result, row_of(study.result.steps, model.option(STEP)))
