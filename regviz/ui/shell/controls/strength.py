"""The controls for the three ways to state the penalty's strength: λ, the budget C, and the prior's width.

The one that the user last set is *held*: it is the input of the fit. The others *follow*: they show the
values that the solved fit implies.
"""

from __future__ import annotations

import math
from typing import Literal

from PySide6.QtWidgets import QFrame, QWidget

from regviz.core.fit import MAX_LAMBDA, MIN_LAMBDA
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.conventions import OWN_UNIT, LambdaUnit
from regviz.scene.prior_width import L0_HAS_NO_WIDTH, LEAST_WIDTH, MOST_WIDTH, WIDTH_OUT_OF_RANGE
from regviz.scene.settings import Held
from regviz.ui.panels.base.lambda_text import lam_text
from regviz.ui.panels.bayes.posterior import WIDTHS
from regviz.ui.shell.controls.sweeps import SweepButton
from regviz.ui.widgets.buttons import CheckBox
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.painting import RIGHT
from regviz.ui.widgets.sliders import NumberField, Slider, SliderScale
from regviz.ui.widgets.style_sheet import set_style_property
from regviz.ui.widgets.text import number, tooltip, tr, translate
from regviz.ui.widgets.theme import SMALL

_NOTCHES_PER_DECADE = 50
_NOTCHES_PER_KEY_PRESS = 5


class _HeldControl(QFrame):
    """A slider and a number field for one way to state the penalty's strength. It is framed while held."""

    def __init__(self, model: SolverModel, kind: Held, name: str, scale: SliderScale) -> None:
        super().__init__()
        self._model = model
        self._kind = kind
        self.slider = Slider(name, scale, "constraint")
        self.field = NumberField(name, 92)
        self.state = Label(size=SMALL + 1, role="muted", align=RIGHT)
        self.state.setFixedWidth(50)
        self.state.setToolTip(
            tooltip(tr("The number that you last set is held. The others follow: they are solved for."))
        )
        self._name = Label(name, size=SMALL + 1, role="muted")
        # The compact layouts hide these labels, and so would not take them as children.
        self.state.setParent(self)
        self._name.setParent(self)
        self.slider.moved.connect(self._preview)
        self.slider.released.connect(model.end_gesture)
        self.field.entered.connect(self._accept_typed)
        self.field.refused.connect(self._refuse_typed)
        model.scene_changed.connect(self._refresh)
        model.solved.connect(self._refresh)
        model.options_changed.connect(self._refresh)

    @property
    def _unit(self) -> LambdaUnit:
        """The unit of the slider and the field. Only λ has another than the model's."""
        return self._model.lambda_unit if self._kind == "lam" else OWN_UNIT

    def _following_value(self) -> float | None:
        """Return the value that the current fit gives it, for when it is not held."""
        raise NotImplementedError

    def _refusal(self, value: float) -> Text | None:
        """Return why this typed value cannot be held, or None if it can."""
        raise NotImplementedError

    def _refresh(self) -> None:
        settings = self._model.scene.settings
        is_held = settings.regularized and settings.held == self._kind
        value = settings.strength if is_held else self._following_value()
        set_style_property(self, "look", "active" if is_held else "inactive")
        self.slider.set_hollow(not is_held)
        self.state.set_text(tr("held") if is_held else tr("follows"))
        value = None if value is None else self._unit.shown(value)
        self.field.show_value(value)
        self.slider.show_value(value or 0.0)

    def _preview(self, value: float) -> None:
        value = self._unit.own(value)
        if self._kind == "lam":
            # The ends of the slider are rounded, and may lie just beyond the limits.
            value = min(max(value, MIN_LAMBDA), MAX_LAMBDA)
        self._model.set_strength(self._kind, value)

    def _accept_typed(self, typed: float) -> None:
        value = self._unit.own(typed)
        refusal = self._refusal(value)
        if refusal is None:
            _hold_as_one_step(self._model, self._kind, value)
        else:
            self._model.refused.emit(refusal)

    def _refuse_typed(self, typed: str) -> None:
        self._model.refused.emit(
            Text("“{typed}” is not a number. Try 0.01, 1e-4 or 1/236.", typed=typed[:40])
        )


