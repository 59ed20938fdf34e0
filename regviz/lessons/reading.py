"""Reading a lesson file. It is data: nothing in it is run, and it can name no other file."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from regviz.core.text import InputError, Text
from regviz.files.resources import RESOURCES
from regviz.files.tables.messages import naming
from regviz.files.tables.reading import decoded, read_bytes
from regviz.lessons.facts import PLACEHOLDER, Condition, checked_fact
from regviz.lessons.formula_limits import MAX_LESSON_SIZE
from regviz.lessons.formulas import formula_cost, typeset
from regviz.lessons.lesson import Lesson, Question, Stage, Step, Task, Words
from regviz.lessons.schema import (
    MAX_TEXT,
    VERSION,
    LessonTable,
    QuestionTable,
    StageTable,
    StepTable,
    TaskTable,
    Wording,
)
from regviz.lessons.staging import first_stage, in_field, staged
from regviz.lessons.toml_limits import check_structure

SUFFIX = ".toml"
MAX_BYTES = 5_000_000

Schema = TypeVar("Schema")

_CAUSES = {
    r"Object contains unknown field (?P<name>.*)": Text("Object contains unknown field {name}"),
    r"Object missing required field (?P<name>.*)": Text("Object missing required field {name}"),
    r"Expected (?P<wanted>`.*`), got (?P<found>`.*`)": Text("Expected {wanted}, got {found}"),
    r"Expected (?P<kind>`.*`) of length (?P<size>.*)": Text("Expected {kind} of length {size}"),
    r"Expected (?P<wanted>`.*` [<>]=? .*)": Text("Expected {wanted}"),
    r"Invalid enum value (?P<value>.*)": Text("Invalid enum value {value}"),
}


class _DraftTable(LessonTable, kw_only=True):
    """A lesson that is still being written may have no steps, or too many."""

    step: list[dict[str, Any]]


def built_in() -> dict[str, Path]:
    """In teaching order. A file's name is its place in that order, a dash, and the lesson's name."""
    return {path.stem.partition("-")[2]: path for path in sorted((RESOURCES / "lessons").glob(f"*{SUFFIX}"))}


def find_lesson(name: str) -> Path:
    """A built-in lesson by name or by number, or else a file."""
    known = built_in()
    numbered = {str(number): path for number, path in enumerate(known.values(), 1)}
    path = known.get(name.lower()) or numbered.get(name) or Path(name)
    if not path.exists():
        raise InputError(
            Text("There is no lesson “{name}”. There are: {known}.", name=name, known=", ".join(known))
        )
    return path


def is_lesson_file(path: Path) -> bool:
    """By content: only a lesson has a table of steps, or opens by giving a title."""
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        return path.suffix == SUFFIX
    try:
        data = path.read_bytes().replace(b"\0", b"")
    except OSError:
        return False
    return bool(re.search(rb"(?m)^[ \t]*(\[\[[ \t]*steps?[ \t]*\]\]|step[ \t]*=[ \t]*\[)", data)) or (
        path.suffix == SUFFIX and b"=" in data
    )


def lesson_title(path: Path) -> Words:
    """Return a built-in lesson's title. This is quicker than reading it, which generates all its points."""
    return _words(_outline(path).title)


def step_count(path: Path) -> int:
    """Return how many steps a built-in lesson has, without reading them."""
    return len(_outline(path).step)


def _outline(path: Path) -> LessonTable:
    return _convert(tomllib.loads(decoded(read_bytes(path))), LessonTable)


