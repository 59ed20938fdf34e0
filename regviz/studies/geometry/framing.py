"""How the view of the plane follows the fit, so that the picture can be read in every frame of a drag.

The view stands still while the region, the optimum and the arrows are inside it and the region is large
enough. Otherwise it eases to new bounds. It skips ahead in that move as far as it must to lose nothing.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.scene.bounds import Bounds, Size
from regviz.scene.view import WEIGHTS_VIEW_LIMIT

# The region's height, as a share of the view's: when the view is chosen, the least at which it stays, and
# the least in any frame.
_IDEAL_SHARE, _STILL_SHARE, _LEAST_SHARE = 0.62, 0.28, 0.255
# The view takes in the point of least loss if the region then keeps this share.
_SHARE_WITH_LOWEST = 0.5
# The longer arrow's length, as a share of the view's shorter side: at first, and its range.
_ARROW, _SHORTEST_ARROW, _LONGEST_ARROW = 0.23, 0.17, 0.27
# The free border on each side, as a share of the view: when the view is chosen, and the least.
_IDEAL_MARGIN, _LEAST_MARGIN = 0.09, 0.02
# The remaining way shrinks by the factor e in this time, so a move takes about 200 ms.
_EASING_SECONDS = 0.045
_FRAME_SECONDS = 0.016


@dataclass(frozen=True, eq=False)
class Subject:
    """What a view must show. Positions are (2,) or (M, 2) arrays in the plane.

    `points` must all be inside. `region_size` is the region's diameter, or 0 if there is none to keep large.
    `arrows` are gradients, drawn from `arrow_start`. Spare room goes towards `lowest`, the point of least
    loss, which is shown if it is near.
    """

    points: Floats
    region_size: float
    lowest: Floats
    arrow_start: Floats
    arrows: Floats


@dataclass(frozen=True)
class Framing:
    """`bounds` are in view now, on their way to `target`, for a plot of this `size` in pixels.

    A gradient of length 1 is drawn `arrow_share` times as long as the view's shorter side.
    """

    size: Size
    bounds: Bounds
    target: Bounds
    arrow_share: float

    @property
    def is_easing(self) -> bool:
        return self.bounds != self.target

    @property
    def arrow_scale(self) -> float:
        """The length in the plane of a gradient of length 1."""
        return self.arrow_share * float(self.bounds.extent.min())


def follow(
    subject: Subject,
    size: Size,
    earlier: Framing | None = None,
    *,
    settled: bool = True,
    seconds: float = math.inf,
    fixed: Bounds | None = None,
) -> Framing:
    """Return the framing of the next frame, `seconds` after the `earlier` one. Infinity ends any easing.

    Once a drag has `settled`, the view is held to a higher standard. Bounds that the user `fixed` stay.
    """
    arrow_share = _arrow_share(subject, earlier)
    if fixed is not None:
        return Framing(size, fixed.filling(size), fixed.filling(size), arrow_share)
    ideal = _ideal_bounds(subject, size, arrow_share)
    if earlier is None or earlier.size != size:
        return Framing(size, ideal, ideal, arrow_share)
    stays = _shows_all(earlier.target, subject, arrow_share) and _is_close_enough(
        earlier.target, ideal, subject, settled=settled
    )
    target = earlier.target if stays else ideal
    if not earlier.is_easing and seconds < math.inf:
        seconds = _FRAME_SECONDS
    for progress in np.linspace(1 - math.exp(-seconds / _EASING_SECONDS), 1, 16).tolist():
        bounds = _between(earlier.bounds, target, progress)
        is_large_enough = not 0 < subject.region_size < _LEAST_SHARE * bounds.extent[1]
        if bounds == target or (is_large_enough and _shows_all(bounds, subject, arrow_share)):
            break
    return Framing(size, bounds, target, arrow_share)


def _arrow_share(subject: Subject, earlier: Framing | None) -> float:
    """Keep the scale, so that arrows visibly grow and shrink, until the longer one leaves its range."""
    longest = float(np.hypot(*subject.arrows.T).max(initial=0))
    if not 1e-200 < longest < 1e200:
        return 0.0
    if earlier is None or not earlier.arrow_share:
        return _ARROW / longest
    return min(max(earlier.arrow_share, _SHORTEST_ARROW / longest), _LONGEST_ARROW / longest)


def _with_arrow_tips(subject: Subject, arrow_scale: float) -> Floats:
    return np.vstack([subject.points, subject.arrow_start + arrow_scale * subject.arrows])


def _shows_all(bounds: Bounds, subject: Subject, arrow_share: float) -> bool:
    extent = bounds.extent
    points = _with_arrow_tips(subject, arrow_share * float(extent.min()))
    return bool((np.abs(points - bounds.centre) <= (0.5 - _LEAST_MARGIN) * extent).all())


def _is_close_enough(bounds: Bounds, ideal: Bounds, subject: Subject, *, settled: bool) -> bool:
    height = float(bounds.extent[1])
    zoom = float(ideal.extent[1]) / height
    if not subject.region_size:
        # A region that has shrunk to a point during a drag gives no reason to zoom out.
        return zoom > 0.4 and (zoom < 2.5 or not settled)
    return zoom > 0.95 or (subject.region_size >= _STILL_SHARE * height and (zoom > 0.8 or not settled))


def _ideal_bounds(subject: Subject, size: Size, arrow_share: float) -> Bounds:
    shape = np.array([size[0] / size[1], 1.0])
    usable = (1 - 2 * _IDEAL_MARGIN) * shape
    with_lowest = float((np.ptp(np.vstack([subject.points, subject.lowest]), axis=0) / usable).max())
    height = subject.region_size / _IDEAL_SHARE
    if with_lowest <= 1.1 * subject.region_size / usable.min():
        # The touching contour is small and close to the region, so both are drawn as large as they fit.
        height = with_lowest
    if not subject.region_size:
        height = 1.3 * with_lowest if with_lowest > 1e-9 else 2.0
    elif with_lowest <= subject.region_size / _SHARE_WITH_LOWEST:
        height = max(height, with_lowest)
    # The arrows grow with the view, so the height that holds them is a fixed point.
    for _ in range(5):
        points = _with_arrow_tips(subject, arrow_share * height * float(shape.min()))
        height = max(height, float((np.ptp(points, axis=0) / usable).max()))
    low, high = points.min(axis=0), points.max(axis=0)
    wanted = (np.minimum(low, subject.lowest) + np.maximum(high, subject.lowest)) / 2
    centre = np.clip(wanted, high - usable * height / 2, low + usable * height / 2)
    bounds = Bounds.spanning(centre - shape * height / 2, centre + shape * height / 2)
    return bounds.drawable(WEIGHTS_VIEW_LIMIT).filling(size)


def _between(start: Bounds, end: Bounds, progress: float) -> Bounds:
    """Zoom at an even rate in the logarithm, about the point that has the same place in both views."""
    first, last = float(start.extent[1]), float(end.extent[1])
    if abs(last - first) > 1e-6 * last:
        progress = (first * (last / first) ** progress - first) / (last - first)
    low = end.low + (1 - progress) * (start.low - end.low)
    high = end.high + (1 - progress) * (start.high - end.high)
    has_arrived = np.abs([low - end.low, high - end.high]).max() < 0.006 * last
    return end if has_arrived else Bounds.spanning(low, high)
