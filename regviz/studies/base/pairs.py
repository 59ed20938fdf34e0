"""Which pairs of coefficients can span the plane of two weights."""

from __future__ import annotations

from typing import TypeGuard

import numpy as np

from regviz.core.fit import Fit
from regviz.studies.base.coefficients import constrained


def spans_plane(pair: tuple[int, ...] | None, fit: Fit) -> TypeGuard[tuple[int, ...]]:
    """Whether these are two that the budget holds, or all of them where it holds fewer."""
    allowed = set(np.flatnonzero(constrained(fit)).tolist())
    return pair is not None and len(pair) == min(len(allowed), 2) and allowed.issuperset(pair)
