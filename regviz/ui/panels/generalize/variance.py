"""The Bias and variance panel."""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.needs import Needs
from regviz.studies.base.verdicts import best_of
from regviz.studies.generalize.variance import Split, study_variance
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.remedies import use_noisy_sine
from regviz.ui.panels.base.strength import edge_remark, nearest_lam, pick_lam_on, present_log_lam
from regviz.ui.panels.generalize.marks import best_symbol, draw_marker, marker_entry
from regviz.ui.panels.generalize.provenance import thinning
from regviz.ui.panels.generalize.sweeping import Framing, at_any_lam, sweep_delay
from regviz.ui.plotting.axis import Axis, logs
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.text import joined, number, tr
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, Theme, colour, pen

_OPACITY = 0.45


class VariancePanel(Panel):
    name = "variance"
    title = Text("Bias and variance")
    width_share = 11
    needs = Needs(tasks=("regression",), input_counts=(1,), generator=True, offers_example=True)

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Split | None] = self.use_study("variance")
        axes = Axis("λ", log=True), Axis(tr("squared error"))
        self.chart = Chart(theme, tr("Bias and variance"), self._draw, *axes)
        self._framing = Framing(model, self._study, self.chart)
        pick_lam_on(self.chart, model)
        self._layers = {tr("noise"): theme.contour, tr("bias²"): theme.highlight, tr("variance"): theme.loss}
        entries: list[LegendEntry] = [
            *((Symbol("square", 7, tint, opacity=_OPACITY), words) for words, tint in self._layers.items()),
            (Stroke(theme.test, BOLD_LINE), tr("expected error")),
            (best_symbol(theme, theme.test), tr("least")),
            marker_entry(theme, tr("your λ")),
        ]
        self.note = Label(size=SMALL, role="muted")
        self.assemble([], self.chart, Legend(theme, entries), self.note)
        self.refresh_on(model.solved, model.gesture_ended, self._study.changed)

    def refresh(self) -> None:
        if not self.needs.met_by(self.model.scene):
            self.block(
                tr("Splitting the error into bias and variance needs a known true curve."),
                use_noisy_sine(self.model),
            )
            return
        if not (found := self.solved()) or not self.needs.met_by(found[0]):
            return
        self.unblock()
        scene = found[0]
        key = (len(scene.train), scene.scale, scene.recipe, at_any_lam(scene))
        self._study.run(key, partial(study_variance, scene), sweep_delay(self.model))
        if (split := self._study.result) is None:
            self.chart.refresh()
            self.note.set_text("")
            self.set_sentence(tr("Fitting the first samples…"))
            return
        # The variance at small λ can be thousands of times the rest.
        top = max(1.45 * split.expected[0], 2 * split.expected.min(), 1e-12)
        self._framing.show(interval_of(logs(split.lams), margin=0), (0, top))
        origin = tr(
            "Over {count} fresh samples of {size:,} points.", count=split.samples, size=split.setup.used
        )
        unproved = tr("Inexact fits: {count:,}.", count=split.unproved) if split.unproved else ""
        self.note.set_text(joined(origin, thinning(split.setup), unproved))
        self.set_sentence(variance_sentence(split, present_log_lam(self.model)))

    def _draw(self, canvas: Canvas) -> None:
        if (split := self._study.result) is None:
            return
        theme, ceiling, x = self.theme, 50 * canvas.map.bounds.top, logs(split.lams)
        levels = np.cumsum([0 * x, split.noise + 0 * x, split.bias, split.variance], axis=0)
        levels = levels.clip(max=ceiling)
        for tint, low, high in zip(self._layers.values(), levels, levels[1:], strict=False):
            canvas.band(x, low, high, colour(tint, _OPACITY))
        draw_marker(canvas, present_log_lam(self.model))
        canvas.curve(x, split.expected.clip(max=ceiling), pen(theme.test, BOLD_LINE))
        if best := best_of(split.expected):
            canvas.symbols((x[best.position], split.expected[best.position]), best_symbol(theme, theme.test))


def variance_sentence(split: Split, power: float | None) -> str:
    """`power` is the present λ as a power of ten, or None if no λ is in force."""
    if (at := nearest_lam(split.lams, power)) is None:
        words = tr("Noise, bias² and variance add up to the expected error.")
    else:
        words = tr(
            "At λ = {lam}: noise {noise} + bias² {bias} + variance {variance} = expected error {expected}.",
            lam=number(split.lams[at]),
            noise=number(split.noise),
            bias=number(split.bias[at]),
            variance=number(split.variance[at]),
            expected=number(split.expected[at]),
        )
    if (best := best_of(split.expected)) is None:
        return words
    # The Errors against λ panel names the best λ for the scene's own sample, which may be another.
    least = tr("Averaged over samples, it is least at λ = {lam}.", lam=number(split.lams[best.position]))
    return joined(words, least, edge_remark(best.at_edge))
