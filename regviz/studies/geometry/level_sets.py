"""Contours of a convex function of the plane, each vertex solved for on a ray from its lowest point.

A convex contour lies between the chord of two neighbouring vertices and their two tangents. That triangle
bounds the error, so it is split until it is thin on screen. Unlike a grid, this holds however steep the
surface is, and spends its evaluations on the lines alone. All lengths here are in pixels.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, zip_longest

import numpy as np

from regviz.core.arrays import Floats, Indices, Mask

# (positions, hints) -> (values, gradients, hints). A hint is a number that speeds up a nearby evaluation.
Surface = Callable[[Floats, Floats], tuple[Floats, Floats, Floats]]

_FIRST_RAYS = 12
_MAX_ROUNDS = 24
_MAX_STEPS = 50
_VERTEX_TOLERANCE = 0.2
_MARGIN = 40.0
_ARC_SAMPLES = np.linspace(0, 1, 4, endpoint=False)[None, :, None]


@dataclass(frozen=True, eq=False)
class Bowl:
    """A convex surface, least at `centre`, where it has the value `floor` and about this `curvature`."""

    surface: Surface
    centre: Floats
    floor: float
    hint: float
    curvature: Floats


@dataclass(frozen=True, eq=False)
class Level:
    """The drawn line keeps within `tolerance` of the true one, and has a vertex at `through` if given."""

    value: float
    tolerance: float
    through: Floats | None = None


@dataclass(frozen=True, eq=False)
class Tracing:
    """For each level, the (M, 2) line inside the view, with NaN rows at breaks.

    `seeds` holds each level's vertices and their hints, from which a nearby bowl is traced in one pass.
    """

    lines: list[Floats]
    seeds: list[Floats]


def trace_levels(bowl: Bowl, levels: list[Level], size: Floats, earlier: Tracing | None = None) -> Tracing:
    """Return the contour at each level, within the view from (0, 0) to `size`.

    `earlier` is the tracing of a nearby surface. It changes the time taken, never the tolerance kept.
    """
    tracer = _Tracer(bowl, size)
    heights = np.array([level.value - bowl.floor for level in levels])
    tolerances = np.array([level.tolerance for level in levels])
    seeds = [] if earlier is None else earlier.seeds
    starts = [tracer.start(level, seed) for level, seed in zip_longest(levels, seeds[: len(levels)])]
    level_of, guesses = np.repeat(np.arange(len(levels)), [len(each) for each in starts]), np.vstack(starts)
    # One row a vertex: position from the centre, outward unit normal, hint. Rows go round each level in turn.
    vertices = tracer.find_vertices(guesses[:, :2], heights[level_of], guesses[:, 2], tolerances[level_of])
    for remaining in range(_MAX_ROUNDS, -1, -1):
        following = vertices[_next_on_level(level_of)]
        start, end = vertices[:, :2], following[:, :2]
        apex, thickness = _apexes(vertices, following)
        visible = tracer.is_visible(start, apex, end) | np.isinf(thickness)
        # The arc is drawn halfway up its triangle.
        split = np.flatnonzero(visible & (thickness > 2 * tolerances[level_of]))
        if not len(split) or not remaining:
            break
        middles = (start[split] + 2 * apex[split] + end[split]) / 4
        hints = (vertices[split, 4] + following[split, 4]) / 2
        added = tracer.find_vertices(middles, heights[level_of[split]], hints, tolerances[level_of[split]])
        order = np.argsort(np.concatenate([np.arange(len(level_of)), split + 0.5]))
        vertices, level_of = np.vstack([vertices, added])[order], np.append(level_of, level_of[split])[order]
    arcs = _parabolas(start, apex, end) + bowl.centre
    arcs[~visible, 1:] = np.nan
    # A vertex between two arcs that are all but straight is not needed as a seed.
    is_redundant = thickness < tolerances[level_of] / 8
    is_redundant[1:] &= is_redundant[:-1]
    kept = np.column_stack([start + bowl.centre, vertices[:, 4]])
    ends = np.searchsorted(level_of, np.arange(len(levels) + 1)).tolist()
    tracing = Tracing([], [])
    for first, last in pairwise(ends):
        line = arcs[first:last].reshape(-1, 2)
        is_redundant[first:last:2] = False
        tracing.lines.append(np.concatenate([line, line[:1]]))
        tracing.seeds.append(kept[first:last][~is_redundant[first:last]])
    return tracing


class _Tracer:
    """Casts rays from the bowl's centre. They stop at a wall round it and the view, so contours close."""

    def __init__(self, bowl: Bowl, size: Floats) -> None:
        self._bowl = bowl
        self._canvas_low, self._canvas_high = -bowl.centre, size - bowl.centre
        self._wall_low = np.minimum(self._canvas_low, 0) - _MARGIN
        self._wall_high = np.maximum(self._canvas_high, 0) + _MARGIN

    def start(self, level: Level, seed: Floats | None) -> Floats:
        """Return guesses of a level's vertices, with hints. A seed serves if it still encloses the centre."""
        bowl = self._bowl
        if seed is not None:
            guesses = seed.copy()
            if level.through is not None:
                guesses[0, :2] = level.through
            guesses[:, :2] -= bowl.centre
            rays = guesses[:, 0] + 1j * guesses[:, 1]
            turns = np.angle(np.append(rays[1:], rays[0]) * rays.conj())
            if turns.min() > 0 and turns.max() < 3 and turns.sum() < 7:
                return guesses
        x, y = (
            (1, 0) if level.through is None else np.linalg.solve(self._ellipse, level.through - bowl.centre)
        )
        angles = np.arctan2(y, x) + np.arange(_FIRST_RAYS) * (2 * np.pi / _FIRST_RAYS)
        directions = np.column_stack([np.cos(angles), np.sin(angles)]) @ self._ellipse
        directions /= np.hypot(*directions.T)[:, None]
        curvatures, height = (
            np.einsum("ij,jk,ik->i", directions, bowl.curvature, directions),
            level.value - bowl.floor,
        )
        radii = np.sqrt(2 * height / np.maximum(curvatures, 1e-30 * height))
        return np.column_stack([directions * radii[:, None], np.full(_FIRST_RAYS, bowl.hint)])

    @cached_property
    def _ellipse(self) -> Floats:
        """The map from a circle to the ellipse that the curvature predicts, along which rays are spread."""
        strengths, axes = np.linalg.eigh(self._bowl.curvature)
        longest = np.sqrt(max(strengths[0], 1e-4 * strengths[1]) / strengths[1]) if strengths[1] > 0 else 1.0
        return np.asarray(axes @ np.diag([1.0, longest]) @ axes.T)

    def is_visible(self, start: Floats, apex: Floats, end: Floats) -> Mask:
        """Return which of the triangles may overlap the view."""
        low, high = np.minimum(np.minimum(start, apex), end), np.maximum(np.maximum(start, apex), end)
        return np.asarray(((low <= self._canvas_high) & (high >= self._canvas_low)).all(axis=1))

    def find_vertices(self, guesses: Floats, heights: Floats, hints: Floats, tolerances: Floats) -> Floats:
        """Return the vertex on the ray through each guess: where it reaches its height, or else the wall."""
        radius = np.maximum(np.hypot(*guesses.T), 1e-9)
        rays = guesses / radius[:, None]
        to_walls = np.where(rays < 0, -self._wall_low, self._wall_high) / np.maximum(np.abs(rays), 1e-30)
        wall = to_walls.min(axis=1)
        radius, hints, normals = np.minimum(radius, wall), hints.copy(), np.zeros_like(rays)
        inside, outside = np.zeros(len(rays)), np.full(len(rays), np.inf)
        unfinished = np.arange(len(rays))
        for _ in range(_MAX_STEPS):
            ray, now, wanted = rays[unfinished], radius[unfinished], heights[unfinished]
            values, gradients, new_hints = self._bowl.surface(
                self._bowl.centre + ray * now[:, None], hints[unfinished]
            )
            height, slope = values - self._bowl.floor, np.einsum("ij,ij->i", gradients, ray)
            low = inside[unfinished] = np.where(height < wanted, now, inside[unfinished])
            high = outside[unfinished] = np.where(height < wanted, outside[unfinished], now)
            with np.errstate(all="ignore"):
                # Newton in logarithms: exact for a bowl and for a cone, and quick on an exponential tail.
                target = now * (wanted / height) ** (height / (now * slope))
            is_safe = (low <= target) & (target <= high) & (target > 0) & (slope > 0)
            target = np.where(is_safe, target, (low + high) / 2).clip(1e-9, wall[unfinished])
            radius[unfinished] = target
            # On a flat floor there is no gradient, so the last one from beyond it is kept.
            normals[unfinished] = np.where((slope > 0)[:, None], gradients, normals[unfinished])
            hints[unfinished] = self._bowl.hint + (new_hints - self._bowl.hint) * (target / now)
            moved = np.abs(target - now)
            # A Newton step from near the height leaves an error far smaller than the step.
            settled = (
                is_safe & (moved < 2 * tolerances[unfinished]) & (np.abs(height - wanted) < 0.05 * wanted)
            )
            settled |= (moved < _VERTEX_TOLERANCE) & ((high - low < _VERTEX_TOLERANCE) | (moved == 0))
            unfinished = unfinished[~settled]
            if not len(unfinished):
                break
        facing = np.sign(rays) * (to_walls.argmin(axis=1)[:, None] == [0, 1])
        normals = np.where((radius >= wall)[:, None], facing, normals)
        normals = np.where((np.einsum("ij,ij->i", normals, rays) > 0)[:, None], normals, rays)
        return np.column_stack([rays * radius[:, None], normals / np.hypot(*normals.T)[:, None], hints])


