"""The marks that the charts of this workspace share."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from regviz.model.jobs.study_queue import Study
from regviz.ui.plotting.backdrop import Backdrop
from regviz.ui.plotting.canvas import Ink
from regviz.ui.plotting.legend import Entry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.theme import Theme, pen

Result = TypeVar("Result")

# Pixels kept free along the top of a chart, for the names of its ranges.
_HEADROOM = 22


def draw_marker(ink: Ink, x: float | None) -> None:
    """Draw the line at the present degree or λ. Only λ can lie off the scale; an arrow then points to it."""
    if x is None:
        return
    frame, tint = ink.axes.frame, ink.theme.constraint
    if x < frame.left:
        ink.label((frame.left, frame.bottom), "← λ", tint, (1, 1), bold=True)
    elif x > frame.right:
        ink.label((frame.right, frame.bottom), "λ →", tint, (-1, 1), bold=True)
    else:
        ink.line([[x, frame.bottom], [x, frame.top + _HEADROOM / ink.axes.scale[1]]], pen(tint, 1.6))


def over_backdrop(
    study: Study[Result], paint: Callable[[Result, Ink], None], marked: Callable[[], float | None]
) -> Callable[[Ink], None]:
    """Draws a study's result, which stands still during a drag, and over it the marker that moves."""
    backdrop = Backdrop()

    def draw(ink: Ink) -> None:
        if (result := study.result) is not None:
            backdrop.draw(ink, result, partial(paint, result))
            draw_marker(ink, marked())

    return draw


def marker_entry(theme: Theme, words: str) -> Entry:
    return Stroke(theme.constraint, 1.6), words


def best_symbol(theme: Theme, tint: str) -> Symbol:
    return Symbol("diamond", 7, tint, theme.panel)


def unproved_symbol(theme: Theme, tint: str) -> Symbol:
    return Symbol("circle", 2.8, theme.panel, tint, 1.2)
