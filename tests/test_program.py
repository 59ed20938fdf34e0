"""The program as it is started: whole processes, and `regviz.show`."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

import regviz
from regviz.files.scenes import encode_scene
from regviz.scene.scene import first_scene
from regviz.scene.view import View
from tests.ui.driver import User

MAIN = str(Path(__file__).parents[1] / "main.py")
TABLE = "x,y,c\n0,0,0\n1,1,1\n2,0,0\n1,3,1\n"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def python(*arguments, cwd=None, screen="offscreen", **variables):
    hidden = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}
    environment = {name: value for name, value in os.environ.items() if name not in hidden} | variables
    environment |= {"QT_QPA_PLATFORM": screen} if screen else {}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", timeout=120
    )


def test_show_solves_what_fit_solves_and_follows_the_mouse(qapp):
    xy, targets = first_scene().train.inputs * [100, 1], first_scene().train.targets > 0
    options = {"degree": 4, "penalty": "l1", "budget": 6}
    user = User(regviz.show(xy, targets, **options))
    try:
        assert user.settle().objective == pytest.approx(regviz.fit(xy, targets, **options).objective)
        solved, viewport, start = [], user.editor.viewport(), user.editor.position_of(7)
        user.model.solved.connect(solved.append)
        QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=start)
        QTest.mouseMove(viewport, start + QPoint(9, 4))
        QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=start + QPoint(9, 4))
        assert user.settle() is solved[-1].fit
        assert user.editor.position_of(7) == start + QPoint(9, 4)
        assert np.array_equal(xy, first_scene().train.inputs * [100, 1])
    finally:
        user.leave()


@pytest.mark.parametrize(
    "options", [{"degree": 16}, {"lam": 1, "budget": 1}, {"scale": "z"}, {"targets": [1]}]
)
def test_show_refuses_what_fit_refuses(options):
    with pytest.raises(ValueError, match=r"degree|budget|scale|targets"):
        regviz.show(**options)


def test_fitting_loads_no_qt(tmp_path):
    (tmp_path / "t.csv").write_text(TABLE)
    script = "import sys, regviz.cli; regviz.cli.main(['fit', 't.csv']); print('PySide6' in sys.modules)"
    assert python("-c", script, cwd=tmp_path).stdout.endswith("False\n")


@linux_only
@pytest.mark.parametrize("variables", [{}, {"QT_QPA_PLATFORM": "xcb"}])
def test_with_no_display_it_says_so_in_one_line(variables):
    done = python(MAIN, screen=None, **variables)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "display" in done.stderr


def test_a_script_with_no_main_guard_gets_its_worker_and_exits_cleanly(tmp_path):
    (script := tmp_path / "lecture.py").write_text(
        "import regviz\n"
        "from PySide6.QtWidgets import QApplication\n"
        "window = regviz.show()\n"
        "study = window.model.studies['separation']\n"
        "while study.result is None: QApplication.processEvents()\n"
        "print(study.result.at(window.model.scene.settings.degree))\n"
    )
    done = python(script)
    assert (done.returncode, done.stdout, done.stderr) == (0, "True\n", "")


def test_a_script_may_still_change_the_scene_while_it_exits(tmp_path):
    (script := tmp_path / "lecture.py").write_text(
        "import atexit, regviz\n"
        "from PySide6.QtWidgets import QApplication\n"
        "window = regviz.show()\n"
        "while window.model.fit is None or window.model.queue.busy: QApplication.processEvents()\n"
        "atexit.register(window.configure, degree=2)\n"
    )
    done = python(script)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("broken", ["Editor.draw", "Editor.begin_gesture", "LiftPanel._show_sentence"])
def test_an_unexpected_exception_is_logged_and_shown_and_the_points_stay(own_home, broken):
    script = f"""
from PySide6.QtCore import QPoint, Qt, QTimer
from regviz import app
from regviz.ui.panels.points.editor import Editor
from regviz.ui.panels.lift.panel import LiftPanel
from PySide6.QtGui import QMouseEvent
window = app.show()
def spoil():
    {broken} = lambda *_: 1 / 0
    left, at = Qt.MouseButton.LeftButton, QPoint(60, 10).toPointF()
    press = QMouseEvent(QMouseEvent.Type.MouseButtonPress, at, at, left, left, Qt.KeyboardModifier.NoModifier)
    app.application().postEvent(window.editor.viewport(), press)
def finish():
    if window.banners.texts():
        print(len(window.model.scene.train) >= 60, window.banners.texts()[0])
        window.close()
QTimer.singleShot(100, spoil)
watch = QTimer(interval=100, timeout=finish)
watch.start()
raise SystemExit(app.run(window))
"""
    done = python("-c", script)
    assert done.returncode == 0
    assert done.stdout.startswith("True Something went wrong")
    assert str(own_home / "regviz.log") in done.stdout
    assert "ZeroDivisionError" in (own_home / "regviz.log").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "source", [[], ["t.csv", "--degree", "2", "--test", "t.csv"], ["s.regviz", "--lambda", "1"]]
)
def test_render_needs_no_screen(tmp_path, source):
    (tmp_path / "t.csv").write_text(TABLE)
    (tmp_path / "s.regviz").write_bytes(encode_scene(first_scene(), View()))
    options = ["-o", "out.PNG", "--size", "800x500", "--panel", "boundary", "--theme", "dark"]
    done = python(MAIN, "render", *source, *options, cwd=tmp_path, screen=None)
    image = QImage(str(tmp_path / "out.PNG"))
    assert (done.returncode, done.stderr, image.size().toTuple()) == (0, "", (800, 500))
    assert image.pixelColor(2, 2).lightness() < 50
    assert len({image.pixel(x, y) for x in range(0, 800, 9) for y in range(0, 500, 9)}) > 20


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["render", "-o", "out.gif"], ".png"),
        (["render", "-o", "no/such/out.png"], "could not be written"),
        (["render", "-o", "out.png", "--size", "99999x99999"], "8000"),
        (["render", "-o", "out.png", "--degree", "99"], "degree"),
        (["render", "-o", "out.png", "--x", "1"], "need a table"),
        (["render", "absent.csv", "-o", "out.png"], "no such file"),
        (["absent.csv"], "no such file"),
    ],
)
def test_bad_input_gets_status_2_and_one_line(tmp_path, arguments, cause):
    done = python(MAIN, *arguments, cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("ending", ["window.close()", "pass"])
def test_a_projected_window_can_be_destroyed_in_any_workspace(ending):
    script = f"""
import regviz, shiboken6
from tests.ui.driver import User
for name, front in (("tune", ()), ("train", ()), ("explore", ("yours", "zeros"))):
    user = User(window := regviz.show())
    window.model.update_view(layouts=window.model.view.layouts_with(front=front))
    window.set_projector(True)
    window.model.enter_workspace(name)
    user.settle()
    window.set_theme("dark")
    {ending}
    shiboken6.delete(window)
"""
    done = python("-c", script)
    assert (done.returncode, [line for line in done.stderr.splitlines() if "This plugin" not in line]) == (
        0,
        [],
    )


def test_the_program_exits_cleanly_with_a_vector_figure_on_the_clipboard():
    script = """
import regviz
from tests.ui.driver import User
user = User(regviz.show())
user.window.exporter.copy_figure("boundary", None, "svg")
user.settle()
print(user.message)
"""
    done = python("-c", script)
    assert (done.returncode, done.stdout) == (0, "The picture is on the clipboard.\n")
