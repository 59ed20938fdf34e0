"""The Feature lift panel: the degree, the terms, the formula, and whether the points can be separated."""

from __future__ import annotations

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from regviz.core.features import MAX_DEGREE
from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.model.studies import Study
from regviz.studies.separation import Separation, study_separation
from regviz.studies.solution import Solution
from regviz.ui.controls.degree import DegreeSlider
from regviz.ui.kit.ink import text_size
from regviz.ui.kit.key import Key
from regviz.ui.kit.symbols import Symbol
from regviz.ui.kit.theme import SMALL, Theme, colour, font
from regviz.ui.kit.words import tr
from regviz.ui.panels.panel import Panel
from regviz.ui.panels.terms import formula_terms, map_formula
from regviz.ui.panels.tiles import Tiles

_LINE, _SIZE = 16, SMALL + 1
_SEPARATION_DELAY_MS = 120
_ROOM_FOR_FORMULA = 240


class Formula(QWidget):
    """As many terms as fit, then how many more there are, and last the map from x to u."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._fit: Fit | None = None

    def show_fit(self, fit: Fit | None) -> None:
        if fit is not self._fit:
            self._fit = fit
            self.update()

    def lines(self) -> list[str]:
        if self._fit is None:
            return []
        terms, lines, used = formula_terms(self._fit), [""], 0.0
        spare = text_size(tr("… {count} more", count=100), _SIZE)[0]
        for done, term in enumerate(terms):
            width, on_last = text_size(f"{term} ", _SIZE)[0], len(lines) >= self.height() // _LINE - 1
            if used + width > self.width() - (spare if on_last and done < len(terms) - 1 else 0):
                if on_last:
                    lines[-1] += tr("… {count} more", count=len(terms) - done)
                    break
                lines.append("")
                used = 0.0
            lines[-1] += f"{term} "
            used += width
        return [*lines, map_formula(self._fit.scale)]

    def paintEvent(self, event: QPaintEvent) -> None:
        lines = self.lines()
        with QPainter(self) as painter:
            painter.setFont(font(_SIZE))
            for place, line in enumerate(lines):
                painter.setPen(colour(self._theme.muted if place == len(lines) - 1 else self._theme.text))
                painter.drawText(QPointF(0, 12 + _LINE * place), line)


class LiftPanel(Panel):
    name = "lift"
    title = Text("Feature lift")
    short_title = Text("Terms")
    width_share = 9

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.degree = DegreeSlider(model, theme)
        self.degree.setFixedWidth(168)
        self.tiles, self.formula = Tiles(model, theme), Formula(theme)
        self._separation: Study[Separation] = self.study("separation")
        key = Key(
            theme,
            [
                (Symbol("square", 6, theme.positive), tr("positive")),
                (Symbol("square", 6, theme.negative), tr("negative")),
                (Symbol("square", 6, None, theme.contour), tr("exactly 0")),
                (Symbol("square", 6, None, theme.constraint, 2), tr("on the axes")),
            ],
        )
        self.assemble([self.degree], self.tiles, key, self.formula)
        model.view_changed.connect(self.tiles.show_pair)
        self._separation.changed.connect(self._tell)
        self.follow(model.redrawn)

    def refresh(self) -> None:
        solution = self.model.solution
        self.tiles.show_fit(self.model.fit)
        self.formula.show_fit(self.model.fit)
        if solution is None or solution.fit is None or solution.scene.is_curve:
            self._separation.clear()
        else:
            points, degree = solution.scene.train, solution.scene.settings.degree
            delay = 0 if self.theme.is_figure else _SEPARATION_DELAY_MS
            self._separation.run(points, partial(study_separation, points, degree), delay)
        self._tell()

    def show_staleness(self) -> None:
        if self.tiles.stale != self.model.lagging:
            self.tiles.stale = self.model.lagging
            self.tiles.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.formula.setVisible(self.height() > _ROOM_FOR_FORMULA)
        self.formula.setFixedHeight(_LINE * max(2, self.height() // 110))

    def _tell(self) -> None:
        solution, fit = self.model.solution, self.model.fit
        if solution is None or fit is None:
            self.tell(tr("The terms appear here once there is a fit."))
            return
        count = len(fit.weights) - len(fit.off)
        zeros = int(np.count_nonzero(fit.weights == 0)) - len(fit.off)
        if not len(fit.weights):
            parts = [tr("Degree 0 has no weights, only b.")]
        elif count == 1:
            parts = [tr("1 weight, exactly 0.") if zeros else tr("1 weight.")]
        elif zeros:
            parts = [tr("{count} weights, {zeros} of them exactly 0.", count=count, zeros=zeros)]
        else:
            parts = [tr("{count} weights, none of them 0.", count=count)]
        if fit.off:
            parts.append(tr("Terms switched off: {count}.", count=len(fit.off)))
            if solution.errors[0] == 0 and not solution.scene.is_curve:
                parts.append(tr("Those left on separate the points."))
        elif not solution.scene.is_curve:
            parts.append(self._separability(solution))
        elif count + 1 >= len(solution.scene.train):
            parts.append(tr("With b, that is enough to pass through every point."))
        self.tell(" ".join(parts))

    def _separability(self, solution: Solution) -> str:
        study, degree = self._separation, solution.scene.settings.degree
        known = Separation() if study.result is None or study.stale else study.result
        here = solution.errors[0] == 0 or known.at(degree)
        if here is None:
            if known.finished:
                return tr("Whether the points are separable at this degree is too close to call.")
            return tr("Checking whether the points are separable…") if study.running else ""
        least = known.works_from
        if not known.finished or (here and least > degree):
            return (
                tr("The points are separable at this degree.")
                if here
                else tr("The points are not separable here.")
            )
        if known.fails_up_to == MAX_DEGREE:
            return tr("The points are not separable at any degree up to {most}.", most=MAX_DEGREE)
        if least > MAX_DEGREE:
            return tr(
                "Not separable up to degree {low}; above that it is too close to call.", low=known.fails_up_to
            )
        if least > known.fails_up_to + 1:
            if here:
                return tr(
                    "Separable from degree {least} on; just below that it is too close to call.", least=least
                )
            return tr("Not separable here, but from degree {least} on, and perhaps sooner.", least=least)
        if here:
            return _separable_from(least, solution)
        return tr("The points are not separable here, only from degree {least} on.", least=least)


def _separable_from(least: int, solution: Solution) -> str:
    if solution.errors[0] and solution.scene.settings.regularized:
        return tr(
            "The points are separable from degree {least} on, but the penalty gives some up.", least=least
        )
    if least == solution.scene.settings.degree:
        return tr("The points are separable at this degree, and at no lower one.")
    return tr("The points are separable here, as they are from degree {least} on.", least=least)
