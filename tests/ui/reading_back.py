"""Checks that what regviz writes, it reads back."""

from dataclasses import astuple

import pytest

from regviz.files.scenes import read_scene
from regviz.lessons.reading import parse_lesson
from regviz.model.drafts import Draft, draft_paths
from regviz.scene.view import pair_as_ordinals
from regviz.studies.panel_options import OPTIONS


def check_scene_files(window, path):
    """The saved scene is the one on show, and the autosave copy is the user's own."""
    window.save(path)
    assert read_scene(path) == (window.model.scene, window.model.view)
    copy, own = window.files.autosave.copy, window.model.lesson.user_work()
    copy.write(*own)
    assert read_scene(copy.path) == own


def check_draft(window):
    """The draft on disk holds every step, both as a draft and as a lesson to play."""
    assert window.lessons.keep_draft()
    steps, path = window.lessons.composer.lesson.steps, draft_paths()[0]
    for lesson in (Draft.read(path).lesson, parse_lesson(path.read_text("utf-8"), "")):
        for read, written in zip(lesson.steps, steps, strict=True):
            assert list(read.title.values()) == list(written.title.values())
            assert_same_stage(read.stage, written.stage)


def assert_same_stage(read, written):
    assert _problem(read.scene) == _problem(written.scene)
    assert _picture(read.view) == _picture(written.view)
    assert _pair(read) == _pair(written)
    if written.view.probe is not None:
        assert astuple(read.view.probe) == pytest.approx(astuple(written.view.probe))


def _problem(scene):
    options = scene.fit_options()
    if not scene.settings.regularized:
        # A lesson does not record a penalty that is switched off.
        options = {name: value for name, value in options.items() if name not in ("penalty", "factors")}
    return scene.train, scene.test, scene.origin, scene.settings.noise_variance, options


def _pair(stage):
    return pair_as_ordinals(stage.view.plane_view.pair or (), stage.scene)


def _picture(view):
    return (
        (view.bounds, view.equal_axes, view.picked, view.highlight in view.picked and view.highlight),
        (view.show_test, view.show_ghost, view.both_norms, view.penalized_contours),
        {name: option.read(view.options) for name, option in OPTIONS.items()},
    )
