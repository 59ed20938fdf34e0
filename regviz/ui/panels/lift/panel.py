"""The Feature lift panel: the degree, the terms, the formula, and whether the points can be separated."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.studies.lift.separation import Separation, study_separation
from regviz.ui.panels.base.degree import DegreeSlider
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.terms import formula_terms, map_formula
from regviz.ui.panels.lift.text import sentence
from regviz.ui.panels.lift.tiles import Tiles
from regviz.ui.plotting.legend import Legend
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import SMALL, Theme, colour, font, text_size

_LINE, _SIZE = 16, SMALL + 1
_SEPARATION_DELAY_MS = 120
_ROOM_FOR_FORMULA = 240


def _points_as_seen(scene: Scene) -> Points:
    """Return the training points, less any axis that the map sends to 0, since no term can use it."""
    is_used = [low != high for low, high in scene.scale]
    return scene.train if all(is_used) else Points(scene.train.inputs * is_used, scene.train.targets)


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
        return [*lines, map_formula(self._fit)]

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
    width_share = 9

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.degree = DegreeSlider(model)
        self.degree.setFixedWidth(168)
        self.tiles, self.formula = Tiles(model, theme), Formula(theme)
        self._separation: Study[Separation] = self.use_study("separation")
        key = Legend(
            theme,
            [
                (Symbol("square", 6, theme.positive), tr("positive")),
                (Symbol("square", 6, theme.negative), tr("negative")),
                (Symbol("square", 6, None, theme.contour), tr("exactly 0")),
                (Symbol("square", 6, None, theme.constraint, 2), tr("on the axes")),
            ],
        )
        self.assemble([], self.screen_only(container(row(1, self.degree))), self.tiles, key, self.formula)
        model.view_changed.connect(self.tiles.show_pair)
        self._separation.changed.connect(self._tell)
        self.refresh_on(model.redrawn)

    def refresh(self) -> None:
        solution = self.model.solution
        self.tiles.show_fit(self.model.fit)
        self.formula.show_fit(self.model.fit)
        if solution is None or solution.fit is None or solution.scene.task == "regression":
            self._separation.clear()
        else:
            points, degree = _points_as_seen(solution.scene), solution.scene.settings.degree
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
        study = self._separation
        known = Separation() if study.result is None or study.stale else study.result
        self.set_sentence(sentence(self.model.solution, known, checking=study.running))
