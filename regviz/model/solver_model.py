"""The one owner of the window's state. Panels send it intents and draw what it emits."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from regviz.core.arrays import Mask
from regviz.core.fit import MAX_LAMBDA, MIN_LAMBDA, Fit
from regviz.core.text import Text
from regviz.model.overlays import Overlay
from regviz.model.solving import SolveQueue
from regviz.model.studies import Study, StudyRunner
from regviz.model.workers import ProcessWorker, ThreadWorker
from regviz.scene.frame import Size
from regviz.scene.knobs import Knob, Value
from regviz.scene.scene import Scene
from regviz.scene.settings import Held
from regviz.scene.view import Lens, View, homed
from regviz.studies.geometry import Geometry
from regviz.studies.plane import Plane, study_plane
from regviz.studies.solution import Request, Solution

# Above this many points the contours would hold up the fit, so they follow as a study.
PLANE_POINTS = 1000
_LAG_MS = 250


class Edit(QUndoCommand):
    """One gesture. Its name is kept as a Text, so that it follows the language."""

    def __init__(self, model: SolverModel, name: Text, before: Scene, after: Scene) -> None:
        super().__init__(str(name))
        self.name, self._model, self._before, self._after = name, model, before, after

    def undo(self) -> None:
        self._model.restore(self._before)

    def redo(self) -> None:
        self._model.restore(self._after)


class SolverModel(QObject):
    """`solved` carries the Solution of a changed scene. `redrawn` follows it, and any new picture of it.

    `refused` carries a Text that says why an intent was not carried out.
    With `processes` off, everything runs on threads: for drawing a figure, where nobody is dragging.
    """

    scene_changed = Signal()
    view_changed = Signal()
    knobs_changed = Signal()
    overlays_changed = Signal()
    pointing_changed = Signal()
    gesture_ended = Signal()
    history_changed = Signal()
    solved = Signal(object)
    redrawn = Signal()
    plane_changed = Signal()
    lag_changed = Signal()
    refused = Signal(object)
    failed = Signal(str)

    def __init__(self, scene: Scene, view: View | None = None, *, processes: bool = True) -> None:
        super().__init__()
        self.scene = scene
        self.view = view or homed(View(), scene)
        self.solution: Solution | None = None
        self.plane: Plane | None = None
        self.lagging = False
        self.hovered: int | None = None
        self.selection: Mask | None = None
        self.overlays: dict[str, Overlay] = {}
        self.history = QUndoStack(self)
        self.studies = StudyRunner(ProcessWorker(self) if processes else ThreadWorker(self), self)
        self.plane_study: Study[Plane] = self.studies["plane"]
        self.queue = SolveQueue(self._request, self, processes=processes)
        self._sizes: dict[str, Size | None] = {"boundary": None, "plane": None}
        self._gesture: tuple[Text, Scene] | None = None
        self._lag = QTimer(self, singleShot=True, interval=_LAG_MS)
        self._lag.timeout.connect(partial(self._set_lagging, True))
        # Through our own signal, which Qt cuts before the stack's destructor emits one last time.
        self.history.indexChanged.connect(self.history_changed)
        self.queue.finished.connect(self._show)
        self.queue.failed.connect(self.failed)
        self.studies.failed.connect(self.failed)
        self.plane_study.changed.connect(self._show_studied_plane)
        self.queue.ask()

    @property
    def fit(self) -> Fit | None:
        return None if self.solution is None else self.solution.fit

    @property
    def geometry(self) -> Geometry | None:
        """Of two side by side, that of the selected penalty."""
        geometries = () if self.plane is None else self.plane.geometries
        selected = [each for each in geometries if each.fit.penalty_name == self.scene.settings.penalty]
        return next(iter(selected or geometries), None)

    @property
    def is_idle(self) -> bool:
        return not self.queue.busy and not self.studies.busy

    @property
    def in_gesture(self) -> bool:
        return self._gesture is not None

    def start(self) -> None:
        """Begin solving, once the panels have said how large they are."""
        self.queue.open()

    def close(self) -> None:
        self._lag.stop()
        self.queue.close()
        self.studies.close()

    # The scene

    def edit(self, name: Text, scene: Scene) -> None:
        """A whole gesture."""
        self.end_gesture()
        scene = self._with_prior_held(self.scene, scene)
        if scene != self.scene:
            self.history.push(Edit(self, name, self.scene, scene))

    def preview(self, name: Text, scene: Scene) -> None:
        """Part of a gesture. All parts up to `end_gesture` make one step of undo."""
        if self._gesture is None:
            self._gesture = name, self.scene
        scene = self._with_prior_held(self._gesture[1], scene)
        if scene != self.scene:
            self.restore(scene)

    def end_gesture(self) -> None:
        if self._gesture is None:
            return
        (name, before), self._gesture = self._gesture, None
        if before != self.scene:
            self.history.push(Edit(self, name, before, self.scene))
        self.gesture_ended.emit()
        self.queue.ask()

    def configure(self, name: Text, **changes: Any) -> None:
        """A whole gesture that changes some settings."""
        self.edit(name, self.scene.configured(**changes))

    def hold(self, held: Held, strength: float) -> None:
        """Part of a gesture that sets λ or C, and lets the other follow."""
        settings = replace(self.scene.settings, regularized=True).holding(held, strength)
        self.preview(Text("Set λ") if held == "lam" else Text("Set C"), self.scene.with_settings(settings))

    def undo(self) -> None:
        self.end_gesture()
        self.history.undo()

    def redo(self) -> None:
        self.end_gesture()
        self.history.redo()

    def begin_anew(self, scene: Scene, view: View | None = None) -> None:
        """Another document, with no way back to this one."""
        self.end_gesture()
        self.history.clear()
        self.overlays = {}
        self.overlays_changed.emit()
        self.restore(scene)
        self._set_view(view or replace(homed(self.view, scene), lens=Lens()))

    def restore(self, scene: Scene) -> None:
        """Make this the scene, outside undo."""
        before, self.scene = self.scene, scene
        if scene is before:
            return
        if (len(scene.train), len(scene.test)) != (len(before.train), len(before.test)):
            self.point_at(None)
            self.select(None)
        view = self.view
        if scene.origin != before.origin and not self.in_gesture:
            view = replace(homed(view, scene), lens=view.lens.renewed())
        elif scene.settings.terms != before.settings.terms:
            view = replace(view, lens=view.lens.renewed())
        if not self.lagging and not self._lag.isActive():
            self._lag.start()
        self._set_view(view, solve=False)
        self.queue.ask()
        self.scene_changed.emit()

    def _with_prior_held(self, before: Scene, scene: Scene) -> Scene:
        """A prior does not depend on N, so where priors are on show, λ gives way as points come and go."""
        settings, counts = before.settings, (len(before.train), len(scene.train))
        only_points = scene.settings in (settings, self.scene.settings) and scene.is_curve == before.is_curve
        if self.view.workspace != "bayes" or not only_points or not settings.regularized or 0 in counts:
            return scene
        if counts[0] == counts[1] == len(self.scene.train):
            return scene
        if self.scene.settings.held == "lam":
            product = self.scene.settings.strength * len(self.scene.train)
        else:
            product = (
                0.0
                if self.solution is None or self.fit is None
                else (self.fit.lam or 0) * len(self.solution.scene.train)
            )
        if not product or settings.penalty == "l0":
            return scene
        return scene.with_settings(
            settings.holding("lam", min(max(product / counts[1], MIN_LAMBDA), MAX_LAMBDA))
        )

    # How it is looked at

    def look(self, **changes: Any) -> None:
        self._set_view(replace(self.view, **changes))

    def focus(self, **changes: Any) -> None:
        """Change the lens on the plane of weights."""
        self.look(lens=replace(self.view.lens, **changes))

    def knob(self, knob: Knob[Value]) -> Value:
        return knob.read(self.view.knobs)

    def turn(self, knob: Knob[Value], value: Value) -> None:
        self._set_view(replace(self.view, knobs={**self.view.knobs, knob.name: value}), solve=False)

    def set_overlay(self, name: str, overlay: Overlay | None) -> None:
        """None takes it away."""
        if overlay is not self.overlays.get(name):
            others = {each: kept for each, kept in self.overlays.items() if each != name}
            self.overlays = others if overlay is None else {**self.overlays, name: overlay}
            self.overlays_changed.emit()

    def look_at_all_points(self) -> None:
        self._set_view(homed(self.view, self.scene))

    def set_canvas(self, picture: str, size: Size | None) -> None:
        """The size in pixels at which the "boundary" or the "plane" is shown; None while it is hidden."""
        if size != self._sizes[picture]:
            self._sizes[picture] = size
            self.queue.ask()

    def point_at(self, index: int | None) -> None:
        if index != self.hovered:
            self.hovered = index
            self.pointing_changed.emit()

    def select(self, chosen: Mask | None) -> None:
        chosen = chosen if chosen is not None and np.any(chosen) else None
        if chosen is not self.selection:
            self.selection = chosen
            self.pointing_changed.emit()

    def _set_view(self, view: View, *, solve: bool = True) -> None:
        if view != self.view:
            earlier, self.view = self.view, view
            if solve:
                self.queue.ask()
            self.view_changed.emit()
            if view.knobs != earlier.knobs:
                self.knobs_changed.emit()

    # Results

    def _request(self) -> Request:
        shown = self.solution
        return Request(
            self.scene,
            self.view,
            self._sizes["boundary"],
            self._sizes["plane"] if len(self.scene.train) <= PLANE_POINTS else None,
            settled=not self.in_gesture,
            earlier={} if shown is None else shown.fits,
            unchanged=shown is not None and shown.scene.poses_same_problem(self.scene),
        )

    def _show(self, solution: Solution) -> None:
        earlier, self.solution = self.solution, solution
        self._lag.stop()
        if solution.scene is self.scene:
            self._set_lagging(False)
        else:
            self._lag.start()
        size, fits = self._sizes["plane"], solution.fits_on_show(self.view)
        if size and fits and len(solution.scene.train) > PLANE_POINTS:
            scene, view, settled = solution.scene, self.view, not self.in_gesture
            key = (scene, view.lens, view.probe, view.penalized_contours, len(fits), size, settled)
            self.plane_study.run(key, partial(study_plane, scene, fits, view, size, settled))
        else:
            self.plane_study.clear()
            self._show_plane(solution.plane)
        if earlier is None or earlier.scene is not solution.scene:
            self.solved.emit(solution)
        self.redrawn.emit()

    def _show_studied_plane(self) -> None:
        if self.plane_study.result is not None and self.plane_study.result is not self.plane:
            self._show_plane(self.plane_study.result)

    def _show_plane(self, plane: Plane | None) -> None:
        self.plane = plane
        # Its choices are adopted unless the user has chosen since, or they were made for other terms.
        if plane is not None and plane.asked == self.view.lens and plane.suits(self.scene):
            self._set_view(replace(self.view, lens=plane.lens), solve=False)
        self.plane_changed.emit()

    def _set_lagging(self, lagging: bool) -> None:
        if lagging != self.lagging:
            self.lagging = lagging
            self.lag_changed.emit()
