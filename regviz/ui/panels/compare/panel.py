"""The Compare panel: two to four fits of the same points, side by side."""

from __future__ import annotations

from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit

from regviz.core.text import InputError, Text
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds, Size
from regviz.scene.conventions import CONVENTION, undefined_message
from regviz.scene.scene import Scene, first_scene
from regviz.studies.compare.comparison import Comparison, ComparisonRequest
from regviz.studies.compare.options import AUTOMATIC, VALUES, VARY
from regviz.studies.compare.suggestion import Suggestion, SuggestionRequest
from regviz.studies.compare.variants import LEAST_FITS, Value, parse_values, variants
from regviz.ui.panels.base.blocked import Blocked, Remedy
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.compare.cell import Cell, PointsCell
from regviz.ui.panels.compare.text import advice, comparison_sentence, heading_text
from regviz.ui.widgets.buttons import Button, SegmentedControl
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.text import joined, number, tooltip, tr, translate
from regviz.ui.widgets.theme import CONTROL_HEIGHT, GAP, Theme, font

_USUAL_FITS = 3
_FIELD_WIDTH = 170
# The fits go into two rows if the panel is less than this many times as wide as high, by their number.
_LEAST_SHAPE_FOR_ONE_ROW = {2: 0.0, 3: 1.0, 4: 1.5}


