"""When edited points have departed so far from their preset that it no longer describes them.

Dragging a few points is an experiment on the preset, and its test points and generator still apply. The
points are compared with those that the recipe draws, so it does not matter how many gestures changed them.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.scene.curves import CURVES
from regviz.scene.generators import Recipe, generate
from regviz.scene.points import Points
from regviz.scene.scene import Scene

# This share of a preset's points may change. So may a few points of a small preset, up to half of it.
_SHARE, _FEW = 0.25, 3
# A point that moved by less than this has not changed. Presets are about 2 to 3 units across.
_NEAR = 0.1
# Another machine may draw the same preset with other last digits.
_DECIMALS = 9


def without_departed_preset(scene: Scene) -> Scene:
    """Return the scene without its recipe and the recipe's test points, if many training points changed.

    Otherwise return the scene itself. Test points that the user placed, opened or changed always stay.
    """
    recipe = scene.recipe
    if recipe is None:
        return scene
    train, test = generate(recipe)
    allowed = max(_SHARE * len(train), min(_FEW, len(train) / 2))
    # The first test spares the matching when very many points were added.
    if len(scene.train) - len(train) <= allowed and _count_changed(scene.train, train, recipe) <= allowed:
        return scene
    is_drawn = _found_in(_rows(scene.test, recipe), _rows(test, recipe))
    return replace(scene, recipe=None, test=scene.test.without(is_drawn))


def _count_changed(points: Points, preset: Points, recipe: Recipe) -> int:
    """Pair each preset point with a point of its colour nearby, and count the larger of the two remainders.

    A point that was added, deleted, replaced, recoloured or moved far therefore counts once.
    """
    now, drawn = _rows(points, recipe), _rows(preset, recipe)
    new, missing = now[~_found_in(now, drawn)], drawn[~_found_in(drawn, now)]
    is_free = np.ones(len(new), dtype=bool)
    for row in missing:
        # The targets of the two classes are 2 apart, so a point of the other class is never near.
        distances = np.linalg.norm(new - row, axis=1)
        candidates = np.flatnonzero(is_free & (distances <= _NEAR))
        if len(candidates):
            is_free[candidates[distances[candidates].argmin()]] = False
    return max(len(new), len(missing)) - int(np.count_nonzero(~is_free))


def _rows(points: Points, recipe: Recipe) -> Floats:
    """Return each point's inputs and target as a row, with a curve's x in units of its reach."""
    reach = CURVES[recipe.name].reach if recipe.task == "regression" else 1.0
    # Rounding would overflow on a huge coordinate, and any point that far out is simply far.
    rows = np.column_stack([points.inputs / reach, points.targets]).clip(-1e6, 1e6)
    return rows.round(_DECIMALS)


def _found_in(rows: Floats, others: Floats) -> Mask:
    """Return which of the rows are among the others. Each of the others can stand for only one row."""
    unused = Counter(map(tuple, others.tolist()))
    found = np.zeros(len(rows), dtype=bool)
    for index, row in enumerate(map(tuple, rows.tolist())):
        found[index] = unused[row] > 0
        unused[row] -= 1
    return found
