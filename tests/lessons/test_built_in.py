"""What holds of every built-in lesson. The claims that need a panel's study have files of their own."""

import json
import subprocess
import sys

import pytest

from regviz.lessons.facts import PLACEHOLDER, value_of
from regviz.lessons.lesson import Bookmark
from regviz.lessons.reading import built_in, read_lesson
from regviz.studies.solution import SolveRequest, solve
from regviz.ui.shell.export.figure import Figure
from regviz.ui.shell.language import LANGUAGES, set_language
from regviz.ui.shell.workspaces import shown_panels
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.theme import BODY, THEMES

LESSONS = {name: read_lesson(path) for name, path in built_in().items()}
STEPS = [
    pytest.param(Bookmark(lesson, index), id=f"{name}-{index + 1}")
    for name, lesson in LESSONS.items()
    for index in range(len(lesson.steps))
]


def solved(stage):
    return solve(SolveRequest(stage.scene, stage.view))


def passages(step):
    """Each with the stage that is on screen beside it."""
    yield from [(step.title, step.stage), (step.text, step.stage)]
    if prompt := step.question or step.exercise:
        yield from [(prompt.ask, step.stage), (prompt.explanation, step.outcome)]
    yield from [(choice, step.stage) for choice in (step.question.choices if step.question else ())]


def test_the_command_lists_ten_lessons_of_five_to_fifteen_steps():
    command = [sys.executable, "-c", "from regviz.cli import main; main(['lessons', '--json'])"]
    listed = {each["name"]: each["steps"] for each in json.loads(subprocess.check_output(command))}
    assert listed == {name: len(lesson.steps) for name, lesson in LESSONS.items()}
    assert len(listed) == 10
    assert all(5 <= count <= 15 for count in listed.values())


@pytest.mark.parametrize("mark", STEPS)
def test_every_claim_holds_and_every_task_can_be_solved(mark):
    step = mark.step
    for stage in (step.stage, step.outcome):
        solution = solved(stage)
        assert [str(claim) for claim in stage.claims if not claim.holds(solution, stage.view)] == []
    if step.exercise:
        met = [
            all(goal.holds(solved(stage), stage.view) for goal in step.exercise.goal)
            for stage in (step.stage, step.outcome)
        ]
        assert met == [False, True]


@pytest.mark.parametrize("mark", STEPS)
def test_both_languages_quote_the_same_live_numbers_and_each_has_a_value(mark):
    for words, stage in [(mark.lesson.title, None), *passages(mark.step)]:
        assert words.keys() == LANGUAGES.keys()
        english, chinese = (set(PLACEHOLDER.findall(words[language])) for language in LANGUAGES)
        assert english == chinese
        assert [name for name in english if value_of(name, solved(stage), stage.view) is None] == []


@pytest.mark.parametrize("mark", STEPS)
def test_every_step_draws_with_nothing_cut_off(qapp, mark):
    try:
        for language, revealed in (("en", False), ("zh_CN", bool(mark.step.question or mark.step.exercise))):
            set_language(language)
            shown = Bookmark(mark.lesson, mark.index, revealed)
            with Figure(
                shown.stage.scene, shown.stage.view, THEMES["light"], None, (1366, 768), bookmark=shown
            ) as figure:
                figure.wait()
                board, passage = figure.widget, figure.widget.strip.passage
                assert (figure.fault, shown_panels(figure.model.scene, figure.model.view)) == (
                    None,
                    list(shown.stage.view.picked),
                )
                assert passage.document().size().height() <= passage.height()
                assert passage.document().defaultFont().pixelSize() >= BODY
                assert all(each.fitting_size() for each in board.findChildren(Sentence) if each.isVisible())
    finally:
        set_language("en")


@pytest.mark.parametrize("name", ["logistic", "risks", "curves", "priors", "selection"])
def test_a_lesson_has_a_task_and_predictions_whose_answers_change_place(name):
    steps = LESSONS[name].steps
    assert any(step.exercise for step in steps)
    assert len({step.question.answer for step in steps if step.question}) >= 2
