"""The sentence and the details of the Basis functions panel."""

from __future__ import annotations

import math

from regviz.core.features import BASES
from regviz.studies.curves.basis import LARGEST_TERM, MOST_CONDITION, Bases
from regviz.ui.widgets.text import joined, number, tr


def basis_sentence(bases: Bases) -> str:
    """Compare the two bases, or the unscaled x with the scaled, by their condition numbers."""
    if not bases.degree:
        return tr("At degree 0 both bases are only the constant 1. Raise the degree to see them differ.")
    if not bases.is_determined:
        return tr(
            "The terms ({terms}) outnumber the different x ({count}), so with no penalty many curves fit "
            "equally well.",
            terms=bases.degree + 1,
            count=bases.distinct_x_count,
        )
    if all(condition == math.inf for condition in bases.scaled_conditions.values()):
        return tr("Even when they are scaled, these x lie too close together to tell so many terms apart.")
    if bases.inputs != "scaled":
        return _unscaled_sentence(bases)
    if bases.conditions["monomial"] > 2 * bases.conditions["legendre"]:
        return tr("High powers look alike. Legendre polynomials give the same curves, but differ more.")
    return tr("Both bases give the same curves. On these points Legendre polynomials are no clear gain.")


def _unscaled_sentence(bases: Bases) -> str:
    if not bases.largest < LARGEST_TERM:
        return tr("Unscaled, the highest power of x is too large for float64. Scaled, no term exceeds 1.")
    if bases.largest > 100:
        return tr(
            "Unscaled, the highest power reaches {size}, so a tiny weight on it moves the curve at almost no "
            "penalty.",
            size=number(bases.largest, 2),
        )
    if any(bases.conditions[name] > 3 * bases.scaled_conditions[name] for name in BASES):
        return tr("These x do not match [−1, 1], so unscaled the terms are harder to tell apart.")
    return tr("For these x, scaling gains little. Try x in ±10,000.")


def condition_details(bases: Bases) -> str:
    """Give the condition number of each basis, and what it would be if x were scaled."""

    def written(conditions: dict[str, float]) -> dict[str, str]:
        too_large = tr("over {most}", most=number(MOST_CONDITION)) if bases.is_determined else "∞"
        return {name: number(size, 2) if size < math.inf else too_large for name, size in conditions.items()}

    details = tr(
        "How hard the terms are to tell apart (condition number): monomials {monomial}, Legendre {legendre}.",
        **written(bases.conditions),
    )
    if bases.inputs == "scaled":
        return details
    return joined(
        details, tr("With x scaled: {monomial} and {legendre}.", **written(bases.scaled_conditions))
    )
