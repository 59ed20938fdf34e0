"""The real window on a virtual screen, driven by a real mouse and keyboard."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from regviz.ui.widgets.theme import THEMES
from tools.screen import about_process, virtual_screen, wait_for, workers_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs Xvfb")

THEME = THEMES["light"]
SYSTEM_LIBRARY = re.compile(
    r"(ld-linux.*|lib(c|m|dl|rt|pthread|util|resolv|nss_\w+|gcc_s|stdc\+\+|expat))\.so[.\d]+"
)


@pytest.fixture
def screen():
    with virtual_screen() as screen:
        yield screen


@pytest.fixture
def window(classroom, screen):
    with classroom.start(variables={"DISPLAY": screen.display}, stderr=subprocess.PIPE, text=True) as process:
        try:
            wait_for("the first picture", lambda: process.poll() is not None or screen.shows_fit())
            assert process.poll() is None, process.stderr.read()
            yield process
        finally:
            process.kill()


def xdotool(screen, *words):
    subprocess.run(["xdotool", *map(str, words)], env=os.environ | {"DISPLAY": screen.display}, check=True)


def worker_of(window):
    return wait_for("the worker process", lambda: workers_of(window.pid))[0]


def has_ended(process_id):
    return not about_process(process_id, "cmdline")


def gap_among_blue_points(screen):
    """Return an empty place in the editor, which lies above the shading."""
    # The rims of the editor's red points have a few pixels of the shading's colour.
    edge = np.percentile(screen.where(THEME.red_shade, step=4)[:, 1], 5) - 20
    red, blue = (pixels[pixels[:, 1] < edge] for pixels in map(screen.where, (THEME.red, THEME.blue)))
    spots = np.median(blue, axis=0).astype(int) + np.mgrid[-30:31:5, -30:31:5].reshape(2, -1).T
    room = np.linalg.norm(spots[:, None] - np.vstack([red, blue]), axis=2).min(axis=1)
    return spots[room.argmax()]


def test_a_click_adds_a_point_and_moves_the_fit(classroom, screen, window):
    def shading():
        return set(map(tuple, screen.where(THEME.red_shade, step=2)))

    before, (x, y) = shading(), gap_among_blue_points(screen)

    def is_red():
        return (screen.where(THEME.red) == [x, y]).all(axis=1).any()

    assert not is_red()
    xdotool(screen, "mousemove", x, y, "click", 1)
    wait_for("the new point", is_red)
    # The point lies on blue's side, so only a new fit can change the red shading.
    wait_for("the new fit", lambda: len(shading() ^ before) > 50)
    assert wait_for("the autosave copy", lambda: list(classroom.desk.glob("autosave/*.regviz")))
    assert (classroom.desk / "regviz.log").read_text() == ""


def test_it_loads_only_the_c_and_cpp_runtimes_and_expat_from_the_system(classroom, window):
    maps = about_process(window.pid, "maps")
    loaded = {Path(path) for path in re.findall(r"^\S+ r-xp [^/\n]*(/.*)$", maps, re.MULTILINE)}
    assert "libqxcb.so" in {path.name for path in loaded}
    foreign = [path.name for path in loaded if not path.is_relative_to(classroom.folder)]
    assert [name for name in foreign if not SYSTEM_LIBRARY.fullmatch(name)] == []


def test_quitting_is_clean_and_ends_the_worker(classroom, screen, window):
    worker = worker_of(window)
    # With no window manager, nothing else gives a window the keyboard.
    xdotool(screen, "search", "--onlyvisible", "--name", "regviz", "windowfocus", "--sync")
    xdotool(screen, "key", "ctrl+q")
    _, complaints = window.communicate(timeout=60)
    assert (window.returncode, complaints) == (0, "")
    assert has_ended(worker)
    assert (classroom.desk / "regviz.log").read_text() == ""


def test_the_worker_is_the_executable_and_ends_with_a_killed_window(classroom, window):
    worker = worker_of(window)
    assert about_process(worker, "cmdline") == f"{classroom.folder / 'regviz'}\0--worker\0"
    window.send_signal(signal.SIGKILL)
    assert wait_for("the worker to end", lambda: has_ended(worker))


def test_with_no_display_it_says_so_in_one_line(classroom):
    status, _, complaints = classroom.run()
    assert status == 2
    assert re.fullmatch(r"regviz: There is no display.*\n", complaints)
