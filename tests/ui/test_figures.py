"""What a figure states and leaves out, the export dialog, and animations."""

import re
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageSequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from regviz.cli import main
from regviz.core.text import InputError
from regviz.scene.conventions import lambda_unit
from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.scene import Scene, first_scene, first_table
from regviz.scene.settings import Settings
from regviz.scene.view import View, with_home_bounds
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import Legend
from regviz.ui.plotting.plot import Plot
from regviz.ui.shell.dialogs.figure import FigureDialog
from regviz.ui.shell.export.animation import Animation, Recorder
from regviz.ui.shell.export.figure import Figure
from regviz.ui.shell.export.page import PLOT_ALONE
from regviz.ui.shell.language import set_language
from regviz.ui.shell.workspaces import PANELS
from regviz.ui.widgets.instructions import (
    is_instruction,
    record_instructions,
    sentences_of,
    without_instructions,
)
from regviz.ui.widgets.theme import THEMES
from tests.ui.driver import wait_until
from tests.ui.test_every_panel import QUICK
from tools.translations import CATALOGUES, ROOT, translations

LIGHT = THEMES["light"]
SIZE = (720, 450)
SETTINGS = Settings(degree=2, penalty="l2", strength=0.0123)
CLASSES = Scene.generated(Recipe("overlapping", 12), SETTINGS)
CURVE = Scene.generated(CURVE_RECIPE, SETTINGS)
GESTURE = re.compile(r"\b(drag|click|press|hover|slide)\b|拖|点击|单击|按住|滑动|请", re.IGNORECASE)


@pytest.fixture
def language(request):
    set_language(request.param)
    yield
    set_language("en")


def legend_entries(figure):
    legends = [legend for legend in figure.page.findChildren(Legend) if not legend.visibleRegion().isEmpty()]
    return [entry for legend in legends for entry in legend.entries]


def shown_texts(figure):
    page = figure.page
    labels = [*page.findChildren(QLabel), *page.findChildren(QAbstractButton)]
    texts = [label.text() for label in labels if not label.visibleRegion().isEmpty()]
    texts += [plot.notice for plot in page.findChildren(Plot) if plot.isVisible()]
    return [text for text in texts + [entry[1] for entry in legend_entries(figure)] if text]


@pytest.mark.parametrize("language", ["en", "zh_CN"], indirect=True)
@pytest.mark.parametrize("name", PANELS)
def test_a_figure_states_lambda_names_its_classes_and_gives_no_instruction(name, language, monkeypatch):
    colours = set()
    draw_symbols = Canvas.symbols

    def record(canvas, positions, symbol, *more, **options):
        colours.add(symbol.fill)
        draw_symbols(canvas, positions, symbol, *more, **options)

    monkeypatch.setattr(Canvas, "symbols", record)
    scene = CLASSES if PANELS[name].needs.is_offered(CLASSES) else CURVE
    view = replace(with_home_bounds(View(), scene), options=QUICK)
    with Figure(scene, view, LIGHT, name, SIZE) as figure:
        figure.wait()
        figure.image()
        assert [text for text in shown_texts(figure) if GESTURE.search(text)] == []
        has_example = figure.widget.example is not None
        # Each compared fit states its own λ.
        stated = " ".join(shown_texts(figure)) if name == "compare" else figure.page.settings.text()
        assert ("λ = " if has_example or name == "compare" else "λ = 0.0123") in stated
        named = {getattr(entry[0], "fill", None) for entry in legend_entries(figure)}
        assert colours & {LIGHT.red, LIGHT.blue} <= named


def test_every_instruction_of_a_panel_can_be_left_out_in_every_language():
    paths = [*(ROOT / "regviz/ui/panels").rglob("*.py"), *(ROOT / "regviz/studies").rglob("*.py")]
    source = re.sub(r'"\s+"', "", "".join(path.read_text(encoding="utf-8") for path in paths))
    wrong = {}
    for template, translation in (item for file in CATALOGUES for item in translations(file).items()):
        if template in source and any(map(is_instruction, sentences_of(template))):
            record_instructions(template, translation)
            kept = [sentence for sentence in sentences_of(template) if not is_instruction(sentence)]
            if len(list(filter(None, sentences_of(without_instructions(translation))))) != len(kept):
                wrong[template] = translation
    assert wrong == {}


