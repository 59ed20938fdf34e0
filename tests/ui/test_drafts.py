"""The lesson that is being written is never lost."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from regviz.lessons.lesson import Lesson, LessonStep, Stage
from regviz.lessons.reading import read_lesson
from regviz.lessons.schema import MAX_STEPS, MAX_TEXT
from regviz.model.drafts import Draft
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.ui.shell.teaching.text import in_current_language


def add_step(user, text):
    user.window.activateWindow()
    assert QTest.qWaitForWindowActive(user.window)
    user.keys("Ctrl+K")
    composer = user.window.lessons.composer
    QTest.keyClicks(composer.text, text)
    QTest.keyClick(composer, Qt.Key.Key_Escape)


def texts(user):
    user.menu("compose")
    return [in_current_language(step.text) for step in user.window.lessons.composer.lesson.steps]


def other_drafts(user):
    user.window.menus.drafts.aboutToShow.emit()
    return [action for action in user.window.menus.drafts.actions() if action.isEnabled()]


def test_a_step_taken_from_an_enlarged_panel_can_be_saved(start, tmp_path):
    user = start()
    add_step(user, "one")
    user.model.update_view(highlight="boundary", maximised="lift", options={"no.such": 1, "balls.p": -5})
    add_step(user, "two")
    user.menu("dark")
    assert texts(user) == ["one", "two"]
    user.confirm(user.window.lessons.composer.save)
    user.name_file(tmp_path / "mine")
    assert read_lesson(tmp_path / "mine.toml").steps[1].stage.view.picked == ("lift",)
    user.window.close()
    assert texts(start()) == ["one", "two"]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ('[[step]]\ntitle = "S"\ntext = "kept"\npanels = ["lift"]\nhighlight = "boundary"', ["kept"]),
        ("step = []", []),
    ],
)
def test_drafts_of_the_first_release_open(user, own_home, steps, expected):
    (own_home / "lesson.toml").write_text(f'version = 1\ntitle = "Mine"\n{steps}')
    assert (texts(user), user.message) == (expected, "")
    assert user.window.lessons.composer.lesson_title.text() == "Mine"


def test_a_draft_may_exceed_the_limits_of_a_lesson():
    step = LessonStep({"en": "S"}, {"en": "x"}, Stage(Scene(), View(picked=("points",))))
    unfinished = replace(step, text={"en": "{nothing}" + "[" * 20 * MAX_TEXT}, formula=r"\frac{" * 50)
    draft = Draft(Lesson("lesson", {"en": "T"}, ()))
    draft.lesson = replace(draft.lesson, steps=(*[step] * MAX_STEPS, unfinished))
    draft.write()
    steps = Draft.read(draft.path).lesson.steps
    assert (len(steps), steps[-1].text, steps[-1].formula) == (
        MAX_STEPS + 1,
        unfinished.text,
        unfinished.formula,
    )


@pytest.mark.parametrize("content", [b'title = "Cut sho', b"\xff\xfe\x00"])
def test_a_draft_that_cannot_be_read_is_left_as_it_is(start, own_home, content):
    (path := own_home / "lesson.toml").write_bytes(content)
    user = start()
    add_step(user, "new")
    assert f"{path} cannot be read" in user.message
    user.window.close()
    assert (texts(start()), path.read_bytes()) == (["new"], content)


def test_two_windows_keep_both_of_their_drafts(start):
    first, second = start(), start()
    add_step(first, "first")
    add_step(second, "second")
    first.window.close()
    second.window.close()
    third = start()
    latest = texts(third)
    [other] = other_drafts(third)
    other.trigger()
    assert sorted([latest, texts(third)]) == [["first"], ["second"]]


def test_quitting_asks_if_the_draft_cannot_be_written(user, own_home, tmp_path):
    # A folder is in the way of the first file, and a file in the way of the others.
    (own_home / "lesson.toml").mkdir()
    (own_home / "drafts").touch()
    add_step(user, "kept")
    user.menu("dark")
    user.menu("quit")
    assert "could not be written" in user.message
    user.answer("Save")
    user.name_file(tmp_path / "mine")
    assert read_lesson(tmp_path / "mine.toml").steps[0].text == {"en": "kept"}
    assert not user.window.isVisible()


def test_removing_or_retaking_a_step_can_be_undone(user):
    add_step(user, "one")
    add_step(user, "two")
    user.window.configure(degree=5)
    composer = user.window.lessons.compose()
    before = composer.lesson
    for button in (composer.retake, composer.remove, composer.remove):
        user.confirm(button)
    assert composer.lesson.steps == ()
    for _ in range(3):
        user.confirm(composer.undo)
    assert (composer.lesson, composer.undo.isEnabled()) == (before, False)
