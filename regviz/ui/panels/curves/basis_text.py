"""The sentence of the Basis functions panel."""

from __future__ import annotations

import math

from regviz.core.features import BASES
from regviz.studies.curves.basis import LARGEST_TERM, Bases
from regviz.ui.widgets.text import number, tr


def basis_sentence(found: Bases) -> str:
    """Compare the two bases, or the unscaled x with the scaled, by their condition numbers."""
    if not found.degree:
        return tr("At degree 0 both bases are only the constant 1. Raise the degree to see them differ.")
    if not found.is_determined:
        return tr(
            "The terms ({terms}) outnumber the different x ({count}), so with no penalty many curves fit "
            "equally well.",
            terms=found.degree + 1,
            count=found.distinct,
        )
    if all(condition == math.inf for condition in found.scaled.values()):
        return tr("Even when they are scaled, these x lie too close together to tell so many terms apart.")
    if found.inputs != "scaled":
        return _unscaled_sentence(found)
    if found.conditions["monomial"] > 2 * found.conditions["legendre"]:
        return tr(
            "High powers look alike, so noise moves their weights far. Legendre polynomials give the same "
            "curves and are easier to tell apart."
        )
    return tr("Both bases give the same curves. On these points Legendre polynomials are no clear gain.")


def _unscaled_sentence(found: Bases) -> str:
    if not found.largest < LARGEST_TERM:
        return tr("Unscaled, the highest power of x is too large for float64. Scaled, no term exceeds 1.")
    if found.largest > 100:
        return tr(
            "Unscaled, the highest power reaches {size}, so a tiny weight on it moves the curve at almost no "
            "penalty.",
            size=number(found.largest, 2),
        )
    if any(found.conditions[name] > 3 * found.scaled[name] for name in BASES):
        return tr("These x do not match [−1, 1], so unscaled the terms are harder to tell apart.")
    return tr("For these x, scaling gains little. Try x in ±10,000.")
