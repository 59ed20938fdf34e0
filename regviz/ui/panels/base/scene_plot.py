"""The base of every plot of the scene's points, and functions that draw points and the true curve."""

from __future__ import annotations

from collections import defaultdict

import numpy as np
from PySide6.QtCore import QPoint, QPointF, Qt

from regviz.core.arrays import Floats, Mask
from regviz.core.losses import LOSSES
from regviz.core.problem import TaskName
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds
from regviz.scene.curves import CURVES
from regviz.scene.points import BLUE, RED, Points
from regviz.scene.scene import FIRST_TWO, Plotted, Scene
from regviz.scene.units import date_or_time, title_with_unit
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import LegendEntry, Stroke
from regviz.ui.plotting.plot import Plot
from regviz.ui.plotting.point_layer import Marks, PointLayer
from regviz.ui.plotting.symbols import Symbol, class_symbol, point_radius
from regviz.ui.widgets.text import number, percent, tr
from regviz.ui.widgets.theme import LINE, POINT_RADIUS, Theme, pen

# The mouse is on a point if it is within this many pixels.
REACH = 7.0
_TRUE_CURVE_VERTICES = 400


def class_name(scene: Scene, label: float) -> str:
    """Return what the window calls the class with this label."""
    if scene.task == "regression":
        return tr("point")
    if scene.class_names is not None:
        return scene.class_names[0 if label > 0 else 1]
    return tr("red") if label > 0 else tr("blue")


def scene_axes(scene: Scene, plotted: Plotted = FIRST_TWO) -> tuple[Axis, Axis]:
    """Return the two axes of a plot of the scene's points, with their names and units."""
    named = zip(scene.plotted_names(plotted), scene.plotted_units(plotted), strict=True)
    x_axis, y_axis = (Axis(title_with_unit(name, unit), unit=unit) for name, unit in named)
    return x_axis, y_axis


def curve_symbol(theme: Theme, radius: float = POINT_RADIUS, *, test: bool = False) -> Symbol:
    """Return the symbol of a point that has no class. A test point's is small and hollow."""
    if test:
        return Symbol("circle", 0.55 * radius, None, theme.test, 1.0)
    return Symbol("circle", radius, theme.accent, theme.panel if radius > 2.5 else None)


def true_curve(scene: Scene, bounds: Bounds) -> Floats:
    """Return (M, 2) vertices of the curve that generated the points. There are none if it is not known."""
    if scene.recipe is None or scene.recipe.name not in CURVES:
        return np.empty((0, 2))
    reach = CURVES[scene.recipe.name].reach
    left, right = max(bounds.left, -reach), min(bounds.right, reach)
    x = np.linspace(left, right, _TRUE_CURVE_VERTICES if left < right else 0)
    return np.column_stack([x, scene.recipe.true_curve(x)])


def draw_true_curve(canvas: Canvas, scene: Scene) -> None:
    """Draw the curve that generated the points, if it is known."""
    canvas.line(true_curve(scene, canvas.map.bounds), pen(canvas.theme.test, LINE))


def true_curve_entry(theme: Theme, scene: Scene) -> list[LegendEntry]:
    """Return the legend's entry for the true curve, or no entry if that is not known."""
    if scene.recipe is None or scene.recipe.name not in CURVES:
        return []
    tip = tr("The curve that generated the points, before noise was added.")
    return [(Stroke(theme.test), tr("true curve"), tip)]


