"""The hand-in: a small JSON file with a student's name and answers. docs/homework.md has the format."""

from __future__ import annotations

import codecs
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from regviz.core.text import InputError, Text
from regviz.files.tables.messages import excerpt
from regviz.files.tables.reading import read_bytes
from regviz.lessons.lesson import LessonStep, Stage
from regviz.lessons.schema import MAX_CHOICES, MAX_STEPS, MAX_TEXT, StageSpec
from regviz.lessons.staging import build_stage
from regviz.lessons.writing import stage_changes

SUFFIX = ".handin"
VERSION = 1
MAX_BYTES = 5_000_000
MAX_NAME = 100

_StepNumber = Annotated[int, msgspec.Meta(ge=1, le=MAX_STEPS)]


class _Header(msgspec.Struct):
    """The fields that say how the rest of a file is read."""

    format: Literal["regviz hand-in"]
    version: Annotated[int, msgspec.Meta(ge=1)]


class HandIn(_Header, forbid_unknown_fields=True):
    """A student's work on the assignment with this id and title. It holds no marks.

    `choices` has the choice for each answered question, and `scenes` has what the student changed in each
    task's scene. Both are keyed by the step's number. Steps and choices count from 1. `step` is the step at
    which the student stopped.
    """

    assignment: Annotated[str, msgspec.Meta(max_length=64)]
    title: Annotated[str, msgspec.Meta(max_length=MAX_TEXT)] = ""
    name: Annotated[str, msgspec.Meta(max_length=MAX_NAME)] = ""
    step: _StepNumber = 1
    choices: dict[_StepNumber, Annotated[int, msgspec.Meta(ge=1, le=MAX_CHOICES)]] = {}
    scenes: dict[_StepNumber, StageSpec] = {}


def blank_hand_in(assignment: str, title: str) -> HandIn:
    """Return a hand-in with no name and no answers."""
    return HandIn("regviz hand-in", VERSION, assignment, title[:MAX_TEXT])


def encode_hand_in(hand_in: HandIn) -> bytes:
    """Return the content of the hand-in's file."""
    return msgspec.json.encode(hand_in) + b"\n"


def decode_hand_in(data: bytes) -> HandIn:
    """Return the hand-in in a file's content. Raise InputError if it holds none."""
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        if msgspec.json.decode(data, type=_Header).version > VERSION:
            raise InputError(Text("This hand-in is from a newer regviz."))
        return msgspec.json.decode(data, type=HandIn)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        message = Text("This is not a hand-in, or it is damaged: {cause}")
        raise InputError(message.given(cause=excerpt(str(error), 200))) from None


def check_size(size: int) -> None:
    """Raise InputError if a hand-in cannot have this many bytes."""
    if size > MAX_BYTES:
        raise InputError(Text("A hand-in can be at most {limit} MB.", limit=MAX_BYTES // 10**6))


def read_hand_in(path: Path, assignment: str) -> HandIn:
    """Return the hand-in in this file. Raise InputError unless it answers the assignment with this id."""
    try:
        # Reading a pipe or a device might never end.
        if not path.is_file():
            raise InputError(Text("There is no such file."))
        check_size(path.stat().st_size)
    except OSError as error:
        raise InputError(Text("The file cannot be read: {reason}.", reason=error.strerror)) from None
    hand_in = decode_hand_in(read_bytes(path))
    if hand_in.assignment != assignment:
        message = Text("{name} answered another lesson, or another version of this one: “{title}”.")
        raise InputError(message.given(name=hand_in.name, title=hand_in.title[:80]))
    return hand_in


def task_changes(step: LessonStep, stage: Stage) -> StageSpec | None:
    """Return how the points, the fit and the panels' options differ from the step's, if they do."""
    changes = stage_changes(stage, step.stage, same_step=True)
    graded = {name: changes[name] for name in ("data", "fit", "knobs") if name in changes}
    return msgspec.convert(graded, StageSpec) if graded else None


def task_stage(step: LessonStep, changes: StageSpec) -> Stage:
    """Return the step's stage after a student's changes. Raise InputError if they are impossible."""
    return build_stage(changes, step.stage, draft=True, same_step=True)
