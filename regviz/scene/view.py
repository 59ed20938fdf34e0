"""The view: which panels are shown and what they show. It never changes the fit, and undo ignores it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from regviz.core.arrays import Floats
from regviz.scene.bounds import Bounds, Size
from regviz.scene.curves import CURVES
from regviz.scene.options import AnyValue
from regviz.scene.points import MAX_COORDINATE
from regviz.scene.scene import CLASS_AXES, CURVE_AXES, FIRST_TWO, Plotted, Scene
from regviz.scene.settings import Settings
from regviz.scene.snapshot import Snapshot

# The usual bounds for two classes and for a curve.
PRESET_BOUNDS = Bounds(-1.7, 1.7, -1.15, 1.15)
CURVE_BOUNDS = Bounds(-1.08, 1.08, -1.8, 1.8)
# Tracing the plane of weights multiplies its lengths together, so it is kept far inside float64's range.
WEIGHTS_VIEW_LIMIT = 1e70
MAX_PROBE_STRETCH = 2

# The room around the outermost points, as fractions.
_MARGIN = 0.08
_PRESET_MARGIN = 0.05
# Points beyond this size were not clicked onto the usual bounds.
_MOST_PLACED_COORDINATE = 4
# Nor were more points than this.
_MOST_PLACED_POINTS = 100
# Both axes get the same scale if their extents differ by less than this factor.
_MOST_EQUAL_AXES_RATIO = 1.5
# Points that spread less than this, relative to their distance from 0, count as having one value.
_LEAST_RELATIVE_SPREAD = 1e-10


@dataclass(frozen=True)
class PlaneView:
    """What the user chose about the plane of weights. None leaves that choice to the program.

    `pair` numbers the coefficients that get an axis of their own: 0 is the intercept, and k is the weight wₖ.
    Two numbers give a slice, and one gives that weight against all the others. `bounds` is the view after a
    pan or a zoom.
    """

    pair: tuple[int, ...] | None = None
    bounds: Bounds | None = None

    def __post_init__(self) -> None:
        if self.bounds is not None:
            object.__setattr__(self, "bounds", self.bounds.drawable(WEIGHTS_VIEW_LIMIT))

    def for_new_problem(self) -> PlaneView:
        """Return the choices that still apply to another problem: the weights, but not the bounds."""
        return PlaneView(self.pair)


def pair_from_ordinals(ordinals: Iterable[int], scene: Scene) -> tuple[int, ...]:
    """Return the pair that a lesson means by these numbers.

    A lesson counts the weights from 1, and gives a penalised intercept the number after the last weight.
    """
    intercept = scene.lift.term_count + 1 if scene.settings.penalize_intercept else None
    return tuple(0 if ordinal == intercept else ordinal for ordinal in ordinals)


def pair_as_ordinals(pair: tuple[int, ...], scene: Scene) -> list[int]:
    """Return the numbers that a lesson writes for this pair. It is the inverse of `pair_from_ordinals`."""
    return [scene.lift.term_count + 1 if index == 0 else index for index in pair]


@dataclass(frozen=True)
class Probe:
    """A point that the user slides along the edge of the constraint region, to compare it with the optimum.

    `angle` is its direction from the origin, in radians. The multiplier tried there is `stretch` times λ.
    """

    angle: float
    stretch: float = 0.5


@dataclass(frozen=True)
class Layout:
    """How the user has arranged one workspace.

    `front` names the panels that were brought forward, latest first. `moved` gives the number of the place,
    from 0, of each panel that was put somewhere other than its usual place. `dividers` gives the position of
    each divider that was dragged, by its name, as a fraction of the room that it divides.
    """

    front: tuple[str, ...] = ()
    moved: dict[str, int] = field(default_factory=dict)
    dividers: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class View:
    """Everything about the window's content that is not part of the scene.

    `bounds` and `equal_axes` apply to every plot of the points. `show_ghost` adds the unregularized fit to
    the boundary panel, and `both_norms` draws L1 and L2 side by side. `penalized_contours` draws the contours
    of E + λ·Ω in place of those of E.

    `plotted` holds the two columns of a table that those plots show.

    `layouts` holds the user's arrangement of each workspace, by its name. `picked` names the panels that a
    lesson shows instead. `highlight` names the panel with a ring around it, and `maximised` the
    one that fills the window. `options` holds the values of the panels' options, by name.
    """

    bounds: Bounds = PRESET_BOUNDS
    equal_axes: bool = True
    show_test: bool = False
    show_ghost: bool = False
    both_norms: bool = False
    penalized_contours: bool = False
    probe: Probe | None = None
    plane_view: PlaneView = PlaneView()
    # The settings to go back to, while the model is reduced to two weights.
    full_settings: Settings | None = None
    workspace: str = "explore"
    layouts: dict[str, Layout] = field(default_factory=dict)
    picked: tuple[str, ...] = ()
    highlight: str | None = None
    maximised: str | None = None
    options: dict[str, AnyValue] = field(default_factory=dict)
    plotted: Plotted = FIRST_TWO
    # The frozen fit that the plots of the points draw beside the present one.
    snapshot: Snapshot | None = None

    @property
    def layout(self) -> Layout:
        """The user's arrangement of the present workspace."""
        return self.layouts.get(self.workspace, Layout())

    def layouts_with(self, **changes: Any) -> dict[str, Layout]:
        """Return `layouts` with these fields of the present workspace's layout changed."""
        return {**self.layouts, self.workspace: replace(self.layout, **changes)}

    def visible_points(self, scene: Scene) -> int:
        """Return how many of the scene's points are shown. Test points come last, and may be hidden."""
        return scene.point_count if self.show_test else len(scene.train)

    def visible_bounds(self, size: Size) -> Bounds:
        """Return the part of the plane that a plot of the points shows at this size."""
        return self.bounds.filling(size) if self.equal_axes else self.bounds.drawable()


