"""The Lagrangian, the KKT conditions and the budget, with live numbers."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.studies.geometry.geometry import Geometry
from regviz.studies.geometry.kkt import KktPoint, kkt_point
from regviz.ui.widgets.painting import RIGHT
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import SMALL, Theme, colour, font, text_size

_LINE, _SIZE = 16, SMALL + 1


def kkt_conditions(point: KktPoint) -> list[tuple[bool, str, str]]:
    """Return each condition: whether it holds, its formula, and its numbers."""
    lam, spare = point.lam, point.spare
    return [
        (point.is_stationary, "∇E + λ∇Ω = 0", tr("off by {residual}", residual=number(point.residual, 2))),
        (spare >= 0, "Ω ≤ C", f"{number(point.used)} ≤ {number(point.budget)}"),
        (lam >= 0, "λ ≥ 0", number(lam)),
        (lam * spare == 0, "λ·(C − Ω) = 0", f"{number(lam, 2)} × {number(spare, 2)}"),
    ]


class Conditions(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._geometry: Geometry | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def show_geometry(self, geometry: Geometry | None) -> None:
        self._geometry = geometry
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 8 * _LINE + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        geometry = self._geometry
        if geometry is None:
            return
        fit = geometry.fit
        with QPainter(self) as painter:
            if not geometry.constrained:
                top = self._explain(
                    painter, tr("No constraint"), tr("The fit is where ∇E = 0, if there is such a place.")
                )
            elif fit.penalty.convex:
                top = self._multiplier(painter, kkt_point(geometry))
            else:
                words = tr(
                    "L0 counts the weights that are not 0. A count has no gradient, so subsets are searched."
                )
                top = self._explain(painter, tr("No Lagrange multiplier"), words)
            if geometry.constrained and fit.budget and top + 3 * _LINE <= self.height():
                self._budget(painter, top, geometry)

    def _multiplier(self, painter: QPainter, point: KktPoint) -> int:
        theme = self._theme
        self._heading(painter, 0, tr("Lagrangian at the probe") if point.is_probe else tr("Lagrangian"))
        self._line(painter, _LINE, f"L = E + λ·(Ω − C) = {number(point.lagrangian)}", "")
        parts = f"{number(point.loss)} + {number(point.lam)}·({number(point.used)} − {number(point.budget)})"
        self._line(painter, 2 * _LINE, "L =", parts)
        top = 3 * _LINE + 6
        heading = tr("KKT conditions at the probe") if point.is_probe else tr("KKT conditions")
        self._heading(painter, top, heading)
        for holds, formula, numbers in kkt_conditions(point):
            top += _LINE
            painter.setPen(colour(theme.constraint if holds else theme.warning))
            painter.setFont(font(_SIZE))
            painter.drawText(QPointF(0, top + 12), "✓" if holds else "✗")
            self._line(painter, top, formula, numbers, indent=16)
        return top + _LINE + 6

    def _explain(self, painter: QPainter, heading: str, words: str) -> int:
        self._heading(painter, 0, heading)
        painter.setFont(font(_SIZE))
        painter.drawText(QRectF(0, _LINE + 2, self.width(), 4 * _LINE), Qt.TextFlag.TextWordWrap, words)
        return 5 * _LINE + 6

    def _heading(self, painter: QPainter, top: float, text: str) -> None:
        painter.setFont(font(_SIZE, bold=True))
        painter.setPen(colour(self._theme.text))
        painter.drawText(QPointF(0, top + 12), text)

    def _line(self, painter: QPainter, top: float, formula: str, numbers: str, indent: float = 0) -> None:
        painter.setFont(font(_SIZE))
        painter.setPen(colour(self._theme.text))
        painter.drawText(QPointF(indent, top + 12), formula)
        room = self.width() - indent - text_size(formula, _SIZE)[0] - 4
        if len(numbers) * 7 > room and (needed := text_size(numbers, _SIZE)[0]) > room:
            painter.setFont(font(max(8, int(_SIZE * room / needed))))
        painter.setPen(colour(self._theme.muted))
        painter.drawText(QRectF(0, top, self.width(), _LINE), RIGHT, numbers)

    def _budget(self, painter: QPainter, top: float, geometry: Geometry) -> None:
        theme, budget = self._theme, geometry.fit.budget
        pair = float(geometry.region.spent((geometry.probe or geometry.optimum).position))
        self._heading(painter, top, tr("Budget C = {budget}", budget=number(budget)))
        bar = QRectF(0, top + _LINE + 2, self.width(), 10)
        painter.fillRect(bar, colour(theme.sunken))
        for spent, tint in ((pair + geometry.others, theme.contour), (pair, theme.constraint)):
            painter.fillRect(QRectF(0, bar.top(), bar.width() * min(1, spent / budget), 10), colour(tint))
        if geometry.held_count:
            painter.setFont(font(_SIZE))
            painter.setPen(colour(theme.constraint))
            painter.drawText(QPointF(0, bar.bottom() + 14), tr("shown {spent}", spent=number(pair)))
            self._line(painter, bar.bottom() + 2, "", tr("others {spent}", spent=number(geometry.others)))
