"""The options of the panels that show the feature lift."""

from regviz.core.features import MAX_DEGREE
from regviz.scene.options import Option
from regviz.studies.lift.lifting import CROSS

_MOST_TERMS = MAX_DEGREE * (MAX_DEGREE + 3) // 2

HEIGHT = Option("lift3d.height", "fit", choices=("fit", "radius", "term"))
TERM = Option("lift3d.term", CROSS, limits=(0, _MOST_TERMS - 1))
RISE = Option("lift3d.rise", 1.0, limits=(0, 1))
# The camera's angles, in degrees.
TURN = Option("lift3d.turn", 20.0, limits=(-180, 180))
TILT = Option("lift3d.tilt", 13.0, limits=(0, 90))

# The intercept and the weights, separated by blanks. While it is empty, they follow the optimum.
VALUES = Option("yours.values", "")
