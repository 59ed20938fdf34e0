"""What a geometry shows, in words."""

from __future__ import annotations

import numpy as np

from regviz.core.fit import MIN_LAMBDA, Fit
from regviz.core.losses import LOSSES
from regviz.studies.geometry.geometry import Geometry, ProbeForces
from regviz.ui.panels.base.terms import weight_name
from regviz.ui.widgets.text import joined, number, tr


def is_beyond_reach(fit: Fit) -> bool:
    """Whether the budget would need a smaller λ than the solver takes."""
    return fit.status == "inexact" and fit.lam == MIN_LAMBDA and fit.used < fit.budget


def region_formula(geometry: Geometry) -> str:
    region = geometry.region
    names = [weight_name(index) for index in geometry.pair]
    if not region.has_edge:
        return tr("at most {count} of these not 0", count=min(round(region.left), len(names)))
    counted = [
        ("" if factor == 1 else f"{number(factor)} ", name)
        for factor, name in zip(region.factors, names, strict=True)
    ]
    l1 = " + ".join(f"{factor}|{name}|" for factor, name in counted)
    l2 = " + ".join(f"{factor}{name}²" for factor, name in counted)
    penalty, left = region.penalty, number(region.left)
    if penalty.l1 and penalty.l2:
        return f"{number(penalty.l1)} ({l1}) + {number(penalty.l2)} ({l2}) ≤ {left}"
    if penalty.l1 or set(region.factors) != {1}:
        return f"{l1 if penalty.l1 else l2} ≤ {left}"
    return tr("{bound}, radius {radius}", bound=f"{l2} ≤ {left}", radius=number(region.reach))


def sentence(geometry: Geometry) -> str:
    story = _trouble(geometry.fit) or _story(geometry)
    if not geometry.held_count:
        return story
    if not geometry.constrained:
        return f"{story} {tr('A slice, with the other weights held ({count}).', count=geometry.held_count)}"
    held = tr(
        "A slice: the other weights ({count}) are held, and use {others} of C = {budget}.",
        count=geometry.held_count,
        others=number(geometry.others),
        budget=number(geometry.fit.budget),
    )
    return f"{story} {held}"


def _trouble(fit: Fit) -> str:
    if fit.status == "unbounded":
        return joined(tr("No finite optimum: the loss keeps falling as the weights grow."), _remedy(fit))
    if is_beyond_reach(fit):
        return tr(
            "Inexact: so large a budget needs λ below 1e−12. This is the fit at that λ; try a smaller C."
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


def _story(geometry: Geometry) -> str:
    fit = geometry.fit
    if not geometry.constrained:
        return tr("With no penalty, the fit sits at the least loss. Choose L1 or L2 to give it a budget.")
    if not geometry.region.has_edge:
        return _counting_story(round(geometry.region.left), len(geometry.pair))
    if geometry.probe is not None:
        return _probe_story(geometry.probe)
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
    return _touching_story(geometry)


def _counting_story(left: int, shown: int) -> str:
    if left >= shown:
        return tr("L0 lets every weight shown take any value, so the fit has the least loss in this plane.")
    if left:
        return tr(
            "L0 allows one of the two, so the region is the axes. It is not convex, and has no multiplier."
        )
    return tr("L0 allows none of the weights shown, so the region is a single point.")


def _touching_story(geometry: Geometry) -> str:
    optimum = geometry.optimum
    zeros = np.flatnonzero(optimum.position[: len(geometry.pair)] == 0)
    if not geometry.region.left and not geometry.region.has_corners:
        return tr("The weights shown use none of the budget, so the region is a single point.")
    if not geometry.region.left:
        return tr(
            "Every weight shown is exactly 0, so the region is a single point and −∇E lies inside its fan."
        )
    if len(geometry.pair) == 1:
        return tr("With one weight the region is an interval. At its end, −∇E and −λ∇Ω cancel.")
    if geometry.touching is None and not len(zeros):
        return tr("The optimum is at or beside the least loss in this plane, so no touching contour shows.")
    if not geometry.region.has_corners:
        return tr("The contour touches where −∇E and −λ∇Ω cancel. No corner holds a weight at 0.")
    if not len(zeros):
        return tr("The contour touches a side, so neither weight is 0. Drag the edge in to reach a corner.")
    price = geometry.region.penalty.l1 * geometry.region.factors[zeros[0]]
    return tr(
        "−∇E is inside the corner's fan: |∂E/∂{weight}| = {push} ≤ {bound} = {lam}, so {weight} stays "
        "exactly 0.",
        weight=weight_name(geometry.pair[zeros[0]]),
        push=number(abs(optimum.descent[zeros[0]])),
        bound="λ" if price == 1 else f"{number(price)} λ",
        lam=number(price * optimum.lam),
    )


def _probe_story(probe: ProbeForces) -> str:
    if probe.is_stationary and not probe.lam:
        return tr("Here ∇E = 0, so there is nothing to cancel: the Lagrange multiplier is 0.")
    if probe.is_stationary:
        return tr(
            "At λ = {lam} the two arrows cancel. That stretch is the Lagrange multiplier.",
            lam=number(probe.lam),
        )
    if probe.can_slide:
        return tr(
            "Here {along} of −∇E runs along the edge. No λ can cancel that: slide on.",
            along=number(float(np.hypot(*probe.along))),
        )
    if probe.descent @ probe.position < 0:
        return tr("Here −∇E points into the region, so the edge is not what holds the weights.")
    return tr(
        "Nothing runs along the edge here, but λ = {lam} leaves {rest} over: move “try λ” until they cancel.",
        lam=number(probe.lam),
        rest=number(probe.residual, 2),
    )
