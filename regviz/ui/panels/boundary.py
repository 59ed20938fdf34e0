"""The Decision boundary panel."""

from __future__ import annotations

from functools import cache, partial

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.model.studies import Study
from regviz.scene.points import RED
from regviz.studies.boundary import (
    Boundary,
    gives_probability,
    redness,
    score_reach,
    shade_bands,
    trace_ghost,
)
from regviz.studies.solution import Solution
from regviz.ui.kit.buttons import CENTRED, LEFT, RIGHT, Switch, draw_box, smooth_painter
from regviz.ui.kit.ink import Ink
from regviz.ui.kit.key import Entry, Key, Stroke
from regviz.ui.kit.labels import Label
from regviz.ui.kit.layout import column, holding, row
from regviz.ui.kit.symbols import Symbol
from regviz.ui.kit.theme import BOLD_LINE, LINE, SMALL, Theme, blend, colour, font, pen
from regviz.ui.kit.words import number, percent, say, tr
from regviz.ui.panels.panel import Panel
from regviz.ui.panels.points import SIDE_WIDTH
from regviz.ui.panels.scene_plot import ScenePlot, class_name


def shade(theme: Theme, share_red: float) -> QColor:
    return blend(
        theme.panel, theme.red_shade if share_red > 0.5 else theme.blue_shade, abs(2 * share_red - 1)
    )


@cache
def _colour_table(theme: Theme, loss_name: str) -> list[int]:
    return [shade(theme, share).rgb() for share in redness(loss_name)]


def draw_shading(ink: Ink, fit: Fit, boundary: Boundary) -> None:
    if ink.theme.is_figure:
        for share, outline in shade_bands(
            fit, boundary.frame, (2 * boundary.shades.shape[1], 2 * len(boundary.shades))
        ):
            ink.fill(outline, shade(ink.theme, share))
        return
    rows, columns = boundary.shades.shape
    image = QImage(boundary.shades.data, columns, rows, columns, QImage.Format.Format_Indexed8)
    image.setColorTable(_colour_table(ink.theme, fit.loss_name))
    ink.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    # Nodes are the centres of the image's pixels.
    nodes = QRectF(0.5, 0.5, columns - 1, rows - 1)
    ink.painter.drawImage(
        ink.axes.rectangle(boundary.frame), image.convertToFormat(QImage.Format.Format_RGB32), nodes
    )
    ink.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)


class BoundaryPlot(ScenePlot):
    def __init__(self, model: SolverModel, theme: Theme, ghost: Study[tuple[Fit, Boundary]]) -> None:
        super().__init__(model, theme, tr("Decision boundary"))
        self._ghost = ghost
        self.gridded = False
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def draw(self, ink: Ink) -> None:
        solution, theme = self.model.solution, self.theme
        if solution is None:
            return
        if solution.fit is not None and solution.boundary is not None:
            draw_shading(ink, solution.fit, solution.boundary)
            if self._ghost.result is not None:
                opacity = 0.45 if self._ghost.stale else 1.0
                ink.line(self._ghost.result[1].line, pen(theme.muted, LINE, dashed=True, opacity=opacity))
        self.draw_points(ink, solution.scene)
        if solution.boundary is not None and solution.wrong is not None:
            self.draw_rings(ink, solution.scene, solution.wrong, theme.text)
            ink.line(solution.boundary.line, pen(theme.text, BOLD_LINE - 0.4))
        self.draw_hovered(ink, solution.scene)


