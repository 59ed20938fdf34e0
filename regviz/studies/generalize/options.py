"""The options of the panels in the Generalize workspace."""

from regviz.core.features import MAX_CURVE_DEGREE
from regviz.scene.options import Option

DEGREE = Option("noise.degree", 15, limits=(1, MAX_CURVE_DEGREE))
POINTS = Option("noise.points", 30, limits=(5, 100))

PENALISED = Option("risks.penalised", False)

FITS = Option("spread.fits", 25, limits=(2, 100))
