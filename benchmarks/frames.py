"""Times a mouse move until all four panels show its result, beside matplotlib loops that draw one."""

from __future__ import annotations

import time
import warnings
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

import numpy as np
from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

import regviz
from benchmarks.timing import FAST_SKLEARN, SPAM, Row
from regviz.core.arrays import Floats
from regviz.files.tables import ReadOptions, RoleOptions, choose_roles, extract, read_table
from regviz.scene.generators import Recipe, generate
from regviz.ui.plotting.plot import Plot
from regviz.ui.shell.window import MainWindow
from regviz.ui.widgets.sliders import Slider

DEGREE, GRID = 6, 256
CASES = {
    "L2, λ held": {"penalty": "l2", "lam": 1e-4},
    "L1, λ held": {"penalty": "l1", "lam": 1e-3},
    "L2, C held": {"penalty": "l2", "budget": 5},
    "L1, C held": {"penalty": "l1", "budget": 5},
}
_BLOCK = 20
_MOUSE_MS = 8


def wander(step: int) -> Floats:
    """Return the mouse's offset at this step, in pixels. No two steps in a row end on the same pixel."""
    return np.array([40 * np.sin(0.11 * step + 0.3), 28 * np.cos(0.11 * step)])


def settle(window: MainWindow) -> None:
    while not window.model.is_idle:
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QTest.qWait(30)


class Dragger:
    """A window in which a point is held. Each call moves the point, and waits for the painted result."""

    def __init__(self, xy: Floats, labels: Floats, options: dict[str, object]) -> None:
        self.window = regviz.show(xy, labels, degree=DEGREE, **options)
        QTest.qWaitForWindowExposed(self.window)
        settle(self.window)
        self._start = self.window.editor.position_of(int(np.hypot(*xy.T).argmin()))
        self._viewport = self.window.editor.viewport()
        QTest.mousePress(self._viewport, Qt.MouseButton.LeftButton, pos=self._start)

    def __call__(self, step: int) -> None:
        model = self.window.model
        scene_before = model.scene
        QTest.mouseMove(self._viewport, self._start + QPoint(*wander(step).round().astype(int).tolist()))
        assert model.scene is not scene_before, "the mouse did not move the point"
        while model.solution is None or model.solution.scene is not model.scene:
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QCoreApplication.sendPostedEvents()
        # Until the X server has taken the pixels.
        QGuiApplication.sync()

    def close(self) -> None:
        QTest.mouseRelease(self._viewport, Qt.MouseButton.LeftButton)
        self.window.files.close(keep_copy=False)
        self.window.close()


def peer_loop(xy: Floats, labels: Floats, *, blit: bool) -> Callable[[int], None]:
    """Return a function that refits from a warm start and redraws one plot off screen.

    The grid is lifted once, and the artists are reused. With `blit`, the axes are not drawn again.
    """
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure
    from sklearn import config_context
    from sklearn.linear_model import LogisticRegression
    from sklearn.preprocessing import PolynomialFeatures

    xy, moved = xy / np.abs(xy).max(axis=0), int(np.hypot(*xy.T).argmin())
    lift = PolynomialFeatures(DEGREE, include_bias=False).fit(xy)
    nodes = np.linspace(-1.1, 1.1, GRID)
    grid = lift.transform(np.stack(np.meshgrid(nodes, nodes), axis=-1).reshape(-1, 2))
    model = LogisticRegression(C=1 / (2e-4 * len(xy)), solver="newton-cholesky", warm_start=True)
    figure = Figure(figsize=(5.5, 3.3), dpi=100)
    area, axes = FigureCanvasAgg(figure), figure.subplots()
    style = {"origin": "lower", "aspect": "auto", "interpolation": "nearest", "vmin": 0, "vmax": 1}
    image = axes.imshow(np.zeros((GRID, GRID)), extent=(-1.1, 1.1, -1.1, 1.1), animated=blit, **style)
    # matplotlib draws equal markers faster with `plot` than with `scatter`.
    classes = [
        (rows, axes.plot(*xy[rows].T, "o", ms=4.5, animated=blit)[0]) for rows in (labels > 0, labels < 0)
    ]
    area.draw()
    background, start = area.copy_from_bbox(axes.bbox), xy[moved].copy()

    def frame(step: int) -> None:
        xy[moved] = start + wander(step) / 150
        with warnings.catch_warnings(action="ignore"), config_context(**FAST_SKLEARN):
            scores = model.fit(lift.transform(xy), labels).decision_function(grid).reshape(GRID, GRID)
        image.set_data(0.5 + 0.5 * np.tanh(scores / 2))
        for rows, dots in classes:
            dots.set_data(*xy[rows].T)
        line = axes.contour(nodes, nodes, scores, levels=[0])
        if blit:
            area.restore_region(background)
            for artist in (image, *(dots for _, dots in classes), line):
                axes.draw_artist(artist)
        else:
            area.draw()
        line.remove()

    return frame


