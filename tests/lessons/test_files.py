import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from regviz.core.text import InputError
from regviz.lessons.facts import Condition
from regviz.lessons.lesson import Lesson, LessonStep, Stage, in_language
from regviz.lessons.reading import is_lesson_file, parse_lesson, read_lesson
from regviz.lessons.writing import encode_lesson
from regviz.scene.generators import CURVE_RECIPE
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import View
from regviz.studies.solution import SolveRequest, solve
from tests.scenes import clean_moons

SAVED = Path(__file__).parent / "saved" / "version_1.toml"
TEXT = SAVED.read_text(encoding="utf-8")


def test_the_saved_file_of_version_1_opens_whole():
    lesson = read_lesson(SAVED)
    first, second, third = lesson.steps
    assert [in_language(lesson.title, each) for each in ("zh_CN", "fr")] == ["一个角", "A corner"]
    assert first.stage.scene.fit_options().items() >= {"degree": 1, "penalty": "l1", "budget": 1.5}.items()
    assert (second.stage.scene, second.stage.view.picked) == (first.stage.scene, ("boundary", "geometry"))
    assert (second.question.answer, second.question.then.scene.settings.penalty) == (1, "l2")
    assert (second.question.then.view.show_ghost, third.stage.view.show_ghost) == (True, False)
    assert (third.stage.scene.settings.off, third.exercise.solution.scene.settings.strength) == ((2,), 0.001)


def test_the_example_in_the_manual_is_a_lesson():
    manual = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")
    task = parse_lesson(re.search("```toml(.*?)```", manual, re.DOTALL)[1], "").steps[1].exercise
    assert task.goal[0].holds(solve(SolveRequest(task.solution.scene, View())), View())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_file_opens_as_editors_save_it(tmp_path, encoding):
    (path := tmp_path / "mine.txt").write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    assert is_lesson_file(path)
    assert read_lesson(path).steps == read_lesson(SAVED).steps


def scenes():
    edited = (
        clean_moons().added([9, 9], 1, as_test=False).with_fit_options(penalty="elastic", mix=0.2, off=[1])
    )
    curve = Scene.generated(CURVE_RECIPE, Settings(degree=20, belief="smooth", loss="squared"))
    own = replace(edited, recipe=None, axis_names=('"a"', "密度"), class_names=("x", "y"))
    return [clean_moons(), edited, curve, own, Scene(), replace(curve, recipe=None)]


@pytest.mark.parametrize("scene", scenes())
def test_a_written_step_comes_back(scene):
    step = LessonStep(
        {"zh_CN": "步"}, {"en": 'a "b" \\ {lambda}'}, Stage(scene, View(picked=("lift",))), r"\lambda"
    )
    lesson = Lesson("", {"en": "T"}, (*read_lesson(SAVED).steps, step))
    *before, again = parse_lesson(encode_lesson(lesson).decode(), "").steps
    assert again == step
    assert [each.outcome.scene for each in before] == [each.outcome.scene for each in lesson.steps[:-1]]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("degree = 2", "degree = 99", "Step 3, fit: degree"),
        ("degree = 2", 'degree = "two"', "Step 3, fit.degree"),
        ("highlight =", "hihglight =", "Step 1, hihglight"),
        ('"boundary", "geometry"', '"boundry"', "Step 1, panels"),
        ("{w1}", "{__class__}", "Step 1, text: There is no number"),
        ('"mistakes == 0"', '"__import__(1) == 0"', "Step 3, task: goal"),
        ("answer = 2", "answer = 3", "Step 2, question: answer"),
        ("[1, 0, -1]", "[1, 0, 5]", "Step 3, data: point 2"),
        ("[1, 0, -1]", "[nan, 0, 1]", "Step 3, data: point 2"),
        ('preset = "irrelevant"', 'preset = "../other.toml"', "Step 1, data: preset"),
        ("count = 80", "count = 1000000000", "Step 1, data.count"),
        ("\\min_w", "\\frac{", "Step 1, formula"),
        ("\\min_w", "\\def\\a{\\a\\a}\\a", "Step 1, formula"),
        ("\\min_w", "\\norm{w}", "Step 1, formula"),
        ('title = "Round it off"', "", "Step 2, title"),
        ("show = {", "knobs.no.such = 1\nshow = {", "Step 2, knobs"),
        ("version = 1", "version = 2", "newer regviz"),
        ("[[step]]", "[[step]", "line 5"),
    ],
)
def test_a_fault_is_named_by_step_and_field(old, new, message):
    with pytest.raises(InputError, match=re.escape(message)):
        parse_lesson(TEXT.replace(old, new, 1), "")


@settings(max_examples=200)
@given(
    st.integers(0, len(TEXT)),
    st.integers(0, 3),
    st.text(max_size=3) | st.sampled_from(["-", "inf", "9e99", "[]"]),
)
def test_any_edit_gives_a_lesson_or_a_message(at, cut, patch):
    try:
        outcome = parse_lesson(TEXT[:at] + patch + TEXT[at + cut :], "").steps
    except InputError as error:
        outcome = str(error)
    assert outcome


def test_conditions_compare_the_numbers_of_the_fit():
    solution = solve(SolveRequest(clean_moons(), View()))
    true = ["zeros == 6", "nonzero<4", "lambda == 5e-3", "w6 < -10", "push4 <= lambda", "mistakes == 7"]
    false = ["zeros != 6", "w99 == 0", "support >= 0", "train_error > test_error"]
    assert [Condition.parse(each).holds(solution, View()) for each in true + false] == [True] * 6 + [
        False
    ] * 4


@pytest.mark.parametrize(("ordinals", "pair"), [([1, 2], (1, 2)), ([3, 1], (0, 1))])
def test_a_pair_counts_weights_from_1_and_then_a_penalised_intercept(ordinals, pair):
    text = f"""
        title = "T"
        [[step]]
        title = "S"
        fit = {{ degree = 1, penalize_intercept = true }}
        show = {{ pair = {ordinals} }}
    """
    lesson = parse_lesson(text, "")
    assert lesson.steps[0].stage.view.plane_view.pair == pair
    assert tomllib.loads(encode_lesson(lesson).decode())["step"][0]["show"]["pair"] == ordinals
