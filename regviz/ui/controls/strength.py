"""λ and C. The one that the user last moved is held, and the other follows the fit."""

from __future__ import annotations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from regviz.core.fit import MAX_LAMBDA, MIN_LAMBDA
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.model.sweep import Sweep
from regviz.scene.settings import LEAST_BUDGET, Held
from regviz.ui.controls.sweeps import SweepButton
from regviz.ui.kit.buttons import RIGHT, draw_box, smooth_painter
from regviz.ui.kit.labels import Label
from regviz.ui.kit.layout import column, row
from regviz.ui.kit.sliders import NumberField, Scale, Slider
from regviz.ui.kit.theme import SMALL, Theme
from regviz.ui.kit.words import number, tr
from regviz.ui.panels.geometry_words import is_beyond_reach

MOST_BUDGET = 1e9


class Strength(QWidget):
    def __init__(
        self, model: SolverModel, theme: Theme, sweep: Sweep, kind: Held, *, compact: bool = False
    ) -> None:
        super().__init__()
        self._model, self._theme, self._kind = model, theme, kind
        self._is_held = False
        self._ceiling: tuple[object, float] | None = None
        symbol, name = ("λ", tr("penalty strength")) if kind == "lam" else ("C", tr("budget for Ω(w)"))
        self.slider = Slider(theme, name, self._scale(), theme.constraint)
        self.field = NumberField(name, 92)
        self.state = Label(theme, size=SMALL + 1, tint=theme.muted, align=RIGHT)
        self._name = Label(theme, name, size=SMALL + 1, tint=theme.muted)
        self.sweep = SweepButton(sweep, theme, kind)
        if compact:
            self.field.setFixedWidth(76)
            layout = row(Label(theme, symbol, size=17, bold=True), self.slider, self.field, self.sweep, gap=2)
            layout.setContentsMargins(7, 2, 2, 2)
        else:
            value = row(Label(theme, f"{symbol} =", size=17, bold=True), 1, self.field, self.sweep, gap=2)
            layout = column(row(self._name, self.state), value, self.slider, gap=0)
            layout.setContentsMargins(8, 4, 6, 3)
        self.state.setFixedWidth(50)
        self.setLayout(layout)
        self.slider.moved.connect(self._slide)
        self.slider.released.connect(model.end_gesture)
        self.field.entered.connect(self._enter)
        self.field.refused.connect(self._refuse)
        model.scene_changed.connect(self._refresh)
        model.solved.connect(self._refresh)
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_held:
            with smooth_painter(self) as painter:
                draw_box(painter, QRectF(self.rect()), self._theme.sunken, self._theme.constraint, radius=7)

    def _scale(self) -> Scale:
        if self._kind == "lam":
            return Scale(MIN_LAMBDA, MAX_LAMBDA, 750, log=True)
        scene = self._model.scene
        if scene.settings.penalty == "l0":
            most = max(1, len(scene.lift.exponents) + scene.settings.penalize_intercept)
            return Scale(0, most, most)
        return Scale(
            LEAST_BUDGET, MOST_BUDGET, 600, log=True, zero=scene.settings.has_corner_at_zero, focus=3
        )

    def _refresh(self) -> None:
        settings, fit = self._model.scene.settings, self._model.fit
        is_held = settings.regularized and settings.held == self._kind
        value = settings.strength if is_held else None if fit is None else getattr(fit, self._kind)
        if is_held != self._is_held or not self.state.text:
            self._is_held, self.slider.hollow = is_held, not is_held
            self.state.set_text(tr("held") if is_held else tr("follows"))
            self.update()
        if self.slider.scale != self._scale():
            self.slider.set_scale(self._scale())
        self.field.show_value(value)
        self.slider.show_value(value or 0.0)
        if self._kind == "budget":
            counts = settings.penalty == "l0"
            self._name.set_text(tr("at most C weights") if counts else tr("budget for Ω(w)"))
            self._end_at_ceiling()

    def _end_at_ceiling(self) -> None:
        """On separable points, budgets past the one that λ = 1e-12 spends are out of the solver's reach."""
        scene, solution = self._model.scene, self._model.solution
        problem = (
            scene.train,
            scene.scale,
            scene.settings.terms,
            scene.loss_name,
            scene.settings.penalty,
            scene.settings.mix,
        )
        if (
            solution is not None
            and solution.scene is scene
            and solution.fit
            and is_beyond_reach(solution.fit)
        ):
            self._ceiling = problem, 0.95 * solution.fit.used
            if self.slider.isSliderDown():
                self._slide(self._ceiling[1])
        elif self._ceiling is not None and self._ceiling[0] != problem:
            self._ceiling = None
        self.slider.end_at(None if self._ceiling is None else self._ceiling[1])

    def _slide(self, value: float) -> None:
        self._model.hold(self._kind, value)

    def _enter(self, value: float) -> None:
        if self._kind == "lam" and value and not MIN_LAMBDA <= value <= MAX_LAMBDA:
            refusal = Text(
                "λ must be 0, or from {low} to {high}.", low=number(MIN_LAMBDA), high=number(MAX_LAMBDA)
            )
        elif value < 0:
            refusal = Text("C cannot be negative.")
        elif self._kind == "budget" and value == 0 and not self._model.scene.settings.has_corner_at_zero:
            refusal = Text("With L2, C must be above 0: no finite λ holds every weight at 0.")
        elif self._kind == "budget" and self._model.scene.settings.penalty == "l0" and not value.is_integer():
            refusal = Text("L0 counts weights, so C must be a whole number.")
        else:
            self._model.end_gesture()
            self._model.hold(self._kind, value)
            self._model.end_gesture()
            return
        self._model.refused.emit(refusal)

    def _refuse(self, typed: str) -> None:
        self._model.refused.emit(
            Text("“{typed}” is not a number. Try 0.01, 1e-4 or 1/236.", typed=typed[:40])
        )
