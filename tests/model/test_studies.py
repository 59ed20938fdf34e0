import os
import threading
from dataclasses import dataclass

import pytest

from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep
from tests.model.requests import Calling, Scripted
from tests.scenes import clean_moons
from tests.ui.driver import wait, wait_until


def test_a_study_reports_progress_and_can_be_stopped_and_resumed(running):
    model = running(clean_moons())
    study, seen = model.studies["test"], []
    study.changed.connect(lambda: seen.append(study.progress))
    request = Scripted((StudyStep("a", 0.3), StudyStep("b", 0.6), StudyStep("c")))
    study.submit(request)
    wait_until(lambda: not study.stale)
    study.pause()
    study.submit(request)
    wait(0.05)
    assert study.progress < 1
    study.resume()
    wait_until(lambda: model.is_idle)
    assert (study.result, seen[-3:]) == ("c", [0.3, 0.6, 1])


def test_only_a_field_that_compares_runs_the_study_again(running):
    model = running(clean_moons())
    study = model.studies["test"]
    study.submit(Scripted(key=1))
    wait_until(lambda: model.is_idle)
    study.submit(Scripted(key=1, warm_start="other"))
    assert not study.running
    study.submit(Scripted(key=2))
    assert (study.running, study.stale, study.result) == (True, True, "done")


@pytest.mark.parametrize(
    ("step", "shown"),
    [
        (StudyStep("old"), ["old", "done"]),
        (StudyStep("old", 0.1, is_coarse=True), ["old", "done"]),
        (StudyStep("old", 0.1), ["done"]),
    ],
)
def test_a_replaced_request_still_shows_a_whole_picture(running, step, shown):
    model, began = running(clean_moons()), threading.Event()
    study, results = model.studies["test"], []

    def steps():
        began.set()
        yield step

    study.result_changed.connect(lambda: results.append(study.result))
    study.submit(Scripted(steps()))
    model.studies.jobs.dispatch()
    assert began.wait(10)
    study.submit(Scripted())
    wait_until(lambda: model.is_idle)
    assert results == shown


def test_a_step_that_nobody_wants_is_cut_short(running):
    model = running(clean_moons(), processes=True)
    study = model.studies["test"]
    study.submit(Calling(exec, ("while True: pass", {})))
    wait(0.1)
    study.submit(Scripted())
    wait_until(lambda: model.is_idle)
    assert (study.result, model.faults) == ("done", [])


def test_a_study_that_keeps_killing_its_process_is_given_up(running):
    model = running(clean_moons(), processes=True)
    model.studies["test"].submit(Calling(os._exit, (1,)))
    wait_until(lambda: model.is_idle)
    assert ["stopped twice" in fault for fault in model.faults] == [True]


def test_standard_input_of_the_worker_is_not_the_pipe_that_it_waits_on(running):
    model = running(clean_moons(), processes=True)
    study = model.studies["test"]
    study.submit(Calling(os.read, (0, 1)))
    wait_until(lambda: model.is_idle, seconds=20)
    assert study.result == b""


def test_studies_that_are_asked_again_and_again_all_get_their_turn(running):
    model = running(clean_moons())
    studies = [model.studies[name] for name in "abc"]

    def ask_again():
        for study in studies:
            study.submit(Scripted(key=object()))
        return all(study.result for study in studies)

    wait_until(ask_again, seconds=10)
    assert [study.result for study in studies] == ["done"] * 3


def test_a_stopped_study_gives_back_its_memory_when_another_runs(running):
    model, freed = running(clean_moons()), []

    @dataclass(frozen=True)
    class Endless(StudyRequest):
        def run(self):
            try:
                while True:
                    yield StudyStep("so far", 0.5)
            finally:
                freed.append(True)

    study = model.studies["endless"]
    study.submit(Endless())
    wait_until(lambda: study.result)
    study.pause()
    model.studies["next"].submit(Scripted())
    wait_until(lambda: model.is_idle)
    assert freed == [True]


def test_a_study_that_raises_is_not_run_again_for_the_same_request(running):
    model = running(clean_moons())
    study = model.studies["test"]

    def ask():
        study.submit(Calling(divmod, (1, 0)))

    study.changed.connect(ask)
    ask()
    wait_until(lambda: model.is_idle, seconds=10)
    assert ["ZeroDivisionError" in fault for fault in model.faults] == [True]
