"""Make the pictures in docs/images from the real window."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

from regviz import app
from regviz.lessons.reading import find_lesson, read_lesson
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene, first_scene
from regviz.scene.settings import Settings
from regviz.studies.workspaces import WORKSPACES
from regviz.ui.shell.window import MainWindow

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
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
    window.grab().save(str(IMAGES / f"{name}.png"))
    window.close()


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    app.application(screen=False)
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
