import shutil
import subprocess

import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication, QImage

from regviz.files.loading import TableRequest, load_table
from regviz.lessons.lesson import Bookmark, Lesson, LessonStep, Stage
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.ui.shell.dialogs.figure import FigureDialog
from regviz.ui.shell.export.figure import Figure
from regviz.ui.shell.workspaces import PANELS
from regviz.ui.widgets.theme import THEMES
from tests.scenes import clean_moons

needs_viewers = pytest.mark.skipif(
    not all(map(shutil.which, ["rsvg-convert", "pdftoppm"])), reason="librsvg and poppler are not installed"
)


def blocks(image, side=6):
    """The mean colour of each small square, which forgives only differences in anti-aliasing."""
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)[..., :3]
    rows, columns = image.height() // side, image.width() // side
    return pixels[: rows * side, : columns * side].reshape(rows, side, columns, side, 3).mean(axis=(1, 3))


@needs_viewers
@pytest.mark.parametrize("panel", [None, "lesson", *PANELS])
def test_other_viewers_draw_the_vectors_as_qt_draws_the_png(qapp, tmp_path, panel):
    scene = clean_moons()
    scene = Scene(scene.train, scene.test, scene.scale, axis_names=("密度 <&>", "size (µm)"))
    step = LessonStep(
        {"en": "A step"},
        {"en": "Words"},
        Stage(scene, View()),
        r"\frac{\partial E}{\partial w_1} = \sum_j w_j^2",
    )
    panel, mark = (None, Bookmark(Lesson("", {}, (step,)))) if panel == "lesson" else (panel, None)
    with Figure(scene, None, THEMES["light"], panel, (1440, 900), bookmark=mark) as figure:
        figure.wait()
        expected = blocks(figure.image())
        (tmp_path / "a.svg").write_bytes(svg := figure.encoded("svg"))
        (tmp_path / "a.pdf").write_bytes(pdf := figure.encoded("pdf"))
    subprocess.run(["rsvg-convert", "a.svg", "-o", "svg.png"], cwd=tmp_path, check=True)
    # Poppler snaps glyphs to whole pixels, so it draws larger.
    subprocess.run(["pdftoppm", "-r", "144", "-png", "-singlefile", "a.pdf", "pdf"], cwd=tmp_path, check=True)

    assert b"<image" not in svg
    assert b"/Subtype /Image" not in pdf
    for name, side in (("svg.png", 6), ("pdf.png", 12)):
        difference = np.abs(blocks(QImage(str(tmp_path / name)), side) - expected)
        assert difference.mean() < 1
        assert np.mean(difference > 50) < 1e-4


def test_a_figure_is_exported_at_the_chosen_size(user, tmp_path):
    user.keys("Ctrl+E")
    dialog = user.dialog(FigureDialog)
    user.choose(dialog.part, "geometry")
    dialog.sides[0].setValue(901)
    dialog.sides[1].setValue(777)
    user.confirm(dialog.save_button)
    user.name_file(tmp_path / "slide")
    user.settle()
    assert QImage(str(tmp_path / "slide.png")).size().toTuple() == (901, 777)
    assert user.message == "Saved slide.png."


def test_the_picture_and_the_formula_go_to_the_clipboard(user):
    user.keys("Ctrl+C")
    user.settle()
    assert QGuiApplication.clipboard().image().size().toTuple() == (1366, 768)
    user.menu("formula")
    assert QGuiApplication.clipboard().text().startswith(f"f = {user.model.fit.intercept:.10g}")


def test_points_and_weights_are_exported(user, tmp_path):
    for action in ("points_csv", "test_csv", "weights_csv"):
        user.menu(action)
        user.name_file(tmp_path / action)
    assert load_table(TableRequest(tmp_path / "points_csv.csv")).dataset.points == user.scene.train
    assert load_table(TableRequest(tmp_path / "test_csv.csv")).dataset.points == user.scene.test
    assert repr(user.model.fit.intercept) in (tmp_path / "weights_csv.csv").read_text(encoding="utf-8")


def test_with_no_fit_there_are_no_weights_to_export(start):
    user = start(Scene())
    user.menu("weights_csv")
    assert "no fit" in user.message
    assert not user.has_dialog()
