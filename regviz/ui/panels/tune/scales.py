"""The two scales for weights and budgets: linear, and symmetric logarithmic ("symlog")."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats
from regviz.scene.options import Option
from regviz.ui.panels.base.panel import Panel
from regviz.ui.plotting.axis import Axis
from regviz.ui.widgets.buttons import SegmentedControl
from regviz.ui.widgets.text import number, tr

# Positions are limited to this, so that neither they nor their values overflow.
_FARTHEST = 290


@dataclass(frozen=True)
class LinearScale:
    """A scale on which every value is its own position."""

    def position(self, values: ArrayLike) -> Floats:
        """Return the positions of these values on the axis."""
        return np.asarray(values, dtype=float)

    def value(self, positions: ArrayLike) -> Floats:
        """Return the values at these positions."""
        return np.asarray(positions, dtype=float)

    def axis(self, title: str, tip: str) -> Axis:
        """Return an axis with this scale."""
        return Axis(title, tip=tip)


@dataclass(frozen=True)
class SymlogScale:
    """A scale that is linear up to ±`unit`, at the positions ±1, and has a decade for each step beyond."""

    unit: float

    @staticmethod
    def suiting(sizes: Floats) -> SymlogScale:
        """Return the scale whose unit is a decade or two below the typical one of these sizes."""
        sizes = sizes[(sizes > 1e-250) & (sizes < 1e250)]
        return SymlogScale(10.0 ** math.floor(math.log10(np.median(sizes)) - 1) if len(sizes) else 1.0)

    def position(self, values: ArrayLike) -> Floats:
        """Return the positions of these values on the axis."""
        with np.errstate(over="ignore"):
            sizes = np.abs(values) / self.unit
        distances = np.minimum(sizes, 1) + np.log10(np.maximum(sizes, 1))
        return np.asarray(np.sign(values) * np.minimum(distances, _FARTHEST))

    def value(self, positions: ArrayLike) -> Floats:
        """Return the values at these positions."""
        distances = np.minimum(np.abs(positions), _FARTHEST)
        with np.errstate(over="ignore"):
            sizes = self.unit * np.where(distances < 1, distances, 10.0 ** (distances - 1))
        return np.asarray(np.sign(positions) * sizes)

    def axis(self, title: str, tip: str) -> Axis:
        """Return an axis with this scale, whose ticks are at 0 and at powers of ten."""
        return Axis(tr("{title} (log scale)", title=title), whole=True, label=self._label, tip=tip)

    def _label(self, position: float) -> str:
        return number(float(self.value(position)))


AxisScale = LinearScale | SymlogScale


def scale_control(panel: Panel, option: Option[str]) -> SegmentedControl:
    """Return the control that chooses between the two scales."""
    control = panel.options.segmented(option, {"linear": tr("linear"), "log": tr("log")})
    control.setToolTip(tr("A log scale shows small and huge weights together. It is linear close to 0."))
    return control
