"""From the start of the process to the first picture with a fit in it, and the memory then in use."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
import time
from statistics import median

from tools.executable.places import PROGRAM, ROOT
from tools.screen import Screen, about_process, virtual_screen, wait_for, workers_of

RUNS = 7
MOST_MB = 250


def report() -> str:
    if sys.platform != "linux":
        return "The launch is measured only on Linux."
    rivals = {"The checkout": ([sys.executable, str(ROOT / "main.py")], 0.8)}
    if PROGRAM.exists():
        rivals["The executable"] = [str(PROGRAM)], 1.2
    lines = [
        "| Launch | First picture, s | Target | Memory, MB | Target | Resident sizes added up, MB |",
        "|---|--:|--:|--:|--:|--:|",
    ]
    with virtual_screen() as screen:
        # They take turns, so that a busy spell slows both alike. The first round only fills the caches.
        rounds = [[_launch(command, screen) for command, _ in rivals.values()] for _ in range(RUNS + 1)][1:]
    for (name, (_, most_s)), runs in zip(rivals.items(), zip(*rounds, strict=True), strict=True):
        seconds, used, resident = map(median, zip(*runs, strict=True))
        cells = [name, f"{seconds:.2f}", _verdict(seconds, most_s), f"{used:.0f}", _verdict(used, MOST_MB)]
        lines.append(f"| {' | '.join(cells)} | {resident:.0f} |")
    return "\n".join(lines)


def _verdict(value: float, most: float) -> str:
    return f"{most:g}{'' if value < most else ', missed'}"


def _launch(command: list[str], screen: Screen) -> tuple[float, float, float]:
    wait_for("the last window to go", lambda: not screen.shows_fit())
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"DISPLAY": screen.display, "QT_QPA_PLATFORM": "xcb", "REGVIZ_HOME": home}
        # A user's Python compiles the checkout once, not at every start.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        began = time.perf_counter()
        with subprocess.Popen(command, env=environment) as window:
            try:
                wait_for("the first picture", screen.shows_fit)
                seconds = time.perf_counter() - began
                family = [window.pid, *wait_for("the worker process", lambda: workers_of(window.pid))]
                wait_for("the first studies to finish", lambda: _is_idle(family))
                return seconds, *_megabytes(family)
            finally:
                window.terminate()


def _is_idle(family: list[int]) -> bool:
    def ticks() -> list[list[str]]:
        return [about_process(each, "stat").rpartition(")")[2].split()[11:13] for each in family]

    before = ticks()
    time.sleep(0.3)
    return ticks() == before


def _megabytes(family: list[int]) -> tuple[float, float]:
    """What the processes would take with the machine to themselves, and the sum of their resident sizes.

    The sum counts the libraries that they share twice. The kernel's own proportional size would count
    too little, since this process shares those libraries as well.
    """
    private = resident = 0
    shared: dict[str, int] = {}
    fields = r"^\S+ \S+ (\S+ \S+ \d+).*?^Rss: +(\d+).*?^Anonymous: +(\d+)"
    for each in family:
        for mapping in re.split(r"\n(?=[0-9a-f]+-)", about_process(each, "smaps")):
            if match := re.match(fields, mapping, re.MULTILINE | re.DOTALL):
                part_of_file, in_memory, own = match[1], int(match[2]), int(match[3])
                private, resident = private + own, resident + in_memory
                shared[part_of_file] = max(shared.get(part_of_file, 0), in_memory - own)
    return (private + sum(shared.values())) * 1024 / 1e6, resident * 1024 / 1e6
