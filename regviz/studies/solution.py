"""All that one frame shows, solved together so that no two panels disagree."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.fit import Fit
from regviz.core.text import InputError, Text
from regviz.scene.bounds import Size
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.studies.boundary.tracing import Boundary, trace_boundary
from regviz.studies.geometry.plane import Plane, trace_plane

SIDE_BY_SIDE = ("l1", "l2")
SUPPORT_TOLERANCE = 1e-6


@dataclass(frozen=True)
class SolveRequest:
    """A size of None leaves that picture out. `earlier` holds fits by penalty: starts, or if `unchanged`,
    the answers themselves."""

    scene: Scene
    view: View
    boundary_size: Size | None = None
    plane_size: Size | None = None
    settled: bool = True
    earlier_fits: dict[str, Fit] = field(default_factory=dict)
    is_solved: bool = False
    earlier_plane: Plane | None = None


@dataclass(frozen=True, eq=False)
class Solution:
    """With no fit, `obstacle` says why. `scores` holds f at every point, training and test."""

    scene: Scene
    fits: dict[str, Fit] = field(default_factory=dict)
    obstacle: Text | None = None
    scores: Floats | None = None
    boundary: Boundary | None = None
    plane: Plane | None = None

    @property
    def fit(self) -> Fit | None:
        return self.fits.get(self.scene.settings.penalty)

    def fits_on_show(self, view: View) -> list[Fit]:
        return [self.fits[name] for name in penalties_on_show(self.scene, view) if name in self.fits]

    @cached_property
    def wrong(self) -> Mask | None:
        """The misclassified points. A curve has none."""
        if self.scores is None or self.scene.task == "regression":
            return None
        return np.not_equal(self.scores > 0, self.scene.all_points.targets > 0)

    @property
    def support(self) -> Mask | None:
        """For the hinge loss, the training points on or inside the margin."""
        if self.scores is None or self.scene.loss_name != "hinge":
            return None
        margins: Floats = self.scene.train.targets * self.scores[: len(self.scene.train)]
        return np.asarray(margins <= 1 + SUPPORT_TOLERANCE)

    @cached_property
    def errors(self) -> tuple[float | None, float | None]:
        """On the training and on the test points: the share wrong, or a curve's mean squared error."""
        if self.scores is None:
            return None, None
        with np.errstate(over="ignore"):
            each = (self.scores - self.scene.all_points.targets) ** 2 if self.wrong is None else self.wrong
            train, test = each[: len(self.scene.train)], each[len(self.scene.train) :]
            return float(train.mean()), float(test.mean()) if len(test) else None


def penalties_on_show(scene: Scene, view: View) -> tuple[str, ...]:
    settings = scene.settings
    both = view.both_norms and settings.regularized and settings.penalty in SIDE_BY_SIDE
    return SIDE_BY_SIDE if both else (settings.penalty,)


def solve(request: SolveRequest) -> Solution:
    scene, view = request.scene, request.view
    if not scene.can_be_fitted:
        return Solution(scene, obstacle=_invitation(scene))
    try:
        fits = {name: _fit(request, name) for name in penalties_on_show(scene, view)}
        fit = fits[scene.settings.penalty]
        scores = fit.decision_function(scene.all_points.inputs)
    except InputError as error:
        return Solution(scene, obstacle=error.text)
    boundary = plane = None
    if size := request.boundary_size:
        boundary = trace_boundary(fit, view.visible_bounds(size), size)
    if size := request.plane_size:
        plane = trace_plane(
            scene, list(fits.values()), view, size, settled=request.settled, earlier=request.earlier_plane
        )
    return Solution(scene, fits, None, scores, boundary, plane)


def _fit(request: SolveRequest, penalty: str) -> Fit:
    scene, earlier = request.scene, request.earlier_fits
    if request.is_solved and penalty in earlier:
        return earlier[penalty]
    if penalty != scene.settings.penalty:
        scene = scene.with_settings(scene.settings.with_penalty(penalty))
    return scene.fitted(earlier.get(penalty) or next(iter(earlier.values()), None))


def _invitation(scene: Scene) -> Text:
    if scene.task == "regression":
        return Text("Click in the Points panel to place points for a curve.")
    if not len(scene.train):
        return Text("Click in the Points panel to place red and blue points.")
    if scene.train.red_count:
        return Text("Now add a blue point: a boundary needs both colours.")
    return Text("Now add a red point: a boundary needs both colours.")
