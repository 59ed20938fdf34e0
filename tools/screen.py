"""Watching the running program from outside, on Linux: its pixels on a virtual screen, and its processes."""

import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from regviz.ui.widgets.theme import THEMES

WIDTH, HEIGHT = 1366, 768
_PATIENCE_S = 60

Value = TypeVar("Value")


@dataclass(frozen=True)
class Screen:
    """A virtual screen. `pixels` always holds its present picture, by row, column and RGB channel."""

    display: str
    pixels: NDArray[np.uint8]

    def where(self, colour: str, step: int = 1) -> NDArray[np.intp]:
        """Return the (x, y) of the pixels that are close to "#rrggbb", among every `step`th."""
        difference = self.pixels[::step, ::step].astype(np.int16) - list(bytes.fromhex(colour[1:]))
        return step * np.argwhere(np.abs(difference).max(axis=2) <= 8)[:, ::-1]

    def shows_fit(self) -> bool:
        """Return whether large areas have both classes' shades, which only a fit gives them."""
        theme = THEMES["light"]
        return all(len(self.where(shade, step=16)) > 20 for shade in (theme.red_shade, theme.blue_shade))


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder]
        command += ["-nolisten", "tcp", "-noreset", "-nocursor"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                assert server.stdout is not None
                if not (number := server.stdout.readline().strip()):
                    raise RuntimeError("Xvfb did not start")
                # Xvfb draws straight into an XWD file: a header, a palette, then the pixels.
                file = np.memmap(Path(folder, "Xvfb_screen0"), np.uint8, "r")
                header = struct.unpack(">20I", file[:80].tobytes())
                pixels = file[header[0] + 12 * header[19] :][: 4 * WIDTH * HEIGHT]
                yield Screen(f":{number}", np.asarray(pixels).reshape(HEIGHT, WIDTH, 4)[..., 2::-1])
            finally:
                server.terminate()


def wait_for(what: str, look: Callable[[], Value]) -> Value:
    """Call `look` until it returns a true value, and return that."""
    deadline = time.monotonic() + _PATIENCE_S
    while not (value := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {_PATIENCE_S} s for {what}")
        time.sleep(0.005)
    return value


def about_process(process_id: int | str, topic: str) -> str:
    """Return the text of this file in the process's folder of /proc, or nothing if it has ended."""
    try:
        return Path("/proc", str(process_id), topic).read_text(errors="replace")
    except OSError:
        return ""


def workers_of(parent: int) -> list[int]:
    running = (path.name for path in Path("/proc").glob("[0-9]*"))
    children = (name for name in running if f"\nPPid:\t{parent}\n" in about_process(name, "status"))
    # The executable and the checkout start their workers in different ways.
    last_arguments = ("--worker\0", "regviz.model.jobs.process\0")
    return [int(name) for name in children if about_process(name, "cmdline").endswith(last_arguments)]
