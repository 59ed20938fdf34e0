"""Writing a lesson file. Each step is written whole, so that steps can be moved or removed by hand."""

from __future__ import annotations

import math
from dataclasses import astuple
from typing import Any

import tomli_w

from regviz.lessons.lesson import Lesson, Stage, Step, Words
from regviz.lessons.schema import VERSION
from regviz.scene.bounds import Bounds
from regviz.scene.prior_width import NOISE_OPTION
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import View, pair_as_ordinals
from regviz.studies.panel_options import OPTIONS

Fields = dict[str, Any]

_STRENGTH_FIELDS = {"lam": "lambda", "budget": "budget", "width": "prior_width"}


def encode_lesson(lesson: Lesson) -> bytes:
    content = {"version": VERSION, "title": _wording(lesson.title), "step": [*map(_step, lesson.steps)]}
    return tomli_w.dumps(content, indent=2).encode()


def _wording(words: Words) -> str | Words:
    return words.get("en", "") if words.keys() <= {"en"} else words


def _given(**fields: Any) -> Fields:
    return {name: value for name, value in fields.items() if value is not None and value not in ("", [], {})}


def _step(step: Step) -> Fields:
    fields = {"title": _wording(step.title), **_given(text=_wording(step.text), formula=step.formula)}
    fields.update(_stage(step.stage))
    if question := step.question:
        fields["question"] = {
            "ask": _wording(question.ask),
            "choices": [*map(_wording, question.choices)],
            "answer": question.answer + 1,
            "explanation": _wording(question.explanation),
            "then": _stage(question.then, step.stage),
        }
    if task := step.task:
        fields["task"] = {
            "ask": _wording(task.ask),
            "goal": [*map(str, task.goal)],
            "explanation": _wording(task.explanation),
            "solution": _stage(task.solution, step.stage),
        }
    return fields


def _stage(stage: Stage, continued: Stage | None = None) -> Fields:
    scene, view, noise = stage.scene, stage.view, stage.scene.settings.noise_variance
    inherited = (continued.scene.settings if continued else Settings()).noise_variance
    return _given(
        panels=[*view.picked],
        highlight=view.highlight if view.highlight in view.picked else None,
        claims=[*map(str, stage.claims)],
        fit=_fit(scene),
        show=_show(view, scene),
        knobs=_knobs(view) if noise == inherited else {**_knobs(view), NOISE_OPTION: noise},
        data=_data(scene),
    )


def _knobs(view: View) -> Fields:
    """Return the knobs that have an effect. A scene file may bring others, which a lesson would refuse."""
    return {
        name: value
        for name, value in view.options.items()
        if name in OPTIONS and OPTIONS[name].accepts(value)
    }


def _fit(scene: Scene) -> Fields:
    settings, options = scene.settings, scene.model_options()
    strength = {_STRENGTH_FIELDS[settings.held]: settings.strength}
    return {
        **{name: options[name] for name in ("degree", "basis", "loss", "mix", "penalize_intercept", "scale")},
        **({"penalty": settings.penalty, **strength} if settings.regularized else {"penalty": "none"}),
        "off": [index + 1 for index in options["off"]],
        "belief": settings.belief,
    }


def _show(view: View, scene: Scene) -> Fields:
    plane_view, probe = view.plane_view, view.probe
    switches = {"test": view.show_test, "ghost": view.show_ghost, "both": view.both_norms}
    switches["penalized_contours"] = view.penalized_contours
    return _given(
        **{name: True for name, on in switches.items() if on},
        probe=probe and [math.degrees(probe.angle), probe.stretch],
        pair=pair_as_ordinals(plane_view.pair or (), scene),
        frame=_box(view.bounds),
        equal_axes=view.equal_axes,
        weights_frame=_box(plane_view.bounds) if plane_view.bounds and plane_view.moved_by_user else None,
    )


def _box(bounds: Bounds) -> list[float] | None:
    return [*astuple(bounds)] if bounds.is_proper else None


def _data(scene: Scene) -> Fields:
    plain, fields = Scene.empty(scene.settings, scene.task), {"curve": scene.task == "regression"}
    described: Fields = {}
    if scene.recipe is not None:
        plain, described = Scene.generated(scene.recipe, scene.settings), dict(vars(scene.recipe))
        described = {"preset": described.pop("name"), **described}
    for name, points, drawn in (("points", scene.train, plain.train), ("test", scene.test, plain.test)):
        if points != drawn:
            described[name] = points.as_rows().tolist()
    axes = None if scene.axis_names == plain.axis_names else scene.axis_names
    return {**fields, **_given(axes=axes, classes=scene.class_names), **described}