class ComparePanel(StudyPanel[Comparison]):
    """The values are those that the user typed, or else those that a second study suggests."""

    name = "compare"
    title = Text("Compare")
    description = Text(
        "The same points, fitted with two to four values of one setting. All other settings are those of "
        "the controls."
    )
    width_share = 20

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._suggestion = self.add_study("compare.suggestion", self._suggestion_request)
        self._held_request: SuggestionRequest | None = None
        self._latest_suggestion: Suggestion | None = None
        self._grid_shape = (0, 0)
        self.vary = SegmentedControl(
            {"lambda": "λ", "budget": "C", "degree": tr("degree"), "penalty": tr("penalty")}
        )
        self.vary.setToolTip(tooltip(tr("The setting in which the fits differ.")))
        self.field = QLineEdit()
        self.field.setFont(font())
        self.field.setFixedHeight(CONTROL_HEIGHT)
        self.field.setMaximumWidth(_FIELD_WIDTH)
        self.field.setAccessibleName(tr("values to compare"))
        self.field.setToolTip(tooltip(tr("Type two to four values, such as 0, 1, 100, and press Enter.")))
        tip = tr("Choose a simple, a good and a very flexible fit for these points.")
        self.suggest = Button(tr("Suggest"), self._forget_values, tip=tooltip(tip))
        self.cells: list[Cell[Any]] = []
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP)
        controls = container(row(Label(tr("vary"), role="muted"), self.vary, self.field, self.suggest, 1))
        controls.setFixedHeight(controls.sizeHint().height())
        cells = container(self._grid)
        self._arrange(_USUAL_FITS)
        self.assemble([], self.screen_only(controls), cells)
        self.vary.chosen.connect(self._choose_vary)
        self.field.editingFinished.connect(self._accept_typed)
        self.field.returnPressed.connect(self.field.clearFocus)

    def example_scene(self) -> Scene | None:
        return first_scene() if self.model.fit is None else None

    def make_cell(self) -> Cell[Any]:
        """Return a widget that shows one fit."""
        return PointsCell(self.model, self.theme)

    def frame(self) -> tuple[Bounds, Size] | None:
        """Return the bounds and size for which boundaries are traced, or None if the cells draw none."""
        plot = self.cells[0].plot
        size = plot.pixel_size() or plot.area_size()
        return self.model.view.visible_bounds(size), size

    # What is compared

    @property
    def suggestion(self) -> Suggestion | None:
        """The latest suggestion. It stays in use while the next is being found, so that nothing flickers."""
        self._latest_suggestion = self._suggestion.result or self._latest_suggestion
        return self._latest_suggestion

    def _varied(self) -> str:
        """Return the setting that is varied. Left to regviz, it is that of the suggestion."""
        vary, suggestion = self.model.option(VARY), self.suggestion
        if vary != AUTOMATIC:
            return vary
        return "lambda" if suggestion is None or self.model.option(VALUES) else suggestion.vary

    def _suggested_values(self) -> tuple[Value, ...]:
        suggestion = self.suggestion
        return () if suggestion is None or suggestion.vary != self._varied() else suggestion.values

    def _suggestion_request(self) -> SuggestionRequest | None:
        model = self.model
        scene, _ = self.require_fit()
        if model.option(VALUES):
            return None
        # The values stay as they are during a drag.
        if self._held_request is not None and model.in_gesture:
            return self._held_request
        vary, convention, earlier = model.option(VARY), model.option(CONVENTION), self.suggestion
        request = SuggestionRequest.of(scene, vary, convention)
        if request != self._held_request:
            # Once regviz has chosen what to vary, it keeps to that for these points.
            if vary == AUTOMATIC and earlier is not None and earlier.origin == scene.origin:
                request = SuggestionRequest.of(scene, earlier.vary, convention)
            self._held_request = request
        return self._held_request

    def make_request(self) -> ComparisonRequest | None:
        model, vary = self.model, self._varied()
        scene, _ = self.require_fit()
        typed = model.option(VALUES)
        self._show_controls(vary, typed)
        try:
            values = parse_values(vary, typed) if typed else self._suggested_values()
            settings = variants(scene, vary, values, model.option(CONVENTION))
        except InputError as error:
            if not typed:
                # The suggestion is for an earlier scene, and the next is on its way.
                return None
            raise Blocked(translate(error.text), Remedy(tr("Suggest"), self._forget_values)) from None
        if len(settings) < LEAST_FITS:
            return None
        self._arrange(len(settings))
        earlier = () if self.result is None else tuple(each.fit for each in self.result.fits)
        return ComparisonRequest(scene, vary, settings, self.frame(), not model.in_gesture, earlier)

    # Showing it

    def show_result(self, result: Comparison) -> None:
        if result.obstacle is not None:
            self.show_no_result()
            self.set_sentence(translate(result.obstacle), warning=True)
            return
        convention = self.model.option(CONVENTION)
        for cell, compared in zip(self.cells, result.fits, strict=False):
            cell.show_fit(result, compared, heading_text(result, compared, convention))
        undefined = undefined_message(convention, result.scene) if result.vary == "lambda" else None
        note = "" if undefined is None else joined(translate(undefined), tr("λ is regviz's own."))
        hint = advice(result) if self.is_in_window else ""
        self.set_sentence(joined(comparison_sentence(result, convention), note, hint))

    def show_no_result(self) -> None:
        super().show_no_result()
        for cell in self.cells:
            cell.clear()

    def show_staleness(self) -> None:
        super().show_staleness()
        for cell in self.cells:
            if isinstance(cell, PointsCell):
                cell.plot.is_behind = self.is_stale()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(self._grid_shape[0])

    def _arrange(self, count: int) -> None:
        """Show this many cells, in one row or two."""
        is_one_row = self.width() >= _LEAST_SHAPE_FOR_ONE_ROW[count] * self.height()
        columns = count if is_one_row else 2
        if (count, columns) == self._grid_shape:
            return
        self._grid_shape = count, columns
        while len(self.cells) < count:
            self.cells.append(self.make_cell())
            # The room for the names of bars depends on the size.
            self.cells[-1].plot.resized.connect(self.invalidate_series)
        for index, cell in enumerate(self.cells):
            self._grid.removeWidget(cell)
            if index < count:
                self._grid.addWidget(cell, *divmod(index, columns))
            cell.setVisible(index < count)
            self._grid.setColumnStretch(index, 1 if index < columns else 0)

    # The controls

    def _show_controls(self, vary: str, typed: str) -> None:
        self.vary.value = vary
        self.suggest.setEnabled(bool(typed))
        suggested = (value if isinstance(value, str) else number(value) for value in self._suggested_values())
        text = typed or ", ".join(suggested)
        if not self.field.isModified() and text != self.field.text():
            self.field.setText(text)

    def _set_options(self, vary: str, values: str) -> None:
        self.model.update_view(options={**self.model.view.options, VARY.name: vary, VALUES.name: values})

    def _choose_vary(self, vary: str) -> None:
        if vary != self._varied():
            self._set_options(vary, "")

    def _forget_values(self) -> None:
        self._set_options(self._varied(), "")

    def _accept_typed(self) -> None:
        if not self.field.isModified():
            return
        model, vary, typed = self.model, self._varied(), self.field.text().strip()
        self.field.setModified(False)
        try:
            if typed:
                variants(model.scene, vary, parse_values(vary, typed), model.option(CONVENTION))
        except InputError as error:
            model.refused.emit(error.text)
        else:
            self._set_options(vary, typed)
        self._show_controls(vary, model.option(VALUES))
