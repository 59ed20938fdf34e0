import shutil
import subprocess
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from regviz.files.scenes import read_scene
from regviz.lessons.reading import read_lesson
from regviz.ui.widgets.labels import Label
from tests.scenes import clean_moons
from tests.ui.driver import wait_until

SAVED = Path(__file__).parents[1] / "lessons" / "saved" / "version_1.toml"


def begin(user):
    user.window.files.open(SAVED)
    user.settle()
    return user.window.board.strip


def said(user):
    user.settle()
    return user.window.board.strip.accessibleDescription()


def test_a_step_picks_panels_and_quotes_live_numbers(user):
    begin(user)
    assert [name for name, panel in user.window.board.panels.items() if panel.isVisible()] == [
        "boundary",
        "geometry",
    ]
    assert (
        f"The budget is 1.5, and λ = {user.model.fit.lam:.3g}. Markup such as <i>this</i> or {{0, 1}}"
        in said(user)
    )
    user.type(user.controls.budget.field, "0.7")
    assert "The budget is 0.7" in said(user)
    user.keys("Home")
    assert "The budget is 1.5" in said(user)


def test_a_clicker_runs_the_whole_lesson(user):
    begin(user)
    seen = []
    for key in ["PgDown"] * 5 + ["PgUp"] * 5:
        user.keys(key)
        seen.append((user.model.lesson.bookmark.index, user.model.lesson.bookmark.revealed))
    forth = [(1, False), (1, True), (2, False), (2, True), (2, True)]
    assert seen == [*forth, (2, False), (1, False), (0, False), (0, False), (0, False)]


@pytest.mark.parametrize(("key", "verdict"), [("1", "Not quite"), ("2", "Right")])
def test_a_prediction_comes_before_the_reveal(user, key, verdict):
    begin(user)
    user.keys("PgDown")
    assert "Predict." in said(user)
    assert user.model.fit.penalty_name == "l1"
    user.keys(key)
    assert said(user).startswith(verdict)
    assert user.model.fit.penalty_name == "l2"


def test_a_task_is_checked_once_the_user_has_done_it(user):
    strip = begin(user)
    for _ in range(3):
        user.click(strip.next)
        user.settle()
    user.type(user.controls.lam.field, "0.9")
    assert "Your turn" in said(user)
    user.type(user.controls.lam.field, "0.002")
    assert said(user) == "Done! λ = 0.002 does it."
    user.type(user.controls.lam.field, "5")
    assert said(user) == "Done! λ = 0.002 does it."
    assert any("no longer fit" in label.text() for label in strip.findChildren(Label))
    assert strip.next.text() == "Finish"
    user.click(strip.next)
    assert (user.model.lesson.bookmark, user.scene) == (None, clean_moons())


def test_the_users_scene_survives_a_lesson(user, own_home, tmp_path):
    user.window.files.document.save(path := tmp_path / "mine.regviz")
    user.click(user.editor, (1.6, 1.05))
    user.settle()
    scene, view = user.scene, user.model.view
    strip = begin(user)
    assert user.message == "Your own scene comes back when you leave the lesson."
    assert not user.window.isWindowModified()
    user.keys("PgDown")
    wait_until(lambda: list(own_home.glob("autosave/*.regviz")))
    assert read_scene(user.window.files.autosave.copy.path)[0] == scene
    user.keys("Ctrl+S")
    user.name_file(tmp_path / "step")
    assert read_scene(path)[0] == clean_moons()
    user.click(strip.leave)

    assert (user.scene, user.model.view, user.window.isWindowModified()) == (scene, view, True)
    assert not strip.isVisible()
    user.keys("Ctrl+Z")
    assert user.scene == clean_moons()


def test_saving_in_a_lesson_suggests_a_name_of_its_own(user, tmp_path):
    user.window.save(path := tmp_path / "mine.regviz")
    begin(user)
    user.keys("Ctrl+S")
    user.accept_suggested_name()
    assert read_scene(tmp_path / "version_1-step-1.regviz")[0] == user.scene
    assert (read_scene(path)[0], user.window.isWindowModified()) == (clean_moons(), False)


def test_the_users_scene_is_unsaved_once_a_lesson_has_replaced_its_file(user, tmp_path):
    user.window.save(path := tmp_path / "mine.regviz")
    begin(user)
    user.window.save(path)
    user.keys("Ctrl+W")
    assert (user.scene, user.window.isWindowModified()) == (clean_moons(), True)


