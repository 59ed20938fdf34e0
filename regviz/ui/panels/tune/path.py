"""The Path panel: every weight against λ or C, with a cursor that sets the strength."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtGui import QHideEvent

from regviz.core.arrays import Floats, Indices
from regviz.core.text import Text
from regviz.model.overlays import WeightTrail
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import coefficients
from regviz.studies.tune.options import AGAINST, PATH_SCALE
from regviz.studies.tune.path import MOST_ENTRIES, Path, PathRequest
from regviz.studies.tune.strengths import is_counted
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.strength import StrengthChart, rounded
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.base.terms import term_name
from regviz.ui.panels.tune.base import (
    budget_axis,
    least_lam,
    least_lam_choices,
    penalised_example,
    require_weighted_fit,
)
from regviz.ui.panels.tune.path_text import path_sentence
from regviz.ui.panels.tune.scales import AxisScale, LinearScale, SymlogScale, scale_control
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Interval, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import LINE, SMALL, Theme, pen, text_size

_OVERLAY = "path"
# Up to this many lines all have a colour and a name. Of more, only the first few have.
_ALL_NAMED = 10
_FEW_NAMED = 7
_NAMED_OF_TABLE = 14
# The counts of weights in use are this many pixels apart.
_COUNT_SPACING = 36
# The share of the width that is left for the names, and the pixels from one name to the next.
_NAME_ROOM = 0.13
_MOST_NAME_SHARE = 0.3
_NAME_SPACING = 17
# A thin line, this many pixels across, leads from the end of each line to its name.
_LEADER_WIDTH = 10
# At a weak λ the weights are so large that a linear axis would flatten all the rest. So the automatic range
# ends at least this many times below the present λ, but covers at least this many decades.
_BELOW_PRESENT = 4
_LEAST_DECADES = 2
# A table's path is drawn whole, as in textbooks, if that makes the largest weight at most this much larger.
_MOST_TABLE_GROWTH = 4


class PathChart(StrengthChart):
    """A `StrengthChart` whose x axis shows the budget C instead of λ while `budget_scale` is set."""

    def __init__(self, model: SolverModel, theme: Theme, annotate: Callable[[Canvas], object]) -> None:
        self.budget_scale: AxisScale | None = None
        super().__init__(model, theme, tr("Path of the weights"), annotate)

    def cursor_position(self) -> float | None:
        if self.budget_scale is None or self.model.fit is None:
            return super().cursor_position()
        return float(self.budget_scale.position(self.model.fit.budget))

    def cursor_label(self, position: float) -> str:
        if self.budget_scale is None:
            return super().cursor_label(position)
        return f"C = {number(float(self.budget_scale.value(position)))}"

    def move_cursor(self, position: float) -> None:
        if self.budget_scale is None:
            super().move_cursor(position)
        else:
            self.model.set_strength("budget", rounded(max(float(self.budget_scale.value(position)), 0.0)))


class PathPanel(StudyPanel[Path]):
    """Draws the path, and offers it to the geometry panel as an overlay."""

    name = "path"
    title = Text("Path of the weights")
    description = Text(
        "Each line follows one weight as the penalty changes. Together they are the regularization path."
    )

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._trail: WeightTrail | None = None
        self._weight_scale: AxisScale = LinearScale()
        # The colour of each named line, by the number of its coefficient.
        self._line_colours: dict[int, str] = {}
        self._least_drawn_lam = 0.0
        self.chart = PathChart(model, theme, self._draw_present_weights)
        self.against = self.options.segmented(AGAINST, {"lam": "λ", "budget": "C"})
        self.against.setToolTip(tr("Plot the weights against the strength λ, or against the budget C"))
        self.scale = scale_control(self, PATH_SCALE)
        # The number of names and the room for them depend on the size.
        self.chart.resized.connect(self.invalidate_series)
        self._least_lam = least_lam_choices(self)
        self._legend = Legend(theme)
        controls = self.screen_only(container(row(self.against, self.scale, 1, self._least_lam)))
        self.assemble([], controls, self.chart, self._legend)

    def make_request(self) -> PathRequest:
        try:
            scene, _ = require_weighted_fit(self)
        except Blocked:
            self._set_trail(None)
            raise
        self.against.setVisible(not is_counted(scene))
        self._least_lam.setVisible(not is_counted(scene))
        return PathRequest(scene.without_strength().without_test_points(), least_lam(self.model))

    def example_scene(self) -> Scene:
        return penalised_example(self.model)

    def refresh(self) -> None:
        if not self.model.is_dragging and (least := self._least_lam_to_draw()) != self._least_drawn_lam:
            self._least_drawn_lam = least
            self.invalidate_series()
        super().refresh()

    def show_result(self, path: Path) -> None:
        chart, theme = self.chart, self.theme
        if not path.is_counted:
            path = self._part_to_draw(path)
        order = path.by_importance
        named = order if len(order) <= _ALL_NAMED else order[:_FEW_NAMED]
        if is_table := bool(path.first_fit.lift.columns):
            named = order[: min(_NAMED_OF_TABLE, self._most_names())]
        self._line_colours = {
            index: theme.series[rank % len(theme.series)] for rank, index in enumerate(named)
        }
        x_range = self._set_axes(path)
        x = self._x_positions(path, path.lams, path.budgets)
        y = self._weight_scale.position(path.coefficients)
        chart.add_marks(lambda canvas: canvas.horizontal(0, pen(theme.muted)))
        self._add_lines(path, x, y)
        for entry in reversed(path.entries):
            [entry_x] = self._x_positions(path, np.array([entry.lam]), np.array([entry.budget]))
            chart.add_points((entry_x, 0), _entry_symbol(self._line_colours.get(entry.index, theme.contour)))
        chart.add_marks(partial(self._draw_names, path, float(x[-1]), y[-1]))
        bottom, top = interval_of(y, 0)
        if is_table:
            chart.add_marks(partial(_draw_counts, x, np.count_nonzero(path.coefficients[:, 1:], axis=1)))
            bottom -= 0.1 * (top - bottom)
        # The cursor's label needs room at the top.
        self.set_range(chart, x_range, (bottom, top + 0.1 * (top - bottom)))
        self._legend.show_entries(self._legend_entries(path))

    def show_current(self, path: Path) -> None:
        scene, fit = self.require_fit()
        sentence = path_sentence(
            path, fit, regularized=scene.settings.regularized, unit=self.model.lambda_unit
        )
        self.set_sentence(sentence, warning=not path.optimal.all())
        self._set_trail(path)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous() and self.model.overlays.get(_OVERLAY) is self._trail:
            self._set_trail(None)

    def _set_trail(self, path: Path | None) -> None:
        if path is None:
            self._trail = None
        elif self._trail is None or self._trail.coefficients is not path.coefficients:
            self._trail = WeightTrail(path.coefficients, Text("path"), "other")
        self.model.set_overlay(_OVERLAY, self._trail)

    def _least_lam_to_draw(self) -> float:
        """Return where to cut the path off, or 0 to draw all of it."""
        if (chosen := least_lam(self.model)) is not None:
            return chosen
        fit = self.model.fit
        if self.model.option(PATH_SCALE) == "log" or fit is None or not fit.lam:
            return 0.0
        # It moves in steps of half a decade, so that small changes of λ leave the axes alone.
        return float(10 ** (math.floor(2 * math.log10(fit.lam / _BELOW_PRESENT)) / 2))

    def _part_to_draw(self, path: Path) -> Path:
        part = path.down_to(min(self._least_drawn_lam, path.planned[0] / 10**_LEAST_DECADES))
        growth_limit = _MOST_TABLE_GROWTH * np.abs(part.coefficients).max()
        is_table = bool(path.first_fit.lift.columns)
        return path if is_table and np.abs(path.coefficients).max() <= growth_limit else part

    def _is_against_lam(self, path: Path) -> bool:
        return self.chart.budget_scale is None and not path.is_counted

    def _set_axes(self, path: Path) -> Interval:
        """Choose both scales and label both axes. Return the x range, with room for the names."""
        chart = self.chart
        is_log = self.model.option(PATH_SCALE) == "log"
        largest = np.abs(path.coefficients[path.optimal]).max(axis=1)
        self._weight_scale = SymlogScale.suiting(largest) if is_log else LinearScale()
        chart.y_axis = self._weight_scale.axis(
            tr("weight"), tr("The number that multiplies a term in the fit.")
        )
        chart.set_strengths(path.planned, counts_weights=path.is_counted)
        chart.budget_scale = None
        low, high = chart.x_range
        if self.model.option(AGAINST) == "budget" and not path.is_counted:
            chart.budget_scale = SymlogScale.suiting(path.budgets) if is_log else LinearScale()
            chart.x_axis = chart.budget_scale.axis(budget_axis().title, budget_axis().tip)
            low, high = interval_of(chart.budget_scale.position(path.budgets), 0, margin=0.02)
            if chart.handle is not None:
                chart.handle.key_step = None
        names = (term_name(path.first_fit, index) for index in self._line_colours)
        longest = max((text_size(name, SMALL + 1, True)[0] for name in names), default=0)
        share = min((longest + _LEADER_WIDTH + 12) / chart.area().width(), _MOST_NAME_SHARE)
        room = max(_NAME_ROOM, share / (1 - share)) * (high - low)
        return (low - room, high) if self._is_against_lam(path) else (low, high + room)

    def _x_positions(self, path: Path, lams: Floats, budgets: Floats) -> Floats:
        if self.chart.budget_scale is not None:
            return self.chart.budget_scale.position(budgets)
        return budgets if path.is_counted else np.log10(lams)

    def _add_lines(self, path: Path, x: Floats, y: Floats) -> None:
        # Where a weight rests at 0 its line is left out, or the last one drawn would colour the axis.
        is_nonzero = np.pad(y != 0, ((1, 1), (0, 0)))
        lines = np.where(is_nonzero[:-2] | is_nonzero[1:-1] | is_nonzero[2:], y, np.nan)
        # The unnamed lines are one series, with NaN between them, since a table may have hundreds.
        others = [index for index in path.by_importance if index not in self._line_colours]
        groups = [(others, self.theme.contour, 1.0)]
        groups += [([index], shade, LINE + 0.3) for index, shade in reversed(self._line_colours.items())]
        for indices, line_colour, width in groups:
            heights = np.pad(lines[:, indices], ((0, 1), (0, 0)), constant_values=np.nan).T.ravel()
            positions = np.tile(np.append(x, np.nan), len(indices))
            self.chart.add_curve(positions, heights, pen(line_colour, width))
            if path.is_counted:
                dots = np.column_stack([positions, heights])[heights != 0]
                self.chart.add_points(dots, Symbol("circle", 2.6, line_colour))

    def _most_names(self) -> int:
        """Return how many names fit above each other, beside the cursor's label and the counts."""
        return max(self.chart.area().height() // _NAME_SPACING - 2, 1)

    def _draw_names(self, path: Path, x: float, heights: Floats, canvas: Canvas) -> None:
        """Write each named line's term beside its last point, which is at `x` and one of `heights`."""
        named = sorted(list(self._line_colours)[: self._most_names()], key=lambda index: heights[index])
        bounds = canvas.map.bounds
        gap = _NAME_SPACING / abs(canvas.map.scale[1])
        levels = _spread_apart(heights[named], gap, (bounds.bottom + 1.5 * gap, bounds.top - 0.8 * gap))
        away = (-1 if self._is_against_lam(path) else 1, 0)
        for index, level in zip(named, levels.tolist(), strict=True):
            name = term_name(path.first_fit, index)
            name_x = x + away[0] * _LEADER_WIDTH / canvas.map.scale[0]
            leader = pen(self._line_colours[index], opacity=0.5)
            canvas.line([(x, heights[index]), (name_x, level)], leader)
            canvas.label((name_x, level), name, self._line_colours[index], away, size=SMALL + 1, bold=True)

    def _draw_present_weights(self, canvas: Canvas) -> None:
        path, fit, x = self.result, self.model.fit, self.chart.cursor_position()
        if path is None or fit is None or x is None or not math.isfinite(x):
            return
        values = coefficients(fit)
        # While a new path is being computed, the one that is drawn may have other terms than the fit.
        if len(values) == path.coefficients.shape[1]:
            heights = self._weight_scale.position(values)
            for index, line_colour in self._line_colours.items():
                if values[index]:
                    canvas.symbols((x, heights[index]), Symbol("circle", 4.2, line_colour, self.theme.panel))

    def _legend_entries(self, path: Path) -> list[LegendEntry]:
        theme = self.theme
        tip = tr("The line of one weight. It is named after the term that the weight multiplies.")
        entries: list[LegendEntry] = [(Stroke(theme.series[0]), tr("one weight"), tip)]
        if len(path.by_importance) > len(self._line_colours):
            tip = tr("Only the first weights to leave 0 have a colour and a name.")
            entries.append((Stroke(theme.contour, 1), tr("the others"), tip))
        label = tr("now") if self.theme.is_figure else tr("now (drag it)")
        entries.append((Stroke(theme.constraint), label, tr("The present strength of the penalty.")))
        if path.entries:
            label = tr("a weight enters")
            if len(path.entries) >= MOST_ENTRIES:
                label = tr("enters (first {count} only)", count=len(path.entries))
            tip = tr("Here a weight leaves 0. With a slightly stronger penalty it is exactly 0.")
            entries.append((_entry_symbol(theme.muted), label, tip))
        return entries


def _draw_counts(x: Floats, counts: Indices, canvas: Canvas) -> None:
    """Write along the bottom how many weights are not 0, at evenly spaced ones of the fits at `x`."""
    bounds, text_colour = canvas.map.bounds, canvas.theme.muted
    title = tr("in use:")
    canvas.label((bounds.left, bounds.bottom), title, text_colour, (1, 1), size=SMALL + 1)
    pixels = canvas.map.pixels(np.column_stack([x, counts]))[:, 0]
    free_from = canvas.map.area.left() + text_size(title, SMALL + 1)[0] + _COUNT_SPACING / 1.5
    for row_number in pixels.argsort().tolist():
        if free_from <= pixels[row_number] < canvas.map.area.right() - _COUNT_SPACING / 4:
            free_from = pixels[row_number] + _COUNT_SPACING
            canvas.label((x[row_number], bounds.bottom), str(counts[row_number]), text_colour, size=SMALL + 1)


def _entry_symbol(line_colour: str) -> Symbol:
    return Symbol("tick", 6, None, line_colour, 2)


def _spread_apart(levels: Floats, gap: float, limits: Interval) -> Floats:
    """Return the rising levels, moved until neighbours are `gap` apart and all lie within the limits."""
    steps = gap * np.arange(len(levels))
    # The levels are far enough apart exactly when these offsets never fall.
    offsets = levels - steps
    pushed_up = np.maximum.accumulate(offsets)
    pushed_down = np.minimum.accumulate(offsets[::-1])[::-1]
    middle = (pushed_up + pushed_down) / 2
    return np.asarray(middle.clip(limits[0], limits[1] - steps.max(initial=0)) + steps)
