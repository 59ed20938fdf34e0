"""Turning a caller's arguments into arrays and numbers, or into an error that names the cause."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats
from regviz.core.features import IDENTITY_SCALE, MAX_CURVE_DEGREE, MAX_DEGREE, Scale, minmax_scale
from regviz.core.problem import TASKS, TaskName
from regviz.core.text import InputError, Text

Choice = TypeVar("Choice")

_LARGEST_TARGET = 1e150
# `float` would turn each of these into a number.
_NOT_REAL = (str, bytes, bytearray, bool, np.bool_, np.complexfloating, np.timedelta64, np.ndarray)


def checked_points(points: ArrayLike) -> Floats:
    """(N, 2) finite numbers. N may be 0."""
    array = _numbers(points, "points")
    if not array.size:
        return np.empty((0, 2))
    if array.ndim != 2 or array.shape[1] != 2:
        raise InputError(Text("points must have the shape (N, 2), not {shape}", shape=array.shape))
    return _finite(array)


def checked_xs(points: ArrayLike) -> Floats:
    """Return the single input of a curve's points as (N,) finite numbers. It may be given as (N, 1)."""
    array = _numbers(points, "points")
    if array.shape[1:] == (1,):
        array = array[:, 0]
    if array.ndim != 1:
        raise InputError(Text("a curve's points must have the shape (N,), not {shape}", shape=array.shape))
    return _finite(array)


def checked_labels(targets: ArrayLike, count: int) -> Floats:
    """`count` labels of ±1, from ±1 or 0/1."""
    array = _targets(targets, count)
    if np.count_nonzero(np.abs(array) == 1) == count:
        return array
    if not ((array == 0) | (array == 1)).all():
        found = ", ".join(f"{value:g}" for value in np.unique(array)[:5])
        raise InputError(Text("targets must be all ±1 or all 0/1, but include {found}", found=found))
    return 2 * array - 1


def checked_classes(points: ArrayLike, targets: ArrayLike) -> tuple[Floats, Floats]:
    """Points and labels that can be fitted."""
    xy = checked_points(points)
    labels = checked_labels(targets, len(xy))
    if not len(xy):
        raise InputError(Text("there are no points to fit"))
    if labels.argmax() == labels.argmin():
        raise InputError(Text("all points are of one class, and a fit needs both"))
    return xy, labels


def checked_task(task: object, points: ArrayLike) -> TaskName:
    """Return the task. If it is None, that is regression for (N,) points and classes for any others."""
    if task is not None:
        return checked_choice(task, {name: name for name in TASKS}, "task")
    array = _numbers(points, "points")
    return "regression" if array.ndim == 1 and array.size else "classes"


def checked_examples(points: ArrayLike, targets: ArrayLike, task: TaskName) -> tuple[Floats, Floats]:
    """(N, 2) points with labels, or the (N,) points of a curve with real targets."""
    if task == "classes":
        return checked_classes(points, targets)
    array = checked_xs(points)
    if not len(array):
        raise InputError(Text("there are no points to fit"))
    values = _finite(_targets(targets, len(array)))
    if np.abs(values).max() > _LARGEST_TARGET:
        raise InputError(Text("the targets are too large to square"))
    return array, values


def checked_degree(degree: object, *, curve: bool = False) -> int:
    number, most = _number(degree), MAX_CURVE_DEGREE if curve else MAX_DEGREE
    if not (number.is_integer() and 0 <= number <= most):
        raise InputError(
            Text("degree must be a whole number from 0 to {most}, not {value}", most=most, value=degree)
        )
    return int(number)


def checked_whole(value: object, name: str, least: int = 0) -> int:
    number = _number(value)
    if not (number.is_integer() and number >= least):
        raise InputError(
            Text(
                "{name} must be a whole number, {least} or more, not {value}",
                name=name,
                least=least,
                value=value,
            )
        )
    return int(number)


def checked_off(off: Any, count: int) -> tuple[int, ...]:
    """Positions among `count` weights, sorted."""
    try:
        numbers = [math.nan] if isinstance(off, bytes | Mapping) else [_number(each) for each in off]
    except TypeError:
        numbers = [math.nan]
    if not all(number.is_integer() and 0 <= number < count for number in numbers):
        raise InputError(
            Text(
                "off must list positions, from 0, among {count} weights, not {value}", count=count, value=off
            )
        )
    return tuple(sorted(set(map(int, numbers))))


