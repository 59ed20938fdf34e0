"""A prior does not depend on N. Where priors are on show, λ gives way as points come and go."""

from __future__ import annotations

from regviz.core.fit import MAX_LAMBDA, MIN_LAMBDA
from regviz.scene.scene import Scene
from regviz.studies.solution import Solution


def with_prior_held(start: Scene, present: Scene, wanted: Scene, solution: Solution | None) -> Scene:
    """`wanted`, with the N·λ of `present`, if a gesture that began at `start` changes only the points."""
    settings, count = start.settings, len(wanted.train)
    only_points = wanted.settings in (settings, present.settings) and wanted.is_curve == start.is_curve
    same_count = len(start.train) == len(present.train) == count
    if not only_points or same_count or not count or not settings.regularized or settings.penalty == "l0":
        return wanted
    product = present.settings.strength * len(present.train)
    if present.settings.held == "budget":
        product = (solution.fit.lam or 0) * len(solution.scene.train) if solution and solution.fit else 0
    if not product:
        return wanted
    return wanted.with_settings(settings.holding("lam", min(max(product / count, MIN_LAMBDA), MAX_LAMBDA)))
