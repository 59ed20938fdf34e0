"""The same widgets at another scale: magnified for a projector, or shrunk to fit a small screen."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from regviz.ui.widgets.style_sheet import apply_theme
from regviz.ui.widgets.theme import Theme, colour

PROJECTOR_ROOM = QSize(1092, 614)


class Magnifier(QGraphicsView):
    """The content gets at least `room`, and is scaled to fill the view."""

    def __init__(self, content: QWidget, theme: Theme, room: QSize) -> None:
        super().__init__()
        self._content, self._room = content, room
        apply_theme(content, theme)
        self.setScene(scene := QGraphicsScene(self))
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
        # The scene would tell the panels only as it is destroyed, when their model has gone.
        if not event.spontaneous():
            self._content.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = max(0.1, min(self.width() / self._room.width(), self.height() / self._room.height()))
        self._content.setProperty("zoom", zoom)
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self._content.setFixedSize(int(self.width() / zoom), int(self.height() / zoom))
        self.setSceneRect(self._content.rect())
        super().resizeEvent(event)
