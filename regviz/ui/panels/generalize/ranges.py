"""Marking where a model underfits and where it overfits."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from regviz.scene.frame import Frame
from regviz.ui.kit.buttons import CENTRED
from regviz.ui.kit.chart import Span
from regviz.ui.kit.ink import Ink, text_size
from regviz.ui.kit.theme import SMALL, colour, font


def _outside(ink: Ink, good: Span) -> list[Span]:
    return [(ink.axes.frame.left, good[0]), (good[1], ink.axes.frame.right)]


def shade_ranges(ink: Ink, good: Span) -> None:
    """What lies to either side of the good range. An end may be infinite."""
    frame = ink.axes.frame
    for low, high in _outside(ink, good):
        if low < high:
            ink.box(Frame(low, high, frame.bottom, frame.top), colour(ink.theme.contour, 0.2))


def name_ranges(ink: Ink, good: Span, *names: str, first_below: bool = False) -> None:
    """Along the top, or the first along the bottom; upright in a range too narrow for its name."""
    edges = (ink.axes.frame.bottom if first_below else ink.axes.frame.top, ink.axes.frame.top)
    for (low, high), words, edge in zip(_outside(ink, good), names, edges, strict=True):
        (width, height), room = text_size(words, SMALL + 1), (high - low) * ink.axes.scale[0]
        if height <= room <= 0.75 * width:
            write_upright(ink, (low + high) / 2, words)
        elif room > 0:
            ink.label(((low + high) / 2, edge), words, ink.theme.muted, (0, -1), size=SMALL + 1)


def write_upright(ink: Ink, x: float, words: str) -> None:
    """In the lower part of the canvas."""
    painter, canvas, (width, height) = ink.painter, ink.axes.canvas, text_size(words, SMALL + 1)
    painter.save()
    painter.translate(
        min(ink.axes.point((x, 0)).x(), canvas.right() - height / 2), canvas.top() + 0.63 * canvas.height()
    )
    painter.rotate(-90)
    painter.fillRect(
        box := QRectF(-width / 2 - 3, -height / 2, width + 6, height), colour(ink.theme.panel, 0.7)
    )
    painter.setFont(font(SMALL + 1))
    painter.setPen(colour(ink.theme.muted))
    painter.drawText(box, CENTRED, words)
    painter.restore()
