"""An independent calculation of errors on new points, for checking what Tune and Generalize say.

Each fit is a separate, cold call of `regviz.fit`, which tests/core checks against other solvers.
The features, the errors, the loop over folds and the comparisons are plain NumPy.
"""

from dataclasses import replace

import numpy as np

import regviz
from regviz.core.validation import fold_numbers
from regviz.scene.points import Points
from regviz.studies.generalize.truth import fresh_points
from tests.arrays import arrays
from tests.sentences.explore_reference import LOSSES, Reference, values_of


def last(study):
    return list(study)[-1].result


def at(scene, strength, held="lam"):
    return scene.configured(regularized=True, held=held, strength=strength)


def errors_on(scene, points, *, rates, rows=slice(None)):
    """The error at each of `points` of the scene's model, fitted to these rows of its training points."""
    inputs, targets = arrays(scene.train)
    fit = regviz.fit(inputs[rows], targets[rows], **scene.fit_options())
    design, truth = Reference(scene).lifted(points)
    scores = design @ values_of(fit)
    return 1.0 * ((scores > 0) != (truth > 0)) if rates else LOSSES[scene.loss_name](truth, scores)


def rarest(scene):
    labels = scene.train.targets
    return len(labels) if scene.task == "regression" else min((labels > 0).sum(), (labels < 0).sum())


def folds_of(scene):
    # Five points are left out one at a time, which needs only two of each class.
    count = 5 if len(scene.train) == 5 else min(5, rarest(scene))
    return fold_numbers(scene.train.targets, count, 0, stratified=scene.task == "classes")


def held_out_errors(scene, *, rates):
    numbers, errors = folds_of(scene), np.empty(len(scene.train))
    for out in (numbers == fold for fold in np.unique(numbers)):
        errors[out] = errors_on(scene, scene.train.without(~out), rates=rates, rows=~out)
    return errors


def new_errors(scene, *, rates):
    """On held-out points, on fresh points, or against the true curve as a single exact number."""
    if scene.recipe is None:
        return held_out_errors(scene, rates=rates)
    if scene.task == "classes":
        return errors_on(scene, fresh_points(scene.recipe), rates=rates)
    x = scene.scale[0][1] * ((np.arange(20_000) + 0.5) / 10_000 - 1)
    missed = errors_on(scene, Points.of_curve(x, scene.recipe.true_curve(x)), rates=False)
    return np.array([missed.mean() + scene.recipe.noise])


def has_one_optimum(scene):
    """Whether every fold's optimum is surely unique, so that a cold fit must agree with a warm one."""
    settings, design = scene.settings, Reference(scene).design
    if scene.loss_name == "hinge":
        return False
    if settings.regularized and settings.penalty != "l1":
        return True
    return 0.5 * len(design) >= design.shape[1] or not settings.regularized


def is_clear(errors, others, slack=1.0):
    """A gain of 10% and of two standard errors, with the gains cut down to some cap. `slack` scales both."""
    gains = np.minimum(others, 1e100) - errors
    if gains.mean() <= 0.1 * slack * errors.mean():
        return False
    if len(gains) == 1:
        return True
    caps = np.geomspace(gains[gains > 0].min(), gains.max(), 60)
    capped = (np.minimum(gains, cap) for cap in caps)
    return any(each.sum() > 2 * slack * np.linalg.norm(each) for each in capped)


def check_verdict(word, model, rival, *, rival_is_simpler, rates):
    """Check a verdict, or that there is none, on the scene `model` against the scene `rival`."""
    own, rivals_own = (errors_on(each, each.train, rates=rates) for each in (model, rival))
    new, rivals_new = (new_errors(each, rates=rates) for each in (model, rival))

    def holds(slack):
        if rival_is_simpler:
            return is_clear(rivals_new, new, slack) and own.mean() < new.mean()
        return is_clear(rivals_new, new, slack) and is_clear(rivals_own, own, slack)

    if word is None:
        # Differences too small to matter get no verdict either.
        least = 0.005 if rates else 1e-9 * np.mean(model.train.targets**2)
        assert not (holds(1.15) and (new - rivals_new).mean() > least)
    else:
        assert word == ("overfits" if rival_is_simpler else "underfits")
        assert holds(0.93)


def without_generator(scene):
    return replace(scene, recipe=None)
