"""Helpers for the tests of what each built-in lesson says beyond its `claims`."""

from dataclasses import replace
from functools import cache

import numpy as np

from regviz.lessons.facts import value_of
from regviz.lessons.reading import built_in, read_lesson
from regviz.studies.base.scoring import score
from regviz.studies.lift.separation import study_separation
from regviz.studies.panel_options import OPTIONS
from regviz.studies.solution import SolveRequest, solve

SIZE = (500, 400)


@cache
def lesson(name):
    return read_lesson(built_in()[name])


def last(study):
    return list(study)[-1].result


def option_named(stage, name):
    return OPTIONS[name].read(stage.view.options)


def fitted(stage, **options):
    return stage.scene.with_fit_options(**options).fitted(None)


def held_out_loss(stage, **options):
    return score(fitted(stage, **options), stage.scene.test)[0]


def meets_goal(step, stage):
    solution = solve(SolveRequest(stage.scene, stage.view))
    return all(goal.holds(solution, stage.view) for goal in step.exercise.goal)


def plane(stage):
    return solve(SolveRequest(stage.scene, stage.view, plane_size=SIZE)).plane


def geometry(stage):
    return plane(stage).geometries[0]


def probed(stage, **changes):
    view = replace(stage.view, probe=replace(stage.view.probe, **changes))
    return geometry(replace(stage, view=view)).probe


def separation(stage):
    return last(study_separation(stage.scene.train, 1))


def falls(values):
    return bool((np.diff(values) < 0).all())


def changed(stage, **settings):
    return replace(stage, scene=stage.scene.configured(**settings))


def fact(stage, name):
    return value_of(name, solve(SolveRequest(stage.scene, stage.view)), stage.view)


def turned(stage, which, value):
    return replace(stage, view=replace(stage.view, options={**stage.view.options, which.name: value}))


def answer(step):
    return step.question.choices[step.question.answer]["en"]


def rises(values):
    return bool((np.diff(values) > 0).all())


def option(stage, which):
    return which.read(stage.view.options)


def step_of(name, number):
    return lesson(name).steps[number - 1]


def meets_goal_with(step, **options):
    return meets_goal(step, replace(step.stage, scene=step.stage.scene.with_fit_options(**options)))
