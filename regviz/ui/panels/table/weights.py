"""The Feature lift panel of a table: each weight as a named bar."""

from __future__ import annotations

from functools import partial

import numpy as np
from pyqtgraph.GraphicsScene.mouseEvents import MouseClickEvent
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.studies.table.options import TRUTH, UNITS
from regviz.studies.table.truth import true_term_weights, useful_terms
from regviz.ui.panels.base.named_bars import Bars, NamedBarChart
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.remedies import require_weights
from regviz.ui.panels.base.terms import term_names, weight_title
from regviz.ui.panels.lift.picking import axis_weights, click_hints, pick_weight
from regviz.ui.panels.table.text import weights_sentence
from regviz.ui.plotting.axis import Axis
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.text import number, tooltip, tr
from regviz.ui.widgets.theme import Theme


class WeightBars(NamedBarChart):
    """A click puts a weight on the geometry's axis, and a right click switches its term off or on."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(
            theme,
            tr("Terms and their weights"),
            tr("exactly 0"),
            self._describe_term,
            partial(number, digits=2),
        )
        self._model = model
        self.fit: Fit | None = None
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.scene().sigMouseClicked.connect(self._pick_clicked)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        term = self.term_at(event.position())
        if term is not None and event.button() == Qt.MouseButton.RightButton:
            edits.switch_term(self._model, term)
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, terms = Qt.Key(event.key()), self.terms_from_left()
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and terms and not event.modifiers():
            step = 1 if key == Qt.Key.Key_Right else -1
            place = 0 if self.current is None else terms.index(self.current) + step
            self.current = terms[place % len(terms)]
            self.refresh()
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Return) and self.current is not None:
            self._pick(self.current, event.modifiers())
        elif key == Qt.Key.Key_X and self.current is not None:
            edits.switch_term(self._model, self.current)
        else:
            super().keyPressEvent(event)

    def _pick_clicked(self, event: MouseClickEvent) -> None:
        term = self.term_at(event.scenePos())
        if term is not None and event.button() == Qt.MouseButton.LeftButton:
            self._pick(term, event.modifiers())

    def _pick(self, term: int, modifiers: Qt.KeyboardModifier) -> None:
        assert self.fit is not None
        as_second = bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
        pick_weight(self._model, self.fit, term + 1, as_second=as_second)

    def _describe_term(self, term: int) -> list[str]:
        assert self.fit is not None
        assert self.bars is not None
        title = f"{weight_title(self.fit, term + 1)}: {number(self.bars.values[term], 6)}"
        return [title, *click_hints(self._model, self.fit, term + 1)]


class WeightsPanel(Panel):
    """Shows the weights on the scaled columns or in the columns' own units, beside a preset's true ones."""

    name = "lift"
    title = Text("Weights")
    description = Text(
        "The model multiplies each column by its weight and adds them up. A column whose weight is exactly 0 "
        "is not used. An outlined bar has an axis of its own among the contours: click a bar to put it there."
    )

    _axes_changed = Signal()

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.sentence = Sentence(lines=1)
        self.chart = WeightBars(model, theme)
        self.units = self.options.segmented(UNITS, {"scaled": tr("scaled"), "original": tr("original units")})
        tip = tr(
            "The penalty acts on the weights of the scaled columns, which can be compared with each other. "
            "In original units, a weight is the change in f for one unit of its column."
        )
        self.units.setToolTip(tooltip(tip))
        tip = tr("Show in green the columns from which the preset made the target.")
        self.truth = self.options.check_box(TRUTH, tr("Truth"), tip)
        self._axis_weights: tuple[int, ...] = ()
        self.assemble([self.truth, self.units], self.chart)
        self.refresh_on(model.solved, model.options_changed, model.gesture_ended, self.chart.resized)
        self.refresh_on(self._axes_changed)
        model.plane_changed.connect(self._follow_axes)

    def refresh(self) -> None:
        scene, fit = self.require_fit()
        if not len(fit.weights):
            require_weights(self.model, fit)
        original = fit.original_weights if scene.is_scaled else None
        self.units.setVisible(original is not None)
        self.truth.setVisible(scene.true_weights is not None)
        if self.model.option(UNITS) == "scaled":
            original = None
        is_scaled = scene.is_scaled and original is None
        shows_truth = self.model.option(TRUTH)
        bars = Bars(
            term_names(fit),
            fit.weights if original is None else original,
            solid=np.zeros(len(fit.weights), dtype=bool),
            useful=useful_terms(scene) & shows_truth,
            true_values=true_term_weights(scene, scaled=is_scaled) if shows_truth else None,
            off=fit.off,
            outlined=tuple(index - 1 for index in axis_weights(self.model) if 0 < index <= len(fit.weights)),
        )
        self.chart.fit = fit
        self.chart.y_axis = Axis(tr("scaled weight") if is_scaled else tr("weight"))
        self.chart.show_bars(bars, hold=self.model.is_dragging)
        self.set_sentence(weights_sentence(scene, fit, bars.useful))
        intercept = fit.intercept if original is None else fit.original_intercept
        self.details.set_text(tr("The intercept is b = {value}.", value=number(intercept or 0.0, 6)))

    def _follow_axes(self) -> None:
        # A new plane arrives in every frame of a drag, but seldom with other weights on its axes.
        if (on_axes := axis_weights(self.model)) != self._axis_weights:
            self._axis_weights = on_axes
            self._axes_changed.emit()
