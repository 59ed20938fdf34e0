"""A slice through a model of many inputs: f as a function of one or two, with the others held constant."""

from __future__ import annotations

from collections import Counter

import numpy as np

from regviz.core.features import BASES, Lift
from regviz.core.fit import Fit
from regviz.scene.scene import Plotted, Scene
from regviz.studies.boundary.tracing import Predictor


def sliced_model(scene: Scene, fit: Fit, plotted: Plotted) -> Predictor:
    """Return the model of the plotted inputs alone that equals the fit where the others are typical.

    Typical means what `Scene.rows_at` gives. If one plotted column is the target, the model has one input.
    """
    lift = fit.lift
    free = [index for index in scene.valid_plotted(plotted) if index < scene.input_count]
    typical = lift.to_unit(scene.rows_at((0, 0), plotted)[:, :-1]).reshape(-1, 1)
    # The value of each polynomial of the basis at each input, by its degree and then by the input.
    constants = BASES[lift.basis].values(typical, lift.degree)[:, :, 0]
    sliced = Lift(lift.degree, lift.basis, tuple(lift.scale[index] for index in free))
    coefficients = dict.fromkeys([(0,) * len(free), *sliced.exponents], 0.0)
    for term in np.flatnonzero(fit.weights).tolist():
        powers = Counter(lift.terms[term])
        exponents = tuple(powers.pop(index, 0) for index in free)
        factor = np.prod([constants[power, index] for index, power in powers.items()])
        coefficients[exponents] += float(factor * fit.weights[term])
    constant, *weights = coefficients.values()
    return Predictor(sliced, np.array(weights), fit.intercept + constant, fit.loss_name, fit.task)
