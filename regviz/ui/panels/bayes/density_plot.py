"""The picture of one density: over the plane of two weights, or as a graph over a single weight."""

from __future__ import annotations

from functools import partial

import numpy as np
from PySide6.QtCore import Signal

from regviz.core.arrays import Floats
from regviz.scene.bounds import Bounds
from regviz.studies.bayes.densities import LIKELIHOOD, POSTERIOR, PRIOR, Densities
from regviz.ui.panels.base.terms import weight_title
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.style_sheet import TextRole
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import LINE, SMALL, Theme, blend, colour, pen

# The colours of the prior, the likelihood and the posterior.
_ROLES: tuple[TextRole, ...] = ("constraint", "loss", "other")
# How much of that colour each band has, from the outermost in.
_BAND_SHADES = (0.1, 0.2, 0.34, 0.52, 0.72)
_GRAPH_SHADE = 0.34
_CONTOUR_WIDTH = 1.5
# A posterior that is narrower than this is hidden by the dot at its mode.
_DOT_PIXELS = 12


def layer_colour(theme: Theme, layer: int) -> str:
    """Return the colour of the prior, the likelihood or the posterior."""
    return str(getattr(theme, _ROLES[layer]))


def mode_symbol(theme: Theme) -> Symbol:
    """Return the dot of the solved fit. It is small, so as not to hide a narrow posterior."""
    return Symbol("circle", 3.8, theme.text, theme.panel, 1.0)


def most_likely_symbol(theme: Theme) -> Symbol:
    """Return the + at the likelihood's peak, which is the least loss with no penalty."""
    return Symbol("cross", 6, None, theme.loss, 2)


class DensityPlot(Chart):
    """Shows one `layer` of `Densities`.

    The three plots share one view, so this one leaves that to its panel. It emits `view_requested` with the
    bounds to which the user panned or zoomed, or with None to reset them.
    """

    view_requested = Signal(object)

    def __init__(self, theme: Theme, name: str, layer: int) -> None:
        super().__init__(theme, name)
        self.role = _ROLES[layer]
        self._colour = layer_colour(theme, layer)
        self._layer = layer
        self.show_grid(False)
        if layer != PRIOR:
            self.y_axis = Axis(ticks=())
            self.set_left_margin(1)

    def view_moved(self, bounds: Bounds) -> None:
        self.view_requested.emit(bounds)

    def reset_view(self) -> None:
        self.view_requested.emit(None)

    def show_densities(self, densities: Densities) -> None:
        """Add this plot's density, and name the axes."""
        tip = tr("One of the model's weights. Each point of the picture is one setting of them.")
        axes = [Axis(weight_title(densities.fit, index), tip=tip) for index in densities.pair]
        axes.append(Axis(tr("share of the peak"), tip=tr("The density, divided by its highest value.")))
        self.x_axis = axes[0]
        if self._layer == PRIOR:
            self.y_axis = axes[1]
        self.add_marks(partial(self._draw_density, densities))
        self.add_marks(partial(self._draw_peaks, densities))

    def _draw_density(self, densities: Densities, canvas: Canvas) -> None:
        theme, bounds = self.theme, canvas.map.bounds
        density = densities.layers[self._layer]
        is_plane = len(densities.pair) == 2
        if self._layer == PRIOR and density.peak is None:
            area = bounds if is_plane else Bounds(bounds.left, bounds.right, 0, 1)
            canvas.box(area, colour(self._colour, 0.25))
            canvas.label(bounds.centre, tr("the same everywhere"), self._colour, (0, 2), size=SMALL + 1)
        for band, shade in zip(density.bands, _BAND_SHADES if is_plane else [_GRAPH_SHADE], strict=False):
            canvas.fill(band, blend(theme.panel, self._colour, shade))
        if density.bands and not is_plane:
            canvas.line(density.bands[0][1:-1], pen(self._colour, LINE))
        canvas.vertical(0, pen(theme.muted, opacity=0.4))
        canvas.horizontal(0, pen(theme.muted, opacity=0.4))
        # The posterior's picture has both contours, to show that they touch at the mode.
        for layer in (PRIOR, LIKELIHOOD) if self._layer == POSTERIOR else (self._layer,):
            if (line := densities.layers[layer].through_mode) is not None:
                canvas.line(line, pen(layer_colour(theme, layer), _CONTOUR_WIDTH))

    def _draw_peaks(self, densities: Densities, canvas: Canvas) -> None:
        is_plane = len(densities.pair) == 2
        # A graph has its peak at a height of 1.
        peak_offset = np.array([0, 0 if is_plane else 1])
        if self._layer == LIKELIHOOD:
            self._draw_most_likely(canvas, densities, peak_offset)
        if not is_plane:
            canvas.vertical(densities.mode[0], pen(self.theme.text, dashed=True))
        if is_plane or self._layer == POSTERIOR:
            canvas.symbols(densities.mode + peak_offset, mode_symbol(self.theme))
        bands = densities.layers[POSTERIOR].bands
        if self._layer == POSTERIOR and is_plane and bands and len(bands[0]):
            is_hidden = np.ptp(canvas.map.pixels(bands[0]), axis=0).max() < _DOT_PIXELS
            if is_hidden:
                canvas.keep_clear(densities.mode)
                _write_remark(canvas, tr("as small as the dot"), self._colour)

    def _draw_most_likely(self, canvas: Canvas, densities: Densities, peak_offset: Floats) -> None:
        """Mark the likelihood's peak, or else draw an arrow in the direction in which it rises."""
        peak = densities.layers[LIKELIHOOD].peak
        if peak is not None and canvas.map.bounds.contains(peak + peak_offset):
            canvas.symbols(peak + peak_offset, most_likely_symbol(self.theme))
            return
        direction = densities.rising if peak is None else peak - densities.mode
        if direction is not None and direction.any():
            pixel = direction / np.hypot(*direction) / canvas.map.scale[0]
            canvas.arrow(
                densities.mode + peak_offset / 2 + 9 * pixel, 34 * pixel, self.theme.muted, width=1.6
            )
            remark = tr("it keeps rising") if peak is None else tr("its peak is out of view")
            _write_remark(canvas, remark, self.theme.muted)


def _write_remark(canvas: Canvas, text: str, text_colour: str) -> None:
    bounds = canvas.map.bounds
    canvas.label((bounds.centre[0], bounds.bottom), text, text_colour, size=SMALL + 1)