class StrengthControl(_HeldControl):
    """The control for λ or for C, with its sweep button. `compact` puts it on one line."""

    def __init__(self, model: SolverModel, kind: Literal["lam", "budget"], *, compact: bool = False) -> None:
        symbol = "λ" if kind == "lam" else "C"
        name = tr("penalty strength") if kind == "lam" else tr("budget")
        super().__init__(model, kind, name, _scale_of(kind, model))
        model.ranges.follow_scene()
        model.ranges.changed.connect(self._refresh)
        self.slider.released.connect(self._refresh)
        if kind == "budget":
            meaning = tr(
                "The budget C limits the total size of the weights: the sum of their sizes under L1, and of "
                "their squares under L2. A smaller C does the same as a larger λ."
            )
            self.setToolTip(tooltip(meaning))
        self.sweep = SweepButton(model.sweep, kind)
        if compact:
            self.state.hide()
            self._name.hide()
            self.field.setFixedWidth(76)
            layout = row(Label(symbol, size=17, bold=True), self.slider, self.field, self.sweep, gap=2)
            layout.setContentsMargins(6, 1, 1, 1)
        else:
            value = row(Label(f"{symbol} =", size=17, bold=True), 1, self.field, self.sweep, gap=2)
            layout = column(row(self._name, self.state), value, self.slider, gap=0)
            layout.setContentsMargins(7, 3, 5, 2)
        self.setLayout(layout)
        self._refresh()

    def _following_value(self) -> float | None:
        if (fit := self._model.fit) is None:
            return None
        if self._kind == "lam":
            return fit.lam
        # With no finite optimum, the size of the weights that are drawn is arbitrary.
        return math.inf if fit.status == "unbounded" else fit.budget

    def _refresh(self) -> None:
        scale = _scale_of(self._kind, self._model)
        if not self.slider.isSliderDown():
            if self.slider.scale != scale:
                self.slider.set_scale(scale)
            self.slider.setSingleStep(_NOTCHES_PER_KEY_PRESS if scale.log else 1)
        super()._refresh()
        if self._kind == "budget":
            is_l0 = self._model.scene.settings.penalty == "l0"
            self._name.set_text(tr("at most C weights") if is_l0 else tr("budget for the weights"))
        else:
            self._name_lambda()

    def _name_lambda(self) -> None:
        """Say whose λ this is. Only our own is the Lagrange multiplier itself."""
        unit, settings = self._unit, self._model.scene.settings
        if settings.regularized and settings.penalty == "l0":
            self._name.set_text(tr("penalty strength"))
            meaning = tr(
                "Under L0, λ is the cost of each weight that is not 0. It is no Lagrange multiplier."
            )
        elif unit.name:
            self._name.set_text(tr("{source}'s λ", source=unit.name))
            meaning = tr(
                "A larger λ gives smaller weights and a simpler fit. "
                "{source}'s λ is {factor} times regviz's own, which is the Lagrange multiplier.",
                source=unit.name,
                factor=number(unit.factor),
            )
        else:
            self._name.set_text(tr("Lagrange multiplier"))
            meaning = tr(
                "λ is the strength of the penalty: a larger λ gives smaller weights and a simpler fit. "
                "It is also the Lagrange multiplier, the loss that one more unit of budget C would save."
            )
        self.setToolTip(tooltip(meaning))

    def _refusal(self, value: float) -> Text | None:
        settings = self._model.scene.settings
        if self._kind == "lam" and value and not MIN_LAMBDA <= value <= MAX_LAMBDA:
            return Text(
                "λ must be 0, or from {low} to {high}.",
                low=lam_text(MIN_LAMBDA, self._unit),
                high=lam_text(MAX_LAMBDA, self._unit),
            )
        if value < 0:
            return Text("C cannot be negative.")
        if self._kind == "budget" and value == 0 and not settings.has_corner_at_zero:
            return Text("With L2, C must be above 0: no finite λ holds every weight at 0.")
        if self._kind == "budget" and settings.penalty == "l0" and not value.is_integer():
            return Text("L0 counts weights, so C must be a whole number.")
        return None