@pytest.mark.parametrize("name", ["boundary", "geometry"])
def test_a_bare_figure_is_the_plot_alone(name):
    with Figure(CLASSES, None, LIGHT, name, SIZE, style=PLOT_ALONE) as figure:
        figure.wait()
        assert shown_texts(figure) == []
        assert figure.widget.plot.height() > 0.93 * SIZE[1]


def test_a_figure_shows_the_weight_that_the_window_shows(user):
    model, alone = user.model, []
    for lam in np.geomspace(1e-4, 0.05, 7):
        user.window.configure(lam=float(lam))
        user.settle()
        for source in (model, None):
            with Figure(model.scene, model.view, LIGHT, "geometry", SIZE, source) as figure:
                figure.wait()
                assert not figure.model.plane.is_easing
                is_same = figure.model.plane.axis_weights == model.plane.axis_weights
            assert is_same or source is None
        alone.append(is_same)
    # Otherwise this test would pass without the window's help.
    assert not all(alone)


def test_a_sweep_keeps_one_weight_on_the_axis_and_states_each_lambda():
    scene, seen = first_scene(), []
    values = Animation("lam", 1e-4, 0.1, 7).values(scene, SIZE)
    with Figure(scene, None, LIGHT, "geometry", SIZE) as figure:
        recorder = Recorder(figure, "lam", values, "png")
        recorder.progressed.connect(
            lambda: seen.append((figure.model.plane.axis_weights, figure.page.settings.text()))
        )
        assert len(set(recorder.wait())) == 7
    assert len({weights for weights, _ in seen}) == 1
    assert [float(text.split("= ")[-1]) for _, text in seen] == pytest.approx(
        np.geomspace(1e-4, 0.1, 7), 0.01
    )


def test_a_descent_is_recorded_step_by_step():
    values = Animation("step", 0, 99, 3).values(CLASSES, SIZE)
    assert values == [0, 9, 99]
    with Figure(CLASSES, None, LIGHT, "descent", SIZE) as figure:
        assert len(set(Recorder(figure, "step", values, "png").wait())) == 3


@pytest.mark.parametrize(
    ("animation", "size", "cause"),
    [
        (Animation("lam", 0, 1), SIZE, "above 0"),
        (Animation("lam", 1, 1), SIZE, "different"),
        (Animation("lam", 1, float("nan")), SIZE, "different"),
        (Animation("lam", 0.1, 1, 301), SIZE, "300 frames"),
        (Animation("degree", 1, 2.5), SIZE, "whole"),
        (Animation("degree", 1, 999), SIZE, "degree"),
        (Animation("step", 0, 10**9), SIZE, "at most"),
        (Animation("lam", 0.1, 1), (2001, 100), "pixels"),
        (Animation("lam", 1e-6, 1, 300), (1920, 1080), "pixels"),
    ],
)
def test_an_animation_past_a_limit_is_refused(animation, size, cause):
    with pytest.raises(InputError, match=cause):
        animation.values(CLASSES, size)


def open_dialog(user):
    user.keys("Ctrl+E")
    dialog = user.dialog(FigureDialog)
    user.choose(dialog.part, "boundary")
    return dialog


def preview_of(dialog):
    wait_until(lambda: not dialog.is_previewing)
    return dialog.preview.pixmap().toImage()


