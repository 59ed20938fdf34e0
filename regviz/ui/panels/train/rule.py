"""The update rule of one weight, in three lines: its letters, its numbers and what each part means."""

from __future__ import annotations

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.studies.train.descent import Descent
from regviz.ui.panels.base.terms import weight_name
from regviz.ui.widgets.painting import CENTRED, draw_box, smooth_painter
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BODY, SMALL, Theme, colour, font, text_size

_SIZE, _GAP = BODY + 1, 6


class Part(NamedTuple):
    """`tint` names a colour of the theme. `room` keeps the rule still while its numbers change."""

    letters: str
    numbers: str
    meaning: str = ""
    tint: str = "text"
    room: float = 0


def kept_share(decay: float) -> str:
    """1 − decay, with enough digits to differ from 1."""
    if 0 < decay < 1e-6:
        return f"(1 − {number(decay, 2)})"
    return number(1 - decay, max(3, 2 - math.floor(math.log10(decay or 1))))


def _operand(value: float) -> str:
    return f"({number(value)})" if value < 0 else number(value)


def _telling_digits(before: float, after: float) -> int:
    """Enough to show a step, unless it is all but nothing."""
    return next((each for each in (4, 5, 6) if number(before, each) != number(after, each)), 4)


def rule_parts(descent: Descent, row: int) -> list[Part]:
    update = descent.update(row)
    w = weight_name(descent.pair[0]) if descent.pair else "b"
    price = "ηλ" if descent.watched_factor == 1 else "ηλγ"
    mixed = bool(update.decay and update.threshold)
    slope, digits = "∂E/∂" + w, _telling_digits(update.weight, update.result)
    now = number(update.weight, digits)
    now = f"({now})" if update.decay and update.weight < 0 else now
    parts = [
        Part(w, now, tr("now"), room=62),
        Part("−", "−"),
        Part(
            f"η × {slope}", f"{number(update.rate)} × {_operand(update.slope)}", tr("downhill"), "loss", 112
        ),
    ]
    if update.decay:
        letters = f"(1 − 2{price}(1 − mix))" if mixed else f"(1 − 2{price})"
        parts[:0] = [
            Part(letters, kept_share(update.decay), tr("weight decay"), "constraint"),
            Part("×", "×"),
        ]
    if update.threshold:
        amount = f"{price} × mix" if mixed else price
        parts = [
            Part("shrink(", "shrink(", tint="constraint"),
            *parts,
            Part(",", ","),
            Part(amount, number(update.threshold), tr("towards 0"), "constraint"),
            Part(")", ")", tint="constraint"),
        ]
    return [Part(w, number(update.result, digits), tr("next"), room=56), Part("←", "="), *parts]


class Rule(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.parts: list[Part] = []
        self.setAccessibleName(tr("Update rule"))
        self.setFixedHeight(54)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_parts(self, parts: list[Part]) -> None:
        if parts != self.parts:
            self.parts = parts
            self.setAccessibleDescription(" ".join(part.numbers for part in parts))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, widths = self._theme, [_width(part) for part in self.parts]
        shrink = min(1.0, (self.width() - 8) / (sum(widths) or 1))
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(self.rect()), theme.sunken)
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(shrink, shrink)
            left = -sum(widths) / 2
            for part, width in zip(self.parts, widths, strict=True):
                tint = getattr(theme, part.tint)
                for text, top, face, shade in (
                    (part.letters, -25, font(_SIZE, bold=True), tint),
                    (part.numbers, -8, font(_SIZE), tint),
                    (part.meaning, 8, font(SMALL), theme.muted if part.tint == "text" else tint),
                ):
                    painter.setFont(face)
                    painter.setPen(colour(shade))
                    painter.drawText(QRectF(left, top, width, 18), CENTRED, text)
                left += width


def _width(part: Part) -> float:
    lines = (
        text_size(part.letters, _SIZE, True),
        text_size(part.numbers, _SIZE),
        text_size(part.meaning, SMALL),
    )
    return max(part.room, *(width for width, _ in lines)) + _GAP