def with_home_bounds(view: View, scene: Scene) -> View:
    """Return the view with the bounds that show all of the scene's training points."""
    bounds, equal_axes = home_bounds(scene, view.plotted)
    return replace(view, bounds=bounds, equal_axes=equal_axes, plotted=scene.valid_plotted(view.plotted))


def with_columns_of(view: View, scene: Scene, before: Scene | None = None) -> View:
    """Return the view with the columns to plot for a scene that takes the place of `before`.

    They stay the same within one table or preset. Otherwise regression plots the target against an input.
    """
    if before is not None and before.is_table and scene.columns[:1] == before.columns[:1]:
        # The target is numbered after the inputs, whose number may have changed.
        x, y = (scene.input_count if index == before.input_count else index for index in view.plotted)
        if scene.task == before.task and scene.valid_plotted((x, y)) == (x, y):
            return replace(view, plotted=(x, y))
    plots_target = scene.is_table and scene.task == "regression"
    return replace(view, plotted=(0, scene.input_count) if plots_target else FIRST_TWO)


def home_bounds(scene: Scene, plotted: Plotted = FIRST_TWO) -> tuple[Bounds, bool]:
    """Return bounds that show every training point, and whether both axes should have the same scale.

    A scene with no training points gets bounds for its test points.
    """
    points = scene.train if len(scene.train) else scene.test
    # A scene file may hold points beyond the limit, which no view can reach.
    xy = scene.positions(points, plotted).clip(-MAX_COORDINATE, MAX_COORDINATE)
    if scene.is_table:
        return _bounds_around_table(xy) if len(xy) else PRESET_BOUNDS, False
    if scene.recipe is None and len(xy) and not _was_placed_by_hand(scene, xy):
        bounds = _bounds_around_table(xy)
        is_nearly_square = bool(bounds.extent.max() < _MOST_EQUAL_AXES_RATIO * bounds.extent.min())
        return bounds, scene.input_count == 2 and is_nearly_square
    # These points get the usual bounds, which grow only if some point lies outside them or near their edge.
    if scene.input_count == 1:
        stretch = np.array([CURVES[scene.recipe.name].reach if scene.recipe else 1.0, 1.0])
        corners = stretch * [CURVE_BOUNDS.low, CURVE_BOUNDS.high]
        return Bounds.around(np.vstack([corners, (1 + _MARGIN) * xy])), False
    return Bounds.around(np.vstack([PRESET_BOUNDS.low, PRESET_BOUNDS.high, (1 + _PRESET_MARGIN) * xy])), True


def _was_placed_by_hand(scene: Scene, xy: Floats) -> bool:
    """Return whether the points seem to have been clicked onto an empty canvas, and not loaded."""
    has_default_names = scene.axis_names in (CLASS_AXES, CURVE_AXES)
    is_small = len(xy) <= _MOST_PLACED_POINTS and bool((np.abs(xy) < _MOST_PLACED_COORDINATE).all())
    return not scene.is_scaled and has_default_names and is_small


def _bounds_around_table(xy: Floats) -> Bounds:
    bounds = Bounds.around(xy, margin=_MARGIN)
    # An axis on which all points agree still needs some extent.
    distance = np.abs(bounds.centre)
    padding = np.where(bounds.extent > _LEAST_RELATIVE_SPREAD * distance, 0.0, np.maximum(distance, 1) / 10)
    return Bounds.spanning(bounds.low - padding, bounds.high + padding).drawable()
