import os
import signal
import threading
import time

import numpy as np
import pytest

from regviz.core.text import Text
from regviz.model.jobs import solve_queue as solving
from regviz.scene.bounds import Bounds
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.solution import has_quick_plane
from tests.scenes import clean_moons
from tests.ui.driver import wait_until

LARGE = Scene.generated(Recipe("moons", 2000), Settings(degree=10, penalty="l2", strength=1e-4))


def test_the_latest_request_wins(running):
    model = running(clean_moons())
    for lam in np.geomspace(1e-4, 1e-1, 50):
        model.set_strength("lam", lam)
    wait_until(lambda: model.is_idle)
    assert [solution.fit.lam for solution in model.shown] == [0.005, 1e-4, pytest.approx(0.1)]


def test_solving_happens_off_the_gui_thread(running, monkeypatch):
    threads, solve = [], solving.solve
    monkeypatch.setattr(
        solving, "solve", lambda request: threads.append(threading.get_ident()) or solve(request)
    )
    assert running(clean_moons()).fit is not None
    assert threading.get_ident() not in threads


def test_a_new_view_redraws_without_solving(running):
    model = running(clean_moons())
    fit = model.fit
    model.update_view(bounds=Bounds(-0.7, 2.7, -0.15, 2.15))
    wait_until(lambda: model.is_idle)
    assert (model.fit is fit, len(model.shown)) == (True, 1)
    assert model.solution.boundary.bounds.centre == pytest.approx([1, 1])


def test_a_fault_in_the_solver_is_reported_and_the_next_solve_works(running, monkeypatch):
    model = running(clean_moons())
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
    assert not has_quick_plane(LARGE)
    assert model.geometry.fit.objective == model.fit.objective == pytest.approx(LARGE.fitted().objective)

    model.configure(Text("Change"), strength=1e-2)
    for worker in (model.queue.jobs.process, model.studies.jobs.process):
        os.kill(worker.process_id, signal.SIGTERM)
    wait_until(lambda: model.is_idle)
    assert (model.fit.lam, model.geometry.fit.lam, model.faults) == (1e-2, 1e-2, [])


def test_a_new_view_keeps_the_fit_itself_also_if_the_process_solved_it(running):
    model = running(clean_moons().configured(penalty="l0", held="budget", strength=2.0), processes=True)
    fit = model.fit
    model.update_view(bounds=Bounds(-0.7, 2.7, -0.15, 2.15))
    wait_until(lambda: model.is_idle)
    assert model.queue.jobs.process.process_id is not None
    assert model.fit is fit


def test_the_view_comes_to_rest_even_if_a_solve_takes_longer_than_a_frame(running, monkeypatch):
    model = running(clean_moons())
    solve = solving.solve
    monkeypatch.setattr(solving, "solve", lambda request: time.sleep(0.03) or solve(request))
    frames = []
    model.plane_changed.connect(lambda: frames.append(model.plane.is_easing))
    model.set_strength("lam", 0.0005)
    model.end_gesture()
    wait_until(lambda: model.is_idle or len(frames) > 20)
    assert (frames[0], frames[-1]) == (True, False)
