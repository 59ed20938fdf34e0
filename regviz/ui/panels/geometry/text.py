"""What a geometry shows, in words."""

from __future__ import annotations

import numpy as np

from regviz.core.fit import MIN_LAMBDA, Fit
from regviz.core.losses import LOSSES
from regviz.studies.geometry.geometry import Geometry, ProbeForces
from regviz.ui.panels.base.terms import weight_name, weight_title
from regviz.ui.widgets.text import joined, number, tr


def is_beyond_reach(fit: Fit) -> bool:
    """Return whether the budget would need a smaller λ than the solver takes."""
    return fit.status == "inexact" and fit.lam == MIN_LAMBDA and fit.used < fit.budget


def axis_symbols(geometry: Geometry) -> list[str]:
    """Return the symbol of each coordinate of the plane."""
    weights = [geometry.plane.weight_on(axis) for axis in range(geometry.plane.dimensions)]
    return ["s" if weight is None else weight_name(weight) for weight in weights]


def axis_titles(geometry: Geometry) -> list[str]:
    """Return the title of each axis that the plane has."""
    titles = [weight_title(geometry.fit, weight) for weight in geometry.plane.axis_weights]
    if geometry.plane.has_rest:
        titles.insert(0, tr("s: joint size of the other {count} weights", count=geometry.other_count))
    return titles


def region_formula(geometry: Geometry) -> str:
    """Return the inequality that describes the region, such as |s| + |w₂| ≤ 3.

    The L2 part of the elastic net gets a line of its own.
    """
    region, symbols = geometry.region, axis_symbols(geometry)
    if not region.has_edge:
        return tr("at most {count} of these not 0", count=min(round(region.budget), len(symbols)))
    parts = [
        " + ".join(
            ("" if number(factor) == "1" else f"{number(factor)} ") + form.format(symbol)
            for factor, symbol in zip(factors, symbols, strict=False)
            if factor
        )
        for factors, form in ((region.l1_weights, "|{}|"), (region.l2_weights, "{}²"))
    ]
    left_side = "\n+ ".join(filter(None, parts))
    return f"{left_side} ≤ {number(region.budget)}"


def headline(geometry: Geometry) -> str:
    """Say what λ is, for this fit."""
    fit = geometry.fit
    if not geometry.constrained:
        return tr("With no penalty there is no budget, and so no Lagrange multiplier.")
    if not fit.penalty.convex:
        return tr("L0 only counts weights. A count has no slope, so there is no Lagrange multiplier.")
    if not fit.lam:
        return tr("λ = 0: the Lagrange multiplier is 0, since more budget would buy nothing.")
    if not fit.used and fit.penalty.l1:
        return tr(
            "λ = {lam}, the Lagrange multiplier, is a price so high that no weight is worth it.",
            lam=number(fit.lam),
        )
    return tr(
        "λ = {lam} is the Lagrange multiplier: the price of one more unit of budget, in loss saved.",
        lam=number(fit.lam),
    )


def sentence(geometry: Geometry) -> str:
    """Say where the optimum lies and why, and then what kind of plane this is."""
    return joined(_trouble(geometry.fit) or _explanation(geometry), _about_the_plane(geometry))


def _about_the_plane(geometry: Geometry) -> str:
    if geometry.is_needle and not geometry.is_slice:
        return tr("Here the contour is as thin as a needle.")
    if geometry.plane.has_rest:
        return tr("The contours shift as the other weights change.")
    if not geometry.is_slice:
        return ""
    if not geometry.constrained:
        return tr("A slice, with the other weights held ({count}).", count=geometry.other_count)
    return tr(
        "A slice: the other weights ({count}) are held, and use {others} of C = {budget}.",
        count=geometry.other_count,
        others=number(geometry.others),
        budget=number(geometry.fit.budget),
    )


def _trouble(fit: Fit) -> str:
    if fit.status == "unbounded":
        return joined(tr("No finite optimum: the loss keeps falling as the weights grow."), _remedy(fit))
    if is_beyond_reach(fit):
        return tr(
            "Inexact: so large a budget needs λ below 1e−12. This is the fit at that λ. Try a smaller C."
        )
    if fit.status == "inexact" and not fit.penalty.convex:
        return tr("Inexact: this is the best subset found, but the search could not rule out a better one.")
    if fit.status == "inexact":
        return tr(
            "Inexact: the solver did not reach its tolerance. Try a larger λ, a lower degree, or scaling."
        )
    return ""


