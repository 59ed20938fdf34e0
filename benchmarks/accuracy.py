"""Seeded random problems from the whole range of settings: is any fit wrong while it says `optimal`?

Each is fitted cold, then from the previous problem's fit, and from its own at a nearby λ or C. A convex fit
is checked by the tests' own duality gap, or against cvxpy's weights where that gap is too loose. An L0 fit is
compared with every subset.
"""

from __future__ import annotations

import time
from collections import Counter
from typing import Any

import cvxpy as cp
import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import MIN_LAMBDA, Fit, fit
from regviz.core.problem import tolerance
from tests.core import oracles
from tests.core.problems import random_problem, random_table_problem

_PROBLEMS = 10_000
# The seeds from this one on give tables of many columns, and the earlier ones points with one or two inputs.
_FIRST_TABLE = 9000
# cvxpy is asked only up to this many numbers in the lifted matrix.
_MAX_CVXPY_ENTRIES = 20_000
_WRONG = "wrong"


def report(seeds: range = range(_PROBLEMS)) -> str:
    """Fit and check the problem of each seed, and return a summary in Markdown."""
    began = time.process_time()
    last = None
    checks: Counter[str] = Counter()
    wrong: list[int] = []
    inexact: list[int] = []
    in_range = 0
    for seed in seeds:
        points, targets, options = (random_problem if seed < _FIRST_TABLE else random_table_problem)(seed)
        cold = fit(points, targets, **options)
        nudged = fit(points, targets, **_nudged(options), start=cold)
        fits = [cold, *(fit(points, targets, **options, start=start) for start in (last, nudged))]
        with np.errstate(all="ignore"):
            checks[check := _checked(fits, points, targets, options)] += 1
        if check == _WRONG:
            wrong.append(seed)
        # A budget that needs a smaller λ than the least is out of range.
        if cold.penalty.convex and options["scale"] != "none" and cold.lam != MIN_LAMBDA:
            in_range += 1
            if any(result.status == "inexact" for result in fits):
                inexact.append(seed)
        last = cold
    del checks[_WRONG]
    lines = [
        f"{len(seeds):,} random problems, cold and twice warm, in {time.process_time() - began:.0f} s of CPU",
        f"Wrong while `optimal` (target none): {len(wrong)}{_listed(wrong)}",
        f"`inexact`, of {in_range:,} convex ones with scaled points and λ in range (target under 0.1%): "
        f"{len(inexact) / max(in_range, 1):.2%}{_listed(inexact)}",
        *(f"{check}: {count:,}" for check, count in checks.most_common()),
    ]
    return "\n- ".join(lines)


def _listed(seeds: list[int]) -> str:
    return f", seeds {', '.join(map(str, seeds))}" if seeds else ""


def _nudged(options: dict[str, Any]) -> dict[str, Any]:
    """Return the same options with a slightly stronger penalty."""
    if "lam" in options:
        return options | {"lam": 1.5 * options["lam"]}
    return options if options["penalty"] == "l0" else options | {"budget": options["budget"] / 1.2}


def _checked(fits: list[Fit], points: Floats, targets: Floats, options: dict[str, Any]) -> str:
    """Return how the `optimal` ones among these fits of one problem were confirmed, or `_WRONG`."""
    claims = [result for result in fits if result.status == "optimal"]
    if not claims:
        return "Not called optimal"
    if not claims[0].penalty.convex:
        least = _best_subset(claims[0], points, targets, options)
        is_best = all(abs(result.objective - least) <= 2 * tolerance(least) for result in claims)
        return "Equal to the best of every subset" if is_best else _WRONG
    budget = options.get("budget")
    reached = []
    # The highest objective of a claim, less the error that it is allowed.
    highest = 0.0
    for result in claims:
        loss, used, rounding = oracles.evaluated(result, points, targets)
        allowed = tolerance(loss + result.lam * used) + rounding
        if abs(result.loss - loss) > allowed or (budget is not None and used > budget * (1 + 1e-9)):
            return _WRONG
        reached.append(loss + (result.lam * used if budget is None else 0))
        highest = max(highest, reached[-1] - allowed)
    if highest > min(reached):
        return _WRONG
    bounds = (oracles.dual_bound(result, points, targets) - result.lam * (budget or 0) for result in claims)
    if any(highest <= bound for bound in bounds):
        return "Proved by an independent duality gap"
    if len(points) * len(claims[0].weights) <= _MAX_CVXPY_ENTRIES:
        try:
            peer_objective = oracles.cvxpy_objective(claims[0], points, targets, budget)
        except (cp.SolverError, AttributeError):
            peer_objective = np.nan
        if np.isfinite(peer_objective):
            return "No worse than cvxpy" if highest <= peer_objective else _WRONG
    return "Only warm against cold"


def _best_subset(result: Fit, points: Floats, targets: Floats, options: dict[str, Any]) -> float:
    """Return the least L0 objective, found by trying every subset."""
    model = {name: options[name] for name in ("task", "degree", "basis", "loss", "scale") if name in options}
    losses = oracles.every_subset(points, targets, len(result.weights), **model)
    costs = {
        subset: result.factors[list(subset)].sum() for subset in losses if not set(subset) & set(result.off)
    }
    lam, budget = options.get("lam", 0), options.get("budget", np.inf)
    return float(min(losses[subset] + lam * cost for subset, cost in costs.items() if cost <= budget))
