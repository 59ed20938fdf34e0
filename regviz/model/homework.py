"""A student's answers to an assignment, kept on disk so that they can stop and resume.

The file is a hand-in in regviz's own folder. It is named by the assignment's id and by a hash of the
student's name, so students who share a computer never see each other's answers. If it holds something that
this window did not read or write, such as another window's answers, it is renamed and never overwritten.
"""

from __future__ import annotations

import hashlib
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from regviz.core.text import InputError, Text
from regviz.lessons import hand_in
from regviz.lessons.hand_in import HandIn, blank_hand_in, encode_hand_in
from regviz.lessons.lesson import Lesson, Stage, in_language
from regviz.lessons.marks import comparable_name
from regviz.model.storage import fingerprint, home_folder, unused_path, write_atomically


def answers_path(assignment: Lesson, student: str) -> Path:
    """Return the file that keeps this student's answers to the assignment."""
    digest = hashlib.sha256(comparable_name(student).encode()).hexdigest()[:16]
    return home_folder() / "homework" / f"{assignment.assignment}-{digest}{hand_in.SUFFIX}"


class Homework:
    """A student's work on an assignment. `answers` is its present state. Methods take a step's index, from 0.

    Until the `student` is known, nothing is read or written.
    """

    def __init__(self, assignment: Lesson, student: str = "") -> None:
        assert assignment.assignment is not None
        self.assignment = assignment
        self.student = student
        self.path = answers_path(assignment, student)
        blank = blank_hand_in(assignment.assignment, in_language(assignment.title, "en"))
        self.answers = self.blank = replace(blank, name=student[: hand_in.MAX_NAME])
        # The fingerprint of the file, if this window may overwrite it.
        self._on_disk: bytes | None = None
        if student:
            with suppress(InputError):
                on_disk = fingerprint(self.path)
                self.answers = hand_in.read_hand_in(self.path, assignment.assignment)
                self._on_disk = on_disk
        self._written = self.answers

    @property
    def has_answers(self) -> bool:
        return bool(self.answers.choices or self.answers.scenes)

    @property
    def index(self) -> int:
        """The index of the step at which the student stopped."""
        return min(self.answers.step, len(self.assignment.steps)) - 1

    def unanswered(self) -> list[int]:
        """Return the numbers of the steps whose question or task has no answer yet."""
        answered = self.answers.choices.keys() | self.answers.scenes.keys()
        steps = enumerate(self.assignment.steps, 1)
        return [number for number, step in steps if step.prompt and number not in answered]

    def choice(self, index: int) -> int | None:
        """Return the index of the student's choice at this step, or None."""
        choice = self.answers.choices.get(index + 1)
        return None if choice is None else choice - 1

    def stage(self, index: int) -> Stage:
        """Return this step's stage as the student left it."""
        step = self.assignment.steps[index]
        if (changes := self.answers.scenes.get(index + 1)) is not None:
            with suppress(InputError):
                return hand_in.task_stage(step, changes)
        return step.stage

    def choose(self, index: int, choice: int) -> None:
        """Record the index of the student's choice at this step."""
        self.answers = replace(self.answers, choices={**self.answers.choices, index + 1: choice + 1})

    def record_stage(self, index: int, stage: Stage) -> None:
        """Record that the student is at this step, and their scene if the step has a task."""
        step = self.assignment.steps[index]
        scenes = {number: changes for number, changes in self.answers.scenes.items() if number != index + 1}
        if step.exercise and (changes := hand_in.task_changes(step, stage)) is not None:
            scenes[index + 1] = changes
        self.answers = replace(self.answers, step=index + 1, scenes=scenes)

    def replace_answers(self, answers: HandIn) -> None:
        """Go on from these answers. The next write renames the file with the present ones."""
        self.answers = answers
        self._on_disk = None

    def signed(self, name: str) -> bytes:
        """Record the student's name, and return the file to hand in. Raise InputError if it is too large."""
        self.answers = replace(self.answers, name=name)
        data = encode_hand_in(self.answers)
        hand_in.check_size(len(data))
        return data

    def write(self) -> None:
        """Write the answers if they have changed. Raise InputError if that fails."""
        if self.answers == self._written or not self.student:
            return
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if fingerprint(self.path) not in (self._on_disk, None):
                self.path.rename(unused_path(self.path.parent, self.path.stem, hand_in.SUFFIX))
        except OSError as error:
            message = Text(
                "{path} could not be written: {reason}.", path=str(self.path), reason=error.strerror
            )
            raise InputError(message) from None
        self._on_disk = write_atomically(self.path, encode_hand_in(self.answers))
        self._written = self.answers