def test_the_preview_follows_every_choice(user):
    dialog = open_dialog(user)
    previews = [preview_of(dialog)]
    QTest.keyClicks(dialog.title.field, "<b>Mine")
    previews.append(preview_of(dialog))
    for button in (dialog.caption.check_box, dialog.legend, dialog.text_scale.buttons[1.5]):
        user.click(button)
        previews.append(preview_of(dialog))
    assert all(one != other for one, other in pairwise(previews))
    user.confirm(dialog.copy_button)
    page = user.window.exporter.figure.page
    assert (page.title.text(), page.width()) == ("<b>Mine", 480)
    user.settle()


def start_degree_sweep(user, kind, path):
    dialog = open_dialog(user)
    user.choose(dialog.animated, "degree")
    dialog.ends[1].clear()
    QTest.keyClicks(dialog.ends[1], "x")
    assert not dialog.save_button.isEnabled()
    dialog.ends[1].clear()
    QTest.keyClicks(dialog.ends[1], "3")
    user.click(dialog.kind.buttons[kind])
    for side, pixels in zip(dialog.sides, (480, 300), strict=True):
        side.setValue(pixels)
    user.confirm(dialog.save_button)
    user.name_file(path)


def test_a_sweep_is_saved_as_a_looping_gif(user, tmp_path):
    scene = user.scene
    start_degree_sweep(user, "gif", tmp_path / "sweep")
    user.settle()
    assert (user.message, user.scene) == ("Saved sweep.gif.", scene)
    with Image.open(tmp_path / "sweep.gif") as gif:
        assert (gif.size, gif.n_frames, gif.info["loop"]) == ((480, 300), 3, 0)
        assert {frame.convert("RGB").getpixel((0, 0)) for frame in ImageSequence.Iterator(gif)} == {
            (255,) * 3
        }


def test_numbered_frames_replace_no_file(user, tmp_path):
    (tmp_path / "a").write_text("mine")
    start_degree_sweep(user, "svg", tmp_path / "a.svg")
    user.settle()
    assert sorted(path.name for path in (tmp_path / "a (2)").iterdir()) == [f"a-00{n}.svg" for n in (1, 2, 3)]


def test_cancel_stops_an_animation_and_writes_nothing(user, tmp_path):
    user.window.exporter.save_animation("boundary", SIZE, Animation("lam", 1e-4, 1), tmp_path / "a.gif")
    wait_until(lambda: user.message == "Drawing frame 2 of 48…")
    user.click(user.window.banners.shown[0].buttons["Cancel"])
    assert (user.window.exporter.figure, user.message) == (None, "")
    assert not (tmp_path / "a.gif").exists()


def render(*arguments):
    return main(["render", "--size", "480x300", *map(str, arguments)])


def test_the_command_writes_a_gif_or_numbered_frames(tmp_path):
    sweep = ["--panel", "boundary", "--sweep", "lambda=1e-5:0.1", "--frames", 3]
    assert render(*sweep, "-o", tmp_path / "a.gif") == render(*sweep, "--bare", "-o", tmp_path / "b.png") == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "a.gif",
        "b-001.png",
        "b-002.png",
        "b-003.png",
    ]
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.n_frames == 3


@pytest.mark.parametrize(
    ("arguments", "cause"), [([], "for a sweep"), (["--sweep", "step=0:9"], "no descent")]
)
def test_the_command_says_why_it_cannot_animate(tmp_path, capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        render("--panel", "boundary", *arguments, "-o", tmp_path / "a.gif")
    assert cause in capsys.readouterr().err


def test_a_sweep_of_lambda_is_stated_in_the_convention():
    unit = lambda_unit("ng", CLASSES)
    # Ng's penalty is λ/(2m) times the sum of the squares.
    assert Animation("lam", 1, 100, 3, unit).values(CLASSES, SIZE) == pytest.approx(
        np.array([1, 10, 100]) / 24
    )


def test_the_dialog_names_the_panels_of_a_table_as_the_window_does(start):
    user = start(first_table())
    user.keys("Ctrl+E")
    dialog = user.dialog(FigureDialog)
    assert {"Predictions", "Weights"} <= {dialog.part.itemText(row) for row in range(dialog.part.count())}
    dialog.reject()
