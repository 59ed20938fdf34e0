"""The presets with many columns. The target depends on the first few, and the others are noise columns."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.columns import DataColumn, numbered_names
from regviz.core.problem import TaskName
from regviz.core.text import Text

MAX_NOISE_COLUMNS = 500
MAX_CORRELATION = 0.99

# Noise columns are drawn in blocks of this many, so that more columns and more rows both keep the old values.
_BLOCK_COLUMNS = 20
# The correlation of the two columns of a pair.
_PAIR_CORRELATION = 0.99
# How many of each unit make a metre.
_PER_METRE = {"": 1.0, "km": 1e-3, "m": 1.0, "mm": 1e3}


@dataclass(frozen=True)
class TablePreset:
    """Gaussian columns with a linear truth.

    `effects` holds the true weight of each useful column, per standard deviation. With `is_paired`, the
    useful columns come in pairs that are nearly equal. The columns take their `units` in turn. `count` and
    `noise_columns` are the numbers of rows and of noise columns that the preset starts with.
    """

    title: Text
    task: TaskName = "regression"
    effects: tuple[float, ...] = (1.0, -0.8, 0.6, -0.4)
    count: int = 100
    noise_columns: int = 16
    is_paired: bool = False
    units: tuple[str, ...] = ("",)

    def columns(self, noise_columns: int) -> tuple[DataColumn, ...]:
        """Return the useful columns and then the noise columns."""
        names = numbered_names("x", len(self.effects) + noise_columns)
        return tuple(
            DataColumn(name, self.units[index % len(self.units)]) for index, name in enumerate(names)
        )

    def true_weights(self, noise_columns: int) -> Floats:
        """Return the true weight of each column in its own unit. That of a noise column is 0."""
        return np.asarray(np.append(self.effects, np.zeros(noise_columns)) / self._deviations(noise_columns))

    def draw(self, count: int, noise_columns: int, correlation: float, random: np.random.Generator) -> Floats:
        """Return the inputs of `count` rows.

        Each noise column has this `correlation` with one useful column, and the useful ones take turns.
        """
        useful_random, *block_randoms = random.spawn(1 + math.ceil(noise_columns / _BLOCK_COLUMNS))
        useful = useful_random.standard_normal((count, len(self.effects)))
        if self.is_paired:
            useful[:, 1::2] = _correlated(useful[:, ::2], useful[:, 1::2], _PAIR_CORRELATION)
        blocks = [block_random.standard_normal((count, _BLOCK_COLUMNS)) for block_random in block_randoms]
        inputs = np.hstack([useful, *blocks])[:, : len(self.effects) + noise_columns]
        noise = inputs[:, len(self.effects) :]
        noise[:] = _correlated(useful[:, np.arange(noise_columns) % len(self.effects)], noise, correlation)
        return np.asarray(inputs * self._deviations(noise_columns))

    def _deviations(self, noise_columns: int) -> Floats:
        return np.resize([_PER_METRE[unit] for unit in self.units], len(self.effects) + noise_columns)


def _correlated(leader: Floats, own: Floats, correlation: float) -> Floats:
    """Mix two independent standard Gaussians into one that has this correlation with the first."""
    return correlation * leader + math.sqrt(1 - correlation**2) * own


TABLES = {
    "few_useful": TablePreset(Text("A few useful columns")),
    "few_useful_classes": TablePreset(Text("A few useful columns, two classes"), task="classes", count=200),
    "wide": TablePreset(Text("More columns than rows"), count=60, noise_columns=116),
    "pairs": TablePreset(
        Text("Correlated pairs"), effects=(0.6, 0.6, -0.4, -0.4), noise_columns=8, is_paired=True
    ),
    "mixed_units": TablePreset(Text("Very different units"), noise_columns=8, units=("km", "m", "mm")),
}
