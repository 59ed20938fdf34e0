"""The plane of two weights: region, contours, optimum and arrows. Its edge and its probe can be dragged."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from regviz.core.arrays import Floats
from regviz.core.losses import LOSSES
from regviz.model import edits
from regviz.model.overlays import TRIAL, TrialWeights, WeightTrail
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds
from regviz.scene.settings import LEAST_BUDGET
from regviz.studies.base.coefficients import coefficients, in_plane
from regviz.studies.boundary.tracing import Predictor
from regviz.studies.geometry.geometry import Geometry
from regviz.studies.geometry.region import CORNERS, angle_of
from regviz.ui.panels.base.terms import weight_title
from regviz.ui.panels.geometry.marks import (
    draw_captions,
    draw_forces,
    draw_ground,
    draw_lowest,
    optimum_symbol,
    probe_symbol,
    trial_symbol,
)
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.gestures import ARROWS, FollowMouse, Gesture
from regviz.ui.plotting.plot import UNIT_BOUNDS, Plot
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import LINE, SMALL, Theme, pen

_GRIP = 8.0
_SNAP = 5.0
_KEY_TURN = np.pi / 36


class GeometryPlot(Plot):
    """Draws the model's geometry number `place`: the only one, or one of two side by side."""

    def __init__(self, model: SolverModel, theme: Theme, place: int) -> None:
        super().__init__(theme, tr("Constraint and contours"))
        self.model, self._place = model, place
        self.show_grid(False)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        model.gesture_ended.connect(self.stop_gesture)

    @property
    def shown(self) -> Geometry | None:
        geometries = () if self.model.plane is None else self.model.plane.geometries
        return geometries[self._place] if self._place < len(geometries) else None

    def refresh(self) -> None:
        geometry, blank = self.shown, Axis(ticks=())
        axes = (
            [] if geometry is None else [Axis(weight_title(geometry.fit, index)) for index in geometry.pair]
        )
        self.x_axis, self.y_axis, *_ = *axes, blank, blank
        plane, plane_view = self.model.plane, self.model.view.plane_view
        # The user's pan and zoom show at once. Any other view waits for the picture that was made for it.
        bounds = plane_view.bounds if plane_view.moved_by_user else plane and plane.plane_view.bounds
        self.set_bounds(bounds or UNIT_BOUNDS, equal=True)
        super().refresh()

    def view_moved(self, bounds: Bounds) -> None:
        reach = 1.0 if self.shown is None else max(self.shown.region.reach, 1e-6)
        # Closer in, the contours would differ by less than the loss can be computed to.
        if self.shown is not None and 1e-4 < bounds.extent.min() / reach < 1e9:
            self.model.set_plane(bounds=bounds, moved_by_user=True)
        self.refresh()

    def reset_view(self) -> None:
        self.model.set_plane(bounds=None, moved_by_user=False)

    # The mouse

    def begin_gesture(self, event: QMouseEvent) -> Gesture | None:
        geometry, at, axes = self.shown, event.position(), self.pixel_map()
        if geometry is None:
            return None
        grip = self._grip_at(at) if event.button() == Qt.MouseButton.LeftButton else None
        if geometry.constrained and geometry.fit.penalty_name != self.model.scene.settings.penalty:
            edits.choose_penalty(self.model, geometry.fit.penalty_name)
        if grip == "trial":
            return FollowMouse(self._move_trial)
        if grip == "probe":
            return FollowMouse(self._slide_probe)
        if grip == "edge":
            return FollowMouse(
                lambda to: self.model.set_strength("budget", geometry.budget_through(axes.value_at(to))),
                self.model.end_gesture,
            )
        return None

    def hover(self, position: QPointF | None) -> None:
        self.setCursor(
            Qt.CursorShape.SizeAllCursor
            if position and self._grip_at(position)
            else Qt.CursorShape.OpenHandCursor
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        geometry, probe, way = self.shown, self.model.view.probe, ARROWS.get(Qt.Key(event.key()))
        with_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if geometry is None or way is None or with_control or not geometry.has_edge:
            super().keyPressEvent(event)
        elif probe is not None:
            # In whole steps from the optimum, so that one of them lands on it.
            goal = angle_of(geometry.optimum.position)
            steps = round((probe.angle - goal) / _KEY_TURN) + sum(way)
            self.model.update_view(probe=replace(probe, angle=goal + steps * _KEY_TURN))
        else:
            self.model.set_strength(
                "budget", float(f"{max(geometry.fit.budget, LEAST_BUDGET) * 1.15 ** sum(way):.3g}")
            )
            self.model.end_gesture()

    def _grip_at(self, position: QPointF) -> str | None:
        geometry, axes, mouse = self.shown, self.pixel_map(), np.array(position.toTuple())
        if (trial := self._trial_position()) is not None and np.hypot(
            *(axes.pixels(trial) - mouse)
        ) <= _GRIP + 4:
            return "trial"
        if geometry is None or not geometry.has_edge:
            return None
        if (
            geometry.probe is not None
            and np.hypot(*(axes.pixels(geometry.probe.position) - mouse)) <= _GRIP + 4
        ):
            return "probe"
        outline = axes.pixels(geometry.outline)
        ways, offsets = np.diff(outline, axis=0), mouse - outline[:-1]
        along = ((offsets * ways).sum(axis=1) / ((ways**2).sum(axis=1) + 1e-12)).clip(0, 1)
        along *= geometry.region.dimensions == 2
        return "edge" if np.hypot(*(offsets - along[:, None] * ways).T).min() <= _GRIP else None

    def _trial(self) -> Predictor | None:
        trial, geometry = self.model.overlays.get(TRIAL), self.shown
        fits = (
            isinstance(trial, TrialWeights)
            and geometry is not None
            and trial.predictor.lift == geometry.fit.lift
        )
        return trial.predictor if fits and isinstance(trial, TrialWeights) else None

    def _trial_position(self) -> Floats | None:
        trial, geometry = self._trial(), self.shown
        if trial is None or geometry is None:
            return None
        return in_plane(coefficients(trial), geometry.pair)

    def _move_trial(self, position: QPointF) -> None:
        trial, geometry = self._trial(), self.shown
        if trial is not None and geometry is not None:
            values, wanted = coefficients(trial), self.pixel_map().value_at(position)
            # An exact zero is a line one pixel wide, which a hand could never hit.
            wanted[np.abs(wanted * self.pixel_map().scale) <= _SNAP / 2] = 0
            values[list(geometry.pair)] = wanted[: len(geometry.pair)]
            self.model.set_overlay(
                TRIAL, TrialWeights(replace(trial, weights=values[1:], intercept=float(values[0])))
            )

    def trails(self) -> list[WeightTrail]:
        count = -1 if self.shown is None else len(coefficients(self.shown.fit))
        found = [each for each in self.model.overlays.values() if isinstance(each, WeightTrail)]
        return [each for each in found if each.coefficients.shape[1] == count]

    def _slide_probe(self, position: QPointF) -> None:
        geometry, probe, axes = self.shown, self.model.view.probe, self.pixel_map()
        if geometry is None or probe is None:
            return
        region, angle = geometry.region, angle_of(axes.value_at(position))
        # The places that matter are single points, which a hand could never hit.
        stops = np.append(angle_of(geometry.optimum.position), CORNERS if region.has_corners else [])
        gaps = np.hypot(*((region.edge(stops) - region.edge(np.array([angle]))) * axes.scale).T)
        near = np.flatnonzero(gaps <= _SNAP)
        self.model.update_view(probe=replace(probe, angle=float(stops[near[0]]) if len(near) else angle))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        geometry, plane = self.shown, self.model.plane
        if geometry is None or plane is None:
            return
        draw_ground(canvas, geometry)
        self._draw_trails(canvas, geometry)
        selected = geometry.fit.penalty_name == self.model.scene.settings.penalty
        draw_captions(canvas, geometry, paired=len(plane.geometries) > 1, selected=selected)
        canvas.keep_clear(geometry.lowest.position)
        canvas.keep_clear(geometry.optimum.position, 4)
        if geometry.probe or geometry.optimum.lam:
            forces, smooth = geometry.probe or geometry.optimum, LOSSES[geometry.fit.loss_name].smooth
            draw_forces(
                canvas,
                forces,
                plane.plane_view.arrow_scale or 0.0,
                on_edge=forces is geometry.probe,
                smooth=smooth,
            )
        draw_lowest(canvas, geometry)
        self._draw_handles(canvas, geometry)

    def _draw_handles(self, canvas: Canvas, geometry: Geometry) -> None:
        theme = self.theme
        canvas.symbols(geometry.optimum.position, optimum_symbol(theme))
        if geometry.probe is not None:
            canvas.symbols(geometry.probe.position, probe_symbol(theme))
        if (trial := self._trial_position()) is not None:
            canvas.symbols(trial, trial_symbol(theme))
            if not np.array_equal(trial, geometry.optimum.position):
                canvas.label(trial, tr("yours, not the optimum"), theme.warning, (1, -1.5), size=SMALL + 1)

    def _draw_trails(self, canvas: Canvas, geometry: Geometry) -> None:
        for trail in self.trails():
            line, tint = in_plane(trail.coefficients, geometry.pair), getattr(self.theme, trail.colour_name)
            canvas.line(line, pen(tint, LINE))
