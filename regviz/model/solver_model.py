"""The one owner of the window's state. Panels call its methods, and draw what its signals announce.

The scene (points and settings) is frozen, and each edit replaces it. A *gesture* is a series of such edits,
like a drag, that makes one step of undo. The view holds all that undo leaves alone. After either changes, a
worker computes a new `Solution`.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QUndoStack

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.editing import EditingMode
from regviz.model.history import SceneCommand
from regviz.model.jobs.solve_queue import SolveQueue
from regviz.model.jobs.study import Study
from regviz.model.jobs.study_queue import StudyQueue
from regviz.model.lesson import RunningLesson
from regviz.model.overlays import Overlay
from regviz.model.playback import Playback
from regviz.model.ranges import Ranges
from regviz.model.selection import Selection
from regviz.model.snapshot import CurrentSnapshot
from regviz.model.subset_proof import SubsetProof
from regviz.model.sweep import Sweep
from regviz.scene.bounds import Size
from regviz.scene.conventions import CONVENTION, LambdaUnit, keeping_shown_lambda, lambda_unit
from regviz.scene.departure import without_departed_preset
from regviz.scene.options import Option, Value
from regviz.scene.scene import Scene
from regviz.scene.settings import Held
from regviz.scene.view import PlaneView, View, with_columns_of, with_home_bounds
from regviz.studies.geometry.geometry import Geometry
from regviz.studies.geometry.plane import Plane, PlaneRequest
from regviz.studies.solution import Solution, SolveRequest, has_quick_plane

_LAG_MS = 250
_EASING_FRAME_MS = 8
_PRESET_DROPPED = Text(
    "These points no longer follow the preset, so its test points were dropped. Undo brings them back."
)
_STRENGTH_EDIT_NAMES = {"lam": Text("Set λ"), "budget": Text("Set C"), "width": Text("Set the prior width")}


@dataclass(frozen=True)
class _OpenGesture:
    name: Text
    scene_before: Scene
    is_automatic: bool


class SolverModel(QObject):
    """Holds the scene, the view, the undo history and the latest solution.

    `solution` may belong to an earlier scene, and `lagging` is set once that has lasted long enough to show.
    `plane` is the traced plane of weights. Other state is in the parts `selection`, `editing`, `lesson`,
    `ranges`, `sweep`, `playback` and `snapshot`, and the results of slow computations are in `studies`.

    With `processes` off, all work runs on threads. That suits a figure, where nobody is dragging. With a
    `study_host`, the studies run on the worker of that queue.
    """

    scene_changed = Signal()
    # Follows `scene_changed` unless only the settings have changed.
    points_changed = Signal()
    view_changed = Signal()
    # Follows `view_changed` if a panel's option is among the changes.
    options_changed = Signal()
    overlays_changed = Signal()
    gesture_ended = Signal()
    history_changed = Signal()
    # Carries the Solution of a changed scene, or one with a better L0 subset.
    solved = Signal(object)
    # Follows every new solution, also one of the same scene that was only traced for another view.
    redrawn = Signal()
    plane_changed = Signal()
    lag_changed = Signal()
    # Each carries a Text for the user: why an edit was not made, and what side effect an edit had.
    refused = Signal(object)
    informed = Signal(object)
    # Carries the traceback of an unexpected exception on a worker.
    failed = Signal(str)

    def __init__(
        self,
        scene: Scene,
        view: View | None = None,
        *,
        processes: bool = True,
        study_host: StudyQueue | None = None,
    ) -> None:
        super().__init__()
        self.scene = scene
        self.view = view or with_home_bounds(with_columns_of(View(), scene), scene)
        self.solution: Solution | None = None
        self.plane: Plane | None = None
        self.lagging = False
        self.overlays: dict[str, Overlay] = {}
        self.history = self.make_history()
        self._plot_sizes: dict[str, Size | None] = {"boundary": None, "plane": None}
        self._gesture: _OpenGesture | None = None
        self._example_models: list[SolverModel] = []
        self._lag_timer = QTimer(self, singleShot=True, interval=_LAG_MS)
        self._lag_timer.timeout.connect(partial(self._set_lagging, True))

        self.queue = SolveQueue(self._make_request, self, processes=processes)
        self.queue.finished.connect(self._receive_solution)
        self.queue.failed.connect(self.failed)
        self.studies = StudyQueue(self, processes=processes, host=study_host)
        self.studies.failed.connect(self.failed)
        self.plane_study: Study[Plane] = self.studies["plane"]
        self.plane_study.result_changed.connect(self._receive_studied_plane)
        self.subset_proof = SubsetProof(self.studies["subset_proof"], self)
        self.subset_proof.improved.connect(self.queue.request_solve)
        self._has_processes = processes

        # A figure sets this. Each solve then moves the view on by this time, whatever the clock says.
        self.frame_seconds: float | None = None
        # While the view of the plane eases to new bounds, it is traced again for each frame.
        self._easing_timer = QTimer(self, singleShot=True, interval=_EASING_FRAME_MS)
        self._easing_timer.timeout.connect(self.queue.request_solve)

        self.selection = Selection(self)
        self.editing = EditingMode(self)
        self.lesson = RunningLesson(self)
        self.ranges = Ranges(self)
        self.sweep = Sweep(self)
        self.playback = Playback(self)
        self.snapshot = CurrentSnapshot(self)
        self.queue.request_solve()

    @property
    def fit(self) -> Fit | None:
        return None if self.solution is None else self.solution.fit

    @property
    def lambda_unit(self) -> LambdaUnit:
        """The unit in which the user types and reads the scene's λ."""
        return lambda_unit(self.option(CONVENTION), self.scene)

    @property
    def geometry(self) -> Geometry | None:
        """The traced geometry of the fit. If L1 and L2 are side by side, that of the selected penalty."""
        if self.plane is None or not self.plane.geometries:
            return None
        for geometry in self.plane.geometries:
            if geometry.fit.penalty_name == self.scene.settings.penalty:
                return geometry
        return self.plane.geometries[0]

    @property
    def is_idle(self) -> bool:
        """Whether no solve and no study is running or waiting, and no view is on the move.

        The proof of an L0 subset does not count, since it can take a minute or more.
        """
        is_studying = any(study.running for study in self.studies if study is not self.subset_proof.study)
        is_busy = self.queue.busy or is_studying or self._easing_timer.isActive()
        return not is_busy and all(example.is_idle for example in self._example_models)

    @property
    def eases_view(self) -> bool:
        """Whether the plane's view moves gradually. It jumps if the system asks for reduced motion."""
        if not isinstance(QGuiApplication.instance(), QGuiApplication):
            return False
        # PySide discards the accessibility hints along with the wrapper of the style hints, so keep that.
        hints = QGuiApplication.styleHints()
        return hints.accessibility().motionPreference() != Qt.MotionPreference.ReducedMotion

    @property
    def in_gesture(self) -> bool:
        return self._gesture is not None

    @property
    def is_dragging(self) -> bool:
        """Whether the user is in the middle of a gesture. An automatic sweep is a gesture, but no drag."""
        return self._gesture is not None and not self._gesture.is_automatic

    def start(self) -> None:
        """Begin to solve. Call this once the panels have reported the sizes of their plots."""
        self.queue.start()

    def close(self) -> None:
        """Stop all timers and workers for good."""
        self._lag_timer.stop()
        self._easing_timer.stop()
        self.sweep.stop()
        self.playback.pause()
        self.queue.close()
        self.studies.close()
        for example in self._example_models:
            example.close()

    def make_example_model(self, scene: Scene, owner: QObject) -> SolverModel:
        """Return a separate model for a panel's working example.

        It is closed together with this one, or when `owner` is destroyed.
        """
        example = SolverModel(scene, processes=False, study_host=self.studies)
        example.failed.connect(self.failed)
        self._example_models.append(example)
        owner.destroyed.connect(lambda: self._delete_example_model(example))
        return example

    def _delete_example_model(self, example: SolverModel) -> None:
        self._example_models.remove(example)
        example.close()
        example.deleteLater()

    # The scene

    def edit(self, name: Text, scene: Scene) -> None:
        """Replace the scene, as one step of undo with this name."""
        self.end_gesture()
        scene = self._drop_departed_preset(self.scene, self._keep_shown_lambda(self.scene, scene))
        if scene != self.scene:
            self.history.push(SceneCommand(self.restore, name, self.scene, scene))

    def configure(self, name: Text, **changes: Any) -> None:
        """Change these settings of the scene, as one step of undo with this name."""
        self.edit(name, self.scene.configured(**changes))

    def preview(self, name: Text, scene: Scene, *, automatic: bool = False) -> None:
        """Replace the scene as part of a gesture. All parts up to `end_gesture` make one step of undo.

        Charts hold their axes while the user drags, and follow an `automatic` sweep. A drag stops a sweep.
        """
        if self._gesture is not None and self._gesture.is_automatic and not automatic:
            self.end_gesture()
        if self._gesture is None:
            self._gesture = _OpenGesture(name, self.scene, automatic)
        scene = self._keep_shown_lambda(self._gesture.scene_before, scene)
        if scene != self.scene:
            self.restore(scene)

    def set_strength(self, held: Held, strength: float) -> None:
        """Set λ, C or the prior's width as part of a gesture. The other two then follow from the fit."""
        settings = replace(self.scene.settings, regularized=True)
        if held == "width" and settings.penalty == "l0":
            # L0 has no prior. Asking for a width asks for one, and the Gaussian is the usual choice.
            settings = replace(settings, penalty="l2")
        self.preview(_STRENGTH_EDIT_NAMES[held], self.scene.with_settings(settings.holding(held, strength)))

    def end_gesture(self) -> None:
        """End the gesture, if there is one, and record it for undo."""
        if (gesture := self._gesture) is None:
            return
        self._gesture = None
        before = gesture.scene_before
        self.restore(self._drop_departed_preset(before, self.scene))
        if before != self.scene:
            self.history.push(SceneCommand(self.restore, gesture.name, before, self.scene))
        self.gesture_ended.emit()
        # The plane of weights kept its axes during the gesture, and may now choose others.
        self.queue.request_solve()

    def undo(self) -> None:
        """End any gesture, and undo the last step."""
        self.end_gesture()
        self.history.undo()

    def redo(self) -> None:
        """End any gesture, and redo the last step that was undone."""
        self.end_gesture()
        self.history.redo()

    def open_scene(self, scene: Scene, view: View | None = None) -> None:
        """Show another document, and clear the undo history and the overlays."""
        self.end_gesture()
        self.history.clear()
        self.overlays = {}
        self.overlays_changed.emit()
        self.restore(scene)
        home_view = with_home_bounds(with_columns_of(self.view, scene), scene)
        self._set_view(view or replace(home_view, plane_view=PlaneView()))

    def make_history(self) -> QUndoStack:
        """Return an empty undo stack for `use_history`."""
        history = QUndoStack(self)
        # Menus listen to the model's signal, which Qt disconnects before the stack's destructor emits.
        history.indexChanged.connect(self.history_changed)
        return history

    def use_history(self, history: QUndoStack) -> None:
        """Record later edits in this undo stack."""
        self.history = history
        self.history_changed.emit()

    def restore(self, scene: Scene) -> None:
        """Replace the scene without recording that for undo."""
        before = self.scene
        if scene is before:
            return
        self.scene = scene
        self.selection.follow_edit(before, scene)
        if not self.lagging and not self._lag_timer.isActive():
            self._lag_timer.start()
        self._set_view(self._view_after_edit(before, scene), solve=False)
        self.queue.request_solve()
        self.scene_changed.emit()
        if scene != before.with_settings(scene.settings):
            self.points_changed.emit()

    def _view_after_edit(self, before: Scene, after: Scene) -> View:
        """Return the view with new bounds for another data set, and a new plane for other terms."""
        view = self.view
        if after.columns != before.columns or (after.is_table and after.task != before.task):
            view = replace(with_columns_of(view, after, before), plane_view=PlaneView())
        # Dropping the preset leaves the same data set.
        is_same_data = after.origin in (before.origin, replace(before, recipe=None).origin)
        if not is_same_data and not self.in_gesture:
            return replace(with_home_bounds(view, after), plane_view=view.plane_view.for_new_problem())
        if after.settings.terms != before.settings.terms:
            return replace(view, plane_view=view.plane_view.for_new_problem())
        return view

    def _keep_shown_lambda(self, before: Scene, after: Scene) -> Scene:
        """Return `after` with the λ that the user reads for `before`, unless the edit changes a setting."""
        if after.settings not in (before.settings, self.scene.settings):
            return after
        return keeping_shown_lambda(self.option(CONVENTION), before, after)

    def _drop_departed_preset(self, before: Scene, after: Scene) -> Scene:
        """Return `after`, without its preset and test points if the edited points no longer resemble it.

        Never call this during a gesture, since the editor's tools hold point numbers.
        """
        scene = after if after.train == before.train else without_departed_preset(after)
        if scene is not after:
            self.informed.emit(_PRESET_DROPPED)
        return scene

    # The view

    def update_view(self, **changes: Any) -> None:
        """Change these fields of the `View`."""
        self._set_view(replace(self.view, **changes))

    def enter_workspace(self, name: str) -> None:
        """Show the workspace of this name, with its usual panels."""
        self.update_view(workspace=name, picked=(), highlight=None, maximised=None)

    def set_plane(self, **changes: Any) -> None:
        """Change these fields of the `PlaneView`, which says what part of the plane of weights is shown."""
        self.update_view(plane_view=replace(self.view.plane_view, **changes))

    def option(self, option: Option[Value]) -> Value:
        """Return the present value of a panel's option."""
        return option.read(self.view.options)

    def set_option(self, option: Option[Value], value: Value) -> None:
        """Set a panel's option. It is saved with the scene, and undo leaves it alone."""
        self._set_view(replace(self.view, options={**self.view.options, option.name: value}), solve=False)

    def set_overlay(self, name: str, overlay: Overlay | None) -> None:
        """Add or replace the overlay of this name. None removes it."""
        if overlay is self.overlays.get(name):
            return
        # A figure may share the dictionary, so it is replaced and never changed.
        overlays = {key: value for key, value in self.overlays.items() if key != name}
        if overlay is not None:
            overlays[name] = overlay
        self.overlays = overlays
        self.overlays_changed.emit()

    def show_all_points(self) -> None:
        """Set the bounds of the plots of points so that every training point is in view."""
        self._set_view(with_home_bounds(self.view, self.scene))

    def set_plot_size(self, plot: Literal["boundary", "plane"], size: Size | None) -> None:
        """Set the size in pixels for which a plot is traced. None means that it is hidden, and not traced."""
        if size != self._plot_sizes[plot]:
            self._plot_sizes[plot] = size
            self.queue.request_solve()

    def _set_view(self, view: View, *, solve: bool = True) -> None:
        before = self.view
        if view == before:
            return
        self.view = view
        if solve:
            self.queue.request_solve()
        self.view_changed.emit()
        if view.options != before.options:
            self.options_changed.emit()

    # Results

    def _make_request(self) -> SolveRequest:
        solution = self.solution
        fits = {} if solution is None else solution.fits
        is_solved = solution is not None and solution.scene.poses_same_problem(self.scene)
        if solution is not None and solution.is_provisional and not self.is_dragging:
            is_solved = False
        if self.subset_proof.fit is not None:
            fits = {"l0": self.subset_proof.fit}
        plane_size = self._plot_sizes["plane"] if has_quick_plane(self.scene) else None
        return SolveRequest(
            self.scene,
            self.view,
            boundary_size=self._plot_sizes["boundary"],
            plane_size=plane_size,
            settled=not self.in_gesture,
            easing_seconds=self._easing_seconds(),
            earlier_fits=fits,
            is_solved=is_solved,
            is_dragging=self.is_dragging,
            earlier_plane=self.plane if plane_size else None,
        )

    def _easing_seconds(self) -> float:
        if self.frame_seconds is not None:
            return self.frame_seconds
        return self.queue.seconds_since_last_start if self.eases_view else math.inf

    def _receive_solution(self, solution: Solution) -> None:
        before = self.solution
        self.solution = solution
        if solution.scene is self.scene:
            self._lag_timer.stop()
            self._set_lagging(False)
        else:
            self._lag_timer.start()
        request = self._plane_request(solution)
        self.plane_study.submit(request)
        if request is None:
            self._set_traced_plane(solution.plane)
        # A thread would slow the window for as long as the proof runs, and a figure must hold still.
        if self._has_processes and self.frame_seconds is None:
            self.subset_proof.follow(solution)
        is_same_fit = (
            before is not None and before.fit is solution.fit and before.obstacle == solution.obstacle
        )
        if before is None or before.scene is not solution.scene or not is_same_fit:
            self.solved.emit(solution)
        self.redrawn.emit()

    def _plane_request(self, solution: Solution) -> PlaneRequest | None:
        """Return the request for the plane of weights, if it is visible and the solution left it out."""
        size, fits = self._plot_sizes["plane"], solution.shown_fits(self.view)
        if size is None or not fits or has_quick_plane(solution.scene):
            return None
        view = View(
            plane_view=self.view.plane_view,
            probe=self.view.probe,
            penalized_contours=self.view.penalized_contours,
        )
        return PlaneRequest(solution.scene, fits, view, size, not self.in_gesture, earlier=self.plane)

    def _receive_studied_plane(self) -> None:
        self._set_traced_plane(self.plane_study.result)

    def _set_traced_plane(self, plane: Plane | None) -> None:
        self.plane = plane
        if plane is not None and plane.is_easing and self.frame_seconds is None:
            self._easing_timer.start()
        self.plane_changed.emit()

    def _set_lagging(self, lagging: bool) -> None:
        if lagging != self.lagging:
            self.lagging = lagging
            self.lag_changed.emit()
