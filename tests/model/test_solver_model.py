import os
import signal
import threading
from functools import partial
from itertools import starmap

import numpy as np
import pytest

from regviz.core.text import Text
from regviz.model.jobs import solve_queue as solving
from regviz.model.solver_model import PLANE_POINTS, SolverModel
from regviz.scene.bounds import Bounds
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene, first_scene
from regviz.scene.settings import Settings
from regviz.studies.base.steps import Step
from regviz.studies.lift.separation import study_separation
from tests.ui.driver import wait, wait_until

LARGE = Scene.generated(Recipe("moons", 2000), Settings(degree=10, penalty="l2", strength=1e-4))


@pytest.fixture
def running(qapp):
    models = []

    def running(scene, processes=False):
        models.append(model := SolverModel(scene, processes=processes))
        model.faults, model.shown = [], []
        model.failed.connect(model.faults.append)
        model.solved.connect(model.shown.append)
        model.set_plot_size("boundary", (300, 200))
        model.set_plot_size("plane", (300, 200))
        model.start()
        wait_until(lambda: model.is_idle)
        return model

    yield running
    for model in models:
        model.close()


def test_the_latest_request_wins(running):
    model = running(first_scene())
    for lam in np.geomspace(1e-4, 1e-1, 50):
        model.set_strength("lam", lam)
    wait_until(lambda: model.is_idle)
    assert [solution.fit.lam for solution in model.shown] == [0.005, 1e-4, pytest.approx(0.1)]


def test_solving_happens_off_the_gui_thread(running, monkeypatch):
    threads, solve = [], solving.solve
    monkeypatch.setattr(
        solving, "solve", lambda request: threads.append(threading.get_ident()) or solve(request)
    )
    assert running(first_scene()).fit is not None
    assert threading.get_ident() not in threads


def test_a_new_view_redraws_without_solving(running):
    model = running(first_scene())
    fit = model.fit
    model.update_view(bounds=Bounds(-0.7, 2.7, -0.15, 2.15))
    wait_until(lambda: model.is_idle)
    assert (model.fit is fit, len(model.shown)) == (True, 1)
    assert model.solution.boundary.bounds.centre == pytest.approx([1, 1])


def test_a_fault_in_the_solver_is_reported_and_the_next_solve_works(running, monkeypatch):
    model = running(first_scene())
    with monkeypatch.context() as patch:
        patch.setattr(solving, "solve", lambda request: 1 / 0)
        model.set_strength("lam", 0.1)
        wait_until(lambda: model.is_idle)
    assert "ZeroDivisionError" in model.faults[0]
    model.set_strength("lam", 0.2)
    wait_until(lambda: model.is_idle)
    assert model.fit.lam == 0.2


def test_a_large_scene_is_solved_in_a_process_that_is_replaced_if_it_dies(running):
    model = running(LARGE, processes=True)
    assert len(LARGE.train) > PLANE_POINTS
    assert model.geometry.fit.objective == model.fit.objective == pytest.approx(LARGE.fitted().objective)

    model.configure(Text("Change"), strength=1e-2)
    for worker in (model.queue.process, model.studies.worker):
        os.kill(worker.process_id, signal.SIGTERM)
    wait_until(lambda: model.is_idle)
    assert (model.fit.lam, model.geometry.fit.lam, model.faults) == (1e-2, 1e-2, [])


def test_a_study_reports_progress_and_can_be_stopped_and_resumed(running):
    model = running(first_scene())
    study, seen = model.studies["test"], []
    study.changed.connect(lambda: seen.append(study.progress))
    study.run("key", partial(starmap, Step, [("a", 0.3), ("b", 0.6), ("c", 1.0)]))
    wait_until(lambda: not study.stale)
    study.pause()
    study.run("key", study.job)
    wait(0.05)
    assert study.progress < 1
    study.resume()
    wait_until(lambda: model.is_idle)
    assert (study.result, seen[-3:]) == ("c", [0.3, 0.6, 1])


def test_a_step_that_nobody_wants_is_cut_short(running):
    model = running(first_scene(), processes=True)
    study = model.studies["test"]
    study.run("endless", partial(exec, "while True: pass", {}))
    wait(0.1)
    study.run("useful", partial(study_separation, first_scene().train, 3))
    wait_until(lambda: model.is_idle)
    assert (study.result.finished, model.faults) == (True, [])


def test_a_study_that_keeps_killing_its_process_is_given_up(running):
    model = running(first_scene(), processes=True)
    model.studies["test"].run("fatal", partial(os._exit, 1))
    wait_until(lambda: model.is_idle)
    assert ["stopped twice" in fault for fault in model.faults] == [True]


def test_studies_that_are_asked_again_and_again_all_get_their_turn(running):
    model = running(first_scene())
    studies = [model.studies[name] for name in "abc"]

    def ask_again():
        for study in studies:
            study.run(object(), partial(starmap, Step, [("done", 1.0)]))
        return all(study.result for study in studies)

    wait_until(ask_again, seconds=10)
    assert [study.result for study in studies] == ["done"] * 3


def test_a_stopped_study_gives_back_its_memory_when_another_runs(running):
    model, freed = running(first_scene()), []

    def endless():
        try:
            while True:
                yield Step("so far", 0.5)
        finally:
            freed.append(True)

    study = model.studies["endless"]
    study.run("key", endless)
    wait_until(lambda: study.result)
    study.pause()
    model.studies["next"].run("key", partial(starmap, Step, [("done", 1.0)]))
    wait_until(lambda: model.is_idle)
    assert freed == [True]


def test_a_study_that_raises_is_not_run_again_for_the_same_key(running):
    model = running(first_scene())
    study = model.studies["test"]
    ask = partial(study.run, "key", partial(divmod, 1, 0))
    study.changed.connect(ask)
    ask()
    wait_until(lambda: model.is_idle, seconds=10)
    assert ["ZeroDivisionError" in fault for fault in model.faults] == [True]
