"""A lesson's words and formulas, laid out for the screen or for paper."""

from __future__ import annotations

import html
import re
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QTextDocument
from PySide6.QtSvg import QSvgRenderer

from regviz.lessons.facts import FACTS, PLACEHOLDER, is_fact, value_of
from regviz.lessons.formulas import typeset
from regviz.lessons.lesson import LessonStep, LocalizedText, in_language
from regviz.scene.view import View
from regviz.studies.solution import Solution
from regviz.ui.shell.language import current_language
from regviz.ui.widgets.text import number, percent
from regviz.ui.widgets.theme import Theme, font


def plain(words: LocalizedText) -> str:
    return in_language(words, current_language())


def filled_in(words: LocalizedText, solution: Solution | None, view: View) -> str:
    """Return the words as plain text, with each {name} of a live number replaced by its value."""
    return PLACEHOLDER.sub(
        lambda match: _spelled(match[1], solution, view) if is_fact(match[1]) else match[0], plain(words)
    )


def as_opened(words: LocalizedText, step: LessonStep) -> str:
    """Return the words with the numbers of the scene that the step opens with, whatever is on screen."""
    solution = step.stage.solution if PLACEHOLDER.search(plain(words)) else None
    return filled_in(words, solution, step.stage.view)


def marked_up(words: LocalizedText, solution: Solution | None, view: View, theme: Theme) -> str:
    """As rich text, with its live numbers. Of the author's own markup only **bold** counts."""

    def live(match: re.Match[str]) -> str:
        return f'<b style="color: {theme.constraint}">{html.escape(_spelled(match[1], solution, view))}</b>'

    return PLACEHOLDER.sub(live, re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", html.escape(plain(words))))


def _spelled(name: str, solution: Solution | None, view: View) -> str:
    value = value_of(name, solution, view)
    if value is None:
        return "–"
    kind = FACTS[name].kind if name in FACTS else "number"
    if kind == "share":
        return percent(value)
    return f"{value:,.0f}" if kind == "count" else number(value)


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
