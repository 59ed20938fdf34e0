"""Every panel draws every scene, or says why not. The `start` fixture fails a test that causes a fault."""

import re
from dataclasses import replace
from itertools import zip_longest

import numpy as np
import pytest
from PySide6.QtWidgets import QWidget

from regviz.core.columns import DataColumn
from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.points import Points
from regviz.scene.scene import Scene, first_table
from regviz.scene.settings import Settings
from regviz.scene.view import View, with_home_bounds
from regviz.studies.workspaces import WORKSPACES
from regviz.ui.shell.window import LEAST_SIZE
from regviz.ui.shell.workspaces import PANELS, on_offer, places_of
from regviz.ui.widgets.labels import Sentence
from tests.arrays import stretched

FEW = Recipe("overlapping", 12)
# As little work as the knobs allow.
QUICK = {
    "descent.length": 1000,
    "map.highest": 2,
    "noise.degree": 2,
    "spread.fits": 3,
    "tune.folds": 2,
    "tune.least": -2,
    "zeros.count": 10,
}
# What the panels show only on request.
EXTRAS = {
    "basis.inputs": "raw",
    "descent.compare": True,
    "risks.penalised": True,
    "runaway.indicators": True,
    "lambda.convention": "sklearn",
    "yours.values": "1 -2 3",
}
OTHER_WAY = {
    "descent.rate": 1000.0,
    "draws.source": "prior",
    "nested.chain": "budget",
    "path.against": "budget",
}


def classes(recipe=FEW, **settings):
    return Scene.generated(recipe, Settings(**{"degree": 1, "penalty": "l2", **settings}))


def curve(x, y, **settings):
    return Scene.of(
        Points.of_curve(np.array(x, float), np.array(y, float)), Settings(**settings), "regression"
    )


def placed(scene, times=1.0):
    """With no recipe and no test points."""
    return stretched(scene, times)


SINE = Scene.generated(CURVE_RECIPE, Settings(degree=3, penalty="l2"))
WIDE_SINE = Scene.generated(replace(CURVE_RECIPE, name="wide_sine", noise=0.0), Settings(degree=6))


def table(name, changes=None, **settings):
    recipe = replace(Recipe.of_table(name), **{"count": 14, "noise_columns": 1, **(changes or {})})
    return Scene.generated(recipe, Settings(**{"penalty": "l1", "strength": 0.1, **settings}))


def own_table(inputs, targets, task, columns=()):
    points = Points(np.array(inputs, float), np.array(targets, float))
    return Scene.of(points, Settings(strength=0.01), task, columns)


ORDINARY = {
    "classes": classes(Recipe(count=40), degree=3, penalty="l1"),
    "curve": SINE,
    "table": first_table(),
}
AWKWARD = {
    "empty": Scene(),
    "two points": Scene.of(Points(np.eye(2), np.array([1.0, -1])), Settings(degree=1)),
    "1e100": placed(classes(), 1e100),
    "1e100 unscaled": placed(classes(), 1e100).rescaled("none"),
    "degree 0": classes(degree=0),
    "only b": classes(degree=0, penalize_intercept=True),
    "degree 15": classes(degree=15),
    "separable": classes(Recipe("blobs", 12), strength=0.0),
    "hinge, no budget": classes(loss="hinge", penalty="l1", held="budget", strength=0.0),
    "exponential, no penalty": classes(degree=2, loss="exponential", regularized=False, off=(0,)),
    "squared, elastic": classes(loss="squared", penalty="elastic", penalize_intercept=True, strength=1e3),
    "l0": classes(penalty="l0", held="budget", strength=1.0),
    "empty curve": Scene.empty(Settings(), "regression"),
    "curve of one point": curve([1], [0]),
    "curve of one x": curve([3, 3], [0, 0], degree=8, regularized=False),
    "curve at 1e100": placed(SINE, 1e100),
    "unscaled curve": placed(WIDE_SINE).configured(penalty="l2").rescaled("none"),
    "curve of degree 0": placed(SINE).configured(degree=0, regularized=False),
    "curve of degree 20": placed(SINE).configured(degree=20, belief="symmetric", off=(1,)),
    "curve under l0": placed(SINE).configured(penalty="l0", held="budget", strength=2.0),
    "table of classes": table("few_useful_classes", penalty="l2"),
    "wide table": table("wide", {"noise_columns": 46}, regularized=False),
    "table in mixed units": table("mixed_units", penalty="elastic").rescaled("none"),
    "table of degree 0": table("pairs").configured(degree=0),
    "table under l0": table("pairs", penalty="l0", held="budget", strength=1.0),
    "regression on two inputs": own_table([[0, 1], [1, 1], [2, 0], [3, 5]], [1, 2, 2, 7], "regression"),
    "one text column": own_table(
        [[0], [1], [1], [0]], [1, -1, 1, -1], "classes", [DataColumn("size", categories=("big", "small"))]
    ),
    "prior width held": classes(degree=2, penalty="elastic", held="width", strength=2.0),
}


