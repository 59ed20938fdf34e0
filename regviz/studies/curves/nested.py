"""Chains of three hypothesis sets, each inside the next, and the best curve of each on the same points."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from regviz.core.fit import Fit, fit
from regviz.core.text import InputError, Text
from regviz.scene.scene import Scene
from regviz.studies.scoring import score
from regviz.studies.steps import Step

LOW_DEGREE, DEGREE = 2, 10


@dataclass(frozen=True)
class Member:
    """A set's best fit. `budget` is what bounds the set besides its degree: a count for L0, else Σw²."""

    fit: Fit
    budget: float | None
    test_loss: float | None


@dataclass(frozen=True)
class Chain:
    """`members` run from the smallest set to the largest. With an `obstacle` there are none."""

    scene: Scene
    members: tuple[Member, ...]
    obstacle: Text | None = None


Sets = tuple[dict[str, Any], ...]


def by_terms(count: int) -> Sets:
    """The keywords of `regviz.fit` for each set. The middle one has at most `count` coefficients, with b."""
    sparse = {"degree": DEGREE, "penalty": "l0", "budget": count, "penalize_intercept": True}
    return {"degree": LOW_DEGREE}, sparse, {"degree": DEGREE}


def by_budget(*budgets: float) -> Sets:
    return *({"degree": DEGREE, "budget": budget} for budget in sorted(budgets)), {"degree": DEGREE}


def study_chain(scene: Scene, sets: Sets) -> Iterator[Step[Chain]]:
    """Of the scene's settings, only the basis counts."""
    members = []
    try:
        for options in sets:
            found = fit(*scene.examples(), basis=scene.settings.basis, scale=scene.scale, **options)
            test_loss = score(found, scene.examples(scene.test)).loss if len(scene.test) else None
            members.append(Member(found, options.get("budget"), test_loss))
    except InputError as error:
        yield Step(Chain(scene, (), error.text))
    else:
        yield Step(Chain(scene, tuple(members)))
