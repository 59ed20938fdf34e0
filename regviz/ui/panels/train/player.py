"""The one descent that several panels show, and the clock that plays it."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent

from regviz.core.fit import Fit
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.options import Option
from regviz.scene.scene import Scene
from regviz.studies.train.descent import Descent, Plan, study_descent
from regviz.studies.train.walk import FIRST_STEPS, KEPT_STEPS, LENGTHS, row_of
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.remedies import use_l1
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import Theme

STEP = Option("descent.step", 100, limits=(0, LENGTHS[-1]))
RATE = Option("descent.rate", 0.0, limits=(0, 1000))
LENGTH = Option("descent.length", LENGTHS[1], options=LENGTHS)
HOLD_OUT = Option("descent.hold_out", True)

_FRAME_MS = 33
# Playing starts at this many steps a second, and later adds this share of the steps so far each second.
_SLOWEST, _GROWTH = 5.0, 0.7


def first_steps(model: SolverModel) -> int:
    """How far a first result should reach. During a drag only finished ones are shown."""
    return model.option(LENGTH) if model.in_gesture else max(FIRST_STEPS, model.option(STEP))


class Player(QObject):
    """It belongs to the model, and works only while one of its panels can be seen."""

    playing_changed = Signal()

    def __init__(self, model: SolverModel) -> None:
        super().__init__(model)
        self._model = model
        self.study: Study[Descent] = model.studies["descent"]
        self._viewers: set[int] = set()
        self._position = 0.0
        self._clock, self._timer = QElapsedTimer(), QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._tick)

    @staticmethod
    def of(model: SolverModel) -> Player:
        return model.findChild(Player) or Player(model)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def seen(self, panel: Panel, visible: bool) -> None:
        (self._viewers.add if visible else self._viewers.discard)(id(panel))
        if not self._viewers:
            self.pause()
            self.study.stop()

    def ask(self, scene: Scene, fit: Fit) -> None:
        model, shown = self._model, self.study.result
        plan = Plan(model.option(RATE), model.option(LENGTH), model.option(HOLD_OUT))
        plane_view = model.view.plane_view
        pair = plane_view.pair if plane_view.paired_by_user else None
        key = (scene.train, scene.scale, scene.settings, plan, pair)
        if shown is not None and model.in_gesture:
            pair = shown.pair
        self.study.run(key, partial(study_descent, scene, fit, plan, pair, first_steps(model)))

    def toggle(self) -> None:
        descent = self.study.result
        if self.playing or descent is None:
            self.pause()
            return
        if descent.finished and self._model.option(STEP) >= descent.steps[-1]:
            self._model.set_option(STEP, 0)
        self._clock.start()
        self._timer.start()
        self.playing_changed.emit()

    def pause(self) -> None:
        if self.playing:
            self._timer.stop()
            self.playing_changed.emit()

    def go_to(self, step: float) -> None:
        self.pause()
        self._show(step)

    def step(self, rows: int = 1) -> None:
        """To a neighbouring kept step."""
        if (descent := self.study.result) is not None:
            row = row_of(descent.steps, self._model.option(STEP)) + rows
            self.go_to(descent.steps[min(max(row, 0), len(descent.steps) - 1)])

    def _show(self, step: float) -> None:
        step = min(max(round(step), 0), self._model.option(LENGTH))
        self._model.set_option(STEP, int(KEPT_STEPS[row_of(KEPT_STEPS, step)]))

    def _tick(self) -> None:
        descent, step = self.study.result, self._model.option(STEP)
        if descent is None or (step >= descent.steps[-1] and not self.study.running):
            self.pause()
            return
        if row_of(KEPT_STEPS, round(self._position)) != row_of(KEPT_STEPS, step):
            self._position = step
        seconds = min(self._clock.restart() / 1000, 0.2)
        self._position += seconds * max(_SLOWEST, _GROWTH * self._position)
        self._position = min(self._position, max(step, int(descent.steps[-1])))
        self._show(self._position)


class PlayButton(Button):
    def __init__(self, player: Player) -> None:
        super().__init__(tr("Play"), player.toggle, icon="play")
        self._player = player
        self.setFlat(False)
        player.playing_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        text = tr("Pause") if self._player.playing else tr("Play")
        self.set_icon("pause" if self._player.playing else "play")
        self.setText(text)
        self.setToolTip(text)


class DescentViewer(Panel):
    """A panel that shows the player's descent. A subclass gives `show_descent`."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.player = Player.of(model)
        self._drawn_for: object = None
        self.player.study.changed.connect(self._show_result)
        self.follow(model.solved, model.options_changed, model.gesture_ended)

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
            self.player.ask(*found)
        self._show_result()

    def showEvent(self, event: QShowEvent) -> None:
        self.player.seen(self, True)
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        # Unlike other panels, it leaves its study running for the others that show it.
        self.player.seen(self, False)
        self._drawn_for = None

    def _show_result(self) -> None:
        model, study = self.model, self.player.study
        if study.result is None or not self.isVisible() or not self.obstacle.isHidden():
            self._drawn_for = None
            return
        # A drag brings many fits for each descent, and they must not cost a repaint.
        sizes = [plot.size() for plot in self.plots()]
        state = (study.result, study.running, model.view.options, model.in_gesture, sizes)
        if state != self._drawn_for:
            self._drawn_for = state
            self.show_descent(study.result, row_of(study.result.steps, model.option(STEP)))
