"""The window in Chinese."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QLabel, QPushButton, QStyleOptionViewItem, QTreeView

from regviz.scene.scene import first_scene
from regviz.ui.shell.export.figure import Figure, default_size
from regviz.ui.shell.language import set_language, system_language
from regviz.ui.shell.workspaces import PANELS
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.theme import BODY, THEMES
from tests.scenes import clean_moons
from tests.ui.driver import wait_until
from tests.ui.test_export import blocks
from tests.ui.test_lessons import begin

LOCALE_VARIABLES = ("LANGUAGE", "LANG", "LC_ALL", "LC_MESSAGES")


def run(script, *arguments, **variables):
    """In a program of its own, since Qt reads the locale and the fonts only once."""
    environment = {name: value for name, value in os.environ.items() if name not in LOCALE_VARIABLES}
    return subprocess.check_output(
        [sys.executable, "-c", script, *arguments],
        env=environment | variables | {"PYTHONUTF8": "1"},
        cwd=Path(__file__).parents[2],
        encoding="utf-8",
    ).strip()


def first_menu(**variables):
    return run("import regviz; print(regviz.show().menuBar().actions()[0].text())", **variables)


def is_chinese(text):
    return any("一" <= character <= "鿿" for character in text)


def test_switching_keeps_the_scene_the_view_and_undo(user):
    user.click(user.editor, (1.6, 1.05))
    user.wheel(user.editor, (0, 0), 1)
    english = user.visit("price").sentence.text()
    before = user.scene, user.model.view
    user.menu("zh_CN")
    assert is_chinese(user.sentence("price"))
    assert (user.scene, user.model.view) == before
    assert user.window.menus.actions["undo"].text() == "撤销(&U)：添加样本点"
    user.menu("en")
    assert user.sentence("price") == english
    user.keys("Ctrl+Z")
    assert user.scene == clean_moons()


def test_switching_keeps_the_place_in_a_lesson(user):
    begin(user)
    for _ in range(2):
        user.keys("PgDown")
    user.menu("zh_CN")
    user.settle()
    assert (user.model.lesson.bookmark.index, user.model.lesson.bookmark.revealed) == (1, True)
    assert "答案：" in user.window.board.strip.accessibleDescription()
    user.menu("leave")
    assert user.scene == clean_moons()


@pytest.mark.parametrize(
    ("preferred", "language"),
    [
        (["zh-Hans-CN", "en-US"], "zh_CN"),
        (["de-DE", "zh-TW"], "zh_CN"),
        (["en-GB", "zh"], "en"),
        (["de"], "en"),
    ],
)
def test_the_first_of_the_systems_languages_that_regviz_has_is_chosen(monkeypatch, preferred, language):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda locale: preferred)
    assert system_language() == language


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep the language in their settings")
@pytest.mark.parametrize(
    ("variables", "menu"),
    [
        ({"LANGUAGE": "zh_CN", "LANG": "en_US.UTF-8"}, "文件(&F)"),
        ({"LANG": "zh_CN.UTF-8"}, "文件(&F)"),
        ({"LANG": "de_DE.UTF-8"}, "&File"),
    ],
)
def test_at_first_the_language_is_the_systems(variables, menu):
    assert first_menu(**variables) == menu


def test_the_choice_is_remembered(user):
    user.menu("zh_CN")
    assert first_menu(LANG="en_US.UTF-8") == "文件(&F)"


def test_two_lines_of_chinese_take_no_more_room_than_two_of_english(qtbot):
    qtbot.addWidget(sentence := Sentence("正则化\n惩罚项"))
    sentence.resize(sentence.sizeHint())
    assert sentence.fitting_size() == BODY


def test_qts_own_dialogs_follow(user, tmp_path):
    (tmp_path / "inner").mkdir()
    user.window.save(tmp_path / "a.regviz")
    user.menu("zh_CN")
    user.keys("Ctrl+O")
    dialog = user.dialog(QFileDialog)
    assert {button.text()[:2] for button in dialog.findChildren(QPushButton)} == {"打开", "取消"}
    assert [label.text() for label in dialog.findChildren(QLabel) if not is_chinese(label.text())] == []
    view = dialog.findChild(QTreeView)
    wait_until(lambda: view.model().rowCount(view.rootIndex()) == 2)
    types = set()
    for row in range(2):
        view.itemDelegate().initStyleOption(
            option := QStyleOptionViewItem(), view.model().index(row, 2, view.rootIndex())
        )
        types.add(option.text)
    assert types == {"文件夹", "regviz"}
    dialog.reject()


def test_a_faulty_lesson_is_explained_in_chinese(user, tmp_path):
    (path := tmp_path / "a.toml").write_text('version = 1\ntitle = "A"\n[[step]]\ntitel = "B"\n')
    user.menu("zh_CN")
    user.window.files.open(path)
    user.settle()
    assert user.message == "a.toml：第 1 步，titel：未知的字段 `titel`"


@pytest.mark.parametrize("curve", [False, True], ids=["classes", "curve"])
def test_every_panel_speaks_chinese_and_no_sentence_is_cut_off(user, curve):
    user.click(user.controls.data.kind.buttons["regression" if curve else "classes"])
    user.menu("zh_CN")
    user.window.resize(user.window.minimumSize())
    for name in [name for name, kind in PANELS.items() if kind.needs.is_offered(user.scene)]:
        assert is_chinese(user.visit(name).accessibleDescription()), name
        sentences = [each for each in user.window.findChildren(Sentence) if each.isVisible()]
        assert [each.text() for each in sentences if not each.fitting_size()] == []


WITH_NO_FONTS = """
import sys
from pathlib import Path
from PySide6.QtGui import QFontDatabase, QTextLayout
from PySide6.QtWidgets import QApplication
from regviz import app
from regviz.cli import main
from tests.scenes import clean_moons
from tools.translations import characters_in_use

