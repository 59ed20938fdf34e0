"""Records a figure while one value moves: λ, the budget C, the degree, or the step of a descent."""

from __future__ import annotations

import math
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event
from typing import Literal

import numpy as np
from PySide6.QtCore import QEventLoop, QObject, QTimer, Signal

from regviz.core.text import InputError, Text
from regviz.model.sweep import Swept, with_value
from regviz.scene.bounds import Size
from regviz.scene.conventions import OWN_UNIT, LambdaUnit
from regviz.scene.scene import Scene
from regviz.studies.train.options import LENGTH
from regviz.studies.train.walk import LENGTHS
from regviz.ui.shell.export.figure import Figure
from regviz.ui.shell.export.gif import encode_gif

Animated = Swept | Literal["step"]

DEFAULT_FRAMES = 48
LEAST_FRAMES = 2
MOST_FRAMES = 300
MOST_FRAME_SIDE = 2000
# In all frames together. Pillow holds every frame of a GIF in memory, at one byte a pixel.
MOST_PIXELS = 200_000_000
_FRAME_MS = 80
# Few frames are each shown for longer, so that one pass takes this long.
_SHORTEST_PASS_MS = 3800
_LONGEST_FRAME_MS = 900


@dataclass(frozen=True)
class Animation:
    """Moves the `animated` value from `start` to `stop`, in at most `frames` frames.

    For λ, both ends are in `unit`.
    """

    animated: Animated
    start: float
    stop: float
    frames: int = DEFAULT_FRAMES
    unit: LambdaUnit = OWN_UNIT

    def values(self, scene: Scene, size: Size) -> list[float]:
        """Return the value in each frame. Raise InputError if the range or the size is not allowed.

        The degree and the C of L0 move evenly over integers, and all else over logarithms.
        """
        self._check(scene)
        if self.animated == "step":
            spaced = np.geomspace(self.start + 1, self.stop + 1, self.frames) - 1
            values = [round(value) for value in spaced.tolist()]
        elif self._counts(scene):
            values = [round(value) for value in np.linspace(self.start, self.stop, self.frames).tolist()]
        else:
            between = np.geomspace(self.start, self.stop, self.frames)[1:-1]
            low, high = sorted((self.start, self.stop))
            rounded = [float(f"{value:.3g}") for value in between]
            values = [self.start, *(value for value in rounded if low < value < high), self.stop]
        values = list(dict.fromkeys(map(self._in_model_units, values)))
        if max(size) > MOST_FRAME_SIDE or len(values) * size[0] * size[1] > MOST_PIXELS:
            raise InputError(
                Text(
                    "An animation can have {side:,} pixels a side, and {total} million in all its frames. "
                    "Use a smaller size or fewer frames.",
                    side=MOST_FRAME_SIDE,
                    total=MOST_PIXELS // 10**6,
                )
            )
        return values

    def _in_model_units(self, value: float) -> float:
        return self.unit.own(value) if self.animated == "lam" else value

    def _counts(self, scene: Scene) -> bool:
        is_count_of_weights = self.animated == "budget" and scene.settings.penalty == "l0"
        return self.animated in ("degree", "step") or is_count_of_weights

    def _check(self, scene: Scene) -> None:
        ends = (self.start, self.stop)
        if not LEAST_FRAMES <= self.frames <= MOST_FRAMES:
            raise InputError(
                Text("An animation has from {low} to {high} frames.", low=LEAST_FRAMES, high=MOST_FRAMES)
            )
        if self.start == self.stop or not all(map(math.isfinite, ends)):
            raise InputError(Text("A sweep needs two different numbers, for its start and its end."))
        if self._counts(scene):
            if any(end < 0 or end != round(end) for end in ends):
                raise InputError(Text("This sweep must start and end at whole numbers, from 0."))
        elif min(ends) <= 0:
            raise InputError(Text("A sweep of λ or C must stay above 0, since it moves on a log scale."))
        if self.animated != "step":
            for end in map(self._in_model_units, ends):
                # This refuses a value beyond the limits of a fit.
                scene.with_fit_options(**{self.animated: round(end) if self._counts(scene) else end})
        elif max(ends) > LENGTHS[-1]:
            raise InputError(Text("A descent has at most {steps:,} steps.", steps=LENGTHS[-1]))


