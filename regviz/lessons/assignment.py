"""Turning a lesson into an *assignment*: the same steps, with nothing that tells an answer."""

from __future__ import annotations

import hashlib
import json
from dataclasses import replace

import numpy as np

from regviz.core.text import InputError, Text
from regviz.lessons.lesson import Exercise, Lesson, LessonStep, Question


def without_answers(lesson: Lesson) -> Lesson:
    """Return the lesson as an assignment.

    It has no answers, explanations, outcomes or solutions. Goals and the claims beside a question or a task
    are left out too, since a goal such as "degree == 3" is itself the solution.
    """
    steps = tuple(map(_step_without_answer, lesson.steps))
    return replace(lesson, steps=steps, assignment=lesson.assignment or assignment_id(lesson))


def _step_without_answer(step: LessonStep) -> LessonStep:
    stage = replace(step.stage, claims=())
    if question := step.question:
        return replace(step, stage=stage, question=Question(question.ask, question.choices, None, {}, stage))
    if exercise := step.exercise:
        return replace(step, stage=stage, exercise=Exercise(exercise.ask, (), {}, stage))
    return step


def assignment_id(lesson: Lesson) -> str:
    """Return a hash of what the lesson asks: each question and task, its step's number and its scene.

    A hand-in carries this id. No answer goes into it, so none can be found by trying them all, and a teacher
    may correct an answer or a goal after setting the homework.
    """
    digest = hashlib.sha256()
    for index, step in enumerate(lesson.steps):
        if step.prompt is None:
            continue
        scene, settings = step.stage.scene, step.stage.scene.settings
        penalty = [settings.penalty, settings.held, float(settings.strength)] if settings.regularized else []
        choices = step.question.choices if step.question else ()
        asked = [index, step.prompt.ask, choices, settings.degree, scene.loss_name, penalty]
        digest.update(json.dumps(asked, sort_keys=True).encode())
        # The last digits of a preset's points may differ between computers.
        with np.errstate(over="ignore"):
            digest.update(scene.train.as_rows().astype("<f4").tobytes())
    return digest.hexdigest()[:16]


def check_gradable(lesson: Lesson) -> None:
    """Raise InputError unless the lesson has a question or a task, together with its answer."""
    if lesson.assignment is not None:
        raise InputError(Text("This is an assignment, with no answers. Use the lesson that it came from."))
    if not any(step.prompt for step in lesson.steps):
        raise InputError(Text("This lesson has no question and no task."))


def telling_steps(lesson: Lesson) -> list[int]:
    """Return the numbers of the steps that open with the scene of another step's answer or solution."""
    outcomes = [step.outcome.scene for step in lesson.steps if step.outcome.scene != step.stage.scene]
    return [number for number, step in enumerate(lesson.steps, 1) if step.stage.scene in outcomes]
