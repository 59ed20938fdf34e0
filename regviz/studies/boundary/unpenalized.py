"""The boundary of the same model fitted with no penalty, to compare with the regularized one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.bounds import Bounds, Size
from regviz.scene.scene import Scene
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep
from regviz.studies.boundary.tracing import trace_line


@dataclass(frozen=True, eq=False)
class UnpenalizedFit:
    """The fit, and the (M, 2) vertices of its boundary or curve."""

    fit: Fit
    line: Floats


@dataclass(frozen=True)
class UnpenalizedRequest(StudyRequest[UnpenalizedFit]):
    """Fit the scene with no penalty, and trace its line for a plot of these bounds and this size."""

    scene: Scene
    bounds: Bounds
    size: Size
    warm_start: Fit | None = field(default=None, compare=False)

    def run(self) -> Iterator[StudyStep[UnpenalizedFit]]:
        fit = self.scene.without_penalty().fitted(self.warm_start)
        yield StudyStep(UnpenalizedFit(fit, trace_line(fit, self.bounds, self.size)))
