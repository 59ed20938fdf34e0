"""A plot of curves, bars and points, whose view follows the data without jumping at every change."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPen

from regviz.core.arrays import Floats
from regviz.scene.bounds import Bounds
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.gestures import ARROWS, Gesture
from regviz.ui.plotting.handles import CursorLine, Handle, PointHandle
from regviz.ui.plotting.items import CurveItem, MarksItem, bars_item
from regviz.ui.plotting.plot import Plot
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.theme import LINE, Theme, pen

Interval = tuple[float, float]


def interval_of(*values: ArrayLike, margin: float = 0.06) -> Interval:
    """Return the range of the finite values, widened on each side by a share of it. It is never empty."""
    every = np.concatenate([np.ravel(np.asarray(each, dtype=float)) for each in values])
    every = every[np.abs(every) < 1e300]
    low, high = (float(every.min()), float(every.max())) if len(every) else (0.0, 1.0)
    is_flat = high - low <= 1e-9 * max(abs(low), abs(high), 1e-200)
    spare = (abs(low) / 10 or 0.5) if is_flat else margin * (high - low)
    return low - spare, high + spare


class Chart(Plot):
    """To show new data, call `clear_series`, then the `add_` methods from back to front, then `show_range`.

    `annotate` paints labels, arrows and other small marks above the series, at every repaint. With `equal`,
    both axes have the same scale.
    """

    def __init__(
        self,
        theme: Theme,
        description: str,
        annotate: Callable[[Canvas], object] | None = None,
        x: Axis | None = None,
        y: Axis | None = None,
        *,
        equal: bool = False,
    ) -> None:
        super().__init__(theme, description, x, y)
        self.series: list[Any] = []
        # Clicks and arrow keys move the handle that was added last.
        self.handle: Handle | None = None
        self._handles: list[Handle] = []
        self._annotate, self._equal = annotate, equal
        self._ranges: list[Interval] | None = None
        # The charts that pan and zoom together, including this one. They all share this list.
        self._linked: list[Chart] = [self]
        self.scene().sigMouseClicked.connect(self._clicked)
        self.view_box.sigRangeChanged.connect(self.refresh)

    # Series

    def clear_series(self) -> None:
        for item in self.series:
            self.view_box.removeItem(item)
        self.series = []

    def add_curve(self, x: ArrayLike, y: ArrayLike, stroke: QPen) -> None:
        """Add a line. NaN breaks it, and an infinite value runs off the plot."""
        xy = np.column_stack(np.broadcast_arrays(x, y)).astype(float)
        if len(xy) > 1:
            self._add(CurveItem(self, xy, stroke))

    def add_bars(
        self,
        left: ArrayLike,
        right: ArrayLike,
        bottom: ArrayLike,
        top: ArrayLike,
        colours: QColor | Sequence[QColor],
    ) -> None:
        """Add rectangles: bars, the cells of a heat map, or shaded ranges."""
        sides = np.broadcast_arrays(*(np.ravel(each).astype(float) for each in (left, right, bottom, top)))
        if len(sides[0]):
            self._add(bars_item(sides[0], sides[1], sides[2], sides[3], colours))

    def add_band(self, x: ArrayLike, low: ArrayLike, high: ArrayLike, shade: QColor) -> None:
        """Shade the area between two curves."""
        self.add_marks(lambda canvas: canvas.band(x, low, high, shade))

    def add_points(self, xy: ArrayLike, symbol: Symbol) -> None:
        self.add_marks(lambda canvas: canvas.symbols(xy, symbol))

    def add_marks(self, draw: Callable[[Canvas], object]) -> None:
        """Add marks that a function paints, at this place in the order of the series."""
        self._add(MarksItem(self, self.view_box.viewRect, draw))

    def _add(self, item: Any) -> None:
        self.series.append(item)
        self.view_box.addItem(item, ignoreBounds=True)

    def draw(self, canvas: Canvas) -> None:
        if self._annotate is not None:
            self._annotate(canvas)

    # The view

    def show_range(self, x: Interval, y: Interval, *, hold: bool = False, exact: bool = False) -> None:
        """Make these ranges visible, unless the user has panned or zoomed.

        An axis stays as it is while the range is inside it and fills over half of it, and always while
        `hold` is set, as it should be during a drag. `exact` sets both axes regardless.
        """
        wanted = [x, y]
        if self._ranges is not None and not exact:
            pairs = zip(self._ranges, wanted, strict=True)
            wanted = [present if hold or still_suits(present, new) else new for present, new in pairs]
        self._ranges = wanted
        self.set_bounds(Bounds(*wanted[0], *wanted[1]), equal=self._equal)
        self.refresh()

    def link_x(self, other: Chart) -> None:
        """Let the two charts pan and zoom together along x."""
        self.view_box.setXLink(other.view_box)
        linked = [*other._linked, *self._linked]
        for chart in linked:
            chart._linked = linked

    def view_moved(self, bounds: Bounds) -> None:
        for chart in self._linked:
            chart.set_moved(True)

    def reset_view(self) -> None:
        for chart in (*self._linked, self):
            Plot.reset_view(chart)

    def refresh(self) -> None:
        for handle in self._handles:
            handle.update()
        super().refresh()

    # What the user sets

    def add_cursor(
        self,
        get: Callable[[], float | None],
        move: Callable[[float], object],
        end: Callable[[], object] | None = None,
        stroke: QPen | None = None,
    ) -> Handle:
        """Add a vertical line at x = `get()`, which the user can move. See `Handle`."""

        def position() -> tuple[float, float] | None:
            x = get()
            return None if x is None else (x, 0.0)

        line = CursorLine(self, stroke or pen(self.theme.text, LINE))
        return self._add_handle(Handle(self, line, position, lambda at: move(float(at[0])), end))

    def add_point_handle(
        self,
        symbol: Symbol,
        get: Callable[[], ArrayLike | None],
        move: Callable[[Floats], object],
        end: Callable[[], object] | None = None,
    ) -> Handle:
        """Add a symbol at `get()`, which the user can move. See `Handle`."""
        return self._add_handle(Handle(self, PointHandle(self, symbol), get, move, end))

    def _add_handle(self, handle: Handle) -> Handle:
        self.handle = handle
        self._handles.append(handle)
        handle.item.setZValue(1000)
        handle.item.hide()
        self.view_box.addItem(handle.item, ignoreBounds=True)
        return handle

    def begin_gesture(self, event: QMouseEvent) -> Gesture | None:
        """Let a finger drag a handle from further away than pyqtgraph lets the mouse."""
        if not self.is_touched or event.button() != Qt.MouseButton.LeftButton:
            return None
        grabs = (handle.grab(event.position(), self.reach()) for handle in reversed(self._handles))
        return next(filter(None, grabs), None)

    def _clicked(self, event: Any) -> None:
        is_inside = self.area().contains(event.scenePos().toPoint())
        if self.handle is not None and is_inside and event.button() == Qt.MouseButton.LeftButton:
            self.handle.jump_to(self.pixel_map().value_at(event.scenePos()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        direction = ARROWS.get(Qt.Key(event.key()))
        with_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if direction is None or with_control or self.handle is None or not self.handle.step(direction):
            super().keyPressEvent(event)


def still_suits(present: Interval, wanted: Interval) -> bool:
    """Return whether the wanted range lies about inside the present one, and fills over half of it."""
    length = present[1] - present[0]
    is_inside = present[0] - 0.03 * length <= wanted[0] and wanted[1] <= present[1] + 0.03 * length
    return is_inside and wanted[1] - wanted[0] > 0.5 * length
