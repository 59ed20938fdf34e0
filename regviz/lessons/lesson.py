"""A lesson as it is played. Every step is whole: none depends on the one before."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from regviz.lessons.facts import Condition
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.studies.solution import Solution, SolveRequest, solve

# A text, by language.
Words = dict[str, str]


def in_language(words: Words, language: str) -> str:
    """Else in English, else in whichever language there is."""
    return words.get(language) or words.get("en") or next(iter(words.values()), "")


@dataclass(frozen=True)
class Stage:
    """What is on screen. `claims` hold of its fit."""

    scene: Scene
    view: View
    claims: tuple[Condition, ...] = ()

    @cached_property
    def solution(self) -> Solution:
        """The fit of this scene, for quoting its numbers while another scene is on screen."""
        return solve(SolveRequest(self.scene, self.view))


@dataclass(frozen=True)
class Question:
    """`answer` counts from 0. Once it is revealed, `then` is on screen and `explanation` beside it."""

    ask: Words
    choices: tuple[Words, ...]
    answer: int
    explanation: Words
    then: Stage


@dataclass(frozen=True)
class Task:
    ask: Words
    goal: tuple[Condition, ...]
    explanation: Words
    solution: Stage


@dataclass(frozen=True)
class Step:
    title: Words
    text: Words
    stage: Stage
    formula: str = ""
    question: Question | None = None
    task: Task | None = None

    @property
    def outcome(self) -> Stage:
        """What the step leads to."""
        return self.question.then if self.question else self.task.solution if self.task else self.stage


@dataclass(frozen=True)
class Lesson:
    name: str
    title: Words
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Bookmark:
    """A place in a lesson. It is `revealed` once its question is answered, with `guess`, or its task done."""

    lesson: Lesson
    index: int = 0
    revealed: bool = False
    guess: int | None = None

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def is_at_end(self) -> bool:
        pending = (self.step.question or self.step.task) and not self.revealed
        return self.index + 1 == len(self.lesson.steps) and not pending

    @property
    def stage(self) -> Stage:
        return self.step.outcome if self.revealed else self.step.stage
