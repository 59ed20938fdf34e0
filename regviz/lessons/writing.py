"""Writing a lesson file.

A step lists only what it changes. To find that, the writer builds each stage as the reader will, and compares
the next stage with the result.
"""

from __future__ import annotations

import math
from dataclasses import asdict, astuple
from typing import Any

import msgspec

from regviz.core.columns import DataColumn
from regviz.lessons.lesson import Lesson, LessonStep, LocalizedText, Stage
from regviz.lessons.schema import VERSION, StageSpec, TextSpec
from regviz.lessons.staging import build_stage, default_stage
from regviz.lessons.toml_text import table_lines
from regviz.scene.bounds import Bounds
from regviz.scene.prior_width import NOISE_OPTION
from regviz.scene.scene import FIRST_TWO, Scene
from regviz.scene.view import View, pair_as_ordinals, with_home_bounds
from regviz.studies.panel_options import OPTIONS

# The content of one TOML table.
_Fields = dict[str, Any]

# For each value of `Settings.held`, the field that holds the strength.
_STRENGTH_FIELDS = {"lam": "lambda", "budget": "budget", "width": "prior_width"}


def encode_lesson(lesson: Lesson) -> bytes:
    """Return the content of the lesson's file."""
    header = {"version": VERSION, **_non_empty(assignment=lesson.assignment), "title": _text(lesson.title)}
    lines = list(table_lines(header if lesson.steps else {**header, "step": []}))
    stage = default_stage()
    for index, step in enumerate(lesson.steps):
        changes = stage_changes(step.stage, stage, same_step=False)
        if index == 0:
            # The first step names its points even if they are the default ones.
            changes["data"] = _data_fields(step.stage.scene)
        stage = _after(changes, stage, same_step=False)
        texts = {"title": _text(step.title), **_non_empty(text=_text(step.text), formula=step.formula)}
        lines += ["", "[[step]]", *table_lines({**texts, **changes})]
        if step.prompt:
            table = "[step.question]" if step.question else "[step.task]"
            lines += ["", table, *table_lines(_prompt_fields(step, stage))]
    return "\n".join([*lines, ""]).encode()


def _text(text: LocalizedText) -> TextSpec:
    """Return a text that is in English only as a plain string, and any other as it is."""
    return text.get("en", "") if text.keys() <= {"en"} else text


def _non_empty(**fields: Any) -> _Fields:
    return {name: value for name, value in fields.items() if value not in (None, "", [], {})}


def _prompt_fields(step: LessonStep, opening: Stage) -> _Fields:
    """Return the fields of the step's question or exercise. `opening` is its stage as it will be read."""
    assert step.prompt is not None
    fields: _Fields = {"ask": _text(step.prompt.ask)}
    if step.question:
        fields["choices"] = [_text(choice) for choice in step.question.choices]
    if not step.has_answer:
        return fields
    explanation = _text(step.prompt.explanation)
    changes = stage_changes(step.outcome, opening, same_step=True)
    if step.question and step.question.answer is not None:
        fields.update(answer=step.question.answer + 1, explanation=explanation, **_non_empty(then=changes))
    if step.exercise:
        fields.update(goal=list(map(str, step.exercise.goal)), explanation=explanation, solution=changes)
    return fields


def _after(changes: _Fields, before: Stage, *, same_step: bool) -> Stage:
    """Return the stage that a reader builds from these fields."""
    return build_stage(msgspec.convert(changes, StageSpec), before, draft=True, same_step=same_step)


def stage_changes(stage: Stage, before: Stage, *, same_step: bool) -> _Fields:
    """Return the fields from which `build_stage` makes this stage out of the stage `before`."""
    scene, view = stage.scene, stage.view
    changes = _scene_changes(scene, before)
    inherited = _after(changes, before, same_step=same_step)
    show, inherited_show = _show_fields(view, scene), _show_fields(inherited.view, scene)
    if show != inherited_show:
        # A new `show` resets every field that it leaves out, except the plotted columns.
        changes["show"] = {"columns": [1, 2], **show} if "columns" in inherited_show else show
    highlight = view.highlight if view.highlight in view.picked else None
    # Only a new list of panels takes a highlight away.
    lists_panels = view.picked != inherited.view.picked or (inherited.view.highlight and not highlight)
    panels = _non_empty(
        panels=list(view.picked) if lists_panels else None,
        highlight=highlight if lists_panels or highlight != inherited.view.highlight else None,
    )
    options = _option_changes(stage, inherited)
    return {**panels, **changes, **_non_empty(knobs=options, claims=list(map(str, stage.claims)))}


def _scene_changes(scene: Scene, before: Stage) -> _Fields:
    """Return the fields `data` and `fit`, as far as they are needed."""
    data = _data_fields(scene)
    changes: _Fields = {} if data == _data_fields(before.scene) else {"data": data}
    inherited = _after(changes, before, same_step=True).scene
    fit, inherited_fit = _fit_fields(scene), _fit_fields(inherited)
    if scene.settings.degree > inherited.settings.degree:
        # The settings may hold switched-off terms beyond their degree, which a higher degree brings back.
        inherited_fit["off"] = [term + 1 for term in inherited.settings.off]
    changed_fit = {name: value for name, value in fit.items() if value != inherited_fit.get(name)}
    return {**changes, **_non_empty(fit=changed_fit)}


def _option_changes(stage: Stage, inherited: Stage) -> _Fields:
    options, inherited_options = _valid_options(stage.view), _valid_options(inherited.view)
    changes = {
        name: OPTIONS[name].read(options)
        for name in {**options, **inherited_options}
        if OPTIONS[name].read(options) != OPTIONS[name].read(inherited_options)
    }
    if stage.scene.settings.noise_variance != inherited.scene.settings.noise_variance:
        changes[NOISE_OPTION] = stage.scene.settings.noise_variance
    return changes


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
    if fields["loss"] != settings.loss:
        # Regression ignores the loss that the settings remember.
        del fields["loss"]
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
    home = with_home_bounds(view, scene)
    return _non_empty(
        **{name: True for name, is_on in switches.items() if is_on},
        probe=None if view.probe is None else [math.degrees(view.probe.angle), view.probe.stretch],
        pair=pair_as_ordinals(plane_view.pair or (), scene),
        frame=None if view.bounds == home.bounds else _edges(view.bounds),
        equal_axes=None if view.equal_axes == home.equal_axes else view.equal_axes,
        snapshot=None if view.snapshot is None else _non_empty(**asdict(view.snapshot)),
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
    fields: _Fields = {"curve": True} if scene.task == "regression" and scene.recipe is None else {}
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
