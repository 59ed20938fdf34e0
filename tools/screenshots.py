"""Make the pictures in docs/images from the real window. The argument "gif" makes only the animation."""

import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

from regviz import app
from regviz.lessons.reading import find_lesson, read_lesson
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene, first_scene
from regviz.scene.settings import Settings
from regviz.scene.view import View, with_home_bounds
from regviz.studies.workspaces import WORKSPACES
from regviz.ui.shell.export.animation import Animation, Recorder
from regviz.ui.shell.export.figure import ALL_PANELS, Figure
from regviz.ui.shell.window import MainWindow
from regviz.ui.widgets.theme import THEMES

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
MOST_GIF_BYTES = 1_500_000
NOISY = Scene.generated(Recipe(noise=0.7, flipped=0.05, seed=3), Settings(degree=5))


def save(window: MainWindow, name: str) -> None:
    # The window has fitted itself to the screen.
    window.showNormal()
    window.resize(1366, 768)
    while True:
        QTimer.singleShot(300, (loop := QEventLoop()).quit)
        loop.exec()
        if window.model.is_idle:
            break
    # A focus ring would suggest that its control matters.
    if (focused := window.focusWidget()) is not None:
        focused.clearFocus()
    window.grab().save(str(IMAGES / f"{name}.png"))
    window.close()


def save_animation() -> None:
    """Write the GIF that opens the README: the opening scene's boundary and geometry while λ grows."""
    scene, size = first_scene(), (1000, 470)
    view = replace(with_home_bounds(View(), scene), picked=("boundary", "geometry"))
    with Figure(scene, view, THEMES["light"], ALL_PANELS, size) as figure:
        values = Animation("lam", 1e-4, 0.1, frames=34).values(scene, size)
        [gif] = Recorder(figure, "lam", values, "gif").wait()
    if len(gif) > MOST_GIF_BYTES:
        sys.exit(f"The animation takes {len(gif):,} bytes, which is more than {MOST_GIF_BYTES:,}.")
    (IMAGES / "sweep.gif").write_bytes(gif)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    app.application(screen=False)
    save_animation()
    if sys.argv[1:] == ["gif"]:
        return
    for name in WORKSPACES:
        window = app.open_window(first_scene() if name == "explore" else NOISY, language="en")
        window.model.enter_workspace(name)
        save(window, name)
    save(app.open_window(first_scene(), language="zh_CN"), "explore.zh_CN")
    window = app.open_window(first_scene(), language="en")
    window.model.lesson.start(read_lesson(find_lesson("sparsity")), 2)
    save(window, "lesson")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["REGVIZ_HOME"]:
        main()
