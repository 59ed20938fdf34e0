"""Choosing rows at random. Each class is drawn from separately, so that neither is ever lost."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.problem import TaskName
from regviz.scene.points import RED, Points
from regviz.scene.scene import Scene

# What a study that makes many fits can afford.
MOST_POINTS = 2000
# This many points of a rare class are enough for any number of folds.
_LEAST_FOR_FOLDS = 20


def strata(points: Points, task: TaskName) -> Floats:
    """Return the labels to draw by: each point's class, or for regression one label for all points."""
    return points.targets if task == "classes" else np.full(len(points), RED)


def _classes(labels: Floats, first: float = RED) -> list[Indices]:
    """Return the rows of the class `first`, and those of the other class."""
    return [np.flatnonzero(labels == label) for label in (first, -first)]


def _chosen(classes: list[Indices], counts: list[int], seed: int) -> Mask:
    """Return a mask that selects, at random, the given number of rows from each class."""
    draws = np.random.default_rng(seed).random(sum(map(len, classes)))
    chosen = np.zeros(len(draws), dtype=bool)
    for rows, count in zip(classes, counts, strict=True):
        chosen[rows[np.argsort(draws[rows])[:count]]] = True
    return chosen


def held_out(labels: Floats) -> Mask:
    """Return a mask of the points to hold out: a quarter of each class, but none of a class of one or two."""
    classes = _classes(labels)
    return _chosen(classes, [(len(rows) + 1) // 4 for rows in classes], seed=0)


def sample_rows(labels: Floats, most: int = MOST_POINTS, *, least: int = 1, seed: int = 1) -> Indices:
    """Return the numbers of all rows, or of a stratified sample of `most` rows, in rising order.

    The rarer class keeps its share of the rows, and at least `least` of them if it has that many.
    """
    if len(labels) <= most:
        return np.arange(len(labels))
    rare, common = sorted(_classes(labels), key=len)
    count = min(len(rare), max(least, round(len(rare) * most / len(labels))))
    return np.flatnonzero(_chosen([rare, common], [count, most - count], seed))


def sampled(
    points: Points, task: TaskName, most: int = MOST_POINTS, *, least: int = 1, seed: int = 1
) -> Points:
    """Return all the points, or a sample of `most` of them. See `sample_rows`."""
    if len(points) <= most:
        return points
    return points.subset(sample_rows(strata(points, task), most, least=least, seed=seed))


def thinned(scene: Scene, most: int = MOST_POINTS, *, least: int = 1, seed: int = 1) -> Scene:
    """Return the scene with at most `most` of its training points. See `sample_rows`.

    The sample stands for all the points, so it keeps their λ even if the scene holds the prior's width.
    """
    if len(scene.train) > most:
        scene = scene.with_width_as_lam()
    return replace(scene, train=sampled(scene.train, scene.task, most, least=least, seed=seed))


def thinned_for_folds(scene: Scene, seed: int) -> Scene:
    """Return the scene `thinned`, with enough of a rare class to cross-validate."""
    return thinned(scene, least=_LEAST_FOR_FOLDS, seed=seed)


def resampled(labels: Floats, random: np.random.Generator, first: float = RED) -> Indices:
    """Return the rows of a stratified bootstrap sample. Those of the class `first` come first."""
    return np.concatenate([random.choice(rows, len(rows)) for rows in _classes(labels, first) if len(rows)])
