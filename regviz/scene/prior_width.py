"""The width of the prior that a penalty stands for, and the λ that goes with it.

Let k be the *likelihood scale*: the factor that turns the mean loss E into minus the log likelihood. Minus
the log of the posterior is then k·(E + λ·Ω) plus a constant, so the prior is proportional to e^(−k·λ·Ω).

The prior's *width* is the |w| at which w times the slope of −ln(prior) is 1. Under L2 that is the Gaussian's
σ, under L1 it is the Laplace distribution's scale, and the elastic net's runs from one to the other.
"""

from __future__ import annotations

import math

from regviz.core.penalties import Penalty
from regviz.core.text import InputError, Text

# Wide enough for the width of every λ that the controls offer, and narrow enough to keep λ finite.
LEAST_WIDTH = 1e-15
MOST_WIDTH = 1e15

LEAST_NOISE_VARIANCE = 0.001
MOST_NOISE_VARIANCE = 10.0
# Lessons, and scene files of version 1, give the noise variance among the panels' options, under this name.
NOISE_OPTION = "posterior.noise"

L0_HAS_NO_WIDTH = Text("L0 counts weights and ignores their size, so it has no prior width.")
WIDTH_OUT_OF_RANGE = Text("The prior width must be from 1e−15 to 1e15.")


def likelihood_scale_of(loss_name: str, count: int, noise_variance: float) -> float:
    """Return the factor that turns the mean loss of `count` points into minus their log likelihood.

    The hinge and exponential losses have no likelihood. Their sum takes its place, as in an SVM.
    """
    return count / (2 * noise_variance) if loss_name == "squared" else count


def width_for(lam: float, penalty: Penalty, likelihood_scale: float) -> float:
    """Return the prior's width at this λ. It is infinite at λ = 0, where the prior is flat."""
    linear = likelihood_scale * lam * penalty.l1
    square = likelihood_scale * lam * penalty.l2
    # The positive root of linear·w + 2·square·w² = 1, in the form that also holds when square is 0.
    denominator = linear + math.hypot(linear, math.sqrt(8 * square))
    return 2 / denominator if denominator else math.inf


def lam_for(width: float, penalty: Penalty, likelihood_scale: float) -> float:
    """Return the λ at which the prior has this width. Raise InputError if there is none."""
    if not penalty.convex:
        raise InputError(L0_HAS_NO_WIDTH)
    if not LEAST_WIDTH <= width <= MOST_WIDTH:
        raise InputError(WIDTH_OUT_OF_RANGE)
    return 1 / (likelihood_scale * width * (penalty.l1 + 2 * penalty.l2 * width))


def is_noise_variance(value: object) -> bool:
    """Return whether the value is a number within the limits of the noise variance."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return LEAST_NOISE_VARIANCE <= value <= MOST_NOISE_VARIANCE
