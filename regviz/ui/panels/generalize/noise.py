"""The Noise and λ panel."""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.features import MAX_CURVE_DEGREE
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.needs import Needs
from regviz.studies.generalize.noise import LAMS, Noise, Target, study_noise
from regviz.studies.generalize.options import DEGREE, POINTS
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.remedies import use_noisy_sine
from regviz.ui.panels.generalize.marks import best_symbol
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, Stroke
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, Theme, pen

_POWERS = np.log10(LAMS)


class NoisePanel(Panel):
    name = "noise"
    title = Text("Noise and λ")
    width_share = 11
    needs = Needs(tasks=("regression",), input_counts=(1,), offers_example=True)

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Noise] = self.use_study("noise")
        self._shown: Noise | None = None
        self._tints = theme.muted, theme.series[1], theme.series[4]
        self.charts, self._keys, halves = [], [Legend(theme), Legend(theme)], []
        for side, name in enumerate((tr("Stochastic noise"), tr("Deterministic noise"))):
            axes = Axis("λ", log=True), Axis(tr("expected error"))
            self.charts.append(Chart(theme, name, partial(self._draw, side), *axes))
            heading = Label(name, bold=True, align=CENTRED)
            halves.append(column(heading, self.charts[side], self._keys[side], gap=1))
        self.degree = self.options.slider(
            DEGREE, tr("degree"), SliderScale(1, MAX_CURVE_DEGREE, MAX_CURVE_DEGREE - 1), value_width=24
        )
        self.points = self.options.slider(POINTS, tr("points"), SliderScale(5, 100, 95), value_width=28)
        self.note = Label(size=SMALL, role="muted")
        sliders = self.screen_only(container(row(self.degree, self.points, gap=20)))
        self.assemble([], sliders, row(*halves, gap=4), self.note)
        self.refresh_on(model.scene_changed, model.options_changed, self._study.changed)

    def refresh(self) -> None:
        if not self.needs.met_by(self.model.scene):
            self.block(
                tr("This experiment adds noise to curves, and watches the best λ move."),
                use_noisy_sine(self.model),
            )
            return
        self.unblock()
        key = self.model.option(DEGREE), self.model.option(POINTS)
        self._study.run(key, partial(study_noise, *key))
        if (noise := self._study.result) is None or noise is self._shown:
            return
        self._shown = noise
        top = 1.6 * max(errors.min() for side in _sides(noise) for errors in side.values())
        names = (
            [f"σ² = {number(target.variance)}" for target in noise.stochastic],
            [f"Q = {target.order}" for target in noise.deterministic],
        )
        for chart, key_of_chart, labels in zip(self.charts, self._keys, names, strict=True):
            chart.show_range((_POWERS[0] - 0.25, _POWERS[-1] + 0.1), (0, top), exact=True)
            key_of_chart.show_entries(
                [(Stroke(tint, BOLD_LINE), words) for tint, words in zip(self._tints, labels, strict=True)]
            )
        self.note.set_text(
            tr(
                "L2 at degree {degree}, on {count:,} Legendre targets, {points} points each. "
                "Diamonds: best λ.",
                degree=next(iter(noise.stochastic)).order,
                count=noise.data_sets,
                points=noise.points,
            )
        )
        self.set_sentence(noise_sentence(noise))

    def _draw(self, side: int, canvas: Canvas) -> None:
        if (noise := self._study.result) is None:
            return
        lines = list(zip(self._tints, _sides(noise)[side].values(), strict=True))
        for tint, errors in lines:
            canvas.curve(_POWERS, errors.clip(max=50 * canvas.map.bounds.top), pen(tint, BOLD_LINE))
        for tint, errors in lines:
            x, y = _POWERS[errors.argmin()], errors.min()
            way = -1 if errors.argmin() and tint != self._tints[-1] else 1
            beside = (x, y - 3 * way / canvas.map.scale[1])
            canvas.label(beside, _best(errors), tint, (0.5 * min(way, 0), way), size=SMALL + 1, bold=True)
            canvas.symbols((x, y), best_symbol(self.theme, tint))


def _sides(noise: Noise) -> tuple[dict[Target, Floats], dict[Target, Floats]]:
    return noise.stochastic, noise.deterministic


def _best(errors: Floats) -> str:
    """At an end of the range, the true best may lie beyond."""
    at = int(errors.argmin())
    return {0: "≤ ", len(LAMS) - 1: "≥ "}.get(at, "") + number(LAMS[at], 2)


def noise_sentence(noise: Noise) -> str:
    (_, calm), *_, (noisy, by_noise) = noise.stochastic.items()
    *_, (wiggly, by_order) = noise.deterministic.items()
    return tr(
        "The best λ is {calm} with no noise, {noisy} with random errors (σ² = {variance}), "
        "and {wiggly} with a target too wiggly for the model (order Q = {order}).",
        calm=_best(calm),
        variance=number(noisy.variance),
        noisy=_best(by_noise),
        order=wiggly.order,
        wiggly=_best(by_order),
    )
