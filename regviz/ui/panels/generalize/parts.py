"""What the panels of this workspace share."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF

from regviz.core.arrays import Floats
from regviz.core.fit import MAX_LAMBDA, MIN_LAMBDA
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.model.studies import Study
from regviz.scene.frame import Frame
from regviz.scene.generators import CURVE_RECIPE
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.generalize.sweep import Setup
from regviz.studies.generalize.truth import FRESH_COUNT
from regviz.ui.kit.buttons import CENTRED
from regviz.ui.kit.chart import Chart, Span, span_of
from regviz.ui.kit.ink import Ink, text_size
from regviz.ui.kit.key import Entry, Stroke
from regviz.ui.kit.symbols import Symbol
from regviz.ui.kit.theme import BOLD_LINE, SMALL, Theme, colour, font, pen
from regviz.ui.kit.words import number, tr
from regviz.ui.panels.panel import Panel
from regviz.ui.panels.tune.marks import Backdrop

Result = TypeVar("Result")

# A sweep waits this long for a drag to pause, so that it does not start afresh on every frame.
_DRAG_DELAY_MS = 80
# Pixels kept free along the top of a chart, for the names of its ranges.
_HEADROOM = 22
_CURVE_SETTINGS = Settings(degree=10, penalty="l2", strength=1e-3)


def sweep_delay(model: SolverModel) -> int:
    return _DRAG_DELAY_MS if model.in_gesture else 0


def at_any_lam(scene: Scene) -> Settings:
    """The same for all scenes that differ only in how hard they are regularized."""
    return replace(scene.settings, regularized=True, held="lam", strength=1.0)


def offer_a_curve(panel: Panel, reason: str) -> None:
    scene = partial(Scene.generated, CURVE_RECIPE, _CURVE_SETTINGS)
    panel.block(
        reason, tr("Switch to a noisy sine"), lambda: panel.model.edit(Text("Generate points"), scene())
    )


class Framing:
    """Frames a chart by finished results, so that no frame depends on where the steps happened to end."""

    def __init__(self, model: SolverModel, study: Study[Any], chart: Chart) -> None:
        self._model, self._study, self._chart = model, study, chart
        # Whether the axis was logarithmic when a finished result last framed it.
        self._framed_for: bool | None = None

    def show(self, x: Span, y: Span) -> None:
        finished, kind = self._study.progress == 1, self._chart.y_axis.log
        self._chart.show_range(
            x, y, hold=self._model.in_gesture or not finished, exact=kind != self._framed_for
        )
        if finished:
            self._framed_for = kind


def logs(values: ArrayLike) -> Floats:
    """For a log axis. 0 falls off the bottom."""
    return np.asarray(np.log10(np.maximum(values, 1e-300)))


def loss_span(training: Floats, expected: Floats) -> Span:
    """On a log axis: the floor of the expected loss and its walls, not every extreme."""
    seen = logs(expected[np.isfinite(expected)] if np.isfinite(expected).any() else training)
    if not len(seen):
        return -2.0, 0.0
    floor, every = max(seen.min(), logs(training).max() - 8), np.append(seen, logs(training))
    low, high = max(every.min(), floor - 1.6), min(every.max(), max(floor + 2, logs(training).max()))
    spare = max(0.0, 1.5 - (high - low)) / 2
    return span_of(low - spare, high + spare + 0.1 * (high - low))


# λ


def present_lam(model: SolverModel) -> float | None:
    """As a power of ten. None where there is no penalty in force."""
    settings, fit = model.scene.settings, model.fit
    lam = settings.strength if settings.held == "lam" else fit and fit.lam
    return math.log10(lam) if settings.regularized and lam else None


def pick_lam_on(chart: Chart, model: SolverModel) -> None:
    def pick(at: Floats) -> None:
        model.hold("lam", float(f"{np.clip(10 ** at[0], MIN_LAMBDA, MAX_LAMBDA):.3g}"))

    def picked() -> tuple[float, float]:
        lam = present_lam(model)
        return chart.frame().left if lam is None else lam, 0.0

    chart.on_pick(pick, model.end_gesture, picked)


def draw_marker(ink: Ink, x: float | None) -> None:
    if x is not None:
        frame = ink.axes.frame
        top = frame.top + _HEADROOM / ink.axes.scale[1]
        ink.line([[x, frame.bottom], [x, top]], pen(ink.theme.constraint, 1.6))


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


def spell_lam(lam: float) -> str:
    return number(lam, 2)


# Judged fits


def expected_tint(theme: Theme, setup: Setup) -> str:
    return theme.validation if setup.source == "folds" else theme.test


def expected_entries(theme: Theme, setup: Setup) -> list[Entry]:
    words = tr("held out") if setup.source == "folds" else tr("expected")
    return [] if setup.source == "none" else [(Stroke(expected_tint(theme, setup), BOLD_LINE), words)]


def unproved_symbol(theme: Theme, tint: str) -> Symbol:
    return Symbol("circle", 2.8, theme.panel, tint, 1.2)


def provenance(setup: Setup) -> str:
    """Where the expected error comes from."""
    origin = {
        "exact": tr("Expected: integrated against the true curve."),
        "fresh": tr("Expected: on {count:,} fresh points.", count=FRESH_COUNT),
        "folds": tr("No generator: training points are held out, in {folds} folds.", folds=setup.folds),
        "none": tr("No generator, and too few points to hold any out."),
    }
    return joined(origin[setup.source], thinning(setup))


def thinning(setup: Setup) -> str:
    if setup.used == setup.count:
        return ""
    return tr("Fitted to {used:,} of the {count:,} points.", used=setup.used, count=setup.count)


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _outside(ink: Ink, good: Span) -> list[Span]:
    return [(ink.axes.frame.left, good[0]), (good[1], ink.axes.frame.right)]


def shade_ranges(ink: Ink, good: Span) -> None:
    """What lies to either side of the good range. An end may be infinite."""
    frame = ink.axes.frame
    for low, high in _outside(ink, good):
        if low < high:
            ink.box(Frame(low, high, frame.bottom, frame.top), colour(ink.theme.contour, 0.2))


def name_ranges(ink: Ink, good: Span, *names: str) -> None:
    """Along the top; upright in a range too narrow for its name."""
    for (low, high), words in zip(_outside(ink, good), names, strict=True):
        (width, height), room = text_size(words, SMALL + 1), (high - low) * ink.axes.scale[0]
        if height <= room <= 0.75 * width:
            write_upright(ink, (low + high) / 2, words)
        elif room > 0:
            ink.label(((low + high) / 2, ink.axes.frame.top), words, ink.theme.muted, (0, -1), size=SMALL + 1)


def write_upright(ink: Ink, x: float, words: str) -> None:
    """In the lower part of the canvas."""
    painter, canvas, (width, height) = ink.painter, ink.axes.canvas, text_size(words, SMALL + 1)
    painter.save()
    painter.translate(
        min(ink.axes.point((x, 0)).x(), canvas.right() - height / 2), canvas.top() + 0.63 * canvas.height()
    )
    painter.rotate(-90)
    painter.fillRect(
        box := QRectF(-width / 2 - 3, -height / 2, width + 6, height), colour(ink.theme.panel, 0.7)
    )
    painter.setFont(font(SMALL + 1))
    painter.setPen(colour(ink.theme.muted))
    painter.drawText(box, CENTRED, words)
    painter.restore()
