"""A chain of three hypothesis sets, each inside the next, and the best curve of each on the same points."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from regviz.core.arrays import Floats
from regviz.core.fit import Fit, fit
from regviz.core.text import InputError, Text
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.scoring import point_errors, scores_at
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.verdicts import ModelErrors, Verdict, judge, mean_error
from regviz.studies.curves.rounding import negligible_error

LOW_DEGREE = 2
DEGREE = 10


class HypothesisSet(NamedTuple):
    """The polynomials of a degree, with an optional limit on Σw² or on the non-zero terms (counting b)."""

    degree: int
    budget: float | None = None
    most_terms: int | None = None


@dataclass(frozen=True)
class Member:
    """One set of a chain, and its fit of least training loss.

    `verdict` compares that fit with the one that does best on the test points.
    """

    hypotheses: HypothesisSet
    fit: Fit
    test_loss: float | None
    verdict: Verdict | None


@dataclass(frozen=True, eq=False)
class Chain:
    """`members` run from the smallest set to the largest. If there are none, `obstacle` says why."""

    scene: Scene
    members: tuple[Member, ...]
    obstacle: Text | None = None

    @property
    def is_exact(self) -> bool:
        return all(member.fit.status == "optimal" for member in self.members)


def by_terms(count: int) -> tuple[HypothesisSet, ...]:
    """Return a chain of sets: the low degree, the high degree with at most `count` terms, and all of it."""
    return HypothesisSet(LOW_DEGREE), HypothesisSet(DEGREE, most_terms=count), HypothesisSet(DEGREE)


def by_budget(*budgets: float) -> tuple[HypothesisSet, ...]:
    """Return a chain of sets: the high degree under each of these limits on Σw², and then with no limit."""
    return tuple(HypothesisSet(DEGREE, budget) for budget in (*sorted(budgets), None))


@dataclass(frozen=True)
class ChainRequest(StudyRequest[Chain]):
    """Asks for the best fit in each of the `sets`. Of the scene's settings, only the basis is used."""

    scene: Scene
    sets: tuple[HypothesisSet, ...]

    def run(self) -> Iterator[StudyStep[Chain]]:
        scene = self.scene
        try:
            fits = [_best_fit(scene, hypotheses) for hypotheses in self.sets]
        except InputError as error:
            yield StudyStep(Chain(scene, (), error.text))
            return
        errors = [ModelErrors(_errors(best, scene.train), _errors(best, scene.test)) for best in fits]
        verdicts = judge(errors, negligible=negligible_error(scene.train.targets))
        test_losses = [mean_error(model.new) if len(scene.test) else None for model in errors]
        yield StudyStep(Chain(scene, tuple(map(Member, self.sets, fits, test_losses, verdicts))))


def _best_fit(scene: Scene, hypotheses: HypothesisSet) -> Fit:
    limit: dict[str, Any] = {}
    if hypotheses.most_terms is not None:
        limit = {"penalty": "l0", "budget": hypotheses.most_terms, "penalize_intercept": True}
    elif hypotheses.budget is not None:
        limit = {"budget": hypotheses.budget}
    return fit(
        scene.train.inputs,
        scene.train.targets,
        task=scene.task,
        degree=hypotheses.degree,
        basis=scene.settings.basis,
        scale=scene.scale,
        **limit,
    )


def _errors(curve: Fit, points: Points) -> Floats:
    return point_errors("squared", points.targets, scores_at(curve, points.inputs), rates=False)
