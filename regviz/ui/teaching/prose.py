"""A lesson's words and formulas, laid out for the screen or for paper."""

from __future__ import annotations

import html
import re
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QTextDocument
from PySide6.QtSvg import QSvgRenderer

from regviz.lessons.facts import FACTS, PLACEHOLDER, value_of
from regviz.lessons.formulas import typeset
from regviz.lessons.lesson import Words, in_language
from regviz.scene.view import View
from regviz.studies.solution import Solution
from regviz.ui.kit.theme import Theme, font
from regviz.ui.kit.words import number, percent
from regviz.ui.language import current_language


def plain(words: Words) -> str:
    return in_language(words, current_language())


def marked_up(words: Words, solution: Solution | None, view: View, theme: Theme) -> str:
    """As rich text, with its live numbers. Of the author's own markup only **bold** counts."""

    def live(match: re.Match[str]) -> str:
        value, kind = (
            value_of(match[1], solution, view),
            FACTS[match[1]].kind if match[1] in FACTS else "number",
        )
        spelled = (
            "–"
            if value is None
            else percent(value)
            if kind == "share"
            else f"{value:,.0f}"
            if kind == "count"
            else number(value)
        )
        return f'<b style="color: {theme.constraint}">{html.escape(spelled)}</b>'

    return PLACEHOLDER.sub(live, re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", html.escape(plain(words))))


def laid_out(rich_text: str, tint: str, size: int, width: float) -> QTextDocument:
    document = QTextDocument()
    document.setDefaultFont(font(size))
    document.setDocumentMargin(0)
    document.setHtml(f'<div style="color: {tint}">{rich_text}</div>')
    document.setTextWidth(width)
    return document


def draw_document(painter: QPainter, document: QTextDocument, corner: QPointF) -> None:
    painter.save()
    painter.translate(corner)
    document.drawContents(painter)
    painter.restore()


@lru_cache(maxsize=16)
def _renderer(latex: str, tint: str) -> QSvgRenderer:
    return QSvgRenderer(typeset(latex, tint))


def formula_size(latex: str, room: QSizeF) -> QSizeF:
    """Its own size, or less where that does not fit."""
    if not latex:
        return QSizeF(0, 0)
    size = _renderer(latex, "#000000").viewBoxF().size().expandedTo(QSizeF(1, 1))
    return size * min(1.0, room.width() / size.width(), room.height() / size.height())


def draw_formula(painter: QPainter, latex: str, tint: str, room: QRectF) -> None:
    if latex:
        box = QRectF(QPointF(), formula_size(latex, room.size()))
        box.moveCenter(room.center())
        _renderer(latex, tint).render(painter, box)
