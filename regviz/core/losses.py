"""The loss of one point, as a function of its target y and its score f.

For classes y is ±1, and y·f is the point's margin. Unless a method says otherwise, y is (N,), and f is (N,)
or holds the scores of M models as (M, N).
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from functools import lru_cache

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.text import Text

# These constants are arrays because converting a float costs as much as the arithmetic on 200 points.
_ONE = np.array(1.0)
# Exponents are clipped to this range. NumPy is many times slower on subnormal and infinite numbers.
_MAX_EXPONENT = np.array(300.0)
_MIN_EXPONENT = np.array(-300.0)
# The logistic loss multiplies probabilities in blocks of this many, so that one logarithm serves a block.
# That is as accurate as adding the losses while no product is tiny, and the mean loss is far above their
# rounding.
_PRODUCT_BLOCK = 128
_MIN_PRODUCT = 1e-120
_MIN_MEAN_LOSS = 0.02


class Loss(ABC):
    """A convex loss. To add one, subclass this and list it in `LOSSES`."""

    title: Text
    # Whether the loss decays like e^(−margin), so that λ = 0 may have no optimum. The solver relies on
    # |loss‴| ≤ loss″ for such a loss.
    has_exponential_tail = False
    # The bound on |loss′|.
    max_slope = math.inf
    # Whether it has two derivatives. The hinge has not, and has a solver of its own.
    smooth = True

    @property
    def is_quadratic(self) -> bool:
        """The solvers take any smooth loss without an exponential tail to be quadratic."""
        return self.smooth and not self.has_exponential_tail

    @abstractmethod
    def value(self, y: Floats, f: Floats) -> Floats:
        """Return each point's loss, in the shape of f."""

    @abstractmethod
    def derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats]:
        """Return the first and the second derivative with respect to f, each in the shape of f."""

    @abstractmethod
    def constant_fit(self, y: Floats, *, fit_intercept: bool) -> tuple[float, Floats]:
        """Return the best constant score, or 0 without `fit_intercept`, and the first derivatives there."""

    def mean(self, y: Floats, f: Floats) -> float:
        """Return the mean loss, for f of shape (N,)."""
        return float(np.add.reduce(self.value(y, f))) / len(f)

    def mean_and_derivatives(self, y: Floats, f: Floats) -> tuple[float, Floats, Floats]:
        """Return the mean and both derivatives. A subclass may override this to share work between them."""
        return self.mean(y, f), *self.derivatives(y, f)

    @abstractmethod
    def dual_value(self, y: Floats, slopes: Floats) -> Floats:
        """Return the least value of loss(f) − slope·f over all f, for slopes that the loss has somewhere."""

    def centred_scores(self, y: Floats, f: Floats) -> Floats:
        """Return each score measured from where the exponential tail begins, which is usually at 0."""
        return f

    def probability(self, f: Floats) -> Floats | None:
        """Return the probability of y = +1, or None if the loss gives no probabilities."""
        return None


class Logistic(Loss):
    """ln(1 + e^(−y·f)), the loss of logistic regression."""

    title = Text("Logistic")
    has_exponential_tail = True
    max_slope = 1.0

    def value(self, y: Floats, f: Floats) -> Floats:
        exponent = -y * self.centred_scores(y, f)
        value = np.log1p(_clipped_exp(exponent))
        # ln(1 + eˢ) equals s to the last bit long before s is clipped.
        return np.maximum(value, exponent, out=value)

    def derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats]:
        return self._likelihoods_and_derivatives(y, f)[1:]

    def mean_and_derivatives(self, y: Floats, f: Floats) -> tuple[float, Floats, Floats]:
        likelihoods, first, second = self._likelihoods_and_derivatives(y, f)
        products = np.multiply.reduceat(likelihoods, _block_starts(len(f))).tolist()
        if min(products) > _MIN_PRODUCT:
            mean = -math.fsum(map(math.log, products)) / len(f)
            if mean > _MIN_MEAN_LOSS:
                return mean, first, second
        return self.mean(y, f), first, second

    def _likelihoods_and_derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats, Floats]:
        """Return the probability of each point's own label, and the first and second derivative."""
        # Both probabilities come from the odds, since 1 − p would lose its digits where p is near 1.
        odds = _clipped_exp(y * self.centred_scores(y, f))
        p_wrong = _ONE / (_ONE + odds)
        p_right = np.multiply(odds, p_wrong, odds)
        second = p_right * p_wrong
        first = np.multiply(p_wrong, -y, p_wrong)
        return p_right, first, second

    def constant_fit(self, y: Floats, *, fit_intercept: bool) -> tuple[float, Floats]:
        mean = float(np.add.reduce(y)) / len(y) if fit_intercept else 0.0
        return 2 * math.atanh(mean), (mean - y) / 2

    def dual_value(self, y: Floats, slopes: Floats) -> Floats:
        p_wrong = -y * slopes
        return np.asarray(-p_wrong * np.log(p_wrong) - (1 - p_wrong) * np.log1p(-p_wrong))

    def probability(self, f: Floats) -> Floats:
        return 1 / (1 + _clipped_exp(-f))


