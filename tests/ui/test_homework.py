"""Writing a lesson in the window, setting it as homework, answering it and grading it."""

import csv
import shutil
import subprocess
from pathlib import Path

import pytest
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from regviz.lessons.assignment import without_answers
from regviz.lessons.checking import lesson_faults
from regviz.lessons.reading import built_in, read_lesson
from regviz.lessons.writing import encode_lesson
from regviz.scene.view import View
from regviz.ui.shell.teaching.homework import NameDialog
from regviz.ui.shell.teaching.marks_dialog import MarksDialog
from regviz.ui.shell.teaching.text import rich_text
from regviz.ui.widgets.theme import THEMES
from tests.ui.driver import wait_until
from tests.ui.test_text_size import project

SAVED = Path(__file__).parents[1] / "lessons" / "saved" / "version_1.toml"


@pytest.fixture
def assignment(tmp_path):
    path = tmp_path / "set.toml"
    path.write_bytes(encode_lesson(without_answers(read_lesson(SAVED))))
    return path


def press_banner(user, text):
    [button] = [banner.buttons[text] for banner in user.window.banners.shown if text in banner.buttons]
    user.click(button)


def answer(user, choice, lam):
    user.keys("PgDown")
    user.keys(choice)
    user.keys("PgDown")
    user.settle()
    user.type(user.controls.lam.field, lam)
    user.settle()


def open_as(user, assignment, name):
    user.window.files.open(assignment)
    dialog = user.dialog(NameDialog)
    assert not dialog.confirm.isEnabled()
    user.settle()
    dialog.name.insert(name)
    user.confirm(dialog.confirm)


def hand_in(user, path):
    user.click(user.window.board.strip.next)
    user.confirm(user.dialog(NameDialog).confirm)
    user.name_file(path)


def test_a_task_is_written_checked_and_set_without_a_text_editor(user, tmp_path):
    user.window.configure(penalty="l1", lam=0.0001)
    own_scene = user.scene
    user.keys("Ctrl+K")
    composer = user.window.lessons.composer
    QTest.keyClicks(composer.text, "Now ")
    user.confirm(composer.insert_formula)
    QTest.keyClicks(composer.text, r"\frac{a}{b}")
    composer.text.moveCursor(composer.text.textCursor().MoveOperation.End)
    user.choose(composer.numbers, "lambda")
    assert composer.text.toPlainText() == r"Now $\frac{a}{b}${lambda}"

    user.confirm(composer.tabs.buttons[1])
    user.choose(composer.scene_page.panels[0], "path")
    user.confirm(composer.scene_page.claims.add)
    composer.scene_page.claims.rows[0].value.setText("99")
    wait_until(lambda: "The claim “zeros >= 99” is false" in composer.message.text())
    user.confirm(composer.scene_page.claims.rows[0].remove)

    page = composer.prompt_page
    user.confirm(composer.tabs.buttons[2])
    user.confirm(page.kind.buttons["task"])
    QTest.keyClicks(page.ask, "Leave no weight.")
    user.choose(page.goal.rows[0].name, "nonzero")
    wait_until(lambda: "The solution misses the goal “nonzero == 0”" in composer.message.text())
    user.confirm(composer.assign)
    assert composer.message.text() == "First correct the faults in these steps: 1."
    user.confirm(page.adjust)
    user.settle()
    user.type(user.controls.lam.field, "1")
    user.click(user.window.board.strip.next)
    wait_until(lambda: composer.message.text() == "No fault was found in this step.")
    assert user.scene == own_scene

    user.confirm(composer.assign)
    user.name_file(tmp_path / "mine")
    user.accept_suggested_name()
    lesson = read_lesson(tmp_path / "mine.toml")
    assert (lesson.steps[0].outcome.view.picked[0], list(lesson_faults(lesson))) == ("path", [])
    assert read_lesson(tmp_path / "mine-homework.toml").steps == without_answers(lesson).steps


def test_an_unfinished_question_is_kept_in_the_draft(start):
    user = start()
    user.keys("Ctrl+K")
    composer = user.window.lessons.composer
    page = composer.prompt_page
    for button in (composer.tabs.buttons[2], page.kind.buttons["question"], page.add_choice):
        user.confirm(button)
    QTest.keyClicks(page.choices[2].text, "third")
    page.choices[2].is_right.click()
    user.confirm(page.choices[0].remove)
    user.window.close()
    question = start().window.lessons.compose().lesson.steps[0].question
    assert (question.choices, question.answer) == (({"en": ""}, {"en": "third"}), 1)


