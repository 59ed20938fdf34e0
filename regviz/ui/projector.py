"""The projector mode: the same widgets, laid out in less room and magnified to fill the screen."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from regviz.ui.kit.theme import Theme, colour, font, palette, style_sheet

ROOM = QSize(1092, 614)


def zoom_for(screen: QSize) -> float:
    return max(1.0, min(screen.width() / ROOM.width(), screen.height() / ROOM.height()))


class Magnifier(QGraphicsView):
    def __init__(self, content: QWidget, theme: Theme) -> None:
        super().__init__()
        self._content = content
        content.setFont(font())
        content.setPalette(palette(theme))
        content.setStyleSheet(style_sheet(theme))
        self.setScene(scene := QGraphicsScene(self))
        scene.addWidget(content).setFocus()
        self.setBackgroundBrush(colour(theme.window))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Files that are dropped go to the window.
        self.setAcceptDrops(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = zoom_for(self.size())
        self._content.setProperty("zoom", zoom)
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self._content.setFixedSize(int(self.width() / zoom), int(self.height() / zoom))
        self.setSceneRect(self._content.rect())
        super().resizeEvent(event)
