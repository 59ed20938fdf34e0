"""Two L0 searches that start from an earlier fit: a very short one, and one that runs until it has a proof.

`fit` does a fixed amount of work, which is too much for a frame of a drag and too little to prove a large
search. Both functions here take the options of `fit`, with a valid `lam` or `budget`.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats
from regviz.core.preparation import PreparedProblem, prepare_problem
from regviz.core.result import Fit
from regviz.core.solvers.subsets.search import nearby_subset, prove_subset


def nearby_subset_fit(
    points: ArrayLike,
    targets: ArrayLike,
    start: Fit,
    lam: float = 0.0,
    budget: float | None = None,
    **options: Any,
) -> Fit:
    """Return the `inexact` fit of the best subset that a few greedy steps from that of `start` can find."""
    with np.errstate(all="ignore"):
        prepared = prepare_problem(points, targets, **options)
        w = _weights(prepared, start)
        subset = nearby_subset(prepared.problem, lam, math.inf if budget is None else budget, w)
        return prepared.fit_subset(subset, lam, budget, w)


def improving_subset_fits(
    points: ArrayLike,
    targets: ArrayLike,
    start: Fit,
    lam: float = 0.0,
    budget: float | None = None,
    **options: Any,
) -> Iterator[Fit | None]:
    """Search every subset in short steps. Each step yields a fit if it has a better one, and otherwise None.

    A fit that is not `inexact` is proved, and ends the search.
    """
    with np.errstate(all="ignore"):
        prepared = prepare_problem(points, targets, **options)
        w = _weights(prepared, start)
        subsets = prove_subset(prepared.problem, lam, math.inf if budget is None else budget, w)
    columns = tuple(np.flatnonzero(w).tolist())
    while True:
        # NumPy's error state must not stay changed while the generator is paused.
        with np.errstate(all="ignore"):
            if (subset := next(subsets, None)) is None:
                return
            is_new = subset.is_proved or subset.columns != columns
            fit = prepared.fit_subset(subset, lam, budget, w) if is_new else None
        columns = subset.columns
        yield fit


def _weights(prepared: PreparedProblem, start: Fit) -> Floats:
    guess = prepared.warm_start(start)
    assert guess is not None
    return guess.w
