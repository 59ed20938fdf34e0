"""The Shattering panel: which labellings of a few points the present degree can separate."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import numpy as np

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.needs import Needs
from regviz.scene.points import BLUE, RED, Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.generalize.shatter import MOST_PICTURED, MOST_SHATTERED, Shattering, ShatteringRequest
from regviz.studies.generalize.vc import labellings_allowed, vc_dimension
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.generalize.labellings import show_labellings
from regviz.ui.plotting.axis import Axis, logs
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.text import joined, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen

_ARRANGEMENTS = {
    3: [[-0.7, -0.55], [0.7, -0.5], [0.05, 0.65]],
    4: [[-0.7, -0.55], [0.6, -0.65], [0.7, 0.55], [-0.6, 0.65]],
}
_POINT_COUNTS = np.arange(1, MOST_SHATTERED + 1)


class ShatterPanel(StudyPanel[Shattering]):
    """`pictures` shows every labelling. For too many points, `chart` plots the growth function."""

    name = "shatter"
    draws_points = True
    title = Text("Shattering")
    description = Text(
        "Tries every colouring of a few points. A model that separates them all shatters the points."
    )
    width_share = 11
    needs = Needs(tasks=("classes",), input_counts=(2,), offers_example=True)

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.place = {
            count: Button(
                tr("{count} points", count=count),
                partial(self._place_points, count),
                tip=tr("Replace the points with {count} new ones, and try a line", count=count),
            )
            for count in _ARRANGEMENTS
        }
        self.pictures = Chart(theme, tr("Labellings"), equal=True)
        self.pictures.show_axes(False)
        self.pictures.show_grid(False)
        x_axis = Axis(tr("points N"), whole=True, tip=tr("The number of points that are coloured."))
        y_axis = Axis(tr("labellings"), log=True, tip=tr("The number of ways to colour them red and blue."))
        self.chart = Chart(theme, tr("Labellings"), self._label_growth, x_axis, y_axis)
        self.chart.hide()
        self._count_symbol = Symbol("circle", 6.5, theme.text, theme.panel)
        self._legend = Legend(theme)
        # The grid of pictures depends on the plot's shape.
        self.pictures.resized.connect(self.invalidate_series)
        self.assemble(list(self.place.values()), self.pictures, self.chart, self._legend)
        self.refresh_on(model.scene_changed)

    def make_request(self) -> ShatteringRequest:
        scene = self.model.scene
        if not self.needs.met_by(scene) or not 0 < len(scene.train) <= MOST_SHATTERED:
            raise Blocked(tr("Shattering needs 1 to {most} points in two classes.", most=MOST_SHATTERED))
        return ShatteringRequest.of(scene.train.inputs, scene.settings.degree)

    def example_scene(self) -> Scene:
        return _line_scene(3, Settings(penalty="l2"))

    def show_result(self, shattering: Shattering) -> None:
        count = len(shattering.positions)
        h = vc_dimension(shattering.degree)
        is_pictured = count <= MOST_PICTURED
        self.pictures.setVisible(is_pictured)
        self.chart.setVisible(not is_pictured)
        if is_pictured:
            show_labellings(self.pictures, shattering)
        else:
            self._add_growth(shattering, h)
        self._legend.show_entries(self._legend_entries(is_pictured=is_pictured))
        formula = tr(
            "formula: 2·Σ ({less} choose k) = {allowed:,}, over k < {h}",
            less=count - 1,
            h=h,
            allowed=labellings_allowed(count, h),
        )
        self.details.set_text(formula)

    def show_current(self, shattering: Shattering) -> None:
        about_off = tr("Terms that are switched off count too.") if self.model.scene.settings.off else ""
        self.set_sentence(joined(shatter_sentence(shattering), about_off), warning=shattering.count(None) > 0)

    def _place_points(self, count: int) -> None:
        self.model.edit(Text("Place points"), _line_scene(count, self.model.scene.settings))

    def _add_growth(self, shattering: Shattering, h: int) -> None:
        chart, theme = self.chart, self.theme
        y_range = (0, 1.08 * float(logs(2**MOST_SHATTERED)))
        allowed = [labellings_allowed(count, h) for count in _POINT_COUNTS.tolist()]
        chart.add_curve(h, y_range, pen(theme.contour))
        chart.add_curve(_POINT_COUNTS, logs(allowed), pen(theme.text, BOLD_LINE))
        chart.add_curve(_POINT_COUNTS, logs(2**_POINT_COUNTS), pen(theme.muted, LINE, dashed=True))
        chart.add_points((len(shattering.positions), float(logs(shattering.count(True)))), self._count_symbol)
        self.set_range(chart, (0.6, MOST_SHATTERED + 0.4), y_range)

    def _label_growth(self, canvas: Canvas) -> None:
        if self.result is not None:
            h = vc_dimension(self.result.degree)
            position = (min(h, canvas.map.bounds.right), canvas.map.bounds.bottom)
            canvas.label(position, tr("VC dimension h = {h}", h=h), self.theme.muted, (1, 1), size=SMALL + 1)

    def _legend_entries(self, *, is_pictured: bool) -> list[LegendEntry]:
        theme = self.theme
        if is_pictured:
            cross = Symbol("times", 5, None, theme.text, 2)
            return [
                (Stroke(theme.text), tr("a separating boundary"), tr("It gets every point right.")),
                (cross, tr("there is none"), tr("No boundary of this degree gets every point right.")),
            ]
        formula_tip = tr("The most labellings that this degree can separate: the growth function.")
        return [
            (self._count_symbol, tr("your points"), tr("How many labellings of these points are separable.")),
            (Stroke(theme.text, BOLD_LINE), tr("formula"), formula_tip),
            (Stroke(theme.muted, dashed=True), tr("all labellings"), tr("Each point doubles their number.")),
        ]


def _line_scene(count: int, settings: Settings) -> Scene:
    """Return a scene of three or four points in general position, to be separated by a line."""
    points = Points(np.array(_ARRANGEMENTS[count]), np.resize([RED, BLUE], count))
    return replace(Scene.empty(replace(settings, degree=1, off=())), train=points)


def shatter_sentence(shattering: Shattering) -> str:
    """Return how many labellings are separable, and what that says of the VC dimension."""
    count = len(shattering.positions)
    h = vc_dimension(shattering.degree)
    works = shattering.count(True)
    total = shattering.total
    if len(shattering.labellings) < total:
        return tr("Trying each of the {total:,} labellings…", total=total)
    if shattering.degree == 1:
        score = tr("A line separates {works:,} of the {total:,} labellings.", works=works, total=total)
    else:
        score = tr(
            "Degree {degree} separates {works:,} of the {total:,} labellings.",
            degree=shattering.degree,
            works=works,
            total=total,
        )
    if undecided := shattering.count(None):
        meaning = tr("Another {count:,} are too close to call.", count=undecided)
    elif works == total:
        meaning = tr(
            "It shatters these points. The most that it can shatter is its VC dimension, h = {h}.", h=h
        )
    elif works < labellings_allowed(count, h):
        meaning = tr(
            "That is below the formula: the points are in a special position, such as three in line."
        )
    else:
        meaning = tr("No {count} points can be shattered: its VC dimension is h = {h}.", count=count, h=h)
    return joined(score, meaning)
