"""The ways in which courses and libraries state λ.

regviz minimises the mean loss + λ·Ω. Others sum the loss or halve a term, so their λ for the same fit is a
multiple of ours. Scenes and fits always hold ours. A `LambdaUnit` converts it for the user, and back.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import MAX_LAMBDA, MIN_LAMBDA
from regviz.core.penalties import PENALTIES, Penalty
from regviz.core.text import Text
from regviz.scene.options import Option
from regviz.scene.scene import Scene

OWN = "regviz"


class ProblemSummary(NamedTuple):
    """All that a conversion depends on. `target_spread` is the standard deviation of the targets."""

    loss: str
    penalty: Penalty
    point_count: int
    target_spread: float

    @staticmethod
    def of(scene: Scene) -> ProblemSummary:
        """Return the summary of this scene. With no penalty in force, it has the one last chosen."""
        penalty = PENALTIES[scene.settings.penalty].with_mix(scene.settings.mix)
        return ProblemSummary.of_targets(scene.loss_name, penalty, scene.train.targets)

    @staticmethod
    def of_targets(loss: str, penalty: Penalty, targets: Floats) -> ProblemSummary:
        """Return the summary of a problem with these training targets."""
        with np.errstate(over="ignore"):
            spread = float(targets.std()) if len(targets) and loss == "squared" else 0.0
        return ProblemSummary(loss, penalty, max(len(targets), 1), spread if 0 < spread < np.inf else 1.0)


class Form(NamedTuple):
    """Their λ is `factor` times ours, and they write what they minimise as `objective`."""

    factor: float
    objective: str


@dataclass(frozen=True)
class Convention:
    """One source's way to state λ. `form` returns None for a loss and penalty that the source does not have.

    The source penalises the intercept or not, and never maps the inputs to [−1, 1].
    """

    title: Text
    short_name: str
    form: Callable[[ProblemSummary], Form | None]
    penalizes_intercept: bool = False


def _own(problem: ProblemSummary) -> Form:
    return Form(1.0, "(1/N)·Σ loss + λ·Ω")


def _ng(problem: ProblemSummary) -> Form | None:
    if not _is_l2(problem):
        return None
    return {
        "logistic": Form(2 * problem.point_count, "(1/m)·Σ loss + (λ/2m)·Σθ²"),
        "squared": Form(problem.point_count, "(1/2m)·[Σ(h − y)² + λ·Σθ²]"),
        "hinge": Form(2 * problem.point_count, "C·Σ loss + ½Σθ², C = 1/λ"),
    }.get(problem.loss)


def _learning_from_data(problem: ProblemSummary) -> Form | None:
    return Form(problem.point_count, "Ein(w) + (λ/N)·wᵀw") if _is_l2(problem) else None


def _scikit_learn(problem: ProblemSummary) -> Form | None:
    """Return the form in which λ is a regressor's `alpha`, or the inverse of a classifier's `C`."""
    if not problem.penalty.convex:
        return None
    strength, penalty = _with_halved_squares(problem.penalty)
    if problem.loss == "logistic" or (problem.loss == "hinge" and _is_l2(problem)):
        return Form(problem.point_count * strength, f"C·Σ loss + {penalty}, C = 1/λ")
    if problem.loss != "squared":
        return None
    if _is_l2(problem):
        return Form(problem.point_count, "Σ(f − y)² + λ·Σw², alpha = λ")
    return Form(strength / 2, f"(1/2N)·Σ(f − y)² + λ·{penalty}, alpha = λ")


def _glmnet(problem: ProblemSummary) -> Form | None:
    """Return the form of glmnet, for the terms as they are after any standardisation."""
    if not problem.penalty.convex or problem.loss not in ("logistic", "squared"):
        return None
    if problem.loss == "logistic":
        strength, penalty = _with_halved_squares(problem.penalty)
        return Form(strength, f"(1/N)·Σ loss + λ·{penalty}")
    # glmnet always standardises the targets, which divides its ridge term by their standard deviation.
    strength, penalty = _with_halved_squares(problem.penalty, problem.target_spread, "/sd(y)")
    return Form(strength / 2, f"(1/2N)·Σ(f − y)² + λ·{penalty}")


def _is_l2(problem: ProblemSummary) -> bool:
    return problem.penalty.convex and not problem.penalty.l1


def _with_halved_squares(penalty: Penalty, divisor: float = 1.0, suffix: str = "") -> tuple[float, str]:
    """Write Ω as strength·(r·Σ|w| + (1 − r)·½Σw²/divisor). Return the strength, and the rest as text."""
    strength = penalty.l1 + 2 * penalty.l2 * divisor
    squares = f"½Σw²{suffix}"
    if penalty.l1 and penalty.l2:
        ratio = penalty.l1 / strength
        return strength, f"({ratio:.3g}·Σ|w| + {1 - ratio:.3g}·{squares})"
    return strength, "Σ|w|" if penalty.l1 else squares


CONVENTIONS = {
    OWN: Convention(Text("regviz (mean loss)"), "regviz", _own),
    "ng": Convention(Text("Andrew Ng's course"), "Ng", _ng),
    "lfd": Convention(Text("Learning From Data"), "LFD", _learning_from_data, penalizes_intercept=True),
    "sklearn": Convention(Text("scikit-learn"), "sklearn", _scikit_learn),
    "glmnet": Convention(Text("glmnet"), "glmnet", _glmnet),
}
CONVENTION = Option("lambda.convention", OWN, choices=tuple(CONVENTIONS))


@dataclass(frozen=True)
class LambdaUnit:
    """The λ that the user types and reads, which is `factor` times ours. `name` is empty for our own."""

    factor: float = 1.0
    name: str = ""

    def shown(self, lam: float) -> float:
        """Return the user's number for our λ."""
        return lam * self.factor

    def own(self, shown: float) -> float:
        """Return our λ for the user's number."""
        return shown / self.factor


