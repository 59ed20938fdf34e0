"""Names for a fit's weights, and its formula."""

from __future__ import annotations

import numpy as np

from regviz.core.features import Scale
from regviz.core.fit import Fit
from regviz.ui.widgets.text import number, subscript, tr


def weight_name(index: int) -> str:
    """Return the symbol of the coefficient with this number."""
    return "b" if index == 0 else f"w{subscript(index)}"


def weight_title(fit: Fit, index: int) -> str:
    if index == 0:
        return tr("b, the intercept")
    return tr("{weight}, weight of {term}", weight=weight_name(index), term=fit.feature_names[index - 1])


def weight_counts(fit: Fit) -> tuple[int, int]:
    """Return how many weights are switched on, and how many of those are exactly 0."""
    count = len(fit.weights) - len(fit.off)
    return count, count - int(np.count_nonzero(fit.weights))


def formula_terms(fit: Fit, digits: int = 3) -> list[str]:
    """The parts of the formula, to be joined by blanks. Weights of exactly 0 have none."""
    terms = [f"f = {number(fit.intercept, digits)}"]
    for weight, name in zip(fit.weights.tolist(), fit.feature_names, strict=True):
        if weight:
            terms.append(f"{'+' if weight > 0 else '−'} {number(abs(weight), digits)} {name}")
    return terms


def map_formula(scale: Scale, digits: int = 3) -> str:
    axes = "₁₂" if len(scale) == 2 else [""]
    return ",  ".join(_axis_map(axis, *ends, digits) for axis, ends in zip(axes, scale, strict=True))


def _axis_map(axis: str, low: float, high: float, digits: int) -> str:
    centre, reach = low / 2 + high / 2, high / 2 - low / 2
    if not reach:
        return f"u{axis} = 0"
    # The centre needs as many more digits as it lies reaches away from 0.
    more = len(f"{abs(centre) / reach:.0f}") - 1
    shifted = f"x{axis} {'−' if centre > 0 else '+'} {number(abs(centre), min(17, digits + more))}"
    if reach == 1:
        return f"u{axis} = {shifted}" if centre else f"u{axis} = x{axis}"
    return f"u{axis} = {f'({shifted})' if centre else f'x{axis}'} / {number(reach, digits)}"
