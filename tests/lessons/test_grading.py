"""Assignments, hand-ins, grading, and the check of a lesson."""

import csv
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from regviz.cli import main
from regviz.lessons import hand_in
from regviz.lessons.assignment import assignment_id, telling_steps, without_answers
from regviz.lessons.checking import lesson_faults
from regviz.lessons.lesson import Lesson, LessonStep, Stage
from regviz.lessons.marks import GradedFile, Mark, mark_task, marks_csv, marks_table
from regviz.lessons.reading import built_in, parse_lesson, read_lesson
from regviz.lessons.writing import encode_lesson
from regviz.model import grading
from regviz.model.homework import Homework
from regviz.scene.scene import first_scene
from regviz.scene.view import View, with_home_bounds

SAVED = Path(__file__).parent / "saved" / "version_1.toml"
TEXT = SAVED.read_text(encoding="utf-8")
LESSON = read_lesson(SAVED)
TASK = LESSON.steps[2]


def edited(*replacements):
    text = TEXT
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return text


def handed_in(name="Ann", choice=1, scene=None):
    homework = Homework(without_answers(LESSON))
    homework.choose(1, choice)
    homework.record_stage(2, replace(TASK.stage, scene=scene or TASK.outcome.scene))
    return homework.signed(name)


def test_an_assignment_does_not_depend_on_any_answer():
    other = edited(
        ("answer = 2", "answer = 1"),
        ("It is {w2}.", "Secret."),
        ('penalty = "l2" }, claims = ["zeros == 0"]', "degree = 5 }"),
        ("mistakes == 0", "degree == 4"),
        ("does it", "is secret"),
        ("solution.fit.lambda = 0.001", "solution.data.points = [[0, 0, 1]]"),
        ("show = { ghost", 'claims = ["zeros == 1"]\nshow = { ghost'),
    )
    data = encode_lesson(without_answers(LESSON))
    assert encode_lesson(without_answers(parse_lesson(other, ""))) == data
    assert not any(word in data for word in (b"answer", b"explanation", b"then", b"solution", b"goal"))


@pytest.mark.parametrize(
    "change", [("still be 0", "be 1"), ("seed = 2", "seed = 3"), ('"Yes", "No"', '"No", "Yes"')]
)
def test_a_lesson_that_asks_something_else_is_another_assignment(change):
    assert assignment_id(parse_lesson(edited(change), "")) != assignment_id(LESSON)


@pytest.mark.parametrize("name", built_in())
def test_a_built_in_lesson_is_written_whole_and_its_solutions_get_full_marks(name):
    lesson = read_lesson(built_in()[name])
    again = parse_lesson(encode_lesson(lesson).decode(), name)
    assert assignment_id(again) == assignment_id(lesson)
    assignment = parse_lesson(encode_lesson(without_answers(lesson)).decode(), name)
    for step, read, assigned in zip(lesson.steps, again.steps, assignment.steps, strict=True):
        assert read.opening_texts == assigned.opening_texts == step.opening_texts
        for stage, read_stage in ((step.stage, read.stage), (step.outcome, read.outcome)):
            assert read_stage.scene.all_points == stage.scene.all_points
            assert read_stage.scene.fitted().objective == stage.scene.fitted().objective
            assert (read_stage.view.picked, read_stage.view.highlight) == (
                stage.view.picked,
                stage.view.highlight,
            )
            assert (read_stage.view.bounds, read_stage.claims) == (stage.view.bounds, stage.claims)
        if step.exercise:
            assert hand_in.task_changes(assigned, assigned.stage) is None
            assert mark_task(step, hand_in.task_changes(assigned, read.outcome)) == Mark(1)


def test_a_written_lesson_holds_only_changes_and_one_point_to_a_line():
    scenes = [first_scene().with_fit_options(lam=lam) for lam in (1, 0.1, 0.01)]
    view = with_home_bounds(View(picked=("boundary",)), scenes[0])
    steps = tuple(LessonStep({"en": "S"}, {"en": "Text"}, Stage(scene, view)) for scene in scenes)
    lines = encode_lesson(Lesson("", {"en": "T"}, steps)).decode().splitlines()
    assert len(lines) < 30
    assert lines[-4:] == ["[[step]]", 'title = "S"', 'text = "Text"', "fit = { lambda = 0.01 }"]
    assert b"\n  [0.5, 0.5, 1.0],\n" in encode_lesson(LESSON)


