"""The fit of a scene with its traced boundary and geometry, computed together so that they agree."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.fit import Fit
from regviz.core.subset_search import nearby_subset_fit
from regviz.core.text import InputError, Text
from regviz.scene.bounds import Size
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.studies.boundary.tracing import Boundary, trace_boundary
from regviz.studies.geometry.plane import Plane, trace_plane

# The penalties that the geometry panel can show next to each other.
SIDE_BY_SIDE = ("l1", "l2")
# A point this far outside the margin still counts as lying on it.
_SUPPORT_TOLERANCE = 1e-6
# With more terms than this, a whole L0 search is too slow for a drag.
_MAX_DRAGGED_TERMS = 5
# The limits of `has_quick_plane`. A table's fit takes longer anyway, so it is held up less in proportion.
_MAX_PLANE_POINTS = 1000
_MAX_PLANE_ROWS = 5000


@dataclass(frozen=True)
class SolveRequest:
    """All that `solve` needs.

    The boundary and the plane of weights are traced for plots of the given sizes in pixels, and a size of
    None leaves that one out. `settled` is off during a drag, which keeps the same weights on the axes.
    `easing_seconds` is the time since the earlier plane, by which its view moves on.

    `earlier_fits`, by penalty name, and `earlier_plane` are warm starts. `is_solved` means that these fits
    already solve this scene's problem, so they are only traced again. `is_dragging` allows a provisional fit.
    """

    scene: Scene
    view: View
    boundary_size: Size | None = None
    plane_size: Size | None = None
    settled: bool = True
    easing_seconds: float = math.inf
    earlier_fits: dict[str, Fit] = field(default_factory=dict)
    is_solved: bool = False
    earlier_plane: Plane | None = None
    is_dragging: bool = False

    @property
    def is_provisional(self) -> bool:
        """Whether the L0 search takes only a few steps from the earlier subset, to follow a drag."""
        settings, earlier = self.scene.settings, self.earlier_fits.get("l0")
        is_search = settings.regularized and settings.penalty == "l0"
        if not (self.is_dragging and is_search) or earlier is None:
            return False
        return self.scene.lift.term_count > _MAX_DRAGGED_TERMS


@dataclass(frozen=True, eq=False)
class Solution:
    """The result of `solve`.

    `fits` holds a fit for each shown penalty, by name. If it is empty, `obstacle` tells the user why.
    `scores` is the model's output f(x) at the training points and then at the test points. A table has no
    `boundary`, since no plane holds its points. A solution that `is_provisional` is solved again
    after its drag.
    """

    scene: Scene
    fits: dict[str, Fit] = field(default_factory=dict)
    obstacle: Text | None = None
    scores: Floats | None = None
    boundary: Boundary | None = None
    plane: Plane | None = None
    is_provisional: bool = False

    @property
    def fit(self) -> Fit | None:
        """The fit under the scene's own penalty."""
        return self.fits.get(self.scene.settings.penalty)

    def shown_fits(self, view: View) -> tuple[Fit, ...]:
        """Return the fits that the geometry panel shows in this view, from left to right."""
        return tuple(self.fits[name] for name in shown_penalties(self.scene, view) if name in self.fits)

    @cached_property
    def wrong(self) -> Mask | None:
        """A mask of the misclassified points, training and test. It is None for regression."""
        if self.scores is None or self.scene.task == "regression":
            return None
        return np.not_equal(self.scores > 0, self.scene.all_points.targets > 0)

    @property
    def support(self) -> Mask | None:
        """For the hinge loss, a mask of the training points on or inside the margin."""
        if self.scores is None or self.scene.loss_name != "hinge":
            return None
        margins: Floats = self.scene.train.targets * self.scores[: len(self.scene.train)]
        return np.asarray(margins <= 1 + _SUPPORT_TOLERANCE)

    @cached_property
    def errors(self) -> tuple[float | None, float | None]:
        """The training and the test error: the share misclassified, or the mean squared error."""
        if self.scores is None:
            return None, None
        with np.errstate(over="ignore"):
            errors = (self.scores - self.scene.all_points.targets) ** 2 if self.wrong is None else self.wrong
            train, test = np.split(errors, [len(self.scene.train)])
            test_error = float(test.mean()) if len(test) else None
            return float(train.mean()), test_error


def shown_penalties(scene: Scene, view: View) -> tuple[str, ...]:
    """Return the names of the penalties to fit: the scene's own, or L1 and L2 side by side."""
    settings = scene.settings
    shows_both = view.both_norms and settings.regularized and settings.penalty in SIDE_BY_SIDE
    return SIDE_BY_SIDE if shows_both else (settings.penalty,)


def has_quick_plane(scene: Scene) -> bool:
    """Return whether the plane of weights is traced with the fit. If that would be slow, it follows later."""
    is_quick_table = scene.is_table and scene.loss_name in ("logistic", "squared")
    return len(scene.train) <= (_MAX_PLANE_ROWS if is_quick_table else _MAX_PLANE_POINTS)


def solve(request: SolveRequest) -> Solution:
    """Fit the scene, and trace what the request asks for. A scene that has no fit gives an obstacle."""
    scene, view = request.scene, request.view
    if not scene.can_be_fitted:
        return Solution(scene, obstacle=_missing_points_message(scene))
    try:
        fits = {name: _fit(request, name) for name in shown_penalties(scene, view)}
        fit = fits[scene.settings.penalty]
        scores = fit.decision_function(scene.all_points.inputs)
    except InputError as error:
        return Solution(scene, obstacle=error.text)
    boundary = plane = None
    if (size := request.boundary_size) and not scene.is_table:
        boundary = trace_boundary(fit, view.visible_bounds(size), size)
    if size := request.plane_size:
        plane = trace_plane(
            scene,
            list(fits.values()),
            view,
            size,
            settled=request.settled,
            earlier=request.earlier_plane,
            seconds=request.easing_seconds,
        )
    return Solution(
        scene,
        fits,
        None,
        scores,
        boundary,
        plane,
        is_provisional=request.is_provisional and fit.status == "inexact",
    )


def _fit(request: SolveRequest, penalty: str) -> Fit:
    scene, earlier = request.scene, request.earlier_fits
    if request.is_solved and penalty in earlier:
        return earlier[penalty]
    if request.is_provisional:
        fit = nearby_subset_fit(
            scene.train.inputs, scene.train.targets, earlier[penalty], **scene.fit_options()
        )
        return replace(fit, input_names=scene.input_names)
    if penalty != scene.settings.penalty:
        scene = scene.with_settings(scene.settings.with_penalty(penalty))
    warm_start = earlier.get(penalty) or next(iter(earlier.values()), None)
    return scene.fitted(warm_start)


def _missing_points_message(scene: Scene) -> Text:
    if scene.task == "regression":
        return Text("Click the plot of the points to add some.")
    if not len(scene.train):
        return Text("Click the plot of the points to add both colours.")
    if scene.train.red_count:
        return Text("Now add a blue point: a boundary needs both colours.")
    return Text("Now add a red point: a boundary needs both colours.")
