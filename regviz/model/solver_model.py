"""The one owner of the window's state. Panels send it intents and draw what it emits."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoStack

from regviz.core.arrays import Mask
from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.lessons.lesson import Bookmark
from regviz.model.history import Aside, Edit
from regviz.model.jobs.solve_queue import SolveQueue
from regviz.model.jobs.study import Study
from regviz.model.jobs.study_queue import StudyQueue
from regviz.model.overlays import Overlay
from regviz.scene.bounds import Size
from regviz.scene.departure import without_departed_preset
from regviz.scene.options import Option, Value
from regviz.scene.scene import Scene
from regviz.scene.settings import Held
from regviz.scene.view import PlaneView, View, homed
from regviz.studies.geometry.geometry import Geometry
from regviz.studies.geometry.plane import Plane, study_plane
from regviz.studies.solution import Solution, SolveRequest

# Above this many points the contours would hold up the fit, so they follow as a study.
PLANE_POINTS = 1000
_LAG_MS = 250
_PRESET_DROPPED = Text(
    "These points no longer follow the preset, so its test points were dropped. Undo brings them back."
)
_HOLD_NAMES = {"lam": Text("Set λ"), "budget": Text("Set C"), "width": Text("Set the prior width")}


class SolverModel(QObject):
    """`solved` carries the Solution of a changed scene. `redrawn` follows it, and any new picture of it.

    `refused` carries a Text that says why an intent was not carried out, and `informed` one that tells of a
    side effect of an edit.
    With `processes` off, everything runs on threads: for drawing a figure, where nobody is dragging.
    """

    scene_changed = Signal()
    view_changed = Signal()
    options_changed = Signal()
    overlays_changed = Signal()
    pointing_changed = Signal()
    gesture_ended = Signal()
    history_changed = Signal()
    lesson_changed = Signal()
    solved = Signal(object)
    redrawn = Signal()
    plane_changed = Signal()
    lag_changed = Signal()
    refused = Signal(object)
    informed = Signal(object)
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
        self.bookmark: Bookmark | None = None
        self.aside: Aside | None = None
        self.history = self._new_history()
        self.studies = StudyQueue(self, processes=processes)
        self.plane_study: Study[Plane] = self.studies["plane"]
        self.queue = SolveQueue(self._request, self, processes=processes)
        self._sizes: dict[str, Size | None] = {"boundary": None, "plane": None}
        self._gesture: tuple[Text, Scene] | None = None
        self._by_hand = True
        self._lag = QTimer(self, singleShot=True, interval=_LAG_MS)
        self._lag.timeout.connect(partial(self._set_lagging, True))
        self.queue.finished.connect(self._show)
        self.queue.failed.connect(self.failed)
        self.studies.failed.connect(self.failed)
        self.plane_study.changed.connect(self._show_studied_plane)
        self.queue.request_solve()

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

    @property
    def is_dragging(self) -> bool:
        """Whether the user is in the middle of a gesture. An automatic sweep is a gesture, but no drag."""
        return self.in_gesture and self._by_hand

    def start(self) -> None:
        """Begin solving, once the panels have said how large they are."""
        self.queue.start()

    def close(self) -> None:
        self._lag.stop()
        self.queue.close()
        self.studies.close()

    # The scene

    def edit(self, name: Text, scene: Scene) -> None:
        """A whole gesture."""
        self.end_gesture()
        scene = self._drop_departed_preset(self.scene, scene)
        if scene != self.scene:
            self.history.push(Edit(self.restore, name, self.scene, scene))

    def preview(self, name: Text, scene: Scene, *, by_hand: bool = True) -> None:
        """Part of a gesture. All parts up to `end_gesture` make one step of undo.

        Frames hold still under a hand, but follow a gesture that runs by itself. A hand ends such a one.
        """
        if by_hand and not self._by_hand:
            self.end_gesture()
        if self._gesture is None:
            self._gesture, self._by_hand = (name, self.scene), by_hand
        if scene != self.scene:
            self.restore(scene)

    def end_gesture(self) -> None:
        if self._gesture is None:
            return
        (name, before), self._gesture, self._by_hand = self._gesture, None, True
        self.restore(self._drop_departed_preset(before, self.scene))
        if before != self.scene:
            self.history.push(Edit(self.restore, name, before, self.scene))
        self.gesture_ended.emit()
        self.queue.request_solve()

    def _drop_departed_preset(self, before: Scene, after: Scene) -> Scene:
        """Return the scene that a gesture leaves. Never call this during one: tools hold point numbers."""
        scene = after if after.train == before.train else without_departed_preset(after)
        if scene is not after:
            self.informed.emit(_PRESET_DROPPED)
        return scene

    def configure(self, name: Text, **changes: Any) -> None:
        """A whole gesture that changes some settings."""
        self.edit(name, self.scene.configured(**changes))

    def set_strength(self, held: Held, strength: float) -> None:
        """Part of a gesture that sets λ, C or the prior's width, and lets the other two follow."""
        settings = replace(self.scene.settings, regularized=True)
        if held == "width" and settings.penalty == "l0":
            # L0 has no prior. Asking for a width asks for one, and the Gaussian is the usual choice.
            settings = replace(settings, penalty="l2")
        self.preview(_HOLD_NAMES[held], self.scene.with_settings(settings.holding(held, strength)))

    def undo(self) -> None:
        self.end_gesture()
        self.history.undo()

    def redo(self) -> None:
        self.end_gesture()
        self.history.redo()

    def open_scene(self, scene: Scene, view: View | None = None) -> None:
        """Another document, with no way back to this one."""
        self.end_gesture()
        self.history.clear()
        self.overlays = {}
        self.overlays_changed.emit()
        self.restore(scene)
        self._set_view(view or replace(homed(self.view, scene), plane_view=PlaneView()))

    def stash_user_scene(self) -> None:
        self.end_gesture()
        if self.aside is None:
            self.aside = Aside(self.scene, self.view, self.history)
            self.history = self._new_history()
            self.history_changed.emit()

    def restore_user_scene(self) -> None:
        if (aside := self.aside) is not None:
            self.open_scene(aside.scene, aside.view)
            self.history.deleteLater()
            self.history, self.aside = aside.history, None
            self.history_changed.emit()

    def set_bookmark(self, bookmark: Bookmark | None, *, quietly: bool = False) -> None:
        self.bookmark = bookmark
        if not quietly:
            self.lesson_changed.emit()

    def _new_history(self) -> QUndoStack:
        history = QUndoStack(self)
        # Through our own signal, which Qt cuts before the stack's destructor emits one last time.
        history.indexChanged.connect(self.history_changed)
        return history

    def restore(self, scene: Scene) -> None:
        """Make this the scene, outside undo."""
        before, self.scene = self.scene, scene
        if scene is before:
            return
        if (len(scene.train), len(scene.test)) != (len(before.train), len(before.test)):
            self.point_at(None)
            self.select(self._selection_kept(before, scene))
        view = self.view
        # The frame stays still when only the preset was dropped.
        if scene.origin not in (before.origin, replace(before, recipe=None).origin) and not self.in_gesture:
            view = replace(homed(view, scene), plane_view=view.plane_view.renewed())
        elif scene.settings.terms != before.settings.terms:
            view = replace(view, plane_view=view.plane_view.renewed())
        if not self.lagging and not self._lag.isActive():
            self._lag.start()
        self._set_view(view, solve=False)
        self.queue.request_solve()
        self.scene_changed.emit()

    def _selection_kept(self, before: Scene, scene: Scene) -> Mask | None:
        """Return the selected training points if only the number of test points changed, or else None."""
        if self.selection is None or len(scene.train) != len(before.train):
            return None
        return np.append(self.selection[: len(scene.train)], np.zeros(len(scene.test), dtype=bool))

    # How it is looked at

    def update_view(self, **changes: Any) -> None:
        self._set_view(replace(self.view, **changes))

    def enter_workspace(self, name: str) -> None:
        self.update_view(workspace=name, picked=(), highlight=None, maximised=None)

    def set_plane(self, **changes: Any) -> None:
        """Change the lens on the plane of weights."""
        self.update_view(plane_view=replace(self.view.plane_view, **changes))

    def option(self, option: Option[Value]) -> Value:
        return option.read(self.view.options)

    def set_option(self, option: Option[Value], value: Value) -> None:
        self._set_view(replace(self.view, options={**self.view.options, option.name: value}), solve=False)

    def set_overlay(self, name: str, overlay: Overlay | None) -> None:
        """None takes it away."""
        if overlay is not self.overlays.get(name):
            others = {each: kept for each, kept in self.overlays.items() if each != name}
            self.overlays = others if overlay is None else {**self.overlays, name: overlay}
            self.overlays_changed.emit()

    def show_all_points(self) -> None:
        self._set_view(homed(self.view, self.scene))

    def set_plot_size(self, picture: str, size: Size | None) -> None:
        """The size in pixels at which the "boundary" or the "plane" is shown; None while it is hidden."""
        if size != self._sizes[picture]:
            self._sizes[picture] = size
            self.queue.request_solve()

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
                self.queue.request_solve()
            self.view_changed.emit()
            if view.options != earlier.options:
                self.options_changed.emit()

    # Results

    def _request(self) -> SolveRequest:
        shown = self.solution
        return SolveRequest(
            self.scene,
            self.view,
            self._sizes["boundary"],
            self._sizes["plane"] if len(self.scene.train) <= PLANE_POINTS else None,
            settled=not self.is_dragging,
            earlier_fits={} if shown is None else shown.fits,
            is_solved=shown is not None and shown.scene.poses_same_problem(self.scene),
            earlier_plane=self.plane,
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
            scene, view, settled = solution.scene, self.view, not self.is_dragging
            key = (scene, view.plane_view, view.probe, view.penalized_contours, len(fits), size, settled)
            self.plane_study.run(key, partial(study_plane, scene, fits, view, size, settled, self.plane))
        else:
            self.plane_study.clear()
            self._show_plane(solution.plane)
        if earlier is None or earlier.scene is not solution.scene or earlier.obstacle != solution.obstacle:
            self.solved.emit(solution)
        self.redrawn.emit()

    def _show_studied_plane(self) -> None:
        if self.plane_study.result is not None and self.plane_study.result is not self.plane:
            self._show_plane(self.plane_study.result)

    def _show_plane(self, plane: Plane | None) -> None:
        self.plane = plane
        # Its choices are adopted unless the user has chosen since, or they were made for other terms.
        if plane is not None and plane.asked == self.view.plane_view and plane.suits(self.scene):
            self._set_view(replace(self.view, plane_view=plane.plane_view), solve=False)
        self.plane_changed.emit()

    def _set_lagging(self, lagging: bool) -> None:
        if lagging != self.lagging:
            self.lagging = lagging
            self.lag_changed.emit()
