"""The Why zeros? panel: where L1 and L2 land on many resamples, and how each pushes on a weight."""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.studies.base.coefficients import constrained
from regviz.studies.geometry.options import COUNT, SEED
from regviz.studies.geometry.region import CORNERS
from regviz.studies.geometry.resamples import Cloud, Resamples, study_resamples
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.remedies import has_convex_penalty, use_l1, use_two_weights
from regviz.ui.panels.base.sample_note import sample_note
from regviz.ui.panels.base.seeds import reseed_button
from regviz.ui.panels.base.terms import weight_title
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.legend import Legend
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.text import joined, tr
from regviz.ui.widgets.theme import BODY, BOLD_LINE, LINE, SMALL, Theme, blend, pen

_GESTURE_DELAY_MS = 150


class ZerosPanel(Panel):
    name = "zeros"
    title = Text("Why zeros?")
    width_share = 13

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Resamples] = self.use_study("zeros")
        self._tints = theme.constraint, theme.other
        self.chart = Chart(theme, tr("Optima of the resamples"), self._draw_clouds, equal=True)
        self.chart.show_grid(False)
        self.push = Chart(
            theme,
            tr("The push on one weight"),
            self._draw_push,
            Axis(tr("one weight w")),
            Axis(tr("push back to 0")),
        )
        self.push.show_grid(False)
        self.counts = [Label(size=BODY + 1, bold=True, role=role) for role in ("constraint", "other")]
        self.two = Button(
            tr("Two weights"),
            lambda: use_two_weights(model).apply(),
            tip=tr("Lower the degree to see it whole"),
        )
        self.again = reseed_button(self, SEED, tr("Draw other resamples"))
        key = Legend(
            theme,
            [
                (Symbol("circle", 4, theme.constraint), tr("L1 optimum")),
                (Symbol("circle", 4, theme.other), tr("L2 optimum")),
                (self._zero_symbol(5), tr("a weight is exactly 0")),
            ],
        )
        body = row(self.chart, column(*self.counts, self.push, gap=2), gap=10)
        body.setStretch(0, 7)
        body.setStretch(1, 5)
        self.assemble([self.two, self.again], body, key)
        self._study.changed.connect(self._show)
        self.refresh_on(model.solved, model.options_changed, model.gesture_ended)

    def refresh(self) -> None:
        if not (found := self.solved()):
            return
        (scene, fit), plane_view, shown = found, self.model.view.plane_view, self._study.result
        weights = int(constrained(fit).sum())
        self.two.setVisible(weights > 2)
        if weights < 2:
            self.block(
                tr("This picture needs at least two weights under the penalty."), use_two_weights(self.model)
            )
        elif not has_convex_penalty(scene):
            self.block(tr("This compares L1 with L2, at the λ or C that you set."), use_l1(self.model))
        else:
            self.unblock()
            total, seed, moving = self.model.option(COUNT), self.model.option(SEED), self.model.in_gesture
            pair = plane_view.pair if plane_view.pair else shown.pair if shown and moving else None
            key = (scene.train, scene.scale, scene.settings.with_penalty("l1"), total, seed, pair)
            self._study.run(
                key, partial(study_resamples, scene, total, seed, pair), moving * _GESTURE_DELAY_MS
            )
            self._show()

    def _zero_symbol(self, radius: float) -> Symbol:
        return Symbol("circle", radius, self.theme.highlight, self.theme.warning, 0.8)

    def _show(self) -> None:
        found, hold = self._study.result, self.model.in_gesture
        if found is None or self._study.stale:
            return
        clouds = found.l1, found.l2
        self.chart.x_axis, self.chart.y_axis = (
            Axis(weight_title(found.l1.fit, index)) for index in found.pair
        )
        # In a shadow the other weights spend most of L1's budget, so its corners are far from the dots.
        whole = found.weight_count == 2
        l1 = found.l1.region.edge(CORNERS) if whole else 1.15 * found.l1.optima
        marks = np.vstack([l1, found.l2.region.edge(CORNERS)])
        spans = (interval_of(each, margin=0.1) for each in marks.T)
        self.chart.show_range(*spans, hold=hold, exact=whole and not hold)
        steady, fading = _multipliers(found)
        # The two pushes are equal halfway out.
        reach = float(np.clip(steady / fading, 1e-100, 1e100)) if steady and fading else 1.0
        top = 1.1 * min(max(steady, 2 * fading * reach), 1e200) or 1.0
        self.push.notice = "" if steady or fading else tr("λ = 0: no push")
        self.push.show_range((-reach, reach), (-top, top), hold=hold, exact=not hold)
        for label, cloud in zip(self.counts, clouds, strict=True):
            label.set_text(
                tr(
                    "{norm}: {zeros} of {total} on an axis",
                    norm=cloud.fit.penalty_name.upper(),
                    zeros=cloud.on_axis.sum(),
                    total=len(cloud.optima),
                )
            )
        self.set_sentence(sentence(found), warning=found.unproved > 0)

    def _draw_clouds(self, canvas: Canvas) -> None:
        if (found := self._study.result) is None:
            return
        clouds = list(zip((found.l1, found.l2), self._tints, strict=True))
        outlines = [(cloud.region.outline(canvas.map.bounds), tint) for cloud, tint in clouds]
        for outline, tint in sorted(outlines, key=lambda each: -np.abs(each[0]).max()):
            canvas.fill(outline, blend(self.theme.panel, tint, 0.08))
        canvas.vertical(0, pen(self.theme.contour))
        canvas.horizontal(0, pen(self.theme.contour))
        for outline, tint in outlines:
            canvas.line(outline, pen(tint))
        for cloud, tint in reversed(clouds):
            canvas.symbols(cloud.optima[~cloud.on_axis], Symbol("circle", 2.7, tint, opacity=0.5))
        for cloud, tint in clouds:
            self._draw_zeros(canvas, cloud, tint)
        for cloud, tint in clouds if found.weight_count > 2 else []:
            below = np.array(
                [np.median(cloud.optima[:, 0]), cloud.optima[:, 1].min() + 8 / canvas.map.scale[1]]
            )
            canvas.label(below, cloud.fit.penalty_name.upper(), tint, (0, -1), bold=True)

    def _draw_zeros(self, canvas: Canvas, cloud: Cloud, tint: str) -> None:
        """Optima on one corner hide each other, so a pile grows and says how many it holds."""
        zeros = cloud.optima[cloud.on_axis]
        canvas.symbols(zeros, Symbol("circle", 3.4, self.theme.highlight, opacity=0.6))
        for corner in np.unique(np.vstack([cloud.region.edge(CORNERS), [0, 0]]), axis=0):
            count = int(np.count_nonzero(np.abs(zeros - corner).max(axis=1) <= 1e-6 * cloud.region.reach))
            if count > 1:
                radius = 3 + 7 * (count / len(cloud.optima)) ** 0.5
                canvas.symbols(corner, self._zero_symbol(radius))
                # Beside the axis, on the side with fewer dots.
                way = np.array([0, 1] if corner[0] else [1, 0])
                way *= -1 if (cloud.optima @ way).sum() > 0 else 1
                canvas.label(corner + way * radius / canvas.map.scale[0], f"×{count}", tint, way, bold=True)

    def _draw_push(self, canvas: Canvas) -> None:
        found, theme, bounds = self._study.result, self.theme, canvas.map.bounds
        if found is None or self.push.notice:
            return
        (steady, fading), ends = _multipliers(found), np.array([bounds.left, bounds.right])
        canvas.vertical(0, pen(theme.border))
        canvas.horizontal(0, pen(theme.border))
        canvas.line([[0, -steady], [0, steady]], pen(theme.highlight, 5))
        canvas.curve(ends, 2 * fading * ends, pen(theme.other, LINE + 0.4))
        canvas.lines(
            [[bounds.left, -steady], [0, steady]],
            [[0, -steady], [bounds.right, steady]],
            pen(theme.constraint, BOLD_LINE),
        )
        canvas.label([0, steady], "L1: λ·sign(w)", theme.constraint, (-1, 0.6), size=SMALL + 1, bold=True)
        canvas.label([0, 0], "L2: 2λw", theme.other, (1, -1), size=SMALL + 1, bold=True)


def _multipliers(found: Resamples) -> tuple[float, float]:
    return found.l1.fit.lam or 0.0, found.l2.fit.lam or 0.0


def sentence(found: Resamples) -> str:
    """Say whether L1 holds a weight at 0 in the refits, and why."""
    if not found.l1.fit.lam:
        parts = [tr("On these points L1 has λ = 0, so it does not push. Raise λ or lower C.")]
    elif not found.l1.on_axis.any():
        parts = [
            tr(
                "No L1 refit is on an axis: a weight stays at 0 only if the points pull on it by at most λ. "
                "Raise λ or lower C."
            )
        ]
    else:
        parts = [
            tr(
                "Each dot is a refit on resampled points. Near 0, L2's push fades; L1's does not, "
                "and holds a weight there."
            )
        ]
    if found.weight_count > 2:
        parts.append(
            tr(
                "With {count} weights this is a shadow, so dots can fall inside the regions.",
                count=found.weight_count,
            )
        )
    if found.unproved:
        parts.append(tr("Fits not proved optimal: {count}.", count=found.unproved))
    return joined(*parts, sample_note(found.used, found.count))
