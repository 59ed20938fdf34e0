"""One of the three pictures: a density over the plane of two weights, or over a single weight."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats
from regviz.scene.bounds import Bounds
from regviz.studies.bayes.densities import Densities
from regviz.ui.panels.base.terms import weight_title
from regviz.ui.panels.geometry.marks import cross_symbol
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.plot import UNIT_BOUNDS
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.style_sheet import TextRole
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import LINE, SMALL, Theme, blend, colour, pen

_STRENGTHS = (0.1, 0.2, 0.34, 0.52, 0.72)
_SPECK = 12


def mode_symbol(theme: Theme) -> Symbol:
    """Smaller than the geometry panel's optimum, so as not to hide a narrow posterior."""
    return Symbol("circle", 3.8, theme.text, theme.panel, 1.0)


_ROLES: tuple[TextRole, ...] = ("constraint", "loss", "other")


class DensityPlot(Chart):
    """`hill` is 0 for the prior, 1 for the likelihood and 2 for the posterior."""

    def __init__(self, theme: Theme, name: str, hill: int) -> None:
        super().__init__(theme, name, self._draw_density)
        self.shown: Densities | None = None
        self.role = _ROLES[hill]
        self.tint: str = getattr(theme, self.role)
        self._hill, self.margin, self.gridded = hill, 1 if hill else None, False

    def bounds(self) -> Bounds:
        if self.shown is None:
            return UNIT_BOUNDS
        return self.shown.bounds.filling(self.area_size()) if len(self.shown.pair) == 2 else self.shown.bounds

    def show_densities(self, shown: Densities | None) -> None:
        if shown is self.shown:
            return
        self.shown = shown
        if shown is not None:
            titles = [*(weight_title(shown.fit, index) for index in shown.pair), tr("share of the peak")]
            self.x_axis, self.y_axis = Axis(titles[0]), Axis(ticks=()) if self._hill else Axis(titles[1])
        self.refresh()

    def _draw_density(self, canvas: Canvas) -> None:
        shown, theme = self.shown, self.theme
        if shown is None:
            return
        hill, bounds, is_plane = shown.hills[self._hill], canvas.map.bounds, len(shown.pair) == 2
        if not self._hill and hill.peak is None:
            canvas.box(
                bounds if is_plane else Bounds(bounds.left, bounds.right, 0, 1), colour(self.tint, 0.25)
            )
            canvas.label(bounds.centre, tr("the same everywhere"), self.tint, (0, 2), size=SMALL + 1)
        for band, strength in zip(hill.bands, _STRENGTHS if is_plane else [0.34], strict=False):
            canvas.fill(band, blend(theme.panel, self.tint, strength))
        if hill.bands and not is_plane:
            canvas.line(hill.bands[0][1:-1], pen(self.tint, LINE))
        canvas.vertical(0, pen(theme.muted, opacity=0.4))
        canvas.horizontal(0, pen(theme.muted, opacity=0.4))
        if hill.through_mode is not None:
            canvas.line(hill.through_mode, pen(self.tint))
        lift = np.array([0, 0 if is_plane else 1])
        if self._hill == 1:
            self._draw_most_likely(canvas, shown, lift)
        if not is_plane:
            canvas.vertical(shown.mode[0], pen(theme.text, dashed=True))
        if is_plane or self._hill == 2:
            canvas.symbols(shown.mode + lift, mode_symbol(theme))
        if self._hill == 2 and is_plane and hill.bands:
            self._own_up_to_a_speck(canvas, hill.bands[0])

    def _own_up_to_a_speck(self, canvas: Canvas, outline: Floats) -> None:
        bounds = canvas.map.bounds
        if np.ptp(canvas.map.pixels(outline), axis=0).max() < _SPECK:
            canvas.keep_clear(outline[0])
            canvas.label(
                [bounds.centre[0], bounds.bottom], tr("as small as the dot"), self.tint, size=SMALL + 1
            )

    def _draw_most_likely(self, canvas: Canvas, shown: Densities, lift: Floats) -> None:
        peak, bounds = shown.hills[1].peak, canvas.map.bounds
        if peak is not None and bounds.contains(peak + lift):
            canvas.symbols(peak + lift, cross_symbol(self.theme))
            return
        way = shown.rising if peak is None else peak - shown.mode
        if way is not None and way.any():
            start, step = shown.mode + lift / 2, way / np.hypot(*way) / canvas.map.scale[0]
            canvas.arrow(start + 9 * step, 34 * step, self.theme.muted, width=1.6)
            words = tr("it keeps rising") if peak is None else tr("its peak is out of view")
            canvas.label([bounds.centre[0], bounds.bottom], words, self.theme.muted, size=SMALL + 1)