def read_lesson(path: Path) -> Lesson:
    name = next((name for name, known in built_in().items() if known == path), path.stem)
    with naming(path.name):
        data = read_bytes(path)
        if len(data) > MAX_BYTES:
            raise InputError(Text("A lesson can be at most {limit} MB.", limit=MAX_BYTES // 10**6))
        return parse_lesson(decoded(data), name)


def parse_lesson(text: str, name: str, *, draft: bool = False) -> Lesson:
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
    table = _convert(content, _DraftTable if draft else LessonTable)
    step_tables = []
    for number, fields in enumerate(table.step, 1):
        with _in_step(number):
            step_tables.append(_convert(fields, StepTable))
    if not draft:
        _check_formula_limits(step_tables)
    steps, stage = [], first_stage()
    for number, step_table in enumerate(step_tables, 1):
        with _in_step(number):
            steps.append(_step(step_table, stage, draft=draft))
        stage = steps[-1].stage
    return Lesson(name, _words(table.title), tuple(steps))


@contextmanager
def _in_step(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(Text("Step {number}, {cause}", number=number, cause=error.text)) from None


def _check_formula_limits(steps: list[StepTable]) -> None:
    """Checks every formula before any is typeset, so that a refusal is quick."""
    sizes: dict[str, int] = {}
    for number, step in enumerate(steps, 1):
        with _in_step(number), in_field("formula"):
            if step.formula:
                sizes[step.formula] = formula_cost(step.formula)
            if sum(sizes.values()) > MAX_LESSON_SIZE:
                raise InputError(
                    Text(
                        "the sizes of a lesson's formulas may add up to at most {limit:,}",
                        limit=MAX_LESSON_SIZE,
                    )
                )


def _convert(fields: dict[str, Any], schema: type[Schema]) -> Schema:
    try:
        return msgspec.convert(fields, schema)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at `$.")
        field = place.rstrip("`") or "".join(re.findall(r"field `(.*)`", cause))
        raise InputError(
            Text("{field}: {cause}", field=field[:80], cause=_translatable(cause[:200]))
        ) from None


def _translatable(cause: str) -> Text | str:
    """msgspec speaks only English."""
    for pattern, text in _CAUSES.items():
        if match := re.fullmatch(pattern, cause):
            return text.given(**match.groupdict())
    return cause


def _words(wording: Wording) -> Words:
    """Line breaks count as blanks."""
    words = {"en": wording} if isinstance(wording, str) else wording
    return {language: " ".join(text.split()) for language, text in words.items()}


def _check_wording(step: Step) -> None:
    passages = {"title": step.title, "text": step.text}
    if prompt := step.question or step.task:
        passages.update(ask=prompt.ask, explanation=prompt.explanation)
    for field, words in passages.items():
        with in_field(field):
            if max(map(len, words.values()), default=0) > MAX_TEXT:
                raise InputError(Text("at most {limit:,} characters fit on screen", limit=MAX_TEXT))
            for name in PLACEHOLDER.findall(" ".join(words.values())):
                checked_fact(name)
    if step.formula:
        with in_field("formula"):
            typeset(step.formula)


def _step(table: StepTable, before: Stage, *, draft: bool) -> Step:
    stage = staged(table, before, draft=draft)
    if table.question and table.task:
        raise InputError(Text("task: a step has a question or a task, not both"))
    with in_field("question"):
        question = None if table.question is None else _question(table.question, stage, draft=draft)
    with in_field("task"):
        task = None if table.task is None else _task(table.task, stage, draft=draft)
    step = Step(_words(table.title), _words(table.text), stage, table.formula, question, task)
    if not draft:
        _check_wording(step)
    return step


def _question(table: QuestionTable, stage: Stage, *, draft: bool) -> Question:
    if table.answer > len(table.choices):
        raise InputError(Text("answer: there are only {count} choices", count=len(table.choices)))
    with in_field("then"):
        then = staged(table.then or StageTable(), stage, draft=draft, continues=True)
    choices = tuple(map(_words, table.choices))
    return Question(_words(table.ask), choices, table.answer - 1, _words(table.explanation), then)


def _task(table: TaskTable, stage: Stage, *, draft: bool) -> Task:
    with in_field("goal"):
        goal = tuple(map(Condition.parse, table.goal))
    with in_field("solution"):
        solution = staged(table.solution, stage, draft=draft, continues=True)
    return Task(_words(table.ask), goal, _words(table.explanation), solution)
