"""The L0 searches that start from an earlier fit."""

import numpy as np
import pytest

from regviz.core.fit import fit
from regviz.core.subset_search import improving_subset_fits, nearby_subset_fit
from tests.core import oracles
from tests.core.problems import noisy

POINTS, LABELS = noisy(60, noise=0.6)


@pytest.mark.parametrize("loss", ["logistic", "squared", "hinge"])
@pytest.mark.parametrize("strength", [{"budget": 0}, {"budget": 2}, {"lam": 0.02}])
def test_from_a_poor_start_the_proof_finds_the_best_of_every_subset(loss, strength):
    model = {"degree": 2, "loss": loss}
    losses = oracles.every_subset(POINTS, LABELS, 5, **model)
    lam, budget = strength.get("lam", 0), strength.get("budget", 5)
    least = min(value + lam * len(subset) for subset, value in losses.items() if len(subset) <= budget)
    start = fit(POINTS, LABELS, off=[0, 1], **model)
    model |= {"penalty": "l0", **strength}
    *_, proved = improving_subset_fits(POINTS, LABELS, start, **model)
    assert (proved.status, proved.objective) == ("optimal", pytest.approx(least))

    nearby = nearby_subset_fit(POINTS, LABELS, start, **model)
    subset = tuple(np.flatnonzero(nearby.weights))
    assert (nearby.status, nearby.loss) == ("inexact", pytest.approx(losses[subset]))
    assert nearby.used == len(subset) <= budget


def test_short_searches_improve_on_each_other_and_keep_the_best_subset():
    model = {"degree": 3, "penalty": "l0", "off": [2]}
    fits = [fit(POINTS, LABELS, budget=0, **model)]
    for _ in range(4):
        fits.append(nearby_subset_fit(POINTS, LABELS, fits[-1], budget=3, **model))
    assert np.diff([each.loss for each in fits]).max() < 1e-9
    assert (fits[-1].used, fits[-1].weights[2]) == (3, 0)
    best = fit(POINTS, LABELS, budget=3, **model)
    assert nearby_subset_fit(POINTS, LABELS, best, budget=3, **model).loss == pytest.approx(best.loss)
