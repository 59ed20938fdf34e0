"""Deciding when the user has edited a preset's points so much that the preset no longer describes them.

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

# This fraction of a preset's points may change.
_ALLOWED_FRACTION = 0.25
# In a small preset this many points may change, but no more than half of them.
_ALLOWED_COUNT = 3
# A point that moved by less than this has not changed. Presets are about 2 to 3 units across.
_NEAR = 0.1
# Another machine may draw the same preset with other last digits.
_DECIMALS = 9
# Coordinates are clipped to this size, since rounding a huge one would overflow.
_FAR = 1e6


def without_departed_preset(scene: Scene) -> Scene:
    """Return the scene without its recipe and the recipe's test points, if many training points changed.

    Otherwise return the scene itself. Test points that the user placed, opened or changed always stay.
    """
    recipe = scene.recipe
    if recipe is None:
        return scene
    train, test = generate(recipe)
    if scene.train == train:
        return scene
    allowed = max(_ALLOWED_FRACTION * len(train), min(_ALLOWED_COUNT, len(train) / 2))
    # The first comparison avoids the slow matching when very many points were added.
    if len(scene.train) - len(train) <= allowed and _count_changed(scene.train, train, recipe) <= allowed:
        return scene
    is_drawn = _found_in(_rows(scene.test, recipe), _rows(test, recipe))
    return replace(scene, recipe=None, test=scene.test.without(is_drawn))


def _count_changed(points: Points, preset: Points, recipe: Recipe) -> int:
    """Return how many points differ from the preset's.

    Each preset point is matched with a nearby point of its class, and the larger of the two unmatched sets is
    counted. A point that was added, deleted, replaced, recoloured or moved far therefore counts once.
    """
    current = _rows(points, recipe)
    drawn = _rows(preset, recipe)
    new = current[~_found_in(current, drawn)]
    missing = drawn[~_found_in(drawn, current)]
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
    reach = CURVES[recipe.name].reach if recipe.name in CURVES else 1.0
    rows = np.column_stack([points.inputs / reach, points.targets]).clip(-_FAR, _FAR)
    return rows.round(_DECIMALS)


def _found_in(rows: Floats, others: Floats) -> Mask:
    """Return which of the rows are among the others. Each of the others can stand for only one row."""
    unused = Counter(map(tuple, others.tolist()))
    is_found = np.zeros(len(rows), dtype=bool)
    for index, row in enumerate(map(tuple, rows.tolist())):
        is_found[index] = unused[row] > 0
        unused[row] -= 1
    return is_found
