"""The plot of a geometry. The user can drag the region's edge, the probe and any weights set by hand."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from regviz.core.arrays import Floats
from regviz.model import edits
from regviz.model.overlays import TRIAL, TrialWeights, WeightTrail
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds
from regviz.scene.settings import LEAST_BUDGET
from regviz.studies.base.coefficients import coefficients, in_plane
from regviz.studies.boundary.tracing import Predictor
from regviz.studies.geometry.framing import Framing
from regviz.studies.geometry.geometry import Geometry
from regviz.studies.geometry.region import CORNERS, angle_of
from regviz.ui.panels.geometry import marks
from regviz.ui.panels.geometry.text import axis_titles
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.gestures import ARROWS, FollowMouse, Gesture
from regviz.ui.plotting.plot import UNIT_BOUNDS, Plot
from regviz.ui.widgets.text import number, tr, translate
from regviz.ui.widgets.theme import LINE, SMALL, Theme, pen

# In pixels: how near the mouse must be to grab a line or a handle, and to snap to a corner or to 0.
_EDGE_GRIP, _HANDLE_GRIP, _SNAP = 9.0, 12.0, 5.0
# One press of an arrow key turns the probe by this angle, or multiplies C by this factor.
_KEY_ANGLE, _KEY_FACTOR = np.pi / 36, 1.15


class GeometryPlot(Plot):
    """Draws the model's geometry of this `index`: the only one, or one of two side by side."""

    def __init__(self, model: SolverModel, theme: Theme, index: int) -> None:
        super().__init__(theme, tr("Constraint and contours"))
        self.model, self._index = model, index
        # The geometry from before the gesture under way. Its region stays visible, to show the growth.
        self._before_gesture: Geometry | None = None
        model.gesture_ended.connect(self.stop_gesture)

    @property
    def shown(self) -> Geometry | None:
        geometries = () if self.model.plane is None else self.model.plane.geometries
        return geometries[self._index] if self._index < len(geometries) else None

    @property
    def framing(self) -> Framing | None:
        return (
            None if self.model.plane is None or self.shown is None else self.model.plane.framings[self._index]
        )

    def refresh(self) -> None:
        geometry, framing = self.shown, self.framing
        axes = [Axis(ticks=()), Axis(ticks=())]
        for axis, title in enumerate([] if geometry is None else axis_titles(geometry)):
            is_rest = geometry is not None and geometry.plane.weight_on(axis) is None
            axes[axis] = Axis(title, tip=rest_axis_tip() if is_rest else weight_axis_tip())
        self.x_axis, self.y_axis = axes
        # The user's pan and zoom show at once. Any other view comes with the picture that was traced for it.
        user_bounds = self.model.view.plane_view.bounds
        self.set_bounds(user_bounds or (framing.bounds if framing else UNIT_BOUNDS), equal=True)
        self.reset_button.setVisible(user_bounds is not None and not self.theme.is_figure)
        # The reader of an animation has never seen that geometry.
        if not self.model.in_gesture and not self.theme.is_figure:
            self._before_gesture = geometry
        super().refresh()

    def view_moved(self, bounds: Bounds) -> None:
        reach = 1.0 if self.shown is None else max(self.shown.region.reach, 1e-6)
        # Closer in, the contours would differ by less than the loss can be computed to.
        if self.shown is not None and 1e-4 < bounds.extent.min() / reach < 1e9:
            self.model.set_plane(bounds=bounds)
        self.refresh()

    def reset_view(self) -> None:
        self.model.set_plane(bounds=None)

    # Input

    def begin_gesture(self, event: QMouseEvent) -> Gesture | None:
        geometry, pixel_map = self.shown, self.pixel_map()
        if geometry is None or event.button() != Qt.MouseButton.LeftButton:
            return None
        target = self._target_at(event.position())
        if geometry.constrained and geometry.fit.penalty_name != self.model.scene.settings.penalty:
            edits.choose_penalty(self.model, geometry.fit.penalty_name)
        if target == "trial":
            return FollowMouse(self._move_trial)
        if target == "probe":
            return FollowMouse(self._slide_probe)
        if target == "edge":
            # C depends on the mouse through the view at the press, or a zoom would feed back into it.
            return FollowMouse(
                lambda to: self.model.set_strength("budget", geometry.budget_through(pixel_map.value_at(to))),
                self.model.end_gesture,
            )
        return None

    def hover(self, position: QPointF | None) -> None:
        can_drag = position is not None and self._target_at(position) is not None
        self.viewport().setCursor(Qt.CursorShape.SizeAllCursor if can_drag else Qt.CursorShape.OpenHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        geometry, probe = self.shown, self.model.view.probe
        direction = ARROWS.get(Qt.Key(event.key()))
        with_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if geometry is None or direction is None or with_control or not geometry.has_edge:
            super().keyPressEvent(event)
        elif probe is not None:
            # In whole steps from the optimum, so that one of them lands on it.
            goal = angle_of(geometry.optimum.position)
            steps = round((probe.angle - goal) / _KEY_ANGLE) + sum(direction)
            self.model.update_view(probe=replace(probe, angle=goal + steps * _KEY_ANGLE))
        else:
            budget = max(geometry.fit.budget, LEAST_BUDGET) * _KEY_FACTOR ** sum(direction)
            self.model.set_strength("budget", float(f"{budget:.3g}"))
            self.model.end_gesture()

    def _target_at(self, position: QPointF) -> Literal["trial", "probe", "edge"] | None:
        """Return what a press at this position would drag."""
        geometry, pixel_map, mouse = self.shown, self.pixel_map(), np.array(position.toTuple())

        def is_near(handle: Floats) -> bool:
            return bool(np.hypot(*(pixel_map.pixels(handle) - mouse)) <= self.reach(_HANDLE_GRIP))

        if (trial := self._trial_position()) is not None and is_near(trial):
            return "trial"
        if geometry is None or not geometry.has_edge:
            return None
        if geometry.probe is not None and is_near(geometry.probe.position):
            return "probe"
        outline = pixel_map.pixels(geometry.outline)
        segments, offsets = np.diff(outline, axis=0), mouse - outline[:-1]
        if geometry.region.dimensions == 2:
            shares = (offsets * segments).sum(axis=1) / ((segments**2).sum(axis=1) + 1e-12)
            offsets -= shares.clip(0, 1)[:, None] * segments
        return "edge" if np.hypot(*offsets.T).min() <= self.reach(_EDGE_GRIP) else None

    def _slide_probe(self, position: QPointF) -> None:
        geometry, probe, pixel_map = self.shown, self.model.view.probe, self.pixel_map()
        if geometry is None or probe is None:
            return
        region, angle = geometry.region, angle_of(pixel_map.value_at(position))
        # The optimum and the corners are single points, which the mouse could never hit exactly.
        stops = np.append(angle_of(geometry.optimum.position), CORNERS if region.has_corners else [])
        gaps = np.hypot(*((region.edge(stops) - region.edge(np.array([angle]))) * pixel_map.scale).T)
        near = np.flatnonzero(gaps <= _SNAP)
        self.model.update_view(probe=replace(probe, angle=float(stops[near[0]]) if len(near) else angle))

    # Other panels' weights. They are drawn only if the plane holds all the weights: otherwise they would be
    # shadows, which need not obey the region or the contours.

    def _trial(self) -> Predictor | None:
        trial, geometry = self.model.overlays.get(TRIAL), self.shown
        if not isinstance(trial, TrialWeights) or geometry is None or geometry.other_count:
            return None
        return trial.predictor if trial.predictor.lift == geometry.fit.lift else None

    def _trial_position(self) -> Floats | None:
        trial, geometry = self._trial(), self.shown
        if trial is None or geometry is None:
            return None
        return in_plane(coefficients(trial), geometry.plane.axis_weights)

    def _move_trial(self, position: QPointF) -> None:
        trial, geometry = self._trial(), self.shown
        if trial is None or geometry is None:
            return
        wanted = self.pixel_map().value_at(position)
        wanted[np.abs(wanted * self.pixel_map().scale) <= _SNAP / 2] = 0
        values = coefficients(trial)
        values[list(geometry.plane.axis_weights)] = wanted[: geometry.plane.dimensions]
        moved = replace(trial, weights=values[1:], intercept=float(values[0]))
        self.model.set_overlay(TRIAL, TrialWeights(moved))

    def trails(self) -> list[WeightTrail]:
        """Return the paths through the space of weights that this plane can show."""
        geometry = self.shown
        if geometry is None or geometry.other_count:
            return []
        trails = [overlay for overlay in self.model.overlays.values() if isinstance(overlay, WeightTrail)]
        return [trail for trail in trails if trail.coefficients.shape[1] == len(coefficients(geometry.fit))]

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        geometry, framing, theme = self.shown, self.framing, self.theme
        if geometry is None or framing is None or (plane := self.model.plane) is None:
            return
        marks.draw_region_and_contours(canvas, geometry)
        if (earlier := self._outline_before_gesture(geometry)) is not None:
            canvas.line(earlier, pen(theme.constraint, 1.4, dashed=True, opacity=0.6))
        self._draw_trails(canvas, geometry)
        if (close_up := plane.close_ups[self._index]) is not None:
            marks.draw_close_up(canvas, close_up)
        if geometry.forces is not None:
            marks.draw_arrows(
                canvas, geometry.forces, framing.arrow_scale, is_probe=geometry.probe is not None
            )
        marks.draw_lowest(canvas, geometry)
        canvas.symbols(geometry.optimum.position, marks.optimum_symbol(theme))
        if geometry.probe is not None:
            canvas.symbols(geometry.probe.position, marks.probe_symbol(theme))
        if len(plane.geometries) > 1:
            self._name_penalty(canvas, geometry)
        marks.draw_labels(canvas, geometry, framing.arrow_scale)
        if earlier is not None:
            marks.label_earlier_outline(canvas, earlier)
        if (trial := self._trial_position()) is not None:
            canvas.symbols(trial, marks.probe_symbol(theme))
            if not np.array_equal(trial, geometry.optimum.position):
                canvas.free_label(trial, tr("yours, not the optimum"), theme.other, (1, -1), gap=12)

    def _outline_before_gesture(self, geometry: Geometry) -> Floats | None:
        """Return the region's outline from when the drag began, once the budget has visibly changed."""
        before = self._before_gesture
        if before is None or not before.has_edge or not self.model.in_gesture:
            return None
        is_same_plane = before.plane.axis_weights == geometry.plane.axis_weights
        is_same_size = np.isclose(before.region.budget, geometry.region.budget, rtol=0.03, atol=0)
        return before.outline if is_same_plane and not is_same_size else None

    def _draw_trails(self, canvas: Canvas, geometry: Geometry) -> None:
        for trail in self.trails():
            line = in_plane(trail.coefficients, geometry.plane.axis_weights)
            tint = getattr(self.theme, trail.colour_name)
            canvas.line(line, pen(tint, LINE))
            in_view = line[canvas.map.bounds.contains(line)]
            if len(in_view):
                canvas.label(in_view[-1], translate(trail.label), tint, size=SMALL + 1)

    def _name_penalty(self, canvas: Canvas, geometry: Geometry) -> None:
        fit, bounds = geometry.fit, canvas.map.bounds
        is_selected = fit.penalty_name == self.model.scene.settings.penalty
        text = f"{fit.penalty_name.upper()}:  λ = {number(geometry.optimum.lam)},  C = {number(fit.budget)}"
        tint = self.theme.text if is_selected else self.theme.other
        canvas.label((bounds.left, bounds.top), text, tint, (1, -1), bold=True)


def rest_axis_tip() -> str:
    return tr(
        "The total size of all the other weights. Along this axis they grow and shrink in proportion, and "
        "left of 0 their signs are reversed."
    )


def weight_axis_tip() -> str:
    return tr(
        "The value of this one weight: under L1, usually the next one to leave 0. Click a term in the "
        "Feature lift panel to see another."
    )
