"""Everything timed once, on presets and seeds that no other benchmark uses, to find what is slowest."""

from __future__ import annotations

import math
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from typing import NoReturn

import numpy as np
from PySide6.QtGui import QGuiApplication

from benchmarks.timed_window import TimedWindow, table
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.workspaces import WORKSPACES
from tools.executable.places import ROOT

COUNTS, DEGREES = (20, 200, 2000, 20_000), (1, 6, 15)
SIZES = list(product(COUNTS, DEGREES))
PRESETS = ("spirals", "xor", "rings", "overlapping", "irrelevant")
STRENGTHS = {"lam": 3e-4, "budget": 8.0}
# Longer work is given up, so that the whole survey stays short.
FIT_LIMIT_S, WORKSPACE_LIMIT_S = 1.0, 1.5
_HEADS = [f"{count:,} · {degree}" for count, degree in SIZES]
_WORST, _MOVES = 6, 5


def report() -> str:
    if sys.platform != "linux":
        return "The survey runs only on Linux."
    return "\n\n".join(
        ["Columns give points · degree. All times are in ms.", fits(), workspaces(), commands()]
    )


def _scene(count: int, degree: int, *, curve: bool = False) -> Scene:
    preset = "legendre" if curve else PRESETS[SIZES.index((count, degree)) % len(PRESETS)]
    recipe = Recipe(preset, count, noise=0.7, flipped=0.02, seed=count + degree)
    return Scene.generated(recipe, Settings(degree=degree, strength=STRENGTHS["lam"]))


def _cell(*times_ms: float) -> str:
    return " / ".join("…" if each == math.inf else f"{each:.{int(each < 10)}f}" for each in times_ms)


def _since(began: float) -> float:
    return 1000 * (time.perf_counter() - began)


# Fits


@dataclass(frozen=True)
class _Case:
    name: str
    cold_ms: float = math.inf
    warm_ms: float = math.inf
    status: str = "given up"


def fits() -> str:
    rows, cases = [], []
    for loss, penalty in product([*LOSSES, "curve"], [*PENALTIES, None]):
        name, cells = f"{loss}, {penalty or 'no penalty'}", []
        for size, head in zip(SIZES, _HEADS, strict=True):
            scene = _scene(*size, curve=True) if loss == "curve" else _scene(*size).configured(loss=loss)
            forms = {"": scene.configured(regularized=False)}
            if penalty is not None:
                forms = {
                    f", {held} held": scene.configured(penalty=penalty, held=held, strength=strength)
                    for held, strength in STRENGTHS.items()
                }
            found = [_case(f"{name}{form}, {head}", each) for form, each in forms.items()]
            cells.append(_cell(max(each.cold_ms for each in found), max(each.warm_ms for each in found)))
            cases += found
        rows.append([name, *cells])
    ended = sorted((case for case in cases if case.warm_ms < math.inf), key=lambda case: -case.warm_ms)
    inexact = [case.name for case in cases if case.status == "inexact"]
    notes = [
        f"CPU time, in the slower of the two forms. “…” is over {FIT_LIMIT_S:g} s. Of {len(cases)} fits, "
        f"{sum(case.cold_ms == math.inf for case in cases)} took that long.",
        "Slowest warm fits that ended: "
        + "; ".join(f"{case.name} ({case.warm_ms:.0f})" for case in ended[:_WORST]),
        f"Inexact: {sum('l0' in name for name in inexact)} L0 searches; and of the convex fits, "
        + ("; ".join(name for name in inexact if "l0" not in name) or "none"),
    ]
    return "\n\n".join([table(["Fit, cold / warm after a point moves", *_HEADS], rows), *notes])


def _case(name: str, scene: Scene) -> _Case:
    case, middle = (
        _Case(name),
        np.arange(scene.point_count) == np.hypot(*scene.positions(scene.train).T).argmin(),
    )
    try:
        cold_ms, found = _limited_fit(scene, None)
        case = replace(case, cold_ms=cold_ms, status=found.status)
        return replace(case, warm_ms=_limited_fit(scene.moved(middle, np.array([0.03, 0.02])), found)[0])
    except TimeoutError:
        return case


def _limited_fit(scene: Scene, start: Fit | None) -> tuple[float, Fit]:
    def give_up(*_: object) -> NoReturn:
        raise TimeoutError

    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, FIT_LIMIT_S)
    try:
        began = time.thread_time()
        found = scene.fitted(start)
        return 1000 * (time.thread_time() - began), found
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


# Workspaces


def workspaces() -> str:
    columns = []
    for size in SIZES:
        timed = TimedWindow(_scene(*size))
        timed.await_fit()
        timed.settle(WORKSPACE_LIMIT_S)
        columns.append([_visit(timed, name, seed) for seed, name in enumerate(WORKSPACES)])
        timed.close()
    rows = [[name, *cells] for name, *cells in zip(WORKSPACES, *columns, strict=True)]
    note = (
        "With new points, under L1. A first picture is one in every panel. "
        f"“…” is over {WORKSPACE_LIMIT_S:g} s. "
        "A frame runs from a mouse move until the new fit is painted; studies follow."
    )
    return "\n\n".join([table(["First picture / settled / frame", *_HEADS], rows), note])


def _visit(timed: TimedWindow, workspace: str, seed: int) -> str:
    model = timed.model
    scene = Scene.generated(replace(model.scene.recipe, seed=1000 + seed), model.scene.settings)

    def enter() -> None:
        model.enter_workspace(workspace)
        model.restore(scene)

    def has_pictures() -> bool:
        return not model.queue.busy and not any(study.running and study.stale for study in model.studies)

    began = time.perf_counter()
    first = _since(began) if timed.run(WORKSPACE_LIMIT_S, has_pictures, enter) else math.inf
    left = WORKSPACE_LIMIT_S - _since(began) / 1000
    settled = _since(began) if timed.run(left, lambda: model.is_idle) else math.inf
    timed.await_fit()
    with timed.holding_a_point() as move:
        bounds = median(_frame(timed, partial(move, step)) for step in range(_MOVES))
    return _cell(first, settled, bounds)


def _frame(timed: TimedWindow, move: Callable[[], None]) -> float:
    began, model = time.perf_counter(), timed.model
    timed.run(120, lambda: model.solution.scene is model.scene, move)
    QGuiApplication.sendPostedEvents()
    QGuiApplication.sync()
    return _since(began)


# Commands


def commands() -> str:
    rows = {"fit": ["`regviz fit`"], "render": ["`regviz render`, Explore"]}
    with tempfile.TemporaryDirectory() as folder:
        data, picture = Path(folder, "points.csv"), Path(folder, "window.png")
        for count, degree in SIZES:
            points = _scene(count, degree).train
            columns = points.as_rows()
            np.savetxt(data, columns, fmt="%.17g", delimiter=",", header="x,y,label", comments="")
            problem = [data, "--degree", degree, "--lambda", STRENGTHS["lam"]]
            rows["fit"].append(_command("fit", *problem))
            rows["render"].append(_command("render", *problem, "-o", picture))
    note = f"`regviz lessons` takes {_command('lessons')}, and `regviz --version` {_command('--version')}."
    return "\n\n".join([table(["Whole process", *_HEADS], list(rows.values())), note])


def _command(*arguments: object) -> str:
    began = time.perf_counter()
    command = [sys.executable, ROOT / "main.py", *map(str, arguments)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return _cell(_since(began))