window = app.open_window(clean_moons(), language="zh_CN")
window.menus.actions["open"].trigger()
aliases = {"Monospace", "Sans Serif", "Serif"}
assert set(QFontDatabase.families()) - aliases == {"Regviz Han", "Regviz Sans"}
text, boxes = "".join(characters_in_use()), 0
for font in {widget.font().key(): widget.font() for widget in QApplication.allWidgets()}.values():
    layout = QTextLayout(text, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    glyphs = [glyph for run in layout.glyphRuns() for glyph in run.glyphIndexes()]
    assert len(glyphs) > 500
    boxes += glyphs.count(0)
print(boxes)
for kind in ("png", "svg", "pdf"):
    main(["render", "--language=zh_CN", "--panel=geometry", "-o", str(Path(sys.argv[1], f"a.{kind}"))])
"""


def lettering(svg):
    paths = ElementTree.fromstring(svg).findall(".//*[@aria-label]")
    return {path.get("aria-label"): path.get("d") for path in paths if is_chinese(path.get("aria-label"))}


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler is not installed")
def test_with_no_system_fonts_there_are_no_empty_boxes(start, tmp_path):
    (settings := tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    assert run(WITH_NO_FONTS, tmp_path, FONTCONFIG_FILE=str(settings)) == "0"

    set_language("zh_CN")
    with Figure(first_scene(), None, THEMES["light"], "geometry", default_size("geometry")) as figure:
        figure.wait()
        usual_picture, usual_letters = blocks(figure.image()), lettering(figure.encoded("svg"))
    assert np.abs(blocks(QImage(str(tmp_path / "a.png"))) - usual_picture).max() < 50
    assert "约束与等高线" in usual_letters
    assert lettering((tmp_path / "a.svg").read_bytes()) == usual_letters
    printed = subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"], encoding="utf-8")
    assert {each for each in "".join(usual_letters) if is_chinese(each)} <= set(printed)