def draw_examples(
    canvas: Canvas,
    xy: Floats,
    targets: Floats,
    task: TaskName,
    *,
    test: bool = False,
    layer: PointLayer | None = None,
) -> None:
    """Draw points at (N, 2) positions, coloured by class if they have one. A `layer` caches the picture."""
    radius = point_radius(len(xy) // (1 + test))
    # Among many points the class drawn last would cover the other, so they are drawn in alternating batches.
    batch_count = 1 + min(15, len(xy) // 1000)

    def marks(chosen: Mask | None) -> Marks:
        if task == "regression":
            yield curve_symbol(canvas.theme, radius, test=test), _among(xy, chosen)
            return
        symbols = {label: class_symbol(canvas.theme, label, radius, test=test) for label in (BLUE, RED)}
        for batch in range(batch_count):
            part = None if chosen is None else chosen[batch::batch_count]
            places, labels = _among(xy[batch::batch_count], part), _among(targets[batch::batch_count], part)
            for label, symbol in symbols.items():
                yield symbol, _among(places, labels == label)

    (layer or PointLayer()).draw(canvas, xy, targets, (radius, batch_count, task, test), marks)


def _among(rows: Floats, chosen: Mask | None) -> Floats:
    return rows if chosen is None else rows[chosen]


class ScenePlot(Plot):
    """A plot in the plane of the points. All such plots share their bounds and the hovered point."""

    def __init__(self, model: SolverModel, theme: Theme, name: str) -> None:
        super().__init__(theme, name)
        self.model = model
        self.layers: defaultdict[str, PointLayer] = defaultdict(PointLayer)
        self._has_mouse = False
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        model.selection.changed.connect(self.refresh)
        model.snapshot.changed.connect(self.refresh)
        model.view_changed.connect(self._follow_view)
        self._shown_view: object = None
        self.set_bounds(model.view.bounds, equal=model.view.equal_axes)

    @property
    def plotted(self) -> Plotted:
        """The two columns that are on the axes, if the scene is a table."""
        return self.model.view.plotted

    def positions(self, scene: Scene, points: Points | None = None) -> Floats:
        """Return the (N, 2) positions of these points in this plot, by default of all the scene's points."""
        return scene.positions(points, self.plotted)

    def position_of(self, index: int) -> QPoint:
        """Return the pixel at which the point with this number is drawn."""
        scene = self.model.scene
        return self.pixel_map().point(self.positions(scene, scene.point(index))[0]).toPoint()

    def refresh(self) -> None:
        view = self.model.view
        self.x_axis, self.y_axis = scene_axes(self.model.scene, self.plotted)
        self.set_bounds(view.bounds, equal=view.equal_axes)
        super().refresh()

    def view_moved(self, bounds: Bounds) -> None:
        # The shared bounds keep their shape. Taking this plot's would zoom out every plot of another shape.
        view = self.model.view
        zoom = bounds.extent / view.visible_bounds(self.area_size()).extent
        half_extent = zoom * view.bounds.drawable().extent / 2
        if view.equal_axes:
            bounds = Bounds.spanning(bounds.centre - half_extent, bounds.centre + half_extent).drawable()
        self.model.update_view(bounds=bounds)
        self.reset_button.show()

    def reset_view(self) -> None:
        self.model.show_all_points()
        super().reset_view()

    def distances_to(self, position: QPointF) -> Floats:
        """Return the distance of every point, in pixels. Hidden points are infinitely far."""
        scene = self.model.scene
        distances = np.hypot(*(self.pixel_map().pixels(self.positions(scene)) - position.toTuple()).T)
        distances[self.model.view.visible_points(scene) :] = np.inf
        return np.asarray(distances)

    def point_near(self, position: QPointF) -> int | None:
        """Return the number of the point at this pixel, or None."""
        distances = self.distances_to(position)
        reach = self.reach(REACH)
        return int(distances.argmin()) if len(distances) and distances.min() <= reach else None

    def hover(self, position: QPointF | None) -> None:
        self._has_mouse = position is not None
        is_inside = position is not None and self.area().contains(position.toPoint())
        self.model.selection.hover(self.point_near(position) if position is not None and is_inside else None)

    def draw_points(self, canvas: Canvas, scene: Scene) -> None:
        """Draw the training points, above the test points if those are shown."""
        if self.model.view.show_test:
            draw_examples(
                canvas,
                self.positions(scene, scene.test),
                scene.test.targets,
                scene.task,
                test=True,
                layer=self.layers["test"],
            )
        draw_examples(
            canvas,
            self.positions(scene, scene.train),
            scene.train.targets,
            scene.task,
            layer=self.layers["train"],
        )

    def mark_points(self, canvas: Canvas, layer: str, xy: Floats, chosen: Mask, symbol: Symbol) -> None:
        """Draw a symbol at the chosen positions, and cache the picture in the layer of this name."""

        def marks(near: Mask | None) -> Marks:
            yield symbol, xy[chosen if near is None else chosen & near]

        self.layers[layer].draw(canvas, xy, chosen, symbol, marks)

    def draw_hovered(self, canvas: Canvas, scene: Scene) -> None:
        """Highlight the hovered point. The plot that has the mouse also describes it."""
        index = self.model.selection.hovered
        if index is None or scene.point_count != self.model.scene.point_count:
            return
        xy = self.positions(scene, scene.point(index))[0]
        canvas.symbols(xy, Symbol("circle", 10.5, None, self.theme.highlight, 2.5))
        if self._has_mouse and self.gesture is None:
            canvas.card(xy, self.describe(scene, index))

    def describe(self, scene: Scene, index: int) -> list[str]:
        """Return lines of text on a point: its class and position, and what the fit says of it."""
        point, fit = scene.point(index), self.model.fit
        xy = self.positions(scene, point)[0]
        x, y = (
            date_or_time(value, unit) or number(value, 4)
            for value, unit in zip(xy, scene.plotted_units(self.plotted), strict=True)
        )
        name, place = class_name(scene, point.targets[0]), f"({x}, {y})"
        is_test = index >= len(scene.train)
        lines = [tr("{name} {place}, for testing", name=name, place=place) if is_test else f"{name} {place}"]
        if fit is None or fit.lift.input_count != scene.input_count:
            return lines
        loss = LOSSES[fit.loss_name]
        with np.errstate(all="ignore"):
            score = fit.lift.scores(fit.weights, fit.intercept, point.inputs)
            probability, cost = loss.probability(score), float(loss.value(point.targets, score)[0])
        if probability is None:
            lines.append(tr("score f = {score}", score=number(score[0])))
        else:
            lines.append(tr("P({red}) = {share}", red=class_name(scene, RED), share=percent(probability[0])))
            lines.append(tr("log-odds f = {score}", score=number(score[0])))
        return [*lines, tr("loss = {loss}", loss=number(cost))]

    def _follow_view(self) -> None:
        view = self.model.view
        if (shown_view := (view.bounds, view.equal_axes, view.show_test, view.plotted)) != self._shown_view:
            self._shown_view = shown_view
            self.refresh()