class PriorWidthControl(_HeldControl):
    """The control for the prior's width. While that is held, λ falls as points are added."""

    def __init__(self, model: SolverModel, *, compact: bool = False) -> None:
        super().__init__(model, "width", tr("prior width"), WIDTHS)
        if compact:
            self.state.hide()
            self.field.setFixedWidth(76)
            layout = row(self._name, self.slider, self.field, gap=2)
            layout.setContentsMargins(6, 1, 3, 1)
        else:
            layout = column(row(self._name, self.state), row(self.slider, self.field, gap=2), gap=0)
            layout.setContentsMargins(7, 3, 5, 4)
        self.setLayout(layout)
        self._refresh()

    def _following_value(self) -> float | None:
        return _current_width(self._model) if self.isEnabled() else None

    def _refusal(self, value: float) -> Text | None:
        return None if LEAST_WIDTH <= value <= MOST_WIDTH else WIDTH_OUT_OF_RANGE

    def _refresh(self) -> None:
        _enable_unless_l0(self, self._model)
        super()._refresh()


class PriorWidthCheckBox(CheckBox):
    """Switches between holding λ and holding the prior's width, without changing the fit."""

    def __init__(self, model: SolverModel) -> None:
        super().__init__(tr("Hold the prior width"), self._hold_width)
        self._model = model
        model.scene_changed.connect(self._refresh)
        self._refresh()

    def _hold_width(self, on: bool) -> None:
        model = self._model
        if on:
            # A flat prior has no width to keep.
            width = _current_width(model) or math.inf
            _hold_as_one_step(model, "width", width if LEAST_WIDTH <= width <= MOST_WIDTH else 1.0)
        else:
            model.edit(Text("Set λ"), model.scene.with_width_as_lam())

    def _refresh(self) -> None:
        self.setChecked(self._model.scene.settings.holds_width)
        _enable_unless_l0(self, self._model)


def _scale_of(kind: Held, model: SolverModel) -> SliderScale:
    """Return the values that the slider for λ or for C offers: those over which the fit changes."""
    scene = model.scene
    if kind == "budget" and scene.settings.penalty == "l0":
        most = max(1, scene.lift.term_count + int(scene.settings.penalize_intercept))
        return SliderScale(0, most, most)
    low, high = getattr(model.ranges.current, kind)
    if kind == "lam":
        low, high = map(model.lambda_unit.shown, (low, high))
    notches = round(_NOTCHES_PER_DECADE * math.log10(high / low))
    return SliderScale(
        low, high, notches, log=True, zero=kind == "budget" and scene.settings.has_corner_at_zero
    )


def _hold_as_one_step(model: SolverModel, held: Held, value: float) -> None:
    """Hold this strength at the value, as one step of undo."""
    model.end_gesture()
    model.set_strength(held, value)
    model.end_gesture()


def _current_width(model: SolverModel) -> float | None:
    """Return the prior's width for the current fit, or None if there is no fit."""
    solution = model.solution
    if solution is None or solution.fit is None:
        return None
    return solution.scene.prior_width(solution.fit.lam or 0.0)


def _enable_unless_l0(widget: QWidget, model: SolverModel) -> None:
    """Enable a control of the prior's width. Its tooltip says what the width is, or why L0 has none."""
    settings = model.scene.settings
    has_width = not (settings.regularized and settings.penalty == "l0")
    widget.setEnabled(has_width)
    meaning = tr(
        "How large the weights are believed to be before any point is seen. "
        "While it is held, λ falls as points are added."
    )
    widget.setToolTip(tooltip(meaning if has_width else translate(L0_HAS_NO_WIDTH)))
