"""A lesson after it has been read.

In a file, a step may leave out whatever it shares with the step before. Here every step is complete, so any
of them can be shown on its own.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from regviz.lessons.facts import Condition
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.studies.solution import Solution, SolveRequest, solve

# One text in one or more languages, keyed by a language code such as "en" or "zh_CN".
LocalizedText = dict[str, str]


def in_language(text: LocalizedText, language: str) -> str:
    """Return the text in this language, or else in English, or else in any language that it has."""
    return text.get(language) or text.get("en") or next(iter(text.values()), "")


@dataclass(frozen=True)
class Stage:
    """A scene and a view that a lesson puts on screen. `claims` are conditions that its fit should meet."""

    scene: Scene
    view: View
    claims: tuple[Condition, ...] = ()

    @cached_property
    def solution(self) -> Solution:
        """The fit of this scene, so that its numbers can be quoted while another scene is on screen."""
        return solve(SolveRequest(self.scene, self.view))


@dataclass(frozen=True)
class Question:
    """A multiple-choice question. `answer` is the index of the right choice, or None in an assignment.

    Once the answer is revealed, the window shows the stage `then` and the `explanation`.
    """

    ask: LocalizedText
    choices: tuple[LocalizedText, ...]
    answer: int | None
    explanation: LocalizedText
    then: Stage


@dataclass(frozen=True)
class Exercise:
    """A request to change the scene until every condition of `goal` holds. A lesson file calls it a task.

    `solution` is one stage that meets the goal. In an assignment the goal is empty.
    """

    ask: LocalizedText
    goal: tuple[Condition, ...]
    explanation: LocalizedText
    solution: Stage


@dataclass(frozen=True)
class LessonStep:
    """One page of a lesson. `formula` is LaTeX. A step may have a question or an exercise, but not both."""

    title: LocalizedText
    text: LocalizedText
    stage: Stage
    formula: str = ""
    question: Question | None = None
    exercise: Exercise | None = None

    @property
    def prompt(self) -> Question | Exercise | None:
        """The step's question or exercise, if it has either."""
        return self.question or self.exercise

    @property
    def has_answer(self) -> bool:
        """Whether there is an answer or a solution to reveal. An assignment has none."""
        if self.question:
            return self.question.answer is not None
        return bool(self.exercise and self.exercise.goal)

    @property
    def opening_texts(self) -> list[LocalizedText]:
        """The texts that are shown before the answer is revealed."""
        asks = [self.prompt.ask] if self.prompt else []
        return [self.title, self.text, *asks, *(self.question.choices if self.question else ())]

    @property
    def outcome(self) -> Stage:
        """The stage that is shown once the answer or the solution is revealed, if the step has either."""
        if self.question:
            return self.question.then
        if self.exercise:
            return self.exercise.solution
        return self.stage


@dataclass(frozen=True)
class Lesson:
    """A sequence of steps. `name` is the name of a built-in lesson, or the stem of the lesson's file.

    `assignment` is set if the lesson was exported as homework, without its answers. It is the id that the
    students' hand-ins carry.
    """

    name: str
    title: LocalizedText
    steps: tuple[LessonStep, ...]
    assignment: str | None = None


@dataclass(frozen=True)
class Bookmark:
    """A place in a lesson.

    `revealed` is True once the step's question is answered or its exercise is done. `guess` is the index of
    the choice that the user gave, if any.
    """

    lesson: Lesson
    index: int = 0
    revealed: bool = False
    guess: int | None = None

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    @property
    def can_reveal(self) -> bool:
        """Whether the step has an answer or a solution that is still hidden."""
        return self.step.has_answer and not self.revealed

    @property
    def is_at_end(self) -> bool:
        """Whether this is the last step, with nothing left to reveal."""
        return self.index + 1 == len(self.lesson.steps) and not self.can_reveal

    @property
    def stage(self) -> Stage:
        """The stage to show at this place."""
        return self.step.outcome if self.revealed else self.step.stage
