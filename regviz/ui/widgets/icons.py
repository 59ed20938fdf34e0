"""Line icons, as SVG paths on a 20 × 20 grid.

They are painted over a widget after Qt has drawn it. A `QIcon`, or an image in the style sheet, would be
drawn as a bitmap: blurred in projector mode, and not a vector in an exported figure.
"""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPalette
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

_SIDE = 18
_PATHS = {
    "add": "M10 4v12M4 10h12",
    "spray": "M5 9h6v8H5zM7 9V6h2v3M12 5h.1M15 3h.1M15 7h.1M17.5 5h.1",
    "erase": "M8 16l-4.5-4.5 8-8 5.5 5.5-7 7zM7 8l5.5 5.5M10 16h7",
    "flip": "M4 7h12l-3-3M16 13H4l3 3",
    "select": "M4 7V4h3M13 4h3v3M16 13v3h-3M7 16H4v-3M9.5 4h1M9.5 16h1M4 9.5v1M16 9.5v1",
    "pan": "M10 3v14M3 10h14M8 5l2-2 2 2M8 15l2 2 2-2M5 8l-2 2 2 2M15 8l2 2-2 2",
    "home": "M3 10l7-6.5 7 6.5M5 9v7.5h10V9",
    "clear": "M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6l.7-10.5M8.7 9v4.5M11.3 9v4.5",
    "again": "M16 10a6 6 0 1 1-2-4.5M14.5 2.5v3.5H11",
    "grow": "M12 4h4v4M8 16H4v-4M16 4l-4.5 4.5M4 16l4.5-4.5",
    "shrink": "M11.5 4.5v4h4M8.5 15.5v-4h-4M16.5 3.5l-5 5M3.5 16.5l5-5",
    "down": "M6 8l4 4 4-4",
    "right": "M8 6l4 4-4 4",
    "tick": "M5.5 10.5l3 3 6-7",
    "close": "M5.5 5.5l9 9M14.5 5.5l-9 9",
    "play": "M6.5 4.5v11l9-5.5z",
    "pause": "M7 5v10M13 5v10",
    "step": "M5 5v10l7.5-5zM15 5v10",
    "pin": "M7 3.5h6M8 3.5v5l-3 3.5h10l-3-3.5v-5M10 12v5",
}


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    style = f'fill="none" stroke="{colour}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"'
    return QSvgRenderer(f'<svg viewBox="0 0 20 20"><path {style} d="{_PATHS[name]}"/></svg>'.encode())


def paint_icon(widget: QWidget, name: str, role: QPalette.ColorRole, area: QRectF) -> None:
    """Paint the named icon in the middle of `area`, in this colour of the widget's palette."""
    box = QRectF(0, 0, _SIDE, _SIDE)
    box.moveCenter(area.center())
    with QPainter(widget) as painter:
        _renderer(name, widget.palette().color(role).name()).render(painter, box)
