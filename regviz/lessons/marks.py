"""Marking the answers in a hand-in, and laying out a class's marks as a table."""

from __future__ import annotations

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from regviz.core.text import InputError, Text
from regviz.files.spreadsheet import as_text, table_csv
from regviz.files.tables.messages import excerpt
from regviz.lessons.checking import missed_goals
from regviz.lessons.hand_in import task_stage
from regviz.lessons.lesson import Lesson, LessonStep, Question
from regviz.lessons.schema import StageSpec
from regviz.scene.scene import Scene

MAX_FILES = 5000
_LONGEST_CHOICE = 100

# What a spreadsheet would turn into a number, a date or a truth value. A student's number would lose its
# leading zeros.
_LIKE_A_VALUE = re.compile(r"(?i)[\W\d]*\d[\W\de]*|true|false|[a-z]{3,9}[ /-]\d{1,4}")

Cell = str | int


@dataclass(frozen=True)
class Mark:
    """The result of one question or task. `points` is None if it could not be judged. `note` says why."""

    points: int | None
    note: Text | None = None


NOT_ANSWERED = Mark(0, Text("Not answered."))


@dataclass(frozen=True)
class GradedFile:
    """One file's marks, by the step's number. If the file could not be graded, `problem` says why."""

    path: Path
    name: str = ""
    marks: dict[int, Mark] = field(default_factory=dict)
    problem: Text | None = None


def hand_in_paths(paths: Iterable[Path], ignored: Iterable[Path] = ()) -> list[Path]:
    """Return these files and those in these folders at any depth, except hidden or ignored ones."""
    files = list(islice((file for path in paths for file in _files_in(path)), MAX_FILES + 1))
    if len(files) > MAX_FILES:
        raise InputError(Text("At most {limit:,} files can be graded at once.", limit=MAX_FILES))
    by_real_path = {os.path.realpath(file): file for file in files}
    for path in ignored:
        by_real_path.pop(os.path.realpath(path), None)
    if not by_real_path:
        raise InputError(Text("There are no files to grade."))
    return list(by_real_path.values())


def _files_in(path: Path) -> Iterator[Path]:
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises if permission is denied.)
        yield path
        return
    unreadable: list[OSError] = []
    for folder, subfolders, names in os.walk(path, onerror=unreadable.append):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))
    yield from (Path(error.filename) for error in unreadable)


def mark_question(question: Question, choice: int | None, wordings: Sequence[str]) -> Mark:
    """Return the mark for this choice, which counts from 1. `wordings` has the text of each choice."""
    if choice is None:
        return NOT_ANSWERED
    if choice - 1 == question.answer:
        return Mark(1)
    if choice > len(wordings):
        return Mark(0, Text("There is no choice {choice}.", choice=choice))
    wording = excerpt(wordings[choice - 1], _LONGEST_CHOICE)
    return Mark(0, Text("Chose {choice}, “{wording}”.", choice=choice, wording=wording))


def mark_task(step: LessonStep, changes: StageSpec) -> Mark:
    """Solve the step's scene with the student's changes, and return the mark for it."""
    assert step.exercise is not None
    try:
        stage = task_stage(step, changes)
    except InputError as error:
        return Mark(0, error.text)
    if not _has_allowed_points(stage.scene, step):
        return Mark(0, Text("The points are not those of the task."))
    missed = next(missed_goals(step.exercise.goal, stage.solution, stage.view), None)
    return Mark(1) if missed is None else Mark(0, stage.solution.obstacle or missed)


def _has_allowed_points(scene: Scene, step: LessonStep) -> bool:
    """Return whether the scene keeps those of the task's points that the teacher's solution keeps."""
    opening, solution = step.stage.scene, step.outcome.scene
    may_change_train = solution.train != opening.train
    # The window drops a preset's test points once the training points have left the preset.
    may_change_test = solution.test != opening.test or (may_change_train and not len(scene.test))
    return (
        scene.task == solution.task
        and (may_change_train or scene.train == opening.train)
        and (may_change_test or scene.test == opening.test)
    )


def marks_table(
    lesson: Lesson, files: Sequence[GradedFile], translate: Callable[[Text], str] = str
) -> tuple[list[str], list[list[Cell]]]:
    """Return the column titles, and a row for each file. Files that could not be graded come last."""
    numbers = [number for number, step in enumerate(lesson.steps, 1) if step.prompt]
    titles = [Text("Name"), Text("Score"), Text("Out of")]
    titles += [Text("Step {number}", number=number) for number in numbers]
    titles += [Text("File"), Text("Notes")]
    name_counts = Counter(comparable_name(file.name) for file in files)
    # Files are named from the folder that holds them all. `commonpath` would refuse two drives.
    folders = os.path.commonprefix([file.path.absolute().parent.parts for file in files])  # noqa: RUF071
    rows: list[list[Cell]] = []
    for file in sorted(files, key=lambda file: file.problem is not None):
        scores: list[Cell]
        if file.problem is not None:
            scores = [""] * (2 + len(numbers))
            notes = [file.problem]
        else:
            points = [file.marks[number].points for number in numbers]
            scores = [points.count(1), len(numbers), *("" if value is None else value for value in points)]
            notes = list(_notes(file, name_counts[comparable_name(file.name)]))
        path = Path(*file.path.absolute().parts[len(folders) :]).as_posix()
        rows.append(
            [printable(file.name), *scores, printable(path), printable(" ".join(map(translate, notes)))]
        )
    return list(map(translate, titles)), rows


def _notes(file: GradedFile, same_name_count: int) -> Iterator[Text]:
    if not printable(file.name):
        yield Text("No name is given.")
    elif same_name_count > 1:
        yield Text("{count} hand-ins have this name.", count=same_name_count)
    for number, mark in sorted(file.marks.items()):
        if mark.note is not None:
            yield Text("Step {number}: {fault}", number=number, fault=mark.note)


def marks_csv(titles: list[str], rows: list[list[Cell]]) -> bytes:
    """Return the table of marks as a CSV file, in which a spreadsheet leaves every text as it is."""
    return table_csv(titles, ([_text_cell(cell) for cell in row] for row in rows))


def _text_cell(cell: Cell) -> Cell:
    if isinstance(cell, int):
        return cell
    return f"'{cell}" if _LIKE_A_VALUE.fullmatch(cell[:200]) else as_text(cell)


def printable(text: str) -> str:
    """Return the text on one line, without control characters."""
    return " ".join("".join(filter(str.isprintable, " ".join(text.split()))).split())


def comparable_name(name: str) -> str:
    """Return what the spellings of a student's name share, whatever their letter case and blanks."""
    return unicodedata.normalize("NFKC", printable(name)).casefold().replace(" ", "")
