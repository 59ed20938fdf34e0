"""Coarse passes: they agree with the full studies, claim no choice, and reach the screen during a drag."""

import math
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtWidgets import QWidget

from regviz.model.jobs import stepping
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.lambda_range import coarse_grid
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import Folds
from regviz.studies.generalize.augmented import AugmentedRequest
from regviz.studies.generalize.risks import RisksRequest
from regviz.studies.tune.degree_map import MapRequest
from regviz.studies.tune.path import PathRequest
from regviz.studies.tune.price import PriceRequest
from regviz.studies.tune.validation import ValidationRequest
from regviz.ui.panels.base.progress import StudyProgress
from regviz.ui.panels.generalize.augmented_text import augmented_sentence
from regviz.ui.widgets.theme import THEMES

SCENE = Scene.generated(Recipe("moons", 60, seed=4), Settings(degree=2, penalty="l2", strength=0.01))


def coarse_and_full(request):
    return [*request.run_coarse()][-1].result, [*request.run()][-1].result


def test_coarse_validation_has_the_full_scores_at_its_values_and_chooses_nothing():
    coarse, full = coarse_and_full(ValidationRequest(SCENE))
    shared = np.isin(full.strengths, coarse.strengths)
    assert shared[[0, -1]].all()
    assert not shared.all()
    assert coarse.held_out.loss == pytest.approx(full.held_out.loss[shared], rel=1e-3)
    assert coarse.choice("loss") is None


def test_coarse_path_spans_the_full_path():
    coarse, full = coarse_and_full(PathRequest(SCENE))
    shared = np.isin(full.lams, coarse.lams)
    assert shared[[0, -1]].all()
    assert coarse.losses == pytest.approx(full.losses[shared], abs=1e-5)


def test_coarse_augmented_errors_give_no_verdict():
    coarse, full = coarse_and_full(AugmentedRequest(SCENE))
    assert coarse.augmented == pytest.approx(full.augmented[np.isin(full.lams, coarse.lams)], abs=1e-7)
    assert coarse.best is None
    assert not coarse.verdicts
    assert not any("outside" in augmented_sentence(coarse, math.log10(lam)) for lam in full.lams)
    assert "outside" in augmented_sentence(coarse, math.log10(full.lams[0]) + 1)


def test_coarse_risks_mark_the_degrees_that_they_skip():
    coarse, full = coarse_and_full(RisksRequest(SCENE, highest=12))
    assert np.flatnonzero(coarse.skipped).tolist() == [7, 8, 9, 10, 11]
    assert not full.skipped.any()
    assert coarse.expected[~coarse.skipped] == pytest.approx(full.expected[~coarse.skipped], abs=1e-3)
    assert not coarse.proved[coarse.skipped].any()
    assert not coarse.verdicts


def test_coarse_risks_with_folds_agree_with_the_full_ones_at_the_degrees_that_they_fit():
    coarse, full = coarse_and_full(RisksRequest(replace(SCENE, recipe=None), highest=12))
    fitted = np.flatnonzero(~coarse.skipped)
    assert fitted.tolist() == [0, 1, 2, 3, 4, 10]
    assert coarse.expected[fitted] == pytest.approx(full.expected[fitted])


def test_the_coarse_price_curve_lies_on_the_full_one():
    coarse, full = coarse_and_full(PriceRequest(SCENE, widest_budget=5))
    assert coarse.budgets[-2] <= 5 < coarse.budgets[-1]
    assert coarse.losses == pytest.approx(full.losses[np.isin(full.lams, coarse.lams)], abs=1e-5)


def test_the_coarse_map_fills_every_cell_from_fitted_ones_and_chooses_nothing():
    # With two folds, none is left out.
    coarse, full = coarse_and_full(MapRequest(SCENE, 5, 1e-4, Folds(2)))
    assert coarse.scores.shape == full.scores.shape
    fitted = np.ix_([0, 1, 2, 4, 5], np.isin(full.lams, coarse_grid(full.lams, 8)))
    assert coarse.measured("loss")[fitted] == pytest.approx(full.measured("loss")[fitted], rel=1e-3)
    assert (coarse.scores[:, 3] == coarse.scores[:, 4]).all()
    assert coarse.best("loss") is None


def test_a_study_that_is_unfinished_at_exit_prints_nothing():
    script = """
import os
from regviz.scene.scene import first_scene
from regviz.studies.base import sweep
scene = first_scene()
os.kept = sweep, sweep.sweep(scene, [scene.settings] * 2)
next(os.kept[1])
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stderr == b""


class TwoPasses:
    def run_coarse(self):
        yield StudyStep("coarse")

    def run(self):
        yield StudyStep("half", 0.5)
        yield StudyStep("full")


def shown_results():
    steps = [stepping.next_step(0, TwoPasses(), [])]
    while steps[-1].progress < 1:
        steps.append(stepping.next_step(0, None, []))
    return [step.result for step in steps]


def test_the_coarse_picture_stays_until_the_full_one_and_is_left_out_of_a_quick_study(monkeypatch):
    monkeypatch.setattr(stepping, "_quick_ids", set())
    monkeypatch.setattr(stepping, "_QUICK_SECONDS", 0)
    assert shown_results() == shown_results() == ["coarse", "coarse", "full"]
    monkeypatch.setattr(stepping, "_QUICK_SECONDS", math.inf)
    shown_results()
    assert shown_results() == ["half", "full"]


def test_a_study_that_finishes_each_request_of_a_drag_is_not_faded(qtbot):
    panel = QWidget()
    qtbot.addWidget(panel)
    slow, quick = Study(panel), Study(panel)
    progress = StudyProgress(panel, SolverModel(SCENE, processes=False), THEMES["light"])
    progress.button.setParent(panel)
    for study in (slow, quick):
        progress.add(study)
        study.submit(TwoPasses())
    qtbot.waitUntil(lambda: progress.is_behind)
    slow.receive(StudyStep("coarse", 0.2, is_coarse=True), slow.request)
    quick.receive(StudyStep("full"), quick.request)
    quick.submit(TwoPasses())
    assert quick.stale
    assert not progress.is_behind


def test_a_study_that_keeps_up_with_a_drag_is_not_faded(qtbot):
    panel = QWidget()
    qtbot.addWidget(panel)
    study = Study(panel)
    progress = StudyProgress(panel, SolverModel(SCENE, processes=False), THEMES["light"])
    progress.button.setParent(panel)
    progress.add(study)
    replaced = TwoPasses()
    study.submit(replaced)
    study.submit(TwoPasses())
    qtbot.waitUntil(lambda: progress.is_behind)
    study.receive(StudyStep("coarse", 0.2, is_coarse=True), replaced)
    assert not progress.is_behind
    qtbot.waitUntil(lambda: progress.is_behind)