def test_a_step_that_opens_with_a_solution_is_noticed():
    lesson = parse_lesson(TEXT + '[[step]]\ntitle = "S"\nfit.lambda = 0.001', "")
    assert (telling_steps(LESSON), telling_steps(lesson)) == ([], [4])


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (("zeros == 1", "zeros == 2"), "Step 1: The claim “zeros == 2” is false: zeros = 1."),
        (("zeros == 0", "zeros == 2"), "Step 2: After the answer, the claim"),
        (("lambda = 0.001", "lambda = 5"), "Step 3: The solution misses the goal “mistakes == 0”"),
        (("mistakes == 0", "mistakes >= 0"), "Step 3: The goal is met before"),
        (("{w1}", "{w9}"), "Step 1: The live number {w9} has no value"),
        (("Now the region", r"$\\nonsense x$ region"), "is not a formula"),
    ],
)
def test_the_check_reports_a_fault(tmp_path, capsys, change, fault):
    (path := tmp_path / "bad.toml").write_text(edited(change), encoding="utf-8")
    assert (main(["lessons", "--check", str(SAVED)]), main(["lessons", "--check", str(path)])) == (0, 2)
    assert fault in capsys.readouterr().err


def test_inline_formulas_count_towards_the_limits():
    heavy = " ".join(f"${'{' * 7}{'x' * 15}{letter}{'}' * 7}$" for letter in "abcdef")
    (fault,) = lesson_faults(parse_lesson(edited(("Now the region", heavy)), ""))
    assert "inline formulas may add up" in str(fault)


def test_a_task_is_not_met_on_other_points():
    easier = TASK.outcome.scene.added([5, 5], 1, as_test=True)
    changes = hand_in.decode_hand_in(handed_in(scene=easier)).scenes[3]
    assert str(mark_task(TASK, changes).note) == "The points are not those of the task."


def test_the_command_grades_a_folder(tmp_path):
    (folder := tmp_path / "class" / "late").mkdir(parents=True)
    files = {
        "a.handin": handed_in("李四"),
        "b.handin": handed_in(" 李 四", 0, TASK.stage.scene.configured(strength=2)),
        "c.handin": handed_in()[:-9],
        "d.handin": handed_in().replace(assignment_id(LESSON).encode(), b"0" * 16),
        "e.handin": b" " * (hand_in.MAX_BYTES + 1),
        "f.handin": handed_in("Bo").replace(b'"lambda":0.001', b'"degree":999'),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
    output = tmp_path / "marks.csv"
    arguments = ["grade", SAVED, folder.parent, folder / "a.handin", tmp_path / "lost", "-o", output]
    code = "import sys; from regviz.cli import main; sys.exit(main())"
    result = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, check=True)
    assert (len(result.stderr.splitlines()), output.read_bytes()[:3]) == (4, b"\xef\xbb\xbf")
    rows = {Path(row["File"]).stem: row for row in csv.DictReader(output.read_text("utf-8-sig").splitlines())}
    scores = {name: row["Score"] for name, row in rows.items()}
    assert scores == {"a": "2", "b": "0", "f": "1", "c": "", "d": "", "e": "", "lost": ""}
    notes = {"a": "2 hand-ins have", "b": "not met", "c": "damaged", "d": "another lesson", "e": "5 MB"}
    assert "Step 2: Chose 1, “Yes”." in rows["b"]["Notes"]
    assert all(note in rows[name]["Notes"] for name, note in notes.items())


def test_a_scene_that_takes_too_long_is_left_unmarked(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(grading, "MAX_SOLVE_SECONDS", 0)
    (path := tmp_path / "a.handin").write_bytes(handed_in())
    grader = grading.Grader(LESSON, [path, path], lambda step: ["Yes", "No"])
    qtbot.waitSignal(grader.finished).wait()
    assert [[mark.points for mark in file.marks.values()] for file in grader.files] == [[1, None]] * 2


@pytest.mark.parametrize("name", ["=1+1", "\t@SUM(A1)", "007", "1-2", "3E5", "TRUE", "-5"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    file = GradedFile(Path("a"), name, {2: Mark(1), 3: Mark(1)})
    rows = list(csv.reader(marks_csv(*marks_table(LESSON, [file])).decode("utf-8-sig").splitlines()))
    assert rows[1][0] == f"'{name.strip()}"


def test_answers_of_another_window_are_not_overwritten():
    first, second = (Homework(without_answers(LESSON), "Ann") for _ in range(2))
    for choice, homework in enumerate((first, second)):
        homework.choose(1, choice)
        homework.write()
    kept = [hand_in.decode_hand_in(path.read_bytes()).choices[2] for path in first.path.parent.iterdir()]
    assert sorted(kept) == [1, 2]
