"""The changes to a step that the lesson editor makes. Each function returns a new step."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Literal

from regviz.lessons.facts import Condition
from regviz.lessons.lesson import Exercise, LessonStep, Question, Stage

PromptKind = Literal["none", "question", "task"]


def prompt_kind(step: LessonStep) -> PromptKind:
    """Return whether the step has a question, a task or neither."""
    if step.question:
        return "question"
    return "task" if step.exercise else "none"


def with_prompt_kind(step: LessonStep, kind: PromptKind) -> LessonStep:
    """Return the step with a new prompt of this kind, which keeps the texts and the outcome of the old."""
    ask = step.prompt.ask if step.prompt else {}
    explanation = step.prompt.explanation if step.prompt else {}
    outcome = step.outcome if step.prompt else replace(step.stage, claims=())
    step = replace(step, question=None, exercise=None)
    if kind == "question":
        return replace(step, question=Question(ask, ({}, {}), 0, explanation, outcome))
    if kind == "task":
        return replace(
            step, exercise=Exercise(ask, (Condition("mistakes", "==", 0.0),), explanation, outcome)
        )
    return step


def with_prompt(step: LessonStep, **changes: Any) -> LessonStep:
    """Return the step with these fields of its question or task changed."""
    if step.question:
        return replace(step, question=replace(step.question, **changes))
    return replace(step, exercise=step.exercise and replace(step.exercise, **changes))


def with_outcome(step: LessonStep, outcome: Stage) -> LessonStep:
    """Return the step with this stage as what its answer shows, or as its solution."""
    return with_prompt(step, then=outcome) if step.question else with_prompt(step, solution=outcome)


def with_stage(step: LessonStep, stage: Stage) -> LessonStep:
    """Return the step with this opening stage. Where its outcome did not differ from it, that follows."""
    before, outcome = step.stage, step.outcome
    if (outcome.scene, outcome.view) == (before.scene, before.view):
        outcome = replace(stage, claims=outcome.claims)
    elif (outcome.view.picked, outcome.view.highlight) == (before.view.picked, before.view.highlight):
        view = replace(outcome.view, picked=stage.view.picked, highlight=stage.view.highlight)
        outcome = replace(outcome, view=view)
    return with_outcome(replace(step, stage=stage), outcome)


def without_choice(step: LessonStep, index: int) -> LessonStep:
    """Return the step without this choice of its question. The right answer stays the same, if it is left."""
    assert step.question is not None
    choices = step.question.choices[:index] + step.question.choices[index + 1 :]
    answer = step.question.answer or 0
    return with_prompt(step, choices=choices, answer=answer - 1 if answer >= max(index, 1) else answer)