OWN_UNIT = LambdaUnit()


def lambda_unit(convention: str, problem: ProblemSummary | Scene) -> LambdaUnit:
    """Return the unit of λ in this convention, or our own if the convention has no such problem."""
    if convention == OWN:
        return OWN_UNIT
    source = CONVENTIONS[convention]
    form = source.form(ProblemSummary.of(problem) if isinstance(problem, Scene) else problem)
    return OWN_UNIT if form is None else LambdaUnit(form.factor, source.short_name)


def undefined_message(convention: str, scene: Scene) -> Text | None:
    """Return a sentence that says that the convention lacks the scene's problem, or None if it has it."""
    source, problem = CONVENTIONS[convention], ProblemSummary.of(scene)
    if source.form(problem) is not None:
        return None
    message = Text("{source} defines no λ for {penalty} with this loss.")
    return message.given(source=source.short_name, penalty=problem.penalty.title)


def standardizes(convention: str, scene: Scene) -> bool:
    """Return whether the source standardises these inputs, as glmnet does with a table's columns."""
    return convention == "glmnet" and scene.is_table


def posed_as_in(convention: str, scene: Scene) -> Scene:
    """Return the scene as the source poses it: with its scale and intercept, and L2 if it needs that."""
    if convention == OWN:
        return scene
    if undefined_message(convention, scene) is not None:
        scene = scene.with_settings(scene.settings.with_penalty("l2"))
    penalizes_intercept = CONVENTIONS[convention].penalizes_intercept
    return scene.rescaled("standard" if standardizes(convention, scene) else "none").configured(
        penalize_intercept=penalizes_intercept, belief="plain"
    )


def keeping_shown_lambda(convention: str, before: Scene, after: Scene) -> Scene:
    """Return `after`, which has other points than `before`, with the same λ in this convention."""
    settings = before.settings
    if convention == OWN or settings.held != "lam" or not settings.strength or after.train is before.train:
        return after
    ratio = lambda_unit(convention, before).factor / lambda_unit(convention, after).factor
    lam = min(max(settings.strength * ratio, MIN_LAMBDA), MAX_LAMBDA)
    return after.configured(strength=lam)