@pytest.mark.parametrize("projector", [False, True])
def test_a_number_field_gives_the_keyboard_back_after_enter(user, projector):
    user.window.set_projector(projector)
    begin(user)
    user.keys("PgDown")
    scene = user.scene
    user.type(user.controls.budget.field, "0.3")
    assert user.scene.settings.strength == 0.3
    user.keys("Home")
    assert user.scene == scene
    user.type(user.controls.budget.field, "nonsense")
    user.keys("2")
    assert said(user).startswith("Right")


LIVE_CHOICES = """
title = "T"
[[step]]
title = "At {lambda}"
fit.lambda = 0.25
question.ask = "What then?"
question.choices = ["Above {lambda}", "In {x}"]
question.answer = 1
question.explanation = "It is {lambda}."
question.then.fit.lambda = 0.5
"""


def test_titles_and_choices_quote_live_numbers(user, tmp_path):
    (path := tmp_path / "live.toml").write_text(LIVE_CHOICES)
    user.window.files.open(path)
    user.settle()
    strip = user.window.board.strip
    assert [button.text() for button in strip.choices[:2]] == ["1  Above 0.25", "2  In {x}"]
    assert strip.accessibleName() == "At 0.25"
    user.keys("1")
    assert said(user) == "Right: Above 0.25. It is 0.5."
    if shutil.which("pdftotext"):
        user.menu("handout")
        user.name_file(tmp_path / "handout")
        wait_until(lambda: user.window.lessons.handout is None)
        text = subprocess.check_output(["pdftotext", tmp_path / "handout.pdf", "-"], text=True)
        assert ("{lambda}" in text, text.count("Above 0.25")) == (False, 2)


def test_a_faulty_lesson_is_explained_and_changes_nothing(user, tmp_path):
    (path := tmp_path / "bad.toml").write_text('title = "T"\n[[step]]\ntitle = "S"\nfit.degree = 99')
    user.window.files.open(path)
    assert "Step 1, fit: degree" in user.message
    assert (user.scene, user.model.lesson.bookmark) == (clean_moons(), None)


def test_a_teacher_writes_saves_and_plays_a_lesson(start, tmp_path):
    user = start()
    user.keys("Ctrl+K")
    composer = user.window.lessons.composer
    QTest.keyClicks(composer.text, "Now {nothing} is 0.")
    user.model.set_strength("lam", 0.1)
    user.confirm(composer.add)
    user.confirm(composer.save)
    assert "Step 1, text" in composer.message.text()
    user.window.close()

    user = start()
    user.menu("compose")
    composer = user.window.lessons.composer
    composer.steps.setCurrentRow(0)
    assert composer.text.toPlainText() == "Now {nothing} is 0."
    composer.text.setPlainText("Now {zeros} are 0.")
    user.confirm(composer.save)
    user.name_file(tmp_path / "mine")
    assert [step.stage.scene.settings.strength for step in read_lesson(tmp_path / "mine.toml").steps] == [
        0.005,
        0.1,
    ]
    user.confirm(composer.play)
    assert said(user) == "Now 6 are 0."


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler is not installed")
def test_a_handout_has_every_step_with_its_figure(user, tmp_path):
    begin(user)
    user.menu("handout")
    user.name_file(tmp_path / "handout")
    wait_until(lambda: user.window.lessons.handout is None)
    text = subprocess.check_output(["pdftotext", tmp_path / "handout.pdf", "-"], text=True)
    assert all(words in text for words in ("A corner", "budget is 1.5", "Answer: No", "One solution"))
    assert text.count("Decision boundary") == 5


def test_a_lesson_with_a_formula_beyond_a_limit_opens_with_a_message(user, tmp_path):
    path = tmp_path / "tower.toml"
    path.write_text(
        f"version = 1\ntitle = 'T'\n[[step]]\ntitle = 'S'\ntext = 'x'\nformula = '{'{' * 12}x{'}' * 12}'\n"
    )
    user.window.lessons.open(path)
    assert user.model.lesson.bookmark.lesson.steps[0].formula.startswith("{{")
    assert user.message == "Step 1: a formula cannot be typeset, since groups may be nested at most 8 deep."
