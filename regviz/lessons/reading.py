"""Finding and reading lesson files.

A lesson is only data: nothing in it is run, and it can name no other file. A bad file raises InputError with
the step and the field that are at fault.
"""

from __future__ import annotations

import re
import tomllib
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from regviz.core.text import InputError, Text
from regviz.files.resources import RESOURCES
from regviz.files.tables.formats.text import decode
from regviz.files.tables.messages import explained, naming
from regviz.files.tables.reading import read_bytes
from regviz.lessons.facts import Condition, checked_fact
from regviz.lessons.formula_limits import FormulaLimitError
from regviz.lessons.formulas import formula_size, typeset
from regviz.lessons.lesson import Exercise, Lesson, LessonStep, LocalizedText, Question, Stage
from regviz.lessons.markup import live_names
from regviz.lessons.schema import (
    MAX_TEXT,
    VERSION,
    AssignedExerciseSpec,
    AssignedQuestionSpec,
    AssignedStepSpec,
    DraftSpec,
    ExerciseSpec,
    LessonSpec,
    QuestionSpec,
    StageSpec,
    StepSpec,
    TextSpec,
)
from regviz.lessons.staging import build_stage, default_stage, in_field
from regviz.lessons.toml_limits import check_structure

SUFFIX = ".toml"
MAX_BYTES = 5_000_000
# A few lines can name a large preset, so the size of the file does not limit the memory for its points.
MAX_NUMBERS = 20_000_000
# Formulas are typeset to find their errors until their sizes add up to this, which takes about a second.
_CHECKED_FORMULAS_SIZE = 20_000

_Schema = TypeVar("_Schema")

# The header of a step's table, or the start of an inline list of steps.
_STEP_START = re.compile(rb"(?m)^[ \t]*(\[\[[ \t]*steps?[ \t]*\]\]|step[ \t]*=[ \t]*\[)")

# Patterns of msgspec's error messages, each with the same message as a text that can be translated.
_MSGSPEC_MESSAGES = {
    r"Object contains unknown field (?P<name>.*)": Text("Object contains unknown field {name}"),
    r"Object missing required field (?P<name>.*)": Text("Object missing required field {name}"),
    r"Expected (?P<wanted>`.*`), got (?P<found>`.*`)": Text("Expected {wanted}, got {found}"),
    r"Expected (?P<kind>`.*`) of length (?P<size>.*)": Text("Expected {kind} of length {size}"),
    r"Expected (?P<wanted>`.*` [<>]=? .*)": Text("Expected {wanted}"),
    r"Invalid enum value (?P<value>.*)": Text("Invalid enum value {value}"),
}


def built_in() -> dict[str, Path]:
    """Return the file of each built-in lesson by the lesson's name, in teaching order.

    A file is named by its place in that order, a dash, and the lesson's name.
    """
    paths = sorted(
        (RESOURCES / "lessons").glob(f"*{SUFFIX}"), key=lambda path: int(path.stem.partition("-")[0])
    )
    return {path.stem.partition("-")[2]: path for path in paths}


def find_lesson(name: str) -> Path:
    """Return the file of the built-in lesson with this name or number, or else the file with this path."""
    known = built_in()
    numbered = {str(number): path for number, path in enumerate(known.values(), 1)}
    path = known.get(name.lower()) or numbered.get(name) or Path(name)
    if not path.exists():
        raise InputError(
            Text("There is no lesson “{name}”. There are: {known}.", name=name, known=", ".join(known))
        )
    return path


def is_lesson_file(path: Path) -> bool:
    """Return whether the file is meant as a lesson: it has steps, or is a .toml file that sets any key."""
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        return path.suffix == SUFFIX
    try:
        # Without its zero bytes, the ASCII text in a UTF-16 file can be searched too.
        data = path.read_bytes().replace(b"\0", b"")
    except OSError:
        return False
    return bool(_STEP_START.search(data)) or (path.suffix == SUFFIX and b"=" in data)


def lesson_title(path: Path) -> LocalizedText:
    """Return a built-in lesson's title. This is quicker than reading it, which generates all its points."""
    return _localized(_outline(path).title)


def step_count(path: Path) -> int:
    """Return how many steps a built-in lesson has, without reading them."""
    return len(_outline(path).step)


def _outline(path: Path) -> LessonSpec:
    return _convert(tomllib.loads(decode(read_bytes(path)).text), LessonSpec)


def read_lesson(path: Path) -> Lesson:
    """Return the lesson in this file. An InputError names the file."""
    name = next((name for name, known in built_in().items() if known == path), path.stem)
    with naming(path.name):
        return decode_lesson(read_bytes(path), name)


