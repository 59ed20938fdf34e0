"""Reducing a model to two weights, for the textbook picture in which the contours stand still."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from regviz.core.fit import Fit
from regviz.core.text import InputError, Text
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings

# The penalty is set to this share of the λ that removes both weights under L1. The contour then touches
# well away from both the origin and the least loss.
_SHARE_OF_LAMBDA_MAX = 0.3
# The terms are compared on about this many points.
_SAMPLE = 2000


def two_weight_settings(scene: Scene) -> Settings:
    """Return settings that keep only two useful terms, with a penalty that visibly constrains them.

    These are the two lowest terms, unless those explain under half as much as the best two.
    """
    settings = replace(scene.settings, off=(), penalize_intercept=False, belief="plain")
    least_degree = 1 if scene.is_table and scene.input_count > 1 else 2
    full = scene.with_settings(replace(settings, degree=max(settings.degree, least_degree)))
    if full.lift.term_count < 2:
        raise InputError(Text("This table gives only one weight."))
    kept = _two_terms(full)
    orders = [len(term) for term in full.lift.terms]
    degree = max(orders[term] for term in kept)
    off = tuple(term for term, order in enumerate(orders) if order <= degree and term not in kept)
    penalty = settings.penalty if settings.penalty != "l0" else "l1"
    settings = replace(settings, degree=degree, off=off, regularized=True, penalty=penalty, held="lam")
    return replace(settings, strength=_visible_lam(scene.with_settings(settings)))


def _two_terms(scene: Scene) -> list[int]:
    """Choose two terms by forward selection with least squares."""
    sample = scene.train.subset(slice(None, None, 1 + len(scene.train) // _SAMPLE))
    with np.errstate(all="ignore"):
        columns = np.nan_to_num(scene.lift.matrix(sample.inputs), posinf=0, neginf=0)
        columns = columns / np.maximum(np.abs(columns).max(axis=0), 1e-300)
    columns -= columns.mean(axis=0)
    targets = sample.targets - sample.targets.mean()
    targets /= np.abs(targets).max() or 1.0

    def explained(terms: list[int]) -> float:
        weights = np.linalg.lstsq(columns[:, terms], targets, rcond=None)[0]
        return float(targets @ columns[:, terms] @ weights)

    best: list[int] = []
    for _ in range(2):
        best.append(
            max((k for k in range(columns.shape[1]) if k not in best), key=lambda k: explained([*best, k]))
        )
    return [0, 1] if explained([0, 1]) >= explained(best) / 2 else best


def _visible_lam(scene: Scene) -> float:
    """Return a λ at which the scene's penalty holds the weights about as hard as L1 does at its share."""
    lasso = scene.configured(penalty="l1", strength=1.0)
    lam = _SHARE_OF_LAMBDA_MAX * (lasso.fitted().lam_max or 1.0)
    fit: Fit = lasso.configured(strength=max(lam, 1e-12)).fitted()
    if scene.settings.penalty == "l2" and fit.weights.any():
        # L2 pushes back with 2λw where L1 does with λ.
        lam /= 2 * float(np.abs(fit.weights).max())
    return max(float(f"{lam:.2g}"), 1e-12)
