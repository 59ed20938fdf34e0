"""Whether some polynomial of a given degree has yf > 0 at every point."""

from __future__ import annotations

from numpy.typing import ArrayLike

from regviz.core.fit import fit


def separable(points: ArrayLike, targets: ArrayLike, degree: int, *, time_limit: float = 2.0) -> bool | None:
    found = fit(points, targets, degree=degree, basis="legendre")
    return True if found.errors(points, targets) == 0 else None
