"""Finding the faults that only show when a lesson's scenes are solved, such as a false claim."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from regviz.core.text import InputError, Text
from regviz.lessons.facts import Condition, is_fact, value_of
from regviz.lessons.formula_limits import FormulaLimitError
from regviz.lessons.formulas import formula_fault, formula_size, inline_faults
from regviz.lessons.lesson import Lesson, LessonStep, LocalizedText
from regviz.lessons.markup import INLINE_FORMULA, live_names
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep
from regviz.studies.solution import Solution, SolveRequest, solve

_MOST_TRIED_FORMULAS = 300
_FALSE_CLAIM = Text("The claim “{condition}” is false: {values}.")
_FALSE_LATER_CLAIM = Text("After the answer, the claim “{condition}” is false: {values}.")
_MISSED_GOAL = Text("The solution misses the goal “{condition}”: {values}.")


@dataclass(frozen=True)
class SolveScenesRequest(StudyRequest[list[Solution]]):
    """Solve each of the scenes, so that a lesson can be checked in the background."""

    scenes: tuple[Scene, ...]

    def run(self) -> Iterator[StudyStep[list[Solution]]]:
        yield StudyStep([solve(SolveRequest(scene, View())) for scene in self.scenes])


def lesson_faults(lesson: Lesson) -> Iterator[Text]:
    """Solve every step, and yield each fault with the number of its step."""
    for number, step in enumerate(lesson.steps, 1):
        for fault in step_faults(step, step.stage.solution, step.outcome.solution):
            yield Text("Step {number}: {fault}", number=number, fault=fault)


def check_formula_limits(lesson: Lesson) -> None:
    """Raise InputError if a formula among the first few hundred is too slow to typeset."""
    for number, formula in islice(_formulas(lesson), _MOST_TRIED_FORMULAS):
        try:
            formula_size(formula)
        except FormulaLimitError as error:
            message = Text("Step {number}: a formula cannot be typeset, since {limit}.")
            raise InputError(message.given(number=number, limit=error.limit)) from None
        except InputError:
            # Text between two dollar signs need not be a formula.
            continue


def _formulas(lesson: Lesson) -> Iterator[tuple[int, str]]:
    """Yield each formula, inline or not, with the number of its step."""
    for number, step in enumerate(lesson.steps, 1):
        if step.formula:
            yield number, step.formula
        for text in (*step.opening_texts, *([step.prompt.explanation] if step.prompt else [])):
            for version in text.values():
                yield from ((number, formula) for formula in INLINE_FORMULA.findall(version))


def step_faults(step: LessonStep, opening: Solution, outcome: Solution) -> Iterator[Text]:
    """Yield what is false or missing in this step, given the fits of its stage and of its outcome."""
    yield from _false_conditions(step.stage.claims, opening, step.stage.view, _FALSE_CLAIM)
    if step.formula and (fault := formula_fault(step.formula)):
        yield fault
    for text in step.opening_texts:
        yield from _text_faults(text, opening, step.stage.view)
    if step.prompt is None:
        return
    choices = step.question.choices if step.question else ()
    if not all(any(text.values()) for text in (step.prompt.ask, *choices)):
        yield Text("The question, the task or a choice has no text.")
    if not step.has_answer:
        return
    yield from _false_conditions(step.outcome.claims, outcome, step.outcome.view, _FALSE_LATER_CLAIM)
    yield from _text_faults(step.prompt.explanation, outcome, step.outcome.view)
    if step.exercise:
        yield from _false_conditions(step.exercise.goal, outcome, step.outcome.view, _MISSED_GOAL)
        if all(condition.holds(opening, step.stage.view) for condition in step.exercise.goal):
            yield Text("The goal is met before the student has done anything.")


def missed_goals(goal: tuple[Condition, ...], solution: Solution, view: View) -> Iterator[Text]:
    """Yield a description of each condition of the goal that this solved scene does not meet."""
    return _false_conditions(goal, solution, view, Text("“{condition}” is not met: {values}."))


def _false_conditions(
    conditions: tuple[Condition, ...], solution: Solution, view: View, message: Text
) -> Iterator[Text]:
    for condition in conditions:
        if not condition.holds(solution, view):
            names = [side for side in (condition.left, condition.right) if isinstance(side, str)]
            values = {name: value_of(name, solution, view) for name in names}
            listed = [
                f"{name} = {'–' if value is None else f'{value:.6g}'}" for name, value in values.items()
            ]
            yield message.given(condition=str(condition), values=", ".join(listed))


def _text_faults(text: LocalizedText, solution: Solution, view: View) -> Iterator[Text]:
    for name in live_names(text):
        if is_fact(name) and value_of(name, solution, view) is None:
            yield Text("The live number {name} has no value in this scene.", name=f"{{{name}}}")
    faults = (fault for version in text.values() for fault in inline_faults(version).values())
    yield from {str(fault): fault for fault in faults if fault}.values()
