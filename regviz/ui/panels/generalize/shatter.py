"""The Shattering panel."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import numpy as np

from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.needs import Needs
from regviz.scene.points import BLUE, RED, Points
from regviz.scene.scene import Scene
from regviz.studies.generalize.shatter import MOST_PICTURED, MOST_POINTS, Shattering, study_shattering
from regviz.studies.generalize.vc import labellings_allowed, vc_dimension
from regviz.ui.panels.base.blocked import Remedy
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.generalize.labellings import draw_labellings
from regviz.ui.plotting.axis import Axis, logs
from regviz.ui.plotting.backdrop import Backdrop
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.painting import RIGHT
from regviz.ui.widgets.text import joined, tr, translate
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen

_EXAMPLES = {
    3: [[-0.7, -0.55], [0.7, -0.5], [0.05, 0.65]],
    4: [[-0.7, -0.55], [0.6, -0.65], [0.7, 0.55], [-0.6, 0.65]],
}
_COUNTS = np.arange(1, MOST_POINTS + 1)


class ShatterPanel(Panel):
    name = "shatter"
    title = Text("Shattering")
    width_share = 11
    needs = Needs(tasks=("classes",), input_counts=(2,), offers_example=True)

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Shattering] = self.use_study("shatter")
        self._backdrop = Backdrop()
        self.place = {
            count: Button(
                tr("{count} points", count=count),
                partial(self._place, count),
                tip=tr("Replace the points with {count} new ones, and try a line", count=count),
            )
            for count in _EXAMPLES
        }
        self.count, self.formula = Label(size=18, bold=True), Label(align=RIGHT)
        self.chart, self._legend = Chart(theme, tr("Labellings"), self._draw), Legend(theme)
        self.chart.x_axis = Axis(tr("points N"), ticks=tuple((n, str(n)) for n in _COUNTS.tolist()))
        self.chart.y_axis = Axis(tr("labellings"), log=True)
        self.chart.show_range((0.6, MOST_POINTS + 0.4), (0, 3.25))
        heading = row(self.count, self.formula)
        heading.setStretch(0, 2)
        heading.setStretch(1, 5)
        self.assemble(list(self.place.values()), heading, self.chart, self._legend)
        self.refresh_on(model.scene_changed, self._study.changed)

    def refresh(self) -> None:
        scene = self.model.scene
        if not self.needs.met_by(scene) or not 0 < len(scene.train) <= MOST_POINTS:
            reason = tr(
                "Shattering tries every colouring of 1 to {most} points in the plane.",
                most=MOST_POINTS,
            )
            self.block(reason, Remedy(tr("Start with 3 points"), partial(self._place, 3)))
            return
        self.unblock()
        xy, degree = scene.train.inputs, scene.settings.degree
        self._study.run((xy.tobytes(), degree), partial(study_shattering, xy, degree))
        if (found := self._study.result) is None:
            return
        count, h = len(found.places), vc_dimension(found.degree)
        self.chart.ruled = self.chart.gridded = count > MOST_PICTURED
        self.chart.update()
        self.count.set_text(tr("{count:,} of {total:,}", count=found.count(True), total=found.total))
        self.formula.set_text(
            tr(
                "formula: 2·Σ ({less} choose k) = {allowed:,}, over k < {h}",
                less=count - 1,
                h=h,
                allowed=labellings_allowed(count, h),
            )
        )
        self._legend.show_entries(self._entries(pictured=count <= MOST_PICTURED))
        off = tr("Terms that are switched off count too.") if scene.settings.off else ""
        self.set_sentence(joined(shatter_sentence(found), off), warning=found.count(None) > 0)

    def _place(self, count: int) -> None:
        points = Points(np.array(_EXAMPLES[count]), np.resize([RED, BLUE], count))
        settings = replace(self.model.scene.settings, degree=1, off=())
        self.model.edit(Text("Place points"), replace(Scene.empty(settings), train=points))

    def _draw(self, canvas: Canvas) -> None:
        if (found := self._study.result) is None:
            return
        if len(found.places) <= MOST_PICTURED:
            self._backdrop.draw(canvas, found, partial(draw_labellings, found))
            return
        theme, h = self.theme, vc_dimension(found.degree)
        allowed = logs([labellings_allowed(count, h) for count in _COUNTS.tolist()])
        canvas.vertical(h, pen(theme.contour))
        canvas.curve(_COUNTS, allowed, pen(theme.other, BOLD_LINE))
        canvas.curve(_COUNTS, logs(2**_COUNTS), pen(theme.muted, LINE, dashed=True))
        canvas.symbols((len(found.places), float(logs(found.count(True)))), self._counted())
        canvas.label(
            (min(h, MOST_POINTS + 1), 0), tr("VC dimension h = {h}", h=h), theme.muted, (1, 1), size=SMALL + 1
        )

    def _counted(self) -> Symbol:
        return Symbol("circle", 6.5, self.theme.loss, self.theme.panel)

    def _entries(self, *, pictured: bool) -> list[LegendEntry]:
        theme = self.theme
        if pictured:
            return [
                (Stroke(theme.text), tr("a separating boundary")),
                (Symbol("times", 5, None, theme.text, 2), tr("there is none")),
            ]
        return [
            (self._counted(), tr("your points")),
            (Stroke(theme.other, BOLD_LINE), tr("formula")),
            (Stroke(theme.muted, dashed=True), tr("all labellings")),
        ]


def shatter_sentence(found: Shattering) -> str:
    count, h, works = len(found.places), vc_dimension(found.degree), found.count(True)
    if len(found.labellings) < found.total:
        return tr("Trying each of the {total:,} labellings…", total=found.total)
    if found.degree == 1:
        score = tr("A line separates {works:,} of the {total:,} labellings.", works=works, total=found.total)
    else:
        words = Text("Degree {degree} separates {works:,} of the {total:,} labellings.")
        score = translate(words.given(degree=found.degree, works=works, total=found.total))
    if undecided := found.count(None):
        return joined(score, tr("Another {count:,} are too close to call.", count=undecided))
    if works == found.total:
        return joined(
            score,
            tr("It shatters these points. The most that it can shatter is its VC dimension, h = {h}.", h=h),
        )
    if works < labellings_allowed(count, h):
        special = tr(
            "That is below the formula: the points are in a special position, such as three in line."
        )
        return joined(score, special)
    return joined(
        score, tr("No {count} points can be shattered: its VC dimension is h = {h}.", count=count, h=h)
    )
