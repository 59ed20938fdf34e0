"""The names of a fit's weights and terms as the window shows them, and the fit's formula.

Coefficient 0 is the intercept b, and coefficient k is the weight wₖ. Terms are written in the names of the
scene's inputs, although they are computed from the rescaled inputs. `map_formula` states that rescaling.
"""

from __future__ import annotations

import numpy as np

from regviz.core.fit import Fit
from regviz.scene.scene import CLASS_AXES, CURVE_AXES
from regviz.ui.widgets.text import number, subscript, tr


def input_names(fit: Fit) -> tuple[str, ...]:
    """Return the user's names for the fit's inputs, or else x₁ and x₂, or x for a curve."""
    return fit.input_names or (CURVE_AXES[:1] if fit.lift.input_count == 1 else CLASS_AXES)


def term_names(fit: Fit) -> tuple[str, ...]:
    """Return the name of each weight's term, such as x₁²x₂ or age²·income."""
    return fit.lift.names_in(input_names(fit))


def term_name(fit: Fit, index: int) -> str:
    """Return the name of the term that this coefficient multiplies, or "b" for the intercept."""
    return "b" if index == 0 else term_names(fit)[index - 1]


def weight_name(index: int) -> str:
    """Return the symbol of the coefficient with this number."""
    return "b" if index == 0 else f"w{subscript(index)}"


def weight_title(fit: Fit, index: int) -> str:
    """Return a coefficient's symbol and meaning, as the title of an axis."""
    if index == 0:
        return tr("b, the intercept")
    return tr("{weight}, weight of {term}", weight=weight_name(index), term=term_name(fit, index))


def weight_counts(fit: Fit) -> tuple[int, int]:
    """Return how many weights are switched on, and how many of those are exactly 0."""
    count = len(fit.weights) - len(fit.off)
    return count, count - int(np.count_nonzero(fit.weights))


def formula_terms(fit: Fit, digits: int = 3) -> list[str]:
    """Return the parts of f's formula, to be joined by blanks. Always show `map_formula` with them."""
    terms = [f"f = {number(fit.intercept, digits)}"]
    for weight, name in zip(fit.weights.tolist(), term_names(fit), strict=True):
        if weight:
            terms.append(f"{'+' if weight > 0 else '−'} {number(abs(weight), digits)} {name}")
    return terms


def map_formula(fit: Fit, digits: int = 3) -> str:
    """Return a sentence on how the inputs are rescaled before the formula applies, or "" if they are not."""
    maps = [
        f"{name} ← {_rescaled(name, low, high, digits)}"
        for name, (low, high) in zip(input_names(fit), fit.scale, strict=True)
        if (low, high) != (-1, 1)
    ]
    return tr("First rescale: {maps}", maps=",  ".join(maps)) if maps else ""


def _rescaled(name: str, low: float, high: float, digits: int) -> str:
    """Return the expression that sends `low` to −1 and `high` to 1."""
    centre = low / 2 + high / 2
    half_range = high / 2 - low / 2
    if not half_range:
        return "0"
    if not centre:
        return f"{name} / {number(half_range, digits)}"
    # A centre that is large beside the range needs more digits.
    centre_digits = min(17, digits + len(f"{abs(centre) / half_range:.0f}") - 1)
    shifted = f"{name} {'−' if centre > 0 else '+'} {number(abs(centre), centre_digits)}"
    return shifted if half_range == 1 else f"({shifted}) / {number(half_range, digits)}"