def _remedy(fit: Fit) -> str:
    """Say what would bound the weights of a fit that has no finite optimum."""
    if not fit.penalty.convex:
        return tr("L0 does not limit their size; L1 or L2 would.")
    # With λ > 0, only weights that Ω leaves out can still grow.
    return "" if fit.lam else tr("L1 or L2 with λ > 0 stops them.")


def _explanation(geometry: Geometry) -> str:
    fit = geometry.fit
    if not geometry.constrained:
        return tr("With no penalty, the fit sits at the least loss. Choose L1 or L2 to give it a budget.")
    if not geometry.region.has_edge:
        return _about_l0(round(geometry.region.budget), geometry.plane.dimensions)
    if geometry.probe is not None:
        return _about_probe(geometry.probe)
    if geometry.is_slack:
        return tr(
            "The budget is not used up: the least loss lies inside the region, so λ = 0. Drag the edge in."
        )
    if not fit.lam:
        return tr("With λ = 0 nothing pulls the fit from the least loss. Drag the edge in.")
    if geometry.penalized and not LOSSES[fit.loss_name].smooth and not fit.penalty.l2:
        return tr("The optimum is also a lowest point of E + λΩ. With the hinge loss and L1, others can tie.")
    if geometry.penalized:
        return tr(
            "The contours of E + λΩ circle the same point: the penalty λ and the budget C give one answer."
        )
    return _about_touching(geometry)


def _about_l0(allowed: int, shown: int) -> str:
    if allowed >= shown:
        return tr("L0 lets every weight shown take any value, so the fit has the least loss in this plane.")
    if allowed:
        return tr(
            "L0 allows one of the two, so the region is the axes. It is not convex, and has no multiplier."
        )
    return tr("L0 allows none of the weights shown, so the region is a single point.")


def _about_touching(geometry: Geometry) -> str:
    region, plane = geometry.region, geometry.plane
    if not region.budget and not region.has_corners:
        return tr("The weights shown use none of the budget, so the region is a single point.")
    if not region.budget:
        return tr("Every weight shown is exactly 0, so the region is a single point. Lower λ to open it.")
    if plane.dimensions == 1:
        return tr("With one weight the region is an interval. At its end, the two arrows cancel.")
    zero_axes = np.flatnonzero(plane.optimum == 0).tolist()
    if region.has_corners and zero_axes:
        return _about_corner(geometry, zero_axes[0])
    if geometry.touching is None:
        return tr("The fit is at or beside the least loss in this plane, so the touching contour is a dot.")
    if not region.has_corners:
        return tr("The contour touches where the two arrows cancel. No corner holds a weight at 0.")
    if plane.has_rest:
        return tr(
            "The contour touches a side, so {weight} is not 0: it saves enough loss to pay its price.",
            weight=weight_name(plane.axis_weights[0]),
        )
    return tr("The contour touches a side, so neither weight is 0. Drag the edge in to reach a corner.")


def _about_corner(geometry: Geometry, axis: int) -> str:
    weight = geometry.plane.weight_on(axis)
    if weight is None:
        return tr(
            "The contour touches a corner, so all weights but {weight} are exactly 0: none earns its price.",
            weight=weight_name(geometry.plane.axis_weights[0]),
        )
    return tr(
        "The contour touches a corner, so {weight} is exactly 0: a unit of it would save only {saving} "
        "of loss, and costs {price}.",
        weight=weight_name(weight),
        saving=number(abs(geometry.optimum.descent[axis])),
        price=number(geometry.region.l1_weights[axis] * geometry.optimum.lam),
    )


def _about_probe(probe: ProbeForces) -> str:
    if probe.is_stationary and not probe.lam:
        return tr("Here ∇E = 0, so there is nothing to cancel: the Lagrange multiplier is 0.")
    if probe.is_stationary:
        return tr(
            "At λ = {lam} the two arrows cancel. That stretch is the Lagrange multiplier.",
            lam=number(probe.lam),
        )
    if probe.can_slide:
        return tr(
            "Here {along} of −∇E runs along the edge. No λ can cancel that. Slide on.",
            along=number(float(np.hypot(*probe.along))),
        )
    if probe.descent @ probe.position < 0:
        return tr("Here −∇E points into the region, so the edge is not what holds the weights.")
    return tr(
        "Nothing runs along the edge here, but λ = {lam} leaves {rest} over. Move “try λ” until they cancel.",
        lam=number(probe.lam),
        rest=number(probe.residual, 2),
    )
