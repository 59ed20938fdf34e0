"""The tables of a lesson file, as they are written."""

from __future__ import annotations

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from regviz.scene.curves import MAX_ORDER
from regviz.scene.generators import MAX_COUNT
from regviz.scene.options import AnyValue
from regviz.scene.points import MAX_POINTS

VERSION = 1
MAX_STEPS, MAX_TEXT, MAX_FORMULA = 200, 1000, 400

Wording = str | dict[str, str]
_Share = Annotated[float, Meta(ge=0, le=1)]
_Ordinal = Annotated[int, Meta(ge=1)]
_Rows = Annotated[list[Annotated[list[float], Meta(min_length=2, max_length=3)]], Meta(max_length=MAX_POINTS)]
_Box = tuple[float, float, float, float]


class Table(Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    pass


class DataTable(Table, kw_only=True):
    """A preset, points, or both: points that were drawn from the preset and then changed."""

    preset: str | None = None
    count: Annotated[int, Meta(ge=1, le=MAX_COUNT)] | None = None
    noise: _Share | None = None
    flipped: _Share | None = None
    seed: Annotated[int, Meta(ge=0)] | None = None
    order: Annotated[int, Meta(ge=0, le=MAX_ORDER)] | None = None
    curve: bool = False
    axes: tuple[str, str] | None = None
    classes: tuple[str, str] | None = None
    points: _Rows | None = None
    test: _Rows | None = None


class FitTable(Table, kw_only=True):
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


class ShowTable(Table, kw_only=True):
    test: bool = False
    ghost: bool = False
    both: bool = False
    penalized_contours: bool = False
    probe: tuple[float, Annotated[float, Meta(ge=0, le=2)]] | None = None
    pair: Annotated[list[_Ordinal], Meta(min_length=1, max_length=2)] | None = None
    frame: _Box | None = None
    equal_axes: bool | None = None
    weights_frame: _Box | None = None


class StageTable(Table, kw_only=True):
    panels: Annotated[list[str], Meta(min_length=1, max_length=4)] | None = None
    highlight: str | None = None
    claims: list[str] = []
    fit: FitTable | None = None
    show: ShowTable | None = None
    knobs: dict[str, AnyValue | dict[str, AnyValue]] = {}
    data: DataTable | None = None


class QuestionTable(Table, kw_only=True):
    ask: Wording
    choices: Annotated[list[Wording], Meta(min_length=2, max_length=4)]
    answer: _Ordinal
    explanation: Wording
    then: StageTable | None = None


class TaskTable(Table, kw_only=True):
    ask: Wording
    goal: Annotated[list[str], Meta(min_length=1)]
    explanation: Wording
    solution: StageTable


class StepTable(StageTable, kw_only=True):
    title: Wording
    text: Wording = ""
    formula: Annotated[str, Meta(max_length=MAX_FORMULA)] = ""
    question: QuestionTable | None = None
    task: TaskTable | None = None


class LessonTable(Table, kw_only=True):
    title: Wording
    step: Annotated[list[dict[str, Any]], Meta(min_length=1, max_length=MAX_STEPS)]
    version: _Ordinal = VERSION