class ShadeBar(QWidget):
    """The key to the shading."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self._words = theme, ("", "", "", "")
        self.setFixedHeight(44)

    def explain(self, loss_name: str, red: str) -> None:
        reach = score_reach(loss_name)
        words = (tr("score f"), number(-reach), "0", number(reach))
        if gives_probability(loss_name):
            words = (tr("P({red})", red=red), "0", "0.5", "1")
        if words != self._words:
            self._words = words
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        bar, (title, *marks) = QRectF(0, 17, self.width() - 4, 10), self._words
        gradient = QLinearGradient(bar.topLeft(), bar.topRight())
        for share in (0.0, 0.5, 1.0):
            gradient.setColorAt(share, shade(self._theme, share))
        with smooth_painter(self) as painter:
            painter.fillRect(bar, gradient)
            draw_box(painter, bar, None, self._theme.border, radius=0)
            painter.setPen(colour(self._theme.muted))
            painter.setFont(font(SMALL + 1))
            title = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, self.width())
            painter.drawText(QRectF(0, 0, self.width(), 16), LEFT, title)
            painter.setFont(font(SMALL))
            for mark, place in zip(marks, (LEFT, CENTRED, RIGHT), strict=True):
                painter.drawText(QRectF(0, 28, bar.width(), 14), place, mark)


class BoundaryPanel(Panel):
    title = Text("Decision boundary")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._ghost: Study[tuple[Fit, Boundary]] = self.study("ghost")
        self.plot = BoundaryPlot(model, theme, self._ghost)
        tip = tr("Also draw the boundary of the same model with no penalty")
        self.ghost = Switch(theme, tr("Unregularized ghost"), lambda on: model.look(show_ghost=on), tip)
        self.train_error = Label(theme, size=20, bold=True)
        self.test_error = Label(theme, size=20, bold=True, tint=theme.test)
        self._bar, self._key = ShadeBar(theme), Key(theme, column=True)
        errors = column(
            *(Label(theme, tr("train error"), size=SMALL + 1, tint=theme.muted), self.train_error),
            *(Label(theme, tr("test error"), size=SMALL + 1, tint=theme.muted), self.test_error),
            gap=0,
        )
        side = holding(column(errors, self._bar, self._key, 1, gap=2), SIDE_WIDTH)
        self.assemble([self.ghost], row(self.plot, side, gap=8))
        self.plot.reshaped.connect(self._report_size)
        self._ghost.changed.connect(self.plot.refresh)
        self.follow(model.redrawn)

    def refresh(self) -> None:
        solution, theme = self.model.solution, self.theme
        self.ghost.setChecked(self.model.view.show_ghost)
        if solution is None:
            return
        self._follow_with_ghost(solution)
        self.plot.refresh()
        for label, rate in zip((self.train_error, self.test_error), solution.error_rates(), strict=True):
            label.set_text("–" if rate is None else percent(rate))
            label.setEnabled(rate is not None)
        self._bar.explain(solution.scene.settings.loss, class_name(solution.scene, RED))
        entries: list[Entry] = [
            (Stroke(theme.text, BOLD_LINE), "f = 0"),
            (Symbol("circle", 6, None, theme.text, 1.4), tr("mistake")),
        ]
        if self._ghost.job is not None:
            entries.append((Stroke(theme.muted, dashed=True), tr("no penalty")))
        self._key.show_entries(entries)
        fit = solution.fit
        self.tell(_sentence(solution), warning=fit is not None and fit.status != "optimal")

    def _report_size(self) -> None:
        self.model.set_canvas("boundary", self.plot.pixel_size())

    def _follow_with_ghost(self, solution: Solution) -> None:
        scene, size = solution.scene, self.plot.pixel_size()
        wanted = self.model.view.show_ghost and scene.settings.regularized
        if not wanted or solution.boundary is None or size is None:
            self._ghost.clear()
            return
        frame, start = solution.boundary.frame, self._ghost.result and self._ghost.result[0]
        key = (scene.train, scene.scale, scene.settings.terms, scene.settings.loss, frame, size)
        self._ghost.run(key, partial(trace_ghost, scene, start, frame, size))


def _sentence(solution: Solution) -> str:
    fit, count = solution.fit, len(solution.scene.train)
    if fit is None or solution.wrong is None:
        return "" if solution.obstacle is None else say(solution.obstacle)
    mistakes = int(np.count_nonzero(solution.wrong[:count]))
    if mistakes:
        sentence = tr(
            "The boundary gets {mistakes:,} of {count:,} training points wrong.",
            mistakes=mistakes,
            count=count,
        )
    else:
        sentence = tr("The boundary gets all {count:,} training points right.", count=count)
    if fit.status == "unbounded":
        return sentence + " " + tr("There is no finite optimum, so this is the L2 fit at λ = 1e−12.")
    if fit.status == "inexact":
        return f"{sentence} {tr('This fit is inexact: the solver did not reach its tolerance.')}"
    train, test = solution.error_rates()
    if train is not None and test is not None and test > train + 0.05:
        return f"{sentence} {tr('It does clearly worse on the test points, a sign of overfitting.')}"
    return sentence
