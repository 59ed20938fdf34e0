"""Cutting segments and triangles in space by a plane.

A plane is (a, b, c, d), and its positive side is where ax + by + cz + d > 0.
"""

from __future__ import annotations

from itertools import combinations, product

import numpy as np

from regviz.core.arrays import Floats, Mask

# The box is [−1, 1] × [−1, 1] × [0, 1].
CORNERS = np.array(list(product((-1.0, 1.0), (-1.0, 1.0), (0.0, 1.0))))
_EDGES = np.array([pair for pair in combinations(CORNERS, 2) if np.count_nonzero(pair[0] != pair[1]) == 1])
_FLOOR, _CEILING = np.array([0, 0, 1, 1e-9]), np.array([0, 0, -1, 1.0])


def side_of(plane: Floats, points: Floats) -> Floats:
    """Return ax + by + cz + d at each of the (…, 3) points."""
    return np.asarray(points @ plane[:3] + plane[3])


def _crossing(plane: Floats, start: Floats, end: Floats) -> Floats:
    first, last = side_of(plane, start), side_of(plane, end)
    return np.asarray(start + (end - start) * (first / (first - last))[:, None])


def _crossings(plane: Floats, segments: Floats) -> Floats:
    above = side_of(plane, segments) > 0
    crossed = segments[above[:, 0] != above[:, 1]]
    return _crossing(plane, crossed[:, 0], crossed[:, 1])


def clipped(shapes: Floats, plane: Floats) -> Floats:
    """Return the parts of (M, 2, 3) segments or (M, 3, 3) triangles on the positive side.

    Triangles keep the order in which their corners run.
    """
    corners, inside = shapes.shape[1], side_of(plane, shapes) > 0
    count = inside.sum(axis=1)

    def starting_at(odd: Mask, chosen: Mask) -> Floats:
        order = (odd[chosen].argmax(axis=1)[:, None] + np.arange(corners)) % corners
        return np.take_along_axis(shapes[chosen], order[:, :, None], axis=1).swapaxes(0, 1)

    tip, *others = starting_at(inside, count == 1)
    parts = [shapes[count == corners], np.stack([tip, *(_crossing(plane, tip, end) for end in others)], 1)]
    if corners == 3:
        lost, first, second = starting_at(~inside, count == 2)
        enters, leaves = _crossing(plane, first, lost), _crossing(plane, second, lost)
        parts += [np.stack([enters, first, second], 1), np.stack([enters, second, leaves], 1)]
    return np.concatenate(parts)


def within_box(shapes: Floats) -> Floats:
    """Return the parts of segments or triangles between the floor and the top of the box."""
    return clipped(clipped(shapes, _FLOOR), _CEILING)


def section(plane: Floats) -> Floats:
    """Return the closed polygon in which the plane meets the box. It is empty if they do not meet."""
    corners = _crossings(plane, _EDGES)
    if not len(corners):
        return corners
    # Seen along the axis that the plane faces most, it is still a convex polygon.
    flat = np.delete(corners - corners.mean(axis=0), np.abs(plane[:3]).argmax(), axis=1)
    order = np.argsort(np.arctan2(*flat.T))
    return np.asarray(corners[np.append(order, order[0])])


def rulings(plane: Floats, count: int) -> Floats:
    """Return a grid of segments on the plane, `count` each way, within the box."""
    faced = int(np.abs(plane[:3]).argmax())
    corners = section(plane)
    sides = np.stack([corners[:-1], corners[1:]], axis=1)
    segments = [np.empty((0, 2, 3))]
    for axis in {0, 1, 2} - {faced}:
        for place in np.linspace(CORNERS[0, axis], 1, count + 2)[1:-1]:
            cutting_plane = np.append(np.eye(3)[axis], -place)
            if len(ends := _crossings(cutting_plane, sides)) == 2:
                segments.append(ends[None])
    return np.concatenate(segments)
