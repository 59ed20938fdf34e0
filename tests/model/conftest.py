import pytest

from regviz.model.solver_model import SolverModel
from tests.ui.driver import wait_until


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
