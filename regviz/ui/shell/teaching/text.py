"""Turns a lesson's texts and LaTeX formulas into something to draw, on screen or on paper.

A text may hold *live numbers*: names in braces, such as {lambda}, that stand for facts about the fit.
"""

from __future__ import annotations

import html
import re
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QTextDocument
from PySide6.QtSvg import QSvgRenderer

from regviz.lessons.facts import FACTS, PLACEHOLDER, is_fact, value_of
from regviz.lessons.formulas import formula_fault, inline_faults, typeset
from regviz.lessons.lesson import LessonStep, LocalizedText, in_language
from regviz.lessons.markup import INLINE_FORMULA, live_names
from regviz.scene.conventions import CONVENTION, lambda_unit
from regviz.scene.view import View
from regviz.studies.solution import Solution
from regviz.ui.panels.base.lambda_text import lam_with_source
from regviz.ui.shell.language import current_language
from regviz.ui.shell.teaching.inline_formulas import enable_formulas, formula_html
from regviz.ui.widgets.text import number, percent
from regviz.ui.widgets.theme import Theme, font


def in_current_language(words: LocalizedText) -> str:
    """Return a text that has several translations in the language of the window."""
    return in_language(words, current_language())


def plain_text(words: LocalizedText, solution: Solution | None, view: View) -> str:
    """Return the words as plain text, with each {name} of a live number replaced by its value."""
    return PLACEHOLDER.sub(
        lambda match: _format_fact(match[1], solution, view) if is_fact(match[1]) else match[0],
        in_current_language(words),
    )


def choice_wordings(step: LessonStep) -> list[str]:
    """Return each choice of the step's question as plain text, with the numbers that the step opens with."""
    choices = step.question.choices if step.question else ()
    solution = step.stage.solution if any(map(live_names, choices)) else None
    return [plain_text(choice, solution, step.stage.view) for choice in choices]


def rich_text_at_start(words: LocalizedText, step: LessonStep, theme: Theme) -> str:
    """Return `rich_text` for the scene that the step opens with, whatever is on screen now."""
    solution = step.stage.solution if live_names(words) else None
    return rich_text(words, solution, step.stage.view, theme)


def rich_text(words: LocalizedText, solution: Solution | None, view: View, theme: Theme) -> str:
    """Return the words as HTML, with their live numbers highlighted. The markup is **bold** and $LaTeX$."""

    def highlighted_value(match: re.Match[str]) -> str:
        if not is_fact(match[1]):
            return match[0]
        return (
            f'<b style="color: {theme.constraint}">{html.escape(_format_fact(match[1], solution, view))}</b>'
        )

    text = in_current_language(words)
    faults = inline_faults(text)
    # Every second part is a formula.
    parts = INLINE_FORMULA.split(text)
    parts[::2] = [PLACEHOLDER.sub(highlighted_value, html.escape(prose)) for prose in parts[::2]]
    parts[1::2] = [
        html.escape(f"${latex}$") if faults[latex] else formula_html(latex) for latex in parts[1::2]
    ]
    return re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", "".join(parts))


def with_formula(markup: str, latex: str) -> tuple[str, str]:
    """Return a step's HTML and its formula. A formula that cannot be typeset moves into the HTML as text."""
    if latex and formula_fault(latex):
        return f"{markup}<br>{html.escape(latex)}", ""
    return markup, latex


def _format_fact(name: str, solution: Solution | None, view: View) -> str:
    value = value_of(name, solution, view)
    if value is None:
        return "–"
    if name == "lambda" and solution is not None:
        return lam_with_source(value, lambda_unit(CONVENTION.read(view.options), solution.scene))
    kind = FACTS[name].kind if name in FACTS else "number"
    if kind == "share":
        return percent(value)
    return f"{value:,.0f}" if kind == "count" else number(value)


def text_document(markup: str, text_colour: str, size: int, width: float) -> QTextDocument:
    """Return the HTML laid out at this font size and width, both in pixels."""
    document = QTextDocument()
    document.setDefaultFont(font(size))
    document.setDocumentMargin(0)
    if "<img" in markup:
        enable_formulas(document)
    document.setHtml(f'<div style="color: {text_colour}">{markup}</div>')
    document.setTextWidth(width)
    return document


def draw_document(painter: QPainter, document: QTextDocument, corner: QPointF) -> None:
    """Draw the document with its top left corner at this position."""
    painter.save()
    painter.translate(corner)
    document.drawContents(painter)
    painter.restore()


@lru_cache(maxsize=16)
def _renderer(latex: str, text_colour: str) -> QSvgRenderer:
    return QSvgRenderer(typeset(latex, text_colour))


def formula_size(latex: str, room: QSizeF) -> QSizeF:
    """Return the formula's natural size, scaled down if it does not fit in `room`."""
    if not latex:
        return QSizeF(0, 0)
    size = _renderer(latex, "#000000").viewBoxF().size().expandedTo(QSizeF(1, 1))
    return size * min(1.0, room.width() / size.width(), room.height() / size.height())


def draw_formula(painter: QPainter, latex: str, text_colour: str, room: QRectF) -> None:
    """Draw the formula in the middle of `room`, at the size that `formula_size` gives."""
    if latex:
        box = QRectF(QPointF(), formula_size(latex, room.size()))
        box.moveCenter(room.center())
        _renderer(latex, text_colour).render(painter, box)