def _next_on_level(level_of: Indices) -> Indices:
    """Return the index of the next vertex round the same contour, for each vertex."""
    following = np.arange(1, len(level_of) + 1)
    last = np.flatnonzero(np.diff(level_of, append=-1))
    following[last] = np.append(0, last[:-1] + 1)
    return following


def _apexes(vertices: Floats, following: Floats) -> tuple[Floats, Floats]:
    """Return where the tangents at both ends of each chord meet, and how far that is from the chord."""
    (x, y, nx, ny), (end_x, end_y, end_nx, end_ny) = vertices.T[:4], following.T[:4]
    dx, dy = end_x - x, end_y - y
    chord = np.hypot(dx, dy) + 1e-300
    turn, gentle = nx * end_ny - ny * end_nx, nx * end_nx + ny * end_ny > 0
    along = (end_nx * dx + end_ny * dy) / np.maximum(turn, 1e-12)
    along = np.clip(along, 0, np.where(gentle, chord, np.inf))
    apex = np.column_stack([x - ny * along, y + nx * along])
    thickness = along * np.abs(nx * dx + ny * dy) / chord
    # Tangents that turn by half a circle or more enclose nothing: a thin spike may lie between them.
    unbounded = ~gentle & (turn < 1e-6)
    apex[unbounded] = (vertices[unbounded, :2] + following[unbounded, :2]) / 2
    thickness[unbounded] = np.where(chord[unbounded] > 1e-3, np.inf, 0)
    return apex, thickness


def _parabolas(start: Floats, apex: Floats, end: Floats) -> Floats:
    """Return samples of the quadratic Bézier curve that each triangle controls."""
    t = _ARC_SAMPLES
    return np.asarray((1 - t) ** 2 * start[:, None] + 2 * t * (1 - t) * apex[:, None] + t**2 * end[:, None])
