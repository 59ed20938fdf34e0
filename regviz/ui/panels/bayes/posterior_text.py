"""What the Posterior panel says about its three pictures."""

from __future__ import annotations

from regviz.core.fit import Fit
from regviz.scene.settings import Held
from regviz.studies.base.coefficients import constrained_count
from regviz.studies.bayes.densities import LIKELIHOOD, PRIOR, Densities
from regviz.studies.bayes.prior import Prior
from regviz.ui.widgets.text import joined, number, tr

# {gamma} is empty unless a belief gives each term a factor γ of its own.
_LAMBDA_FORMULAS = {
    ("logistic", "gaussian"): "1/(2N{gamma}σ²)",
    ("logistic", "laplace"): "1/(N{gamma}·{scale})",
    ("squared", "gaussian"): "s²/(N{gamma}σ²)",
    ("squared", "laplace"): "2s²/(N{gamma}·{scale})",
}


def formula(fit: Fit, prior: Prior) -> str:
    """Return λ in terms of the prior's width, and its value. The elastic net has only the value."""
    rule = _LAMBDA_FORMULAS.get((fit.loss_name, prior.family))
    if rule is None:
        return f"λ = {number(prior.lam)}"
    rule = rule.format(scale=tr("scale"), gamma="γ" if _has_belief(fit) else "")
    return f"λ = {rule} = {number(prior.lam)}"


def captions(densities: Densities) -> tuple[str, str, str]:
    """Return the line above the prior, the likelihood and the posterior."""
    return _about_prior(densities), _about_likelihood(densities), _about_posterior(densities)


def sentence(densities: Densities) -> str:
    """Return whether the fit is the mode, and whether the pictures are a slice."""
    if not densities.resolved:
        return tr(
            "The errors are so vast beside the assumed noise that rounding hides the posterior's shape."
        )
    others = constrained_count(densities.fit) - len(densities.pair)
    about_slice = tr("A slice: the other weights ({count}) are fixed.", count=others) if others else ""
    return joined(_about_mode(densities), about_slice)


def _about_mode(densities: Densities) -> str:
    if not densities.proper:
        return tr("Neither the points nor a prior pin down every weight, so there is no posterior.")
    if densities.fit.status != "optimal":
        return tr("This fit is inexact: the solver could not prove that it is the posterior's mode.")
    if densities.prior.family == "flat":
        return tr("With λ = 0 the prior is flat, so the posterior is just the likelihood.")
    mode = tr("The posterior's peak, its mode, is exactly the regularized optimum.")
    if all(densities.layers[layer].through_mode is not None for layer in (PRIOR, LIKELIHOOD)):
        return joined(mode, tr("The two lines touch there."))
    return mode


def details(densities: Densities, held: Held) -> str:
    """Return the formula for λ, and what more points would do while `held` stays fixed."""
    lam = formula(densities.fit, densities.prior)
    if densities.prior.family == "flat":
        return lam
    effect_of_points = {
        "width": tr("Add points: the prior keeps its width, so λ falls and the points count for more."),
        "lam": tr("λ is held, so adding points narrows the prior. Move its width to hold that."),
        "budget": tr("C is held, so the prior depends on the points. Move its width to hold that."),
    }
    return joined(f"{lam}.", effect_of_points[held])


def _has_belief(fit: Fit) -> bool:
    return bool((fit.factors != 1).any())


def _about_prior(densities: Densities) -> str:
    width, has_belief = number(densities.prior.width), _has_belief(densities.fit)
    return {
        "flat": tr("flat, since λ = 0"),
        "gaussian": tr("Gaussian, σ = {width}", width=f"{width}/√γ" if has_belief else width),
        "laplace": tr("Laplace, scale {width}", width=f"{width}/γ" if has_belief else width),
        "elastic": tr("Laplace × Gaussian"),
    }[densities.prior.family]


def _about_likelihood(densities: Densities) -> str:
    if densities.fit.loss_name == "squared":
        return f"N = {densities.count:,}, s² = {number(densities.prior.noise_variance)}"
    return tr("of N = {count:,} points", count=densities.count)


def _about_posterior(densities: Densities) -> str:
    position = ", ".join(map(number, densities.mode[: len(densities.pair)]))
    if densities.fit_is_mode:
        return tr("mode at ({place})", place=position)
    return tr("fit at ({place})", place=position)
