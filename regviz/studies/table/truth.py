"""What a preset table knows about the terms of a fit."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.scene.scene import Scene


def useful_terms(scene: Scene) -> Mask:
    """Return a mask of the terms on which the target truly depends. It is all false if that is not known."""
    useful = np.zeros(scene.lift.term_count, dtype=bool)
    if scene.true_weights is not None and scene.settings.degree:
        # The columns themselves are the first terms.
        useful[: scene.input_count] = scene.true_weights != 0
    return useful


def true_term_weights(scene: Scene, *, scaled: bool) -> Floats | None:
    """Return the true weight of each term, or None. Classes fix only the direction of the true weights."""
    weights = scene.true_weights
    if weights is None or scene.task == "classes" or not scene.settings.degree:
        return None
    if scaled:
        weights = weights * np.diff(scene.scale)[:, 0] / 2
    return np.pad(weights, (0, scene.lift.term_count - len(weights)))
