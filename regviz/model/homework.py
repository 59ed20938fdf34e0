"""A student's answers to an assignment, kept on disk so that they can stop and resume.

The file is a hand-in in regviz's own folder, named by the assignment's id. If it holds something that this
window did not read or write, such as another window's answers, it is renamed and never overwritten.
"""

from __future__ import annotations

from contextlib import suppress

from msgspec.structs import replace

from regviz.core.text import InputError, Text
from regviz.lessons import hand_in
from regviz.lessons.hand_in import HandIn, blank_hand_in, decode_hand_in, encode_hand_in
from regviz.lessons.lesson import Lesson, Stage, in_language
from regviz.model.storage import fingerprint, home_folder, unused_path, write_atomically


class Homework:
    """The work on one assignment. `answers` is its present state. Methods take a step's index, from 0."""

    def __init__(self, assignment: Lesson) -> None:
        assert assignment.assignment is not None
        self.assignment = assignment
        self.path = home_folder() / "homework" / f"{assignment.assignment}{hand_in.SUFFIX}"
        self.blank = blank_hand_in(assignment.assignment, in_language(assignment.title, "en"))
        self.answers = self.blank
        # The fingerprint of the file, if this window may overwrite it.
        self._on_disk: bytes | None = None
        with suppress(OSError, InputError):
            on_disk = fingerprint(self.path)
            self.answers = decode_hand_in(self.path.read_bytes())
            self._on_disk = on_disk
        self._written = self.answers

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
        if self.answers == self._written:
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
