"""The real window on the largest scenes: how long it stalls, stops, closes and idles, and how it scales."""

from __future__ import annotations

import multiprocessing
import os
import re
import sys
import tempfile
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer

from benchmarks.timed_window import Stall, TimedWindow, table
from regviz.core.text import Text
from regviz.model.autosave import INTERVAL_MS
from regviz.scene.bounds import Bounds
from regviz.scene.generators import MAX_COUNT, Recipe
from regviz.scene.points import MAX_POINTS
from regviz.scene.scene import Scene, first_scene
from regviz.scene.settings import Settings
from regviz.ui.shell.workspaces import PANELS
from tools.screen import about_process, workers_of

DEGREE = 15
MOST_STALL_MS, MOST_CLOSING_MS, MOST_GROWTH = 100, 1000, 12
# How long each panel's studies are watched.
WATCH_S = 0.4
_MOVES, _IDLE_S = 3, 2.0


def report() -> str:
    if sys.platform != "linux":
        return "Steadiness is measured only on Linux."
    return "\n\n".join([stalls(), endings(), growth()])


def _scene(count: int, *, curve: bool = False) -> Scene:
    recipe = Recipe("cosine", count, noise=0.1, seed=5) if curve else Recipe("spirals", count, 0.8, seed=5)
    scene = Scene.generated(recipe, Settings(degree=DEGREE, penalty="l2", strength=1e-4))
    # A user's preset never has this many points, so a saved one would be refused.
    return replace(scene, recipe=None) if count > MAX_COUNT else scene


def _verdict(value: float, most: float) -> str:
    return f"{most:g}{'' if value <= most else ', missed'}"


# Stalls


def stalls() -> str:
    scenes = {
        f"{MAX_POINTS:,} points": _scene(MAX_POINTS),
        f"A curve of {MAX_POINTS:,}": _scene(MAX_POINTS, curve=True),
        "800 points, on the solver's thread": _scene(800),
    }
    columns = [_stalls_on(scene) for scene in scenes.values()]
    rows = []
    for work in columns[0]:
        worst = [_worst(column[work]) for column in columns]
        longest = max(stall.wall_ms for column in columns for stall in column[work].values())
        rows.append([work, *worst, _verdict(longest, MOST_STALL_MS)])
    return table([f"Longest stall at degree {DEGREE}, ms: wall / CPU (panel)", *scenes, "Target"], rows)


def _worst(by_panel: dict[str, Stall]) -> str:
    panel = max(by_panel, key=lambda name: by_panel[name].cpu_ms)
    wall_ms = max(stall.wall_ms for stall in by_panel.values())
    return f"{wall_ms:.0f} / {by_panel[panel].cpu_ms:.0f}{f' ({panel})' * bool(panel)}"


def _stalls_on(scene: Scene) -> dict[str, dict[str, Stall]]:
    timed, found = TimedWindow(first_scene()), defaultdict(dict)
    model, files = timed.model, timed.window.files
    timed.settle(10)
    timed.take_stall()

    def note(work: str, panel: str = "") -> None:
        timed.run(0.02)
        found[work][panel] = timed.take_stall()

    with tempfile.TemporaryDirectory() as folder:
        points, saved = Path(folder, "points.csv"), Path(folder, "scene.regviz")
        np.savetxt(points, scene.train.as_rows(), fmt="%.17g", delimiter=",")
        timed.run(30, lambda: len(model.scene.train) == len(scene.train), partial(files.open, points))
        timed.await_fit()
        note("Opening a table")
        timed.await_fit(partial(model.open_scene, scene))
        timed.take_stall()
        timed.run(0, first=partial(files.document.save, saved))
        note("Saving the scene")
        timed.await_fit(partial(files.open, saved))
        note("Opening the scene")
    panned = Bounds.spanning(model.view.bounds.low + 0.05, model.view.bounds.high + 0.05)
    timed.await_fit(lambda: model.update_view(bounds=panned))
    note("Panning")
    timed.await_fit(partial(model.configure, Text("Set λ"), strength=2e-4))
    timed.take_stall()
    if not timed.run(10 * INTERVAL_MS / 1000, files.autosave.copy.path.exists):
        raise AssertionError("nothing was autosaved")
    note("Autosave")
    for name in PANELS:
        if not PANELS[name].needs.met_by(scene):
            continue
        timed.settle(WATCH_S, partial(timed.bring_forward, name))
        note("Showing a panel, while its studies run", name)
        _wander(timed, timed.move_mouse)
        note("Hovering", name)
        with timed.holding_a_point() as move:
            _wander(timed, move)
        timed.await_fit()
        note("Dragging a point", name)
    timed.close()
    return found