class Squared(Loss):
    """(y − f)², the loss of least squares."""

    title = Text("Squared")

    def value(self, y: Floats, f: Floats) -> Floats:
        residual = f - y
        return np.square(residual, out=residual)

    def derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats]:
        first = f - y
        first *= 2
        return first, np.full(first.shape, 2.0)

    def constant_fit(self, y: Floats, *, fit_intercept: bool) -> tuple[float, Floats]:
        mean = float(y.sum()) / len(y) if fit_intercept else 0.0
        return mean, 2 * (mean - y)

    def dual_value(self, y: Floats, slopes: Floats) -> Floats:
        return np.asarray(-slopes * (y + slopes / 4))


class Hinge(Loss):
    """max(0, 1 − y·f), the loss of a support vector machine."""

    title = Text("Hinge")
    max_slope = 1.0
    smooth = False

    def value(self, y: Floats, f: Floats) -> Floats:
        return np.asarray(np.maximum(_ONE - y * f, 0.0))

    def derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats]:
        """Return a subgradient, which is 0 at the kink, and zeros for the second derivative."""
        first = np.where(y * f < 1, -y, 0.0)
        return first, np.zeros(first.shape)

    def constant_fit(self, y: Floats, *, fit_intercept: bool) -> tuple[float, Floats]:
        # The larger class lies on the kink. Its points share the subgradient that balances the smaller class.
        mean = float(y.sum()) / len(y) if fit_intercept else 0.0
        class_ratio = (1 - abs(mean)) / (1 + abs(mean))
        return float(np.sign(mean)), -y * np.where(y * mean > 0, class_ratio, 1.0)

    def dual_value(self, y: Floats, slopes: Floats) -> Floats:
        return np.asarray(-y * slopes)


class Exponential(Loss):
    """e^(−y·f), the loss of AdaBoost. Its value is +∞ where that overflows."""

    title = Text("Exponential")
    has_exponential_tail = True

    def value(self, y: Floats, f: Floats) -> Floats:
        with np.errstate(over="ignore"):
            return np.asarray(np.exp(np.maximum(-y * f, _MIN_EXPONENT)))

    def derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats]:
        minus_y = -y
        second = _clipped_exp(minus_y * f)
        return minus_y * second, second

    def constant_fit(self, y: Floats, *, fit_intercept: bool) -> tuple[float, Floats]:
        score = math.atanh(float(y.sum()) / len(y)) if fit_intercept else 0.0
        return score, -y * np.exp(-score * y)

    def dual_value(self, y: Floats, slopes: Floats) -> Floats:
        values = -y * slopes
        return np.asarray(values * (1 - np.log(values)))


def _clipped_exp(exponent: Floats) -> Floats:
    clipped: Floats = np.maximum(np.minimum(exponent, _MAX_EXPONENT), _MIN_EXPONENT)
    return np.exp(clipped)


@lru_cache(maxsize=16)
def _block_starts(count: int) -> Indices:
    return np.arange(0, count, _PRODUCT_BLOCK)


LOSSES: dict[str, Loss] = {
    "logistic": Logistic(),
    "squared": Squared(),
    "hinge": Hinge(),
    "exponential": Exponential(),
}
