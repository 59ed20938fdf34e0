"""Drawing LaTeX formulas within the lines of a `QTextDocument`, as shapes in the text's size and colour."""

from __future__ import annotations

from functools import cache, lru_cache

from PySide6.QtCore import QRect, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPyTextObject, QTextDocument, QTextFormat
from PySide6.QtSvg import QSvgRenderer

from regviz.lessons.formulas import CACHED_FORMULAS, FONT_SIZE, typeset

# The maths font's letters look smaller than the text's at the same size.
_ENLARGEMENT = 1.12


def formula_html(latex: str) -> str:
    """Return HTML that stands for the formula, which must have no `formula_fault`."""
    return f'<img src="{latex.encode().hex()}">'


def enable_formulas(document: QTextDocument) -> None:
    """Make the document draw the formulas that `formula_html` has put in it."""
    document.documentLayout().registerHandler(QTextFormat.ObjectTypes.ImageObject, _handler())


class _FormulaHandler(QPyTextObject):
    """Takes the place of Qt's handler for images. An image's name is the LaTeX in hexadecimal.

    Qt stands an image on the baseline. So the size that it is told covers only the part above the baseline.
    """

    def intrinsicSize(self, document: QTextDocument, position: int, text_format: QTextFormat) -> QSizeF:
        box = _box(document, text_format)
        return QSizeF(box.width(), max(-box.top(), 1))

    def drawObject(
        self,
        painter: QPainter,
        room: QRectF | QRect,
        document: QTextDocument,
        position: int,
        text_format: QTextFormat,
    ) -> None:
        box = _box(document, text_format)
        box.moveTo(room.left(), room.bottom() + box.top())
        _renderer(text_format.toImageFormat().name(), text_format.foreground().color().name()).render(
            painter, box
        )


@cache
def _handler() -> _FormulaHandler:
    return _FormulaHandler()


@lru_cache(maxsize=CACHED_FORMULAS)
def _renderer(name: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(typeset(bytes.fromhex(name).decode(), colour, inline=True))


def _box(document: QTextDocument, text_format: QTextFormat) -> QRectF:
    """Return the formula's rectangle in pixels, with the baseline at y = 0."""
    box = _renderer(text_format.toImageFormat().name(), "#000000").viewBoxF()
    scale = _ENLARGEMENT * document.defaultFont().pixelSize() / FONT_SIZE
    return QRectF(box.topLeft() * scale, box.size() * scale)