def _wander(timed: TimedWindow, move: Callable[[int], None]) -> None:
    for step in range(_MOVES):
        timed.run(0.016, first=partial(move, 4 * step))


# Stopping, idling and closing


def endings() -> str:
    scene = _scene(MAX_POINTS)
    timed = TimedWindow(scene.configured(loss="hinge"))
    model, rows = timed.model, []

    def row(work: str, value: float, most: float) -> None:
        rows.append([work, f"{round(value, 1):g}", _verdict(value, most)])

    timed.run(30, lambda: model.queue.waited_s)
    row("Stop of a long fit, until no worker runs, ms", _until_rest(timed, model.queue.give_up), 1000)
    timed.await_fit(partial(model.open_scene, scene))
    timed.run(2, first=partial(model.enter_workspace, "tune"))
    pause = partial(_until_rest, timed, lambda: [study.pause() for study in model.studies])
    row("Stop of the Tune studies, until no worker runs, ms", pause(), 1000)
    timed.run(2 * INTERVAL_MS / 1000, first=timed.take_stall)
    row(f"CPU time of all processes in {_IDLE_S:g} idle s, ms", _idle_ms(), 1)
    timed.run(1.5, first=lambda: [study.resume() for study in model.studies])
    timed.run(0.5, first=partial(model.configure, Text("Change the loss"), loss="hinge"))
    began = time.perf_counter()
    timed.window.close()
    row("Closing amid a fit and studies, unsaved, ms", 1000 * (time.perf_counter() - began), MOST_CLOSING_MS)
    row("Processes left", len(workers_of(os.getpid())), 0)
    timed.close()
    return table([f"{MAX_POINTS:,} points at degree {DEGREE}", "Measured", "Target"], rows)


def _until_rest(timed: TimedWindow, stop: Callable[[], object]) -> float:
    def rests() -> bool:
        states = [
            about_process(each, "stat").rpartition(")")[2].split()[:1] for each in workers_of(os.getpid())
        ]
        return timed.model.is_idle and ["R"] not in states

    if timed.model.is_idle:
        raise AssertionError("there is no work to stop")
    began = time.perf_counter()
    timed.run(30, rests, stop)
    return 1000 * (time.perf_counter() - began)


def _idle_ms() -> float:
    def workers_ms() -> float:
        threads = (path for each in workers_of(os.getpid()) for path in Path(f"/proc/{each}/task").iterdir())
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6

    loop = QEventLoop()
    QTimer.singleShot(round(1000 * _IDLE_S), loop.quit)
    before, began = workers_ms(), time.process_time()
    loop.exec()
    return 1000 * (time.process_time() - began) + workers_ms() - before


# Growth


def growth() -> str:
    counts, rows = (MAX_POINTS // 10, MAX_POINTS), []
    fits = [_fit_costs(count) for count in counts]
    # Each window in a process of its own, whose peak is then the window's.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        windows = list(pool.map(_window_costs, counts))
    small, large = ({**fit, **window} for fit, window in zip(fits, windows, strict=True))
    for work in small:
        ratio = large[work] / small[work]
        rows.append(
            [work, f"{small[work]:.0f}", f"{large[work]:.0f}", f"{ratio:.1f}", _verdict(ratio, MOST_GROWTH)]
        )
    return table([f"At degree {DEGREE}", *(f"{count:,} points" for count in counts), "Times", "Target"], rows)


def _fit_costs(count: int) -> dict[str, float]:
    costs = {}
    for penalty in ("l2", "l1"):
        scene = _scene(count).configured(penalty=penalty)
        began = time.thread_time()
        scene.fitted()
        costs[f"A cold {penalty.upper()} fit, CPU ms"] = 1000 * (time.thread_time() - began)
    tracemalloc.start()
    _scene(count).fitted()
    costs["A fit's peak memory, MB"] = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    return costs


def _window_costs(count: int) -> dict[str, float]:
    scene, began = _scene(count), time.perf_counter()
    timed = TimedWindow(scene)
    timed.await_fit()
    costs = {"The window's first fit, ms": 1000 * (time.perf_counter() - began)}
    if not timed.settle(120):
        raise TimeoutError("waited two minutes for the first studies")
    costs["The window settled, ms"] = 1000 * (time.perf_counter() - began)
    statuses = "".join(about_process(each, "status") for each in (os.getpid(), *workers_of(os.getpid())))
    peaks_kb = map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))
    costs["Peak memory of all its processes, MB"] = sum(peaks_kb) * 1024 / 1e6
    timed.close()
    return costs