def test_homework_is_answered_twice_and_graded(user, assignment, tmp_path):
    (folder := tmp_path / "class").mkdir()
    (folder / "photo.jpg").write_bytes(b"\xff\xd8")
    open_as(user, assignment, "张三")
    answer(user, "2", "0.002")
    assert "Done" not in user.window.board.strip.accessibleDescription()
    hand_in(user, folder / "a")
    open_as(user, assignment, "=1+1")
    answer(user, "1", "0.9")
    hand_in(user, folder / "b")

    user.menu("grade")
    user.name_file(SAVED)
    user.name_file(folder)
    dialog = user.dialog(MarksDialog)
    wait_until(dialog.save.isEnabled)
    user.confirm(dialog.save)
    user.name_file(tmp_path / "marks")
    rows = list(csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert [row[:2] for row in rows[1:]] == [["张三", "2"], ["'=1+1", "0"], ["", ""]]

    dialog.reject()
    user.window.files.open(folder / "a.handin")
    assert (user.scene.settings.strength, user.model.lesson.homework.choice(1)) == (0.002, 1)


def test_students_who_share_a_computer_see_only_their_own_answers(user, assignment):
    lesson = user.model.lesson
    open_as(user, assignment, "Ann")
    answer(user, "2", "0.002")
    user.window.files.open(assignment)
    assert (lesson.bookmark.index, lesson.homework.has_answers) == (0, False)
    user.dialog(NameDialog).reject()
    assert not lesson.is_running

    open_as(user, assignment, "Bo")
    assert (lesson.bookmark.index, lesson.homework.has_answers) == (0, False)
    answer(user, "1", "0.9")
    open_as(user, assignment, "Ann")
    assert (lesson.homework.choice(1), user.scene.settings.strength) == (1, 0.002)
    press_banner(user, "Start again")
    assert not lesson.homework.has_answers
    open_as(user, assignment, "Bo")
    assert (lesson.homework.choice(1), user.scene.settings.strength) == (0, 0.9)
    assert "cleared" not in user.message


def test_the_editor_names_the_panels_that_projector_mode_shows(user):
    user.keys("Ctrl+K")
    composer = user.window.lessons.composer
    user.confirm(composer.tabs.buttons[1])
    page = composer.scene_page
    user.choose(page.highlight, "lift")
    note = page.projector_note.text()
    user.confirm(composer.play)
    project(user)
    shown = [panel for panel in user.window.board.panels.values() if panel.isVisible()]
    assert [f"“{panel.title}”" in note for panel in shown] == [True, True]


def test_the_tabs_of_an_empty_editor_stay_in_place(user):
    composer = user.window.lessons.compose()
    user.settle()
    top = composer.tabs.y()
    user.confirm(composer.add)
    user.settle()
    assert composer.tabs.y() == top


def test_a_formula_beyond_a_limit_is_shown_as_it_was_typed(user, tmp_path):
    formula = "x^{" * 30 + "1" + "}" * 30
    (path := tmp_path / "f.toml").write_text(f"title = 'T'\n[[step]]\ntitle = 'S'\nformula = '{formula}'")
    user.window.files.open(path)
    user.settle()
    assert user.window.board.strip.passage.document().toPlainText().strip() == formula


def test_file_dialogs_start_beside_the_opened_assignment(user, assignment):
    open_as(user, assignment, "Ann")
    # A built-in lesson lies in the program's own folder, which is no place for users' files.
    user.window.lessons.open(built_in()["lift"])
    user.keys("Ctrl+O")
    dialog = user.dialog()
    assert Path(dialog.directory().path()) == assignment.parent
    dialog.reject()


def test_homework_resumes_in_a_window_that_was_never_closed(start, assignment):
    first = start()
    open_as(first, assignment, "Ann Li")
    answer(first, "2", "0.002")
    wait_until(lambda: b"0.002" in first.model.lesson.homework.path.read_bytes())
    second = start()
    open_as(second, assignment, "ann li")
    assert (second.model.lesson.bookmark.index, second.scene) == (2, first.scene)
    second.keys("Home")
    assert second.scene.settings.strength == 1
    second.keys("Ctrl+Z")
    second.keys("PgUp")
    assert [button.isChecked() for button in second.window.board.strip.choices[:2]] == [False, True]
    assert second.model.lesson.homework.unanswered() == []


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler is not installed")
def test_a_worksheet_has_no_answers(user, tmp_path):
    user.window.files.open(SAVED)
    user.menu("worksheet")
    user.name_file(tmp_path / "sheet")
    wait_until(lambda: user.window.lessons.handout is None)
    text = subprocess.check_output(["pdftotext", tmp_path / "sheet.pdf", "-"], text=True)
    assert (text.count("Your answer"), text.count("Decision boundary")) == (2, 3)
    assert not any(words in text for words in ("Answer:", "It is", "solution", "does it"))


@pytest.mark.parametrize("text", ["$5 and $10", "$5或$10", r"$\frac{$", "$ x $"])
def test_dollar_signs_that_hold_no_formula_stay_text(qapp, text):
    assert rich_text({"en": text}, None, View(), THEMES["light"]) == text


def test_an_inline_formula_is_drawn_in_the_strip(user, tmp_path):
    (path := tmp_path / "f.toml").write_text(
        "title = 'T'\n[[step]]\ntitle = 'S'\ntext = '$\\frac{a}{b} + w^2$'"
    )
    user.window.files.open(path)
    user.settle()
    passage = user.window.board.strip.passage
    image = passage.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    inked = [x for x in range(200) if any(image.pixelColor(x, y).value() < 100 for y in range(30))]
    assert "frac" not in passage.document().toPlainText()
    assert 30 < max(inked) < 90
