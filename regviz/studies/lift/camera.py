"""Looking at the box of the lift, in perspective."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats, Mask
from regviz.studies.lift.clipping import side_of

_DISTANCE = 9.0
_TALL = 1.35
_RAY = np.linspace(0.12, 2.4, 14)[:, None, None]


class Camera:
    """`turn` and `tilt` are in degrees. `aspect` is the floor's width over its depth, and every height is
    scaled by `rise`. The picture's x runs to the right and its y up."""

    def __init__(self, turn: float, tilt: float, aspect: float = 1.0, rise: float = 1.0) -> None:
        around, up = np.radians([turn, tilt])
        right = np.array([np.cos(around), np.sin(around), 0])
        towards = np.array([np.sin(around) * np.cos(up), -np.cos(around) * np.cos(up), np.sin(up)])
        self._basis = np.column_stack([right, np.cross(towards, right), towards])
        sides = np.array([aspect, 1.0]) * np.sqrt(2) / np.hypot(aspect, 1)
        self._stretch = np.append(sides, _TALL * max(rise, 1e-6))
        self._centre = np.array([0, 0, _TALL / 2])
        self.eye: Floats = (self._centre + _DISTANCE * towards) / self._stretch

    def _seen(self, points: ArrayLike) -> Floats:
        return np.asarray((np.asarray(points) * self._stretch - self._centre) @ self._basis)

    def project(self, points: ArrayLike) -> Floats:
        """(…, 3) positions in the box to (…, 2) in the picture."""
        seen = self._seen(points)
        return np.asarray(seen[..., :2] * (_DISTANCE / np.maximum(_DISTANCE - seen[..., 2:], 0.1)))

    def nearness(self, points: ArrayLike) -> Floats:
        return self._seen(points)[..., 2]

    def reach(self) -> Floats:
        """Points round all that the box can cover at this tilt, however it is turned or raised."""
        angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
        ring = np.sqrt(2) * np.column_stack([np.cos(angles), np.sin(angles)])
        rims = np.vstack([np.column_stack([ring, np.full(len(ring), z)]) for z in (0, _TALL)])
        return self.project(rims / self._stretch)

    def faces_red_side(self, plane: Floats) -> bool:
        """The plane hides nothing on the eye's side of it, and is in front of all on the other."""
        return bool(side_of(plane, self.eye) > 0)

    def behind_surface(self, points: Floats, heights: Floats) -> Mask:
        """Whether the way to the eye passes through the surface, which has these heights on a square grid."""
        way = self.eye - points
        along = points + _RAY * way / np.linalg.norm(way * self._stretch, axis=1)[:, None]
        inside = (np.abs(along[..., :2]) <= 1).all(axis=-1) & (along[..., 2] <= 1)
        cells = np.rint((along[..., :2].clip(-1, 1) + 1) / 2 * (len(heights) - 1)).astype(int)
        gaps = along[..., 2] - heights[cells[..., 1], cells[..., 0]]
        return np.asarray((inside & (gaps > 0)).any(axis=0) & (inside & (gaps < 0)).any(axis=0))
