"""The Cross-validation panel."""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.jobs.study_queue import Study
from regviz.model.solver_model import SolverModel
from regviz.studies.tune.strengths import is_counted, problem_key
from regviz.studies.tune.validation import MEASURES, Scores, study_validation
from regviz.ui.panels.base.strength import count_axis, draw_now, hold_lam, lam_axis, lam_power
from regviz.ui.panels.tune.folds import FoldedPanel, folds_of
from regviz.ui.panels.tune.validation_text import validation_sentence
from regviz.ui.plotting.axis import Axis, logs
from regviz.ui.plotting.backdrop import Backdrop
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, Interval, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.layout import holding, row
from regviz.ui.widgets.text import percent, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, Theme, pen

_BEST, _SIMPLEST = 0, 1


class ValidationPanel(FoldedPanel):
    name = "validation"
    title = Text("Cross-validation")
    short_title = Text("Validation")
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Scores] = self.study("validation")
        self._backdrop = Backdrop()
        self._framed: object = None
        self.chart = Chart(theme, tr("Cross-validation"), self._draw)
        self.chart.on_pick(self._pick, model.end_gesture, self._picked)
        self.best = Button(
            theme,
            tr("Use the best"),
            partial(self._adopt, _BEST),
            tip=tr("Choose the least cross-validated score"),
        )
        tip = tr("Choose the simplest model within one standard error of the best")
        self.simplest = Button(theme, tr("Use one SE"), partial(self._adopt, _SIMPLEST), tip=tip)
        self._range, self._legend = self.range_choices(), Legend(theme)
        controls = self.control(holding(row(self.best, self.simplest, 1, *self.fold_controls(), self._range)))
        self.assemble([self.measures], controls, self.chart, self._legend)
        self.follow(model.solved, model.options_changed, model.gesture_ended, self._study.changed)

    @property
    def scores(self) -> Scores | None:
        return self._study.result

    def refresh(self) -> None:
        if not (found := self.with_weights()) or not self.can_fold(found[0]):
            return
        self.unblock()
        scene, choices = found[0], (self.least_lam(), folds_of(self.model))
        self._range.setVisible(not is_counted(scene))
        self._study.run((problem_key(scene), scene.test, choices), partial(study_validation, scene, *choices))
        scores = self.scores
        chosen = None if scores is None else scores.choice(self.measure(scores.task))
        for button in (self.best, self.simplest):
            button.setEnabled(chosen is not None and not self.waits_for(self._study))
        if scores is not None:
            self._frame(scores)
            self._legend.show_entries(self._entries(scores))
            self.tell(validation_sentence(scores, self.measure(scores.task)), warning=bool(scores.doubtful))
        self.chart.refresh()

    def _adopt(self, which: int) -> None:
        scores = self.scores
        if scores and not self._study.stale and (chosen := scores.choice(self.measure(scores.task))):
            self.model.end_gesture()
            self.model.set_strength(
                "budget" if scores.is_counted else "lam", float(scores.strengths[chosen[which]])
            )
            self.model.end_gesture()

    def _pick(self, at: Floats) -> None:
        if self.scores is not None and self.scores.is_counted:
            self.model.set_strength("budget", max(float(at[0]), 0.0))
        elif self.scores is not None:
            hold_lam(self.model, 10.0 ** float(at[0]))

    def _picked(self) -> tuple[float, float] | None:
        scores, fit, bounds = self.scores, self.model.fit, self.chart.bounds()
        return (
            None
            if scores is None or fit is None
            else (float(np.clip(_place_of(scores, fit), bounds.left, bounds.right)), 0.0)
        )

    def _frame(self, scores: Scores) -> None:
        measure = self.measure(scores.task)
        kind = measure, scores.task, scores.is_counted
        if self.model.in_gesture and kind == self._framed:
            return
        across, up = interval_of(_places(scores), margin=0.02), _height(scores, measure)
        self.chart.show_range(across, up, exact=kind != self._framed)
        bounds, self._framed = self.chart.bounds(), kind
        self.chart.show_range(across, (bounds.bottom, bounds.top), exact=True)
        self.chart.x_axis = count_axis(scores.strengths) if scores.is_counted else lam_axis()
        self.chart.handle.key_step = 1 if scores.is_counted else None  # type: ignore[union-attr]
        if measure == "error":
            step = 0.1 if bounds.top < 0.65 else 0.2
            shares = np.arange(0, min(bounds.top, 1.01), step).tolist()
            self.chart.y_axis = Axis(tr("error rate"), ticks=tuple((each, percent(each)) for each in shares))
        else:
            self.chart.y_axis = Axis(
                tr("mean squared error") if scores.task == "regression" else tr("mean loss"),
                log=scores.task == "regression",
            )

    def _marks(self) -> tuple[Symbol, Symbol]:
        theme = self.theme
        return Symbol("circle", 6, theme.validation, theme.panel, 1.4), Symbol(
            "diamond", 6.5, theme.panel, theme.validation, 2
        )

    def _draw(self, canvas: Canvas) -> None:
        scores, fit = self.scores, self.model.fit
        if scores is not None and fit is not None:
            measure = self.measure(scores.task)
            self._backdrop.draw(canvas, (scores, measure), partial(self._draw_scores, scores, measure))
            draw_now(canvas, _place_of(scores, fit), fit, by_lam=not scores.is_counted)

    def _draw_scores(self, scores: Scores, measure: str, canvas: Canvas) -> None:
        theme, xs, column = self.theme, _places(scores), MEASURES.index(measure)
        place, held_out = partial(_heights, scores), scores.measured(measure)
        if held_out is not None:
            finite = np.flatnonzero(np.isfinite(held_out[0]))[:: 1 + len(xs) // 45]
            mean, spread = (each[finite] for each in held_out)
            low, high = (
                np.column_stack([xs[finite], place(ends)]) for ends in (mean - spread, mean + spread)
            )
            bar, cap = pen(theme.validation, 1.2, opacity=0.7), np.array([2.5 / canvas.map.scale[0], 0])
            canvas.lines(
                np.vstack([low, low - cap, high - cap]), np.vstack([high, low + cap, high + cap]), bar
            )
        for values, tint in ((scores.train, theme.loss), (scores.test, theme.test)):
            if values is not None:
                canvas.curve(xs[: len(values)], place(values[:, column]), pen(tint, LINE))
        if held_out is None:
            return
        heights = place(held_out[0])
        canvas.curve(xs, heights, pen(theme.validation, BOLD_LINE))
        if chosen := scores.choice(measure):
            best, simplest, _ = chosen
            limit = place(np.add(*held_out))[best]
            canvas.curve(xs[[best, simplest]], limit, pen(theme.validation, 1.2, dashed=True))
            canvas.symbols((xs[simplest], heights[simplest]), self._marks()[_SIMPLEST])
            canvas.symbols((xs[best], heights[best]), self._marks()[_BEST])

    def _entries(self, scores: Scores) -> list[LegendEntry]:
        theme, (best, simplest) = self.theme, self._marks()
        test: list[LegendEntry] = [] if scores.test is None else [(Stroke(theme.test), tr("test"))]
        return [
            (Stroke(theme.loss), tr("train")),
            (Stroke(theme.validation, BOLD_LINE), tr("validation ± SE")),
            *test,
            (best, tr("best")),
            (simplest, tr("one SE")),
        ]


def _places(scores: Scores) -> Floats:
    return scores.strengths if scores.is_counted else np.log10(scores.strengths)


def _place_of(scores: Scores, fit: Fit) -> float:
    return fit.budget if scores.is_counted else lam_power(fit)


def _heights(scores: Scores, values: Floats) -> Floats:
    """A curve's errors run over many decades, so they are on a log scale."""
    return logs(values) if scores.task == "regression" else values


def _height(scores: Scores, measure: str) -> Interval:
    """The valley and the simplest model fill the frame. Wild overfitting runs off the top."""
    column, held_out = MEASURES.index(measure), scores.measured(measure)
    lines = [each[:, column] for each in (scores.train, scores.test) if each is not None]
    lines += [] if held_out is None else [held_out[0]]
    flat = max(float(line[0]) for line in lines)
    flat = flat if 0 < flat < 1e290 else 1.0
    every = np.concatenate(lines)
    if scores.task == "classes":
        top = 1.15 * max(flat, min(float(every.max()), 1.5 * flat))
        return -0.04 * top, top
    valley = max(min(float(lines[-1].min()), flat), 1e-12 * flat)
    low, high = interval_of(_heights(scores, every.clip(valley / 30, 20 * flat)), margin=0.1)
    # A whole decade, so that the axis has a number.
    return min(low, high - 1.3), high
