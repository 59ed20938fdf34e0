"""How small a difference between two fits' errors must be to count as rounding."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats


def negligible_error(targets: Floats) -> float:
    """Return a squared error, in the targets' units, that rounding alone can cause in an exact fit."""
    residual = max(1e-7 * float(np.ptp(targets)), 1e-13 * float(np.abs(targets).max()))
    return residual * residual
