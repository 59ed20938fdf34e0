"""What the Draws panel says about its draws."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats
from regviz.studies.bayes.draws import Draws
from regviz.ui.widgets.text import joined, number, tr

# If the mean squared error is this many times the assumed noise variance, the sentence gives both.
_NOISE_MISMATCH = 10


def sentence(draws: Draws) -> str:
    """Return what the draws show, or why they cannot be trusted."""
    if draws.state == "improper":
        return tr("Neither the points nor a prior pin down every weight, so there is no posterior.")
    if draws.state == "unresolved":
        return tr("The posterior is so stretched that rounding hides its shape, and nothing can be drawn.")
    if draws.state == "running":
        return tr("The sampler is still at work: these are not yet true draws from the posterior.")
    if draws.state == "unsettled":
        return tr(
            "The sampler's chains did not come to agree, so these draws may misjudge the posterior's spread. "
            "Try a narrower prior or a lower degree."
        )
    return _about_prior(draws) if draws.from_prior else _about_posterior(draws)


def method(draws: Draws) -> str:
    """Return the name of the method that sampled the draws."""
    if draws.state in ("improper", "unresolved"):
        return tr("none")
    if not draws.from_prior:
        return tr("exact, from a Gaussian") if draws.method == "gaussian" else tr("Hamiltonian Monte Carlo")
    if draws.prior.family == "elastic":
        return tr("exact, by rejection sampling")
    return tr("exact, by direct sampling")


def zero_counts(draws: Draws) -> tuple[str, str] | None:
    """Return how many weights are exactly 0 in the mode and in the draws, or None if the mode has none."""
    if not _has_sparse_mode(draws):
        return None
    at_mode, drawn = _weights_switched_on(draws)
    return (
        tr("mode: {zeros} of {count}", zeros=np.count_nonzero(at_mode == 0), count=at_mode.size),
        tr("draws: {zeros} of {count:,}", zeros=np.count_nonzero(drawn == 0), count=drawn.size),
    )


def _about_prior(draws: Draws) -> str:
    opening = tr(
        "{count} draws from the prior: what the model believes before it sees any point.",
        count=len(draws.values),
    )
    return (
        opening
        if draws.fit.penalize_intercept
        else joined(opening, tr("b has a flat prior, and is held at 0."))
    )


def _about_posterior(draws: Draws) -> str:
    count, fit, noise = len(draws.values), draws.fit, draws.prior.noise_variance
    if fit.loss_name == "squared" and fit.loss > _NOISE_MISMATCH * noise:
        return tr(
            "{count} draws from the posterior. They assume noise of variance s² = {noise}, "
            "but the fit's mean squared error is {error}.",
            count=count,
            noise=number(noise),
            error=number(fit.loss),
        )
    opening = tr("{count} draws from the posterior: they spread where the points leave doubt.", count=count)
    if fit.status != "optimal":
        return joined(opening, tr("The fit is inexact, and may not be the mode."))
    if _has_sparse_mode(draws) and _weights_switched_on(draws)[1].all():
        return joined(opening, tr("The mode is sparse, but no draw has a weight of exactly 0."))
    return opening


def _weights_switched_on(draws: Draws) -> tuple[Floats, Floats]:
    """Return the weights that are on: those of the mode, and a row for each draw. b is left out."""
    off = list(draws.fit.off)
    return np.delete(draws.fit.weights, off), np.delete(draws.values[:, 1:], off, axis=1)


def _has_sparse_mode(draws: Draws) -> bool:
    if draws.from_prior or draws.fit.status != "optimal" or draws.prior.family not in ("laplace", "elastic"):
        return False
    return not _weights_switched_on(draws)[0].all()
