"""How a scene is looked at. None of it changes the fit, and undo leaves it alone."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from regviz.scene.bounds import Bounds, Size
from regviz.scene.curves import CURVES
from regviz.scene.options import AnyValue
from regviz.scene.points import MAX_COORDINATE
from regviz.scene.scene import CLASS_AXES, CURVE_AXES, Scene

PRESET_BOUNDS = Bounds(-1.7, 1.7, -1.15, 1.15)
CURVE_BOUNDS = Bounds(-1.08, 1.08, -1.8, 1.8)
# Tracing the plane of weights multiplies its lengths together, so it is kept far inside float64's range.
WEIGHTS_VIEW_LIMIT = 1e70
MAX_PROBE_STRETCH = 2


@dataclass(frozen=True)
class PlaneView:
    """The choices that hold the plane of weights still during a drag. None means: choose afresh.

    `pair` numbers the coefficients on its axes: 0 is the intercept, and k is the weight wₖ.
    `arrow_scale` is the length, in weights, of a gradient of 1.
    """

    pair: tuple[int, ...] | None = None
    paired_by_user: bool = False
    bounds: Bounds | None = None
    moved_by_user: bool = False
    arrow_scale: float | None = None

    def __post_init__(self) -> None:
        if self.bounds is not None and self.moved_by_user:
            object.__setattr__(self, "bounds", self.bounds.drawable(WEIGHTS_VIEW_LIMIT))

    def renewed(self) -> PlaneView:
        """For another problem: only a pair that the user picked is kept."""
        return PlaneView(self.pair, paired_by_user=True) if self.paired_by_user else PlaneView()


def pair_from_ordinals(ordinals: Iterable[int], scene: Scene) -> tuple[int, ...]:
    """Return the pair that a lesson means by these numbers.

    A lesson counts the weights from 1, and gives a penalised intercept the number after the last weight.
    """
    intercept = len(scene.lift.exponents) + 1 if scene.settings.penalize_intercept else None
    return tuple(0 if ordinal == intercept else ordinal for ordinal in ordinals)


def pair_as_ordinals(pair: tuple[int, ...], scene: Scene) -> list[int]:
    """Return the numbers that a lesson writes for this pair. It is the inverse of `pair_from_ordinals`."""
    return [len(scene.lift.exponents) + 1 if index == 0 else index for index in pair]


@dataclass(frozen=True)
class Probe:
    """A trial point at this angle on the region's edge, and a trial multiplier of `stretch` times λ."""

    angle: float
    stretch: float = 0.5


@dataclass(frozen=True)
class View:
    """`front` names the panels last brought forward, latest first. `picked` names panels to show in place
    of the workspace's. `knobs` holds the panels' own choices."""

    bounds: Bounds = PRESET_BOUNDS
    equal_axes: bool = True
    show_test: bool = False
    show_ghost: bool = False
    both_norms: bool = False
    penalized_contours: bool = False
    probe: Probe | None = None
    plane_view: PlaneView = PlaneView()
    workspace: str = "explore"
    front: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()
    highlight: str | None = None
    maximised: str | None = None
    options: dict[str, AnyValue] = field(default_factory=dict)

    def visible_points(self, scene: Scene) -> int:
        """Hidden test points come last, and cannot be touched."""
        return scene.point_count if self.show_test else len(scene.train)

    def visible_bounds(self, size: Size) -> Bounds:
        return self.bounds.filling(size) if self.equal_axes else self.bounds.drawable()


def homed(view: View, scene: Scene) -> View:
    bounds, equal_axes = home_bounds(scene)
    return replace(view, bounds=bounds, equal_axes=equal_axes)


def home_bounds(scene: Scene) -> tuple[Bounds, bool]:
    """A frame that shows every training point, and whether both axes are in the same units."""
    # A scene file may hold points beyond the limit, which no view can reach.
    xy = scene.positions(scene.train if len(scene.train) else scene.test).clip(
        -MAX_COORDINATE, MAX_COORDINATE
    )
    drawn_here = (
        not scene.is_scaled and (np.abs(xy) < 4).all() and scene.axis_names in (CLASS_AXES, CURVE_AXES)
    )
    if scene.input_count == 1 and (scene.recipe is not None or drawn_here or not len(xy)):
        reach = np.array([CURVES[scene.recipe.name].reach if scene.recipe else 1.0, 1.0])
        return Bounds.around(
            np.vstack([reach * CURVE_BOUNDS.low, reach * CURVE_BOUNDS.high, 1.08 * xy])
        ), False
    if scene.recipe is not None or drawn_here or not len(xy):
        corners = np.array([PRESET_BOUNDS.low, PRESET_BOUNDS.high])
        return Bounds.around(np.vstack([corners, 1.05 * xy])), True
    bounds = Bounds.around(xy, margin=0.08)
    # An axis on which all points agree still needs some extent.
    spare = np.where(
        bounds.extent > 1e-10 * np.abs(bounds.centre), 0.0, np.maximum(np.abs(bounds.centre), 1) / 10
    )
    bounds = Bounds.spanning(bounds.low - spare, bounds.high + spare).drawable()
    return bounds, scene.input_count == 2 and bool(bounds.extent.max() < 1.5 * bounds.extent.min())
