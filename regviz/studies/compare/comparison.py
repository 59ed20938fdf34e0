"""Fit the variants of a scene, trace their boundaries, and judge which underfit and which overfit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.text import InputError, Text
from regviz.scene.bounds import Bounds, Size
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.verdicts import ModelErrors, VerdictWord, judge, mean_error
from regviz.studies.boundary.tracing import Boundary, trace_boundary
from regviz.studies.compare.judging import can_cross_validate, errors_at, held_out_errors
from regviz.studies.compare.variants import simplest_first

ComparedVerdict = VerdictWord | Literal["best"]


@dataclass(frozen=True, eq=False)
class ComparedFit:
    """One variant. `new_error` is on the test points, or cross-validated if the scene has none.

    A table has no `boundary`. The `verdict` "best" is for the fit that does clearly better than those that
    underfit or overfit. `extreme` marks the fits at the two ends of the varied setting.
    """

    settings: Settings
    fit: Fit
    boundary: Boundary | None
    train_error: float
    new_error: float | None = None
    verdict: ComparedVerdict | None = None
    extreme: Literal["simplest", "most flexible"] | None = None


@dataclass(frozen=True, eq=False)
class Comparison:
    """The fits in the order that was asked for. If there are none, `obstacle` says why."""

    scene: Scene
    vary: str
    fits: tuple[ComparedFit, ...] = ()
    obstacle: Text | None = None


@dataclass(frozen=True)
class ComparisonRequest(StudyRequest[Comparison]):
    """Compare the variants. `earlier` gives warm starts.

    Their boundaries are traced for plots of the bounds and size in `frame`, unless that is None.
    Cross-validation takes five more fits of each variant, so it waits until a drag is over: `is_settled`.
    """

    scene: Scene
    vary: str
    variants: tuple[Settings, ...]
    frame: tuple[Bounds, Size] | None
    is_settled: bool = True
    earlier: tuple[Fit, ...] = field(default=(), compare=False)

    def run(self) -> Iterator[StudyStep[Comparison]]:
        scene = self.scene
        starts = self.earlier if len(self.earlier) == len(self.variants) else [None] * len(self.variants)
        try:
            fits = [self._fitted(*pair) for pair in zip(self.variants, starts, strict=True)]
        except InputError as error:
            yield StudyStep(Comparison(scene, self.vary, obstacle=error.text))
            return
        if order := simplest_first(self.vary, self.variants):
            fits[order[0]] = replace(fits[order[0]], extreme="simplest")
            fits[order[-1]] = replace(fits[order[-1]], extreme="most flexible")
        comparison = Comparison(scene, self.vary, tuple(fits))
        if len(scene.test):
            comparison = _judged(comparison, [errors_at(each.fit, scene.test) for each in fits])
        elif self.is_settled and can_cross_validate(scene):
            yield StudyStep(comparison, 0.0, is_coarse=True)
            errors = yield from held_out_errors(scene, self.variants, comparison)
            comparison = _judged(comparison, list(errors))
        yield StudyStep(comparison)

    def _fitted(self, settings: Settings, start: Fit | None) -> ComparedFit:
        fit = self.scene.with_settings(settings).fitted(start)
        boundary = None if self.frame is None else trace_boundary(fit, *self.frame)
        return ComparedFit(settings, fit, boundary, mean_error(errors_at(fit, self.scene.train)))


def _judged(comparison: Comparison, new_errors: Sequence[Floats]) -> Comparison:
    """Return the comparison with each fit's mean error on new points, and its verdict."""
    fits = comparison.fits
    words: list[ComparedVerdict | None] = [None] * len(fits)
    order = simplest_first(comparison.vary, [each.settings for each in fits]) or []
    models = [ModelErrors(errors_at(fits[at].fit, comparison.scene.train), new_errors[at]) for at in order]
    for position, verdict in zip(order, judge(models), strict=True):
        if verdict is not None:
            words[position] = verdict.word
            words[order[verdict.rival]] = "best"
    judged = (
        replace(each, new_error=mean_error(errors), verdict=word)
        for each, errors, word in zip(fits, new_errors, words, strict=True)
    )
    return replace(comparison, fits=tuple(judged))
