"""Shows widgets at another scale: magnified for larger text, or shrunk to fit a small screen."""

from __future__ import annotations

import math

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from regviz.ui.widgets.style_sheet import apply_theme
from regviz.ui.widgets.theme import Theme, colour

# The size at which projector mode is laid out. A screen of 1366 × 768 magnifies it by 1.4.
PROJECTOR_ROOM = QSize(975, 548)


class Magnifier(QGraphicsView):
    """Lays out `content` at a size of at least `room`, and scales it to fill this view.

    The scale is at most `most_zoom`, so a larger view then gives the content more room.
    """

    def __init__(self, content: QWidget, theme: Theme, room: QSize, most_zoom: float = math.inf) -> None:
        super().__init__()
        self._content = content
        self._room = room
        self._most_zoom = most_zoom
        apply_theme(content, theme)
        scene = QGraphicsScene(self)
        self.setScene(scene)
        scene.addWidget(content).setFocus()
        self.setBackgroundBrush(colour(theme.window))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Files that are dropped go to the window.
        self.setAcceptDrops(False)

    def showEvent(self, event: QShowEvent) -> None:
        self._content.show()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        # Otherwise the panels would be hidden only when the scene is destroyed, after their model.
        if not event.spontaneous():
            self._content.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = min(self.width() / self._room.width(), self.height() / self._room.height())
        zoom = max(0.1, min(fitting, self._most_zoom))
        # Plots read this property, to trace their lines finely enough.
        self._content.setProperty("zoom", zoom)
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self._content.setFixedSize(int(self.width() / zoom), int(self.height() / zoom))
        self.setSceneRect(self._content.rect())
        super().resizeEvent(event)
