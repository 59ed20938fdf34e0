"""The Lagrangian and the KKT conditions at the point that a geometry draws its arrows from."""

from __future__ import annotations

from dataclasses import dataclass

from regviz.studies.geometry.geometry import Geometry

# Ω and C agree to the solver's tolerance, not to the last bit.
_CLOSE = 1e-6


@dataclass(frozen=True)
class KktPoint:
    """Weights and a multiplier: the probe with its trial λ if `is_probe`, and otherwise the solved fit.

    `used` is Ω, and `residual` is the size of ∇E + λ∇Ω. At the probe that is measured in the plane.
    """

    is_probe: bool
    loss: float
    lam: float
    used: float
    budget: float
    residual: float
    is_stationary: bool

    @property
    def spare(self) -> float:
        """C − Ω, which is exactly 0 where they agree to within the solver's tolerance."""
        spare = self.budget - self.used
        return 0.0 if abs(spare) <= _CLOSE * self.budget else spare

    @property
    def lagrangian(self) -> float:
        return self.loss - self.lam * self.spare


def kkt_point(geometry: Geometry) -> KktPoint:
    """Return the numbers at the probe if there is one, and otherwise those of the solved fit."""
    fit, probe = geometry.fit, geometry.probe
    if probe is None:
        return KktPoint(
            False, fit.loss, fit.lam or 0.0, fit.used, fit.budget, fit.kkt, fit.status == "optimal"
        )
    # The probe is on the edge, so it spends the whole budget.
    return KktPoint(True, probe.loss, probe.lam, fit.budget, fit.budget, probe.residual, probe.is_stationary)