def decode_lesson(data: bytes, name: str) -> Lesson:
    """Return the lesson in a file's content, under the given name."""
    if len(data) > MAX_BYTES:
        raise InputError(Text("A lesson can be at most {limit} MB.", limit=MAX_BYTES // 10**6))
    return parse_lesson(decode(data).text, name)


def parse_lesson(text: str, name: str, *, draft: bool = False) -> Lesson:
    """Return the lesson that this TOML text describes, under the given name.

    A `draft` is still being written and must always open again, so its texts, formulas, and names of panels
    and options are not checked.
    """
    text = text.removeprefix("\ufeff")
    check_structure(text)
    try:
        content = tomllib.loads(text)
    except ValueError as error:
        raise InputError(Text("This is not a TOML file: {cause}", cause=str(error)[:200])) from None
    if isinstance(version := content.get("version"), int) and version > VERSION:
        raise InputError(
            Text(
                "This lesson is from a newer regviz: format version {version}, not {known}.",
                version=version,
                known=VERSION,
            )
        )
    spec = _convert(content, DraftSpec if draft else LessonSpec)
    steps: list[LessonStep] = []
    stage = default_stage()
    for number, fields in enumerate(spec.step, 1):
        with _in_step(number):
            step_spec = _convert(fields, AssignedStepSpec if spec.assignment else StepSpec)
            steps.append(_step(step_spec, stage, draft=draft))
            if not draft:
                _check_number_count(steps)
        stage = steps[-1].stage
    if not draft:
        _check_formulas(steps)
    return Lesson(name, _localized(spec.title), tuple(steps), spec.assignment)


def _in_step(number: int) -> AbstractContextManager[None]:
    """Put the step's number in front of any InputError that is raised in this context."""
    return explained(Text("Step {number}, {cause}", number=number))


def _check_number_count(steps: list[LessonStep]) -> None:
    """Raise InputError if the steps hold too many numbers. Points that steps share count once."""
    scenes = [stage.scene for step in steps for stage in (step.stage, step.outcome)]
    sizes = {id(points): points.inputs.size for scene in scenes for points in (scene.train, scene.test)}
    if sum(sizes.values()) > MAX_NUMBERS:
        raise InputError(
            Text("data: a lesson's points may hold at most {limit:,} numbers", limit=MAX_NUMBERS)
        )


def _check_formulas(steps: list[LessonStep]) -> None:
    """Raise InputError for a formula with an error. One that is only beyond a limit is shown as text."""
    total = 0
    for number, step in enumerate(steps, 1):
        if step.formula:
            with _in_step(number), in_field("formula"), suppress(FormulaLimitError):
                total += formula_size(step.formula)
                if total <= _CHECKED_FORMULAS_SIZE:
                    typeset(step.formula)


def _convert(fields: dict[str, Any], schema: type[_Schema]) -> _Schema:
    """Return the fields as an instance of the schema. An InputError names the field that does not fit."""
    try:
        return msgspec.convert(fields, schema)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at `$.")
        field = place.rstrip("`") or "".join(re.findall(r"field `(.*)`", cause))
        raise InputError(
            Text("{field}: {cause}", field=field[:80], cause=_translatable(cause[:200]))
        ) from None


def _translatable(cause: str) -> Text | str:
    """Return a message of msgspec as a text that can be translated, or unchanged if it is not known."""
    for pattern, text in _MSGSPEC_MESSAGES.items():
        if match := re.fullmatch(pattern, cause):
            return text.given(**match.groupdict())
    return cause


def _localized(spec: TextSpec) -> LocalizedText:
    """Return the text by language, with each run of blanks and line breaks as one blank."""
    by_language = {"en": spec} if isinstance(spec, str) else spec
    return {language: " ".join(text.split()) for language, text in by_language.items()}


def check_texts(step: LessonStep) -> None:
    """Check that the step's texts fit on screen and quote known numbers."""
    passages = {"title": step.title, "text": step.text}
    if prompt := step.question or step.exercise:
        passages.update(ask=prompt.ask, explanation=prompt.explanation)
    for field, text in passages.items():
        with in_field(field):
            if max(map(len, text.values()), default=0) > MAX_TEXT:
                raise InputError(Text("at most {limit:,} characters fit on screen", limit=MAX_TEXT))
            for name in live_names(text):
                checked_fact(name)


def _step(spec: AssignedStepSpec, before: Stage, *, draft: bool) -> LessonStep:
    stage = build_stage(spec, before, draft=draft)
    if spec.question and spec.exercise:
        raise InputError(Text("task: a step has a question or a task, not both"))
    with in_field("question"):
        question = None if spec.question is None else _question(spec.question, stage, draft=draft)
    with in_field("task"):
        exercise = None if spec.exercise is None else _exercise(spec.exercise, stage, draft=draft)
    step = LessonStep(_localized(spec.title), _localized(spec.text), stage, spec.formula, question, exercise)
    if not draft:
        check_texts(step)
    return step


def _question(spec: AssignedQuestionSpec, stage: Stage, *, draft: bool) -> Question:
    choices = tuple(map(_localized, spec.choices))
    if not isinstance(spec, QuestionSpec):
        return Question(_localized(spec.ask), choices, None, {}, stage)
    if spec.answer > len(spec.choices):
        raise InputError(Text("answer: there are only {count} choices", count=len(spec.choices)))
    with in_field("then"):
        then = build_stage(spec.then or StageSpec(), stage, draft=draft, same_step=True)
    return Question(_localized(spec.ask), choices, spec.answer - 1, _localized(spec.explanation), then)


def _exercise(spec: AssignedExerciseSpec, stage: Stage, *, draft: bool) -> Exercise:
    if not isinstance(spec, ExerciseSpec):
        return Exercise(_localized(spec.ask), (), {}, stage)
    with in_field("goal"):
        goal = tuple(map(Condition.parse, spec.goal))
    with in_field("solution"):
        solution = build_stage(spec.solution, stage, draft=draft, same_step=True)
    return Exercise(_localized(spec.ask), goal, _localized(spec.explanation), solution)
