"""The structure of a lesson file, as msgspec types that check it. docs/lessons.md explains every field.

Each class describes one TOML table. A field that is None was left out of the file.
"""

from __future__ import annotations

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from regviz.core.columns import MAX_TERMS, MAX_TEXT_CATEGORIES
from regviz.scene.curves import MAX_ORDER
from regviz.scene.generators import MAX_COUNT
from regviz.scene.options import AnyValue
from regviz.scene.points import MAX_POINTS
from regviz.scene.snapshot import Snapshot
from regviz.scene.table_presets import MAX_CORRELATION, MAX_NOISE_COLUMNS
from regviz.scene.view import MAX_PROBE_STRETCH

VERSION = 1
MAX_STEPS = 200
MAX_PANELS = 4
MIN_CHOICES = 2
MAX_CHOICES = 4
# The most characters in a text and in a formula.
MAX_TEXT = 1000
MAX_FORMULA = 400

# A text in English, or a text for each language code.
TextSpec = str | dict[str, str]
# The left, right, bottom and top edges of a plot.
Edges = tuple[float, float, float, float]

_Fraction = Annotated[float, Meta(ge=0, le=1)]
_Ordinal = Annotated[int, Meta(ge=1)]
_Rows = Annotated[
    list[Annotated[list[float], Meta(min_length=2, max_length=MAX_TERMS + 1)]], Meta(max_length=MAX_POINTS)
]


class _Spec(Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """The base of every table: a field with an unknown name is an error."""


class ColumnSpec(_Spec, kw_only=True):
    """A column of a table. One of text lists its categories, and the first is the baseline."""

    name: str
    unit: str = ""
    categories: Annotated[list[str], Meta(max_length=MAX_TEXT_CATEGORIES)] = []


class DataSpec(_Spec, kw_only=True):
    """A preset, or explicit points. If both are given, the points came from the preset and were edited."""

    preset: str | None = None
    count: Annotated[int, Meta(ge=1, le=MAX_COUNT)] | None = None
    noise: _Fraction | None = None
    flipped: _Fraction | None = None
    seed: Annotated[int, Meta(ge=0)] | None = None
    order: Annotated[int, Meta(ge=0, le=MAX_ORDER)] | None = None
    noise_columns: Annotated[int, Meta(ge=0, le=MAX_NOISE_COLUMNS)] | None = None
    correlation: Annotated[float, Meta(ge=0, le=MAX_CORRELATION)] | None = None
    curve: bool = False
    columns: Annotated[list[str | ColumnSpec], Meta(min_length=1, max_length=MAX_TERMS)] | None = None
    target: str | ColumnSpec | None = None
    units: tuple[str, str] | None = None
    axes: tuple[str, str] | None = None
    classes: tuple[str, str] | None = None
    points: _Rows | None = None
    test: _Rows | None = None


class FitSpec(_Spec, kw_only=True):
    """Keywords of `Scene.with_fit_options`, except that `off` counts from 1 and `penalty` may be "none"."""

    degree: int | None = None
    basis: str | None = None
    loss: str | None = None
    penalty: str | None = None
    lam: float | None = field(default=None, name="lambda")
    budget: float | None = None
    prior_width: float | None = None
    mix: float | None = None
    off: list[_Ordinal] | None = None
    belief: str | None = None
    penalize_intercept: bool | None = None
    scale: str | list[tuple[float, float]] | None = None


class ShowSpec(_Spec, kw_only=True):
    """What the plots show. The probe's angle is in degrees."""

    test: bool = False
    unregularized: bool = field(default=False, name="ghost")
    both_norms: bool = field(default=False, name="both")
    penalized_contours: bool = False
    probe: tuple[float, Annotated[float, Meta(ge=0, le=MAX_PROBE_STRETCH)]] | None = None
    pair: Annotated[list[_Ordinal], Meta(min_length=1, max_length=2)] | None = None
    bounds: Edges | None = field(default=None, name="frame")
    equal_axes: bool | None = None
    columns: tuple[_Ordinal, _Ordinal] | None = None
    weights_bounds: Edges | None = field(default=None, name="weights_frame")
    snapshot: Snapshot | None = None


class StageSpec(_Spec, kw_only=True):
    """The changes that lead from one stage to the next."""

    panels: Annotated[list[str], Meta(min_length=1, max_length=MAX_PANELS)] | None = None
    highlight: str | None = None
    claims: list[str] = []
    fit: FitSpec | None = None
    show: ShowSpec | None = None
    options: dict[str, AnyValue | dict[str, AnyValue]] = field(default_factory=dict, name="knobs")
    data: DataSpec | None = None


class AssignedQuestionSpec(_Spec, kw_only=True):
    """A multiple-choice question as an assignment has it."""

    ask: TextSpec
    choices: Annotated[list[TextSpec], Meta(min_length=MIN_CHOICES, max_length=MAX_CHOICES)]


class QuestionSpec(AssignedQuestionSpec, kw_only=True):
    """A multiple-choice question with its answer, which counts from 1."""

    answer: _Ordinal
    explanation: TextSpec
    then: StageSpec | None = None


class AssignedExerciseSpec(_Spec, kw_only=True):
    """An exercise as an assignment has it."""

    ask: TextSpec


class ExerciseSpec(AssignedExerciseSpec, kw_only=True):
    """An exercise with its solution. Each string of `goal` is a condition."""

    goal: Annotated[list[str], Meta(min_length=1)]
    explanation: TextSpec
    solution: StageSpec


class AssignedStepSpec(StageSpec, kw_only=True):
    """A step of an assignment: the stage that it opens with, and its texts."""

    title: TextSpec
    text: TextSpec = ""
    formula: Annotated[str, Meta(max_length=MAX_FORMULA)] = ""
    question: AssignedQuestionSpec | None = None
    exercise: AssignedExerciseSpec | None = field(default=None, name="task")


class StepSpec(AssignedStepSpec, kw_only=True):
    """A step of a lesson, whose question or exercise has its answer."""

    question: QuestionSpec | None = None
    exercise: ExerciseSpec | None = field(default=None, name="task")


class LessonSpec(_Spec, kw_only=True):
    """The whole file. The steps are checked one by one later, so that an error can name its step."""

    title: TextSpec
    step: Annotated[list[dict[str, Any]], Meta(min_length=1, max_length=MAX_STEPS)]
    version: _Ordinal = VERSION
    assignment: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")] | None = None


class DraftSpec(LessonSpec, kw_only=True):
    """A lesson that is still being written. It may have no steps, or too many."""

    step: list[dict[str, Any]]
