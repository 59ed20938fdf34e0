"""The geometry's details: the Lagrangian and the KKT conditions, with live numbers."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from regviz.studies.geometry.geometry import Geometry
from regviz.studies.geometry.kkt import KktPoint, kkt_point
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.painting import RIGHT
from regviz.ui.widgets.text import number, tooltip, tr
from regviz.ui.widgets.theme import SMALL

_TEXT_SIZE = SMALL + 1


def kkt_conditions(point: KktPoint) -> list[tuple[bool, str, str]]:
    """Return each condition: whether it holds, its formula, and its numbers."""
    lam, spare = point.lam, point.spare
    residual = "0" if point.is_stationary else tr("off by {residual}", residual=number(point.residual, 2))
    return [
        (point.is_stationary, "∇E + λ∇Ω = 0", residual),
        (spare >= 0, "Ω ≤ C", f"{number(point.used)} ≤ {number(point.budget)}"),
        (lam >= 0, "λ ≥ 0", number(lam)),
        (lam * spare == 0, "λ·(C − Ω) = 0", f"{number(lam, 2)} × {number(spare, 2)}"),
    ]


def _explanations() -> list[str]:
    """Return a tooltip for each of `kkt_conditions`."""
    return [
        tr("Stationarity: the pull of the loss and the push of the budget cancel."),
        tr("Feasibility: the size of the weights, Ω, is within the budget C."),
        tr("The multiplier is never negative: more budget cannot raise the least loss."),
        tr("Complementary slackness: either the budget is used up, or its price λ is 0."),
    ]


class Conditions(QWidget):
    """Shows the numbers at the optimum, or at the probe if there is one."""

    def __init__(self) -> None:
        super().__init__()
        self._lagrangian_heading = Label(size=_TEXT_SIZE, bold=True)
        self._lagrangian = Label(size=_TEXT_SIZE)
        self._lagrangian_parts = Label(size=_TEXT_SIZE, role="muted")
        self._kkt_heading = Label(size=_TEXT_SIZE, bold=True)
        self.formulas = [Label("✓  ∇E + λ∇Ω = 0", size=_TEXT_SIZE) for _ in range(4)]
        self.numbers = [Label(size=_TEXT_SIZE, role="muted", align=RIGHT) for _ in range(4)]
        self._lagrangian.setToolTip(
            tooltip(tr("The loss E, plus the price λ of each unit by which the weights' size Ω exceeds C."))
        )
        self._kkt_heading.setToolTip(
            tooltip(
                tr("The four Karush–Kuhn–Tucker conditions. Weights are optimal just when all four hold.")
            )
        )
        layout = column(self._lagrangian_heading, self._lagrangian, self._lagrangian_parts, gap=0)
        layout.addSpacing(8)
        layout.addWidget(self._kkt_heading)
        for formula, numbers, explanation in zip(self.formulas, self.numbers, _explanations(), strict=True):
            formula.setToolTip(tooltip(explanation))
            line = row(formula, numbers, gap=0)
            line.setStretch(1, 1)
            layout.addLayout(line)
        self.setLayout(layout)

    def show_geometry(self, geometry: Geometry | None) -> None:
        """Show the conditions, or nothing if the fit has no multiplier."""
        if geometry is None or not geometry.has_edge:
            for label in self.findChildren(Label):
                label.set_text("")
            return
        point = kkt_point(geometry)
        self._lagrangian_heading.set_text(
            tr("Lagrangian at the probe") if point.is_probe else tr("Lagrangian")
        )
        self._lagrangian.set_text(f"L = E + λ·(Ω − C) = {number(point.lagrangian)}")
        self._lagrangian_parts.set_text(
            f"{number(point.loss)} + {number(point.lam)}·({number(point.used)} − {number(point.budget)})"
        )
        self._kkt_heading.set_text(
            tr("KKT conditions at the probe") if point.is_probe else tr("Signs of an optimum (KKT)")
        )
        for index, (holds, formula, numbers) in enumerate(kkt_conditions(point)):
            self.formulas[index].set_text(
                f"{'✓' if holds else '✗'}  {formula}", "text" if holds else "warning"
            )
            self.numbers[index].set_text(numbers)
