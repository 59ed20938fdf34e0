"""A perspective camera for the box in which the lifted points are drawn."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats, Mask
from regviz.studies.lift.clipping import side_of

# The eye's distance from the centre of the box, and the box's height. The floor is about 2 wide.
_DISTANCE = 9.0
_BOX_HEIGHT = 1.35
# The distances at which a line of sight is compared with the surface.
_RAY_STEPS = np.linspace(0.12, 2.4, 14)[:, None, None]


class Camera:
    """Projects the box [−1, 1]² × [0, 1] to a picture whose x runs to the right and whose y runs up.

    `turn` and `tilt` are in degrees. `aspect` is the floor's width over its depth, and every height is
    scaled by `rise`.
    """

    def __init__(self, turn: float, tilt: float, aspect: float = 1.0, rise: float = 1.0) -> None:
        around, up = np.radians([turn, tilt])
        right = np.array([np.cos(around), np.sin(around), 0])
        towards = np.array([np.sin(around) * np.cos(up), -np.cos(around) * np.cos(up), np.sin(up)])
        self._basis = np.column_stack([right, np.cross(towards, right), towards])
        sides = np.array([aspect, 1.0]) * np.sqrt(2) / np.hypot(aspect, 1)
        self._stretch = np.append(sides, _BOX_HEIGHT * max(rise, 1e-6))
        self._centre = np.array([0, 0, _BOX_HEIGHT / 2])
        self.eye: Floats = (self._centre + _DISTANCE * towards) / self._stretch

    def _in_camera_space(self, points: ArrayLike) -> Floats:
        return np.asarray((np.asarray(points) * self._stretch - self._centre) @ self._basis)

    def project(self, points: ArrayLike) -> Floats:
        """Return the (…, 2) positions in the picture of (…, 3) positions in the box."""
        seen = self._in_camera_space(points)
        return np.asarray(seen[..., :2] * (_DISTANCE / np.maximum(_DISTANCE - seen[..., 2:], 0.1)))

    def nearness(self, points: ArrayLike) -> Floats:
        """Return a number for each position that is larger the nearer it is to the eye."""
        return self._in_camera_space(points)[..., 2]

    def reach(self) -> Floats:
        """Return positions in the picture that enclose the box at this tilt, however it is turned."""
        angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
        ring = np.sqrt(2) * np.column_stack([np.cos(angles), np.sin(angles)])
        rims = np.vstack([np.column_stack([ring, np.full(len(ring), z)]) for z in (0, _BOX_HEIGHT)])
        return self.project(rims / self._stretch)

    def faces_red_side(self, plane: Floats) -> bool:
        """Return whether the eye is on the plane's positive side."""
        return bool(side_of(plane, self.eye) > 0)

    def behind_surface(self, points: Floats, heights: Floats) -> Mask:
        """Return which points are hidden by the surface that has these heights on a square grid."""
        to_eye = self.eye - points
        along = points + _RAY_STEPS * to_eye / np.linalg.norm(to_eye * self._stretch, axis=1)[:, None]
        inside = (np.abs(along[..., :2]) <= 1).all(axis=-1) & (along[..., 2] <= 1)
        cells = np.rint((along[..., :2].clip(-1, 1) + 1) / 2 * (len(heights) - 1)).astype(int)
        gaps = along[..., 2] - heights[cells[..., 1], cells[..., 0]]
        return np.asarray((inside & (gaps > 0)).any(axis=0) & (inside & (gaps < 0)).any(axis=0))
