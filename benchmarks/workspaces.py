"""Times entering each workspace, and how often its panels show a new picture while a point is dragged."""

from __future__ import annotations

import time
from collections import Counter
from functools import partial
from statistics import median

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

from benchmarks.timed_window import TimedWindow, table
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Held, Settings
from regviz.studies.workspaces import WORKSPACES
from regviz.ui.panels.base.study_panel import StudyPanel

RUNS = 3
DRAG_SECONDS = 2.0
DRAGGED_IN = ("explore", "tune", "train", "generalize")
# The other tabs whose studies depend on the points, in pairs that are shown together.
OTHER_TABS = {"tune": (("path", "map"), ("selection", "price"))}
_MOUSE_INTERVAL = 1 / 120
_PATIENCE_SECONDS = 20


def _open(seed: int, penalty: str = "l2", held: Held = "lam", strength: float = 1e-3) -> TimedWindow:
    """Return a window at rest in Explore, on 200 points at degree 6."""
    settings = Settings(degree=6, penalty=penalty, held=held, strength=strength)
    timed = TimedWindow(Scene.generated(Recipe("moons", 200, noise=0.6, seed=seed), settings))
    timed.settle(_PATIENCE_SECONDS)
    # The program prepares its workers once it is at rest.
    timed.run(1.0)
    return timed


def _study_panels(timed: TimedWindow) -> list[StudyPanel[object]]:
    """Return the visible panels that draw a study, including any working example."""
    panels = timed.window.findChildren(StudyPanel)
    # A blocked panel hides its sentence.
    return [panel for panel in panels if panel.sentence.isVisible()]


def _enter(timed: TimedWindow, workspace: str) -> tuple[float, float]:
    """Enter the workspace. Return the ms until every panel has painted a whole picture, and until rest."""
    began = time.perf_counter()
    timed.model.update_view(workspace=workspace)

    def are_whole(panels: list[StudyPanel[object]]) -> bool:
        return timed.model.is_idle or all(panel.study.is_whole_picture for panel in panels)

    # Looking for the panels is slow, so that is repeated only in case an example has appeared since.
    for _ in range(2):
        timed.run(_PATIENCE_SECONDS, partial(are_whole, _study_panels(timed)))
    QCoreApplication.sendPostedEvents()
    QGuiApplication.sync()
    painted = time.perf_counter()
    timed.run(_PATIENCE_SECONDS, lambda: timed.model.is_idle)
    return 1000 * (painted - began), 1000 * (time.perf_counter() - began)


def entering() -> str:
    """Return a table of the first visit to each workspace, which builds its panels and runs their studies."""
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in WORKSPACES if name != "explore"}
    for seed in range(RUNS):
        timed = _open(seed)
        for name, taken in times.items():
            taken.append(_enter(timed, name))
        timed.close()
    rows = [
        [name, *(f"{median(ms):.0f}" for ms in zip(*taken, strict=True))] for name, taken in times.items()
    ]
    return table(["Entering", "First complete picture, ms (target 100)", "Full detail, ms"], rows)


def _drag(timed: TimedWindow) -> list[str]:
    """Drag a point. Return how many fits arrived in a second, and how many whole pictures in each panel."""
    counts: Counter[str] = Counter()
    panels = _study_panels(timed)
    connections = [timed.model.solved.connect(lambda: counts.update(["fit"]))]
    for panel in panels:

        def count_picture(panel: StudyPanel[object] = panel) -> None:
            if panel.study.is_whole_picture:
                counts[panel.name] += 1

        connections.append(panel.study.result_changed.connect(count_picture))
    with timed.holding_a_point() as move:
        counts.clear()
        began = time.perf_counter()
        step = 0
        while (seconds := time.perf_counter() - began) < DRAG_SECONDS:
            step += 1
            timed.run(_MOUSE_INTERVAL, first=lambda step=step: move(step))
        for connection in connections:
            timed.model.disconnect(connection)
    names = {panel.name: panel.name if panel.model is timed.model else "an example" for panel in panels}
    rates = ", ".join(f"{label} {counts[name] / seconds:.0f}" for name, label in names.items())
    return [f"{counts['fit'] / seconds:.0f}", rates or "–"]


def dragging() -> str:
    """Return a table of the rates in each workspace, while the mouse moves up to 120 times a second."""
    rows = []
    for penalty in ("l2", "l1"):
        timed = _open(seed=11, penalty=penalty)
        for name in DRAGGED_IN:
            _enter(timed, name)
            if name == "train":
                timed.bring_forward("points")
                timed.settle(_PATIENCE_SECONDS)
            rows.append([f"{name}, {penalty.upper()}", *_drag(timed)])
            for tabs in OTHER_TABS.get(name, ()):
                for tab in tabs:
                    timed.bring_forward(tab)
                timed.settle(_PATIENCE_SECONDS)
                rows.append([f"{name}, {penalty.upper()}", *_drag(timed)])
        timed.close()
    for budget in (3, 8):
        timed = _open(seed=11, penalty="l0", held="budget", strength=budget)
        rows.append([f"explore, L0 with C = {budget} (target 30 fits)", *_drag(timed)])
        timed.close()
    return table(["Dragging a point in", "Fits a second", "Whole pictures a second (target 10)"], rows)


def report() -> str:
    return f"{entering()}\n\n{dragging()}"
