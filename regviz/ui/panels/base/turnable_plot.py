"""A plot of a 3D picture, which the user turns by dragging or with the arrow keys."""

from __future__ import annotations

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from regviz.model.solver_model import SolverModel
from regviz.scene.options import Option
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.gestures import ARROWS, FollowMouse, Gesture
from regviz.ui.plotting.plot import Plot
from regviz.ui.widgets.theme import Theme

_DEGREES_PER_PIXEL = 0.5
_DEGREES_PER_KEY = 6.0


class TurnablePlot(Plot):
    """The options `turn` and `tilt` hold the camera's angles in degrees. Home restores their defaults."""

    def __init__(
        self, model: SolverModel, theme: Theme, description: str, turn: Option[float], tilt: Option[float]
    ) -> None:
        super().__init__(theme, description, Axis(ticks=()), Axis(ticks=()))
        self.model = model
        self._turn = turn
        self._tilt = tilt
        self.show_axes(False)
        self.show_grid(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def angles(self) -> tuple[float, float]:
        """Return the camera's turn and tilt."""
        return self.model.option(self._turn), self.model.option(self._tilt)

    def begin_gesture(self, event: QMouseEvent) -> Gesture | None:
        if event.button() != Qt.MouseButton.LeftButton:
            return None
        start = event.position()
        turn, tilt = self.angles()

        def follow(position: QPointF) -> None:
            degrees = (position - start) * _DEGREES_PER_PIXEL
            self._look_from(turn - degrees.x(), tilt + degrees.y())

        return FollowMouse(follow)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Home:
            self._look_from(self._turn.default, self._tilt.default)
        elif direction := ARROWS.get(Qt.Key(event.key())):
            turn, tilt = self.angles()
            self._look_from(turn - _DEGREES_PER_KEY * direction[0], tilt + _DEGREES_PER_KEY * direction[1])
        else:
            super().keyPressEvent(event)

    def _look_from(self, turn: float, tilt: float) -> None:
        self.model.set_option(self._turn, (turn + 180) % 360 - 180)
        self.model.set_option(self._tilt, min(max(tilt, 0.0), 90.0))
