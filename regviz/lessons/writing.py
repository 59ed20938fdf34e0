"""Writing a lesson file.

Every step lists all its fields and takes none from the step before, so that a teacher can move or remove
steps in a text editor.
"""

from __future__ import annotations

import math
from dataclasses import asdict, astuple
from typing import Any

import tomli_w

from regviz.core.columns import DataColumn
from regviz.lessons.lesson import Lesson, LessonStep, LocalizedText, Stage
from regviz.lessons.schema import VERSION, TextSpec
from regviz.scene.bounds import Bounds
from regviz.scene.prior_width import NOISE_OPTION
from regviz.scene.scene import FIRST_TWO, Scene
from regviz.scene.settings import Settings
from regviz.scene.view import View, pair_as_ordinals
from regviz.studies.panel_options import OPTIONS

# The content of one TOML table.
_Fields = dict[str, Any]

# For each value of `Settings.held`, the field that holds the strength.
_STRENGTH_FIELDS = {"lam": "lambda", "budget": "budget", "width": "prior_width"}


def encode_lesson(lesson: Lesson) -> bytes:
    """Return the content of the lesson's file."""
    steps = [_step_fields(step) for step in lesson.steps]
    return tomli_w.dumps({"version": VERSION, "title": _text(lesson.title), "step": steps}, indent=2).encode()


def _text(text: LocalizedText) -> TextSpec:
    """Return a text that is in English only as a plain string, and any other as it is."""
    return text.get("en", "") if text.keys() <= {"en"} else text


def _non_empty(**fields: Any) -> _Fields:
    return {name: value for name, value in fields.items() if value not in (None, "", [], {})}


def _step_fields(step: LessonStep) -> _Fields:
    fields = {
        "title": _text(step.title),
        **_non_empty(text=_text(step.text), formula=step.formula),
        **_stage_fields(step.stage, Settings()),
    }
    if question := step.question:
        fields["question"] = {
            "ask": _text(question.ask),
            "choices": [_text(choice) for choice in question.choices],
            "answer": question.answer + 1,
            "explanation": _text(question.explanation),
            "then": _stage_fields(question.then, step.stage.scene.settings),
        }
    if exercise := step.exercise:
        fields["task"] = {
            "ask": _text(exercise.ask),
            "goal": [str(condition) for condition in exercise.goal],
            "explanation": _text(exercise.explanation),
            "solution": _stage_fields(exercise.solution, step.stage.scene.settings),
        }
    return fields


def _stage_fields(stage: Stage, inherited: Settings) -> _Fields:
    """Return the fields of a stage. `inherited` has the noise variance that applies if none is written."""
    scene, view = stage.scene, stage.view
    options = _valid_options(view)
    if scene.settings.noise_variance != inherited.noise_variance:
        options[NOISE_OPTION] = scene.settings.noise_variance
    return _non_empty(
        panels=list(view.picked),
        highlight=view.highlight if view.highlight in view.picked else None,
        claims=[str(claim) for claim in stage.claims],
        fit=_fit_fields(scene),
        show=_show_fields(view, scene),
        knobs=options,
        data=_data_fields(scene),
    )


def _valid_options(view: View) -> _Fields:
    """Return the options that have an effect. A scene file may bring others, which a lesson would refuse."""
    return {
        name: value
        for name, value in view.options.items()
        if name in OPTIONS and OPTIONS[name].accepts(value)
    }


def _fit_fields(scene: Scene) -> _Fields:
    settings = scene.settings
    options = scene.model_options()
    fields = {
        name: options[name] for name in ("degree", "basis", "loss", "mix", "penalize_intercept", "scale")
    }
    if settings.regularized:
        fields["penalty"] = settings.penalty
        fields[_STRENGTH_FIELDS[settings.held]] = settings.strength
    else:
        fields["penalty"] = "none"
    fields["off"] = [term + 1 for term in options["off"]]
    fields["belief"] = settings.belief
    return fields


def _show_fields(view: View, scene: Scene) -> _Fields:
    switches = {
        "test": view.show_test,
        "ghost": view.show_ghost,
        "both": view.both_norms,
        "penalized_contours": view.penalized_contours,
    }
    plane_view = view.plane_view
    plotted = scene.valid_plotted(view.plotted)
    return _non_empty(
        **{name: True for name, is_on in switches.items() if is_on},
        probe=None if view.probe is None else [math.degrees(view.probe.angle), view.probe.stretch],
        pair=pair_as_ordinals(plane_view.pair or (), scene),
        frame=_edges(view.bounds),
        equal_axes=view.equal_axes,
        columns=None if plotted == FIRST_TWO else [index + 1 for index in plotted],
        weights_frame=_edges(plane_view.bounds) if plane_view.bounds else None,
    )


def _edges(bounds: Bounds | None) -> list[float] | None:
    return list(astuple(bounds)) if bounds is not None and bounds.is_proper else None


def _column_fields(column: DataColumn) -> str | _Fields:
    """Return a column's name alone, if it has no unit and no categories."""
    details = _non_empty(unit=column.unit, categories=list(column.categories))
    return {"name": column.name, **details} if details else column.name


def _data_fields(scene: Scene) -> _Fields:
    """Return the scene's preset, if it has one, and its points wherever they differ from the preset's."""
    if scene.recipe is None:
        unedited = Scene.empty(scene.settings, scene.task)
    else:
        unedited = Scene.generated(scene.recipe, scene.settings)
    fields: _Fields = {"curve": scene.task == "regression"}
    if scene.is_table and scene.recipe is None:
        fields["columns"] = [_column_fields(column) for column in scene.columns]
        fields["target"] = _column_fields(scene.target_column)
    if not scene.is_table and scene.axis_names != unedited.axis_names:
        fields["axes"] = scene.axis_names
    if not scene.is_table and scene.axis_units != unedited.axis_units:
        fields["units"] = scene.axis_units
    if scene.class_names is not None:
        fields["classes"] = scene.class_names
    if scene.recipe is not None:
        recipe = asdict(scene.recipe)
        fields["preset"] = recipe.pop("name")
        if not scene.is_table:
            del recipe["noise_columns"], recipe["correlation"]
        fields.update(recipe)
    if scene.train != unedited.train:
        fields["points"] = scene.train.as_rows().tolist()
    if scene.test != unedited.test:
        fields["test"] = scene.test.as_rows().tolist()
    return fields
