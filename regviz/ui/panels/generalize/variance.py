"""The Bias and variance panel."""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.model.studies import Study
from regviz.studies.generalize.variance import LAMS, Split, study_variance
from regviz.ui.kit.axes import Axis
from regviz.ui.kit.chart import Chart
from regviz.ui.kit.ink import Ink
from regviz.ui.kit.key import Entry, Key, Stroke
from regviz.ui.kit.labels import Label
from regviz.ui.kit.symbols import Symbol
from regviz.ui.kit.theme import BOLD_LINE, SMALL, Theme, colour, pen
from regviz.ui.kit.words import joined, number, tr
from regviz.ui.panels.generalize.marks import (
    best_symbol,
    draw_marker,
    marker_entry,
    spell_lam,
)
from regviz.ui.panels.generalize.provenance import thinning
from regviz.ui.panels.generalize.sweeping import Framing, at_any_lam, sweep_delay
from regviz.ui.panels.panel import Panel
from regviz.ui.panels.remedies import (
    offer_a_curve,
)
from regviz.ui.panels.strength import (
    pick_lam_on,
    present_lam,
)

_POWERS = np.log10(LAMS)
_OPACITY = 0.45


class VariancePanel(Panel):
    name = "variance"
    title = Text("Bias and variance")
    short_title = Text("Variance")
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Split | None] = self.study("variance")
        axes = Axis("λ", log=True), Axis(tr("squared error"))
        self.chart = Chart(theme, tr("Bias and variance"), self._draw, *axes)
        self._framing = Framing(model, self._study, self.chart)
        pick_lam_on(self.chart, model)
        self._layers = {tr("noise"): theme.contour, tr("bias²"): theme.fan, tr("variance"): theme.loss}
        entries: list[Entry] = [
            *((Symbol("square", 7, tint, opacity=_OPACITY), words) for words, tint in self._layers.items()),
            (Stroke(theme.test, BOLD_LINE), tr("expected error")),
            (best_symbol(theme, theme.test), tr("least")),
            marker_entry(theme, tr("your λ")),
        ]
        self.note = Label(theme, size=SMALL, tint=theme.muted)
        self.assemble([], self.chart, Key(theme, entries), self.note)
        self.follow(model.solved, model.gesture_ended, self._study.changed)

    def refresh(self) -> None:
        if not (self.model.scene.is_curve and self.model.scene.recipe):
            offer_a_curve(self, tr("Splitting the error into bias and variance needs a known true curve."))
            return
        if not (found := self.solved()) or not (found[0].is_curve and found[0].recipe):
            return
        self.unblock()
        scene = found[0]
        key = (len(scene.train), scene.scale, scene.recipe, at_any_lam(scene))
        self._study.run(key, partial(study_variance, scene), sweep_delay(self.model))
        if (split := self._study.result) is None:
            self.chart.refresh()
            self.note.set_text("")
            self.tell(tr("Fitting the first samples…"))
            return
        # The variance at small λ can be thousands of times the rest.
        top = max(1.45 * split.expected[0], 2 * split.expected.min(), 1e-12)
        self._framing.show((_POWERS[-1], _POWERS[0]), (0, top))
        origin = tr(
            "Over {count} fresh samples of {size:,} points.", count=split.samples, size=split.setup.used
        )
        unproved = tr("Inexact fits: {count:,}.", count=split.unproved) if split.unproved else ""
        self.note.set_text(joined(origin, thinning(split.setup), unproved))
        self.tell(_sentence(split, present_lam(self.model)))

    def _draw(self, ink: Ink) -> None:
        if (split := self._study.result) is None:
            return
        theme, ceiling = self.theme, 50 * ink.axes.frame.top
        levels = np.cumsum([0 * _POWERS, split.noise + 0 * _POWERS, split.bias, split.variance], axis=0)
        levels = levels.clip(max=ceiling)
        for tint, low, high in zip(self._layers.values(), levels, levels[1:], strict=False):
            ink.band(_POWERS, low, high, colour(tint, _OPACITY))
        draw_marker(ink, present_lam(self.model))
        ink.curve(_POWERS, split.expected.clip(max=ceiling), pen(theme.test, BOLD_LINE))
        best = int(split.expected.argmin())
        ink.symbols((_POWERS[best], split.expected[best]), best_symbol(theme, theme.test))


def _sentence(split: Split, lam: float | None) -> str:
    best = tr("The sum is least at λ = {lam}.", lam=spell_lam(LAMS[split.expected.argmin()]))
    if lam is None or not _POWERS[-1] <= lam <= _POWERS[0]:
        return joined(tr("Noise, bias² and variance add up to the expected error."), best)
    at = int(np.abs(_POWERS - lam).argmin())
    present = tr(
        "At λ = {lam}: noise {noise} + bias² {bias} + variance {variance} = expected error {expected}.",
        lam=spell_lam(LAMS[at]),
        noise=number(split.noise),
        bias=number(split.bias[at]),
        variance=number(split.variance[at]),
        expected=number(split.expected[at]),
    )
    return joined(present, best)
