import random
import threading

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from regviz.core.features import BASES
from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES
from regviz.core.text import Text
from regviz.files.scenes import decode_scene, encode_scene
from regviz.lessons.lesson import Lesson, LessonStep, Stage
from regviz.lessons.reading import parse_lesson
from regviz.lessons.writing import encode_lesson
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.scene.beliefs import BELIEFS
from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.scene import first_table
from regviz.scene.view import View
from tests.scenes import clean_moons
from tests.ui.monkey import Monkey
from tests.ui.reading_back import assert_same_stage


@pytest.mark.parametrize(
    ("seed", "scene"), [(1, None), (2, None), (3, first_table())], ids=["1", "2", "table"]
)
def test_a_random_user_breaks_nothing(start, tmp_path, seed, scene):
    user = start(scene, processes=True)
    monkey = Monkey(user, seed, tmp_path)
    for _ in range(300):
        monkey.act()
    monkey.write_and_read_back()
    monkey.check()
    monkey.undo_everything()
    assert user.faults == []


def test_building_the_widgets_again_frees_the_threads_and_studies_of_their_examples(user):
    def counts_after_a_change_of_theme():
        user.menu("dark")
        assert user.visit("shatter").example.isVisible()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return threading.active_count(), len(user.model.studies.by_name)

    assert counts_after_a_change_of_theme() == counts_after_a_change_of_theme()


def test_every_sequence_of_settings_is_read_back(qapp):
    """The random user reaches few combinations of settings. This model never solves, and so reaches many."""
    model, pick = SolverModel(clean_moons(), processes=False), random.Random(0).choice

    def configure(**changes):
        model.configure(Text("Change the fit"), **changes)

    def hold(held, values):
        settings = model.scene.settings
        # The control for the prior's width is disabled under L0.
        if not (held == "width" and settings.regularized and settings.penalty == "l0"):
            model.set_strength(held, pick(values))

    changes = [
        *[lambda: edits.choose_penalty(model, pick([None, *PENALTIES]))] * 4,
        lambda: hold("lam", [0.0, 1e-12, 0.3, 1000.0]),
        lambda: hold("budget", [0.0, 0.4, 2.0, 1e9]),
        lambda: hold("width", [1e-15, 2.0, 1e15]),
        lambda: configure(degree=pick([0, 1, 4, model.scene.max_degree])),
        lambda: configure(loss=pick(list(LOSSES)), basis=pick(list(BASES))),
        lambda: configure(belief=pick(list(BELIEFS)), penalize_intercept=pick([False, True])),
        lambda: edits.switch_term(model, pick([0, 1, 7])),
        lambda: edits.generate(model, pick([Recipe(count=4), CURVE_RECIPE])),
        lambda: edits.clear(model),
        lambda: edits.rescale(model, pick([False, True])),
    ]
    steps = []
    for _ in range(200):
        for _ in range(3):
            pick(changes)()
        assert decode_scene(encode_scene(model.scene, model.view)) == (model.scene, model.view)
        steps.append(LessonStep({"en": "S"}, {}, Stage(model.scene, View(picked=("points",)))))
    model.close()
    lesson = parse_lesson(encode_lesson(Lesson("", {"en": "T"}, tuple(steps))).decode(), "")
    for read, written in zip(lesson.steps, steps, strict=True):
        assert_same_stage(read.stage, written.stage)