def _times(frame: Callable[[int], None], first: int) -> list[float]:
    taken = []
    for step in range(first, first + _BLOCK):
        began = time.perf_counter()
        frame(step)
        taken.append(1000 * (time.perf_counter() - began))
    return taken


def measure(count: int, case: str, target: float | None, blocks: int) -> Iterator[Row]:
    """Yield a row against each peer. The target is for the loop that does not blit."""
    points = generate(Recipe("moons", count, noise=0.6, seed=11))[0]
    dragger = Dragger(points.inputs, points.targets, dict(CASES[case]))
    redrawing_loop = peer_loop(points.inputs, points.targets, blit=False)
    blitting_loop = peer_loop(points.inputs, points.targets, blit=True)
    ours, redrawing, blitting = [], [], []
    for first in range(0, (blocks + 1) * _BLOCK, _BLOCK):
        ours += _times(dragger, first)
        settle(dragger.window)
        redrawing += _times(redrawing_loop, first)
        blitting += _times(blitting_loop, first)
    dragger.close()
    # The first block only warms up.
    ours_ms = median(ours[_BLOCK:])
    spread = quantiles(ours[_BLOCK:], n=20)[-1] / ours_ms
    work = f"Mouse move to four panels, {count:,} points, {case} (95th percentile {spread:.1f}× the median)"
    yield Row(work, ours_ms, "scikit-learn and matplotlib", median(redrawing[_BLOCK:]), target)
    yield Row("The same", ours_ms, "The same, with blitting", median(blitting[_BLOCK:]), None)


class PaintCounter(QObject):
    """Counts the repaints of a plot."""

    def __init__(self, plot: Plot) -> None:
        super().__init__(plot)
        self.count = 0
        plot.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.count += event.type() == QEvent.Type.Paint
        return False


def drag_lambda(window: MainWindow, seconds: float) -> float:
    """Drag the λ slider to and fro with a 125 Hz mouse. Return the slowest plot's milliseconds for a frame.

    λ runs from a fifth of its value to five times it, and back, by a pixel at each move. The points do not
    depend on it, so their plot is not counted.
    """
    slider = next(each for each in window.findChildren(Slider) if each.accessibleName() == "penalty strength")
    panels = [window.board.panels[name] for name in ("boundary", "lift", "geometry")]
    counters = [PaintCounter(next(filter(Plot.isVisible, panel.plots()))) for panel in panels]
    start = QPoint(round(slider.x_of(slider.value())), slider.height() // 2)
    reach = start.x() - round(slider.x_of(slider.scale.notch_of(window.model.scene.settings.strength / 5)))
    offsets = cycle([*range(reach), *range(reach, -reach, -1), *range(-reach, 0)])
    mouse = QTimer(interval=_MOUSE_MS, timerType=Qt.TimerType.PreciseTimer)
    mouse.timeout.connect(lambda: QTest.mouseMove(slider, start + QPoint(next(offsets), 0)))
    QTest.mousePress(slider, Qt.MouseButton.LeftButton, pos=start)
    mouse.start()
    began = time.perf_counter()
    while (taken := time.perf_counter() - began) < seconds:
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    mouse.stop()
    frames = min(counter.count for counter in counters)
    QTest.mouseMove(slider, start)
    QTest.mouseRelease(slider, Qt.MouseButton.LeftButton, pos=start)
    settle(window)
    return 1000 * taken / frames


def measure_table(spam: Path) -> Row:
    """Time a drag of λ on the spam table, against the time that one frame of a 60 Hz screen lasts."""
    table = read_table(spam, ReadOptions())
    points = extract(table, choose_roles(table, RoleOptions(label="spam", ignore="test"))).points
    window = regviz.show(points.inputs, points.targets, penalty="l1", lam=0.01)
    QTest.qWaitForWindowExposed(window)
    settle(window)
    drag_lambda(window, 1)
    taken = drag_lambda(window, 5)
    window.files.close(keep_copy=False)
    window.close()
    return Row(
        "Dragging λ on spam (4,601 × 57), each frame of four panels", taken, "a 60 Hz screen", 1000 / 60, 1
    )


def rows() -> Iterator[Row]:
    for case in CASES:
        yield from measure(200, case, target=5, blocks=4)
    yield from measure(2000, "L2, λ held", target=None, blocks=2)
    yield from measure(20_000, "L2, λ held", target=20, blocks=2)
    if SPAM.exists():
        yield measure_table(SPAM)
