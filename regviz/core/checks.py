"""Argument checks. Each returns its value in a standard form, or raises an `InputError` that names the cause.

A `name` parameter is what the message calls the argument.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats
from regviz.core.features import (
    MAX_CURVE_DEGREE,
    MAX_DEGREE,
    Scale,
    default_scale,
    identity_scale,
    minmax_scale,
    standard_scale,
)
from regviz.core.problem import TASKS, TaskName
from regviz.core.text import InputError, Text

T = TypeVar("T")

# The square of a larger target would overflow.
_LARGEST_TARGET = 1e150
# `float` would turn each of these into a number.
_NOT_REAL = (str, bytes, bytearray, bool, np.bool_, np.complexfloating, np.timedelta64, np.ndarray)


def checked_inputs(points: ArrayLike, input_count: int | None = None) -> Floats:
    """Return the points as (N, inputs) finite numbers. N may be 0, and one input may be given as (N,).

    Any number of inputs is accepted, unless `input_count` is given.
    """
    array = _as_floats(points, "points")
    if array.ndim and not len(array):
        return np.empty((0, input_count or (array.shape[1] if array.ndim == 2 else 2)))
    inputs = array[:, None] if array.ndim == 1 else array
    if inputs.ndim != 2 or not inputs.size or input_count not in (None, inputs.shape[1]):
        expected = "(N,)" if input_count == 1 else f"(N, {input_count or 'p'})"
        message = Text("points must have the shape {expected}, not {shape}")
        raise InputError(message.given(expected=expected, shape=array.shape))
    return _checked_finite(inputs)


def checked_labels(targets: ArrayLike, count: int) -> Floats:
    """Return `count` class labels as ±1. They may be given as ±1 or as 0/1."""
    array = _checked_targets(targets, count)
    if np.count_nonzero(np.abs(array) == 1) == count:
        return array
    if not ((array == 0) | (array == 1)).all():
        examples = ", ".join(f"{value:g}" for value in np.unique(array)[:5])
        message = Text(
            "targets must be all ±1 or all 0/1, but include {found}. "
            'To predict a number, give task="regression"'
        )
        raise InputError(message.given(found=examples))
    return 2 * array - 1


def checked_task(task: object, points: ArrayLike) -> TaskName:
    """Return the task. If it is None, that is regression for (N,) points and classes for any others."""
    if task is not None:
        return checked_choice(task, {name: name for name in TASKS}, "task")
    shape = (0,) if hasattr(points, "columns") else _as_floats(points, "points").shape
    return "regression" if len(shape) == 1 and shape[0] else "classes"


def checked_examples(targets: ArrayLike, count: int, task: TaskName) -> Floats:
    """Return the targets of `count` points that can be fitted: ±1 of both classes, or real numbers."""
    values = checked_labels(targets, count) if task == "classes" else _checked_targets(targets, count)
    if not count:
        raise InputError(Text("there are no points to fit"))
    if task == "classes" and values.argmax() == values.argmin():
        raise InputError(Text("all points are of one class, and a fit needs both"))
    if task == "regression" and np.abs(_checked_finite(values)).max() > _LARGEST_TARGET:
        raise InputError(Text("the targets are too large to square"))
    return values


def checked_degree(degree: object, *, curve: bool = False) -> int:
    """Return a degree within the limit for several inputs, or for the one input of a `curve`."""
    number = _as_float(degree)
    most = MAX_CURVE_DEGREE if curve else MAX_DEGREE
    if not (number.is_integer() and 0 <= number <= most):
        raise InputError(
            Text("degree must be a whole number from 0 to {most}, not {value}", most=most, value=degree)
        )
    return int(number)


def checked_integer(value: object, name: str, least: int = 0) -> int:
    """Return a whole number that is `least` or more."""
    number = _as_float(value)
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
    """Return the distinct positions that `off` lists among `count` weights, sorted."""
    if isinstance(off, tuple) and not off:
        # The default, on the path of every fit.
        return ()
    try:
        numbers = [math.nan] if isinstance(off, bytes | Mapping) else [_as_float(item) for item in off]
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
    """Return the penalty factors of `count` weights, each finite and not negative."""
    array = _as_floats(factors, "factors")
    if array.shape != (count,) or not ((array >= 0) & (array < math.inf)).all():
        raise InputError(Text("factors must be {count} finite numbers, each 0 or more", count=count))
    return array


def checked_lams(lams: ArrayLike) -> Floats:
    """Return one or more values of λ, each finite and not negative."""
    array = _as_floats(lams, "lams")
    if array.ndim != 1 or not array.size:
        raise InputError(Text("lams must be a list of one or more numbers"))
    for bad in array[~((array >= 0) & (array < math.inf))].tolist():
        checked_non_negative(bad, "lambda")
    return np.abs(array)


def checked_non_negative(value: object, name: str) -> float:
    """Return a finite number that is 0 or more. −0.0 becomes 0.0."""
    number = _as_float(value)
    if not 0 <= number < math.inf:
        raise InputError(
            Text("{name} must be a finite number, 0 or more, not {value}", name=name, value=value)
        )
    return abs(number)


def checked_fraction(value: object, name: str) -> float:
    """Return a number from 0 to 1."""
    number = _as_float(value)
    if not 0 <= number <= 1:
        raise InputError(Text("{name} must be a number from 0 to 1, not {value}", name=name, value=value))
    return number


def checked_flag(value: object, name: str) -> bool:
    """Return True or False, which may also be given as 1 or 0. Text such as "False" is refused."""
    if isinstance(value, bool | np.bool_) or _as_float(value) in (0, 1):
        return bool(value)
    raise InputError(Text("{name} must be True or False, not {value}", name=name, value=repr(value)))


def checked_choice(value: object, choices: Mapping[str, T], name: str) -> T:
    """Return the entry of `choices` whose key is `value`."""
    if not isinstance(value, str) or value not in choices:
        known = ", ".join(choices)
        raise InputError(
            Text("{name} must be one of {known}, not {value}", name=name, known=known, value=str(value)[:40])
        )
    return choices[value]


def checked_scale(scale: Any, points: Floats) -> Scale:
    """Return the (low, high) of each input, given `minmax`, `standard`, `none` or the pairs themselves.

    None gives the default. The points are (N, inputs). One input may be (N,), with its pair not in a list.
    """
    n_inputs = points.shape[1] if points.ndim == 2 else 1
    if scale is None:
        scale = default_scale(n_inputs)
    if isinstance(scale, str):
        if scale == "minmax" and len(points):
            return minmax_scale(points)
        if scale == "standard" and len(points):
            return standard_scale(points.reshape(-1, n_inputs))
        if scale in ("minmax", "standard", "none"):
            return identity_scale(n_inputs)
    else:
        try:
            ends = _as_floats(scale, "scale")
            listed = [ends.tolist()] if n_inputs == 1 and ends.ndim == 1 else ends.tolist()
            pairs = tuple((float(low), float(high)) for low, high in listed)
        except (TypeError, ValueError):
            pairs = ()
        if len(pairs) == n_inputs and all(-math.inf < low <= high < math.inf for low, high in pairs):
            return pairs
    raise InputError(
        Text(
            "scale must be minmax, standard, none, or a finite (low, high) for each input, not {value}",
            value=str(scale)[:40],
        )
    )


def _checked_finite(array: Floats) -> Floats:
    if np.count_nonzero(np.isfinite(array)) < array.size:
        row = int(np.isfinite(array).reshape(len(array), -1).all(axis=1).argmin()) + 1
        raise InputError(Text("point {row} has a coordinate that is not a finite number", row=row))
    return array


def _checked_targets(targets: ArrayLike, count: int) -> Floats:
    array = _as_floats(targets, "targets")
    if array.shape != (count,):
        raise InputError(
            Text("{count} points need {count} targets, not the shape {shape}", count=count, shape=array.shape)
        )
    return array


def _as_float(value: Any) -> float:
    """Return the value if it is one real number, and NaN for anything else, such as text or a Boolean."""
    if isinstance(value, np.ndarray) and value.ndim == 0 and not np.ma.is_masked(value):
        value = value[()]
    if isinstance(value, _NOT_REAL):
        return math.nan
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def _as_floats(values: ArrayLike, name: str) -> Floats:
    if _has_masked_entries(values):
        raise InputError(Text("{name} has masked entries: leave them out, or fill them in", name=name))
    try:
        array = np.asarray(values)
        # Booleans, integers, floats and objects. Text and complex numbers are refused.
        if array.dtype.kind in "biufO":
            return array.astype(float, copy=False)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(Text("{name} must be an array of real numbers", name=name))


def _has_masked_entries(values: object) -> bool:
    """Return whether a masked array, or a list of its rows, hides values that `np.asarray` would reveal."""
    if type(values) is np.ndarray:
        return False
    parts = values if isinstance(values, list | tuple) else [values]
    return any(isinstance(part, np.ndarray) and np.ma.is_masked(part) for part in parts)
