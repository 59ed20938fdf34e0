"""What differs between Windows, macOS and Linux: consoles, code pages, fonts, keys and opening files."""

import io
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent, QImage

from regviz import app, cli
from regviz.lessons.reading import built_in
from regviz.ui.shell.file_open_events import FileOpenEvents
from tests.ui.driver import User, wait_until

ROOT = Path(__file__).parents[1]
ROWS = "0,0,a\n1,1,b\n2,0,a\n1,3,b\n"


@pytest.fixture
def user(qapp):
    user = User.at_new_window()
    yield user
    user.leave()


@pytest.mark.parametrize("code_page", ["cp1252", "cp936"])
def test_piped_output_is_utf_8_under_any_code_page(tmp_path, monkeypatch, code_page):
    (table := tmp_path / "t.csv").write_text(f"花萼长度,Größe,c\n{ROWS}", encoding="utf-8")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(pipe := io.BytesIO(), code_page))
    assert cli.main(["lessons"]) == cli.main(["fit", str(table), "--degree=2"]) == 0
    printed = pipe.getvalue().decode("utf-8")
    assert [text for text in ("λ", "花萼长度", "Größe", "u₁²") if text not in printed] == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["absent.csv"], "no such file"), (["a.csv", "b.csv"], "b.csv"), (["--degree", "99"], "degree")],
)
def test_with_no_console_the_window_opens_and_says_what_is_wrong(qapp, monkeypatch, arguments, cause):
    users = []
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(app, "run", lambda window: users.append(User(window)) or 0)
    cli.main(arguments)
    [user] = users
    message = user.message
    user.leave()
    assert cause in message


def test_a_file_that_the_finder_sends_is_opened(user, qapp, tmp_path):
    (table := tmp_path / "花 1.csv").write_text(f"x,y,c\n{ROWS}")
    FileOpenEvents(qapp, user.window)
    qapp.postEvent(qapp, QFileOpenEvent(QUrl.fromLocalFile(table)))
    wait_until(lambda: user.window.files.document.source == table, seconds=20)
    assert len(user.scene.train) == 4


def test_no_shortcut_is_a_character_typed_with_altgr(user):
    keys = [key.toString() for action in user.window.menus.actions.values() for key in action.shortcuts()]
    assert [key for key in keys if "Ctrl" in key and "Alt" in key] == []


@pytest.mark.parametrize("keys", ["Ctrl+G, 2", "Ctrl+G, Ctrl+2"])
def test_a_lesson_starts_from_the_keyboard(user, keys):
    user.keys(keys)
    assert user.model.lesson.bookmark.lesson.name == list(built_in())[1]


RENDER_TWO_NAMES = """
import sys
from pathlib import Path
from PySide6.QtGui import QFontDatabase
from regviz.cli import main

for name in ("花萼长度", "花瓣长度"):
    table = Path(sys.argv[1], "t.csv")
    table.write_text(f"{name},y,c\\n{sys.argv[2]}", encoding="utf-8")
    for kind in ("png", "svg", "pdf"):
        main(["render", str(table), "--panel=boundary", "--size=720x450", f"-o{table.parent / name}.{kind}"])
families = QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese)
print(any(not family.startswith("Regviz") for family in families))
"""


def test_names_that_the_bundled_fonts_lack_are_drawn_with_the_systems(qapp, tmp_path):
    """The two names differ in a character that is not bundled. If it were left out, they would look alike."""
    command = [sys.executable, "-c", RENDER_TWO_NAMES, tmp_path, ROWS]
    if subprocess.check_output(command, cwd=ROOT, text=True).strip() == "False":
        pytest.skip("this system has no Chinese font")

    def outlines(name):
        paths = ElementTree.parse(tmp_path / f"{name}.svg").findall(".//*[@aria-label]")
        return [path.get("d") for path in paths]

    def embedded_fonts(name):
        return set(re.findall(rb"/FontName /(?:\w+\+)?(\S+)", (tmp_path / f"{name}.pdf").read_bytes()))

    assert QImage(str(tmp_path / "花萼长度.png")) != QImage(str(tmp_path / "花瓣长度.png"))
    assert outlines("花萼长度") != outlines("花瓣长度")
    assert any(b"Regviz" not in font for font in embedded_fonts("花萼长度"))