def checked_factors(factors: ArrayLike, count: int) -> Floats:
    array = _numbers(factors, "factors")
    if array.shape != (count,) or not ((array >= 0) & (array < math.inf)).all():
        raise InputError(Text("factors must be {count} finite numbers, each 0 or more", count=count))
    return array


def checked_lams(lams: ArrayLike) -> Floats:
    array = _numbers(lams, "lams")
    if array.ndim != 1 or not array.size:
        raise InputError(Text("lams must be a list of one or more numbers"))
    return np.array([checked_amount(lam, "lambda") for lam in array.tolist()])


def checked_amount(value: object, name: str) -> float:
    number = _number(value)
    if not 0 <= number < math.inf:
        raise InputError(
            Text("{name} must be a finite number, 0 or more, not {value}", name=name, value=value)
        )
    return abs(number)


def checked_share(value: object, name: str) -> float:
    number = _number(value)
    if not 0 <= number <= 1:
        raise InputError(Text("{name} must be a number from 0 to 1, not {value}", name=name, value=value))
    return number


def checked_flag(value: object, name: str) -> bool:
    """Returns True or False, which may also be given as 1 or 0. Text such as "False" is refused."""
    if isinstance(value, bool | np.bool_) or _number(value) in (0, 1):
        return bool(value)
    raise InputError(Text("{name} must be True or False, not {value}", name=name, value=repr(value)))


def checked_choice(value: object, choices: Mapping[str, Choice], name: str) -> Choice:
    if not isinstance(value, str) or value not in choices:
        known = ", ".join(choices)
        raise InputError(
            Text("{name} must be one of {known}, not {value}", name=name, known=known, value=value)
        )
    return choices[value]


def checked_scale(scale: Any, points: Floats) -> Scale:
    """For (N, 2) points, or a curve's (N,) or (N, 1), which may also have a bare (low, high)."""
    dimensions = points.shape[1] if points.ndim == 2 else 1
    if isinstance(scale, str):
        if scale in ("minmax", "none"):
            return minmax_scale(points) if scale == "minmax" and len(points) else IDENTITY_SCALE[:dimensions]
    else:
        try:
            ends = _numbers(scale, "scale")
            listed = [ends.tolist()] if dimensions == 1 and ends.ndim == 1 else ends.tolist()
            pairs = tuple((float(low), float(high)) for low, high in listed)
        except (TypeError, ValueError):
            pairs = ()
        if len(pairs) == dimensions and all(-math.inf < low <= high < math.inf for low, high in pairs):
            return pairs
    raise InputError(
        Text("scale must be minmax, none, or a finite (low, high) for each axis, not {value}", value=scale)
    )


def _finite(array: Floats) -> Floats:
    if np.count_nonzero(np.isfinite(array)) < array.size:
        row = int(np.isfinite(array).reshape(len(array), -1).all(axis=1).argmin()) + 1
        raise InputError(Text("point {row} has a coordinate that is not a finite number", row=row))
    return array


def _targets(targets: ArrayLike, count: int) -> Floats:
    array = _numbers(targets, "targets")
    if array.shape != (count,):
        raise InputError(
            Text("{count} points need {count} targets, not the shape {shape}", count=count, shape=array.shape)
        )
    return array


def _number(value: Any) -> float:
    """Returns the value if it is one real number, and NaN for anything else, such as text or a Boolean."""
    if isinstance(value, np.ndarray) and value.ndim == 0 and not np.ma.is_masked(value):
        value = value[()]
    if isinstance(value, _NOT_REAL):
        return math.nan
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def _numbers(values: ArrayLike, name: str) -> Floats:
    if _has_masked_entries(values):
        raise InputError(Text("{name} has masked entries: leave them out, or fill them in", name=name))
    try:
        array = np.asarray(values)
        if array.dtype.kind in "biufO":
            return array.astype(float, copy=False)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(Text("{name} must be an array of real numbers", name=name))


def _has_masked_entries(values: object) -> bool:
    """Returns whether a masked array, or a list of its rows, hides values that `np.asarray` would reveal."""
    if type(values) is np.ndarray:
        return False
    parts = values if isinstance(values, list | tuple) else [values]
    return any(isinstance(part, np.ndarray) and np.ma.is_masked(part) for part in parts)
