"""One weight's next step of gradient descent, as a table that is read from left to right."""

from __future__ import annotations

import math
from typing import NamedTuple

from regviz.studies.train.descent import Descent
from regviz.ui.panels.base.terms import weight_name
from regviz.ui.widgets.table import TableRow, TextTable
from regviz.ui.widgets.text import number, tooltip, tr
from regviz.ui.widgets.theme import Theme


class RulePart(NamedTuple):
    """One column of the table: what an operation means, its formula, and the same with numbers."""

    meaning: str
    formula: str
    numbers: str


class RuleTable(TextTable):
    """Shows `rule_parts` for the present step."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(tr("Update rule"), least_width=62)
        self._theme = theme
        self.parts: list[RulePart] = []
        self.setFixedHeight(57)
        tip = tr(
            "How one weight changes in the next step, from left to right. η is the learning rate, and ∂E/∂w "
            "the slope of the loss."
        )
        self.setToolTip(tooltip(tip))

    def show_step(self, descent: Descent, row: int) -> None:
        """Show the step that leads on from this row of the descent."""
        self.parts = rule_parts(descent, row)
        meanings, formulas, numbers = zip(*self.parts, strict=True)
        text_colour = self._theme.text
        self.show_rows(meanings, [TableRow(formulas, text_colour, bold=True), TableRow(numbers, text_colour)])


def rule_parts(descent: Descent, row: int) -> list[RulePart]:
    """Return the watched weight at this row, the operations that are applied to it, and the result."""
    update = descent.update(row)
    weight = weight_name(descent.watched)
    penalty_rate = "ηλ" if descent.watched_factor == 1 else "ηλγ"
    is_elastic = bool(update.decay and update.threshold)
    digits = _digits_to_differ(update.weight, update.result)
    parts = [RulePart(tr("now"), weight, number(update.weight, digits))]
    if update.decay:
        decay = f"2{penalty_rate}(1 − mix)" if is_elastic else f"2{penalty_rate}"
        parts.append(RulePart(tr("weight decay"), f"× (1 − {decay})", f"× {decay_factor_text(update.decay)}"))
    slope = f"({number(update.slope)})" if update.slope < 0 else number(update.slope)
    parts.append(RulePart(tr("downhill"), f"− η × ∂E/∂{weight}", f"− {number(update.rate)} × {slope}"))
    if update.threshold:
        threshold = f"{penalty_rate} × mix" if is_elastic else penalty_rate
        formula = tr("by {amount}", amount=threshold)
        parts.append(RulePart(tr("towards 0"), formula, tr("by {amount}", amount=number(update.threshold))))
    return [*parts, RulePart(tr("next"), weight, number(update.result, digits))]


def decay_factor_text(decay: float) -> str:
    """Write 1 − decay with enough digits to differ from 1."""
    if 0 < decay < 1e-6:
        return f"(1 − {number(decay, 2)})"
    return number(1 - decay, max(3, 2 - math.floor(math.log10(decay or 1))))


def _digits_to_differ(before: float, after: float) -> int:
    """Return how many digits, from 4 to 6, tell the two numbers apart. Return 4 if even 6 do not."""
    return next((digits for digits in (4, 5, 6) if number(before, digits) != number(after, digits)), 4)