@pytest.fixture(autouse=True)
def short_search_for_ratings(monkeypatch):
    """The ratings do not depend on the scene, and their full search would take over a second for each."""
    monkeypatch.setattr("regviz.studies.bayes.ratings._PASSES", 0)


def project(user):
    user.window.set_projector(True)
    # The offscreen platform's screen is square.
    user.window.showNormal()
    user.window.resize(1366, 768)


def tour(user):
    """Bring each panel forward, one in every place at a time."""
    for name in WORKSPACES:
        user.model.enter_workspace(name)
        for kinds in zip_longest(*(on_offer(place, user.scene) for place in places_of(user.model.view))):
            front = tuple(kind.name for kind in kinds if kind)
            user.model.update_view(layouts=user.model.view.layouts_with(front=front))
            user.settle()
            for shown in front:
                # A projector has room for only two panels at a time.
                if shown not in user.window.board.panels or not user.panel(shown).isVisible():
                    user.window.board.grid.bring_forward(shown)
                    user.settle()
                yield user.panel(shown)


def flaws(panel):
    panel.grab()
    shown = [each for each in (panel, *panel.findChildren(QWidget)) if each.isVisible()]
    if not (panel.isVisible() and panel.accessibleDescription()):
        yield "says nothing"
    for each in shown:
        if re.search(r"\bnan\b", words := f"{each.accessibleName()} {each.accessibleDescription()}", re.I):
            yield f"says {words}"
        if isinstance(each, Sentence) and not each.fitting_size():
            yield f"cuts off {each.text()}"
    for plot in panel.plots():
        if not (np.isfinite(plot.bounds().extent) & (plot.bounds().extent > 0)).all():
            yield f"has the frame {plot.frame()}"


def check(user):
    found = {panel.name: list(flaws(panel)) for panel in tour(user)}
    assert set(found) == {name for name, kind in PANELS.items() if kind.needs.is_offered(user.scene)}
    assert [f"{name} {flaw}" for name, each in found.items() for flaw in each] == []


@pytest.mark.parametrize("scene", ORDINARY.values(), ids=ORDINARY)
def test_an_ordinary_scene_fits_every_window(start, scene):
    user = start(scene, with_home_bounds(View(options=QUICK), scene))
    check(user)
    user.window.resize(LEAST_SIZE)
    check(user)
    project(user)
    check(user)


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_scene_is_drawn_or_explained(start, name):
    # Each scene takes one of the four pairings, which keeps this short.
    projector, other_way = divmod(list(AWKWARD).index(name) % 4, 2)
    options = QUICK | EXTRAS | (OTHER_WAY if other_way else {})
    user = start(AWKWARD[name], with_home_bounds(View(options=options), AWKWARD[name]))
    user.window.resize(LEAST_SIZE)
    if projector:
        project(user)
    check(user)
