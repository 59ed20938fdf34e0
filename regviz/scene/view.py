"""How a scene is looked at. None of it changes the fit, and undo leaves it alone."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

import numpy as np

from regviz.scene.bounds import Frame, Size
from regviz.scene.curves import CURVES
from regviz.scene.options import AnyValue
from regviz.scene.points import MAX_COORDINATE
from regviz.scene.scene import CLASS_AXES, CURVE_AXES, Scene

PRESET_FRAME = Frame(-1.7, 1.7, -1.15, 1.15)
CURVE_FRAME = Frame(-1.08, 1.08, -1.8, 1.8)
# Tracing the plane of weights multiplies its lengths together, so it is kept far inside float64's range.
WEIGHTS_VIEW_LIMIT = 1e70


@dataclass(frozen=True)
class Lens:
    """The choices that hold the plane of weights still during a drag. None means: choose afresh.

    `pair` numbers the weights on its axes; a penalised intercept comes after the last weight.
    `arrow_scale` is the length, in weights, of a gradient of 1.
    """

    pair: tuple[int, ...] | None = None
    paired_by_user: bool = False
    frame: Frame | None = None
    framed_by_user: bool = False
    arrow_scale: float | None = None

    def __post_init__(self) -> None:
        if self.frame is not None and self.framed_by_user:
            object.__setattr__(self, "frame", self.frame.drawable(WEIGHTS_VIEW_LIMIT))

    def renewed(self) -> Lens:
        """For another problem: only a pair that the user picked is kept."""
        return Lens(self.pair, paired_by_user=True) if self.paired_by_user else Lens()


@dataclass(frozen=True)
class Probe:
    """A trial point at this angle on the region's edge, and a trial multiplier of `stretch` times λ."""

    angle: float
    stretch: float = 0.5


@dataclass(frozen=True)
class View:
    """`front` names the panels last brought forward, latest first. `picked` names panels to show in place
    of the workspace's. `knobs` holds the panels' own choices."""

    frame: Frame = PRESET_FRAME
    equal_axes: bool = True
    show_test: bool = False
    show_ghost: bool = False
    both_norms: bool = False
    penalized_contours: bool = False
    probe: Probe | None = None
    lens: Lens = Lens()
    workspace: str = "explore"
    front: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()
    highlight: str | None = None
    maximised: str | None = None
    knobs: dict[str, AnyValue] = field(default_factory=dict)

    def visible_points(self, scene: Scene) -> int:
        """Hidden test points come last, and cannot be touched."""
        return scene.point_count if self.show_test else len(scene.train)

    def visible_frame(self, size: Size) -> Frame:
        return self.frame.filling(size) if self.equal_axes else self.frame.drawable()


def homed(view: View, scene: Scene) -> View:
    frame, equal_axes = home_frame(scene)
    return replace(view, frame=frame, equal_axes=equal_axes)


def home_frame(scene: Scene) -> tuple[Frame, bool]:
    """A frame that shows every training point, and whether both axes are in the same units."""
    # A scene file may hold points beyond the limit, which no view can reach.
    xy = (scene.train.xy if len(scene.train) else scene.test.xy).clip(-MAX_COORDINATE, MAX_COORDINATE)
    drawn_here = (
        not scene.is_scaled and (np.abs(xy) < 4).all() and scene.axis_names in (CLASS_AXES, CURVE_AXES)
    )
    if scene.is_curve and (scene.recipe is not None or drawn_here or not len(xy)):
        reach = np.array([CURVES[scene.recipe.name].reach if scene.recipe else 1.0, 1.0])
        return Frame.around(np.vstack([reach * CURVE_FRAME.low, reach * CURVE_FRAME.high, 1.08 * xy])), False
    if scene.recipe is not None or drawn_here or not len(xy):
        corners = np.array([PRESET_FRAME.low, PRESET_FRAME.high])
        return Frame.around(np.vstack([corners, 1.05 * xy])), True
    frame = Frame.around(xy, margin=0.08)
    # An axis on which all points agree still needs some extent.
    spare = np.where(
        frame.extent > 1e-10 * np.abs(frame.centre), 0.0, np.maximum(np.abs(frame.centre), 1) / 10
    )
    frame = Frame.spanning(frame.low - spare, frame.high + spare).drawable()
    return frame, not scene.is_curve and bool(frame.extent.max() < 1.5 * frame.extent.min())
