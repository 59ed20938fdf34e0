"""The Errors against λ panel, with the effective dimension."""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.studies.generalize.augmented import Augmented, study_augmented
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.strength import pick_lam_on, present_log_lam
from regviz.ui.panels.generalize.augmented_text import augmented_sentence
from regviz.ui.panels.generalize.marks import best_symbol, marker_entry, over_backdrop, unproved_symbol
from regviz.ui.panels.generalize.provenance import expected_entries, expected_tint, provenance
from regviz.ui.panels.generalize.ranges import name_ranges, shade_ranges, verdict_ranges
from regviz.ui.panels.generalize.sweeping import Framing, at_any_lam, loss_span, sweep_delay
from regviz.ui.panels.tune.folds import folds_of
from regviz.ui.plotting.axis import Axis, logs
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import joined, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen


class AugmentedPanel(Panel):
    name = "augmented"
    title = Text("Errors against λ")
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.sentence = Sentence(lines=3)
        self._study: Study[Augmented] = self.use_study("augmented")
        lam, effective = Axis("λ", log=True), tr("effective dimension")
        errors, dimension = (
            over_backdrop(self._study, paint, partial(present_log_lam, model))
            for paint in (self._draw_errors, self._draw_dimension)
        )
        self.chart = Chart(theme, tr("Errors against λ"), errors, lam, Axis(tr("loss"), log=True))
        self.dimension = Chart(theme, effective, dimension, lam, Axis(effective))
        self._framing = Framing(model, self._study, self.chart)
        charts = row(self.chart, self.dimension, gap=4)
        for place, (chart, share) in enumerate(((self.chart, 3), (self.dimension, 2))):
            pick_lam_on(chart, model)
            charts.setStretch(place, share)
        self._legend, self.note = Legend(theme), Label(size=SMALL, role="muted")
        self.assemble([], charts, self._legend, self.note)
        self.refresh_on(model.solved, model.options_changed, model.gesture_ended, self._study.changed)

    def refresh(self) -> None:
        if not (found := self.solved()):
            return
        self.unblock()
        scene, folds = found[0], folds_of(self.model)
        key = (scene.train, scene.scale, scene.recipe, at_any_lam(scene), folds)
        self._study.run(key, partial(study_augmented, scene, folds), sweep_delay(self.model))
        if (path := self._study.result) is None or not len(path.lams):
            return
        self._framing.show(
            interval_of(logs(path.planned), margin=0.01), loss_span(path.training, path.expected)
        )
        bounds = self.chart.bounds()
        self.dimension.show_range((bounds.left, bounds.right), (0, 1.13 * path.terms), exact=True)
        self._legend.show_entries(self._entries(path))
        unproved = "" if path.proved.all() else tr("Hollow dots: inexact.")
        self.note.set_text(joined(provenance(path.setup), unproved))
        self.set_sentence(augmented_sentence(path, present_log_lam(self.model)))

    def _draw_errors(self, path: Augmented, canvas: Canvas) -> None:
        theme, x, best = self.theme, logs(path.lams), path.best
        ranges = verdict_ranges(x, path.verdicts)
        shade_ranges(canvas, ranges)
        tint = expected_tint(theme, path.setup)
        canvas.curve(x, logs(path.training), pen(theme.loss, BOLD_LINE))
        canvas.curve(x, logs(path.expected), pen(tint, BOLD_LINE))
        # Viewers disagree on where the dashes fall if a line starts outside the canvas.
        inside = x <= canvas.map.bounds.right
        canvas.curve(x[inside], logs(path.augmented[inside]), pen(theme.other, LINE + 0.3, dashed=True))
        for values, each in ((path.training, theme.loss), (path.expected, tint)):
            xy = np.column_stack([x, logs(values)])
            canvas.symbols(xy[~path.proved], unproved_symbol(theme, each))
        name_ranges(canvas, ranges)
        if best is not None:
            canvas.symbols((x[best.position], logs(path.expected[best.position])), best_symbol(theme, tint))

    def _draw_dimension(self, path: Augmented, canvas: Canvas) -> None:
        theme = self.theme
        canvas.horizontal(path.terms, pen(theme.muted, dashed=True))
        canvas.curve(logs(path.lams), path.dimension, pen(theme.text, BOLD_LINE))
        words = tr("all terms: {count}", count=path.terms)
        canvas.label(canvas.map.bounds.high, words, theme.muted, (-1, -1), size=SMALL + 1)

    def _entries(self, path: Augmented) -> list[LegendEntry]:
        theme = self.theme
        return [
            (Stroke(theme.loss, BOLD_LINE), tr("training E")),
            (Stroke(theme.other, dashed=True), tr("augmented (or structural) E + λΩ")),
            *expected_entries(theme, path.setup),
            (best_symbol(theme, theme.muted), tr("least")),
            marker_entry(theme, tr("your λ")),
        ]