class Recorder(QObject):
    """Draws `figure` at each of the values, in the background, and then emits `finished`.

    `finished` carries the content of each file: one GIF if `kind` is "gif", and otherwise a file for each
    frame. `progressed` carries the number of frames drawn. `failed` carries an exception.
    """

    progressed = Signal(int)
    finished = Signal(object)
    failed = Signal(object)

    def __init__(self, figure: Figure, animated: Animated, values: list[float], kind: str) -> None:
        super().__init__(figure)
        self._figure = figure
        self._animated = animated
        self._values = values
        self._kind = kind
        self._frames: list[bytes] = []
        self._frame_ms = min(max(_SHORTEST_PASS_MS // len(values), _FRAME_MS), _LONGEST_FRAME_MS)
        self._is_started = False
        self._cancelled = Event()
        self._poll = QTimer(self, interval=20)
        if animated == "step":
            figure.model.set_option(LENGTH, min(length for length in LENGTHS if length >= max(values)))
        figure.ready.connect(self._advance)
        figure.closed.connect(self._cancelled.set)
        figure.closed.connect(self._poll.stop)

    def wait(self) -> list[bytes]:
        """Run an event loop until the end. Return what `finished` carries, or raise what `failed` does."""
        outcomes: list[list[bytes] | Exception] = []
        loop = QEventLoop()
        for signal in (self.finished, self.failed):
            signal.connect(outcomes.append)
            signal.connect(loop.quit)
        loop.exec()
        if isinstance(outcomes[0], Exception):
            raise outcomes[0]
        return outcomes[0]

    def _advance(self) -> None:
        figure = self._figure
        if figure.fault is not None:
            self.failed.emit(RuntimeError(figure.fault))
            return
        # The figure is first solved as it stands, which settles the weight on the geometry's axis.
        if self._is_started:
            if figure.obstacle is not None:
                self.failed.emit(figure.obstacle)
                return
            self._frames.append(figure.encoded("png" if self._kind == "gif" else self._kind))
            # The view jumps to the first frame, and follows smoothly from there.
            figure.model.frame_seconds = self._frame_ms / 1000
            self.progressed.emit(len(self._frames))
        self._is_started = True
        if self._cancelled.is_set():
            return
        if len(self._frames) < len(self._values):
            show_value(figure, self._animated, self._values[len(self._frames)])
        elif self._kind == "gif":
            self._start_encoding()
        else:
            self.finished.emit(self._frames)

    def _start_encoding(self) -> None:
        pool = ThreadPoolExecutor(1)
        gif = pool.submit(encode_gif, self._frames, self._frame_ms, self._cancelled)
        pool.shutdown(wait=False)
        self._poll.timeout.connect(partial(self._finish_if_done, gif))
        self._poll.start()

    def _finish_if_done(self, gif: Future[bytes]) -> None:
        if gif.done():
            self._poll.stop()
            if gif.exception() is None:
                self.finished.emit([gif.result()])
            else:
                self.failed.emit(gif.exception())


def show_value(figure: Figure, animated: Animated, value: float) -> None:
    """Move the figure to this value, as a sweep in the window does. It emits `ready` again when it is."""
    model = figure.model
    if animated == "step":
        model.playback.go_to(value)
    else:
        model.preview(Text("Sweep"), with_value(model.scene, animated, value), automatic=True)
    figure.expect_change()


def frame_paths(path: Path, count: int) -> list[Path]:
    """Return the names of numbered frames: "a.png" gives "a-001.png", "a-002.png" and so on."""
    return [path.with_stem(f"{path.stem}-{number:03}") for number in range(1, count + 1)]
