"""The marks that the charts of this workspace share."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from regviz.model.jobs.study import Study
from regviz.ui.plotting.backdrop import Backdrop
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.theme import Theme, pen

Result = TypeVar("Result")

# Pixels kept free along the top of a chart, for the names of its ranges.
_HEADROOM = 22


def draw_marker(canvas: Canvas, x: float | None) -> None:
    """Draw the line at the present degree or λ. Only λ can lie off the scale; an arrow then points to it."""
    if x is None:
        return
    bounds, tint = canvas.map.bounds, canvas.theme.constraint
    if x < bounds.left:
        canvas.label((bounds.left, bounds.bottom), "← λ", tint, (1, 1), bold=True)
    elif x > bounds.right:
        canvas.label((bounds.right, bounds.bottom), "λ →", tint, (-1, 1), bold=True)
    else:
        canvas.line([[x, bounds.bottom], [x, bounds.top + _HEADROOM / canvas.map.scale[1]]], pen(tint, 1.6))


def over_backdrop(
    study: Study[Result], paint: Callable[[Result, Canvas], None], marked: Callable[[], float | None]
) -> Callable[[Canvas], None]:
    """Draws a study's result, which stands still during a drag, and over it the marker that moves."""
    backdrop = Backdrop()

    def draw(canvas: Canvas) -> None:
        if (result := study.result) is not None:
            backdrop.draw(canvas, result, partial(paint, result))
            draw_marker(canvas, marked())

    return draw


def marker_entry(theme: Theme, words: str) -> LegendEntry:
    return Stroke(theme.constraint, 1.6), words


def best_symbol(theme: Theme, tint: str) -> Symbol:
    return Symbol("diamond", 7, tint, theme.panel)


def unproved_symbol(theme: Theme, tint: str) -> Symbol:
    return Symbol("circle", 2.8, theme.panel, tint, 1.2)
